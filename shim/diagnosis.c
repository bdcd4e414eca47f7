#include "diagnosis.h"

#include "base/version.h"
#include "diagnose/log_lines.h"
#include "diagnose/pasted_run.h"
#include "machine/driver.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/report.h"

#include <errno.h>
#include <string.h>

// False if the operand is no log, but an argument of nvcc.
static bool read_log(Invocation invocation, const char *operand, File *log)
{
    bool is_stdin = text_equal(operand, "-");
    bool is_file = fs_exists(operand) && !pasted_command_is_input(operand);
    *log = (File){operand, strlen(operand)};
    if (!is_stdin && !is_file)
        return strpbrk(operand, " \t\n");
    if (!file_read_stream(is_stdin ? NULL : operand, LOG_BYTE_LIMIT, log))
        cli_usage_error(invocation,
                        errno == EFBIG
                            ? text_format("the log is larger than the limit of %d MiB; pass a "
                                          "part, as with tail -n 5000",
                                          LOG_BYTE_LIMIT >> 20)
                            : text_format("cannot read %s: %s", operand, strerror(errno)));
    return true;
}

// With no error, the text may be a command without an input, or its arguments alone.
static PastedCommand as_one_command(const char *text)
{
    bool is_list = text[strspn(text, " \t\r\n")] == '[' && strchr(text, ',');
    PastedCommand command = pasted_command_read(STRINGS(text));
    const char *first = command.arguments.count ? command.arguments.items[0] : "";
    bool is_option = *first == '-' && !text_equal(first, "--");
    bool is_prose = strstr(text, "...") && !strstr(text, ".cu");
    return (is_option || pasted_command_is_input(first) || (is_list && command.nvcc)) && !is_prose
               ? command
               : (PastedCommand){0};
}

// A log of `run` names its own flags. With --toolkit, the log is taken to be from another machine.
static Advice advise(const BuildLog *log, Flags flags, Settings settings, const Nvcc *named)
{
    Situation situation = {
        .flags = flags, .is_run = flags.fit, .variables = environment_all(), .is_elsewhere = named};
    pasted_run_read(log, &situation);
    flags_apply(situation.flags, &settings);
    situation.has_repairs |= settings_is(&settings, COMPAT_IS_ON);
    if (!matches_in(log, situation.failures, 0).count)
        return advice_for(log, &situation);
    situation.gpus = driver_gpus(&settings);
    Located located = {0};
    if (named) {
        located.nvcc = *named;
        located.nvcc.path =
            text_format("/usr/local/cuda-%s/bin/nvcc", version_text(named->toolkit.version));
    } else {
        located = locate(locate_as_typed((Search){.settings = &settings}));
    }
    situation.nvcc = located.failure ? NULL : &located.nvcc;
    if (!named)
        situation_add_machine(&situation, &settings);
    return advice_for(log, &situation);
}

Diagnosis diagnosis_make(Invocation invocation, Flags flags, const Settings *settings,
                         const Nvcc *named)
{
    File text;
    Strings operands = cli_operands(invocation);
    if (operands.count != 1 || !read_log(invocation, operands.items[0], &text)) {
        PastedCommand command = pasted_command_read(operands);
        if (!command.is_message)
            return (Diagnosis){.call = command};
        text.bytes = strings_join(operands, " ");
        text.length = strlen(text.bytes);
    }
    if (log_lines_tail(text).length < text.length)
        report("reading only the last %d lines of the log", LOG_LINE_LIMIT);
    BuildLog log = build_log_read(text);
    Advice advice = advise(&log, flags, *settings, named);
    Strings joints = STRINGS(" ", "");
    for (size_t i = 0; i < joints.count && !advice.id; i++) {
        BuildLog unwrapped = build_log_unwrapped(log, joints.items[i]);
        Advice other = advise(&unwrapped, flags, *settings, named);
        advice = other.id ? other : advice;
    }
    // Of errors that are not known, only one that names nvcc may be the fault of its command.
    bool is_blameless =
        advice.id ? !advice.is_about_targets : advice.line && !strstr(advice.line, "nvcc");
    PastedCommand call = is_blameless ? (PastedCommand){0} : build_log_command(&log, advice.place);
    if (!call.arguments.count && !advice.line && text.length <= PASTED_COMMAND_LIMIT)
        call = as_one_command(text.bytes);
    return (Diagnosis){advice, call};
}
