#include "intercept/preload.h"

#include "base/path.h"
#include "intercept/preload_protocol.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/host.h"
#include "os/places.h"
#include "toolkits/inside.h"

#include <errno.h>
#include <string.h>

#define LIBRARY_FOLDER "nvcc-shim.preload"

// The last byte is not the library's. It keeps the list from being empty.
static const unsigned char library[] = {
#include "preload.embed"
    0};

static bool write_library(const char *path)
{
    File file;
    size_t size = sizeof library - 1;
    if (file_read(path, size, &file) && file.length == size && !memcmp(file.bytes, library, size))
        return true;
    return fs_make_directories(path_parent(path)) &&
           file_replace(path, (const char *)library, size, 0755);
}

// Returns NULL, or why programs could not load the library from `path`.
static const char *install(const char *path)
{
    if (strpbrk(path, " :"))
        return "LD_PRELOAD cannot hold a path with a space or a colon";
    if (!write_library(path))
        return strerror(errno);
    return host_load_library(path) ? NULL : "the system refuses to load it, as on a noexec mount";
}

// Ours comes last, since a sanitizer's runtime has to be first.
static const char *list_with(const char *path)
{
    return strings_join(strings_concat(inside_other_preloads(), STRINGS(path)), ":");
}

static void add_variables(Setup *setup, const char *path, const char *shim)
{
    const char *asan_options = environment_or("ASAN_OPTIONS", "");
    strings_extend(&setup->edits, STRINGS(environment_edit("LD_PRELOAD", list_with(path)),
                                          environment_edit(PRELOAD_VARIABLE, shim),
                                          text_format("ASAN_OPTIONS=%s%s" PRELOAD_ASAN_OPTION,
                                                      asan_options, *asan_options ? ":" : "")));
    strings_extend(&setup->edits, places_edits_for_no_home());
}

bool preload_is_wanted(const Settings *settings)
{
    return sizeof library > 1 && settings_is(settings, COMPAT_IS_ON) &&
           !settings_is(settings, MODE_IS_OFF);
}

// Releases that share a home each have a file of their own.
static const char *path_below(const char *folder)
{
    return text_format("%s/" LIBRARY_FOLDER "/" PRELOAD_NAME "-%08x.so", folder,
                       (unsigned)text_hash((const char *)library, sizeof library));
}

static const char *lasting_folder(const BuildContext *context)
{
    if (context->directory.root)
        return context->directory.root;
    const char *folder = places_user_directory("XDG_DATA_HOME", ".local/share");
    return folder && places_may_create(folder) ? folder : NULL;
}

void preload_add(Setup *setup, const BuildContext *context)
{
    const char *folder = lasting_folder(context), *root = context->directory.root;
    const char *problem = folder ? install(path_below(folder)) : "there is no home of your own";
    const char *temporary = problem ? shaped_dir_temporary_parent() : NULL;
    bool is_temporary = temporary && !install(path_below(temporary));
    if (!problem || is_temporary)
        add_variables(setup, path_below(is_temporary ? temporary : folder),
                      root ? path_join(root, "bin/nvcc-shim") : context->shim);
    else
        LIST_PUSH(
            &setup->remarks,
            text_format("warning: cannot preload the shim's library: %s. The command goes on, but "
                        "NVRTC, host compilers and an nvcc that it names by full path are not "
                        "repaired; set "
                        "XDG_DATA_HOME to another place",
                        problem));
}

Job preload_wrap(Job job)
{
    const char *shim = NULL;
    FOR_EACH (const char *, edit, job.environment)
        if (text_equal(environment_edit_name(*edit), PRELOAD_VARIABLE))
            shim = environment_edit_value(*edit);
    if (shim) {
        job.file = shim;
        job.argv = strings_concat(STRINGS("nvcc-shim", PRELOAD_START_COMMAND), job.argv);
    }
    return job;
}
