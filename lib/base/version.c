#include "base/version.h"

#include "base/text.h"

int version_parse(const char *text)
{
    int major = text_take_number(&text);
    if (major < 0 || *text++ != '.')
        return 0;
    int minor = text_take_number(&text);
    return minor < 0 || minor > 99 ? 0 : VERSION(major, minor);
}

int version_major(int version)
{
    return version / 1000;
}

const char *version_text(int version)
{
    return text_format("%d.%d", version_major(version), version % 1000 / 10);
}
