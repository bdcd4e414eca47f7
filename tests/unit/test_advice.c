// The table of known errors, against tests/data/known-errors.tsv.
#include "unit.h"

#include "base/version.h"
#include "diagnose/advice.h"
#include "diagnose/pasted_run.h"
#include "diagnose/sign.h"

#include <string.h>

typedef struct {
    const char *id, *situation, *log, *expected;
} Example;

typedef LIST(Example) Examples;

static Examples examples(void)
{
    File file;
    assert_true(file_read("tests/data/known-errors.tsv", ANY_SIZE, &file));
    Examples all = {0};
    Strings lines = text_split(file.bytes, "\n");
    FOR_EACH (const char *, line, lines) {
        Strings fields = text_split(*line, "\t");
        if (**line != '#')
            LIST_PUSH(&all, (Example){fields.items[0], fields.items[1],
                                      text_replace(fields.items[2], "\\n", "\n"),
                                      fields.count > 3 ? fields.items[3] : ""});
    }
    return all;
}

static Nvcc nvcc_of(const char *path, const char *release)
{
    return (Nvcc){path, .toolkit = toolkit_from_release(catalog_find(version_parse(release)))};
}

// "$make,-j2" is the command, and a word in capitals a variable. The rest speaks for itself.
static Situation situation_from(const char *text)
{
    Nvcc *nvcc = mem_alloc(1, sizeof *nvcc);
    *nvcc = nvcc_of("/cuda/bin/nvcc", "13.0");
    Situation situation = {.nvcc = text_has_word(text, "nocuda") ? NULL : nvcc,
                           .is_run = text_has_word(text, "run"),
                           .is_elsewhere = text_has_word(text, "elsewhere"),
                           .is_incomplete = text_has_word(text, "incomplete"),
                           .is_bound = text_has_word(text, "--bind"),
                           .reached_shim = text_has_word(text, "reached"),
                           .has_repairs = text_has_word(text, "--fit"),
                           .flags.fit = text_has_word(text, "--fit"),
                           .flags.only = text_has_word(text, "--only")};
    Strings words = text_split(text, " ");
    FOR_EACH (const char *, word, words) {
        const char *value = strchr(*word, '=') ? strchr(*word, '=') + 1 : "";
        if (**word == '$')
            situation.command = text_split(*word + 1, ",");
        else if (text_after(*word, "--gpu="))
            situation.flags.gpus = value;
        else if (text_after(*word, "--cuda="))
            situation.flags.cuda = value;
        else if (text_after(*word, "gpu="))
            LIST_PUSH(&situation.gpus.devices, (Gpu){text_take_number(&value), ""});
        else if (text_after(*word, "driver="))
            situation.gpus.driver_version = version_parse(value);
        else if (text_after(*word, "cuda="))
            *nvcc = nvcc_of(nvcc->path, value);
        else if (text_after(*word, "other="))
            LIST_PUSH(&situation.others, nvcc_of(text_format("/other/%s/bin/nvcc", value), value));
        else if (text_after(*word, "torch="))
            situation.torch = (Torch){text_equal(value, "none") ? NULL : "2.9",
                                      .cuda_version = version_parse(value)};
        else if (*value)
            LIST_PUSH(&situation.variables, *word);
    }
    situation.knows_python = strstr(text, "torch=");
    return situation;
}

static BuildLog log_of(const char *text)
{
    return build_log_read((File){text, strlen(text)});
}

static bool is_as_expected(const Example *example, const Advice *advice)
{
    const char *id = advice->id ? advice->id : "none";
    if (*example->id == '!')
        return !text_equal(id, example->id + 1);
    const char *said = text_format("%s %s", advice->id ? advice->cause : "",
                                   advice->command ? advice->command : "");
    bool is_wanted = *example->expected != '!';
    return text_equal(id, example->id) && !strstr(said, "{name}") &&
           (strstr(said, example->expected + !is_wanted) != NULL) == is_wanted;
}

static void each_example_gets_its_advice(void **state)
{
    (void)state;
    Examples all = examples();
    int wrong = 0;
    FOR_EACH (Example, example, all) {
        MemMark mark = mem_mark();
        BuildLog log = log_of(example->log);
        Situation situation = situation_from(example->situation);
        pasted_run_read(&log, &situation);
        Advice advice = advice_for(&log, &situation);
        if (!is_as_expected(example, &advice)) {
            print_error("%s [%s] expects '%s' of:\n%s\n%s\n\n", example->id, example->situation,
                        example->expected, example->log, advice_json(&advice));
            wrong++;
        }
        mem_release_to(mark);
    }
    assert_int_equal(wrong, 0);
}

static bool has_example(Examples all, const char *id, const char *sign)
{
    FOR_EACH (Example, example, all)
        if (text_equal(example->id, id) &&
            (!sign || signs_are_in(sign, log_of(example->log).folded)))
            return true;
    return false;
}

static void each_sign_has_an_example_and_each_row_a_near_miss(void **state)
{
    (void)state;
    Examples all = examples();
    Strings lacking = {0};
    for (size_t i = 0; known_error_at(i); i++) {
        const KnownError *error = known_error_at(i);
        Strings signs = text_split(error->signs ? error->signs : "", "\n");
        FOR_EACH (const char *, sign, signs)
            if (!has_example(all, error->id, *sign))
                LIST_PUSH(&lacking, text_format("%s: %s", error->id, *sign));
        if (!has_example(all, error->id, NULL) ||
            !has_example(all, text_format("!%s", error->id), NULL))
            LIST_PUSH(&lacking, error->id);
    }
    assert_string_equal(strings_join(lacking, "\n"), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_example_gets_its_advice),
        cmocka_unit_test(each_sign_has_an_example_and_each_row_a_near_miss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
