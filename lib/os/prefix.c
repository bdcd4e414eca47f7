#include "os/prefix.h"

#include "base/text.h"

#include <regex.h>

struct Prefix {
    regex_t compiled;
};

Prefix *prefix_compile(const char *expression)
{
    Prefix *prefix = mem_alloc(1, sizeof *prefix);
    regcomp(&prefix->compiled, text_format("^(%s)", expression), REG_EXTENDED);
    return prefix;
}

const char *prefix_skip(const Prefix *prefix, const char *text)
{
    regmatch_t found;
    return regexec(&prefix->compiled, text, 1, &found, 0) == 0 ? text + found.rm_eo : text;
}

void prefix_release(Prefix *prefix)
{
    regfree(&prefix->compiled);
}
