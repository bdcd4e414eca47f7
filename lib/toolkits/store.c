#include "toolkits/store.h"

#include "base/path.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/host.h"
#include "os/lock.h"
#include "os/places.h"
#include "os/report.h"

#include <errno.h>

#define MARK "nvcc-shim.complete"

// Machines with different processors may share a home.
const char *store_folder(void)
{
    const char *data = places_user_directory("XDG_DATA_HOME", ".local/share");
    return data ? text_format("%s/toolkits-%s", data, host_processor()) : NULL;
}

Strings store_entries(void)
{
    return store_folder() ? fs_glob(store_folder(), "*-*") : (Strings){0};
}

bool store_is_complete(const char *entry)
{
    return fs_exists(path_join(entry, MARK));
}

bool store_mark(const char *entry, bool is_complete)
{
    const char *mark = path_join(entry, MARK);
    return is_complete ? file_replace(mark, "", 0, 0644) : fs_remove(mark) || !fs_exists(mark);
}

Strings store_find(const char *pattern)
{
    Strings found = {0}, entries = store_entries();
    FOR_EACH (const char *, entry, entries)
        if (store_is_complete(*entry))
            strings_extend(&found, fs_glob(*entry, pattern));
    return found;
}

const char *store_nvcc(const char *entry)
{
    Strings roots = fs_glob(entry, STORE_WHEEL_ROOTS);
    return path_join(roots.count ? roots.items[0] : entry, "bin/nvcc");
}

bool store_owns(const char *path)
{
    const char *folder = store_folder() ? fs_resolve(store_folder()) : NULL;
    return folder && text_after(path, text_format("%s/", folder));
}

int store_lock(void)
{
    const char *folder = store_folder();
    bool may_create = folder && places_may_create(folder);
    errno = EACCES;
    // A package manager that outlives us still writes, so it keeps the lock.
    int lock = may_create && fs_make_directories(folder)
                   ? lock_open(path_join(folder, ".lock"), true)
                   : -1;
    if (lock >= 0 && !lock_try_file(lock)) {
        report("waiting for another install into %s", folder);
        lock_wait_for_file(lock);
    }
    return lock;
}

bool store_remove(const char *entry)
{
    if (store_mark(entry, false))
        fs_remove_tree(entry);
    return !fs_exists(entry);
}

static bool move_missing(const char *from, const char *to)
{
    FileType there = fs_link_status(to).type;
    if (there == FILE_MISSING)
        return fs_rename(from, to);
    Strings names = there == FILE_DIRECTORY ? fs_list(from) : (Strings){0};
    FOR_EACH (const char *, name, names)
        if (!move_missing(path_join(from, *name), path_join(to, *name)))
            return false;
    return true;
}

bool store_merge(const char *from, const char *entry)
{
    return store_mark(entry, false) && move_missing(from, entry) && store_mark(entry, true);
}
