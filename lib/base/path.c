#include "base/path.h"

#include "base/text.h"

#include <string.h>

const char *path_join(const char *directory, const char *name)
{
    Buffer path = {0};
    buffer_add(&path, directory);
    buffer_add(&path, text_ends_with(directory, "/") ? "" : "/");
    buffer_add(&path, name);
    return path.bytes;
}

const char *path_base(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_parent(const char *path)
{
    const char *slash = strrchr(path, '/');
    if (!slash)
        return ".";
    return slash == path ? "/" : text_copy(path, (size_t)(slash - path));
}
