#ifndef FRONTS_H
#define FRONTS_H

#include "toolkits/inside.h"

#define fronts_edits_for_compiler inside_edits

#endif
