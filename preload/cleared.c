#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "cleared.h"

#include "intercept/preload_protocol.h"
#include "objects.h"
#include "variables.h"

#include <string.h>
#include <unistd.h>

#define PRIVATE_PREFIX "_NVCC_SHIM_"

// Ends in NULL. The texts are those that the process started with, which nothing frees.
static char *remembered[CLEARED_ADDED_LIMIT];
static const char *first_preloads;

static bool is_needed(const char *entry)
{
    if (after(entry, PRIVATE_PREFIX))
        return !after(entry, SAVED_WAS_PREFIX) && !after(entry, SAVED_SET_PREFIX);
    return after(entry, "NVCC_SHIM_") || after(entry, CCACHE_VARIABLE "=");
}

// `env -i` clears its own environment before it starts a program, so later would be too late.
__attribute__((constructor)) static void remember(void)
{
    char **environment = &environ ? environ : NULL;
    size_t count = 0;
    for (char **entry = environment; entry && *entry && count + 1 < CLEARED_ADDED_LIMIT; entry++)
        if (is_needed(*entry))
            remembered[count++] = *entry;
    first_preloads = variables_get(environment, "LD_PRELOAD");
}

const char *cleared_first_preloads(char *const *environment)
{
    for (; environment && *environment; environment++)
        if (after(*environment, PRIVATE_PREFIX))
            return NULL;
    const char *summary = variables_get(remembered, SUMMARY_VARIABLE);
    return summary && access(summary, F_OK) == 0 ? first_preloads : NULL;
}

static void add_unless_set(char **environment, char *entry)
{
    size_t name_size = strcspn(entry, "=") + 1;
    while (*environment && strncmp(*environment, entry, name_size) != 0)
        environment++;
    if (!*environment) {
        environment[0] = entry;
        environment[1] = NULL;
    }
}

void cleared_restore(char **environment)
{
    // A program that sets its own title writes over the texts.
    for (char **entry = remembered; *entry; entry++)
        if (is_needed(*entry))
            add_unless_set(environment, *entry);
    add_unless_set(environment, "ASAN_OPTIONS=" PRELOAD_ASAN_OPTION);
}
