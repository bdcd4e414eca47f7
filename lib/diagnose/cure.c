#include "diagnose/cure.h"

#include "base/path.h"
#include "base/pattern.h"
#include "base/quote.h"
#include "base/version.h"
#include "diagnose/make_variables.h"
#include "diagnose/sign.h"
#include "nvcc/request.h"
#include "os/environment.h"
#include "os/fs.h"
#include "toolkits/locate.h"

#include <string.h>

#define TOOLKIT_VARIABLE "NVCC_SHIM_NVCC"
#define RUN_BLANKS "{again} {fit} {only} {bind} {for_gpu} {fit_for_gpu} {unisolated} {repointed}"
// The user may have typed these for the one command, as earlier advice said to.
#define CARRIED_VARIABLES                                                                          \
    TOOLKIT_VARIABLE " NVCC_PREPEND_FLAGS NVCC_APPEND_FLAGS TORCH_CUDA_ARCH_LIST CUDAARCHS "       \
                     "CMAKE_ARGS MAX_JOBS CPATH PIP_NO_BUILD_ISOLATION UV_NO_BUILD_ISOLATION"

static const char cmake_build_signs[] = "Building CUDA object\nBuilding NVCC\nCMakeFiles/";

// A command while it is put together.
typedef struct {
    Case of;
    const char *cuda;   // the value for --cuda, if the row has one
    const Nvcc *chosen; // the installed toolkit that {toolkit} stands for
    bool switches;      // the row has {toolkit}
    Strings words;      // quoted
    Strings variables;  // the edits that come before the next program
    bool has_program;   // so that NAME=VALUE is now an argument
    bool is_new;        // it differs from what has failed
} Draft;

static const char *flag_with(const char *name, const char *value)
{
    return value ? text_format(" %s %s", name, quote_sh(value)) : "";
}

const char *cure_flags(Flags flags)
{
    return text_format("%s%s%s%s", flags.fit ? " --fit" : "", flags.only ? " --only" : "",
                       flag_with("--gpu", flags.gpus), flag_with("--cuda", flags.cuda));
}

// A script of several lines, as for sh -c, must still work when it is copied from the screen.
static const char *on_one_line(Strings command)
{
    Strings words = {0};
    FOR_EACH (const char *, word, command) {
        const char *escaped = text_replace(text_replace(*word, "\\", "\\\\"), "'", "\\'");
        bool is_plain = text_equal(quote_one_line(*word), *word);
        LIST_PUSH(&words,
                  is_plain ? quote_sh(*word) : text_format("$'%s'", quote_one_line(escaped)));
    }
    return strings_join(words, " ");
}

static bool is_ignored(const Draft *draft, const char *name)
{
    const Nvcc *nvcc = draft->of.situation->nvcc;
    return text_has_word(PREPEND_VARIABLE " " APPEND_VARIABLE, name) && !draft->switches && nvcc &&
           toolkit_has_quirk(&nvcc->toolkit, QUIRK_IGNORES_VARIABLES);
}

static void set_variable(Draft *draft, const char *name, const char *value)
{
    if (is_ignored(draft, name)) {
        LIST_PUSH(draft->of.remarks, text_format("First add %s to the project's flags for nvcc; "
                                                 "this release does not read %s.",
                                                 value, name));
        draft->is_new = true;
        return;
    }
    const char *old = situation_variable(draft->of.situation, name);
    const char *separator = text_ends_with(name, "PATH") ? ":" : " ";
    bool is_list = *separator == ':' || text_ends_with(name, "FLAGS") || strstr(name, "_ARGS");
    bool is_set =
        is_list ? strings_contain(text_split(old, separator), value) : text_equal(old, value);
    draft->is_new |= !is_set;
    if (is_list && *old)
        value = is_set ? old : text_format("%s%s%s", old, separator, value);
    LIST_PUSH(&draft->variables, environment_edit(name, value));
}

