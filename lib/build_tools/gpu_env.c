#include "build_tools/gpu_env.h"

#include "base/path.h"
#include "build_tools/torch.h"
#include "build_tools/triton.h"
#include "machine/driver.h"
#include "machine/python.h"
#include "os/environment.h"
#include "os/file.h"

#include <string.h>

#define CMAKE_POLICY_VARIABLE "CMAKE_POLICY_VERSION_MINIMUM"

enum {
    // cudaforge adds an `a` to every higher number, and `a` code runs on one kind of GPU only.
    HIGHEST_PORTABLE_RUST_TARGET = 89,
    // Lua Torch reads torch's variable too, and stops at a number such as 10.0.
    HIGHEST_LUA_TORCH_TARGET = 99,
};

static void set(Setup *setup, const char *name, const char *value, const char *why)
{
    LIST_PUSH(&setup->edits, environment_edit(name, value));
    if (why)
        LIST_PUSH(&setup->remarks, text_format("%s; setting %s='%s'", why, name, value));
}

static bool is_strict(const BuildContext *context)
{
    return settings_is(&context->settings, MODE_IS_STRICT);
}

// A setup.py may read the list by rules of its own, so only --fit replaces such an entry.
static void handle_unreadable_entry(Setup *setup, const BuildContext *context, Torch torch,
                                    TorchGuess guess)
{
    const char *problem = text_format("torch %s cannot read '%s' in " TORCH_LIST_VARIABLE,
                                      torch.release, guess.unreadable);
    if (guess.list && context->flags.fit && !is_strict(context))
        set(setup, TORCH_LIST_VARIABLE, guess.list, problem);
    else
        LIST_PUSH(&setup->remarks,
                  text_format("%s, and will refuse to build an extension; set a list such as '%s'",
                              problem, guess.list ? guess.list : TORCH_LIST_EXAMPLE));
}

static void add_torch_list(Setup *setup, const BuildContext *context, Torch torch, const Gpus *gpus)
{
    const char *list = environment_or(TORCH_LIST_VARIABLE, "");
    Numbers numbers = gpus_numbers(gpus);
    const char *repaired = torch_repair_list(torch.version, list, numbers);
    if (!repaired && torch_detects_gpus(torch.version, list) && gpus->are_named) {
        const char *named = torch_list_for(torch.version, numbers);
        if (named)
            set(setup, TORCH_LIST_VARIABLE, named, NULL);
        return;
    }
    if (torch_detects_gpus(torch.version, list) && !numbers.count && torch.cuda_version)
        LIST_PUSH(&setup->remarks, "no GPU is visible, so torch cannot choose a target for an "
                                   "extension; name one, as in --gpu 8.6");
    TorchGuess guess = torch_guess_list(torch.version, list, numbers);
    if (guess.unreadable)
        handle_unreadable_entry(setup, context, torch, guess);
    if (!repaired)
        return;
    const char *refused = *list ? text_format(TORCH_LIST_VARIABLE "='%s'", list) : "this GPU";
    if (is_strict(context))
        LIST_PUSH(
            &setup->remarks,
            text_format("torch %s will refuse %s; mode is strict, so choose " TORCH_LIST_VARIABLE
                        " yourself (it accepts '%s')",
                        torch.release, refused, repaired));
    else
        set(setup, TORCH_LIST_VARIABLE, repaired,
            text_format("torch %s would refuse %s", torch.release, refused));
}

// The build may install torch itself, as pip does for an isolated build. That is a recent torch.
static void add_list_for_unseen_torch(Setup *setup, const char *program, Numbers named)
{
    bool is_python =
        text_after(program, "python") || text_after(program, "pip") || text_equal(program, "uv");
    if (!environment_or(TORCH_LIST_VARIABLE, NULL) &&
        (is_python || named.items[named.count - 1] <= HIGHEST_LUA_TORCH_TARGET))
        set(setup, TORCH_LIST_VARIABLE, torch_list_for(torch_newest_known(), named), NULL);
}

static void add_project_variables(Setup *setup, Numbers named)
{
    static const struct {
        char name[32], value[16], unless[32];
    } rows[] = {
#include "clients-variables.inc"
    };
    Strings numbers = {0}, capabilities = {0};
    FOR_EACH (int, gpu, named) {
        LIST_PUSH(&numbers, text_format("%d", *gpu));
        LIST_PUSH(&capabilities, arch_capability(*gpu));
    }
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *value = text_replace(rows[i].value, "NUMBERS", strings_join(numbers, ";"));
        if (!environment_or(rows[i].name, NULL) &&
            !text_equal(environment_or(rows[i].unless, ""), "1"))
            set(setup, rows[i].name,
                text_replace(value, "CAPABILITIES", strings_join(capabilities, ";")), NULL);
    }
}

