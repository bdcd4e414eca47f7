// GPU targets, the images built for them, and what runs where.
#ifndef ARCH_H
#define ARCH_H

#include "base/text.h"

enum {
    ARCH_LOWEST = 10,
    ARCH_LAST_IN_STEP = 61,
    ARCH_INDEPENDENT_THREADS = 70, // the first whose warps need not move in step
    ARCH_LOWEST_FOR_TILES = 80,
    ARCH_HIGHEST = 199,
};

// sm_90a is {90, 'a'}. A GPU's compute capability is such a number too: 8.6 is 86.
typedef struct {
    int number;
    char suffix; // 0 for a plain target
} Arch;

typedef LIST(int) Numbers;
typedef LIST(Arch) Archs;

typedef enum { KIND_SASS, KIND_PTX, KIND_LTO } ImageKind;

// One piece of device code in the output.
typedef struct {
    ImageKind kind;
    Arch code;
    Arch source;       // the virtual arch that it is compiled from
    bool is_primary;   // the one that counts where a step takes only one target
    int oldest_driver; // the first CUDA whose driver can read it, if that is known
} Image;

typedef LIST(Image) Images;

// From worst to best.
typedef enum { RUNS_NOT, RUNS_BY_JIT, RUNS_NATIVELY } Runs;

Arch arch_plain(int number);
bool arch_equal(Arch left, Arch right);
bool arch_is_tegra(int number);
// 110 for 101 and the reverse, since CUDA 13 renamed that chip; else the same number.
int arch_other_name(int number);
bool arch_same_chip(int left, int right);
bool arch_is_below(Arch lower, Arch higher);

const char *arch_prefix(ImageKind kind);
// "sm_90a", "compute_86" or "lto_80".
const char *arch_name(ImageKind kind, Arch arch);
// "8.6" for 86.
const char *arch_capability(int number);
// Reads a name exactly as nvcc spells it.
bool arch_parse_name(const char *name, ImageKind *kind, Arch *arch);
// Reads all of "86", "8.6" or "90a".
bool arch_parse_number(const char *text, Arch *arch);

bool numbers_contain(Numbers numbers, int number);
// Keeps the list ascending and free of repeats.
void numbers_insert(Numbers *numbers, int number);
bool archs_contain(Archs archs, Arch arch);
// The same, where a suffix comes after its plain target.
void archs_insert(Archs *archs, Arch arch);

Image image_ptx(Arch source);
const char *image_name(Image image);
bool image_is_plain(Image image);
bool images_contain(Images images, Image image);
bool images_include(Images images, Images some);
// Adds an image unless the same one is there.
void images_add(Images *images, Image image);
Images images_copy(Images images);
// The highest plain virtual arch that is not above `limit`, or 0.
int images_highest_source(Images images, int limit);
// Without repeats: SASS, then LTO IR, then PTX, each in list order.
Strings images_names(Images images);
Runs image_runs_on(Image image, int gpu);
Runs images_run_on(Images images, int gpu);
// The newest SASS that runs on the GPU, or else the newest PTX; NULL if there is neither.
const Image *images_loaded_by(Images images, int gpu);

#endif
