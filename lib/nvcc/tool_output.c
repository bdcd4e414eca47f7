#include "nvcc/tool_output.h"

#include "base/pattern.h"
#include "base/version.h"
#include "target/arch.h"

#include <string.h>

static const char blanks[] = " \t\r\n";

// The header line of `option` and the prose below it, with line breaks turned into single spaces.
static const char *option_block(const char *help, const char *option)
{
    const char *start = strstr(text_format("\n%s", help), text_format("\n%s ", option));
    if (!start)
        return "";
    const char *end = strstr(start + 1, "\n--");
    return strings_join(text_split(end ? text_copy(start, (size_t)(end - start)) : start, blanks),
                        " ");
}

const char *tool_output_targets(const char *help, const char *option)
{
    const char *block = option_block(help, option);
    const char *at = text_after_marker(block, strlen(block), "Allowed values for this option:");
    if (!at)
        return "";
    Strings names = {0};
    bool has_target = false;
    while (*(at += strspn(at, " ,")) == '\'') {
        size_t length = strcspn(++at, "' ");
        if (at[length] != '\'')
            return "";
        const char *name = text_copy(at, length);
        ImageKind kind;
        Arch arch;
        has_target |= arch_parse_name(name, &kind, &arch) && kind == KIND_SASS && !arch.suffix &&
                      arch.number <= ARCH_HIGHEST;
        LIST_PUSH(&names, name);
        at += length + 1;
    }
    return *at == '.' && has_target ? strings_join(names, " ") : "";
}

const char *tool_output_value_options(const char *help)
{
    Strings options = {0}, lines = text_split(help, "\r\n");
    FOR_EACH (const char *, line, lines) {
        if (!text_after(*line, "--"))
            continue;
        // --long-name <placeholder>   (-short). Old releases may have no space before the
        // placeholder.
        size_t length = strcspn(*line, " \t<{(");
        const char *placeholder = *line + length + strspn(*line + length, blanks);
        const char *alias = strrchr(*line, '(');
        if (alias && alias[1] == '-' && placeholder < alias) {
            LIST_PUSH(&options, text_copy(*line, length));
            LIST_PUSH(&options, text_copy(alias + 1, strcspn(alias + 1, ") \t")));
        }
    }
    return strings_join(options, " ");
}

const char *tool_output_first_error(const char *output)
{
    Strings lines = text_split(output, "\n");
    FOR_EACH (const char *, line, lines)
        if (strstr(*line, "error") || strstr(*line, "fatal"))
            return *line;
    return lines.count ? lines.items[lines.count - 1] : NULL;
}

static const char *number_after(const char *text, const char *marker)
{
    const char *at = text_after_marker(text, strlen(text), marker);
    return at ? text_copy(at, strspn(at, "0123456789.")) : "";
}

const char *tool_output_version(const char *output)
{
    const char *release = number_after(output, ", release ");
    const char *full = number_after(output, text_format(", release %s, V", release));
    if (version_parse(release))
        return version_parse(full) == version_parse(release) ? full : release;
    full = text_format("%s.%s.%s", number_after(output, "-D__CUDACC_VER_MAJOR__="),
                       number_after(output, "-D__CUDACC_VER_MINOR__="),
                       number_after(output, "-D__CUDACC_VER_BUILD__="));
    return version_parse(full) ? full : "";
}

Strings tool_output_variables(const char *output)
{
    static const char name_letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    Strings variables = {0}, lines = text_split(output, "\n");
    FOR_EACH (const char *, line, lines) {
        const char *edit = text_after(*line, "#$ ");
        if (edit && *edit != '=' && edit[strspn(edit, name_letters)] == '=')
            LIST_PUSH(&variables, edit);
    }
    return variables;
}

const char *tool_output_variable(Strings variables, const char *name)
{
    const char *prefix = text_format("%s=", name);
    for (size_t i = variables.count; i--;)
        if (text_after(variables.items[i], prefix))
            return variables.items[i] + strlen(prefix);
    return "";
}

bool tool_output_host_complaint(const char *output)
{
    Strings lines = text_split(output, "\n");
    FOR_EACH (const char *, line, lines) {
        if (pattern_matches("*#error*unsupported *", *line) ||
            pattern_matches("*/usr/include/*: error*", *line) ||
            pattern_matches("*/include/c++/*: error*", *line))
            return true;
        // A header that is missing is the toolkit's fault.
        if (strstr(*line, "host compiler") || strstr(*line, "No such file or directory"))
            return !strstr(*line, ".h:");
    }
    return false;
}
