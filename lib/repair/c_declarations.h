// Looks up declarations in the text of a project's C files. Each answer errs on the side of no.
#ifndef C_DECLARATIONS_H
#define C_DECLARATIONS_H

#include "base/text.h"

// Whether the function is declared near `source` or in `folders`, and takes and returns only what
// a call with no declaration passes rightly: ints, and pointers as parameters.
bool c_declarations_fit_implicit_call(const char *name, const char *source, Strings folders);
// The texts of the files called `file_name` that are nearest to `folder`.
Strings c_declarations_sources_near(const char *folder, const char *file_name);
// Whether the text gives the variable a value outside any function.
bool c_declarations_initialize(const char *text, const char *name);

#endif
