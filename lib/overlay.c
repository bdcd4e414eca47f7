#include "overlay.h"

#include "environment.h"
#include "fs.h"
#include "layout.h"
#include "locate.h"
#include "path.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

enum { SECONDS_UNTIL_ABANDONED = 3600, VERSION_FILE_LIMIT = 256 };

// A symlink, or a directory if it has no target. Parents come before their children.
typedef struct {
    const char *name, *target;
} Entry;

typedef struct {
    LIST(Entry) entries;
    const char *compiler, *shim, *version_line;
    bool is_provisional; // under `run --bind` a compiler may name paths that go away afterwards
} Contents;

static void add_directory(Contents *contents, const char *name)
{
    LIST_PUSH(&contents->entries, (Entry){name, NULL});
}

static bool has_entry(const Contents *contents, const char *name)
{
    FOR_EACH (const Entry, entry, contents->entries)
        if (text_equal(entry->name, name))
            return true;
    return false;
}

static void add_link(Contents *contents, const char *name, const char *target)
{
    if (target && !has_entry(contents, name))
        LIST_PUSH(&contents->entries, (Entry){name, target});
}

static void add_existing(Contents *contents, const char *into, const char *from, const char *names)
{
    Strings each = text_split(names, " ");
    FOR_EACH (const char *, name, each)
        if (fs_exists(path_join(from, *name)))
            add_link(contents, text_format("%s%s", into, *name), path_join(from, *name));
}

static void add_headers(Contents *contents, const char *headers)
{
    // As a second name for /usr/include, -isystem would break the order that g++ relies on.
    Strings picked = headers ? layout_headers_among_system(headers) : (Strings){0};
    if (!picked.count) {
        add_link(contents, "include", headers);
        return;
    }
    add_directory(contents, "include");
    FOR_EACH (const char *, header, picked)
        add_link(contents, path_join("include", path_base(*header)), *header);
}

// Meson looks under targets/.
static void add_target_tree(Contents *contents)
{
    struct utsname system;
    uname(&system);
    const char *target = text_format("targets/%s-linux", system.machine);
    add_directory(contents, "targets");
    add_directory(contents, target);
    add_link(contents, path_join(target, "include"), "../../include");
    add_link(contents, path_join(target, "lib"), "../../lib64");
}

static Contents contents_for(const Nvcc *nvcc, const char *shim, int seconds)
{
    Layout layout = layout_of(nvcc, seconds);
    Contents contents = {.compiler = nvcc->path,
                         .shim = shim,
                         .is_provisional = !text_equal(nvcc->file, nvcc->path),
                         .version_line =
                             text_format("CUDA Version %s\n", nvcc->toolkit.full_version)};
    add_link(&contents, OVERLAY_LINK, nvcc->path);
    add_directory(&contents, "bin");
    add_link(&contents, "bin/nvcc", shim);
    add_link(&contents, "bin/nvcc-shim", shim);
    // Meson records the path of ccache, so this one still guards a later bare ninja.
    add_link(&contents, "bin/ccache", path_which("ccache") ? shim : NULL);
    FOR_EACH (const char *, directory, layout.tool_directories)
        add_existing(
            &contents, "bin/", *directory,
            "ptxas nvlink fatbinary cudafe++ bin2c crt cuobjdump nvdisasm nvprune cu++filt "
            "cuda-gdb compute-sanitizer __nvcc_device_query");
    add_headers(&contents, layout.headers);
    add_link(&contents, "lib64", layout.libraries);
    add_link(&contents, "lib", layout.libraries);
    add_target_tree(&contents);
    add_directory(&contents, "nvvm");
    add_link(&contents, "nvvm/libdevice", layout.libdevice);
    add_existing(&contents, "", layout.root,
                 "nvvm/bin nvvm/include nvvm/lib64 extras samples compat version.json");
    return contents;
}

static bool is_real_directory(const char *path)
{
    return !path_link_target(path) && fs_is_directory(path);
}

static bool place(const char *overlay, Entry entry)
{
    const char *path = path_join(overlay, entry.name), *current = path_link_target(path);
    if (!entry.target) {
        // Writing through a link here would change the real toolkit.
        if (!is_real_directory(path))
            unlink(path);
        return mkdir(path, 0755) == 0 || errno == EEXIST;
    }
    if (current && text_equal(current, entry.target))
        return true;
    if (is_real_directory(path))
        fs_remove_tree(path);
    const char *staged = text_format("%s/.staged-%ld", overlay, (long)getpid());
    unlink(staged);
    return symlink(entry.target, staged) == 0 && rename(staged, path) == 0;
}

