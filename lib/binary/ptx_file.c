#include "binary/ptx_file.h"

#include "ptx/header.h"

static const char *head_of(Span file)
{
    const char *text = span_copy(span_head(file, PTX_FILE_HEAD_SIZE));
    return text ? text : "";
}

bool ptx_file_is(Span file)
{
    return ptx_version(head_of(file)) != 0;
}

bool ptx_file_target(Span file, Arch *target)
{
    *target = ptx_target(head_of(file));
    return target->number != 0;
}
