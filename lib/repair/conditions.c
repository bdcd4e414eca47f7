#include "repair/conditions.h"

#include "base/pattern.h"
#include "repair/c_declarations.h"
#include "repair/project_files.h"

#include <string.h>

static bool is_outside_project(const ToolError *error, const FailedCommand *command)
{
    (void)command;
    return !project_files_have_place(error->place);
}

static bool is_declared_by_library(const ToolError *error, const FailedCommand *command)
{
    (void)command;
    Strings lines = text_split(error->details, "\n");
    FOR_EACH (const char *, line, lines)
        if (pattern_matches("*: note: *d here", *line))
            return !project_files_have_place(*line);
    return true;
}

static bool is_declared_with_ints(const ToolError *error, const FailedCommand *command)
{
    const char *file = tool_error_source_file(error->place);
    return file && *error->name &&
           c_declarations_fit_implicit_call(error->name, file, command_folders(command, "-I"));
}

// As in "int (*)(const int *, const int *)", after `start`.
static bool takes_pointers(const char *type, const char *start)
{
    const char *list = text_after(type, start);
    Strings parameters = text_split(list ? list : "", ",)");
    FOR_EACH (const char *, parameter, parameters)
        if (!text_ends_with(*parameter, "*"))
            return false;
    return parameters.count > 0;
}

static bool reads_the_same_bytes(const ToolError *error, const FailedCommand *command)
{
    (void)command;
    bool is_argument = text_after(error->message, "passing ");
    const char *form = is_argument ? "*expected '{to}'* argument is of type '{from}'*"
                                   : "*'{to}'* pointer type '{from}'*";
    const char *text = is_argument ? error->details : error->message;
    const char *to = pattern_capture(form, text, "{to}"),
               *from = pattern_capture(form, text, "{from}");
    return to && ((text_ends_with(to, "**") && text_ends_with(from, "**")) ||
                  strings_contain(
                      STRINGS("char *", "const char *", "unsigned char *", "const unsigned char *"),
                      to) ||
                  (text_equal(to, "__compar_fn_t") && takes_pointers(from, "int (*)(")) ||
                  (text_equal(to, "void * (*)(void *)") && takes_pointers(from, "void * (*)(")));
}

static bool names_runtime(const ToolError *error, const FailedCommand *command)
{
    (void)error;
    return strings_contain(command->words, "-lcudart");
}

// A newer target brings names, which may clash, and takes away only some that start with "__".
static bool may_come_from_target(const ToolError *error, const FailedCommand *command)
{
    const Decision *decision = command->decision;
    if (!decision->is_only_fitted)
        return false;
    bool adds_older_target = false;
    FOR_EACH (const Image, built, decision->plan.images) {
        bool is_older = true;
        FOR_EACH (const Image, asked, decision->reading.order.images)
            is_older &= built->source.number < asked->source.number ||
                        (asked->source.suffix && !built->source.suffix);
        adds_older_target |= is_older;
    }
    return !project_files_have_place(error->place) ||
           pattern_any_matches("*already* *more*than*one* *ambiguous* *'__*", error->message) ||
           (adds_older_target && !text_after(error->message, "expected ")) ||
           project_files_mention(command, "__CUDA_ARCH");
}

bool conditions_allow_repair(const Repair *repair, const ToolError *error,
                             const FailedCommand *command)
{
    static bool (*const conditions[])(const ToolError *, const FailedCommand *) = {
        [IS_OUTSIDE_PROJECT] = is_outside_project,
        [IS_DECLARED_BY_LIBRARY] = is_declared_by_library,
        [IS_DECLARED_WITH_INTS] = is_declared_with_ints,
        [READS_THE_SAME_BYTES] = reads_the_same_bytes,
        [NAMES_RUNTIME] = names_runtime,
        [MAY_COME_FROM_TARGET] = may_come_from_target};
    return !repair->condition || conditions[repair->condition](error, command);
}
