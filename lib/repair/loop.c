#include "repair/loop.h"

#include "base/pattern.h"
#include "nvcc/tool_output.h"
#include "os/child.h"
#include "os/environment.h"
#include "os/fs.h"
#include "os/held_stream.h"
#include "repair/choice.h"
#include "repair/configure_check.h"
#include "repair/early_end.h"
#include "repair/folder.h"
#include "repair/guards.h"
#include "repair/memory_queue.h"
#include "repair/runtime_match.h"

#include <string.h>

#define IMPLICIT_DECLARATION "implicit declaration of function"
#define IN_ENGLISH STRINGS("LANGUAGE=en")

typedef struct {
    Tried tried;
    File output, messages;
    bool is_in_english, was_ended_early;
    ToolErrors errors;
    Additions additions; // with which it ran
} Try;

typedef struct {
    Compilation compilation;
    Job surroundings;
    FailedCommand command;
    Additions additions;
    Guards guards;
    MemoryQueue queue;
    size_t count;
    bool needs_all_errors;
} Loop;

// A pipe gives its contents once, and a second try would wait for ever to open a named one.
static bool is_pipe(const char *path)
{
    return !text_has_word("/dev/null /dev/stdin /dev/stdout /dev/stderr", path) &&
           fs_status(path).type == FILE_SPECIAL;
}

static bool names_pipe(Strings words)
{
    FOR_EACH (const char *, word, words)
        if (is_pipe(*word))
            return true;
    return false;
}

// Each try must read the same source.
static bool keep_stdin(Loop *loop)
{
    Strings inputs = loop->compilation.inputs;
    bool reads_stdin = strings_contain(inputs, "-") || strings_contain(inputs, "/dev/stdin");
    int store = reads_stdin ? held_stream_open_store() : 0;
    File source;
    if (store > 0 && file_read_stream(NULL, ANY_SIZE, &source))
        file_write(store, source.bytes, source.length);
    loop->surroundings.stdin_from = store;
    return store >= 0;
}

static Tried tried_with(const Additions *additions, size_t number)
{
    Tried tried = {.number = number};
    notes_extend(&tried.repairs, additions->changes.notes);
    return tried;
}

static Try run_once(Loop *loop, Additions additions, Strings environment)
{
    // Where the two streams lead to one place, holding them together keeps their order.
    bool is_joined = !loop->compilation.messages_to && held_stream_joins_outputs();
    HeldStream output = is_joined ? (HeldStream){0} : held_stream_begin(STDOUT);
    HeldStream messages = held_stream_begin(STDERR);
    EarlyEnd early = {messages, .used_repairs = additions.ids};
    Job surroundings = loop->surroundings;
    surroundings.environment = environment;
    surroundings.stdout_to = is_joined ? messages.entrance : output.entrance;
    surroundings.stderr_to = messages.entrance;
    if (!loop->needs_all_errors)
        surroundings.watch = early_end_watch(&early);
    Try try = {tried_with(&additions, loop->count++), .output = {.bytes = ""},
               .is_in_english = environment.count > 0, .additions = additions};
    try.tried.ending = loop->compilation.run(loop->compilation.self, &additions, surroundings);
    // In this order, since the second copier has the first one's descriptors too.
    try.messages = early_end_messages(&early, held_stream_end(messages));
    try.was_ended_early = early.has_ended;
    if (early.has_ended && !child_interruption())
        try.tried.ending = (Ending){.code = 1};
    if (!is_joined)
        try.output = held_stream_end(output);
    return try;
}

static Try run_with(Loop *loop, Additions additions, Strings environment)
{
    Try try = run_once(loop, additions, environment);
    if (memory_queue_wait_after_kill(&loop->queue, try.tried.ending, try.messages.bytes))
        return run_once(loop, additions, environment);
    return try;
}

static Additions additions_of(const Loop *loop)
{
    Additions additions = loop->additions;
    additions.late =
        strings_concat(additions.late, command_forcing(&loop->command, loop->guards.forced));
    return additions;
}

// Runs the command with its repairs, once the guards allow it. If the source still fails under a
// guard, that failure is the try. False if a guard refuses.
static bool run_guarded(Loop *loop, Try *try)
{
    Additions *additions = &loop->additions;
    Guarded guarded =
        guards_read_source(&loop->guards, &loop->command, additions, loop->surroundings);
    if (guarded.stopped) {
        *try = (Try){tried_with(additions, loop->count - 1),
                     {.bytes = ""},
                     guarded.stopped->messages,
                     .is_in_english = true};
        try->tried.ending = guarded.stopped->ending;
        return true;
    }
    if (!guarded.refusal && additions->let_through.count) {
        Try rehearsal =
            run_with(loop, guards_for_warnings(&loop->command, additions_of(loop)), IN_ENGLISH);
        if (!process_succeeded(rehearsal.tried.ending)) {
            *try = rehearsal;
            return true;
        }
        guarded.refusal =
            guards_judge_warnings(&loop->command, additions, rehearsal.messages.bytes);
    }
    if (guarded.refusal)
        additions->refusal = guarded.refusal;
    else
        *try = run_with(loop, additions_of(loop), (Strings){0});
    return !guarded.refusal;
}

static bool may_be_translated(void)
{
    const char *locale =
        environment_or("LC_ALL", environment_or("LC_MESSAGES", environment_or("LANG", "C")));
    return !pattern_any_matches("C C.* POSIX", locale) &&
           !text_after(environment_or("LANGUAGE", locale), "en");
}

