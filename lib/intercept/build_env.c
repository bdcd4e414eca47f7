#include "intercept/build_env.h"

#include "base/path.h"
#include "base/quote.h"
#include "build_tools/gpu_env.h"
#include "intercept/preload.h"
#include "intercept/saved_env.h"
#include "os/environment.h"
#include "os/fs.h"
#include "os/places.h"
#include "toolkit_dir/fronts.h"
#include "toolkit_dir/shaped_tree.h"
#include "toolkits/locate.h"

#include <string.h>

#define DEFAULT_PATH "/usr/bin:/bin"
#define CCACHE_VARIABLE "CCACHE_COMPILERCHECK"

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

// `suffix` leads from the variable's value to an nvcc.
static void redirect(Setup *setup, const BuildContext *context, const char *name, const char *value,
                     const char *suffix)
{
    const char *current = environment_or(name, value);
    // CMake and CuPy allow options after the compiler's name.
    bool has_options = !*suffix && strstr(current, " -") && !places_which(current);
    if (has_options || is_other_compiler(text_format("%s%s", current, suffix), &context->nvcc))
        LIST_PUSH(&setup->remarks, text_format("replacing %s='%s' with the shim in front of %s; "
                                               "choose another compiler with NVCC_SHIM_NVCC",
                                               name, current, context->nvcc.path));
    LIST_PUSH(&setup->edits, environment_edit(name, value));
}

static void redirect_all(Setup *setup, const BuildContext *context, const char *always,
                         const char *if_set, const char *value, const char *suffix)
{
    Strings names = strings_concat(text_split(always, " "), text_split(if_set, " "));
    FOR_EACH (const char *, name, names)
        if (text_has_word(always, *name) || environment_get(*name))
            redirect(setup, context, *name, value, suffix);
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
    redirect_all(setup, context, "CUDA_HOME CUDA_PATH",
                 "CUDAHOME CUDA_ROOT CUDA_TOOLKIT_ROOT CUDA_TOOLKIT_ROOT_DIR", home, "/bin/nvcc");
    // CMake looks for libraries in these two before all else, so they get the real root.
    const char *for_cmake = shaped_tree_completes(context->directory.root) ? home : real_root;
    redirect_all(setup, context, environment_get("CUDA_TOOLKIT_ROOT") ? "" : "CUDA_TOOLKIT_ROOT",
                 "CUDAToolkit_ROOT", for_cmake, "/bin/nvcc");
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

// The loader does not search a toolkit that pip installed, so programs must name it. A build that
// works without us keeps its RUNPATH, unless more is asked for.
static Strings add_wheel_libraries(Setup *setup, const BuildContext *context, bool with_compat)
{
    if (!shaped_tree_completes(context->directory.root))
        return (Strings){0};
    const char *real = path_join(path_parent(path_parent(context->nvcc.path)), "lib");
    const char *ours = path_join(context->directory.root, LINKER_FOLDER);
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

Setup build_env_make(const BuildContext *context)
{
    Strings undo = saved_env_undo();
    environment_apply(undo);
    environment_apply(STRINGS(
        environment_edit("PATH", fronts_left_out_of(environment_or("PATH", DEFAULT_PATH)))));
    Setup setup = {.edits = strings_concat(build_env_for_ccache(context->directory.root),
                                           settings_anchored_variables(&context->settings))};
    add_roots(&setup, context);
    // The mere presence of PYTORCH_NVCC changes how torch writes ninja files.
    redirect_all(&setup, context, "CUDA_NVCC_EXECUTABLE CUDACXX NVCC", "PYTORCH_NVCC",
                 path_join(context->directory.root, "bin/nvcc"), "");
    bool is_off = settings_is(&context->settings, MODE_IS_OFF);
    if (!is_off)
        gpu_env_add(&setup, context);
    bool with_compat = !is_off && settings_is(&context->settings, COMPAT_IS_ON);
    // gcc looks here last.
    append_directories(&setup, "LIBRARY_PATH", add_wheel_libraries(&setup, context, with_compat));
    if (*flags_text(context->flags))
        LIST_PUSH(&setup.edits, environment_edit(FLAGS_VARIABLE, flags_text(context->flags)));
    // Under --gpu the links only notice a build that compiles C++ and no CUDA.
    if (with_compat || (!is_off && context->command && context->flags.gpus))
        strings_extend(&setup.edits,
                       fronts_edits_for_build(context->directory.root,
                                              environment_edit_value(setup.edits.items[0])));
    if (with_compat && context->command)
        preload_add(&setup, context);
    setup.edits = without_overridden(strings_concat(undo, saved_env_with(setup.edits)));
    return setup;
}

Strings build_env_undo(void)
{
    return strings_concat(
        STRINGS(environment_edit("PATH", fronts_left_out_of(path_without_shaped_dirs()))),
        saved_env_undo());
}

// The first nvcc on PATH, if `env` has run and that is no longer ours.
static const char *later_nvcc(void)
{
    const char *first = saved_env_is_ours("CUDACXX") ? places_which("nvcc") : NULL;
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
    const char *ours = environment_or("CUDACXX", ""), *path = environment_or("PATH", "");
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
