#include "scene.h"
#include "unit.h"

#include "base/version.h"
#include "decision/nvrtc.h"
#include "machine/driver.h"
#include "report/sentence.h"

// The release with settings, the options, the target to compile for, and the notice or NULL for
// any.
typedef const char *const Row[4];

#define JIT ", which the driver compiles at first launch"
#define NOT_RAISED "; nothing is built: use an NVRTC that has the target"

static void check(Row *rows, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        Toolkit toolkit = scene_toolkit(rows[i][0]);
        Settings settings = settings_defaults();
        Strings words = text_split(rows[i][0], " :");
        settings_set(&settings, SETTING_GPUS, "none", (Origin){0});
        for (size_t word = 1; word < words.count; word += 2)
            for (SettingId id = 0; id < SETTING_COUNT; id++)
                if (text_equal(setting_at(id)->key, words.items[word]))
                    settings_set(&settings, id, words.items[word + 1], (Origin){0});
        Strings options = scene_words(rows[i][1]);
        NvrtcCall call = {toolkit.version, toolkit_numbers(&toolkit), options.items[0],
                          options.count > 1, false};
        Decision decision = nvrtc_decide(call, &settings, driver_gpus(&settings));
        const char *name = text_format("%s %s", rows[i][0], rows[i][1]);
        scene_expect(name, nvrtc_target(&decision), rows[i][2]);
        if (rows[i][3])
            scene_expect(name, sentences_line(&decision), rows[i][3]);
    }
}

static void a_new_target_is_lowered_to_what_its_gpu_loads(void **state)
{
    (void)state;
    static Row rows[] = {
        {"11.7 gpus:89", "sm_89", "sm_86",
         "NVRTC 11.7 has no sm_89 (added in 11.8); building sm_86"},
        {"11.7 gpus:90", "sm_90", "compute_86",
         "NVRTC 11.7 has no sm_90 (added in 11.8); building compute_86 PTX (not a cubin)" JIT},
        {"11.7", "compute_90", "compute_86",
         "NVRTC 11.7 has no compute_90 (added in 11.8); building compute_86 PTX"},
        {"12.4 gpus:120", "sm_120 -dlto", "compute_90",
         "NVRTC 12.4 has no sm_120 (added in 12.8); building lto_90"},
        {"12.8", "sm_121", "sm_120", NULL},
        {"12.8", "sm_100f", "sm_100a", NULL},
        {"12.8 gpus:103", "sm_100f", "sm_100", NULL},
        {"12.8", "sm_110", "sm_101", NULL},
        {"13.0", "sm_101", "sm_110", NULL},
        {"13.0", "sm_130", "compute_121", NULL},
        {"11.8", "sm_90a", "sm_90", "NVRTC 11.8 has no sm_90a (added in 12.0); building sm_90"},
        {"12.4", "sm_90a", "sm_90", NULL},
        {"11.7 cubin:keep", "sm_90", "sm_86",
         "NVRTC 11.7 has no sm_90 (added in 11.8); building sm_86; it no longer runs on 9.0; "
         "warning: a cubin for sm_86 will not load on a 9.0 GPU"},
    };
    check(rows, COUNT_OF(rows));
}

static void an_old_target_is_raised_only_where_that_is_safe_and_useful(void **state)
{
    (void)state;
    static Row rows[] = {
        {"12.4 gpus:86", "compute_35", "compute_50", NULL},
        {"12.4 gpus:86", "sm_35", "compute_50", NULL},
        {"13.0 gpus:90", "compute_70", "compute_75", NULL},
        {"12.4 gpus:35", "sm_35", "", "NVRTC 12.4 has no sm_35 (last in 11.8)" NOT_RAISED},
        {"12.4 gpus:35,86", "sm_35", "", NULL},
        {"12.4", "sm_35", "", NULL},
        {"13.0 gpus:90", "compute_61", "",
         "NVRTC 13.0 has no compute_61 (last in 12.9)" NOT_RAISED},
    };
    check(rows, COUNT_OF(rows));
}

static void strict_mode_refuses_only_a_loss(void **state)
{
    (void)state;
    static Row rows[] = {
        {"11.7 mode:strict", "sm_89", "",
         "NVRTC 11.7 has no sm_89 (added in 11.8); mode is strict, so nothing is built: "
         "the compiler would optimize for compute_86, not compute_89"},
        {"13.0 mode:strict", "sm_101", "sm_110", NULL},
    };
    check(rows, COUNT_OF(rows));
}

static void what_is_no_missing_target_is_left_alone(void **state)
{
    (void)state;
    static Row rows[] = {{"11.7", "sm_80", "", ""},
                         {"11.7", "native", "", ""},
                         {"11.7", "lto_90", "", ""},
                         {"11.7", "sm_", "", ""}};
    check(rows, COUNT_OF(rows));
}

static void the_list_of_targets_comes_from_nvrtc_or_else_from_the_catalog(void **state)
{
    (void)state;
    Settings settings = settings_defaults();
    NvrtcCall call = {VERSION(10, 2), .target = "compute_86"};
    Decision decision = nvrtc_decide(call, &settings, (Gpus){0});
    assert_string_equal(nvrtc_target(&decision), "compute_75");
    call.version = VERSION(99, 0);
    assert_int_equal(nvrtc_decide(call, &settings, (Gpus){0}).verdict, VERDICT_LEFT_ALONE);
    LIST_PUSH(&call.supported, 80);
    decision = nvrtc_decide(call, &settings, (Gpus){0});
    assert_string_equal(nvrtc_target(&decision), "compute_80");
}

static void whatever_is_built_runs_on_the_gpu_that_asked(void **state)
{
    (void)state;
    Settings settings = settings_defaults();
    Numbers numbers = catalog_gpus();
    for (size_t i = 0; catalog_at(i); i++)
        FOR_EACH (int, number, numbers) {
            Toolkit toolkit = toolkit_from_release(catalog_at(i));
            Gpus gpus = {0};
            LIST_PUSH(&gpus.devices, (Gpu){*number, ""});
            NvrtcCall call = {toolkit.version, .target = arch_name(KIND_SASS, arch_plain(*number))};
            Decision decision = nvrtc_decide(call, &settings, gpus);
            bool is_repairable = !toolkit_has_name(&toolkit, call.target) &&
                                 *number > toolkit_numbers(&toolkit).items[0];
            assert_int_equal(decision.verdict == VERDICT_REWRITTEN, is_repairable);
            if (is_repairable)
                assert_true(toolkit_has_name(&toolkit, nvrtc_target(&decision)) &&
                            decision_runs_on(&decision, *number));
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_target_is_lowered_to_what_its_gpu_loads),
        cmocka_unit_test(an_old_target_is_raised_only_where_that_is_safe_and_useful),
        cmocka_unit_test(strict_mode_refuses_only_a_loss),
        cmocka_unit_test(what_is_no_missing_target_is_left_alone),
        cmocka_unit_test(the_list_of_targets_comes_from_nvrtc_or_else_from_the_catalog),
        cmocka_unit_test(whatever_is_built_runs_on_the_gpu_that_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
