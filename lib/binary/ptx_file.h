// PTX in a file of its own, as `nvcc -ptx` writes it.
#ifndef PTX_FILE_H
#define PTX_FILE_H

#include "binary/span.h"
#include "target/arch.h"

// How far into a file its first directives are looked for.
enum { PTX_FILE_HEAD_SIZE = 16 << 10 };

// Whether the file's first word, after comments, is `.version`. Source that only quotes PTX fails
// this test.
bool ptx_file_is(Span file);
// False if no known target follows `.version`.
bool ptx_file_image(Span file, Image *image);

#endif
