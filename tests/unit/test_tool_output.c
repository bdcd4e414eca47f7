#include "scene.h"
#include "unit.h"

#include "nvcc/tool_output.h"

#include <string.h>

static const char help[] =
    "--output-file <file>   (-o)\n  Takes (-x) as well.\n"
    "--gpu-architecture <arch>   (-arch)\r\n  Prose about 'sm_20'. Allowed values for\r\n"
    "  this option:  'all','compute_80',\r\n  'sm_80','sm_90a'.\r\n"
    "--run   (-run)\n--no-align-double\n--odd one out\n--odd too (in prose)\n"
    "--gpu-code <code>,...   (-code)\n  Allowed values for this option:  'sm_75'.";

static void each_option_has_its_own_list(void **state)
{
    (void)state;
    assert_string_equal(tool_output_targets(help, "--gpu-architecture"),
                        "all compute_80 sm_80 sm_90a");
    assert_string_equal(tool_output_targets(help, "--gpu-code"), "sm_75");
    assert_string_equal(tool_output_targets(help, "--output-file"), "");
    assert_string_equal(tool_output_targets(help, "--gpu"), "");
}

static void a_list_that_is_cut_short_counts_as_none(void **state)
{
    (void)state;
    size_t whole = (size_t)(strstr(help, "'sm_90a'.") - help) + strlen("'sm_90a'.");
    for (size_t length = 0; length < whole; length++)
        assert_string_equal(tool_output_targets(text_copy(help, length), "--gpu-architecture"), "");
}

static void a_list_without_a_plain_real_target_counts_as_none(void **state)
{
    (void)state;
    static const char text[] =
        "--a <b>\nAllowed values for this option: 'all','compute_80','sm_90a','sm_800'.";
    assert_string_equal(tool_output_targets(text, "--a"), "");
}

static void a_placeholder_means_a_value(void **state)
{
    (void)state;
    assert_string_equal(tool_output_value_options(help),
                        "--output-file -o --gpu-architecture -arch --gpu-code -code");
    assert_string_equal(tool_output_value_options(
                            "--cudart{none|shared}  (-cudart) \n--Werror<kind>,... (-Werror)"),
                        "--cudart -cudart --Werror -Werror");
}

static void versions_are_found(void **state)
{
    (void)state;
    static const char *const rows[][2] = {
        {"tools, release 12.4, V12.4.131\n", "12.4.131"},
        {"tools, release 6.5, V0.2.1221\n", "6.5"},
        {"gcc -D__CUDACC_VER_MAJOR__=11 -D__CUDACC_VER_MINOR__=2 -D__CUDACC_VER_BUILD__=152 k",
         "11.2.152"},
        {"tools, release x", ""},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        scene_expect(rows[i][0], tool_output_version(rows[i][0]), rows[i][1]);
}

static void variables_are_told_from_commands(void **state)
{
    (void)state;
    Strings variables =
        tool_output_variables("#$ TOP=a\nB=1\n#$ gcc -DX=1\n#$ =x\n#$ TOP=b c\n#$ _E_=\n");
    assert_string_equal(strings_join(variables, "|"), "TOP=a|TOP=b c|_E_=");
    assert_string_equal(tool_output_variable(variables, "TOP"), "b c");
    assert_string_equal(tool_output_variable(variables, "TO"), "");
}

static void a_refused_host_compiler_is_told_from_a_broken_toolkit(void **state)
{
    (void)state;
    assert_true(tool_output_host_complaint("nvcc fatal   : Failed to preprocess host compiler"));
    assert_true(tool_output_host_complaint("gcc: No such file or directory"));
    assert_false(tool_output_host_complaint("error: cuda_runtime.h: No such file or directory"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_option_has_its_own_list),
        cmocka_unit_test(a_list_that_is_cut_short_counts_as_none),
        cmocka_unit_test(a_list_without_a_plain_real_target_counts_as_none),
        cmocka_unit_test(a_placeholder_means_a_value),
        cmocka_unit_test(versions_are_found),
        cmocka_unit_test(variables_are_told_from_commands),
        cmocka_unit_test(a_refused_host_compiler_is_told_from_a_broken_toolkit),
    };
    return cmocka_run_group_tests_name("help_text", tests, NULL, NULL);
}
