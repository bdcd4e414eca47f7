#include "locate.h"

#include "environment.h"
#include "fs.h"
#include "path.h"

#include <string.h>

// A wrapper may be met twice in good faith, when `nvcc --run` starts a program that compiles.
enum { VISIT_LIMIT = 2, LINK_LIMIT = 8 };

typedef struct {
    Search search;
    int seconds;
    size_t visits_allowed;
    bool met_a_loop;
    Located result;
} Finder;

static bool is_cache(const char *resolved)
{
    return text_has_word("ccache sccache", path_base(resolved));
}

// nvcc needs its true path as argv[0], but a launcher such as distcc goes by the link's name.
static const char *name_to_run(const char *path, const char *resolved)
{
    return strstr(path_base(resolved), "nvcc") ? resolved : path_absolute(path);
}

static const char *candidate_at(const char *path)
{
    const char *resolved = fs_is_program(path) ? path_resolve(path) : NULL;
    return resolved && !is_cache(resolved) ? name_to_run(path, resolved) : NULL;
}

bool locate_at(const char *path, int seconds, Nvcc *nvcc)
{
    const char *candidate = candidate_at(path);
    if (!candidate)
        return false;
    *nvcc = probe_nvcc(candidate, seconds);
    return !nvcc->is_shim;
}

bool locate_is_shim(const char *path)
{
    const char *candidate = candidate_at(path);
    return candidate && probe_nvcc(candidate, 0).is_shim;
}

// Also gives the compiler that the directory names, which may be gone.
static const char *find_overlay(const char *program, const char **compiler)
{
    for (int links = 0; links < LINK_LIMIT; links++) {
        const char *directory = path_parent(program);
        const char *overlay =
            text_ends_with(directory, "/bin") ? path_parent(directory) : path_join(directory, "..");
        *compiler = path_link_target(path_join(overlay, OVERLAY_LINK));
        if (*compiler)
            return overlay;
        const char *target = path_link_target(program);
        if (!target || !text_equal(path_base(target), "nvcc"))
            break;
        program = *target == '/' ? target : path_join(directory, target);
    }
    return NULL;
}

const char *locate_overlay(const char *program)
{
    const char *compiler, *overlay = find_overlay(program, &compiler);
    return overlay ? path_absolute(overlay) : NULL;
}

static bool try_candidate(Finder *finder, const char *candidate, const char *found_by)
{
    if (probe_times_via(candidate) > finder->visits_allowed) {
        finder->met_a_loop = true;
        return false;
    }
    finder->result.nvcc = probe_nvcc(candidate, finder->seconds);
    finder->result.found_by = found_by;
    return !finder->result.nvcc.is_shim;
}

static bool try_path(Finder *finder, const char *path, const char *found_by)
{
    const char *self = finder->search.self;
    const char *candidate = self && text_equal(path, self) ? NULL : candidate_at(path);
    return candidate && try_candidate(finder, candidate, found_by);
}

static bool try_overlay(Finder *finder, const char *program, const char *found_by)
{
    const char *compiler;
    return find_overlay(program, &compiler) && fs_is_program(compiler) &&
           try_candidate(finder, compiler, found_by);
}

// A name that leads into a toolkit-shaped directory means that directory's compiler.
static bool try_named(Finder *finder, const char *path, const char *found_by)
{
    return try_overlay(finder, path, found_by) || try_path(finder, path, found_by);
}

static bool try_homes(Finder *finder)
{
    static const char *const variables[] = {"CUDA_HOME", "CUDA_PATH"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *home = environment_or(variables[i], NULL);
        if (home && try_named(finder, path_join(home, "bin/nvcc"), variables[i]))
            return true;
    }
    return false;
}

static bool try_search_path(Finder *finder)
{
    Strings directories = path_directories();
    FOR_EACH (const char *, directory, directories)
        if (try_path(finder, path_join(*directory, "nvcc"), "PATH"))
            return true;
    return false;
}

// False if the search should go on; an error also ends it.
static bool try_setting(Finder *finder)
{
    const char *value = finder->search.settings->nvcc;
    const char *origin = finder->search.settings->origins[SETTING_NVCC];
    const char *path = path_which(value);
    if (!path)
        path = path_which(path_join(value, "bin/nvcc"));
    if (!path) {
        finder->result.error = text_format("%s: no nvcc to run at %s", origin, value);
        return true;
    }
    if (try_named(finder, path, origin))
        return true;
    const char *resolved = path_resolve(path);
    if (resolved && is_cache(resolved))
        finder->result.launcher = resolved;
    return false;
}

static bool try_everywhere(Finder *finder)
{
    const Settings *settings = finder->search.settings;
    const char *self = finder->search.self;
    // The directory's headers belong to its own compiler, so it outranks the config files.
    bool setting_first = text_after(settings->origins[SETTING_NVCC], "NVCC_SHIM_");
    return (settings->nvcc && setting_first && try_setting(finder)) ||
           (self && try_overlay(finder, self, "its toolkit-shaped directory")) ||
           (settings->nvcc && !setting_first && try_setting(finder)) ||
           (finder->search.homes_first && try_homes(finder)) || try_search_path(finder) ||
           try_homes(finder) || try_path(finder, "/usr/local/cuda/bin/nvcc", "/usr/local/cuda");
}

Located locate(Search search)
{
    const Settings *settings = search.settings;
    Finder finder = {.search = search, .seconds = search.skip_probe ? 0 : settings->timeout};
    bool found = try_everywhere(&finder);
    if (!found && finder.met_a_loop) {
        finder.visits_allowed = VISIT_LIMIT - 1;
        found = try_everywhere(&finder);
    }
    if (!found)
        finder.result.error = text_format(
            "no real nvcc in PATH, CUDA_HOME, CUDA_PATH or /usr/local/cuda%s; name one with "
            "NVCC_SHIM_NVCC=/path/to/nvcc",
            finder.met_a_loop ? ", only a wrapper that calls the shim again" : "");
    finder.result.nvcc.toolkit.max_arch = settings->max_arch;
    return finder.result;
}
