// The C library's ways to start a program. All of this may run between vfork and exec, so it takes
// no lock and keeps its data on the stack.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "cleared.h"
#include "compilers.h"
#include "intercept/preload_protocol.h"
#include "make.h"
#include "objects.h"
#include "programs.h"
#include "variables.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

#define LIST_VARIABLE "LD_PRELOAD"

// A thread's stack may be small. A start that is past a limit goes ahead unchanged.
enum { LIST_LIMIT = 8192, TEXT_LIMIT = 1024 };

typedef enum { BY_EXEC, BY_DESCRIPTOR, BY_SPAWN, BY_PIDFD_SPAWN } Way;

typedef struct {
    const char *file;
    char *const *argv, *const *environment;
    bool searches_path;
    Way way;
    pid_t *process; // or its descriptor
    const posix_spawn_file_actions_t *actions;
    const posix_spawnattr_t *attributes;
    int descriptor, flags; // as for execveat
} Start;

typedef int ExecAt(int, const char *, char *const[], char *const[], int);

// glibc's fexecve has a way of its own for a kernel that lacks execveat.
static int go_ahead_by_descriptor(const Start *start)
{
    if (!*start->file && start->flags == AT_EMPTY_PATH)
        return ((__typeof__(&fexecve))objects_next("fexecve"))(start->descriptor, start->argv,
                                                               start->environment);
    Function next = objects_next("execveat");
    errno = ENOSYS;
    return next ? ((ExecAt *)next)(start->descriptor, start->file, start->argv, start->environment,
                                   start->flags)
                : -1;
}

static int go_ahead(const Start *start)
{
    static const char names[][2][16] = {[BY_EXEC] = {"execve", "execvpe"},
                                        [BY_SPAWN] = {"posix_spawn", "posix_spawnp"},
                                        [BY_PIDFD_SPAWN] = {"pidfd_spawn", "pidfd_spawnp"}};
    // glibc has execveat only from 2.34, and pidfd_spawn from 2.39.
    if (start->way == BY_DESCRIPTOR)
        return go_ahead_by_descriptor(start);
    Function next = objects_next(names[start->way][start->searches_path]);
    if (start->way == BY_EXEC)
        return ((__typeof__(&execve))next)(start->file, start->argv, start->environment);
    return next ? ((__typeof__(&posix_spawn))next)(start->process, start->file, start->actions,
                                                   start->attributes, start->argv,
                                                   start->environment)
                : ENOSYS;
}

// Builds try one path after another to learn which toolkits exist: in a search of PATH, or with an
// option such as --version. Such a try must fail. The shim finishes a search that make cut short.
static bool needs_missing_nvcc(char *const *argv)
{
    if (!strchr(argv[0], '/'))
        return make_was_misled();
    return argv[1] && (*argv[1] != '-' || argv[2]);
}

// The command of the shim that takes over this start, or NULL.
static const char *command_for(const Start *start, const char *path)
{
    size_t count = list_length(start->argv);
    if (!count || count > LIST_LIMIT || variables_get(start->environment, INSIDE_VARIABLE))
        return NULL;
    if (compilers_is_real(path) || compilers_is_sccache_for_host(path, start->argv[1]))
        return IN_FRONT_COMMAND;
    return compilers_is_missing_nvcc(path) && needs_missing_nvcc(start->argv)
               ? PRELOAD_MISSING_COMMAND
               : NULL;
}

static int start_shim(Start start, const char *shim, const char *command, const char *path)
{
    size_t count = list_length(start.argv) + 1;
    const char *argv[3 + count];
    start.file = shim;
    start.flags = 0;
    argv[0] = "nvcc-shim";
    argv[1] = command;
    argv[2] = path;
    memcpy(argv + 3, start.argv, count * sizeof *argv);
    start.argv = (char *const *)argv;
    return go_ahead(&start);
}

// Where this library's path starts in a list of libraries, or NULL.
static const char *own_entry(const char *list)
{
    const char *entry = list ? strstr(list, "/" PRELOAD_NAME) : NULL;
    while (entry && entry > list && entry[-1] != ':' && entry[-1] != ' ')
        entry--;
    return entry;
}

// The loader would print an error for a 32-bit program, and for one that cannot read the library
// because the user or the root directory has changed. ldd would list the library, and a packaging
// tool would ship it.
static bool should_load(const char *library, const char *path, char *const *environment)
{
    return access(library, R_OK) == 0 && !programs_is_foreign(path) &&
           !variables_get(environment, "LD_TRACE_LOADED_OBJECTS");
}

static int start_other(Start start, const char *path)
{
    static const char prefix[] = LIST_VARIABLE "=";
    const char *list = variables_get(start.environment, LIST_VARIABLE), *own = own_entry(list);
    size_t count = list_length(start.environment);
    if (!own || strlen(list) > TEXT_LIMIT || count > LIST_LIMIT)
        return go_ahead(&start);
    size_t own_length = strcspn(own, ": "), before = (size_t)(own - list);
    char text[sizeof prefix + strlen(list)];
    *(char *)mempcpy(text, own, own_length) = '\0';
    if (should_load(text, path, start.environment))
        return go_ahead(&start);
    char *others = mempcpy(text, prefix, strlen(prefix)), *environment[count + 1];
    memcpy(mempcpy(others, list, before), own + own_length, strlen(own + own_length) + 1);
    variables_replace(start.environment, LIST_VARIABLE, others[strspn(others, ": ")] ? text : NULL,
                      environment);
    start.environment = environment;
    return go_ahead(&start);
}

