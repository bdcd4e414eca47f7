#include "toolkits/inside.h"

#include "base/path.h"
#include "os/environment.h"
#include "toolkits/shaped_link.h"

Strings inside_other_preloads(void)
{
    Strings others = {0}, libraries = text_split(environment_or("LD_PRELOAD", ""), " :");
    FOR_EACH (const char *, library, libraries)
        if (!text_after(path_base(*library), PRELOAD_NAME))
            LIST_PUSH(&others, *library);
    return others;
}

Strings inside_edits(void)
{
    Strings others = inside_other_preloads();
    return STRINGS(INSIDE_VARIABLE "=1",
                   environment_edit("LD_PRELOAD", others.count ? strings_join(others, ":") : NULL));
}
