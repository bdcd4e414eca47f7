// Puts a plan into words.
#ifndef NOTICE_H
#define NOTICE_H

#include "plan.h"

// Why, what is built instead, then any warnings. Empty for a command that is left alone and sound.
Strings notice_notes(const Plan *plan);
// The same on one line.
const char *notice_line(const Plan *plan);
// Where to get a target that `toolkit` lacks: "added in 11.8" or "last in 10.2".
const char *notice_where_to_find(const Toolkit *toolkit, Arch arch);

#endif
