#include "ptx/header.h"

#include "base/version.h"
#include "ptx/module.h"

#include <string.h>

// What follows the directive, if it comes next.
static const char *after_directive(const char *text, const char *directive)
{
    text = text ? text_after(ptx_skip_blanks(text), directive) : NULL;
    return text ? ptx_skip_blanks(text) : NULL;
}

static const char *find_version(const char *ptx)
{
    const char *after_mark = text_after(ptx, "\xef\xbb\xbf");
    return after_directive(after_mark ? after_mark : ptx, ".version");
}

static const char *past_number(const char *text)
{
    return text ? text + strspn(text, "0123456789.") : NULL;
}

int ptx_version(const char *ptx)
{
    const char *at = find_version(ptx);
    return at ? version_parse(text_copy(at, (size_t)(past_number(at) - at))) : 0;
}

// The line may also have options, as in `.target sm_80, debug`.
static const char *find_target(const char *ptx, Arch *target)
{
    const char *line = after_directive(past_number(find_version(ptx)), ".target");
    Strings words = text_split(line ? text_copy(line, strcspn(line, "\n/")) : "", ", \t\r");
    ImageKind kind;
    FOR_EACH (const char *, word, words)
        if (line && arch_parse_name(*word, &kind, target))
            return strstr(line, *word);
    *target = arch_plain(0);
    return NULL;
}

Arch ptx_target(const char *ptx)
{
    Arch target;
    find_target(ptx, &target);
    return target;
}

const char *ptx_relabelled(const char *ptx, Arch target, int version)
{
    Arch old;
    const char *number = find_version(ptx), *name = find_target(ptx, &old);
    if (!name)
        return ptx;
    Buffer text = {0};
    buffer_add_bytes(&text, ptx, (size_t)(number - ptx));
    buffer_add(&text, version_text(version > ptx_version(ptx) ? version : ptx_version(ptx)));
    buffer_add_bytes(&text, past_number(number), (size_t)(name - past_number(number)));
    buffer_add(&text, arch_name(KIND_SASS, target));
    buffer_add(&text, name + strcspn(name, ", \t\r\n/"));
    return text.bytes;
}
