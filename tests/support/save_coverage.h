// For `make coverage`. gcc saves its counts at exit and before exec, but not at _exit or on a
// signal.
#include <signal.h>
#include <unistd.h>

void __gcov_dump(void); // NOLINT(bugprone-reserved-identifier)

#define _exit(status) (__gcov_dump(), _exit(status)) // NOLINT(bugprone-reserved-identifier)
#define raise(number) (__gcov_dump(), raise(number))
