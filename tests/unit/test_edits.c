#include "scene.h"
#include "unit.h"

#include "os/file.h"

#include <sys/resource.h>
#include <sys/stat.h>

static Edited edited_for(const char *prepend, const char *command, const char *append)
{
    Decision decision =
        scene_decision_of("12.4", scene_call(prepend, scene_words(command), append));
    return edits_apply(&decision.request, decision.edits);
}

static void only_what_held_a_target_is_spelled_out(void **state)
{
    (void)state;
    scene_write("target", "-DA=\"1 2\" -arch sm_120 -optf plain");
    scene_write("plain", "-O3");
    scene_write("cubin", "-cubin -g");
    scene_write("marked", "\xef\xbb\xbf-g");
    assert_int_equal(mkfifo("a,pipe", 0600), 0);
    // The two variables around the arguments, then the new arguments and the variables to unset.
    static const char *const rows[][5] = {
        {"-g", "-arch=sm_80 -optf plain", "-G", "-arch=sm_80|-optf|plain", ""},
        {"-g", "a -arch sm_120 -optf plain b", "-G", "a|-arch=sm_90|-optf|plain|b", ""},
        {"", "-arch=sm_35 a -arch=sm_120 b", "", "a|-arch=sm_90|b", ""},
        {"", "a -gencode=arch=compute_120,code=compute_120 b", "",
         "a|-gencode|arch=compute_90,code=compute_90|b", ""},
        {"", "a -optf target -optf plain", "", "a|-DA=1 2|-arch=sm_90|-O3|-optf|plain", ""},
        {"", "-optf \"a,pipe\",.,target", "",
         "--options-file|\"a,pipe\"|--options-file|.|-DA=1 2|-arch=sm_90|-O3", ""},
        {"", "-optf marked -arch=sm_120", "", "-g|-arch=sm_90", ""},
        {"-DA=\"1 2\" -arch", "sm_120 a", "-G", "-DA=\"1 2\"|-arch=sm_90|a", PREPEND_VARIABLE},
        {"-g", "a -optf", "target -G", "a|-DA=1 2|-arch=sm_90|-O3|-G", APPEND_VARIABLE},
        {"", "k.cu -optf cubin -arch=sm_120", "", "k.cu|-g|--fatbin|-o|k.cubin|-arch=sm_90", ""},
        {"-cubin", "k.cu -o x -arch=sm_120", "", "k.cu|-o|x|--fatbin|-arch=sm_90",
         PREPEND_VARIABLE},
        {"-cubin", "k.cu -arch=8.6", "", "k.cu|-arch=sm_86", ""},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Edited edited = edited_for(rows[i][0], rows[i][1], rows[i][2]);
        scene_expect(rows[i][1], strings_join(edited_arguments(edited), "|"), rows[i][3]);
        scene_expect(rows[i][1], strings_join(edited_arguments_to_fit(edited, file_for_exec), "|"),
                     rows[i][3]);
        scene_expect(rows[i][1], strings_join(edited.unset, "|"), rows[i][4]);
    }
}

enum { MANY = 5000 };

static const char *write_long_file(void)
{
    Buffer text = {0};
    for (int i = 0; i < MANY; i++)
        buffer_add(&text, text_format("\"-DA%d=a b\"\n", i));
    scene_write("long", text_format("%s-arch=sm_120 -g", text.bytes));
    return text.bytes;
}

static void a_long_run_goes_back_into_a_file(void **state)
{
    (void)state;
    const char *defines = write_long_file();
    Strings arguments =
        edited_arguments_to_fit(edited_for("", "k.cu -optf long", ""), file_for_exec);
    assert_int_equal(arguments.count, 5);
    const char *path = arguments.items[2];
    assert_string_equal(strings_join(arguments, " "),
                        text_format("k.cu --options-file %s -arch=sm_90 -g", path));
    File file;
    assert_true(file_read(path, SIZE_MAX, &file));
    assert_string_equal(file.bytes, defines);
}

static void a_long_run_stays_inline_if_no_file_can_be_written(void **state)
{
    (void)state;
    write_long_file();
    Edited edited = edited_for("", "k.cu -optf long", "");
    static const int resources[] = {RLIMIT_NOFILE, RLIMIT_FSIZE};
    for (size_t i = 0; i < COUNT_OF(resources); i++) {
        struct rlimit usual;
        assert_int_equal(getrlimit(resources[i], &usual), 0);
        assert_int_equal(setrlimit(resources[i], &(struct rlimit){0, usual.rlim_max}), 0);
        Strings arguments = edited_arguments_to_fit(edited, file_for_exec);
        assert_int_equal(setrlimit(resources[i], &usual), 0);
        assert_int_equal(arguments.count, MANY + 3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_held_a_target_is_spelled_out),
        cmocka_unit_test(a_long_run_goes_back_into_a_file),
        cmocka_unit_test(a_long_run_stays_inline_if_no_file_can_be_written),
    };
    return cmocka_run_group_tests_name("edits", tests, scene_enter_folder, scene_leave_folder);
}
