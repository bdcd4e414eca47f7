#include "toolkits/locate.h"

#include "base/path.h"
#include "os/environment.h"
#include "os/fs.h"
#include "os/places.h"
#include "settings/flags.h"

#include <string.h>

// A wrapper may be met twice in good faith, when `nvcc --run` starts a program that compiles.
enum { VISIT_LIMIT = 2 };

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
    return strstr(path_base(resolved), "nvcc") ? resolved : fs_absolute(path);
}

static const char *candidate_at(const char *path)
{
    const char *resolved = fs_is_program(path) ? fs_resolve(path) : NULL;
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

static bool try_shaped_dir(Finder *finder, const char *program, const char *found_by)
{
    const char *compiler = shaped_link_of(program).compiler;
    return compiler && fs_is_program(compiler) && try_candidate(finder, compiler, found_by);
}

// A name that leads into a toolkit-shaped directory means that directory's compiler.
static bool try_named(Finder *finder, const char *path, const char *found_by)
{
    return try_shaped_dir(finder, path, found_by) || try_path(finder, path, found_by);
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
    Strings directories = places_on_path();
    FOR_EACH (const char *, directory, directories)
        if ((finder->search.homes_first ? try_named
                                        : try_path)(finder, path_join(*directory, "nvcc"), "PATH"))
            return true;
    return false;
}

// False if the search should go on; an error also ends it.
static bool try_setting(Finder *finder)
{
    const char *value = settings_path(finder->search.settings, SETTING_NVCC);
    if (!value)
        return false;
    const char *origin = origin_text(finder->search.settings->values[SETTING_NVCC].origin);
    const char *path = places_which(value);
    if (!path)
        path = places_which(path_join(value, "bin/nvcc"));
    if (!path) {
        finder->result.failure = LOCATE_BAD_SETTING;
        return true;
    }
    if (try_named(finder, path, origin))
        return true;
    const char *resolved = fs_resolve(path);
    if (resolved && is_cache(resolved))
        finder->result.launcher = resolved;
    return false;
}

// Another compiler would not match the headers and libraries that the build has recorded.
static bool try_own_directory(Finder *finder)
{
    const char *compiler = finder->result.own.compiler;
    if (!compiler || fs_is_program(compiler))
        return compiler && try_candidate(finder, compiler, "its toolkit-shaped directory");
    finder->result.failure = LOCATE_GONE;
    return true;
}

static bool try_everywhere(Finder *finder)
{
    Search search = finder->search;
    // The directory's headers belong to its own compiler, so it outranks the config files. With
    // --cuda it outranks the variable too.
    bool setting_first = search.settings->values[SETTING_NVCC].origin.type == ORIGIN_VARIABLE &&
                         !flags_parse(finder->result.own.flags).cuda;
    return (search.named && try_named(finder, search.named, "the command")) ||
           (setting_first && try_setting(finder)) || try_own_directory(finder) ||
           (!setting_first && try_setting(finder)) || (search.homes_first && try_homes(finder)) ||
           try_search_path(finder) || try_homes(finder) ||
           try_path(finder, "/usr/local/cuda/bin/nvcc", "/usr/local/cuda");
}

Located locate(Search search)
{
    int seconds = search.skip_probe ? 0 : settings_number(search.settings, SETTING_TIMEOUT);
    Finder finder = {
        .search = search, .seconds = seconds, .result.own = shaped_link_of(search.self)};
    bool found = try_everywhere(&finder);
    if (!found && finder.met_a_loop) {
        finder.visits_allowed = VISIT_LIMIT - 1;
        found = try_everywhere(&finder);
    }
    if (!found)
        finder.result.failure = finder.met_a_loop ? LOCATE_ONLY_A_LOOP : LOCATE_NOTHING;
    ShapedLink own = finder.result.own;
    if (!finder.result.failure && flags_parse(own.flags).cuda &&
        text_equal(own.compiler, finder.result.nvcc.path) &&
        fs_exists(path_join(own.directory, HOST_FOLDER)))
        finder.result.nvcc.host_folder = path_join(own.directory, HOST_FOLDER);
    return finder.result;
}

Search locate_as_typed(Search search)
{
    const char *first = places_which("nvcc");
    if (first && locate_is_shim(first)) {
        search.self = first;
        search.homes_first = false;
    }
    return search;
}

Job locate_job(const Located *located, Strings arguments, Strings environment)
{
    const Nvcc *nvcc = &located->nvcc;
    Job job = {.file = nvcc->file};
    // A launcher starts the compiler by its path, which under `run --bind` is the shim again.
    if (located->launcher && text_equal(nvcc->file, nvcc->path)) {
        job.file = located->launcher;
        LIST_PUSH(&job.argv, located->launcher);
    }
    LIST_PUSH(&job.argv, nvcc->path);
    strings_extend(&job.argv, arguments);
    strings_extend(&job.environment, environment);
    if (nvcc->host_folder)
        LIST_PUSH(&job.environment, text_format("PATH=%s:%s", nvcc->host_folder,
                                                environment_or("PATH", "/usr/bin:/bin")));
    if (nvcc->is_wrapper)
        LIST_PUSH(&job.environment, probe_via_edit(nvcc->path));
    return job;
}
