#include "scene.h"

#include "unit.h"

#include "fs.h"
#include "path.h"
#include "version.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Strings values_of(const char *setup, const char *key)
{
    Strings values = {0}, words = text_split(setup, " ");
    FOR_EACH (const char *, word, words)
        if (text_after(*word, key))
            LIST_PUSH(&values, text_after(*word, key));
    return values;
}

Toolkit scene_toolkit(const char *setup)
{
    const Release *release = catalog_find(version_parse(setup));
    assert_non_null(release);
    Toolkit toolkit = toolkit_from_release(release);
    Strings limits = values_of(setup, "max=");
    FOR_EACH (const char *, limit, limits)
        toolkit.max_arch = text_take_number(limit);
    return toolkit;
}

Strings scene_words(const char *command)
{
    Strings words = text_split(command, " ");
    FOR_EACH (const char *, word, words)
        *word = text_equal(*word, "''") ? "" : text_replace(*word, "~", " ");
    return words;
}

Request scene_request(const char *setup, const char *command)
{
    Toolkit toolkit = scene_toolkit(setup);
    return request_parse(scene_words(command), "", "", &toolkit);
}

Plan scene_plan_of(const char *setup, Request request)
{
    struct {
        Toolkit toolkit;
        Request request;
        Gpus gpus;
    } *kept = mem_alloc(1, sizeof *kept);
    kept->toolkit = scene_toolkit(setup);
    kept->request = request;
    Strings gpus = values_of(setup, "gpu=");
    FOR_EACH (const char *, gpu, gpus)
        LIST_PUSH(&kept->gpus.devices, (Gpu){text_take_number(gpu), ""});
    kept->gpus.driver_version = version_parse(strings_join(values_of(setup, "driver="), ""));
    Settings settings = {.mode = text_has_word(setup, "strict") ? SHIM_STRICT
                                 : text_has_word(setup, "off")  ? SHIM_OFF
                                                                : SHIM_REWRITE,
                         .keep_cubin = text_has_word(setup, "keep")};
    return plan_make(&kept->request, &kept->toolkit, &kept->gpus, &settings);
}

Plan scene_plan(const char *setup, const char *command)
{
    return scene_plan_of(setup, scene_request(setup, command));
}

int scene_enter_folder(void **state)
{
    char *folder = mkdtemp(path_temporary_template());
    *state = folder;
    return folder ? chdir(folder) : -1;
}

int scene_leave_folder(void **state)
{
    fs_remove_tree(*state);
    return 0;
}

void scene_write(const char *path, const char *text)
{
    assert_true(fs_replace(path, text, strlen(text), 0600));
}

void scene_expect(const char *name, const char *actual, const char *expected)
{
    if (!text_equal(actual, expected))
        fail_msg("%s\n  expected: %s\n  actual:   %s", name, expected, actual);
}
