#include "scene.h"
#include "unit.h"

#include "nvcc/spelling.h"

static const char *show(TargetNames names)
{
    static const char *const types[] = {"", "native", "all", "all-major", "?"};
    Strings shown = {0};
    FOR_EACH (TargetName, name, names) {
        const char *text =
            name->type == NAME_TARGET ? arch_name(name->kind, name->arch) : types[name->type];
        LIST_PUSH(&shown, text_format("%s%s", text, name->with_ptx ? "+" : ""));
    }
    return strings_join(shown, " ");
}

static void names_are_read(void **state)
{
    (void)state;
    static const char *const rows[][2] = {
        {"sm_8.6 86 SM_86 sm86 sm-86 =sm_86", "sm_86 sm_86 sm_86 sm_86 sm_86 sm_86"},
        {"[sm_61],'lto_90A';\\\"compute_100f\\\"", "sm_61 lto_90a compute_100f"},
        {"compute_sm_80,8.0+PTX", "compute_80 sm_80+"},
        {"80-real;86-virtual;sm_89-virtual", "sm_80 compute_86 sm_89"},
        {"compute_native ALL all_major", "native all all-major"},
        {"10 199 9 200 sm_ k.cu", "sm_10 sm_199 ? ? ? ?"},
        {" , ", "?"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        scene_expect(rows[i][0], show(spelling_names(rows[i][0])), rows[i][1]);
}

static void pairs_are_read(void **state)
{
    (void)state;
    static const char *const rows[][2] = {
        {"arch = compute_80, code = sm_80,sm_86", "(compute_80: sm_80 sm_86)"},
        {"code=sm_80,arch=compute_80", "(compute_80: sm_80)"},
        {"arch=75,code=75,code=80,arch=86,code=86", "(sm_75: sm_75 sm_80)(sm_86: sm_86)"},
        {"arch=80;86,code=80;86", "(sm_80 sm_86: sm_80 sm_86)"},
        {"arch=80,arch=86,code=80", "(sm_80 sm_86: sm_80)"},
        {"arch=compute_80", ""},
        {"code=sm_80", ""},
        {"sm_80", ""},
        {"arch=80,code=80,x=1", ""},
        {"", ""},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Pairs pairs = {0};
        Buffer shown = {0};
        if (spelling_pairs(rows[i][0], &pairs))
            FOR_EACH (Pair, pair, pairs)
                buffer_add(&shown, text_format("(%s: %s)", show(pair->sources), show(pair->codes)));
        scene_expect(rows[i][0], buffer_text(&shown), rows[i][1]);
    }
}

static void a_stray_value_is_told_from_a_flag_or_file(void **state)
{
    (void)state;
    Strings values = scene_words("sm_80 8.6 all sm_ 860 sm_80,sm_86 code=sm_80,arch=compute_80");
    Strings others = scene_words("'' -c k.cu sm_80.cu sm/k sm_80,k.o -arch=sm_80");
    FOR_EACH (const char *, text, values)
        assert_true(spelling_is_stray_value(*text));
    FOR_EACH (const char *, text, others)
        assert_false(spelling_is_stray_value(*text));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_read),
        cmocka_unit_test(pairs_are_read),
        cmocka_unit_test(a_stray_value_is_told_from_a_flag_or_file),
    };
    return cmocka_run_group_tests_name("spelling", tests, NULL, NULL);
}
