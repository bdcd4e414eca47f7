#include "nvrtc_programs.h"

#include <pthread.h>
#include <stdlib.h>

typedef struct Entry {
    struct Entry *next;
    void *program;
    NvrtcProgram known;
} Entry;

static Entry *entries;
static pthread_mutex_t entries_lock = PTHREAD_MUTEX_INITIALIZER;

static Entry **link_to(void *program)
{
    Entry **link = &entries;
    while (*link && (*link)->program != program)
        link = &(*link)->next;
    return link;
}

NvrtcProgram nvrtc_programs_get(void *program)
{
    pthread_mutex_lock(&entries_lock);
    const Entry *entry = *link_to(program);
    NvrtcProgram known = entry ? entry->known : (NvrtcProgram){0};
    pthread_mutex_unlock(&entries_lock);
    return known;
}

bool nvrtc_programs_set(void *program, NvrtcProgram known)
{
    bool is_kept = known.is_ordinary || known.ptx;
    Entry *entry = is_kept ? malloc(sizeof *entry) : NULL;
    pthread_mutex_lock(&entries_lock);
    Entry **link = link_to(program), *old = *link;
    if (old) {
        *link = old->next;
        free(old->known.ptx);
        free(old);
    }
    if (entry) {
        *entry = (Entry){entries, program, known};
        entries = entry;
    }
    pthread_mutex_unlock(&entries_lock);
    if (!entry)
        free(known.ptx);
    return entry || !is_kept;
}
