// Decides what to build. Pure: everything that it knows comes in through its arguments.
#ifndef PLAN_H
#define PLAN_H

#include "gpu.h"
#include "request.h"
#include "settings.h"

typedef enum {
    PLAN_LEFT_ALONE, // nvcc takes the targets, or fails for another reason
    PLAN_REWRITTEN,
    PLAN_NO_REPAIR, // nvcc will refuse the targets, and no rule mends them
    PLAN_REFUSED,   // a rewrite exists, but strict mode forbids it
} Verdict;

// Machine code that was asked for and had to be built for an older GPU. Rule 8 starts from these.
typedef struct {
    int asked, built;
} Lowering;

typedef struct {
    Image asked, built;
} Replacement;

typedef struct {
    const Request *request;
    const Toolkit *toolkit;
    const Gpus *gpus;

    Verdict verdict;
    Images asked;  // the request, repaired and with keywords expanded
    Images images; // what nvcc is told to build
    Strings target_arguments;
    bool lto_compile;         // request_is_lto_compile, asked once
    Kind arch_kind;           // how the -arch that counts was spelled
    Mode mode;                // MODE_BUILD where a cubin became a fatbin
    bool cubin_misfits;       // it stays a cubin that the GPU asked for cannot load
    const char *cubin_output; // the -o that such a fatbin needs, or NULL
    const char *kept_keyword; // an -arch keyword that nvcc can expand itself, or NULL
    Images keyword_images;    // what it expands to

    Images missing;                 // asked for, and not in this toolkit
    LIST(Replacement) replacements; // one for each image of `asked` that was not dropped
    LIST(Lowering) lowerings;
    Images assembled;      // what rule 8 adds; each `source` is the SASS target built in its place
    const char *assembler; // its title, where `assembled` is not empty
    Strings reasons, warnings;
    Strings losses; // parts of the request that are not built at all
} Plan;

// False if the command is certainly left alone, so that no GPU need be looked up.
bool plan_is_needed(const Request *request, const Toolkit *toolkit);

// The plan keeps pointers to the first three arguments.
Plan plan_make(const Request *request, const Toolkit *toolkit, const Gpus *gpus,
               const Settings *settings);

bool plan_made_fatbin(const Plan *plan);
// Whether the output has room for more images than were asked for.
bool plan_takes_more_images(const Plan *plan);
// What a list of images leaves in the output in the plan's mode: -ptx writes only PTX.
Images plan_output_of(const Plan *plan, Images images);
// The images in the output, those of rule 8 included.
Images plan_output(const Plan *plan);
// Of a rewrite, the target that nvcc uses where it uses only one: that of -arch, else the first.
Replacement plan_first_replacement(const Plan *plan);
// How a GPU runs the output, given the driver's version.
Runs plan_runs_on(const Plan *plan, int gpu);

#endif