// The one target whose PTX serves all the GPUs, or 0 if the toolkit has none.
static int rust_target(const Toolkit *toolkit, Numbers gpus)
{
    int lowest = gpus.items[0], known = toolkit_number_for(toolkit, KIND_SASS, lowest);
    // CUDA 13 renamed 10.1 to 11.0, and its drivers know only the new name.
    if (gpus.count == 1 && known >= lowest)
        return known;
    int limit = lowest < HIGHEST_PORTABLE_RUST_TARGET ? lowest : HIGHEST_PORTABLE_RUST_TARGET;
    if (toolkit_has(toolkit, KIND_SASS, arch_plain(limit)))
        return limit;
    int target = toolkit_substitute(toolkit, KIND_SASS, limit);
    return target < limit ? target : 0;
}

// Rust's build scripts take one target, and some refuse a target that nvcc does not list.
static void add_rust_target(Setup *setup, const BuildContext *context, const Gpus *gpus)
{
    const Toolkit *toolkit = &context->nvcc.toolkit;
    const char *given = environment_or(RUST_TARGET_VARIABLE, NULL);
    Numbers wanted = given ? (Numbers){0} : gpus_numbers(gpus);
    Arch arch;
    if (given && arch_parse_number(given, &arch))
        numbers_insert(&wanted, arch.number);
    if (!wanted.count || !*toolkit->names)
        return;
    bool is_listed = toolkit_has(toolkit, KIND_SASS, arch_plain(wanted.items[0]));
    int target = rust_target(toolkit, wanted);
    if ((is_listed && (given || !gpus->are_named)) || !target ||
        (target != wanted.items[0] && is_strict(context)))
        return;
    const char *value = text_format("%d", target);
    set(setup, RUST_TARGET_VARIABLE, value,
        given ? text_format("%s has no sm_%d", toolkit_title(toolkit), wanted.items[0]) : NULL);
    if (wanted.count > 1 || !is_listed)
        set(setup, RUST_TARGET_CHOSEN_VARIABLE, value, NULL);
}

// The variable would take the place of a default that the project sets for its dependencies.
static bool project_sets_cmake_policy(void)
{
    Strings paths = STRINGS("CMakeLists.txt", "../CMakeLists.txt");
    FOR_EACH (const char *, path, paths) {
        File file;
        if (file_read(*path, ANY_SIZE, &file) &&
            strstr(text_lower(file.bytes), text_lower("set(" CMAKE_POLICY_VARIABLE)))
            return true;
    }
    return false;
}

// CMake 4 refuses a project whose minimum version is below 3.5. The variable raises such a minimum,
// and has no effect on a higher one or on an older CMake.
static void add_cmake_policy(Setup *setup, const BuildContext *context)
{
    if (settings_is(&context->settings, COMPAT_IS_ON) &&
        !environment_or(CMAKE_POLICY_VARIABLE, NULL) && !project_sets_cmake_policy())
        set(setup, CMAKE_POLICY_VARIABLE, "3.5", NULL);
}

void gpu_env_add(Setup *setup, const BuildContext *context)
{
    int seconds = settings_number(&context->settings, SETTING_TIMEOUT);
    Gpus gpus = driver_gpus(&context->settings);
    Numbers named = gpus.are_named ? gpus_numbers(&gpus) : (Numbers){0};
    const char *program = context->command ? path_base(context->command) : "";
    add_cmake_policy(setup, context);
    add_rust_target(setup, context, &gpus);
    if (named.count)
        add_project_variables(setup, named);
    // Lua Torch reads torch's variable by rules of its own.
    if (text_has_word("luarocks luajit th", program))
        return;
    Strings modules = python_module_directories(context->python, seconds);
    Torch torch = python_find_torch(modules);
    if (torch.release)
        add_torch_list(setup, context, torch, &gpus);
    else if (named.count)
        add_list_for_unseen_torch(setup, program, named);
    if (context->flags.fit)
        triton_add_ptxas(setup, modules, &gpus, seconds);
}
