#include "clients/shaped_dir.h"

#include "base/path.h"
#include "machine/layout.h"
#include "machine/shaped_link.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/host.h"
#include "os/places.h"

#include <errno.h>
#include <string.h>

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
    const char *target = text_format("targets/%s-linux", host_processor());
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
    add_link(&contents, COMPILER_LINK, nvcc->path);
    add_directory(&contents, "bin");
    add_link(&contents, "bin/nvcc", shim);
    add_link(&contents, "bin/nvcc-shim", shim);
    // Meson records the path of ccache, so this one still guards a later bare ninja.
    add_link(&contents, "bin/ccache", places_which("ccache") ? shim : NULL);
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
    return !fs_link_target(path) && fs_is_directory(path);
}

static bool place(const char *shaped_dir, Entry entry)
{
    const char *path = path_join(shaped_dir, entry.name), *current = fs_link_target(path);
    if (!entry.target) {
        // Writing through a link here would change the real toolkit.
        if (!is_real_directory(path))
            fs_remove(path);
        return fs_make_directory(path, 0755);
    }
    if (current && text_equal(current, entry.target))
        return true;
    if (is_real_directory(path))
        fs_remove_tree(path);
    return fs_replace_link(entry.target, path);
}

static void remove_stale_links(const char *shaped_dir, const Contents *contents, const char *inside)
{
    Strings paths = fs_glob(path_join(shaped_dir, inside), "*");
    FOR_EACH (const char *, path, paths) {
        const char *name = *path + strlen(shaped_dir) + 1;
        if (has_entry(contents, name) || !fs_link_target(*path))
            continue;
        // A build directory may have recorded bin/ccache, which works without a real ccache too.
        if (!text_equal(name, "bin/ccache"))
            fs_remove(*path);
        else
            place(shaped_dir, (Entry){name, contents->shim});
    }
}

static bool has_version(const char *shaped_dir, const Contents *contents)
{
    File file;
    return file_read(path_join(shaped_dir, "version.txt"), VERSION_FILE_LIMIT, &file) &&
           text_equal(file.bytes, contents->version_line);
}

// Each step is atomic, so builds that are using the directory carry on.
static bool synchronise(const char *shaped_dir, const Contents *contents)
{
    FOR_EACH (const Entry, entry, contents->entries)
        if (!place(shaped_dir, *entry))
            return false;
    remove_stale_links(shaped_dir, contents, "");
    FOR_EACH (const Entry, entry, contents->entries)
        if (!entry->target)
            remove_stale_links(shaped_dir, contents, entry->name);
    return has_version(shaped_dir, contents) ||
           file_replace(path_join(shaped_dir, "version.txt"), contents->version_line,
                        strlen(contents->version_line), 0644);
}

static bool create(const char *shaped_dir, const Contents *contents)
{
    const char *parent = path_parent(shaped_dir);
    Strings abandoned = fs_glob(parent, ".new-*");
    FOR_EACH (const char *, path, abandoned)
        if (fs_seconds_since(fs_link_status(*path)) > SECONDS_UNTIL_ABANDONED)
            fs_remove_tree(*path);
    const char *staged = fs_make_unique_directory(path_join(parent, ".new-"), 0755);
    if (!staged)
        return false;
    if (synchronise(staged, contents) && fs_rename(staged, shaped_dir))
        return true;
    int error = errno;
    fs_remove_tree(staged);
    errno = error;
    // Another process may have won the race.
    return error == ENOTEMPTY || error == EEXIST;
}

static void relink_shim(const char *shaped_dir, const char *shim)
{
    Strings names = STRINGS("bin/nvcc", "bin/nvcc-shim", "bin/ccache");
    FOR_EACH (const char *, name, names) {
        const char *path = path_join(shaped_dir, *name);
        if (fs_link_target(path) && !fs_exists(path))
            place(shaped_dir, (Entry){*name, shim});
    }
}

// Build directories and rpaths still name directories whose toolkit or shim has since moved.
static void repair_others(const char *parent, const Contents *contents)
{
    Strings shaped_dirs = fs_glob(parent, "cuda-*");
    FOR_EACH (const char *, shaped_dir, shaped_dirs) {
        const char *compiler = fs_link_target(path_join(*shaped_dir, COMPILER_LINK));
        if (!compiler)
            continue;
        if (!fs_exists(compiler) && has_version(*shaped_dir, contents))
            synchronise(*shaped_dir, contents);
        else
            relink_shim(*shaped_dir, contents->shim);
    }
}

static const char *ensure_in(const char *parent, const Contents *contents)
{
    const char *shaped_dir =
        text_format("%s/cuda-%.12s", parent, text_hash_name(contents->compiler));
    // PATH has no way to hold a colon.
    errno = EINVAL;
    if (strchr(parent, ':') || !fs_make_directories(parent))
        return NULL;
    // This fails on a directory, and keeps us from writing through a link.
    fs_remove(shaped_dir);
    if (contents->is_provisional && fs_exists(shaped_dir))
        return shaped_dir;
    if (!(fs_exists(shaped_dir) ? synchronise(shaped_dir, contents) : create(shaped_dir, contents)))
        return NULL;
    repair_others(parent, contents);
    return shaped_dir;
}

// Anyone can create this name first, so it is used only if it is ours alone.
static const char *private_temporary_directory(void)
{
    const char *path = text_format("%s/nvcc-shim-%ld", places_temporary(), host_user());
    if (!fs_make_directory(path, 0700))
        return NULL;
    FileStatus status = fs_link_status(path);
    errno = EACCES;
    return status.is_mine && status.type == FILE_DIRECTORY && status.permissions == 0700 ? path
                                                                                         : NULL;
}

const char *shaped_dir_ensure(const Nvcc *nvcc, const char *shim, int seconds)
{
    Contents contents = contents_for(nvcc, shim, seconds);
    const char *parent = places_user_directory("XDG_DATA_HOME", ".local/share");
    const char *shaped_dir = parent ? ensure_in(parent, &contents) : NULL;
    if (shaped_dir)
        return shaped_dir;
    parent = private_temporary_directory();
    return parent ? ensure_in(parent, &contents) : NULL;
}

bool shaped_dir_is_complete(const char *shaped_dir)
{
    return fs_exists(path_join(shaped_dir, "include")) && fs_exists(path_join(shaped_dir, "lib64"));
}

bool shaped_dir_is_bin(const char *directory)
{
    return text_ends_with(directory, "/bin") &&
           fs_link_target(path_join(path_parent(directory), COMPILER_LINK));
}
