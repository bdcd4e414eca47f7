#include "nvcc/option.h"

#include <string.h>

typedef enum { VALUE_NEVER, VALUE_ALWAYS, VALUE_USUALLY, VALUE_OPTIONAL } ValueRule;

// Arrays, not pointers, so that loading the program touches none of the table.
typedef struct {
    char name[48], alias[40];
    Meaning means;
    ValueRule value;
} Row;

static const Row rows[] = {
#include "options-options.inc"
};

static const Row *find_row(const char *name)
{
    bool is_long = name[1] == '-';
    size_t telling = is_long ? 2 : 1;
    for (const Row *row = rows; row < rows + COUNT_OF(rows); row++) {
        const char *candidate = is_long ? row->name : row->alias;
        if (candidate[telling] == name[telling] && text_equal(candidate, name))
            return row;
    }
    return NULL;
}

static bool names_a_library(const Toolkit *toolkit, const char *name)
{
    return (text_equal(name, "-lto") && toolkit_has_quirk(toolkit, QUIRK_NO_LTO_FLAG)) ||
           (text_equal(name, "-ltoir") && toolkit_has_quirk(toolkit, QUIRK_NO_LTOIR_MODE));
}

static bool is_thread_count(const char *name)
{
    return name[1] == 't' && name[2] && !name[2 + strspn(name + 2, "0123456789")];
}

const char *option_spelled_name(const char *argument)
{
    return is_thread_count(argument) ? "-t" : text_copy(argument, strcspn(argument, "="));
}

OptionKind option_look_up(const NvccSyntax *syntax, const char *name)
{
    // The slash spares a search for each of a command's -I and -L paths.
    if (strchr(name, '/') || names_a_library(&syntax->toolkit, name))
        return (OptionKind){0};
    if (is_thread_count(name))
        return (OptionKind){.meaning = OPTION_HARMLESS};
    const Row *row = find_row(name);
    if (!row || (row->value == VALUE_USUALLY && *syntax->value_options))
        return (OptionKind){row ? row->means : OPTION_OTHER,
                            .takes_value = text_has_word(syntax->value_options, name)};
    return (OptionKind){row->means, row->value == VALUE_ALWAYS || row->value == VALUE_USUALLY,
                        .may_take_value = row->value == VALUE_OPTIONAL};
}

bool option_is_target(Meaning meaning)
{
    return meaning == OPTION_ARCH || meaning == OPTION_CODE || meaning == OPTION_GENCODE;
}

const char *option_name(Meaning meaning)
{
    const Row *row = rows;
    while (row->means != meaning)
        row++;
    return row->alias;
}
