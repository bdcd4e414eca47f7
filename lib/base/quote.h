// Turns arbitrary bytes into a literal of some language, so that users' text stays text.
#ifndef QUOTE_H
#define QUOTE_H

#include "base/text.h"

// One word of a POSIX shell, quoted only if it needs to be.
const char *quote_sh(const char *text);
const char *quote_sh_command(Strings words);
const char *quote_fish(const char *text);
// A file name, as in #line.
const char *quote_c_path(const char *path);

// A JSON string, or null for NULL. A byte that is not UTF-8 becomes \udc80 to \udcff, which
// Python's os.fsencode() turns back into that byte.
const char *quote_json(const char *text);
const char *quote_json_list(Strings list);
const char *quote_json_bool(bool value);

// With control characters spelled \xNN, so that a message stays on its line.
const char *quote_one_line(const char *text);

#endif
