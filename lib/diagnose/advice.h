// What to tell the user about a failed build.
#ifndef ADVICE_H
#define ADVICE_H

#include "diagnose/situation.h"

typedef struct {
    const char *line;       // the error; NULL if the log has none
    size_t place;           // of that line in the log
    const char *id, *cause; // NULL for an error that is not known
    const char *command;    // NULL also if no command helps
    bool is_about_targets;
} Advice;

Advice advice_for(const BuildLog *log, const Situation *situation);
// Short lines with labels, such as "cause:".
Strings advice_lines(const Advice *advice);
// An object, or null.
const char *advice_json(const Advice *advice);

#endif
