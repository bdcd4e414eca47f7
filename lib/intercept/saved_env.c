#include "intercept/saved_env.h"

#include "intercept/preload_protocol.h"
#include "os/environment.h"

#include <string.h>

Strings saved_env_with(Strings edits)
{
    Strings all = {0};
    FOR_EACH (const char *, edit, edits) {
        const char *name = environment_edit_name(*edit), *old = environment_get(name);
        // PATH is restored by taking our entry out, which keeps what was added since.
        if (!text_equal(name, "PATH")) {
            LIST_PUSH(&all, text_format(SAVED_WAS_PREFIX "%s=%s%s", name, old ? "=" : "-",
                                        old ? old : ""));
            LIST_PUSH(&all, text_format(SAVED_SET_PREFIX "%s=%s", name, text_hash_name(*edit)));
        }
        LIST_PUSH(&all, *edit);
    }
    return all;
}

bool saved_env_is_ours(const char *name)
{
    return text_equal(environment_or(text_format(SAVED_SET_PREFIX "%s", name), ""),
                      text_hash_name(environment_edit(name, environment_get(name))));
}

Strings saved_env_undo(void)
{
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz";
    Strings edits = {0}, variables = environment_all();
    FOR_EACH (const char *, variable, variables) {
        const char *was = environment_edit_name(*variable),
                   *name = text_after(was, SAVED_WAS_PREFIX);
        // The name goes into a script unquoted.
        if (!name || !*name || name[strspn(name, letters)])
            continue;
        if (saved_env_is_ours(name))
            LIST_PUSH(&edits, environment_edit(name, text_after(environment_or(was, ""), "=")));
        strings_extend(&edits, STRINGS(was, text_format(SAVED_SET_PREFIX "%s", name)));
    }
    return edits;
}
