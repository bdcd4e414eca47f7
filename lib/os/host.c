#include "os/host.h"

#include "os/places.h"
#include "os/process_tree.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <string.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/auxv.h>
#endif

long long host_now(void)
{
    return time(NULL);
}

const char *host_time_text(void)
{
    char text[32];
    time_t now = time(NULL);
    return text_copy(text, strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now)));
}

const char *host_processor(void)
{
    struct utsname system;
    uname(&system);
    return text_copy(system.machine, strlen(system.machine));
}

const char *host_boot_id(void)
{
    char id[64];
    int descriptor = open("/proc/sys/kernel/random/boot_id", O_RDONLY | O_CLOEXEC);
    ssize_t length = read(descriptor, id, sizeof id);
    close(descriptor);
    return length > 0 ? text_copy(id, (size_t)length) : NULL;
}

long host_user(void)
{
    return (long)geteuid();
}

const char *host_parent_name(void)
{
    long parent = getppid();
    const char *name = process_tree_program(parent);
    return text_has_word("sh dash bash", name) ? process_tree_program(process_tree_parent(parent))
                                               : name;
}

bool host_is_terminal(int stream)
{
    return isatty(stream);
}

const char *host_own_path(const char *argv0)
{
#ifdef __linux__
    (void)argv0;
    return (const char *)getauxval(AT_EXECFN); // NOLINT(performance-no-int-to-ptr)
#else
    return places_which(argv0);
#endif
}

void *host_load_library(const char *name)
{
    return dlopen(name, RTLD_NOW);
}

void host_find_function(void *library, const char *name, void *pointer)
{
    void *address = dlsym(library, name);
    memcpy(pointer, &address, sizeof address);
}
