// What becomes of an NVRTC compile whose target was refused. The rules are nvcc's, but NVRTC builds
// one image, and has no fatbin to put a second one into.
#ifndef DECISION_NVRTC_H
#define DECISION_NVRTC_H

#include "decision/outcome.h"

typedef struct {
    int version;
    Numbers supported; // what nvrtcGetSupportedArchs lists; none before 11.2
    const char *target;
    bool is_lto;
    bool may_depend_on_arch;
} NvrtcCall;

// Left alone if the target is malformed, or is one that this NVRTC has.
Decision nvrtc_decide(NvrtcCall call, const Settings *settings, Gpus gpus);
// The target to compile for; empty if the refusal stands.
const char *nvrtc_target(const Decision *decision);
// The lines that follow it in the answer to the preloaded library: the name for the PTX, and the
// header that has the source read for the target that was asked for.
const char *nvrtc_as_asked(const Decision *decision);

#endif
