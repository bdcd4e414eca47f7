#include "intercept/build_env.h"

#include "base/path.h"
#include "base/quote.h"
#include "build_tools/gpu_env.h"
#include "build_tools/toolchain_env.h"
#include "intercept/preload.h"
#include "intercept/preload_protocol.h"
#include "intercept/saved_env.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/places.h"
#include "toolkit_dir/shaped_tree.h"
#include "toolkits/locate.h"
#include "toolkits/store.h"

#include <string.h>

#define DEFAULT_PATH "/usr/bin:/bin"
// Of the variables that name the shim, the one that takes no options.
#define SHIM_VARIABLE "CUDA_NVCC_EXECUTABLE"

enum { MAKEFILE_BYTE_LIMIT = 1 << 20 };

// ccache splits this at spaces, so the program goes by a bare name.
static const char ccache_check[] = "nvcc-shim fingerprint %compiler%";

static const char *path_without_shaped_dirs(void)
{
    Strings kept = {0};
    const char *path = environment_or("PATH", DEFAULT_PATH);
    do {
        const char *directory = text_copy(path, strcspn(path, ":"));
        if (!shaped_dir_is_bin(directory))
            LIST_PUSH(&kept, directory);
        path += strlen(directory);
    } while (*path++);
    return strings_join(kept, ":");
}

Strings build_env_for_ccache(const char *root)
{
    const char *current = environment_or(CCACHE_VARIABLE, ""), *check = ccache_check;
    if (strstr(current, ccache_check))
        check = current;
    else if (strchr(current, ' ') && !text_after(current, "string:"))
        check = text_format("%s; %s", current, ccache_check);
    // An empty entry would stand for the working directory.
    const char *rest = path_without_shaped_dirs();
    return STRINGS(text_format("PATH=%s/bin%s%s", root, *rest ? ":" : "", rest),
                   environment_edit(CCACHE_VARIABLE, check));
}

static bool is_other_compiler(const char *command, const Nvcc *nvcc)
{
    const char *path = places_which(command);
    return path && !locate_is_shim(path) && !fs_same_file(path, nvcc->path);
}

// `named` is the nvcc that the variable has led to so far.
static void redirect(Setup *setup, const BuildContext *context, const char *name, const char *value,
                     const char *named)
{
    if (is_other_compiler(named, &context->nvcc))
        LIST_PUSH(&setup->remarks, text_format("replacing %s='%s' with the shim in front of %s; "
                                               "choose another compiler with NVCC_SHIM_NVCC",
                                               name, environment_or(name, ""), context->nvcc.path));
    LIST_PUSH(&setup->edits, environment_edit(name, value));
}

static void redirect_roots(Setup *setup, const BuildContext *context, const char *always,
                           const char *if_set, const char *root)
{
    Strings names = strings_concat(text_split(always, " "), text_split(if_set, " "));
    FOR_EACH (const char *, name, names)
        if (text_has_word(always, *name) || environment_get(*name))
            redirect(setup, context, *name, root,
                     path_join(environment_or(*name, root), "bin/nvcc"));
}

// The value may be a whole command, such as "ccache nvcc -O3", of which only nvcc is replaced. One
// that starts another program, such as clang++ or a project's wrapper, stays.
static void redirect_compiler(Setup *setup, const BuildContext *context, const char *name)
{
    const char *shim = path_join(context->directory.root, "bin/nvcc");
    const char *current = environment_or(name, shim), *at = current;
    Strings words = places_which(current) ? STRINGS(current) : text_split(current, " \t");
    FOR_EACH (const char *, word, words) {
        at = strstr(at, *word);
        const char *rest = at + strlen(*word), *file = places_which(*word);
        if (**word == '-')
            break;
        if (text_equal(path_base(*word), "nvcc") ||
            (file && fs_same_file(file, context->nvcc.path))) {
            // Tools split such a command at spaces, and PATH leads to the shim too.
            const char *ours = words.count > 1 && strchr(shim, ' ') ? "nvcc" : shim;
            redirect(setup, context, name,
                     text_format("%.*s%s%s", (int)(at - current), current, ours, rest), *word);
            return;
        }
        at = rest;
    }
}

