#include "diagnose/build_log.h"

#include "base/pattern.h"
#include "base/version.h"
#include "diagnose/log_lines.h"
#include "diagnose/sign.h"

#include <string.h>

#define OUR_PREFIX "nvcc-shim: "

enum { COMMANDS_TRIED = 2000 };

static const char torch_signs[] = "/torch/include\ncpp_extension\nTORCH_EXTENSION_NAME";

// Each of these lists is matched against whole lines, folded.
static const char *const without_place[] = {"error: *", "error #*", "fatal error: *",
                                            "undefined reference to *", NULL};
// Warnings, and CMake's progress.
static const char *const not_errors[] = {
    "*: warning*", "*; warning *", "nvcc warning*", "*: note*", "*: remark*", "-- *", NULL};
static const char *const earlier_advice[] = {OUR_PREFIX "first:*", OUR_PREFIX "error:  *",
                                             OUR_PREFIX "cause:*", OUR_PREFIX "try:*",
                                             OUR_PREFIX " *",      NULL};
// Errors of programs that are no compilers.
static const char *const other_errors[] = {"*error: *",
                                           "*exception: *",
                                           "cmake error*",
                                           "fatal: *",
                                           "fatal   : *",
                                           "nvc-error-*",
                                           "nvc++-error-*",
                                           "*stop.",
                                           "*: not found",
                                           "*: command not found",
                                           "make*: no such file or directory",
                                           "*panicked at *",
                                           "*/ld: *",
                                           "ld: *",
                                           NULL};
// These say nothing, or are harmless.
static const char *const empty_errors[] = {"error: exception:", "fatal: not a git repository*",
                                           "*ld: skipping incompatible *",
                                           "*: in function '*':", NULL};

static const struct {
    char text[48], english[40], with[16];
} translations[] = {
#include "compiler_errors-translations.inc"
};

static const char *in_english(const char *line)
{
    for (size_t i = 0; i < COUNT_OF(translations); i++)
        if (strstr(line, translations[i].text) && strstr(line, translations[i].with))
            line = text_replace(line, translations[i].text, translations[i].english);
    return line;
}

static const char *unindented(const char *line)
{
    return line + strspn(line, " \t");
}

static bool is_among(const char *const *patterns, const char *folded)
{
    while (*patterns && !pattern_matches(*patterns, folded))
        patterns++;
    return *patterns;
}

static bool line_is_among(const char *const *patterns, const char *line)
{
    MemMark mark = mem_mark();
    bool is_listed = is_among(patterns, sign_fold(unindented(line)));
    mem_release_to(mark);
    return is_listed;
}

// The lines as a compiler would have printed them.
static Strings with_places(Strings lines)
{
    Strings whole = {0};
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        LIST_PUSH(&whole, line_is_among(without_place, line)
                              ? text_format(NO_PLACE ": %s", unindented(line))
                              : line);
    }
    return whole;
}

static Messages messages_in(Strings lines)
{
    Messages messages = {0};
    Strings whole = with_places(lines);
    ToolErrors errors = tool_errors_on(whole);
    size_t next = 0;
    for (size_t i = 0; i < lines.count; i++) {
        const ToolError *error = next < errors.count && errors.items[next].line == whole.items[i]
                                     ? &errors.items[next++]
                                     : NULL;
        const char *line = unindented(lines.items[i]);
        if (error && !text_after(line, OUR_PREFIX))
            LIST_PUSH(&messages, (Message){i, error->message, error});
        else if (!line_is_among(not_errors, line) && !tool_errors_is_quoted(lines, i))
            LIST_PUSH(&messages, (Message){i, line, NULL});
    }
    return messages;
}

typedef enum { NO_ERROR, AFTER_ERROR, OTHER_ERROR, COMPILER_ERROR } Weight;

static Signs aftermath_signs(void)
{
    Strings texts = {0};
    for (size_t i = 0; known_error_at(i); i++)
        if (*known_error_at(i)->is_aftermath)
            LIST_PUSH(&texts, known_error_at(i)->signs);
    return signs_parse(strings_join(texts, "\n"));
}

static Weight weight_of(const Message *message, const char *folded, Signs aftermath)
{
    const char *name;
    FOR_EACH (Sign, sign, aftermath)
        if (sign_matches(sign, folded, folded, &name))
            return AFTER_ERROR;
    if (message->error && !text_equal(message->error->place, NO_PLACE))
        return COMPILER_ERROR;
    if (is_among(empty_errors, folded) || strstr(folded, "warning: "))
        return NO_ERROR;
    return message->error || is_among(other_errors, folded) ? OTHER_ERROR : NO_ERROR;
}