// Before gcc 14, C that calls a removed function passes with a warning, and can never link.
static ToolErrors implicit_declarations(const char *messages)
{
    ToolErrors warnings = tool_warnings_in(messages), found = {0};
    FOR_EACH (const ToolError, warning, warnings)
        if (text_after(warning->message, IMPLICIT_DECLARATION))
            LIST_PUSH(&found, *warning);
    return found;
}

static ToolErrors errors_of(Loop *loop, Try *try)
{
    const char *messages = try->messages.bytes;
    if (process_succeeded(try->tried.ending))
        return implicit_declarations(messages);
    // The table's signs are English. The user still gets the messages in their own language.
    if (!try->is_in_english && may_be_translated()) {
        Try english = run_with(loop, try->additions, IN_ENGLISH);
        messages = english.messages.bytes;
        try->was_ended_early |= english.was_ended_early;
    }
    ToolErrors errors = tool_errors_in(messages);
    const char *line = errors.count ? NULL : tool_output_first_error(messages);
    if (line)
        LIST_PUSH(&errors, (ToolError){line, "", line, "", "", "", ""});
    return errors;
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

static bool are_alike(ToolErrors one, ToolErrors other)
{
    bool are = one.count == other.count;
    for (size_t i = 0; are && i < one.count; i++)
        are = text_equal(one.items[i].message, other.items[i].message);
    return are;
}

// After a -std that a library refuses, the other errors are noise, and may take minutes.
static bool may_lack_errors(const Try *try)
{
    const Repair *repair = repair_for_first(try->errors);
    return try->was_ended_early && !(repair && repair->dialect);
}

static Try run_to_its_end(Loop *loop, const Try *ended_early)
{
    loop->needs_all_errors = true;
    return run_with(loop, ended_early->additions, (Strings){0});
}

// Replaces `last` with the next try. False if there is none.
static bool try_next_repairs(Loop *loop, CheckKind check, Try *last)
{
    Loop before = *loop;
    Failure failure = {&loop->command, check, last->errors, process_succeeded(last->tried.ending)};
    Choice choice = choice_add_repairs(&loop->additions, failure);
    // An error that has not been seen yet may have a repair.
    if (choice != CHOSE_REPAIRS && may_lack_errors(last)) {
        *loop = before;
        *last = run_to_its_end(loop, last);
        choice = CHOSE_NOTHING;
    } else if (choice == CHOSE_NOTHING || !run_guarded(loop, last))
        return false;
    if (is_final(last))
        return true;
    last->errors = errors_of(loop, last);
    // A guess that has changed nothing is taken back.
    if (choice == CHOSE_GUESS && are_alike(failure.errors, last->errors)) {
        before.additions.ids = loop->additions.ids;
        before.additions.refusal = loop->additions.refusal;
        loop->additions = before.additions;
        loop->guards = before.guards;
    }
    return true;
}

static Try repair_until_it_passes(Loop *loop, Try last)
{
    loop->command = loop->compilation.describe(loop->compilation.self);
    if (names_pipe(loop->command.words) ||
        (!loop->surroundings.stdin_from && strings_contain(loop->command.words, "/dev/stdin")))
        return last;
    CheckKind check = configure_check_kind(&loop->command);
    last.errors = errors_of(loop, &last);
    Try best = last;
    while (try_next_repairs(loop, check, &last)) {
        if (is_final(&last))
            return last;
        if (gets_further(&last, &best))
            best = last;
    }
    if (may_lack_errors(&best))
        return run_to_its_end(loop, &best);
    if (!process_succeeded(best.tried.ending) || process_succeeded(last.tried.ending))
        return best;
    // A try passed with a warning, and a failed one has since removed what it made.
    return run_with(loop, best.additions, (Strings){0});
}

// NULL unless it links an object to which an earlier repair gave the headers of another runtime.
static const char *refusal_of_link(const Loop *loop)
{
    FOR_EACH (const char *, input, loop->compilation.inputs)
        if (pattern_any_matches(OBJECT_FILES, *input)) {
            FailedCommand command = loop->compilation.describe(loop->compilation.self);
            return runtime_match_objects(&command);
        }
    return NULL;
}

Tried loop_run(Compilation compilation)
{
    Loop loop = {.compilation = compilation};
    const char *refusal = refusal_of_link(&loop);
    if (refusal)
        return (Tried){.ending = {.code = 1}, .refusal = refusal};
    if (names_pipe(compilation.inputs) || !keep_stdin(&loop))
        return (Tried){.ending =
                           compilation.run(compilation.self, &loop.additions, (Job){.file = NULL})};
    loop.queue = memory_queue_enter();
    Try shown = run_with(&loop, loop.additions, (Strings){0});
    if (!is_final(&shown))
        shown = repair_until_it_passes(&loop, shown);
    bool is_written = file_write(compilation.messages_to > 0 ? compilation.messages_to : STDERR,
                                 shown.messages.bytes, shown.messages.length) ||
                      !held_stream_joins_outputs();
    is_written &= file_write(STDOUT, shown.output.bytes, shown.output.length);
    if (!process_succeeded(shown.tried.ending))
        shown.tried.refusal = loop.additions.refusal;
    if (!is_written && process_succeeded(shown.tried.ending))
        shown.tried.ending.code = 1;
    return shown.tried;
}