// NULL unless the draft sets it.
static const char *drafted(const Draft *draft, const char *name)
{
    FOR_EACH (const char *, edit, draft->variables)
        if (text_equal(environment_edit_name(*edit), name))
            return environment_edit_value(*edit);
    return NULL;
}

static void add_program(Draft *draft, const char *text)
{
    FOR_EACH (const char *, edit, draft->variables)
        LIST_PUSH(&draft->words, text_format("%s=%s", environment_edit_name(*edit),
                                             quote_sh(environment_edit_value(*edit))));
    draft->variables = (Strings){0};
    draft->has_program = !text_equal(text, "&&") && !strchr(text, '$');
    LIST_PUSH(&draft->words, text);
}

static void carry_variables(Draft *draft)
{
    Strings names = text_split(draft->of.situation->is_run ? CARRIED_VARIABLES : "", " ");
    FOR_EACH (const char *, name, names) {
        const char *value = situation_variable(draft->of.situation, *name);
        if (*value && !drafted(draft, *name) &&
            !(draft->cuda && text_equal(*name, TOOLKIT_VARIABLE)))
            LIST_PUSH(&draft->variables, environment_edit(*name, value));
    }
}

static Strings without_isolation(Draft *draft, Strings command)
{
    Strings changed = {0};
    bool follows_pip = false;
    FOR_EACH (const char *, word, command) {
        LIST_PUSH(&changed, *word);
        if (follows_pip && text_has_word("install wheel sync add", *word))
            LIST_PUSH(&changed, "--no-build-isolation");
        else if (text_equal(*word, "build") && word > command.items && text_equal(word[-1], "-m"))
            LIST_PUSH(&changed, "--no-isolation");
        follows_pip = pattern_any_matches("pip* uv", path_base(*word));
    }
    if (strings_contain(command, "--no-build-isolation") ||
        strings_contain(command, "--no-isolation"))
        return command;
    draft->is_new |= changed.count > command.count;
    // For a pip or uv that a script starts. pip's 0 does mean "no isolation".
    if (changed.count == command.count) {
        set_variable(draft, "PIP_NO_BUILD_ISOLATION", "0");
        set_variable(draft, "UV_NO_BUILD_ISOLATION", "1");
    }
    return changed;
}

// The arguments that lead the build to the toolkit that the draft selects, where --cuda alone
// would not.
static Strings switch_toolkit(Draft *draft)
{
    const char *fixed = draft->of.situation->is_run ? draft->of.log->nvcc : "";
    if (signs_are_in(cmake_build_signs, draft->of.log->folded)) {
        LIST_PUSH(draft->of.remarks,
                  "CMake remembers its compiler, so configure a new build folder in this way.");
        return (Strings){0};
    }
    if (*fixed != '/' || !fs_is_program(fixed) || locate_is_shim(fixed))
        return (Strings){0};
    Strings moved = {0};
    if (draft->chosen)
        moved = make_variables_moved(draft->of.situation->command, path_parent(path_parent(fixed)),
                                     path_parent(path_parent(draft->chosen->path)));
    if (!moved.count)
        LIST_PUSH(draft->of.remarks,
                  text_format("The build names %s itself, so change that path too.", fixed));
    return moved;
}

// The libraries that the user has asked for stay, as the curand of "12.8+curand".
static const char *with_libraries_of(const char *old, const char *value)
{
    Strings parts = text_split(value, "+"), old_parts = text_split(old ? old : "", "+");
    Strings whole = STRINGS(parts.items[0]);
    for (size_t i = 1; i < old_parts.count; i++)
        strings_add_once(&whole, old_parts.items[i]);
    for (size_t i = 1; i < parts.count; i++)
        strings_add_once(&whole, parts.items[i]);
    return strings_join(whole, "+");
}

