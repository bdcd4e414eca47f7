#include "repair/loop.h"

#include "nvcc/tool_output.h"
#include "os/child.h"
#include "os/environment.h"
#include "os/fs.h"
#include "os/held_stream.h"
#include "repair/additions.h"
#include "repair/configure_check.h"
#include "repair/folder.h"

#include <string.h>

#define IMPLICIT_DECLARATION "implicit declaration of function"

typedef struct {
    Tried tried;
    File output, messages;
    ToolErrors errors;
} Try;

typedef struct {
    Compilation compilation;
    Job surroundings;
    FailedCommand command;
    bool is_check;
    Additions additions;
    size_t count;
} Loop;

// A second try must read the same source. Stdin is kept for it; a pipe cannot be.
static bool make_repeatable(Loop *loop)
{
    bool reads_stdin = false;
    FOR_EACH (const char *, input, loop->compilation.inputs) {
        if (text_has_word("- /dev/stdin", *input))
            reads_stdin = true;
        else if (text_matches("/dev/fd/* /proc/*", *input))
            return false;
    }
    int store = reads_stdin ? held_stream_open_store() : 0;
    File source;
    if (store > 0 && file_read_stream(NULL, ANY_SIZE, &source))
        file_write(store, source.bytes, source.length);
    loop->surroundings.stdin_from = store;
    return store >= 0;
}

static Try run_try(Loop *loop, Strings environment)
{
    HeldStream output = held_stream_begin(STDOUT), messages = held_stream_begin(STDERR);
    Job surroundings = loop->surroundings;
    surroundings.environment = environment;
    surroundings.stdout_to = output.entrance;
    surroundings.stderr_to = messages.entrance;
    Try try = {.tried = {.number = loop->count++}};
    notes_extend(&try.tried.repairs, loop->additions.changes.notes);
    try.tried.ending =
        loop->compilation.run(loop->compilation.self, &loop->additions, surroundings);
    // In this order, since the second copier has the first one's descriptors too.
    try.messages = held_stream_end(messages);
    try.output = held_stream_end(output);
    return try;
}

static bool may_be_translated(void)
{
    const char *locale =
        environment_or("LC_ALL", environment_or("LC_MESSAGES", environment_or("LANG", "C")));
    return !text_matches("C C.* POSIX", locale) &&
           !text_after(environment_or("LANGUAGE", locale), "en");
}

// Before gcc 14, C that calls a removed function passes with a warning, and can never link.
static ToolErrors implicit_declarations(const char *messages)
{
    return tool_errors_in(text_replace(tool_errors_without_colours(messages),
                                       "warning: " IMPLICIT_DECLARATION,
                                       "error: " IMPLICIT_DECLARATION));
}

static ToolErrors errors_of(Loop *loop, const Try *try)
{
    const char *messages = try->messages.bytes;
    if (process_succeeded(try->tried.ending))
        return implicit_declarations(messages);
    // The table's signs are English. The user still gets the messages in their own language.
    if (may_be_translated())
        messages = run_try(loop, STRINGS("LANGUAGE=en")).messages.bytes;
    ToolErrors errors = tool_errors_in(messages);
    const char *line = errors.count ? NULL : tool_output_first_error(messages);
    if (line)
        LIST_PUSH(
            &errors,
            (ToolError){
                .line = line, .place = "", .message = line, .name = "", .scope = "", .file = ""});
    return errors;
}

static bool suits(const Loop *loop, const Repair *repair, const Try *try)
{
    return !strings_contain(loop->additions.ids, repair->id) &&
           (!loop->is_check || repair->in_checks) &&
           (!repair->compiler ||
            text_equal(repair->compiler, loop->command.decision ? "nvcc" : "host")) &&
           (repair->if_implicit || !process_succeeded(try->tried.ending));
}

// All that the errors call for at once, but guesses only one at a time.
static bool add_repairs(Loop *loop, const Try *try, bool guesses)
{
    bool has_added = false;
    const Repair *repair;
    int version = loop->command.nvcc->toolkit.version;
    for (size_t i = 0; (repair = repair_at(i)) && !(guesses && has_added); i++) {
        if (!repair->is_guess == guesses || !suits(loop, repair, try))
            continue;
        FOR_EACH (const ToolError, error, try->errors)
            if (repair_answers(repair, error, version)) {
                LIST_PUSH(&loop->additions.ids, repair->id);
                has_added |= additions_add(&loop->additions, repair, &loop->command, error);
                break;
            }
    }
    return has_added;
}

// Our headers refuse on purpose with a message that names us. A missing file is not their fault.
static bool fails_in_our_header(const Try *try)
{
    FOR_EACH (const ToolError, error, try->errors)
        if (strstr(error->message, "nvcc-shim: "))
            return false;
    return try->errors.count && strstr(try->errors.items[0].place, "/" REPAIRS_FOLDER "/") &&
           !*try->errors.items[0].file;
}

static bool gets_further(const Try *later, const Try *earlier)
{
    if (process_succeeded(later->tried.ending) || process_succeeded(earlier->tried.ending))
        return process_succeeded(later->tried.ending);
    if (fails_in_our_header(later))
        return false;
    // A linker's places name temporary files, so only the messages are compared.
    FOR_EACH (const ToolError, error, later->errors)
        if (text_equal(error->message, earlier->errors.items[0].message))
            return later->errors.count < earlier->errors.count;
    return true;
}

static bool is_final(const Try *try)
{
    Ending ending = try->tried.ending;
    return ending.signal || child_interruption() ||
           (!ending.code && !strstr(try->messages.bytes, IMPLICIT_DECLARATION));
}

static Try repair_until_it_passes(Loop *loop, Try last)
{
    loop->command = loop->compilation.describe(loop->compilation.self);
    const char *directory = fs_absolute(".");
    loop->is_check = configure_check_is(loop->command.words, directory ? directory : ".");
    last.errors = errors_of(loop, &last);
    Try best = last;
    while (add_repairs(loop, &last, false) || add_repairs(loop, &last, true)) {
        last = run_try(loop, (Strings){0});
        if (is_final(&last))
            return last;
        last.errors = errors_of(loop, &last);
        if (gets_further(&last, &best))
            best = last;
    }
    if (!process_succeeded(best.tried.ending) || process_succeeded(last.tried.ending))
        return best;
    // The command passed as it was, and a failed try has since removed what it made.
    loop->additions = (Additions){0};
    return run_try(loop, (Strings){0});
}

Tried loop_run(Compilation compilation)
{
    Loop loop = {.compilation = compilation};
    if (!make_repeatable(&loop))
        return (Tried){.ending =
                           compilation.run(compilation.self, &loop.additions, (Job){.file = NULL})};
    Try shown = run_try(&loop, (Strings){0});
    if (!is_final(&shown))
        shown = repair_until_it_passes(&loop, shown);
    file_write(compilation.messages_to > 0 ? compilation.messages_to : STDERR, shown.messages.bytes,
               shown.messages.length);
    if (!file_write(STDOUT, shown.output.bytes, shown.output.length) &&
        process_succeeded(shown.tried.ending))
        shown.tried.ending.code = 1;
    return shown.tried;
}
