#include "machine/call.h"

#include "os/environment.h"
#include "os/file.h"

#include <errno.h>

static ContentsResult read_from_disk(const char *path, size_t limit, const char **text,
                                     size_t *length)
{
    File file;
    if (!file_read(path, limit, &file))
        return errno == ENOENT ? CONTENTS_MISSING : CONTENTS_UNREADABLE;
    *text = file.bytes;
    *length = file.length;
    return CONTENTS_READ;
}

Call call_here(Strings argv)
{
    return (Call){argv, environment_get(PREPEND_VARIABLE), environment_get(APPEND_VARIABLE),
                  read_from_disk};
}
