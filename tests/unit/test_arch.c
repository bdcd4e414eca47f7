#include "oracle.h"
#include "unit.h"

static void names_survive_parsing_and_printing(void **state)
{
    (void)state;
    static const char *const names[] = {"sm_10", "sm_90a", "compute_100f", "lto_80",
                                        "compute_999999"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        ImageKind kind;
        Arch arch;
        assert_true(arch_parse_name(names[i], &kind, &arch));
        assert_string_equal(arch_name(kind, arch), names[i]);
    }
}

static void other_spellings_are_not_names(void **state)
{
    (void)state;
    static const char *const names[] = {"",       "80",    "sm_",    "sm_9",    "sm_080",
                                        "sm_8.0", "SM_80", "sm_90A", "sm_90af", "sm_80 "};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_false(arch_parse_name(names[i], &(ImageKind){0}, &(Arch){0}));
}

static void numbers_may_have_a_dot(void **state)
{
    (void)state;
    Arch arch;
    assert_true(arch_parse_number("12.1a", &arch));
    assert_true(arch_equal(arch, (Arch){121, 'a'}));
    assert_false(arch_equal(arch, arch_plain(121)));
    assert_string_equal(arch_capability(arch.number), "12.1");
    static const char *const wrong[] = {"8.", "8.60", "0.9", ".9", "86.x"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(arch_parse_number(wrong[i], &arch));
}

static void numbers_stay_sorted_without_repeats(void **state)
{
    (void)state;
    static const int given[] = {80, 100, 50, 100, 86, 50}, sorted[] = {50, 80, 86, 100};
    Numbers numbers = {0};
    for (size_t i = 0; i < COUNT_OF(given); i++)
        numbers_insert(&numbers, given[i]);
    assert_int_equal(numbers.count, COUNT_OF(sorted));
    assert_memory_equal(numbers.items, sorted, sizeof sorted);
}

static void images_merge_and_are_named_by_kind(void **state)
{
    (void)state;
    Arch old = arch_plain(75), recent = arch_plain(80);
    Images images = {0};
    images_add(&images, (Image){KIND_PTX, recent, recent, .is_primary = false});
    images_add(&images, (Image){KIND_LTO, recent, recent, .is_primary = false});
    images_add(&images, (Image){KIND_SASS, recent, recent, .is_primary = false});
    images_add(&images, (Image){KIND_SASS, recent, old, .is_primary = false});
    images_add(&images, (Image){KIND_PTX, recent, recent, .is_primary = true});
    assert_int_equal(images.count, 4);
    assert_true(images.items[0].is_primary);
    assert_false(images_contain(images, (Image){KIND_SASS, old, old, .is_primary = false}));
    assert_string_equal(strings_join(images_names(images), " "), "sm_80 lto_80 compute_80");
    assert_int_equal(images_run_on(images, 75), RUNS_NOT);
    assert_int_equal(images_run_on(images, 86), RUNS_NATIVELY);
    assert_int_equal(images_run_on(images, 90), RUNS_BY_JIT);
}

static void compare_with_oracle(ImageKind kind, Arch code)
{
    GpuSet served = oracle_served_by((OracleName){*arch_prefix(kind), code.number, code.suffix});
    Runs how = kind == KIND_PTX ? RUNS_BY_JIT : RUNS_NATIVELY;
    for (size_t i = 0; oracle_gpu(i); i++)
        if (image_runs_on((Image){kind, code, code, .is_primary = false}, oracle_gpu(i)) !=
            (served >> i & 1 ? how : RUNS_NOT))
            fail_msg("%s on %d", arch_name(kind, code), oracle_gpu(i));
}

static void what_runs_where_agrees_with_the_oracle(void **state)
{
    (void)state;
    for (size_t i = 0; oracle_gpu(i); i++)
        for (ImageKind kind = KIND_SASS; kind <= KIND_LTO; kind++)
            for (size_t suffix = 0; suffix < sizeof "af"; suffix++)
                compare_with_oracle(kind, (Arch){oracle_gpu(i), "af"[suffix]});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_survive_parsing_and_printing),
        cmocka_unit_test(other_spellings_are_not_names),
        cmocka_unit_test(numbers_may_have_a_dot),
        cmocka_unit_test(numbers_stay_sorted_without_repeats),
        cmocka_unit_test(images_merge_and_are_named_by_kind),
        cmocka_unit_test(what_runs_where_agrees_with_the_oracle),
    };
    return cmocka_run_group_tests_name("arch", tests, NULL, NULL);
}
