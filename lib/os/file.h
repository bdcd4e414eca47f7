// The contents of files. A failure returns false or -1, with errno set.
#ifndef FILE_H
#define FILE_H

#include "base/text.h"

enum { STDOUT = 1, STDERR = 2 };

// For files that the toolkit's own tools wrote.
#define ANY_SIZE (SIZE_MAX / 4)

typedef struct {
    const char *bytes; // followed by a NUL
    size_t length;
} File;

// Reads a regular file: EFBIG past `limit` bytes, ESPIPE for other kinds. A pipe is not even
// opened, since that alone would wake its writer.
bool file_read(const char *path, size_t limit, File *file);
// The same, but EPERM unless only we can have written it.
bool file_read_trusted(const char *path, size_t limit, File *file);
// The same for an open file, from its start, leaving the offset alone.
bool file_read_open(int descriptor, size_t limit, File *file);
// The same for any kind of file, to its end. NULL is stdin.
bool file_read_stream(const char *path, size_t limit, File *file);

// Opens a regular file, with the errors of file_read, to be read in parts.
int file_open(const char *path);
// False unless all `length` bytes are there.
bool file_read_at(int descriptor, uint64_t offset, void *bytes, size_t length);

// A broken pipe or a file size limit makes these fail; neither raises a signal.
bool file_write(int descriptor, const char *bytes, size_t length);
bool file_write_text(int descriptor, const char *text);
// In one call, so that parallel writers do not interleave.
bool file_append(const char *path, const char *text, bool may_create);
// In place, so that `path` may be a link, a device or a pipe.
bool file_overwrite(const char *path, File contents);
// Readers see the old file or the new one, never a part.
bool file_replace(const char *path, const char *bytes, size_t length, unsigned permissions);
// The same, unless the file has that text already: its time then stays, and nothing is rebuilt.
bool file_ensure(const char *path, const char *text, unsigned permissions);

// An open file with no name, which our children do not inherit.
int file_open_nameless(void);
// A path by which a program that we exec can read `contents`, or NULL. It leaves no name on disk.
const char *file_for_exec(Buffer contents);
// Moves a descriptor above the standard three, which may be closed, and makes it close-on-exec.
int file_make_private(int descriptor);
void file_close(int descriptor);

#endif