// The file that is to start, or NULL. `found` has room for TEXT_LIMIT bytes.
static const char *path_of(const Start *start, char *found)
{
    if (start->searches_path && !strchr(start->file, '/'))
        return programs_search(start->file, found, TEXT_LIMIT) ? found : NULL;
    if (start->way == BY_DESCRIPTOR && *start->file != '/' && start->descriptor != AT_FDCWD)
        return programs_below(start->descriptor, start->file, found, TEXT_LIMIT) ? found : NULL;
    return start->file;
}

static int start_with_variables(Start start)
{
    char found[TEXT_LIMIT];
    const char *shim = variables_get(start.environment, PRELOAD_VARIABLE);
    const char *path = start.file && shim ? path_of(&start, found) : NULL;
    if (!path)
        return go_ahead(&start);
    const char *command = command_for(&start, path);
    // If the shim cannot be started, the compiler still can.
    if (command && start_shim(start, shim, command, path) == 0)
        return 0;
    return start_other(start, path);
}

static int start_program(Start start)
{
    const char *own = own_entry(cleared_first_preloads(start.environment));
    if (!own)
        return start_with_variables(start);
    const char *list = variables_get(start.environment, LIST_VARIABLE);
    size_t count = list_length(start.environment), own_length = strcspn(own, ": ");
    size_t length = list ? strlen(list) : 0;
    if (count > LIST_LIMIT || length + own_length >= TEXT_LIMIT)
        return go_ahead(&start);
    char text[sizeof LIST_VARIABLE "=:" + length + own_length];
    char *end = stpcpy(stpcpy(text, LIST_VARIABLE "="), list ? list : "");
    if (!own_entry(list))
        *(char *)mempcpy(stpcpy(end, length ? ":" : ""), own, own_length) = '\0';
    char *environment[1 + count + CLEARED_ADDED_LIMIT + 1];
    environment[0] = text;
    variables_replace(start.environment, LIST_VARIABLE, NULL, environment + 1);
    cleared_restore(environment);
    start.environment = environment;
    return start_with_variables(start);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

int execve(const char *path, char *const argv[], char *const environment[])
{
    return start_program((Start){path, argv, .environment = environment});
}

int execv(const char *path, char *const argv[])
{
    return start_program((Start){path, argv, .environment = environ});
}

int execvpe(const char *file, char *const argv[], char *const environment[])
{
    return start_program((Start){file, argv, environment, .searches_path = true});
}

int execvp(const char *file, char *const argv[])
{
    return start_program((Start){file, argv, environ, .searches_path = true});
}

int execveat(int descriptor, const char *path, char *const argv[], char *const environment[],
             int flags)
{
    return start_program((Start){path, argv, environment, .way = BY_DESCRIPTOR,
                                 .descriptor = descriptor, .flags = flags});
}

int fexecve(int descriptor, char *const argv[], char *const environment[])
{
    return execveat(descriptor, "", argv, environment, AT_EMPTY_PATH);
}

#define DEFINE_SPAWN(name, way, searches)                                                          \
    int name(pid_t *process, const char *file, const posix_spawn_file_actions_t *actions,          \
             const posix_spawnattr_t *attributes, char *const argv[], char *const environment[])   \
    {                                                                                              \
        return start_program(                                                                      \
            (Start){file, argv, environment, searches, way, process, actions, attributes, 0, 0});  \
    }

DEFINE_SPAWN(posix_spawn, BY_SPAWN, false)
DEFINE_SPAWN(posix_spawnp, BY_SPAWN, true)
DEFINE_SPAWN(pidfd_spawn, BY_PIDFD_SPAWN, false)
DEFINE_SPAWN(pidfd_spawnp, BY_PIDFD_SPAWN, true)

static int start_listed(Start start, const char *first, va_list rest, bool ends_in_environment)
{
    va_list counted;
    va_copy(counted, rest);
    size_t count = 0;
    for (const char *argument = first; argument; argument = va_arg(counted, const char *))
        count++;
    va_end(counted);
    const char *argv[count + 1];
    argv[0] = first;
    for (size_t i = 1; i <= count; i++)
        argv[i] = va_arg(rest, const char *);
    start.argv = (char *const *)argv;
    start.environment = ends_in_environment ? va_arg(rest, char *const *) : environ;
    return start_program(start);
}

#define DEFINE_LISTED(name, searches, ends_in_environment)                                         \
    int name(const char *file, const char *first, ...)                                             \
    {                                                                                              \
        va_list rest;                                                                              \
        va_start(rest, first);                                                                     \
        int result = start_listed((Start){file, .searches_path = (searches)}, first, rest,         \
                                  ends_in_environment);                                            \
        va_end(rest);                                                                              \
        return result;                                                                             \
    }

DEFINE_LISTED(execl, false, false)
DEFINE_LISTED(execlp, true, false)
DEFINE_LISTED(execle, false, true)

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
