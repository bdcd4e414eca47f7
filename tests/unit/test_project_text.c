#include "unit.h"

#include "steps/old_shuffles.h"
#include "steps/project_text.h"

#include <string.h>

#define K "# 1 \"k.cu\"\n"

static void two_readings_differ_only_in_the_projects_own_lines(void **state)
{
    (void)state;
    // Two readings, the first place that differs, and every such place.
    static const char *const rows[][4] = {
        {K "a\nb\n", K "a\n  b", "", ""},
        {K "a\nb\n", K "a\nc\n", "k.cu:2", "k.cu:2 k.cu:2"},
        {K "a\n", K "a\n\nb\n", "k.cu:3", "k.cu:3"},
        {K "a\nb\nc\n", K "a\n\nc\n", "k.cu:2", "k.cu:2"},
        {K "#pragma once\n# x\n", K "#pragma once\n#  y\n", "k.cu:2", "k.cu:2 k.cu:2"},
        {K "a\n# 7 \"my \\\"x\\\".h\" 1\nb\n", K "a\n", "my \"x\".h:7", "my \"x\".h:7"},
        {K "a\n# 1 \"/usr/include/c++/12/map\" 3\nb\n", K "a\n", "", ""},
        {K "# 1 \"/t/include/ATen/x.h\"\nb\n", K, "", ""},
        {K "# 1 \"/t/include/ATen/cutlass_x.h\"\nb\n", K, "/t/include/ATen/cutlass_x.h:1",
         "/t/include/ATen/cutlass_x.h:1"},
        {K "a\n# 4 \"cut\\", K "a\n# 4 \"cut\n# 5\n", "", ""},
    };
    for (size_t i = 0; i < COUNT_OF(rows) * 2; i++) {
        const char *const *row = rows[i / 2];
        ProjectText left = project_text_of(row[i % 2]), right = project_text_of(row[1 - i % 2]);
        const char *place = project_text_difference(&left, &right);
        assert_string_equal(place ? place : "", row[2]);
        assert_string_equal(strings_join(project_text_changes(&left, &right), " "), row[3]);
    }
}

static void an_old_shuffle_is_supplied_only_where_it_is_called_and_missing(void **state)
{
    (void)state;
    static const struct {
        const char *source;
        bool is_supplied;
    } rows[] = {
        {K "x = __shfl(x, f(0));", true},
        {K "x = __shfl (x, 0", true},
        {K "double __shfl(double x, int l) { return __shfl(int(x), l); }", true},
        {K "x = __shfl_sync(~0u, x, 0);", false},
        {K "x = my__shfl(x, 0) + my___shfl(x, 0);", false},
        {K "int __shfl(int x, int l) { return __shfl_sync(~0u, x, l); }", false},
        {K "int __shfl(int x, int l) { asm(\"shfl.sync.idx\"); }", false},
        {K "# 1 \"<cuda>\"\nint __shfl(int var, int);\n" K "x = __shfl(x, 0);", false},
        {K "# 1 \"<cuda>\"\nint nvcc_shim_cuda__shfl(int var, int);\n" K "x = __shfl(x, 0);",
         false},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *supplied = old_shuffles_supply(rows[i].source);
        assert_int_equal(supplied && strstr(supplied, "shfl.idx.b32"), rows[i].is_supplied);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_readings_differ_only_in_the_projects_own_lines),
        cmocka_unit_test(an_old_shuffle_is_supplied_only_where_it_is_called_and_missing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
