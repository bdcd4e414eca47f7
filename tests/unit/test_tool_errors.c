#include "scene.h"
#include "unit.h"

#include "base/pattern.h"
#include "errors/tool_errors.h"

// Each error as "place|scope|name|file".
static const char *summary_of(const char *output)
{
    Strings parts = {0};
    ToolErrors errors = tool_errors_in(output);
    FOR_EACH (ToolError, error, errors)
        LIST_PUSH(&parts,
                  text_format("%s|%s|%s|%s", error->place, error->scope, error->name, error->file));
    return strings_join(parts, " ");
}

static void each_tool_says_what_it_misses(void **state)
{
    (void)state;
    static const char *const rows[][2] = {
        {"a.cu(2): error: identifier \"foo\" is undefined", "a.cu(2)||foo|"},
        {"a.cu(2): error #20-D: namespace \"cub\" has no member class \"B\"", "a.cu(2)|cub|B|"},
        {"a.cu(2): error: texture is not a template", "a.cu(2)||texture|"},
        {"a.c:2:6: error: \xe2\x80\x98struct S\xe2\x80\x99 {aka 'T'} has no member named 'x'",
         "a.c:2:6|S|x|"},
        {"a.cpp:2:7: error: '::bar' has not been declared", "a.cpp:2:7||bar|"},
        {"a.cpp:3:6: error: 'If' in namespace 'cub' does not name a template type",
         "a.cpp:3:6|cub|If|"},
        {"a.cpp:3:9: error: expected template-name before '<' token\n"
         "    3 | struct Z : cub::Base <int> {};\n"
         "      |                      ^\n",
         "a.cpp:3:9|cub|Base|"},
        {"a.cpp:3:9: error: expected class-name before '{' token\n", "a.cpp:3:9|||"},
        {"a.cpp:4:6: error: expected class-name before '{' token\nBase {\n     ^",
         "a.cpp:4:6||Base|"},
        {"a.cpp:4:1: error: expected class-name before '{' token\n{\n^", "a.cpp:4:1|||"},
        {"a.cu(2): error #20-D", "a.cu(2)|||"},
        {"a.cpp:3:9: error: expected class-name before '{' token\nx\n  |  ^", "a.cpp:3:9|||"},
        {"a.cpp:2:4: error: no type named 'Max' in namespace 'cub'", "a.cpp:2:4|cub|Max|"},
        {"b.c:2:10: fatal error: no/such.h: No such file or directory", "b.c:2:10|||no/such.h"},
        {"b.c:2:10: fatal error: 'no/such.h' file not found", "b.c:2:10|||no/such.h"},
        {"m.c:(.text+0xa): undefined reference to `z(int, char)'", "m.c:(.text+0xa)||z|"},
        {"ld.lld: error: undefined hidden symbol: h", "ld.lld||h|"},
        {"nvcc fatal   : Unknown option '--nope'", "nvcc|||"},
        {"\033[01m\033[Ka.c:1:2:\033[m\033[K \033[01;31m\033[Kerror: \033[m'x' undeclared here "
         "[\033]8;;http://a\a-Wx\033]8;;\033\\]\033",
         "a.c:1:2||x|"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        scene_expect(rows[i][0], summary_of(rows[i][0]), rows[i][1]);
}

static void quoted_source_and_warnings_are_no_errors(void **state)
{
    (void)state;
    assert_string_equal(summary_of("    3 | puts(\"a: error: b\");\n"
                                   "  puts(\"a: error: b\");\n"
                                   "  ~~~~^\n"
                                   "a.c:1:1: warning: was a: error: once\n"
                                   "a.c:1:1: note: was a: error: once\n"
                                   "detail::error::code\n"),
                        "");
}

static void a_pattern_may_demand_the_scope(void **state)
{
    (void)state;
    ToolErrors errors = tool_errors_in("a: error: 'Max' is not a member of 'cub::V_300'\n"
                                       "a: error: expected ';'");
    assert_true(tool_error_misses(errors.items, "Min M*x"));
    assert_true(tool_error_misses(errors.items, "cub::Max"));
    assert_false(tool_error_misses(errors.items, "thrust::Max Ma"));
    assert_false(tool_error_misses(errors.items, NULL));
    assert_false(tool_error_misses(errors.items + 1, "*"));
}

static void stars_stand_for_any_text(void **state)
{
    (void)state;
    assert_true(pattern_matches("a*b*c", "abxbc"));
    assert_true(pattern_matches("**{", "{"));
    assert_false(pattern_matches("a*b*c", "acb"));
    assert_false(pattern_matches("ab*ba", "aba"));
    assert_false(pattern_matches("a*b*", "a"));
    assert_false(pattern_matches("a", "ab"));
    assert_string_equal(pattern_capture("{a}-{b}", "x-y-z", "{b}"), "y-z");
    assert_string_equal(pattern_capture("{a}-*", "x-y", "{b}"), "");
}

static void a_place_names_a_file_only_with_a_line(void **state)
{
    (void)state;
    assert_string_equal(tool_error_source_file("src (copy)/a:b.cu(12)"), "src (copy)/a:b.cu");
    assert_null(tool_error_source_file("m.c:(.text+0xa)"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_tool_says_what_it_misses),
        cmocka_unit_test(quoted_source_and_warnings_are_no_errors),
        cmocka_unit_test(a_pattern_may_demand_the_scope),
        cmocka_unit_test(stars_stand_for_any_text),
        cmocka_unit_test(a_place_names_a_file_only_with_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
