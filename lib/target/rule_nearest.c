// A target that is too new is lowered to the nearest below it; one that is too old is raised to the
// toolkit's lowest.
#include "target/rules.h"

static int nearest(const Toolkit *toolkit, ImageKind kind, int number)
{
    int known = toolkit_number_for(toolkit, kind, number);
    return known ? known : toolkit_substitute(toolkit, kind, number);
}

// Where there is no LTO at all, SASS does the job.
static ImageKind available_kind(const Toolkit *toolkit, ImageKind kind)
{
    if (kind != KIND_LTO || toolkit_has(toolkit, KIND_LTO, arch_plain(toolkit_default(toolkit))))
        return kind;
    return KIND_SASS;
}

Arch rule_nearest_source(const Toolkit *toolkit, int source, int code)
{
    int number = nearest(toolkit, KIND_PTX, source);
    // Renaming 101 to 110 can put a virtual arch above its code.
    if (number > code)
        number = source < code ? toolkit_substitute(toolkit, KIND_PTX, source)
                               : nearest(toolkit, KIND_PTX, code);
    return arch_plain(number);
}

Image rule_nearest(const Toolkit *toolkit, Image asked)
{
    Image image = asked;
    image.kind = available_kind(toolkit, asked.kind);
    image.code = arch_plain(nearest(toolkit, image.kind, asked.code.number));
    image.source = image.kind == KIND_PTX
                       ? image.code
                       : rule_nearest_source(toolkit, asked.source.number, image.code.number);
    return image;
}
