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
Decision scene_decision(const char *setup, const char *command);
Decision scene_decision_of(const char *setup, Call call);

// cmocka group fixtures: the tests between them run in an empty folder.
int scene_enter_folder(void **state);
int scene_leave_folder(void **state);
void scene_write(const char *path, const char *text);

// Fails with the row's `name`, which assert_string_equal would not show.
void scene_expect(const char *name, const char *actual, const char *expected);

#endif
