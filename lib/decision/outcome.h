// What becomes of one nvcc command. The shim acts on it; `explain` and `doctor` describe it.
#ifndef OUTCOME_H
#define OUTCOME_H

#include "nvcc/edits.h"
#include "nvcc/read.h"
#include "settings/settings.h"
#include "target/plan.h"
#include "toolkits/assembler.h"

// What is changed in a command besides its targets: by the repairs that its failures have called
// for, and for CMake's probes.
typedef struct {
    Edits edits;
    Notes notes;
    bool has_old_instructions; // shuffles or votes without _sync
    bool counts_on_lock_step;  // the source needs the old scheduling, though no target says so
    bool skips_fitting;        // the targets that `cover` adds do not build
    bool skips_steps;          // what it builds is thrown away
} Changes;

// All that a decision depends on. facts.h gathers it.
typedef struct {
    Request request;
    Toolkit installed;
    const Settings *settings;
    Gpus gpus;           // empty if the command does not depend on them
    Assembler assembler; // empty if no target needs one
    Changes changes;
} Facts;

typedef enum {
    VERDICT_LEFT_ALONE, // nvcc takes the targets, or fails for another reason
    VERDICT_REWRITTEN,
    VERDICT_NO_REPAIR, // nvcc will refuse the targets, and the command goes to it unchanged
    VERDICT_REFUSED,   // a rewrite exists, but strict mode forbids it
} Verdict;

// The work that our stand-ins add to nvcc's own steps.
typedef struct {
    Assembler assembler;
    Images assembled;          // each `source` is the SASS target that was built in its place
    int old_scheduling;        // the virtual arch whose PTX gets an old .target, or 0
    bool needs_old_scheduling; // so that nothing is built without it
    Note scheduling_lost;      // why it cannot be kept
    Notes warnings;            // about targets that are not assembled
    // Old shuffles and votes get the old scheduling in any virtual arch, or fail the build.
    bool accepts_old_instructions;
    Note old_instructions; // what became of them, if there were any
    bool is_for_lock_step; // the old scheduling is for Changes.counts_on_lock_step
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
    Edits edits;
    Steps steps;
    Notes repairs;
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
