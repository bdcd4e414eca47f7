#include "binary/span.h"

#include "os/file.h"
#include "os/fs.h"

static bool read_descriptor(const void *file, uint64_t offset, void *bytes, size_t length)
{
    return file_read_at(*(const int *)file, offset, bytes, length);
}

bool span_open(const char *path, Span *span)
{
    int *descriptor = mem_alloc(1, sizeof *descriptor);
    *descriptor = file_open(path);
    if (*descriptor < 0)
        return false;
    *span = (Span){read_descriptor, descriptor, .length = fs_open_status(*descriptor).size};
    return true;
}

void span_close(Span span)
{
    file_close(*(const int *)span.file);
}

bool span_part(Span span, uint64_t offset, uint64_t length, Span *part)
{
    if (offset > span.length || length > span.length - offset)
        return false;
    *part = (Span){span.read, span.file, span.start + offset, length};
    return true;
}

bool span_read(Span span, uint64_t offset, void *bytes, size_t length)
{
    return span_part(span, offset, length, &span) &&
           span.read(span.file, span.start, bytes, length);
}

const char *span_copy(Span span)
{
    char *bytes = mem_alloc((size_t)span.length + 1, 1);
    return span_read(span, 0, bytes, (size_t)span.length) ? bytes : NULL;
}

uint64_t span_number(const unsigned char *bytes, size_t size)
{
    uint64_t number = 0;
    while (size--)
        number = number << 8 | bytes[size];
    return number;
}