// NVCC in the environment would replace a default such as `NVCC ?= nvcc -DSCALE=2`.
static bool makefile_gives_nvcc_options(void)
{
    Strings paths = {0}, patterns = STRINGS("*[Mm]akefile*", "*.mk", "*/*[Mm]akefile*", "*/*.mk");
    FOR_EACH (const char *, pattern, patterns)
        strings_extend(&paths, fs_glob(".", *pattern));
    FOR_EACH (const char *, path, paths) {
        File file = {.bytes = ""};
        file_read(*path, MAKEFILE_BYTE_LIMIT, &file);
        for (const char *at = file.bytes; (at = strstr(at, "NVCC"));) {
            at += strlen("NVCC");
            const char *value = text_after(at + strspn(at, " \t"), "?=");
            if (value && text_split(text_copy(value, strcspn(value, "#\r\n")), " \t").count > 1)
                return true;
        }
    }
    return false;
}

static void add_compilers(Setup *setup, const BuildContext *context)
{
    redirect_compiler(setup, context, SHIM_VARIABLE);
    redirect_compiler(setup, context, "CUDACXX");
    if (environment_get("NVCC") || !makefile_gives_nvcc_options())
        redirect_compiler(setup, context, "NVCC");
    // The mere presence of this one changes how torch writes ninja files.
    if (environment_get("PYTORCH_NVCC"))
        redirect_compiler(setup, context, "PYTORCH_NVCC");
}

// Meson takes only libraries from these variables, and would write our directory into its RUNPATH.
// It reads a toolkit's version from a header, and knows no layout that keeps that elsewhere.
static bool can_show_real_root(const BuildContext *context, const char *real_root)
{
    return context->command && text_equal(path_base(context->command), "meson") &&
           fs_exists(path_join(real_root, "include/cuda_runtime.h")) &&
           !shaped_tree_completes(context->directory.root);
}

static void add_roots(Setup *setup, const BuildContext *context)
{
    const char *real_root = path_parent(path_parent(context->nvcc.path));
    const char *home = can_show_real_root(context, real_root) ? real_root : context->directory.home;
    // Builds that know one of the rarer names put it before PATH and the common ones.
    redirect_roots(setup, context, "CUDA_HOME CUDA_PATH",
                   "CUDAHOME CUDA_ROOT CUDA_TOOLKIT_ROOT CUDA_TOOLKIT_ROOT_DIR", home);
    // CMake looks for libraries in these two before all else, so they get the real root.
    const char *for_cmake = shaped_tree_completes(context->directory.root) ? home : real_root;
    redirect_roots(setup, context, environment_get("CUDA_TOOLKIT_ROOT") ? "" : "CUDA_TOOLKIT_ROOT",
                   "CUDAToolkit_ROOT", for_cmake);
}

static void append_directories(Setup *setup, const char *name, Strings added)
{
    Strings own = text_split(environment_or(name, ""), ":");
    if (added.count)
        LIST_PUSH(&setup->edits,
                  environment_edit(name, strings_join(strings_concat(own, added), ":")));
}

static bool is_found_without_us(const Nvcc *nvcc)
{
    Strings bins = places_on_path();
    LIST_PUSH(&bins,
              path_join(environment_or("CUDA_HOME", environment_or("CUDA_PATH", "/")), "bin"));
    FOR_EACH (const char *, bin, bins)
        if (fs_same_file(path_join(*bin, "nvcc"), nvcc->path))
            return true;
    return false;
}

// CMake records LDFLAGS for a later bare build, and conda's Python has an -rpath that outranks
// LD_RUN_PATH. For make, the variable would replace a project's default.
static bool adds_linker_flags(const char *command)
{
    return text_has_word("cmake uv", command) || text_after(command, "python") ||
           text_after(command, "pip");
}

