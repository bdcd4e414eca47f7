#include "scene.h"
#include "unit.h"

// What nvcc 12.0, which groups brackets, and 13.2 make of a text: each word in <>, or a refusal.
typedef struct {
    const char *text, *with_brackets, *without;
} Row;

static const char *show(WordsResult result, Words words)
{
    Buffer shown = {0};
    FOR_EACH (Word, word, words)
        buffer_add(&shown, text_format("<%s>", word->text));
    return result == WORDS_OK ? buffer_text(&shown) : "unclosed";
}

static const char *as_file(const char *text, bool brackets)
{
    Words words = {0};
    WordsResult result = words_of_file(text, brackets, 100, &words);
    return show(result, words);
}

static const char *as_variable(const char *text, bool brackets)
{
    Words words = {0};
    WordsResult result = words_of_variable(text, brackets, !brackets, &words);
    return show(result, words);
}

static const char *as_list(const char *text, bool brackets)
{
    Strings items = {0};
    return words_of_list(text, brackets, &items) ? strings_join(items, "|") : "unclosed";
}

// A null `without` means the same either way.
static void check(const char *(*split)(const char *, bool), const Row *rows, size_t count)
{
    for (const Row *row = rows; row < rows + count; row++) {
        scene_expect(row->text, split(row->text, true), row->with_brackets);
        scene_expect(row->text, split(row->text, false),
                     row->without ? row->without : row->with_brackets);
    }
}

static void files_are_split(void **state)
{
    (void)state;
    static const Row rows[] = {
        {" a\tb\r\nc\n", "<a><b><c>", NULL},
        {"\" a\nb \"c \"\" 'd e'", "< a\nb c><><'d><e'>", NULL},
        {"a\\b a\\\\b a\\ b", "<ab><a\\b><a b>", NULL},
        {"\\\"a\\\" \\\\\\\"a\\\\\\\"", "<a><\\\"a\\\">", NULL},
        {"\\ a\\  \\  b", "<a><b>", NULL},
        {"[a [b]] ] []", "<a b><]>", "<[a><[b]]><]><[]>"},
        {"\"[a]\" \\[b [c\\]d]", "<[a]><[b><c]d>", "<[a]><[b><[c]d]>"},
        {"[a", "unclosed", "<[a>"},
        {"\"a", "unclosed", NULL},
        {"a\\", "unclosed", NULL},
    };
    check(as_file, rows, COUNT_OF(rows));
}

static void a_file_keeps_its_spelling_and_its_limit(void **state)
{
    (void)state;
    Words words = {0};
    assert_int_equal(words_of_file(" \"a b\"  c", false, 2, &words), WORDS_OK);
    assert_string_equal(text_copy(words.items[0].raw, words.items[0].raw_length), "\"a b\"");
    assert_int_equal(words_of_file("a b c", false, 2, &(Words){0}), WORDS_TOO_MANY);
}

static void variables_are_split(void **state)
{
    (void)state;
    static const Row rows[] = {
        {" a\tb\nc ", "<a><b\nc>", NULL},
        {"a=\"b c\" d\\ e", "<a=\"b c\"><d\\><e>", NULL},
        {"\\\"a b\\\"", "<\\\"a b\\\">", "unclosed"},
        {"\"a\\\" b\"", "unclosed", "<\"a\\\" b\">"},
        {"\"a\\b\"", "<\"a\\b\">", NULL},
        {"[ a b ] [] \"[\"", "<a b><\"[\">", "<[><a><b><]><[]><\"[\">"},
        {"\\[a", "unclosed", "<\\[a>"},
    };
    check(as_variable, rows, COUNT_OF(rows));
}

static void lists_are_split(void **state)
{
    (void)state;
    static const Row rows[] = {
        {" a ,,\tb, ", "a|b", NULL},
        {"\"a,b\",c", "a,b|c", NULL},
        {"[a,[b]],c", "a,b|c", "[a|[b]]|c"},
        {"a,\"b", "unclosed", NULL},
        {"", "", NULL},
    };
    check(as_list, rows, COUNT_OF(rows));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_are_split),
        cmocka_unit_test(a_file_keeps_its_spelling_and_its_limit),
        cmocka_unit_test(variables_are_split),
        cmocka_unit_test(lists_are_split),
    };
    return cmocka_run_group_tests_name("words", tests, NULL, NULL);
}
