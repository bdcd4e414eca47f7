// Asks nvcc-shim what to do about a target that NVRTC has refused. The rules, the settings and the
// notices then stay in that program, and none of them runs in other people's processes.
#ifndef QUESTION_H
#define QUESTION_H

#include <stdbool.h>

typedef struct {
    const char *library, *release, *supported; // of the NVRTC
    const char *target;
    bool is_lto;
    bool is_ordinary; // the source cannot tell one arch from another
} Question;

typedef struct {
    char target[32];                     // empty if the refusal stands
    char ptx_version[8], ptx_target[16]; // empty if the PTX stays as it is
    char header[512];                    // sets the macros of the target that was asked for
} Answer;

// A process asks each question once, and remembers the answer.
Answer question_ask(Question question);

#endif