static bool add_run(Draft *draft, const char *blank)
{
    const Situation *situation = draft->of.situation;
    Flags flags = situation->flags;
    Strings command = situation->command, added = {0};
    bool binds = situation->is_bound || text_equal(blank, "{bind}");
    flags.fit |= text_has_word("{fit} {fit_for_gpu} {repointed}", blank) && !situation->has_repairs;
    flags.cuda = draft->cuda ? with_libraries_of(flags.cuda, draft->cuda) : flags.cuda;
    flags.only |= text_equal(blank, "{only}");
    // Without a GPU, --only drops no target, and --fit fills in none.
    bool needs_gpu = text_has_word("{only} {fit_for_gpu}", blank) && !situation_gpu(situation);
    if ((needs_gpu || text_equal(blank, "{for_gpu}")) && !flags.gpus)
        flags.gpus = blanks_fill(draft->of, "{gpu}");
    if (text_equal(blank, "{unisolated}"))
        command = without_isolation(draft, command);
    if (text_equal(blank, "{repointed}")) {
        added = make_variables_moved(command, draft->of.match->name,
                                     path_parent(path_parent(situation->nvcc->path)));
        if (!added.count)
            return false;
    } else if (draft->switches) {
        added = switch_toolkit(draft);
    }
    draft->is_new |= !situation->is_run || added.count || binds != situation->is_bound ||
                     !text_equal(cure_flags(flags), cure_flags(situation->flags));
    carry_variables(draft);
    add_program(draft,
                text_format("nvcc-shim run%s%s -- %s", cure_flags(flags), binds ? " --bind" : "",
                            on_one_line(strings_concat(command.count ? command : STRINGS("COMMAND"),
                                                       added))));
    return true;
}

static bool set_cuda(Draft *draft, const char *value)
{
    draft->switches = text_equal(value, "{toolkit}");
    if (draft->switches) {
        Choice choice = blanks_toolkit(draft->of);
        draft->chosen = choice.nvcc;
        draft->cuda = choice.toolkit.version ? version_text(choice.toolkit.version) : NULL;
    } else {
        draft->cuda = blanks_fill(draft->of, value);
    }
    return draft->cuda;
}

// False if the word cannot be filled in.
static bool add_word(Draft *draft, const char *word)
{
    const Situation *situation = draft->of.situation;
    if (text_has_word(RUN_BLANKS, word))
        return add_run(draft, word);
    if (text_after(word, "--cuda="))
        return set_cuda(draft, text_after(word, "--cuda="));
    if (text_equal(word, "{build}")) {
        add_program(draft, situation->command.count ? on_one_line(situation->command) : "COMMAND");
        return true;
    }
    const char *filled = blanks_fill(draft->of, word);
    size_t name = strspn(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
    if (!filled)
        return false;
    if (name && word[name] == '=' && !strchr(word, '$') && !draft->has_program) {
        set_variable(draft, text_copy(word, name), filled + name + 1);
        return true;
    }
    draft->is_new |= !strings_contain(situation->command, filled);
    add_program(draft, filled);
    return true;
}

static const char *filled_in(Case of, const char *line)
{
    // A plain `run` only leads the build to the toolkit, so there must be one.
    if (text_equal(line, "{again}") && !of.situation->nvcc) {
        LIST_PUSH(of.remarks, "But no toolkit was found here, so --cuda downloads one.");
        line = "--cuda=auto {again}";
    }
    const char *comment = strstr(line, "  # ");
    Strings words = text_split(comment ? text_copy(line, (size_t)(comment - line)) : line, " ");
    Draft draft = {.of = of};
    FOR_EACH (const char *, word, words)
        if (!add_word(&draft, *word))
            return NULL;
    return draft.is_new ? text_format("%s%s", strings_join(draft.words, " "),
                                      blanks_fill(of, comment ? comment : ""))
                        : NULL;
}

const char *cure_command(Case of)
{
    Strings lines = text_split(of.match->error->try ? of.match->error->try : "", "\n");
    const char *command = NULL;
    FOR_EACH (const char *, line, lines)
        command = command ? command : filled_in(of, *line);
    return command;
}
