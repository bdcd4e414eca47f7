#include "diagnose/conditions.h"

#include "base/path.h"
#include "base/pattern.h"
#include "base/version.h"
#include "diagnose/blanks.h"
#include "diagnose/sign.h"
#include "nvcc/option.h"

#include <string.h>

// How pip, uv and build show that they made an empty environment for the build.
static const char isolation_signs[] = "build-env-\n/builds-v0/\nInstalling build dependencies\n"
                                      "Getting requirements to build\nget_requires_for_build";
static const char python_build_signs[] =
    "setup.py\nBuilding wheel\nscikit-build\nrunning build_ext";

// Whether an option for CMake can be added at the end of the command.
static bool is_configuring(Case of)
{
    Strings command = of.situation->command;
    if (!command.count)
        return !signs_are_in(python_build_signs, of.log->folded);
    return text_equal(path_base(command.items[0]), "cmake") && !strings_contain(command, "--build");
}

static bool is_real_target(const char *name)
{
    ImageKind kind;
    Arch arch;
    return arch_parse_name(name, &kind, &arch) && catalog_first_with(arch);
}

static bool is_harmless_option(const char *name)
{
    // An old nvcc leaves out the first dash.
    Strings spellings = STRINGS(name, text_format("-%s", name));
    FOR_EACH (const char *, spelling, spellings)
        if (**spelling == '-' &&
            option_look_up(&(NvccSyntax){.value_options = ""}, option_spelled_name(*spelling))
                    .meaning == OPTION_HARMLESS)
            return true;
    return false;
}

// A repair that only names the toolkit's folders is no help with a header that they lack.
static bool is_repairable(Case of, const ToolError *error)
{
    const Repair *repair = repair_for(error, situation_cuda(of.situation, of.log));
    bool names_folders = repair && repair->last && text_after(repair->last, "../include");
    return repair && (!names_folders || blanks_header_folder(of.situation, error->file));
}

static int highest_target(const Nvcc *nvcc)
{
    Numbers numbers = nvcc ? toolkit_numbers(&nvcc->toolkit) : (Numbers){0};
    return numbers.count ? numbers.items[numbers.count - 1] : 0;
}

// 0 if it is not known.
static int value_of(Case of, const char *word)
{
    if (text_equal(word, "cuda"))
        return situation_cuda(of.situation, of.log);
    if (text_equal(word, "gpu"))
        return situation_gpu(of.situation);
    if (text_equal(word, "highest_target"))
        return highest_target(of.situation->nvcc);
    word = text_equal(word, "name")      ? of.match->name
           : text_equal(word, "release") ? of.match->release
                                         : word;
    int number = strchr(word, '.') ? version_parse(word) : text_take_number(&word);
    return number > 0 ? number : 0;
}

// Such as cuda<12.2 or gpu>=name.
static bool comparison_holds(Case of, const char *comparison)
{
    Strings sides = text_split(comparison, "<=>");
    int left = value_of(of, sides.items[0]), right = value_of(of, sides.items[1]);
    return left && right && strchr(comparison, left < right ? '<' : left > right ? '>' : '=');
}

static bool fact_holds(Case of, const char *word)
{
    const Situation *situation = of.situation;
    const ToolError *error = of.match->message ? of.match->message->error : NULL;
    const Repair *repair = of.match->repair;
    const char *name = of.match->name;
    int gpu = situation_gpu(situation);
    const struct {
        const char *word;
        bool holds;
    } facts[] = {
        {"run", situation->is_run},
        {"fit", situation->has_repairs},
        {"elsewhere", situation->is_elsewhere},
        {"reached", situation->reached_shim},
        {"configuring", is_configuring(of)},
        {"isolated", signs_are_in(isolation_signs, of.log->folded)},
        {"torch_build", of.log->is_torch_build},
        {"real_error", of.log->has_real_error},
        {"repairable", error && is_repairable(of, error)},
        {"sure_repair", repair && !repair->condition && !repair->lets_through},
        {"from_nvcc", error && pattern_any_matches("identifier* namespace*", error->message)},
        {"cuda", situation->nvcc},
        {"incomplete", situation->is_incomplete},
        {"no_torch", situation->knows_python && !situation->torch.release},
        {"cpu_torch", situation->torch.release && !situation->torch.cuda_version},
        {"gpu", gpu},
        {"name", *name},
        {"what", *of.match->what},
        {"name_has_colon", strchr(name, ':')},
        {"real_target", is_real_target(name)},
        {"harmless_option", is_harmless_option(name)},
        {"gpu_is_not_name",
         gpu && !numbers_contain(gpus_numbers(&situation->gpus), value_of(of, "name"))},
    };
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        if (text_equal(facts[i].word, word))
            return facts[i].holds;
    return comparison_holds(of, word);
}

bool conditions_hold(Case of)
{
    Strings words = text_split(of.match->error->when ? of.match->error->when : "", " ");
    FOR_EACH (const char *, word, words) {
        bool is_denied = **word == '!';
        if (fact_holds(of, *word + is_denied) == is_denied)
            return false;
    }
    return true;
}
