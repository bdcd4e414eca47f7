// start FUNCTION PROGRAM A B C: starts the program with three arguments through that function of
// the C library, after a vfork unless it spawns. Exits with 99 if the child allocates memory.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include <fcntl.h>
#include <spawn.h>
#include <stdbool.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EXIT_ALLOCATED = 99, EXIT_NOT_STARTED = 127 };

static volatile bool is_child;

// NOLINTBEGIN(bugprone-reserved-identifier)
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
// NOLINTEND(bugprone-reserved-identifier)

void *malloc(size_t size)
{
    if (is_child)
        _exit(EXIT_ALLOCATED);
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size)
{
    if (is_child)
        _exit(EXIT_ALLOCATED);
    return __libc_calloc(count, size);
}

static _Noreturn void exec_by(const char *function, char **argv)
{
    is_child = true;
    if (strcmp(function, "execve") == 0)
        execve(argv[0], argv, environ);
    else if (strcmp(function, "execv") == 0)
        execv(argv[0], argv);
    else if (strcmp(function, "execvp") == 0)
        execvp(argv[0], argv);
    else if (strcmp(function, "execvpe") == 0)
        execvpe(argv[0], argv, environ);
    else if (strcmp(function, "execl") == 0)
        execl(argv[0], argv[0], argv[1], argv[2], argv[3], NULL);
    else if (strcmp(function, "execlp") == 0)
        execlp(argv[0], argv[0], argv[1], argv[2], argv[3], NULL);
    else if (strcmp(function, "execle") == 0)
        execle(argv[0], argv[0], argv[1], argv[2], argv[3], NULL, environ);
    else if (strcmp(function, "fexecve") == 0)
        fexecve(open(argv[0], O_RDONLY), argv, environ);
    else if (strcmp(function, "execveat") == 0)
        execveat(open("/", O_RDONLY), argv[0] + 1, argv, environ, 0);
    _exit(EXIT_NOT_STARTED);
}

int main(int argc, char **argv)
{
    pid_t child = 0;
    int status;
    if (argc != 6)
        return EXIT_NOT_STARTED;
    if (strcmp(argv[1], "posix_spawn") == 0)
        posix_spawn(&child, argv[2], NULL, NULL, argv + 2, environ);
    else if (strcmp(argv[1], "posix_spawnp") == 0)
        posix_spawnp(&child, argv[2], NULL, NULL, argv + 2, environ);
    else if ((child = vfork()) == 0) // NOLINT(clang-analyzer-security.insecureAPI.vfork)
        exec_by(argv[1], argv + 2);  // NOLINT(clang-analyzer-unix.Vfork)
    is_child = false;
    return child > 0 && waitpid(child, &status, 0) == child ? WEXITSTATUS(status)
                                                            : EXIT_NOT_STARTED;
}
