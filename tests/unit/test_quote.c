#include "unit.h"

#include "base/quote.h"

typedef const char *const Row[2];

static void check(const char *(*quote)(const char *), Row *rows, size_t count)
{
    for (size_t i = 0; i < count; i++)
        assert_string_equal(quote(rows[i][0]), rows[i][1]);
}

static void shell_words_are_quoted_where_needed(void **state)
{
    (void)state;
    static Row rows[] = {{"-arch=sm_80,x/y", "-arch=sm_80,x/y"},
                         {"", "''"},
                         {"=ls", "'=ls'"},
                         {"$a b\n", "'$a b\n'"},
                         {"it's", "'it'\\''s'"},
                         {"~", "'~'"}};
    check(quote_sh, rows, COUNT_OF(rows));
    assert_string_equal(quote_sh_command(STRINGS("a", "b c")), "a 'b c'");
    assert_string_equal(quote_fish("a\\'$"), "'a\\\\\\'$'");
}

static void json_keeps_characters_and_escapes_other_bytes(void **state)
{
    (void)state;
    static Row rows[] = {
        {NULL, "null"},
        {"a\"\\\n\x1f", "\"a\\\"\\\\\\u000a\\u001f\""},
        {"\xc3\xa9\xe2\x82\xac\xf4\x8f\xbf\xbf", "\"\xc3\xa9\xe2\x82\xac\xf4\x8f\xbf\xbf\""},
        {"\x80\xff", "\"\\udc80\\udcff\""},
        {"\xe2\x82", "\"\\udce2\\udc82\""},                       // cut short
        {"\xc0\xaf", "\"\\udcc0\\udcaf\""},                       // longer than it need be
        {"\xed\xa0\x80", "\"\\udced\\udca0\\udc80\""},            // a surrogate
        {"\xf4\x90\x80\x80", "\"\\udcf4\\udc90\\udc80\\udc80\""}, // past the last character
    };
    check(quote_json, rows, COUNT_OF(rows));
    assert_string_equal(quote_json_list(STRINGS("a", "")), "[\"a\",\"\"]");
    assert_string_equal(quote_json_list((Strings){0}), "[]");
    assert_string_equal(quote_json_bool(true), "true");
    assert_string_equal(quote_json_bool(false), "false");
}

static void a_message_stays_on_its_line(void **state)
{
    (void)state;
    assert_string_equal(quote_one_line("a\n\x1b \xc3\xa9"), "a\\x0a\\x1b \xc3\xa9");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shell_words_are_quoted_where_needed),
        cmocka_unit_test(json_keeps_characters_and_escapes_other_bytes),
        cmocka_unit_test(a_message_stays_on_its_line),
    };
    return cmocka_run_group_tests_name("quote", tests, NULL, NULL);
}
