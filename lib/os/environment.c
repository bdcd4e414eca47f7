#include "os/environment.h"

#include <stdlib.h>
#include <string.h>

extern char **environ;

Strings environment_all(void)
{
    return strings_from((const char *const *)environ);
}

const char *environment_get(const char *name)
{
    return getenv(name);
}

const char *environment_or(const char *name, const char *otherwise)
{
    const char *value = getenv(name);
    return value && *value ? value : otherwise;
}

const char *environment_edit(const char *name, const char *value)
{
    return value ? text_format("%s=%s", name, value) : name;
}

const char *environment_edit_name(const char *edit)
{
    return text_copy(edit, strcspn(edit, "="));
}

const char *environment_edit_value(const char *edit)
{
    const char *equals = strchr(edit, '=');
    return equals ? equals + 1 : NULL;
}

void environment_apply(Strings edits)
{
    FOR_EACH (const char *, edit, edits) {
        const char *value = environment_edit_value(*edit);
        if (value)
            setenv(environment_edit_name(*edit), value, 1);
        else
            unsetenv(*edit);
    }
}
