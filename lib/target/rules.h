// The rules of docs/rules.md, one to a file and each under its name there. plan.c applies them.
#ifndef RULES_H
#define RULES_H

#include "target/order.h"
#include "target/toolkit.h"

// What becomes of one image of an order.
typedef struct {
    Image asked, built;
    bool is_dropped;
} Replacement;

typedef LIST(Replacement) Replacements;

// How far a command is fitted to the GPUs.
typedef enum { TARGETS_KEEP, TARGETS_COVER, TARGETS_ONLY } TargetPolicy;

// What every rule may go by.
typedef struct {
    const Toolkit *toolkit;
    Numbers gpus;
    TargetPolicy targets;
    bool has_assembler;
    Container container;
    Numbers own_arch_gpus;    // "Cover" compiles the source again for these
    Numbers specific_targets; // for "Specific"
} Circumstances;

// "Nearest": the plain image that the toolkit has in the place of `asked`.
Image rule_nearest(const Toolkit *toolkit, Image asked);
// The virtual arch for that image: one that the toolkit has and that can feed `code`.
Arch rule_nearest_source(const Toolkit *toolkit, int source, int code);

// "Suffixes": which `a` and `f` images are kept, renamed, dropped or made plain. One replacement
// for each image, the plain ones too.
Replacements rule_suffixes(Circumstances given, Images asked);

// "Warps in step": the virtual arch whose code must keep the threads of a warp in step, or 0.
int rule_old_scheduling(Replacements replacements);

// "Finish": merges duplicates and adds PTX.
Images rule_finish(Circumstances given, Images images);

// "Cover": adds SASS for each GPU that has none. Under TARGETS_KEEP, only where the toolkit knows
// the GPU and the command has a virtual arch for it.
Replacements rule_cover(Circumstances given, Images *images);
// The SASS that it adds for one GPU. False if there can be none.
bool rule_cover_image(Circumstances given, Images images, int gpu, Replacement *addition);

// "Specific": `images`, with the `a` target in the place of each of the plain `targets`.
Images rule_specific(Numbers targets, Images images);

// "Only": what the GPUs would load of `images`.
Images rule_only(Circumstances given, Images images);

#endif
