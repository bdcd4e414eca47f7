#include "repair/configure_check.h"

#include "base/path.h"
#include "base/pattern.h"
#include "os/caller.h"
#include "os/fs.h"
#include "os/places.h"

#include <string.h>

static const struct {
    CheckKind kind;
    const char *paths;
} checks[] = {
#include "checks-checks.inc"
};

static const struct {
    const char *text;
} answers[] = {
#include "checks-answers.inc"
};

static CheckKind kind_by_files(Strings words, const char *directory)
{
    for (size_t i = 0; i < COUNT_OF(checks); i++)
        FOR_EACH (const char *, word, words)
            if (**word != '-' &&
                pattern_any_matches(checks[i].paths,
                                    **word == '/' ? *word : path_join(directory, *word)))
                return checks[i].kind;
    return CHECK_NONE;
}

bool configure_check_is(Strings words, const char *directory)
{
    return kind_by_files(words, directory) != CHECK_NONE;
}

// As in "gcc -c has.c && echo yes". Other commands of the same script do not count.
static bool shell_wants_answer(const char *script, Strings inputs)
{
    const char *input = inputs.count ? inputs.items[inputs.count - 1] : NULL;
    const char *rest = input ? strstr(script, text_format(" %s", input)) : NULL;
    if (!rest)
        return false;
    const char *then = rest + strcspn(rest, ";\n");
    size_t length =
        (size_t)(then - rest) + (text_after(then, "; then ") ? 1 + strcspn(then + 1, ";") : 0);
    const char *statement = text_format("%.*s ", (int)length, rest);
    // What fails the build after all is no question, and neither is a run of what was built.
    if (strstr(statement, "exit") || strstr(statement, "false") || strstr(statement, "&& ./"))
        return false;
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        if (pattern_matches(answers[i].text, statement))
            return true;
    return false;
}

// setuptools' has_function, and the like in a setup.py, put a file straight into the temporary
// folder or into a new folder there. The object's path repeats the source's.
static bool is_in_python_scratch(const char *input, const char *directory)
{
    const char *temporary = places_temporary(), *folder = path_parent(input);
    if (text_after(path_base(folder), "tmp") &&
        strlen(path_base(folder)) == strlen("tmp12345678") && !text_equal(folder, directory))
        folder = path_parent(folder);
    return !fs_same_file(directory, temporary) &&
           text_ends_with(text_format("/%s", folder), temporary);
}

static bool asks_question(const FailedCommand *command, const char *directory)
{
    Caller caller = caller_find();
    Strings inputs = command_inputs(command);
    FOR_EACH (const char *, script, caller.scripts)
        if ((text_has_word("configure configure.sh", path_base(*script)) &&
             !strchr(*script, ' ')) ||
            shell_wants_answer(*script, inputs))
            return true;
    // Make reads the output of $(shell ...) alone.
    return caller.discards_errors ||
           (caller.reads_output && text_has_word("make gmake", caller.program)) ||
           (strings_contain(inputs, "-") && strings_contain(command->words, "-fsyntax-only")) ||
           (text_after(caller.program, "python") && !command->decision && inputs.count == 1 &&
            is_in_python_scratch(inputs.items[0], directory));
}

CheckKind configure_check_kind(const FailedCommand *command)
{
    const char *directory = fs_absolute(".");
    directory = directory ? directory : ".";
    CheckKind kind = kind_by_files(command->words, directory);
    return !kind && asks_question(command, directory) ? CHECK_OF_FEATURE : kind;
}
