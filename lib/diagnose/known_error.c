#include "diagnose/known_error.h"

typedef LIST(KnownError) KnownErrors;

// Not a static table: the loader would relocate its thousand pointers before every compile.
static KnownErrors load(void)
{
    KnownError rows[] = {
#include "errors-errors.inc"
    };
    static KnownError kept[COUNT_OF(rows)];
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        kept[i] = rows[i];
    return (KnownErrors){kept, COUNT_OF(rows), COUNT_OF(rows)};
}

const KnownError *known_error_at(size_t index)
{
    static KnownErrors errors;
    errors = errors.count ? errors : load();
    return index < errors.count ? &errors.items[index] : NULL;
}
