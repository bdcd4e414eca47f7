#include "settings/cuda_library.h"

#include "base/pattern.h"

static const CudaLibrary table[] = {
#include "installs-libraries.inc"
};

CudaLibraries cuda_library_all(void)
{
    CudaLibraries all = {0};
    for (size_t i = 0; i < COUNT_OF(table); i++)
        LIST_PUSH(&all, table[i]);
    return all;
}

const CudaLibrary *cuda_library_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (text_equal(table[i].name, name))
            return &table[i];
    return NULL;
}

const CudaLibrary *cuda_library_with_header(const char *header)
{
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (pattern_any_matches(table[i].kin, header))
            return &table[i];
    return NULL;
}

Strings cuda_library_names(CudaLibraries libraries)
{
    Strings names = {0};
    FOR_EACH (const CudaLibrary, library, libraries)
        LIST_PUSH(&names, library->name);
    return names;
}
