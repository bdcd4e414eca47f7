// The rule "Source as asked": for which arch each of nvcc's device passes must read the source.
// This is all that can be known without the source. lib/steps settles the rest for each file.
#ifndef PASSES_H
#define PASSES_H

#include "target/plan.h"

// One compile of the device code, for one virtual arch.
typedef struct {
    Arch arch;       // as nvcc is told
    Arch view;       // whose macros the source sees: `arch`, or the target that it replaces
    Archs newer;     // targets that were lowered to it. Each may get PTX of its own. Ascending
    Archs others;    // second readings: the own arch of each GPU, or else the arch that was named
    bool lacks_gpu;  // nothing that was asked for could run on those GPUs, so their arch is better
    bool is_asked;   // by the command itself, and not only in the place of another
    bool is_needed;  // even if the newer targets get PTX
    bool keeps_step; // it serves in the place of an arch whose warps move in step
} Pass;

typedef LIST(Pass) Passes;

// What a compile has shown that the next one should do otherwise.
typedef enum { RERUN_NONE, RERUN_OWN_ARCH, RERUN_NAMED_ARCH, RERUN_ONLY_NEWER } Rerun;

typedef struct {
    Numbers own_arch_gpus; // their code is to come from their own virtual arch
    unsigned granted;      // a bit for each Rerun, none of which is granted twice
} ArchChoice;

// How the output differs from the plan, once the source is known.
typedef struct {
    Images added;  // PTX for newer targets, and assembled SASS
    Archs dropped; // passes that are not built
    Arch raised;   // a pass whose PTX is packed under
    Arch old_name; // this name
    bool lacks_lto;
} ImageChanges;

// `limit` is max_arch, or 0.
Passes passes_of(const Order *order, const Plan *plan, Circumstances given, int limit);
// Whether any pass does more than nvcc would by itself.
bool passes_have_work(Passes passes);
Pass *passes_find(Passes passes, Arch arch);
// Whether max_arch, which may be 0, asks for a lower arch in the place of this one.
bool passes_are_capped(int limit, Arch arch);
bool pass_is_raised(const Pass *pass);

bool choice_has_granted(ArchChoice choice, Rerun rerun);
ArchChoice choice_granting(ArchChoice choice, Rerun rerun, Passes passes);

// SASS that a GPU would load in the place of added PTX becomes PTX too.
Images passes_output(Images planned, ImageChanges changes);

#endif