static void find_first_error(BuildLog *log, Messages messages)
{
    Weight heaviest = NO_ERROR;
    Signs aftermath = aftermath_signs();
    FOR_EACH (Message, message, messages) {
        MemMark mark = mem_mark();
        const char *folded = sign_fold(unindented(log->lines.items[message->place]));
        Weight weight = weight_of(message, folded, aftermath);
        mem_release_to(mark);
        log->first_error = weight > heaviest ? message->place : log->first_error;
        heaviest = weight > heaviest ? weight : heaviest;
        if (heaviest == COMPILER_ERROR)
            break;
    }
    log->has_error = heaviest != NO_ERROR;
    log->has_real_error = heaviest > AFTER_ERROR;
    log->has_compiler_error = heaviest == COMPILER_ERROR;
}

// A user may paste no more than the words of an error, such as "texture is not a template".
static Findings findings_in_bare_message(const char *text, int cuda_version)
{
    if (strlen(text) > PASTED_COMMAND_LIMIT || strstr(text, " -") || *text == '-' ||
        line_is_among(not_errors, text))
        return (Findings){0};
    const char *line = text_format("error: %s", text);
    return findings_in(messages_in(STRINGS(line)), sign_fold(line), cuda_version);
}

BuildLog build_log_read(File text, int cuda_version)
{
    BuildLog log = {0};
    Strings lines = log_lines(text);
    FOR_EACH (const char *, line, lines) {
        if (line_is_among(earlier_advice, *line))
            continue;
        LIST_PUSH(&log.lines, in_english(*line));
        const char *ending = text_after(*line, OUR_PREFIX RUN_HAS_FAILED);
        log.run_flags = ending ? ending + strcspn(ending, "-") : log.run_flags;
    }
    log.folded = sign_fold_lines(log.lines);
    log.is_torch_build = signs_are_in(torch_signs, log.folded);
    Messages messages = messages_in(log.lines);
    log.findings = findings_in(messages, log.folded, cuda_version);
    find_first_error(&log, messages);
    if (log.lines.count == 1 && !log.findings.count && !log.has_error)
        log.findings = findings_in_bare_message(unindented(log.lines.items[0]), cuda_version);
    return log;
}

// Words such as "trying nvcc -arch=native..." name no input.
static bool is_real(PastedCommand command)
{
    FOR_EACH (const char *, word, command.arguments)
        if (command.nvcc &&
            (text_matches("--options-file* -optf*", *word) || pasted_command_is_input(*word)))
            return true;
    return false;
}

// The "_90" of a line that names 'compute_90'; empty if it names nothing.
static const char *target_in(const char *line)
{
    const char *name = strchr(line, '\''), *number = name ? strchr(name, '_') : NULL;
    return number ? text_copy(number, strcspn(number, "'")) : "";
}

// Parallel jobs mix their lines, so the nearest one that names the target is taken. Most tools
// print a command before its error, and a few after.
static PastedCommand command_near(Strings lines, size_t place, const char *target)
{
    for (size_t step = 0, tried = 0; step < lines.count && tried < COMMANDS_TRIED; step++) {
        const char *line = lines.items[step <= place ? place - step : step];
        if (!strstr(line, "nvcc") || !strstr(line, target) || strlen(line) > PASTED_COMMAND_LIMIT)
            continue;
        const char *of_pycuda = pattern_capture("*[command: {command}]", line, "{command}");
        PastedCommand command = pasted_command_read(STRINGS(of_pycuda ? of_pycuda : line));
        if (is_real(command))
            return command;
        tried++;
    }
    return *target ? command_near(lines, place, "") : (PastedCommand){0};
}

PastedCommand build_log_command(const BuildLog *log, size_t place)
{
    bool is_at_error = log->has_error && place == log->first_error;
    return command_near(log->lines, place, is_at_error ? target_in(log->lines.items[place]) : "");
}

const char *build_log_nvcc(const BuildLog *log)
{
    const char *nvcc = command_near(log->lines, log->first_error, "").nvcc;
    return nvcc ? nvcc : "";
}

int build_log_cuda_version(const BuildLog *log)
{
    static const char of_cmake[] = "the cuda compiler identification is nvidia ";
    const char *named = strstr(log->folded, of_cmake);
    return named ? version_parse(named + strlen(of_cmake)) : 0;
}
