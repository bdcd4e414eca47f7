// Holds "=VALUE", or "-" for a variable that was unset.
#include "clients/build_env.h"

#include "base/path.h"
#include "clients/shaped_dir.h"
#include "clients/torch.h"
#include "machine/driver.h"
#include "machine/locate.h"
#include "machine/python.h"
#include "machine/shaped_link.h"
#include "os/environment.h"
#include "os/fs.h"
#include "os/places.h"

#include <string.h>

#define MEMORY_PREFIX "_NVCC_SHIM_WAS_"
#define CCACHE_VARIABLE "CCACHE_COMPILERCHECK"

// ccache splits this at spaces, so the program goes by a bare name.
static const char ccache_check[] = "nvcc-shim fingerprint %compiler%";

static const char *path_without_shaped_dirs(void)
{
    Strings kept = {0};
    const char *path = environment_or("PATH", "/usr/bin:/bin");
    do {
        const char *directory = text_copy(path, strcspn(path, ":"));
        if (!shaped_dir_is_bin(directory))
            LIST_PUSH(&kept, directory);
        path += strlen(directory);
    } while (*path++);
    return strings_join(kept, ":");
}

Strings build_env_for_ccache(const char *shaped_dir)
{
    const char *current = environment_or(CCACHE_VARIABLE, ""), *check = ccache_check;
    if (strstr(current, ccache_check))
        check = current;
    else if (strchr(current, ' ') && !text_after(current, "string:"))
        check = text_format("%s; %s", current, ccache_check);
    // An empty entry would stand for the working directory.
    const char *rest = path_without_shaped_dirs();
    return STRINGS(text_format("PATH=%s/bin%s%s", shaped_dir, *rest ? ":" : "", rest),
                   environment_edit(CCACHE_VARIABLE, check));
}

static const char *original_value(const char *name)
{
    const char *memory = environment_get(text_format(MEMORY_PREFIX "%s", name));
    return memory ? text_after(memory, "=") : environment_get(name);
}

static void add_torch_list(Strings *edits, const Settings *settings, const char *command,
                           Strings *remarks)
{
    // Lua Torch reads the same variable, by rules of its own.
    if (command && text_has_word("luarocks luajit th", path_base(command)))
        return;
    Torch torch = python_find_torch(
        python_module_directories(python_for(command), settings_number(settings, SETTING_TIMEOUT)));
    if (!torch.release)
        return;
    Gpus gpus = driver_gpus(settings);
    const char *list = environment_or(TORCH_LIST_VARIABLE, "");
    const char *repaired = torch_repair_list(torch.version, list, gpus_numbers(&gpus));
    if (!repaired)
        return;
    const char *refused = *list ? text_format(TORCH_LIST_VARIABLE "='%s'", list) : "this GPU";
    if (settings_is(settings, SETTING_MODE, "strict")) {
        LIST_PUSH(
            remarks,
            text_format("torch %s will refuse %s; mode is strict, so choose " TORCH_LIST_VARIABLE
                        " yourself (it accepts '%s')",
                        torch.release, refused, repaired));
        return;
    }
    LIST_PUSH(edits, environment_edit(TORCH_LIST_VARIABLE, repaired));
    LIST_PUSH(remarks, text_format("torch %s would refuse %s; setting " TORCH_LIST_VARIABLE "='%s'",
                                   torch.release, refused, repaired));
}

static bool is_other_compiler(const char *command, const Nvcc *nvcc)
{
    const char *path = places_which(command);
    return path && !locate_is_shim(path) && !fs_same_file(path, nvcc->path);
}

// `always` and `if_set` are variable names. `suffix` leads from their value to an nvcc.
static void redirect(Strings *edits, Strings always, Strings if_set, const char *value,
                     const char *suffix, const Nvcc *nvcc, Strings *remarks)
{
    FOR_EACH (const char *, name, if_set)
        if (environment_get(*name))
            LIST_PUSH(&always, *name);
    FOR_EACH (const char *, name, always) {
        const char *current = environment_or(*name, value);
        // CMake and CuPy allow options after the compiler's name.
        bool has_options = !*suffix && strstr(current, " -") && !places_which(current);
        if (has_options || is_other_compiler(text_format("%s%s", current, suffix), nvcc))
            LIST_PUSH(remarks, text_format("replacing %s='%s' with the shim in front of %s; "
                                           "choose another compiler with NVCC_SHIM_NVCC",
                                           *name, current, nvcc->path));
        LIST_PUSH(edits, environment_edit(*name, value));
    }
}

Strings build_env_edits(const char *shaped_dir, const Nvcc *nvcc, const Settings *settings,
                        const char *command, Strings *remarks)
{
    Strings edits = build_env_for_ccache(shaped_dir);
    // Builds that know one of the rarer names put it before PATH and the common ones.
    redirect(&edits, STRINGS("CUDA_HOME", "CUDA_PATH", "CUDAToolkit_ROOT"),
             STRINGS("CUDAHOME", "CUDA_ROOT", "CUDA_TOOLKIT_ROOT", "CUDA_TOOLKIT_ROOT_DIR"),
             shaped_dir, "/bin/nvcc", nvcc, remarks);
    // The mere presence of PYTORCH_NVCC changes how torch writes ninja files.
    redirect(&edits, STRINGS("CUDA_NVCC_EXECUTABLE", "CUDACXX", "NVCC"), STRINGS("PYTORCH_NVCC"),
             path_join(shaped_dir, "bin/nvcc"), "", nvcc, remarks);
    strings_extend(&edits, settings_anchored_variables(settings));
    if (!settings_is(settings, SETTING_MODE, "off"))
        add_torch_list(&edits, settings, command, remarks);
    return edits;
}

Strings build_env_with_memory(Strings edits)
{
    Strings all = {0};
    FOR_EACH (const char *, edit, edits) {
        const char *name = environment_edit_name(*edit), *value = original_value(name);
        // PATH is restored by taking our entry out, which keeps what was added since.
        if (!text_equal(name, "PATH"))
            LIST_PUSH(&all, text_format(MEMORY_PREFIX "%s=%s%s", name, value ? "=" : "-",
                                        value ? value : ""));
        LIST_PUSH(&all, *edit);
    }
    return all;
}

Strings build_env_undo(void)
{
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz";
    Strings edits = STRINGS(environment_edit("PATH", path_without_shaped_dirs()));
    Strings variables = environment_all();
    FOR_EACH (const char *, assignment, variables) {
        const char *memory = environment_edit_name(*assignment);
        const char *name = text_after(memory, MEMORY_PREFIX);
        // The name goes into a script unquoted.
        if (name && *name && !name[strspn(name, letters)])
            strings_extend(&edits, STRINGS(environment_edit(name, original_value(name)), memory));
    }
    return edits;
}

const char *build_env_bypass(const char *shaped_dir)
{
    const char *name = environment_or("CUDA_HOME", NULL) ? "CUDA_HOME" : "CUDA_PATH";
    const char *home = environment_or(name, shaped_dir);
    return text_equal(home, shaped_dir) || shaped_link_of(path_join(home, "bin/nvcc")).directory
               ? NULL
               : name;
}
