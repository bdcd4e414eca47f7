#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "programs.h"

#include "variables.h"

#include <elf.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#ifdef __aarch64__
#define OWN_MACHINE EM_AARCH64
#else
#define OWN_MACHINE EM_X86_64
#endif

// Not by stat, which glibc exports only since 2.33.
bool programs_is_runnable(const char *path)
{
    if (access(path, X_OK) != 0)
        return false;
    int directory = open(path, O_PATH | O_DIRECTORY | O_CLOEXEC);
    if (directory >= 0)
        close(directory);
    return directory < 0;
}

bool programs_search(const char *name, char *path, size_t size)
{
    const char *directories = variables_get(environ, "PATH");
    size_t name_size = strlen(name) + 1;
    for (const char *at = directories ? directories : "/bin:/usr/bin";; at++) {
        size_t length = strcspn(at, ":"), used = length ? length : strlen(".");
        if (used + 1 + name_size > size)
            return false;
        *(char *)mempcpy(path, length ? at : ".", used) = '/';
        memcpy(path + used + 1, name, name_size);
        if (programs_is_runnable(path))
            return true;
        at += length;
        if (!*at)
            return false;
    }
}

bool programs_below(int descriptor, const char *name, char *path, size_t size)
{
    static const char folder[] = "/proc/self/fd/";
    char link[sizeof folder + sizeof "2147483647"], *at = link + sizeof link;
    *--at = '\0';
    for (unsigned rest = (unsigned)descriptor; rest || !*at; rest /= 10)
        *--at = (char)('0' + rest % 10);
    at -= sizeof folder - 1;
    memcpy(at, folder, sizeof folder - 1);
    ssize_t length = readlink(at, path, size);
    if (length < 0 || (size_t)length + 1 + strlen(name) >= size)
        return false;
    stpcpy(stpcpy(path + length, *name && length > 1 ? "/" : ""), name);
    return true;
}

bool programs_is_foreign(const char *path)
{
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    if (file < 0)
        return false;
    Elf64_Ehdr header;
    bool is_elf = pread(file, &header, sizeof header, 0) == sizeof header &&
                  memcmp(header.e_ident, ELFMAG, SELFMAG) == 0;
    close(file);
    return is_elf && (header.e_ident[EI_CLASS] != ELFCLASS64 || header.e_machine != OWN_MACHINE);
}
