#include "repair/configure_check.h"

#include "base/path.h"
#include "base/pattern.h"

static const struct {
    const char *paths;
} checks[] = {
#include "checks-checks.inc"
};

bool configure_check_is(Strings words, const char *directory)
{
    FOR_EACH (const char *, word, words)
        for (size_t i = 0; i < COUNT_OF(checks) && **word != '-'; i++)
            if (pattern_any_matches(checks[i].paths,
                                    **word == '/' ? *word : path_join(directory, *word)))
                return true;
    return false;
}
