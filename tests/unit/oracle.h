// A second opinion on nvcc and on GPUs, written from NVIDIA's rules without the help of lib/arch.c,
// lib/grammar.c or the planner. It reads only the plain spellings that tests and rewrites use.
#ifndef ORACLE_H
#define ORACLE_H

#include "target/catalog.h"

typedef struct {
    char kind; // 's' for sm_, 'c' for compute_, 'l' for lto_
    int number;
    char suffix;
} OracleName;

typedef struct {
    OracleName source, code;
} OracleImage;

typedef struct {
    LIST(OracleImage) images;
    bool ptx_only, cubin, ltoir, link, lto;
    bool sensible; // some toolkit that has these names could build them in this mode
    bool accepted; // this one takes the command
} OracleBuild;

// A set of GPUs: bit N stands for oracle_gpu(N).
typedef uint64_t GpuSet;

// Every GPU that has existed, then some that may; 0 past the end.
int oracle_gpu(size_t index);
GpuSet oracle_only(int gpu);
GpuSet oracle_served_by(OracleName code);
// The GPUs that can run the output, or only what comes of plain targets.
GpuSet oracle_served(const OracleBuild *build, bool plain_only);
// The GPUs for which the release can build plain code without choosing a Tegra for another chip.
GpuSet oracle_reach(const Release *release);

// What nvcc would make of a command, supposing that it knew every name. `gpu` is for `native`.
OracleBuild oracle_build(const Release *release, Strings argv, int gpu);
// One for each different virtual arch.
size_t oracle_passes(const OracleBuild *build);
bool oracle_same_images(const OracleBuild *left, const OracleBuild *right);

#endif
