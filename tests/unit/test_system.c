// The edges of lib/os that no command reaches on a healthy machine.
#include "scene.h"
#include "unit.h"

#include "os/capture.h"
#include "os/child.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/fs.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static void paths_are_taken_literally(void **state)
{
    assert_true(fs_make_directories("a[1]*/b"));
    assert_true(fs_make_directories("a1x/b"));
    assert_string_equal(strings_join(fs_glob("a[1]*", "*"), " "), "a[1]*/b");
    assert_null(fs_resolve("missing"));
    assert_false(fs_same_file("missing", "missing"));
    assert_true(fs_same_file(".", *state));
    setenv("EMPTY", "", 1);
    assert_string_equal(environment_or("EMPTY", "otherwise"), "otherwise");
}

static void a_removed_working_directory_leaves_a_path_relative(void **state)
{
    fs_remove_tree(*state);
    assert_string_equal(fs_absolute("file"), "file");
    assert_false(fs_make_directories("a/b"));
}

static void a_failed_replacement_leaves_nothing(void **state)
{
    (void)state;
    assert_true(fs_make_directories("taken/inside"));
    assert_false(file_replace("taken", "x", 1, 0600));
    assert_int_equal(errno, EISDIR);
    assert_int_equal(fs_glob(".", "*").count, 1);
}

static void a_file_that_cannot_be_read_is_an_error(void **state)
{
    (void)state;
    File file;
    assert_false(file_read_open(-1, 10, &file));
    assert_true(file_append("file", "text", true));
    int write_only = open("file", O_WRONLY);
    assert_false(file_read_open(write_only, 10, &file));
    close(write_only);
    assert_false(file_append("missing", "text", false));
    assert_false(file_append("/dev/full", "text", false));
}

static void no_free_descriptor_is_an_error(void **state)
{
    (void)state;
    File file;
    struct rlimit usual;
    assert_true(file_append("file", "text", true));
    getrlimit(RLIMIT_NOFILE, &usual);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){0, usual.rlim_max});
    bool was_read = file_read("file", 10, &file);
    int nameless = file_open_nameless();
    Answer answer = capture((Question){.argv = STRINGS("true"), .seconds = 60});
    setrlimit(RLIMIT_NOFILE, &usual);
    assert_false(was_read);
    assert_int_equal(nameless, -1);
    assert_false(answer.succeeded);
}

// Root has no process limit, so this part runs as a user who has one.
static void answer_without_processes(int to)
{
    uid_t user = geteuid();
    if (user == 0 && (setreuid(54321, (uid_t)-1) != 0 || seteuid(54321) != 0))
        return;
    setrlimit(RLIMIT_NPROC, &(struct rlimit){0, 0});
    Job job = {.argv = STRINGS("true")};
    ProcessId probe = process_start(job);
    bool captured = capture((Question){.argv = job.argv, .seconds = 60}).succeeded;
    const char *answer = text_format("%d %d %d", captured, process_wait(probe).code,
                                     child_run((Child){.job = job}).code);
    if (seteuid(user) == 0 && probe < 0)
        file_write_text(to, answer);
}

static void no_free_process_is_an_error(void **state)
{
    (void)state;
    Answer answer = capture((Question){.function = answer_without_processes, .seconds = 60});
    if (!*answer.text) {
        print_message("this system does not enforce a process limit\n");
        skip();
    }
    assert_string_equal(answer.text, "0 126 126");
}

static void answer_with_time_limit(int to)
{
    Ending ending = child_run((Child){.job = {STRINGS("sleep", "600"), .seconds = 1}});
    file_write_text(to, process_timed_out(ending) ? "timed out" : "ended");
}

static void a_time_limit_ends_a_child(void **state)
{
    (void)state;
    Answer answer = capture((Question){.function = answer_with_time_limit, .seconds = 60});
    assert_string_equal(answer.text, "timed out");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FOLDER(paths_are_taken_literally),
        IN_FOLDER(a_removed_working_directory_leaves_a_path_relative),
        IN_FOLDER(a_failed_replacement_leaves_nothing),
        IN_FOLDER(a_file_that_cannot_be_read_is_an_error),
        IN_FOLDER(no_free_descriptor_is_an_error),
        IN_FOLDER(no_free_process_is_an_error),
        IN_FOLDER(a_time_limit_ends_a_child),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
