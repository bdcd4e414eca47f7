// For `make coverage`. In strict C11 gcc saves its counts only at exit.
#include <signal.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-reserved-identifier)
void __gcov_dump(void);
void __gcov_reset(void);

static inline pid_t fork_with_own_counts(void)
{
    pid_t child = fork();
    if (child == 0)
        __gcov_reset();
    return child;
}

#define fork fork_with_own_counts
#define execvp(file, argv) (__gcov_dump(), __gcov_reset(), execvp(file, argv))
#define raise(number) (__gcov_dump(), raise(number))
#define _exit(status) (__gcov_dump(), _exit(status))
// NOLINTEND(bugprone-reserved-identifier)
