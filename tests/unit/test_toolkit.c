#include "unit.h"

#include "base/version.h"
#include "target/toolkit.h"

static Toolkit toolkit_of(const char *release, int highest)
{
    Toolkit toolkit = toolkit_from_release(catalog_find(version_parse(release)));
    return toolkit_between(&toolkit, 0, highest);
}

static void versions_are_read(void **state)
{
    (void)state;
    assert_int_equal(version_parse("12.4.131"), 12040);
    assert_string_equal(version_text(version_parse("2.11.0+cpu")), "2.11");
    static const char *const wrong[] = {"", "12", "12.", "v12.4", "12.100"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_int_equal(version_parse(wrong[i]), 0);
}

static void the_table_is_in_order_and_consistent(void **state)
{
    (void)state;
    Numbers gpus = catalog_gpus(), listed = {0};
    for (size_t i = 0; catalog_at(i); i++) {
        const Release *release = catalog_at(i);
        assert_true(!i ||
                    version_parse(catalog_at(i - 1)->version) < version_parse(release->version));
        assert_ptr_equal(catalog_find(version_parse(release->version)), release);
        assert_true(text_has_word(release->targets, release->initial));
        Toolkit toolkit = toolkit_from_release(release);
        Numbers numbers = toolkit_numbers(&toolkit);
        FOR_EACH (int, number, numbers)
            numbers_insert(&listed, *number);
    }
    assert_int_equal(gpus.count, listed.count);
    assert_memory_equal(gpus.items, listed.items, gpus.count * sizeof *gpus.items);
}

static void releases_are_looked_up(void **state)
{
    (void)state;
    assert_null(catalog_find(VERSION(12, 7)));
    assert_string_equal(catalog_nearest(VERSION(12, 7))->version, "12.6");
    assert_ptr_equal(catalog_nearest(0), catalog_at(0));
    assert_string_equal(catalog_first_with((Arch){90, 'a'})->version, "12.0");
    assert_string_equal(catalog_last_with(arch_plain(35))->version, "11.8");
    assert_null(catalog_first_with(arch_plain(91)));
    assert_string_equal(catalog_names(&(Release){.targets = "20 21", .features = "all"}),
                        "sm_20 compute_20 sm_21 all");
    assert_string_equal(catalog_names(&(Release){.targets = "90a", .features = "lto"}),
                        "sm_90a compute_90a lto_90a");
}

static void max_arch_hides_names(void **state)
{
    (void)state;
    Toolkit limited = toolkit_of("12.4", 86), roomy = toolkit_of("12.4", 90);
    assert_true(toolkit_has_name(&limited, "sm_86"));
    assert_true(toolkit_has_name(&limited, "native"));
    assert_false(toolkit_has_name(&limited, "compute_89"));
    assert_false(toolkit_has_name(&limited, "all-major"));
    assert_true(toolkit_has_name(&roomy, "all-major"));
}

static void substitutes_are_below_and_never_tegra(void **state)
{
    (void)state;
    static const struct {
        const char *release;
        int highest;
        ImageKind kind;
        int asked, substitute;
    } rows[] = {
        {"11.7", 0, KIND_SASS, 89, 86},  {"12.8", 0, KIND_SASS, 103, 100},
        {"13.2", 0, KIND_SASS, 70, 75},  {"7.5", 0, KIND_SASS, 22, 21},
        {"7.5", 0, KIND_PTX, 22, 20},    {"12.4", 72, KIND_SASS, 90, 70},
        {"12.4", 30, KIND_SASS, 90, 90},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Toolkit toolkit = toolkit_of(rows[i].release, rows[i].highest);
        assert_int_equal(toolkit_substitute(&toolkit, rows[i].kind, rows[i].asked),
                         rows[i].substitute);
    }
}

static void a_renamed_chip_is_known_by_either_number(void **state)
{
    (void)state;
    Toolkit old = toolkit_of("12.4", 0), before = toolkit_of("12.8", 0),
            after = toolkit_of("13.2", 0);
    assert_int_equal(toolkit_number_for(&before, KIND_SASS, 110), 101);
    assert_int_equal(toolkit_number_for(&after, KIND_SASS, 101), 110);
    assert_int_equal(toolkit_number_for(&old, KIND_SASS, 101), 0);
    assert_int_equal(toolkit_number_for(&after, KIND_SASS, 70), 0);
}

static void an_unknown_compiler_counts_as_the_newest(void **state)
{
    (void)state;
    Toolkit toolkit = {.names = "sm_5 sm_140 sm_1400 sm_150a"};
    assert_string_equal(toolkit_title(&toolkit), "this nvcc");
    assert_int_equal(toolkit_numbers(&toolkit).count, 1);
    assert_int_equal(toolkit_default(&toolkit), 140);
    assert_false(toolkit_has_quirk(&toolkit, QUIRK_BRACKETS_GROUP));
    assert_true(toolkit_has_quirk(&toolkit, QUIRK_LTO_CODE_NEEDS_RDC));
}

static void a_ptx_version_has_its_first_driver(void **state)
{
    (void)state;
    assert_int_equal(catalog_driver_for_ptx(0), 0);
    assert_int_equal(catalog_driver_for_ptx(VERSION(6, 5)), 0);
    assert_int_equal(catalog_driver_for_ptx(VERSION(7, 0)), VERSION(11, 0));
    assert_int_equal(catalog_driver_for_ptx(VERSION(8, 5)), VERSION(12, 5));
    assert_true(catalog_driver_for_ptx(VERSION(99, 0)) >= VERSION(13, 5));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(versions_are_read),
        cmocka_unit_test(the_table_is_in_order_and_consistent),
        cmocka_unit_test(releases_are_looked_up),
        cmocka_unit_test(a_ptx_version_has_its_first_driver),
        cmocka_unit_test(max_arch_hides_names),
        cmocka_unit_test(substitutes_are_below_and_never_tegra),
        cmocka_unit_test(a_renamed_chip_is_known_by_either_number),
        cmocka_unit_test(an_unknown_compiler_counts_as_the_newest),
    };
    return cmocka_run_group_tests_name("toolkit", tests, NULL, NULL);
}
