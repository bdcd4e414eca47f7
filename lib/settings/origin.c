#include "settings/origin.h"

#include "base/text.h"

const char *origin_text(Origin origin)
{
    if (origin.type == ORIGIN_DEFAULT)
        return "default";
    return origin.line ? text_format("%s:%d", origin.name, origin.line) : origin.name;
}

const char *mistake_text(Mistake mistake)
{
    // The warning about a variable names it already.
    if (mistake.is_warning && mistake.origin.type == ORIGIN_VARIABLE)
        return mistake.problem;
    return text_format("%s: %s", origin_text(mistake.origin), mistake.problem);
}
