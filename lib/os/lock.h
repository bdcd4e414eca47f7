// Locks that end with the processes which hold them, so that a crash leaves none behind.
#ifndef LOCK_H
#define LOCK_H

#include <stdbool.h>

// Creates the file if need be. -1, with errno set, if it cannot.
int lock_open(const char *path, bool children_inherit);
// The whole file. A child that inherits the descriptor keeps the lock if we are killed.
bool lock_try_file(int descriptor);
void lock_wait_for_file(int descriptor);
void lock_release_file(int descriptor);

// Numbered locks in one file, which belong to this process alone.
bool lock_is_held(int descriptor, int number);
bool lock_try(int descriptor, int number);
void lock_release(int descriptor, int number);
// Sleeps between two tries. False if a signal that would end us is waiting.
bool lock_pause(void);

#endif
