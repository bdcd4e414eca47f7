#include "repair/nvcc_tries.h"

#include "base/pattern.h"
#include "decision/decision.h"
#include "os/fs.h"
#include "repair/configure_check.h"
#include "repair/sccache.h"
#include "steps/build.h"
#include "toolkit_dir/shaped_dir.h"
#include "toolkits/inside.h"

#include <string.h>

typedef struct {
    NvccCommand command;
    bool repairs;
    int seconds;
    const char *toolkit_dir;
    LIST(Decision) built; // one for each try
} Tries;

bool nvcc_tries_is_probe(const Request *request)
{
    const char *directory = fs_absolute(".");
    return configure_check_is(request->argv, directory ? directory : ".");
}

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

static Strings words_of(const Request *request)
{
    Strings words = {0};
    FOR_EACH (const Argument, argument, request->arguments)
        LIST_PUSH(&words, argument->word.text);
    return words;
}

static FailedCommand describe(void *self)
{
    const Tries *tries = self;
    const Request *request = &tries->command.build.decision.request;
    const Nvcc *nvcc = &tries->command.build.runner.located->nvcc;
    const char *root = tries->toolkit_dir;
    if (!root && tries->command.build.runner.shim)
        root = shaped_dir_ensure(nvcc, (Flags){0}, tries->command.build.runner.shim, tries->seconds)
                   .root;
    Strings words = words_of(request);
    Strings environment =
        strings_concat(inside_edits(), STRINGS(PREPEND_VARIABLE, APPEND_VARIABLE));
    return (FailedCommand){locate_job(&(Located){.nvcc = *nvcc}, (Strings){0}, environment),
                           words,
                           request_value(request, OPTION_DIALECT),
                           request_links(request),
                           &tries->command.build.decision,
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
    Facts facts = tries->command.build.facts;
    const Request *request = &facts.request;
    Edits edits = edits_copy(facts.changes.edits);
    FOR_EACH (const Edit, edit, additions->changes.edits)
        LIST_PUSH(&edits, *edit);
    if (additions->early.count)
        edits_prepend(&edits, additions->early);
    if (additions->late.count)
        edits_append(&edits, additions->late);
    if (additions->dialect)
        set_dialect(&edits, request, additions->dialect);
    facts.changes.edits = edits;
    facts.changes.notes = additions->changes.notes;
    facts.changes.host_compiler = additions->changes.host_compiler;
    facts.changes.specific_targets = additions->changes.specific_targets;
    facts.changes.skips_fitting = additions->changes.skips_fitting;
    return facts;
}

static Ending run(void *self, const Additions *additions, Job surroundings)
{
    Tries *tries = self;
    Build build = tries->command.build;
    // The first try is the command as it is.
    if (additions->ids.count) {
        build = (Build){build.runner, .facts = with_additions(tries, additions)};
        build.decision = decide(build.facts);
    }
    if (tries->repairs)
        surroundings.environment = strings_concat(surroundings.environment, inside_edits());
    if (!surroundings.stdin_from)
        surroundings.stdin_from = build.runner.surroundings.stdin_from;
    build.runner.surroundings = surroundings;
    Ending ending = build.facts.changes.is_asked_by_sccache
                        ? sccache_answer(&build, tries->command.started_as, tries->repairs)
                        : build_run(&build);
    LIST_PUSH(&tries->built, build.decision);
    return ending;
}

NvccTried nvcc_tries_run(NvccCommand command)
{
    const Settings *settings = command.build.facts.settings;
    ShapedLink own = command.build.runner.located->own;
    Tries tries = {command, .seconds = settings_number(settings, SETTING_TIMEOUT)};
    tries.repairs = nvcc_tries_are_of_use(&command.build.decision, settings);
    if (own.directory && text_equal(own.compiler, command.build.runner.located->nvcc.path))
        tries.toolkit_dir = own.directory;
    Tried tried = tries.repairs ? loop_run((Compilation){&tries, command.build.facts.request.inputs,
                                                         run, describe, command.messages_to})
                                : (Tried){.ending = run(&tries, &(Additions){0},
                                                        (Job){.stderr_to = command.messages_to})};
    Decision shown = tries.built.count ? tries.built.items[tried.number] : command.build.decision;
    if (tried.refusal) {
        Notes repairs = {0};
        notes_extend(&repairs, shown.changes.notes);
        LIST_PUSH(&repairs, (Note){NOTE_NOT_REPAIRED, .text = tried.refusal});
        shown.changes.notes = repairs;
    }
    return (NvccTried){tried.ending, shown};
}
