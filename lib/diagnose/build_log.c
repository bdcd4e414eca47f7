#include "diagnose/build_log.h"

#include "base/pattern.h"
#include "base/version.h"
#include "diagnose/known_error.h"
#include "diagnose/log_lines.h"
#include "diagnose/sign.h"

#include <string.h>

#define OUR_PREFIX "nvcc-shim: "
// Stands for the file of an error that was pasted without it.
#define NO_PLACE "-"

// A build that fails without a compiler's error says why in its last lines.
enum { LAST_SUSPECTS = 2000, COMMANDS_TRIED = 2000 };

static const char torch_signs[] = "/torch/include\ncpp_extension\nTORCH_EXTENSION_NAME";

// Each of these lists is matched against whole lines, folded.
static const char *const without_place[] = {"error: *", "error #*", "fatal error: *",
                                            "undefined reference to *", NULL};
// Warnings, and CMake's progress.
static const char *const not_errors[] = {
    "*: warning*", "*; warning *", "nvcc warning*", "*: note*", "*: remark*", "-- *", NULL};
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

// The lines as a compiler would have printed them.
static Strings with_places(const BuildLog *log)
{
    Strings whole = {0};
    for (size_t i = 0; i < log->lines.count; i++)
        LIST_PUSH(&whole, is_among(without_place, log->folded.items[i])
                              ? text_format(NO_PLACE ": %s", unindented(log->lines.items[i]))
                              : log->lines.items[i]);
    return whole;
}

static Messages messages_in(const BuildLog *log)
{
    Messages messages = {0};
    Strings whole = with_places(log);
    ToolErrors errors = tool_errors_on(whole);
    for (size_t i = 0, next = 0; i < whole.count; i++) {
        const char *folded = log->folded.items[i];
        if (next < errors.count && errors.items[next].line == whole.items[i]) {
            const ToolError *error = &errors.items[next++];
            LIST_PUSH(&messages,
                      (Message){i, error->message, sign_fold(error->message), folded, error});
        } else if (!is_among(not_errors, folded) && !tool_errors_is_quoted(log->lines, i)) {
            LIST_PUSH(&messages,
                      (Message){i, unindented(log->lines.items[i]), folded, folded, NULL});
        }
    }
    return messages;
}

typedef enum { NO_ERROR, AFTER_ERROR, OTHER_ERROR, COMPILER_ERROR } Weight;

static Signs aftermath_signs(void)
{
    Strings texts = {0};
    for (size_t i = 0; known_error_at(i); i++)
        if (known_error_at(i)->is_aftermath)
            LIST_PUSH(&texts, known_error_at(i)->signs);
    return signs_parse(strings_join(texts, "\n"));
}

static Weight weight_of(const Message *message, Signs aftermath)
{
    const char *folded = message->folded_line;
    FOR_EACH (Sign, sign, aftermath)
        if (sign_find(sign, folded, folded))
            return AFTER_ERROR;
    if (message->error && !text_equal(message->error->place, NO_PLACE))
        return COMPILER_ERROR;
    if (is_among(empty_errors, folded) || strstr(folded, "warning: "))
        return NO_ERROR;
    return message->error || is_among(other_errors, folded) ? OTHER_ERROR : NO_ERROR;
}

static void find_errors(BuildLog *log)
{
    Messages messages = messages_in(log);
    Weight heaviest = NO_ERROR;
    Signs aftermath = aftermath_signs();
    for (size_t i = 0; i < messages.count && heaviest != COMPILER_ERROR; i++) {
        Message message = messages.items[i];
        Weight weight = weight_of(&message, aftermath);
        log->first_error = weight > heaviest ? message.place : log->first_error;
        heaviest = weight > heaviest ? weight : heaviest;
        if (weight == COMPILER_ERROR)
            log->suspects = (Messages){0};
        if (weight == COMPILER_ERROR || i + LAST_SUSPECTS >= messages.count)
            LIST_PUSH(&log->suspects, message);
    }
    log->has_error = heaviest != NO_ERROR;
    log->has_real_error = heaviest > AFTER_ERROR;
}

// Words such as "trying nvcc -arch=native..." name no input.
static bool is_real(PastedCommand command)
{
    FOR_EACH (const char *, word, command.arguments)
        if (command.nvcc && (pattern_any_matches("--options-file* -optf*", *word) ||
                             pasted_command_is_input(*word)))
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

BuildLog build_log_read(File text)
{
    BuildLog log = {0};
    Strings lines = log_lines(text);
    FOR_EACH (const char *, line, lines) {
        const char *own = text_after(unindented(*line), OUR_PREFIX);
        if (own) {
            LIST_PUSH(&log.own_lines, own);
            continue;
        }
        LIST_PUSH(&log.lines, *line);
        LIST_PUSH(&log.folded, sign_fold(unindented(*line)));
        const char *version = pattern_capture(
            "*The CUDA compiler identification is NVIDIA {version}", *line, "{version}");
        log.cuda_version = version ? version_parse(version) : log.cuda_version;
    }
    log.is_torch_build = signs_are_in(torch_signs, log.folded);
    find_errors(&log);
    const char *nvcc = command_near(log.lines, log.first_error, "").nvcc;
    log.nvcc = nvcc ? nvcc : "";
    return log;
}

BuildLog build_log_unwrapped(BuildLog log, const char *joint)
{
    size_t next = log.first_error + 1;
    log.suspects = (Messages){0};
    if (!log.has_error || next == log.lines.count || tool_errors_is_quoted(log.lines, next))
        return log;
    const char *line = text_format("%s%s%s", log.lines.items[log.first_error], joint,
                                   unindented(log.lines.items[next]));
    log.suspects = messages_in(
        &(BuildLog){.lines = STRINGS(line), .folded = STRINGS(sign_fold(unindented(line)))});
    FOR_EACH (Message, message, log.suspects)
        message->place = log.first_error;
    log.lines = strings_concat(log.lines, (Strings){0});
    log.lines.items[log.first_error] = line;
    return log;
}
