// Sets up toolkits, commands and plans from short texts, for tables of cases.
#ifndef SCENE_H
#define SCENE_H

#include "plan.h"

// `setup` is a release and then any of gpu=N (repeatable), driver=X.Y, max=N, strict, off and keep,
// as in "12.4 gpu=86 strict".
Toolkit scene_toolkit(const char *setup);
// The words between spaces. In them ~ stands for a space, and '' alone for an empty word.
Strings scene_words(const char *command);
Request scene_request(const char *setup, const char *command);
Plan scene_plan(const char *setup, const char *command);
Plan scene_plan_of(const char *setup, Request request);

// cmocka group fixtures: the tests between them run in an empty folder.
int scene_enter_folder(void **state);
int scene_leave_folder(void **state);
void scene_write(const char *path, const char *text);

// Fails with the row's `name`, which assert_string_equal would not show.
void scene_expect(const char *name, const char *actual, const char *expected);

#endif
