#include "diagnose/known_error.h"

static const KnownError errors[] = {
#include "errors-errors.inc"
};

const KnownError *known_error_at(size_t index)
{
    return index < COUNT_OF(errors) ? &errors[index] : NULL;
}
