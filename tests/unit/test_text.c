#include "unit.h"

#include "base/text.h"

#include <string.h>

static void buffers_and_formats_have_no_size_limit(void **state)
{
    (void)state;
    Buffer buffer = {0};
    assert_string_equal(buffer_text(&buffer), "");
    for (size_t length = 1; length < 600; length++) {
        buffer_add_char(&buffer, (char)('a' + length % 26));
        assert_int_equal(strlen(buffer_text(&buffer)), length);
        assert_string_equal(text_format("%s", buffer.bytes), buffer.bytes);
    }
}

static void texts_are_edited(void **state)
{
    (void)state;
    assert_string_equal(text_lower("SM_90A \xc9"), "sm_90a \xc9");
    assert_string_equal(text_trim(" \ta b\n\t "), "a b\n");
    assert_string_equal(text_trim(" \t"), "");
    assert_string_equal(text_replace("aaXa", "a", "aa"), "aaaaXaa");
    assert_string_equal(text_replace("", "a", "b"), "");
}

static void beginnings_and_endings_are_found(void **state)
{
    (void)state;
    assert_true(text_ends_with("k.cu", ".cu"));
    assert_false(text_ends_with("k.cuh", ".cu"));
    assert_false(text_ends_with("u", ".cu"));
    assert_string_equal(text_after("sm_80", "sm_"), "80");
    assert_null(text_after("sm", "sm_"));
    assert_string_equal(text_after_marker("a\0aab:c", 7, "ab:"), "c");
    assert_null(text_after_marker("xab:", 3, "ab:"));
}

static void only_whole_words_match(void **state)
{
    (void)state;
    static const char words[] = "sm_90a sm_100 sm_90 all-major";
    assert_true(text_has_word(words, "sm_90a"));
    assert_true(text_has_word(words, "sm_90"));
    assert_true(text_has_word(words, "all-major"));
    static const char *const others[] = {"sm_10", "major", "all", "", "sm_100 sm_90"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_false(text_has_word(words, others[i]));
}

static void numbers_are_taken(void **state)
{
    (void)state;
    static const struct {
        const char *text, *rest;
        int number;
    } rows[] = {{"90a", "a", 90},           {"007.", ".", 7}, {"999999", "", 999999},
                {"1000000", "1000000", -1}, {"-1", "-1", -1}, {"", "", -1}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *text = rows[i].text;
        assert_int_equal(text_take_number(&text), rows[i].number);
        assert_string_equal(text, rows[i].rest);
    }
}

static void distances_and_hashes_have_their_known_values(void **state)
{
    (void)state;
    assert_int_equal(text_distance("kitten", "sitting"), 3);
    assert_int_equal(text_distance("gpus", ""), 4);
    assert_int_equal(text_distance("", "log"), 3);
    assert_string_equal(text_hash_name(""), "cbf29ce484222325");
    assert_string_equal(text_hash_name("a"), "af63dc4c8601ec8c");
}

static void lists_are_split_extended_and_joined(void **state)
{
    (void)state;
    Strings list = text_split(",a;;b,", ",;");
    strings_extend(&list, STRINGS("", "c"));
    strings_add_once(&list, "b");
    strings_add_once(&list, "d");
    assert_string_equal(strings_join(list, "|"), "a|b||c|d");
    assert_null(list.items[list.count]);
    assert_string_equal(strings_join(text_split(",", ","), "|"), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buffers_and_formats_have_no_size_limit),
        cmocka_unit_test(texts_are_edited),
        cmocka_unit_test(beginnings_and_endings_are_found),
        cmocka_unit_test(only_whole_words_match),
        cmocka_unit_test(numbers_are_taken),
        cmocka_unit_test(distances_and_hashes_have_their_known_values),
        cmocka_unit_test(lists_are_split_extended_and_joined),
    };
    return cmocka_run_group_tests_name("text", tests, NULL, NULL);
}
