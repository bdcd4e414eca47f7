#include "steps/tool.h"

#include "base/path.h"
#include "nvcc/tool_output.h"
#include "os/fs.h"
#include "os/report.h"

#include <errno.h>
#include <string.h>

Ending tool_run(Strings argv)
{
    return process_wait(process_start((Job){.argv = argv}));
}

Attempt tool_begin(Strings argv)
{
    int log = file_open_nameless();
    return (Attempt){.process = process_start((Job){argv, .stdout_to = log, .stderr_to = log}),
                     .log = log};
}

Attempt tool_finish(Attempt attempt)
{
    File log = {.bytes = ""};
    attempt.ending = process_wait(attempt.process);
    file_read_open(attempt.log, ANY_SIZE, &log);
    file_close(attempt.log);
    attempt.output = log.bytes;
    return attempt;
}

Attempt tool_try(Strings argv)
{
    return tool_finish(tool_begin(argv));
}

Ending tool_show(Attempt attempt)
{
    file_write_text(STDERR, attempt.output);
    return attempt.ending;
}

Note tool_complaint(Attempt attempt)
{
    const char *line = tool_output_first_error(attempt.output);
    return line ? (Note){NOTE_TOOL_SAYS, .text = strings_join(text_split(line, " "), " ")}
                : (Note){.type = NOTE_TOOL_FAILED};
}

Ending tool_write_output(const char *output, const char *text)
{
    File contents = {text, strlen(text)};
    bool is_written = text_equal(output, "-") ? file_write(STDOUT, contents.bytes, contents.length)
                                              : file_overwrite(output, contents);
    if (!is_written)
        report("cannot write %s: %s", output, strerror(errno));
    return (Ending){.code = !is_written};
}

static _Noreturn void give_up(const char *verb, const char *path)
{
    report("cannot %s %s: %s", verb, path, strerror(errno));
    process_exit_like((Ending){.code = 1});
}

const char *tool_new_file(const char *scratch, const char *name)
{
    const char *folder = fs_make_unique_directory(path_join(scratch, "step"), 0700);
    if (!folder)
        give_up("write in", scratch);
    return path_join(folder, name);
}

const char *tool_save(const char *scratch, const char *name, const char *text)
{
    const char *path = tool_new_file(scratch, name);
    if (!file_overwrite(path, (File){text, strlen(text)}))
        give_up("write", path);
    return path;
}

const char *tool_read(const char *path)
{
    File file;
    if (!file_read(path, ANY_SIZE, &file))
        give_up("read", path);
    return file.bytes;
}

const char *tool_value(Strings argv, const char *prefix)
{
    FOR_EACH (const char *, argument, argv)
        if (text_after(*argument, prefix))
            return text_after(*argument, prefix);
    return "";
}

const char *tool_next(Strings argv, const char *option)
{
    for (size_t i = argv.count; i-- > 1;)
        if (text_equal(argv.items[i - 1], option))
            return argv.items[i];
    return "";
}

Strings tool_without(Strings argv, const char *option, size_t value_count)
{
    Strings result = {0};
    for (size_t i = 0; i < argv.count; i++)
        if (text_equal(argv.items[i], option))
            i += value_count;
        else
            LIST_PUSH(&result, argv.items[i]);
    return result;
}

Strings tool_replace(Strings argv, const char *old, const char *replacement)
{
    Strings result = {0};
    FOR_EACH (const char *, argument, argv)
        LIST_PUSH(&result, text_equal(*argument, old) ? replacement : *argument);
    return result;
}
