#include "unit.h"

#include "base/version.h"
#include "toolkits/ranking.h"

static Nvcc nvcc_of(const char *release)
{
    return (Nvcc){.toolkit = toolkit_from_release(catalog_find(version_parse(release)))};
}

typedef struct {
    const char *in_use, *others, *driver, *torch;
    int gpu;
    Wish wish;
    const char *expected; // with a plus if the release must be installed
} Row;

static void check(Row row)
{
    Gpus gpus = {.driver_version = version_parse(row.driver)};
    if (row.gpu)
        LIST_PUSH(&gpus.devices, (Gpu){row.gpu, ""});
    Nvcc in_use = *row.in_use ? nvcc_of(row.in_use) : (Nvcc){0};
    Wish wish = row.wish;
    wish.gpus = &gpus;
    wish.torch_cuda = version_parse(row.torch);
    wish.in_use = *row.in_use ? &in_use : NULL;
    Strings others = text_split(row.others, " ");
    FOR_EACH (const char *, other, others)
        LIST_PUSH(&wish.others, nvcc_of(*other));
    Choice best = ranking_best(wish);
    assert_string_equal(best.toolkit.version ? text_format("%s%s", best.nvcc ? "" : "+",
                                                           version_text(best.toolkit.version))
                                             : "none",
                        row.expected);
}

static void fit_leaves_a_major_release_only_if_that_cannot_work(void **state)
{
    (void)state;
    Wish fit = {.keeps_major = true};
    check((Row){"12.4", "13.0", "13.0", "", 120, fit, "12.4"});
    check((Row){"12.4", "13.0 12.8", "13.0", "", 120, fit, "12.8"});
    check((Row){"12.8", "11.8", "12.2", "", 86, fit, "12.8"});
    check((Row){"12.4", "13.0", "13.0", "13.0", 90, fit, "13.0"});
    check((Row){"13.0", "11.8 12.4", "13.0", "", 61, fit, "12.4"});
    check((Row){"13.0", "12.8", "12.4", "", 86, fit, "12.8"});
    check((Row){"12.4", "13.0", "12.4", "13.0", 86, fit, "12.4"});
    check((Row){"13.0", "11.8", "12.4", "12.4", 86, fit, "13.0"});
}

static void auto_suits_torch_gpu_and_driver(void **state)
{
    (void)state;
    Wish any = {.reach = REACH_INSTALLABLE};
    check((Row){"12.4", "12.9", "13.0", "12.8", 90, any, "12.4"});
    check((Row){"12.4", "13.0", "13.0", "", 120, any, "+12.9"});
    check((Row){"12.4", "", "12.8", "", 120, any, "+12.8"});
    check((Row){"13.0", "", "13.0", "12.6", 90, any, "+12.6"});
    check((Row){"13.0", "12.4", "13.0", "12.6", 90, any, "12.4"});
    check((Row){"", "", "13.0", "", 61, any, "+12.9"});
    check((Row){"", "", "12.4", "", 86, any, "+12.4"});
    check((Row){"", "12.0", "13.0", "", 86, any, "12.0"});
    check((Row){"11.2", "", "13.0", "", 90, {.reach = REACH_ANY}, "+12.9"});
    check((Row){"12.4", "", "12.4", "", 35, {.reach = REACH_ANY}, "+11.8"});
}

static void a_jetson_gets_no_server_package_and_nothing_newer_than_its_driver(void **state)
{
    (void)state;
    check((Row){"12.8", "12.2", "12.2", "", 87, {.keeps_major = true}, "12.2"});
    check((Row){"", "", "12.6", "", 87, {.reach = REACH_INSTALLABLE, .to = 12090}, "none"});
    check((Row){"", "", "13.0", "", 110, {.reach = REACH_INSTALLABLE}, "+13.0"});
}

static void limits_hold(void **state)
{
    (void)state;
    check((Row){"13.0", "11.2", "", "", 90, {.to = 11080}, "11.2"});
    check((Row){"13.0", "11.2", "", "", 90, {.to = 11080, .native_gpu = 90}, "none"});
    check((Row){"12.0", "12.4 12.8", "", "", 0, {.from = 12040, .ruled_out = 12080}, "12.4"});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fit_leaves_a_major_release_only_if_that_cannot_work),
        cmocka_unit_test(auto_suits_torch_gpu_and_driver),
        cmocka_unit_test(a_jetson_gets_no_server_package_and_nothing_newer_than_its_driver),
        cmocka_unit_test(limits_hold)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
