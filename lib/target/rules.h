// The rules of docs/rules.md, one to a file and each under its name there. plan.c applies them.
// What becomes of one image of an order.
#ifndef RULES_H
#define RULES_H

#include "target/order.h"
#include "target/toolkit.h"

typedef struct {
    Image asked, built;
    bool is_dropped;
} Replacement;

typedef LIST(Replacement) Replacements;

// What every rule may go by.
typedef struct {
    const Toolkit *toolkit;
    Numbers gpus;
    Container container;
} Circumstances;

// "Nearest": the plain image that the toolkit has in the place of `asked`.
Image rule_nearest(const Toolkit *toolkit, Image asked);
// The virtual arch for that image: one that the toolkit has and that can feed `code`.
Arch rule_nearest_source(const Toolkit *toolkit, int source, int code);

// "Suffixes": which `a` and `f` images are kept, renamed, dropped or made plain. One replacement
// for each image, the plain ones too.
Replacements rule_suffixes(Circumstances given, Images asked);

// "Old scheduling": the virtual arch whose code must keep the threads of a warp in step, or 0.
int rule_old_scheduling(Replacements replacements);

// "Finish": merges duplicates and adds PTX.
Images rule_finish(Circumstances given, Images images);

// "Cover": adds SASS for each GPU that has none, from a virtual arch that is there already.
Images rule_cover(Circumstances given, Images images);

#endif
