// What becomes of one nvcc command. The shim acts on it; `explain` and `doctor` describe it.
#ifndef OUTCOME_H
#define OUTCOME_H

#include "nvcc/edits.h"
#include "nvcc/read.h"
#include "settings/settings.h"
#include "target/passes.h"
#include "toolkits/assembler.h"

// What is changed in a command besides its targets: by the repairs that its failures have called
// for, and for CMake's probes.
typedef struct {
    Edits edits;
    Notes notes;
    const char *host_compiler; // the one that the edits put in the command's place, or NULL
    ArchChoice arch_choice;    // what earlier runs of nvcc have shown of the source
    Numbers specific_targets;  // plain targets whose `a` target takes their place
    bool skips_fitting;        // the targets that `cover` adds do not build
    bool skips_steps;          // what it builds is thrown away
    bool is_probe;             // it asks what the toolkit has, so it gets no repair of its warps
    bool is_asked_by_sccache;  // a dry run whose steps will be run
} Changes;

typedef struct SettledTargets SettledTargets;

// All that a decision depends on. facts.h gathers it.
typedef struct {
    Request request;
    Toolkit installed;
    const Settings *settings;
    Gpus gpus;           // empty if the command does not depend on them
    Assembler assembler; // empty if no target needs one
    Changes changes;
    const SettledTargets *settled; // spares `decide` the work, if the changes allow; or NULL
} Facts;

typedef enum {
    VERDICT_LEFT_ALONE, // nvcc takes the targets, or fails for another reason
    VERDICT_REWRITTEN,
    VERDICT_NO_REPAIR, // nvcc will refuse the targets, and the command goes to it unchanged
    VERDICT_REFUSED,   // by strict mode, or as the source cannot be built as asked
} Verdict;

// The work that we add to nvcc's own steps.
typedef struct {
    Assembler assembler;
    Images assembled; // each `source` is the SASS target that was built in its place
    Notes warnings;   // about targets that are not assembled
    Passes passes;    // none if nvcc's own read the source as asked
    ArchChoice choice;
    bool may_be_a_fatbin; // as in Order
    bool repairs_warps;   // whatever the target
    bool omits_host_info; // see device_link.h

    // What the steps have found in the source.
    bool have_run;
    ImageChanges changes;
    Notes notes;
    Note refusal;
} Steps;

typedef struct {
    Toolkit installed;
    Toolkit toolkit; // without what max_arch or the mode rules out
    int max_arch;
    TargetPolicy targets;
    Gpus gpus;         // empty if the command did not depend on them
    bool is_for_nvrtc; // the command is the target options of an NVRTC call
    Request request;
    Reading reading;
    Plan plan;

    Verdict verdict;
    Note objection;      // why targets that nvcc knows will not do, or why nothing can be built
    bool is_silent;      // for no repair: nothing was tried, and nvcc's own error says enough
    bool is_only_fitted; // nvcc would have taken it, and it is changed on request
    bool leaves_out_lto;
    int oldest_driver; // the first CUDA whose driver can unpack the output, or 0
    Edits edits;
    Changes changes; // its notes are the repairs, and its edits are the end of `edits`
    Steps steps;
    bool keeps_targets; // it is rewritten, but only by repairs
} Decision;

// Whether nvcc is run, and takes the targets.
bool decision_builds(const Decision *decision);
// The images in the output, assembled ones included.
Images decision_output(const Decision *decision);
// Those that the command asked for.
Images decision_asked(const Decision *decision);
// How a GPU runs the output, given the driver's version.
Runs decision_runs_on(const Decision *decision, int gpu);

#endif
