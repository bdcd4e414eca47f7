// Ends a try soon after an error that has a repair. g++ would spend as long again on the templates
// of torch's headers, or go on for minutes through errors that a wrong -std has caused.
#ifndef EARLY_END_H
#define EARLY_END_H

#include "os/held_stream.h"

typedef struct {
    HeldStream messages;
    Strings used_repairs; // an error that calls for one of these again ends nothing
    size_t length_seen;
    int looks_since_error;
    bool has_ended;
} EarlyEnd;

Watch early_end_watch(EarlyEnd *early);
// The messages without what the compiler has said about being ended.
File early_end_messages(const EarlyEnd *early, File all);

#endif
