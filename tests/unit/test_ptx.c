#include "scene.h"
#include "unit.h"

#include "ptx/ptx.h"

#include <string.h>

static File as_file(const char *text)
{
    return (File){text, strlen(text)};
}

#define STORE " st.volatile.shared.u32 [a], b;\n"
#define LOAD " ld.volatile.shared.u32 b, [c];\n"
#define GENERIC " st.volatile.u32 [a], b;\n ld.volatile.u32 b, [c];\n"
#define SHARED ".shared .b8 slots[128];\n"

static void lock_step_is_volatile_shared_memory_with_no_barrier_in_one_function(void **state)
{
    (void)state;
    static const char *const rows[][2] = {
        {"{\n" STORE LOAD "}", "yes"},
        {"{\n bar.warp.sync -1;\n}\n{\n" STORE LOAD "}", "yes"},
        {SHARED "{\n" GENERIC "}", "yes"},
        {"{\n" GENERIC "}", "no"},
        {"{\n" STORE " bar.warp.sync -1;\n" LOAD "}", "no"},
        {"{\n" STORE " call.uni _Z10__syncwarpj;\n" LOAD "}", "no"},
        {"{\n" STORE "}\n{\n" LOAD "}", "no"},
        {SHARED "{\n st.volatile.global.u32 [a], b;\n st.volatile.local.u32 [a], b;\n" LOAD "}",
         "no"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        scene_expect(rows[i][0], ptx_counts_on_lock_step(as_file(rows[i][0])) ? "yes" : "no",
                     rows[i][1]);
}

static void old_instructions_are_those_without_sync(void **state)
{
    (void)state;
    assert_true(ptx_has_old_instructions(as_file("{ vote.any.pred p, q;")));
    assert_false(ptx_has_old_instructions(as_file("{ vote.any.sync.pred p, q, -1;")));
    assert_false(ptx_has_old_instructions(as_file("// my_vote.any.pred")));
    assert_false(ptx_has_old_instructions(as_file("")));
    assert_int_equal(ptx_target(as_file("\n.target sm_90a\n")), 90);
    assert_int_equal(ptx_target(as_file("no target")), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lock_step_is_volatile_shared_memory_with_no_barrier_in_one_function),
        cmocka_unit_test(old_instructions_are_those_without_sync)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
