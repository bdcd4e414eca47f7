// Sets up toolkits, commands and decisions from short texts, for tables of cases.
#ifndef SCENE_H
#define SCENE_H

#include "decision/outcome.h"

// `setup` is a release and then any of gpu=N (repeatable), driver=X.Y, and settings as KEY:VALUE,
// as in "12.4 gpu=86 mode:strict".
Toolkit scene_toolkit(const char *setup);
// The words between spaces. In them ~ stands for a space, and '' alone for an empty word.
Strings scene_words(const char *command);
Call scene_call(const char *prepend, Strings argv, const char *append);
Request scene_request_of(const char *setup, Call call);
Request scene_request(const char *setup, const char *command);
Facts scene_facts(const char *setup, const char *command);
Decision scene_decision(const char *setup, const char *command);
Decision scene_decision_of(const char *setup, Call call);

// cmocka fixtures: the tests between them run in an empty folder. It is also their home, and its
// bin comes first on PATH.
int scene_enter_folder(void **state);
int scene_leave_folder(void **state);
#define IN_FOLDER(test)                                                                            \
    cmocka_unit_test_setup_teardown(test, scene_enter_folder, scene_leave_folder)
void scene_write(const char *path, const char *text);
void scene_write_script(const char *path, const char *script);
const char *scene_read(const char *path);

// Between the two, stderr is held back. The second returns it.
void scene_hold_messages(void);
const char *scene_messages(void);
// While it is full, no file of this process can grow.
void scene_set_disk_full(bool is_full);

// Fails with the row's `name`, which assert_string_equal would not show.
void scene_expect(const char *name, const char *actual, const char *expected);

#endif
