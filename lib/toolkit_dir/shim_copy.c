#include "toolkit_dir/shim_copy.h"

#include "base/path.h"
#include "base/version.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/places.h"
#include "os/report.h"
#include "toolkits/probe.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define RELEASE_MARKER "nvcc-shim release "
#define ELF_MAGIC "\177ELF"

enum { SHIM_SIZE_LIMIT = 64 << 20, ELF_MACHINE_AT = 18 };

// Copies find this in each other's files.
__attribute__((used)) static const char own_release[] = RELEASE_MARKER NVCC_SHIM_VERSION;

// Major, minor and patch as one number; 0 for a file that names none.
static long release_of(File file)
{
    const char *end = file.bytes + file.length, *at = file.bytes;
    const char *marker = text_copy(own_release, strlen(RELEASE_MARKER));
    while ((at = text_after_marker(at, (size_t)(end - at), marker)))
        if (version_parse(at)) {
            const char *patch = strchr(strchr(at, '.') + 1, '.');
            return version_parse(at) * 1000L + (patch ? strtol(patch + 1, NULL, 10) : 0);
        }
    return 0;
}

static bool is_as_new(const char *path, const char *shim)
{
    FileStatus copy = fs_link_status(path), own = fs_status(shim);
    // Where programs may not run, the copy is a link.
    if (!(fs_status(path).permissions & 0100))
        return false;
    if (copy.type == FILE_REGULAR && copy.size == own.size && copy.modified >= own.modified)
        return true;
    File file;
    return file_read(path, SHIM_SIZE_LIMIT, &file) &&
           release_of(file) > release_of((File){own_release, strlen(own_release)});
}

// A build or a user may have written over ours.
static bool move_aside_if_foreign(const char *path)
{
    if (!fs_exists(path) || probe_is_shim(path))
        return true;
    const char *aside = text_format("%s.replaced-%s", path, text_hash_name(fs_identity(path)));
    if (!fs_rename(path, aside))
        return false;
    report("warning: %s was not the shim; it is now %s", path, aside);
    return true;
}

static bool install(const char *path, const char *shim)
{
    if (is_as_new(path, shim))
        return true;
    if (!move_aside_if_foreign(path))
        return false;
    if (fs_forbids_programs(path_parent(path)))
        return fs_same_file(path, shim) || fs_replace_link(shim, path);
    File file;
    return file_read(shim, SHIM_SIZE_LIMIT, &file) &&
           file_replace(path, file.bytes, file.length, 0755);
}

// Meson records the path of ccache, so this one still guards a later bare ninja. Once made it
// stays, since it works without a real ccache too.
static bool install_ccache(const char *path)
{
    const char *target = fs_link_target(path);
    if (target ? text_equal(target, "nvcc-shim") || (fs_exists(path) && !probe_is_shim(path))
               : fs_exists(path) || !places_which("ccache"))
        return true;
    return fs_replace_link("nvcc-shim", path);
}

bool shim_copy_install(const char *bin, const char *shim)
{
    // Writing through a link here could replace the real nvcc.
    errno = ENOTDIR;
    return fs_link_status(bin).type == FILE_DIRECTORY && install(path_join(bin, "nvcc"), shim) &&
           install(path_join(bin, "nvcc-shim"), shim) && install_ccache(path_join(bin, "ccache"));
}

// 0 unless it is an ELF file.
static int elf_machine_of(const char *path)
{
    unsigned char header[ELF_MACHINE_AT + 2];
    int file = file_open(path);
    bool is_read = file_read_at(file, 0, header, sizeof header);
    file_close(file);
    return is_read && memcmp(header, ELF_MAGIC, strlen(ELF_MAGIC)) == 0
               ? header[ELF_MACHINE_AT] | header[ELF_MACHINE_AT + 1] << 8
               : 0;
}

bool shim_copy_is_for_other_processor(const char *bin, const char *shim)
{
    int machine = elf_machine_of(path_join(bin, "nvcc"));
    return machine && machine != elf_machine_of(shim);
}
