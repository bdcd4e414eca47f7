// The one ranking of toolkits, for `run`, `doctor` and `explain`. It has driver, GPUs and torch all
// in view: a choice that cured one and upset another would send the user in a circle. No I/O.
#ifndef RANKING_H
#define RANKING_H

#include "target/gpus.h"
#include "toolkits/probe.h"

typedef LIST(Nvcc) Compilers;

// Which releases take part besides the installed toolkits.
typedef enum {
    REACH_INSTALLED,
    REACH_INSTALLABLE, // those that --cuda can install
    REACH_ANY,         // also those that only NVIDIA's own installer has
} Reach;

typedef struct {
    const Gpus *gpus;
    int torch_cuda;     // the CUDA release that the build's torch was made for, or 0
    const Nvcc *in_use; // or NULL
    Compilers others;
    Reach reach;
    int from, to;     // the releases that may be chosen; 0 for no limit
    int ruled_out;    // a release that has just failed, or 0
    int native_gpu;   // a GPU that the toolkit must know, or 0
    bool keeps_major; // of `in_use`, unless that one cannot work at all
} Wish;

// Worst first.
typedef enum {
    FLAW_DRIVER_RUNS_NOTHING,
    FLAW_GPUS_DROPPED,
    FLAW_TORCH_REFUSES,
    FLAW_DRIVER_CANNOT_JIT,
    FLAW_GPU_UNKNOWN,
    FLAW_NONE,
} Flaw;

typedef struct {
    Toolkit toolkit;  // its version is 0 if nothing is within the limits
    const Nvcc *nvcc; // NULL if the release is not installed
    Flaw flaw;        // its worst
    Flaw cures;       // the worst flaw of the toolkit in use that this one has less of
} Choice;

// The toolkit with the least flaws. Of equals: the one in use, one that needs no manual install,
// the nearest major release, an installed one, torch's own release, and then the newest.
Choice ranking_best(Wish wish);
Flaw ranking_flaw(Wish wish, const Toolkit *toolkit);
// Whether a build can pass, and its program run.
bool ranking_can_work(Flaw flaw);
// Why --cuda cannot install the release for this machine, or NULL.
const char *ranking_why_not_installable(int version, const Gpus *gpus);

#endif
