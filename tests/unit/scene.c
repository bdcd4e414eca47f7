#include "scene.h"
#include "unit.h"

#include "base/path.h"
#include "base/version.h"
#include "decision/decision.h"
#include "decision/facts.h"
#include "machine/call.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/places.h"

#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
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
    return toolkit_from_release(release);
}

Strings scene_words(const char *command)
{
    Strings words = text_split(command, " ");
    FOR_EACH (const char *, word, words)
        *word = text_equal(*word, "''") ? "" : text_replace(*word, "~", " ");
    return words;
}

Call scene_call(const char *prepend, Strings argv, const char *append)
{
    return (Call){argv, prepend, append, call_here(argv).read_file};
}

Request scene_request_of(const char *setup, Call call)
{
    return request_parse(call, &(NvccSyntax){scene_toolkit(setup), ""});
}

Request scene_request(const char *setup, const char *command)
{
    return scene_request_of(setup, scene_call("", scene_words(command), ""));
}

static Facts facts_of(const char *setup, Call call)
{
    Gpus gpus = {.driver_version = version_parse(strings_join(values_of(setup, "driver="), ""))};
    Strings numbers = values_of(setup, "gpu=");
    FOR_EACH (const char *, number, numbers)
        LIST_PUSH(&gpus.devices, (Gpu){text_take_number(number), ""});
    Settings *settings = mem_alloc(1, sizeof *settings);
    *settings = settings_defaults();
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        Strings values = values_of(setup, text_format("%s:", setting_at(id)->key));
        FOR_EACH (const char *, value, values)
            settings_set(settings, id, *value, (Origin){0});
    }
    assert_int_equal(settings->mistakes.count, 0);
    return facts_gather(call, &(NvccSyntax){scene_toolkit(setup), ""}, settings, &gpus);
}

Facts scene_facts(const char *setup, const char *command)
{
    return facts_of(setup, scene_call("", scene_words(command), ""));
}

Decision scene_decision_of(const char *setup, Call call)
{
    return decide(facts_of(setup, call));
}

Decision scene_decision(const char *setup, const char *command)
{
    return scene_decision_of(setup, scene_call("", scene_words(command), ""));
}

static const char *usual_temporary;

int scene_enter_folder(void **state)
{
    usual_temporary = environment_edit("TMPDIR", environment_get("TMPDIR"));
    char *folder = (char *)fs_make_unique_directory(path_join(places_temporary(), "unit."), 0700);
    *state = folder;
    if (!folder || chdir(folder) != 0)
        return -1;
    environment_apply(STRINGS(environment_edit("HOME", folder), "XDG_DATA_HOME", "XDG_CACHE_HOME",
                              text_format("PATH=%s/bin:/usr/bin:/bin", folder)));
    return 0;
}

int scene_leave_folder(void **state)
{
    scene_set_disk_full(false);
    environment_apply(STRINGS(usual_temporary));
    fs_remove_tree(*state);
    return chdir("/");
}

void scene_write(const char *path, const char *text)
{
    assert_true(fs_make_directories(path_parent(path)) &&
                file_replace(path, text, strlen(text), 0600));
}

void scene_write_script(const char *path, const char *script)
{
    scene_write(path, text_format("#!/bin/sh\n%s\n", script));
    assert_int_equal(chmod(path, 0700), 0);
}

const char *scene_read(const char *path)
{
    File file;
    assert_true(file_read(path, ANY_SIZE, &file));
    return file.bytes;
}

// A pipe, since a full disk must not swallow the message about it.
static int held_messages[2], own_stderr;

void scene_hold_messages(void)
{
    assert_int_equal(pipe(held_messages), 0);
    own_stderr = dup(STDERR);
    dup2(held_messages[1], STDERR);
    close(held_messages[1]);
}

const char *scene_messages(void)
{
    dup2(own_stderr, STDERR);
    close(own_stderr);
    char text[4096];
    ssize_t length = read(held_messages[0], text, sizeof text);
    close(held_messages[0]);
    assert_true(length >= 0);
    return text_copy(text, (size_t)length);
}

void scene_set_disk_full(bool is_full)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = is_full ? 0 : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

void scene_expect(const char *name, const char *actual, const char *expected)
{
    if (!text_equal(actual, expected))
        fail_msg("%s\n  expected: %s\n  actual:   %s", name, expected, actual);
}
