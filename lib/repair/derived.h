// The headers that are made from the toolkit on the user's machine, since we ship none of NVIDIA's.
#ifndef DERIVED_H
#define DERIVED_H

#include "base/text.h"

typedef struct {
    const char *name, *text; // the name starts in the folder of repairs
} GeneratedFile;

typedef LIST(GeneratedFile) GeneratedFiles;

// `headers` is the toolkit's own header folder.
GeneratedFiles derived_files(const char *headers);

// The new text of the header `name`, or NULL if it needs no copy.
typedef const char *HeaderEdit(const char *name, const char *text);
// Edited copies of the headers in some `folders` of `root`. Their errors name the toolkit's files.
GeneratedFiles derived_copies(const char *root, Strings folders, HeaderEdit *edit);

#endif