// The loader does not search a toolkit that pip or --cuda installed, so programs must name it. A
// build that works without us keeps its RUNPATH, unless more is asked for.
static Strings add_wheel_libraries(Setup *setup, const BuildContext *context, bool with_compat)
{
    bool is_wheel = shaped_tree_completes(context->directory.root);
    const char *real =
        is_wheel || store_owns(context->nvcc.path)
            ? layout_of(&context->nvcc, settings_number(&context->settings, SETTING_TIMEOUT))
                  .libraries
            : NULL;
    if (!real)
        return (Strings){0};
    const char *ours = is_wheel ? path_join(context->directory.root, LINKER_FOLDER) : real;
    Strings options = STRINGS(text_format("-L%s", ours));
    if (with_compat || !is_found_without_us(&context->nvcc)) {
        append_directories(setup, "LD_RUN_PATH", STRINGS(real));
        strings_extend(&options, STRINGS("-Xlinker", text_format("-rpath=%s", real)));
    }
    if (context->command && adds_linker_flags(path_base(context->command)))
        LIST_PUSH(&setup->edits, text_format("LDFLAGS=%s %s", environment_or("LDFLAGS", ""),
                                             quote_sh_command(options)));
    return STRINGS(ours);
}

// Of several edits of one variable, the last.
static Strings without_overridden(Strings edits)
{
    Strings kept = {0};
    FOR_EACH (const char *, edit, edits) {
        bool is_overridden = false;
        for (const char **later = edit + 1; *later; later++)
            is_overridden |=
                text_equal(environment_edit_name(*later), environment_edit_name(*edit));
        if (!is_overridden)
            LIST_PUSH(&kept, *edit);
    }
    return kept;
}

static void add_toolkit(Setup *setup, const BuildContext *context)
{
    strings_extend(&setup->edits, build_env_for_ccache(context->directory.root));
    add_roots(setup, context);
    add_compilers(setup, context);
    bool is_off = settings_is(&context->settings, MODE_IS_OFF);
    if (!is_off) {
        gpu_env_add(setup, context);
        toolchain_env_add(setup, context);
    }
    bool with_compat = !is_off && settings_is(&context->settings, COMPAT_IS_ON);
    // gcc looks here last.
    append_directories(setup, "LIBRARY_PATH", add_wheel_libraries(setup, context, with_compat));
}

Setup build_env_make(const BuildContext *context)
{
    Strings undo = saved_env_undo();
    environment_apply(undo);
    Setup setup = {.edits = settings_anchored_variables(&context->settings)};
    if (context->nvcc.path)
        add_toolkit(&setup, context);
    else
        LIST_PUSH(&setup.remarks, "no nvcc was found, so only NVRTC, host compilers and an nvcc "
                                  "that the command names by its path are repaired");
    if (*flags_text(context->flags))
        LIST_PUSH(&setup.edits, environment_edit(FLAGS_VARIABLE, flags_text(context->flags)));
    if (context->command && preload_is_wanted(&context->settings))
        preload_add(&setup, context);
    setup.edits = without_overridden(strings_concat(undo, saved_env_with(setup.edits)));
    return setup;
}

Strings build_env_undo(void)
{
    return strings_concat(STRINGS(environment_edit("PATH", path_without_shaped_dirs())),
                          saved_env_undo());
}

// The first nvcc on PATH, if `env` has run and that is no longer ours.
static const char *later_nvcc(void)
{
    const char *first = saved_env_is_ours(SHIM_VARIABLE) ? places_which("nvcc") : NULL;
    return first && !shaped_link_of(first).directory ? first : NULL;
}

void build_env_yield_to_later_toolkit(void)
{
    Strings undo = later_nvcc() ? saved_env_undo() : (Strings){0};
    // The rest is undone with the new edits, so that the shell hears of it.
    FOR_EACH (const char *, edit, undo)
        if (text_has_word("CUDA_HOME CUDA_PATH", environment_edit_name(*edit)))
            environment_apply(STRINGS(*edit));
}

const char *build_env_overridden_nvcc(const char *self, const Nvcc *nvcc)
{
    const char *ours = environment_or(SHIM_VARIABLE, ""), *path = environment_or("PATH", "");
    // Spares the usual compile a search: our bin is still the first entry.
    if (!self || text_after(path, text_format("%s:", path_parent(ours))))
        return NULL;
    const char *later = later_nvcc();
    return later && fs_same_file(self, ours) && is_other_compiler(later, nvcc) ? later : NULL;
}

const char *build_env_bypass(void)
{
    const char *name = environment_or("CUDA_HOME", NULL) ? "CUDA_HOME" : "CUDA_PATH";
    const char *home = environment_or(name, NULL);
    return !home || shaped_link_of(path_join(home, "bin/nvcc")).directory ? NULL : name;
}
