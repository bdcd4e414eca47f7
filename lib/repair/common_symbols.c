#include "repair/common_symbols.h"

#include "base/pattern.h"
#include "os/capture.h"

#include <stdlib.h>
#include <string.h>

enum { NM_SECONDS = 60 };

// Empty for any other error.
static const char *name_defined_twice(const ToolError *error)
{
    const char *name =
        pattern_capture("multiple definition of '{name}'*", error->message, "{name}");
    return name ? name : "";
}

static size_t count_errors_about(const char *name, ToolErrors errors)
{
    size_t count = 0;
    FOR_EACH (const ToolError, error, errors)
        count += text_equal(name_defined_twice(error), name);
    return count;
}

// Later definitions must have no value, and must fit in the first. The linker takes the members of
// an archive in an order of its own, so there none may differ from the others.
static bool first_serves(const char *name, size_t repeats, Strings lines)
{
    const char *marker = text_format(": %s ", name);
    size_t found = 0;
    unsigned long long room = 0;
    bool is_ordered = true;
    FOR_EACH (const char *, line, lines) {
        // What follows the name is "B 1c 4": the section's letter, the address and the size.
        const char *rest = text_after_marker(*line, strlen(*line), marker);
        if (!rest || *rest == 'U')
            continue;
        unsigned long long size = strtoull(strrchr(*line, ' '), NULL, 16);
        if (found++ == 0) {
            room = size;
            is_ordered = !strstr(*line, "]: ");
        }
        bool may_have_value = found == 1 && is_ordered;
        if (!strchr(may_have_value ? "BDR" : "B", *rest) ||
            (is_ordered ? size > room : size != room))
            return false;
    }
    // The rest would be in a library that only -l names.
    return found > repeats;
}

bool common_symbols_first_serves(ToolErrors errors, const char *listing)
{
    Strings lines = text_split(listing, "\n"), names = {0};
    FOR_EACH (const ToolError, error, errors)
        if (*name_defined_twice(error))
            strings_add_once(&names, name_defined_twice(error));
    FOR_EACH (const char *, name, names)
        if (!first_serves(*name, count_errors_about(*name, errors), lines))
            return false;
    return names.count > 0;
}

bool common_symbols_can_merge(ToolErrors errors, Strings arguments)
{
    Strings nm = STRINGS("nm", "-P", "-A", "-g", "--");
    FOR_EACH (const char *, argument, arguments)
        if (pattern_any_matches("*.o *.a *.obj *.lo", *argument))
            LIST_PUSH(&nm, *argument);
    return common_symbols_first_serves(errors, capture((Question){nm, .seconds = NM_SECONDS}).text);
}
