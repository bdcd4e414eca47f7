// Words for toolkits, GPUs and images, which many sentences share.
#ifndef PHRASE_H
#define PHRASE_H

#include "toolkits/locate.h"

// "sm_80, sm_86 + PTX"
const char *phrase_images(Images images);
// "3.5 to 7.2, 8.7"
const char *phrase_gpus(Numbers gpus);
// For JSON: "native", "jit" or "no".
const char *phrase_runs_word(Runs runs);
// Why there is no compiler.
const char *phrase_locate_failure(const Located *located, const Settings *settings);

#endif
