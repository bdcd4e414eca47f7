#include "toolkit_dir/shaped_dir.h"

#include "base/path.h"
#include "os/fs.h"
#include "os/host.h"
#include "os/places.h"
#include "toolkit_dir/old_folders.h"
#include "toolkit_dir/shaped_tree.h"
#include "toolkit_dir/shim_copy.h"
#include "toolkits/shaped_link.h"

#include <errno.h>
#include <string.h>

#define STAGING_PREFIX ".nvcc-shim-new-"

enum { SECONDS_UNTIL_ABANDONED = 3600 };

typedef struct {
    const Nvcc *nvcc;
    Layout layout;
    const char *flags; // as text
    const char *shim;
} Contents;

// Build directories record this name. Machines that share a home but not a processor cannot share
// a copy of the shim.
static const char *name_for(const char *compiler)
{
    const char *processor = host_processor();
    return text_format("%.12s%s", text_hash_name(compiler),
                       text_equal(processor, "x86_64") ? "" : text_format(".%s", processor));
}

static const char *top_for(const char *parent, const Contents *contents)
{
    return text_format("%s/%s-%s%s", parent, shaped_tree_depth(&contents->layout) ? "sdk" : "cuda",
                       name_for(contents->nvcc->path),
                       *contents->flags ? text_format("-%.8s", text_hash_name(contents->flags))
                                        : "");
}

// These two never change, so that the directory keeps its meaning.
static bool label(const char *root, const char *name, const char *value)
{
    const char *path = path_join(root, name), *current = fs_link_target(path);
    if (!current)
        return !*value || fs_make_link(value, path) || fs_link_target(path);
    errno = EEXIST;
    return text_equal(current, value);
}

static bool fill(const char *top, const Contents *contents)
{
    const char *root = shaped_tree_root(top, &contents->layout);
    return fs_make_directories(root) && label(root, COMPILER_LINK, contents->nvcc->path) &&
           label(root, FLAGS_LINK, contents->flags) &&
           shaped_tree_fill(top, contents->nvcc, &contents->layout) &&
           shim_copy_install(path_join(root, "bin"), contents->shim);
}

// It appears whole or not at all.
static bool create(const char *top, const Contents *contents)
{
    const char *parent = path_parent(top);
    Strings abandoned = fs_glob(parent, STAGING_PREFIX "??????");
    FOR_EACH (const char *, path, abandoned)
        if (fs_seconds_since(fs_link_status(*path)) > SECONDS_UNTIL_ABANDONED)
            fs_remove_tree(*path);
    const char *staged = fs_make_unique_directory(path_join(parent, STAGING_PREFIX), 0755);
    if (!staged)
        return false;
    if (fill(staged, contents) && fs_rename(staged, top))
        return true;
    fs_remove_tree(staged);
    // Another process may have won the race.
    return errno == ENOTEMPTY || errno == EEXIST;
}

// Build directories name these too, and no command may ever come by for their toolkit again.
static void refresh_others(const char *parent, const char *shim)
{
    Strings roots = fs_glob(parent, "cuda-*");
    strings_extend(&roots, fs_glob(parent, "sdk-*/*"));
    strings_extend(&roots, fs_glob(parent, "sdk-*/*/*"));
    FOR_EACH (const char *, root, roots) {
        const char *compiler = fs_link_target(path_join(*root, COMPILER_LINK));
        const char *bin = path_join(*root, "bin");
        // The name does not tell the processor: x86-64 and the first format both leave it out.
        if (compiler && strstr(*root, text_format("-%.12s", name_for(compiler))) &&
            !shim_copy_is_for_other_processor(bin, shim)) {
            shim_copy_install(bin, shim);
            old_folders_close_toolchain(*root);
        }
    }
}

static const char *ensure_in(const char *parent, const Contents *contents)
{
    const char *top = top_for(parent, contents), *root = shaped_tree_root(top, &contents->layout);
    // PATH has no way to hold a colon.
    errno = EINVAL;
    if (strchr(root, ':') || !fs_make_directories(parent))
        return NULL;
    // The user may have moved it and left a link, but we write through no other.
    errno = EEXIST;
    if (fs_link_target(top) && !fs_link_target(path_join(root, COMPILER_LINK)))
        return NULL;
    // Under `run --bind` a compiler names paths that go away afterwards.
    if (!text_equal(contents->nvcc->file, contents->nvcc->path) && fs_exists(top))
        return root;
    if (!(fs_exists(top) ? fill(top, contents) : create(top, contents)))
        return NULL;
    refresh_others(parent, contents->shim);
    return root;
}

// Anyone can create this name first, so it is used only if it is ours alone.
const char *shaped_dir_temporary_parent(void)
{
    const char *path = text_format("%s/nvcc-shim-%ld", places_temporary(), host_user());
    if (!fs_make_directory(path, 0700))
        return NULL;
    FileStatus status = fs_link_status(path);
    errno = EACCES;
    return status.is_mine && status.type == FILE_DIRECTORY && status.permissions == 0700 ? path
                                                                                         : NULL;
}

ShapedDir shaped_dir_ensure(const Nvcc *nvcc, Flags flags, const char *shim, int seconds)
{
    Contents contents = {nvcc, layout_of(nvcc, seconds), flags_text(flags), shim};
    const char *parent = places_user_directory("XDG_DATA_HOME", ".local/share");
    ShapedDir made = {.root = parent && places_may_create(parent) ? ensure_in(parent, &contents)
                                                                  : NULL};
    if (!made.root) {
        parent = shaped_dir_temporary_parent();
        made = (ShapedDir){parent ? ensure_in(parent, &contents) : NULL, .is_temporary = true};
    }
    if (made.root)
        made.home = fs_exists(path_join(made.root, SHAPED_HOME)) ? path_join(made.root, SHAPED_HOME)
                                                                 : made.root;
    return made;
}

bool shaped_dir_is_bin(const char *directory)
{
    return text_ends_with(directory, "/bin") &&
           fs_link_target(path_join(path_parent(directory), COMPILER_LINK));
}
