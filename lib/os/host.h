// Small facts about this machine and this process.
#ifndef HOST_H
#define HOST_H

#include "base/text.h"

long long host_now(void);
// As 2026-01-31T12:00:00Z.
const char *host_time_text(void);
// "x86_64"
const char *host_processor(void);
// Differs between boots and between machines. NULL if the system has no such thing.
const char *host_boot_id(void);
long host_user(void);
// The program name of the process that started this one, directly or through a shell; empty if the
// system does not say.
const char *host_parent_name(void);
bool host_is_terminal(int stream);
// The path by which this program was started, with links unresolved, or NULL.
const char *host_own_path(const char *argv0);

// NULL if the library cannot be loaded.
void *host_load_library(const char *name);
// Stores the function's address, or NULL, in the function pointer that `pointer` leads to.
void host_find_function(void *library, const char *name, void *pointer);

#endif
