// Tells which programs are compilers that should go through the shim.
#ifndef COMPILERS_H
#define COMPILERS_H

#include <stdbool.h>

// Whether the program at `path` is nvcc or a host compiler, and neither the shim nor a cache.
bool compilers_is_real(const char *path);
// sccache has a server start the compiler, and that server may be older than the build. So sccache
// and its first argument together count as the host compiler.
bool compilers_is_sccache_for_host(const char *path, const char *first_argument);
// Whether `path` is an absolute path to an nvcc that does not exist.
bool compilers_is_missing_nvcc(const char *path);

#endif
