// Looks at the file of a program that is about to start.
#ifndef PROGRAMS_H
#define PROGRAMS_H

#include <stdbool.h>
#include <stddef.h>

// Whether it may be executed, and is no directory.
bool programs_is_runnable(const char *path);
// Writes the file that execvp would start for a name without a slash. False if there is none.
bool programs_search(const char *name, char *path, size_t size);
// Writes the path of `name` in the open directory, or of the open file itself if `name` is empty.
bool programs_below(int descriptor, const char *name, char *path, size_t size);
// Whether it is an ELF program for another processor or word size, which cannot load this library.
bool programs_is_foreign(const char *path);

#endif