static void remove_stale_links(const char *overlay, const Contents *contents, const char *inside)
{
    Strings paths = path_glob(path_join(overlay, inside), "*");
    FOR_EACH (const char *, path, paths) {
        const char *name = *path + strlen(overlay) + 1;
        if (has_entry(contents, name) || !path_link_target(*path))
            continue;
        // A build directory may have recorded bin/ccache, which works without a real ccache too.
        if (!text_equal(name, "bin/ccache"))
            unlink(*path);
        else
            place(overlay, (Entry){name, contents->shim});
    }
}

static bool has_version(const char *overlay, const Contents *contents)
{
    File file;
    return fs_read(path_join(overlay, "version.txt"), VERSION_FILE_LIMIT, &file) &&
           text_equal(file.bytes, contents->version_line);
}

// Each step is atomic, so builds that are using the directory carry on.
static bool synchronise(const char *overlay, const Contents *contents)
{
    FOR_EACH (const Entry, entry, contents->entries)
        if (!place(overlay, *entry))
            return false;
    remove_stale_links(overlay, contents, "");
    FOR_EACH (const Entry, entry, contents->entries)
        if (!entry->target)
            remove_stale_links(overlay, contents, entry->name);
    return has_version(overlay, contents) ||
           fs_replace(path_join(overlay, "version.txt"), contents->version_line,
                      strlen(contents->version_line), 0644);
}

static bool create(const char *overlay, const Contents *contents)
{
    fs_remove_older(path_parent(overlay), ".new-*", SECONDS_UNTIL_ABANDONED);
    char *staged = text_format("%s/.new-XXXXXX", path_parent(overlay));
    if (!mkdtemp(staged))
        return false;
    chmod(staged, 0755);
    if (synchronise(staged, contents) && rename(staged, overlay) == 0)
        return true;
    int error = errno;
    fs_remove_tree(staged);
    errno = error;
    // Another process may have won the race.
    return error == ENOTEMPTY || error == EEXIST;
}

static void relink_shim(const char *overlay, const char *shim)
{
    Strings names = STRINGS("bin/nvcc", "bin/nvcc-shim", "bin/ccache");
    FOR_EACH (const char *, name, names) {
        const char *path = path_join(overlay, *name);
        if (path_link_target(path) && !fs_exists(path))
            place(overlay, (Entry){*name, shim});
    }
}

// Build directories and rpaths still name directories whose toolkit or shim has since moved.
static void repair_others(const char *parent, const Contents *contents)
{
    Strings overlays = path_glob(parent, "cuda-*");
    FOR_EACH (const char *, overlay, overlays) {
        const char *compiler = path_link_target(path_join(*overlay, OVERLAY_LINK));
        if (!compiler)
            continue;
        if (!fs_exists(compiler) && has_version(*overlay, contents))
            synchronise(*overlay, contents);
        else
            relink_shim(*overlay, contents->shim);
    }
}

static const char *ensure_in(const char *parent, const Contents *contents)
{
    const char *overlay = text_format("%s/cuda-%.12s", parent, text_hash_name(contents->compiler));
    // PATH has no way to hold a colon.
    errno = EINVAL;
    if (strchr(parent, ':') || !fs_make_directories(parent))
        return NULL;
    // This fails on a directory, and keeps us from writing through a link.
    unlink(overlay);
    if (contents->is_provisional && fs_exists(overlay))
        return overlay;
    if (!(fs_exists(overlay) ? synchronise(overlay, contents) : create(overlay, contents)))
        return NULL;
    repair_others(parent, contents);
    return overlay;
}

// Anyone can create this name first, so it is used only if it is ours alone.
static const char *private_temporary_directory(void)
{
    const char *path = text_format(
        "%s/nvcc-shim-%ld", path_absolute(environment_or("TMPDIR", "/tmp")), (long)geteuid());
    struct stat status;
    if ((mkdir(path, 0700) != 0 && errno != EEXIST) || lstat(path, &status) != 0)
        return NULL;
    errno = EACCES;
    return status.st_uid == geteuid() && status.st_mode == (S_IFDIR | 0700) ? path : NULL;
}

const char *overlay_ensure(const Nvcc *nvcc, const char *shim, int seconds)
{
    Contents contents = contents_for(nvcc, shim, seconds);
    const char *parent = path_user_directory("XDG_DATA_HOME", ".local/share");
    const char *overlay = parent ? ensure_in(parent, &contents) : NULL;
    if (overlay)
        return overlay;
    parent = private_temporary_directory();
    return parent ? ensure_in(parent, &contents) : NULL;
}

bool overlay_is_complete(const char *overlay)
{
    return fs_exists(path_join(overlay, "include")) && fs_exists(path_join(overlay, "lib64"));
}

bool overlay_is_bin(const char *directory)
{
    return text_ends_with(directory, "/bin") &&
           path_link_target(path_join(path_parent(directory), OVERLAY_LINK));
}
