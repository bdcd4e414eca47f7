#include "repair/nvcc_tries.h"

#include "base/pattern.h"
#include "decision/choose_steps.h"
#include "decision/decision.h"
#include "os/child.h"
#include "os/file.h"
#include "os/fs.h"
#include "repair/sccache.h"
#include "steps/steps.h"
#include "toolkit_dir/shaped_dir.h"
#include "toolkits/inside.h"

#include <string.h>

typedef struct {
    NvccCommand command;
    Decision first;
    bool repairs;
    int seconds;
    const char *toolkit_dir;
    LIST(Decision) built; // one for each try
} Tries;

bool nvcc_tries_are_of_use(const Decision *decision, const Settings *settings)
{
    const Request *request = &decision->request;
    // The program of --run must not run twice. It can be started apart from its build only by a
    // newer nvcc, and only if it is built: Meson gives --run a finished program.
    return settings_is(settings, COMPAT_IS_ON) && decision_builds(decision) &&
           request->mode != MODE_INFORMATION && request->inputs.count &&
           !(request_option(request, OPTION_RUN) &&
             (toolkit_has_quirk(&decision->toolkit, QUIRK_NO_STEP_PREFIXES) ||
              !request_compiles_source(request)));
}

Job nvcc_tries_plain_job(const Decision *decision, const Located *located)
{
    Edited edited = edits_apply(&decision->request, decision->edits);
    return locate_job(located, edited_arguments_to_fit(edited, file_for_exec), edited.unset);
}

static Strings words_of(const Request *request)
{
    Strings words = {0};
    FOR_EACH (const Argument, argument, request->arguments)
        LIST_PUSH(&words, argument->word.text);
    return words;
}

static bool links(const Request *request, Strings words)
{
    bool does = request_makes_object(request);
    FOR_EACH (const char *, word, words)
        does &= !text_has_word("-c --compile -dc --device-c -dw --device-w -dlink --device-link "
                               "-lib --lib -cuda --cuda",
                               *word);
    return does;
}

static FailedCommand describe(void *self)
{
    const Tries *tries = self;
    const Request *request = &tries->first.request;
    const Nvcc *nvcc = &tries->command.located->nvcc;
    const char *root = tries->toolkit_dir;
    if (!root && tries->command.shim)
        root = shaped_dir_ensure(nvcc, (Flags){0}, tries->command.shim, tries->seconds).root;
    Strings words = words_of(request);
    Strings environment =
        strings_concat(inside_edits(), STRINGS(PREPEND_VARIABLE, APPEND_VARIABLE));
    return (FailedCommand){locate_job(&(Located){.nvcc = *nvcc}, (Strings){0}, environment),
                           words,
                           request_value(request, OPTION_DIALECT),
                           links(request, words),
                           &tries->first,
                           nvcc,
                           root,
                           tries->seconds};
}

static void set_dialect(Edits *edits, const Request *request, const char *dialect)
{
    const char *option = text_format("-std=%s", dialect);
    edits_remove_all(edits, request->others, OPTION_DIALECT);
    edits_append(edits, STRINGS(option));
    // A -std inside -Xcompiler would have the last word.
    for (size_t i = 1; i < request->arguments.count; i++) {
        const char *before = request->arguments.items[i - 1].word.text;
        const char *word = request->arguments.items[i].word.text;
        if (strstr(word, "-std=") && (text_has_word("-Xcompiler --compiler-options", before) ||
                                      pattern_any_matches("-Xcompiler* --compiler-options*", word)))
            edits_append(edits, STRINGS("-Xcompiler", option));
    }
}

static Facts with_additions(const Tries *tries, const Additions *additions)
{
    Facts facts = tries->command.facts;
    const Request *request = &facts.request;
    Edits edits = edits_copy(facts.changes.edits);
    for (size_t i = 0; i < request->arguments.count; i++)
        if (strings_contain(additions->dropped, request->arguments.items[i].word.text))
            LIST_PUSH(&edits, (Edit){.position = i, .length = 1});
    FOR_EACH (const Edit, edit, additions->changes.edits)
        LIST_PUSH(&edits, *edit);
    if (additions->early.count)
        edits_prepend(&edits, additions->early);
    if (additions->late.count)
        edits_append(&edits, additions->late);
    if (additions->dialect)
        set_dialect(&edits, request, additions->dialect);
    facts.changes = additions->changes;
    facts.changes.edits = edits;
    facts.changes.skips_steps = tries->command.facts.changes.skips_steps;
    return facts;
}

static Built build(const Tries *tries, const Decision *decision, Job surroundings)
{
    const Located *located = tries->command.located;
    if (steps_are_needed(&decision->steps) || request_option(&decision->request, OPTION_RUN))
        return steps_run(decision, &located->nvcc, tries->command.shim, tries->seconds,
                         surroundings);
    Job job = process_in(surroundings, nvcc_tries_plain_job(decision, located));
    return (Built){child_run((Child){.job = job}), decision->steps};
}

static Ending run(void *self, const Additions *additions, Job surroundings)
{
    Tries *tries = self;
    const Located *located = tries->command.located;
    Facts facts = with_additions(tries, additions);
    Decision decision = decide(facts);
    if (tries->repairs) {
        surroundings.environment = strings_concat(surroundings.environment, inside_edits());
    }
    Built built = {.taken = decision.steps};
    if (tries->repairs)
        built.ending = sccache_try_compile(&decision, located, surroundings);
    if (process_succeeded(built.ending))
        built = build(tries, &decision, surroundings);
    LIST_PUSH(&tries->built, decision_as_built(&decision, built.taken));
    return built.ending;
}

NvccTried nvcc_tries_run(NvccCommand command)
{
    const Settings *settings = command.facts.settings;
    ShapedLink own = command.located->own;
    Tries tries = {command, decide(command.facts),
                   .seconds = settings_number(settings, SETTING_TIMEOUT)};
    tries.repairs = nvcc_tries_are_of_use(&tries.first, settings);
    if (own.directory && text_equal(own.compiler, command.located->nvcc.path))
        tries.toolkit_dir = own.directory;
    Tried tried = tries.repairs ? loop_run((Compilation){&tries, command.facts.request.inputs, run,
                                                         describe, command.messages_to})
                                : (Tried){.ending = run(&tries, &(Additions){0},
                                                        (Job){.stderr_to = command.messages_to})};
    return (NvccTried){tried.ending, tries.built.items[tried.number]};
}
