#include "binary/libraries.h"

#include "base/path.h"
#include "base/pattern.h"
#include "base/text.h"

#include <string.h>

static const struct {
    const char *names;
    LibraryNeeds needs;
} libraries[] = {
#include "libraries-libraries.inc"
};

// libcublas.so.13, libcublas_static.a and auditwheel's libcublas-1f2e3d4c.so.13 are all libcublas.
static const char *library_name(const char *path)
{
    const char *base = path_base(path);
    return text_replace(text_copy(base, strcspn(base, ".-")), "_static", "");
}

LibraryNeeds library_needs(const char *path)
{
    const char *name = library_name(path);
    const char *name_in_folder = path_join(path_base(path_parent(path)), name);
    for (size_t i = 0; i < COUNT_OF(libraries); i++)
        if (pattern_any_matches(libraries[i].names, name) ||
            pattern_any_matches(libraries[i].names, name_in_folder))
            return libraries[i].needs;
    return NEEDS_ALL_FATBINS;
}
