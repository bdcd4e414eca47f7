#include "binary/archive.h"

#include <stdlib.h>

enum { MAGIC_SIZE = 8, HEADER_SIZE = 60, SIZE_FIELD = 48, END_FIELD = 58 };

static bool has_magic(Span file, const char *magic)
{
    char start[MAGIC_SIZE + 1] = "";
    return span_read(file, 0, start, MAGIC_SIZE) && text_equal(start, magic);
}

bool archive_is(Span file)
{
    return has_magic(file, "!<arch>\n");
}

bool archive_is_thin(Span file)
{
    return has_magic(file, "!<thin>\n");
}

bool archive_members(Span file, Members *members)
{
    for (uint64_t at = MAGIC_SIZE; at < file.length;) {
        char header[HEADER_SIZE + 1] = "";
        Span member;
        if (!span_read(file, at, header, HEADER_SIZE) || !text_equal(header + END_FIELD, "`\n") ||
            !span_part(file, at + HEADER_SIZE, strtoull(header + SIZE_FIELD, NULL, 10), &member))
            return false;
        LIST_PUSH(members, member);
        at += HEADER_SIZE + member.length + member.length % 2;
    }
    return true;
}
