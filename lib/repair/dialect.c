#include "repair/dialect.h"

#include "base/text.h"

#include <string.h>

// The names from before each standard was finished. C++03 only corrects C++98.
static const struct {
    char ending[3];
    int year;
} other_names[] = {{"98", 2003}, {"0x", 2011}, {"1y", 2014}, {"1z", 2017},
                   {"2a", 2020}, {"2b", 2023}, {"2c", 2026}};

int dialect_year(const char *dialect)
{
    const char *ending = text_after_marker(dialect, strlen(dialect), "++");
    if (!ending)
        return 0;
    for (size_t i = 0; i < COUNT_OF(other_names); i++)
        if (text_equal(ending, other_names[i].ending))
            return other_names[i].year;
    return 2000 + text_take_number(&ending);
}
