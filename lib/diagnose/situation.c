#include "diagnose/situation.h"

#include "base/path.h"
#include "base/version.h"
#include "diagnose/sign.h"
#include "os/file.h"
#include "os/fs.h"

#include <string.h>

enum { GITMODULES_LIMIT = 1 << 20 };

// How pip, uv and build show that they made an empty environment for the build.
static const char isolation_signs[] = "build-env-\n/builds-v0/\nInstalling build dependencies\n"
                                      "Getting requirements to build\nget_requires_for_build";
static const char link_signs[] = "undefined reference to\nundefined *symbol";
static const char python_build_signs[] =
    "setup.py\nBuilding wheel\nscikit-build\nrunning build_ext";

void situation_add_machine(Situation *situation, const Settings *settings)
{
    int seconds = settings_number(settings, SETTING_TIMEOUT);
    const char *python = python_for(situation->command.count ? situation->command.items[0] : NULL);
    situation->modules = python_module_directories(python, seconds);
    situation->knows_python = situation->modules.count;
    situation->torch = python_find_torch(situation->modules);
    situation->others = choice_others(situation->nvcc, situation->modules, seconds);
}

int situation_gpu(const Situation *situation)
{
    return situation->gpus.devices.count ? situation->gpus.devices.items[0].number : 0;
}

const char *situation_variable(const Situation *situation, const char *name)
{
    const char *start = text_format("%s=", name);
    FOR_EACH (const char *, variable, situation->variables)
        if (text_after(*variable, start))
            return text_after(*variable, start);
    return "";
}

// Whether an option for CMake can be added at the end of the command.
static bool is_configuring(const Situation *situation, const BuildLog *log)
{
    Strings command = situation->command;
    if (!command.count)
        return !signs_are_in(python_build_signs, log->folded);
    return text_equal(path_base(command.items[0]), "cmake") && !strings_contain(command, "--build");
}

static bool has_empty_submodule(void)
{
    File file = {.bytes = ""};
    file_read(".gitmodules", GITMODULES_LIMIT, &file);
    Strings lines = text_split(file.bytes, "\r\n");
    FOR_EACH (const char *, line, lines) {
        const char *path = text_after(text_trim(*line), "path = ");
        if (path && !fs_list(path).count)
            return true;
    }
    return false;
}

static bool is_real_target(const char *name)
{
    ImageKind kind;
    Arch arch;
    return arch_parse_name(name, &kind, &arch) && catalog_first_with(arch);
}

static int highest_target(const Nvcc *nvcc)
{
    Numbers numbers = nvcc ? toolkit_numbers(&nvcc->toolkit) : (Numbers){0};
    return numbers.count ? numbers.items[numbers.count - 1] : ARCH_HIGHEST;
}

// The facts that hold, separated by spaces.
static const char *facts_of(const Situation *situation, const BuildLog *log, const Finding *finding)
{
    const char *name = finding->name, *digits = name;
    int gpu = situation_gpu(situation), number = text_take_number(&digits);
    const struct {
        const char *word;
        bool holds;
    } facts[] = {
        {"run", situation->is_run},
        {"fit", situation->has_repairs},
        {"repair_failed", strstr(log->folded, "nvcc-shim: the errors above remain after")},
        {"elsewhere", situation->is_elsewhere},
        {"reached", situation->reached_shim},
        {"configuring", is_configuring(situation, log)},
        {"making", situation->command.count && text_equal(situation->command.items[0], "make")},
        {"isolated", signs_are_in(isolation_signs, log->folded)},
        {"torch_build", log->is_torch_build},
        {"real_error", log->has_real_error},
        {"later_error", log->has_compiler_error && log->first_error > finding->place},
        {"earlier_error", log->has_real_error && log->first_error < finding->place},
        {"first_error", log->has_error && log->first_error == finding->place},
        {"link_error", signs_are_in(link_signs, sign_fold(log->lines.items[finding->place]))},
        {"empty_submodule", has_empty_submodule()},
        {"cuda", situation->nvcc},
        {"cuda<11", situation->nvcc && situation->nvcc->toolkit.version < VERSION(11, 0)},
        {"cuda==11", situation->nvcc && version_major(situation->nvcc->toolkit.version) == 11},
        {"cuda>=13", situation->nvcc && situation->nvcc->toolkit.version >= VERSION(13, 0)},
        {"no_torch", situation->knows_python && !situation->torch.release},
        {"cpu_torch", situation->torch.release && !situation->torch.cuda_version},
        {"gpu", gpu},
        {"gpu<53", gpu && gpu < 53},
        {"gpu<60", gpu && gpu < 60},
        {"gpu<61", gpu && gpu < 61},
        {"gpu<70", gpu && gpu < 70},
        {"gpu<75", gpu && gpu < 75},
        {"gpu<80", gpu && gpu < 80},
        {"gpu>=90", gpu >= 90},
        {"name", *name},
        {"what", *finding->what},
        {"name_has_colon", strchr(name, ':')},
        {"real_target", is_real_target(name)},
        {"gpu_is_not_name", gpu && !numbers_contain(gpus_numbers(&situation->gpus), number)},
        {"gpu_is_below_name", gpu && gpu < number},
        {"cuda_is_below_name", highest_target(situation->nvcc) < number},
    };
    Strings words = {0};
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        LIST_PUSH(&words, text_format("%s%s", facts[i].holds ? "" : "!", facts[i].word));
    return strings_join(words, " ");
}

bool situation_holds(const Situation *situation, const BuildLog *log, const Finding *finding)
{
    Strings needed = text_split(finding->error->when, " ");
    const char *facts = needed.count ? facts_of(situation, log, finding) : "";
    FOR_EACH (const char *, fact, needed)
        if (!text_has_word(facts, *fact))
            return false;
    return true;
}
