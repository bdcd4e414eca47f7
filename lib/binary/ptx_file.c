#include "binary/ptx_file.h"

#include "ptx/header.h"
#include "target/catalog.h"

static const char *head_of(Span file)
{
    const char *text = span_copy(span_head(file, PTX_FILE_HEAD_SIZE));
    return text ? text : "";
}

bool ptx_file_is(Span file)
{
    return ptx_version(head_of(file)) != 0;
}

bool ptx_file_image(Span file, Image *image)
{
    const char *head = head_of(file);
    *image = image_ptx(ptx_target(head));
    image->oldest_driver = catalog_driver_for_ptx(ptx_version(head));
    return image->code.number != 0;
}
