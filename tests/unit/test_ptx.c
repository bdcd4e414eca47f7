#include "scene.h"
#include "unit.h"

#include "base/pattern.h"
#include "base/version.h"
#include "ptx/header.h"
#include "ptx/instructions.h"
#include "ptx/kernels.h"
#include "ptx/warps.h"

#include <string.h>

#define HEAD "// a comment\n.version 8.0\n.target sm_75, debug\n"
#define KERNEL(body) ".visible .entry k(.param .u64 p)\n{\n.reg .b32 %r<9>;\n" body "\nret;\n}\n"
#define FUNCTION(name, body)                                                                       \
    ".func (.param .b32 func_retval0) " name "(.param .b64 a)\n{\n" body "\nret;\n}\n"
#define CALL(name, first, second)                                                                  \
    "{ .param .b64 param0; st.param.b64 [param0+0], " first "; .param .b32 param1;"                \
    " st.param.b32 [param1+0], " second "; .param .b32 retval0; call.uni (retval0), " name         \
    ", (param0, param1); ld.param.b32 %r2, [retval0+0]; }\n"
#define BRANCH "@%p1 bra $over; add.s32 %r1, %r1, 1; $over:\n"
#define EXCHANGE "st.volatile.shared.u32 [%r3], %r1; ld.volatile.shared.u32 %r1, [%r4];\n"
#define AGAIN "setp.ne.s32 %p2, %r2, 0; @%p2 bra $loop;\n"

static void the_header_is_read_and_relabelled(void **state)
{
    (void)state;
    assert_int_equal(ptx_version(HEAD), VERSION(8, 0));
    assert_int_equal(ptx_version("puts(\".version 8.0\");"), 0);
    assert_int_equal(
        ptx_target("\xef\xbb\xbf/* a */ .version 7.8\r\n.target texmode_unified, sm_90a\r\n")
            .suffix,
        'a');
    assert_int_equal(ptx_target(".version 8.0\n.target sm_x\n").number, 0);
    assert_string_equal(ptx_relabelled(HEAD, (Arch){120, 'a'}, VERSION(8, 7)),
                        "// a comment\n.version 8.7\n.target sm_120a, debug\n");
    assert_int_equal(ptx_version(ptx_relabelled(HEAD, arch_plain(60), 0)), VERSION(8, 0));
    assert_string_equal(ptx_relabelled("no PTX", arch_plain(60), 0), "no PTX");
}

static void only_an_exchange_after_a_branch_gets_a_rejoin(void **state)
{
    (void)state;
    // The joins for exchanges alone, and for source that named an old target.
    static const char *const rows[][2] = {
        {KERNEL(BRANCH EXCHANGE), "1 1"},
        {KERNEL(EXCHANGE), "0 0"},
        {KERNEL(EXCHANGE BRANCH), "0 0"},
        {KERNEL(BRANCH "st.shared.u32 [%r3], %r1;"), "0 1"},
        {KERNEL(BRANCH "bar.sync 0;" EXCHANGE), "0 0"},
        // Inline PTX of cuda_fp16.h has a brace in the first column.
        {KERNEL(
             BRANCH
             "st.volatile.shared.u32 [a], b;\n{add.f16 a,b,c;\n}\nld.volatile.shared.u32 b, [c];"),
         "1 1"},
        {KERNEL("$loop: add.s32 %r2, %r2, -1;" AGAIN EXCHANGE), "1 1"},
        {KERNEL("$loop:" BRANCH EXCHANGE "add.s32 %r2, %r2, -1;" AGAIN), "1 1"},
        // Lanes that return are not waited for, and hide no join.
        {KERNEL("@%p1 bra $over; @%p3 bra $end; add.s32 %r1, %r1, 1; $over:" EXCHANGE
                "@%p4 bra $end; st.u32 [a], b; $end:"),
         "1 1"},
        {KERNEL(
             "{ @%p1 bra A; neg.s32 %r1, %r1; A: } { @%p1 bra A; neg.s32 %r1, %r1; A: }" EXCHANGE),
         "2 2"},
        {KERNEL("$table: .branchtargets $a, $b; brx.idx %r1, $table; $a: neg.s32 %r1, %r1; "
                "$b:" EXCHANGE),
         "1 1"},
        // Its partner may be beyond the join, unless the source was read for an old target.
        {KERNEL("@%p1 bra $over; bar.warp.sync 3; $over:" EXCHANGE), "0 1"},
        {FUNCTION("f", BRANCH) KERNEL(CALL("f", "%r1", "0") EXCHANGE), "1 1"},
        {FUNCTION("f", EXCHANGE) KERNEL(BRANCH CALL("f", "%r1", "0")), "1 1"},
        {".extern .func f();" KERNEL("cvta.shared.u64 %r1, s;" BRANCH CALL("f", "%r1", "0")),
         "1 1"},
        {".entry _ZN3cub1kE()\n{" BRANCH EXCHANGE "}", "0 0"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        size_t own = text_count(rows[i][0], "bar.warp.sync");
        Rejoined some = warps_rejoin(rows[i][0], REJOIN_EXCHANGES),
                 all = warps_rejoin(rows[i][0], REJOIN_ALL_OLD);
        scene_expect(rows[i][0],
                     text_format("%zu %zu", text_count(some.ptx, "bar.warp.sync") - own,
                                 text_count(all.ptx, "bar.warp.sync") - own),
                     rows[i][1]);
        assert_int_equal(some.has_rejoins, !text_equal(some.ptx, rows[i][0]));
    }
}

static void the_lanes_are_noted_before_the_branch_and_awaited_after_it(void **state)
{
    (void)state;
    const char *ptx = warps_rejoin(KERNEL(BRANCH EXCHANGE), REJOIN_EXCHANGES).ptx;
    assert_non_null(strstr(ptx, "activemask.b32 %nvcc_shim_lanes0;\n\t@%p1 bra $over;"));
    assert_true(
        pattern_matches("*$over:\n{*bar.warp.sync %nvcc_shim_lanes0;*}\n\tst.volatile*", ptx));
}

static void a_loop_waits_if_only_another_thread_can_end_it(void **state)
{
    (void)state;
    static const char *const rows[][2] = {
        {"atom.shared.cas.b32 %r2, [lock], 0, 1;" AGAIN, "waits"},
        {"mov.u32 %r5, 0; atom.global.cas.b32 %r2, [%r6], %r5, 1;" AGAIN, "waits"},
        {"atom.shared.exch.b32 %r2, [lock], 1;" AGAIN, "waits"},
        {"ld.volatile.shared.u32 %r2, [%r3+4];" AGAIN, "waits"},
        {"ld.acquire.gpu.u32 %r2, [%r3];" AGAIN, "waits"},
        {"{ .reg .pred p; mbarrier.try_wait.shared.b64 p, [%r3], %r4; @!p bra $loop; }", "waits"},
        {"mov.u32 %r5, 0; atom.global.add.u32 %r2, [%r6], %r5;" AGAIN, "waits"},
        {"atom.add.u32 %r2, [%r6], 1; red.add.u32 [%r6], -1;" AGAIN, "waits"},
        {"and.b32 %r5, %r2, 2; atom.cas.b32 %r2, [%r6], %r5, 1;" AGAIN, "waits"},
        // By way of a flag that a branch sets.
        {"atom.exch.b32 %r5, [lock], 1; setp.ne.s32 %p3, %r5, 0; @%p3 bra $lost; mov.u32 %r2, 0; "
         "$lost:" AGAIN,
         "waits"},
        {"{ .reg .b64 t; cvt.u64.u32 t, %r4; cvta.shared.u64 %r6, t; }" CALL("atomicCAS", "%r6",
                                                                             "0") AGAIN,
         "waits"},
        {"mov.u32 %r5, %r2;" CALL("atomicCAS", "%r6", "%r5") AGAIN, "no"},
        {"mov.u32 %r5, %r2; atom.global.cas.b32 %r2, [%r6], %r5, %r7;" AGAIN, "no"},
        {"atom.global.add.u32 %r2, [%r6], 1;" AGAIN, "no"},
        {"add.s32 %r6, %r6, 4; atom.global.cas.b32 %r2, [%r6], 0, 1;" AGAIN, "no"},
        {"st.volatile.shared.u32 [%r3], %r1; ld.volatile.shared.u32 %r2, [%r3];" AGAIN, "no"},
        {"ld.volatile.shared.u32 %r2, [flag]; bar.sync 0;" AGAIN, "no"},
        {"ld.volatile.shared.u32 %r5, [n]; add.s32 %r1, %r1, 1; setp.lt.s32 %p2, %r1, %r5; @%p2 "
         "bra $loop;",
         "no"},
        {"ld.volatile.shared.u32 %r5, [n]; setp.ne.s32 %p3, %r5, 0; @%p3 bra $skip; neg.s32 %r7, "
         "%r7; $skip:"
         "shr.u32 %r2, %r2, 1;" AGAIN,
         "no"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *ptx =
            text_format("%s.entry k()\n{\n$loop: %s @%%p1 bra $over; neg.s32 %%r1, %%r1; $over:"
                        " st.volatile.u32 [a], %%r1; ld.volatile.u32 %%r1, [b]; ret; }",
                        FUNCTION("atomicCAS", "atom.cas.b32 a, [b], c, d;"), rows[i][0]);
        bool waits = warps_have_waiting_lanes(ptx);
        scene_expect(rows[i][0], waits ? "waits" : "no", rows[i][1]);
        assert_int_equal(warps_rejoin(ptx, REJOIN_ALL).has_rejoins, !waits);
    }
}

static void a_wait_for_another_block_is_left_alone_beside_an_exchange(void **state)
{
    (void)state;
    const char *ptx = KERNEL("@%p4 bra $go; $loop: ld.volatile.global.u32 %r2, [%r6];" AGAIN
                             "$go:" BRANCH EXCHANGE);
    assert_false(warps_have_waiting_lanes(ptx));
    const char *rejoined = warps_rejoin(ptx, REJOIN_EXCHANGES).ptx;
    assert_int_equal(text_count(rejoined, "bar.warp.sync"), 1);
    assert_true(strstr(rejoined, "activemask") > strstr(rejoined, "$go:"));
    // The caller of a lock waits as well.
    assert_false(warps_rejoin(FUNCTION("lock", "$loop: atom.exch.b32 %r2, [a], 1;" AGAIN)
                                  KERNEL(CALL("lock", "%r1", "0") BRANCH EXCHANGE),
                              REJOIN_ALL)
                     .has_rejoins);
}

static void old_instructions_get_the_active_lanes(void **state)
{
    (void)state;
    assert_false(instructions_may_be_old("vote.ballot.sync.b32 a, p, -1; shfl.sync.up.b32 a;"));
    Rejoined rejoined =
        warps_rejoin(KERNEL("shfl.up.b32 a|p, b, 1, 0; @!q vote.any.pred p, r;"), REJOIN_EXCHANGES);
    assert_true(rejoined.had_old_instructions);
    assert_non_null(strstr(rejoined.ptx, " shfl.sync.up.b32 a|p, b, 1, 0, nvcc_shim_active; }"));
    assert_non_null(strstr(rejoined.ptx,
                           "vote.sync.ballot.b32 nvcc_shim_active, !q, nvcc_shim_active; "
                           "@!q vote.sync.any.pred p, r, nvcc_shim_active; }"));
    assert_null(strstr(instructions_for_old_target(KERNEL("tanh.approx.f32 %f1, %f2;")), "tanh"));
}

static void kernels_that_only_one_reading_empties_trap(void **state)
{
    (void)state;
    const char *one =
        ".global .u8 a[1] = {0};\n.file 1 \"a{.entry b\"\n.entry idle()\n{ret;}\n"
        ".entry emptied()\n{ .loc 1 2 3\n ld.param.u32 a, [p]; st.u32 [%SP+0], a; ret; }\n"
        ".entry _ZN3cub11EmptyKernelE()\n{ret;}\n.entry busy()\n{ st.u32 [a], 1; ret; }";
    const char *other = ".entry idle()\n{trap;}\n.entry emptied()\n{ st.u32 [a], 1; }";
    assert_string_equal(strings_join(kernels_empty(one), " "), "idle emptied");
    assert_string_equal(strings_join(kernels_emptied(one, other), " "), "emptied");
    assert_int_equal(kernels_emptied(other, one).count, 0);
    assert_non_null(
        strstr(kernels_trapping(one, STRINGS("emptied")), "st.u32 [%SP+0], a; trap; }"));
    assert_int_equal(text_count(kernels_trapping(one, STRINGS("emptied")), "trap;"), 1);
}

static void ptx_that_is_cut_short_anywhere_is_survived(void **state)
{
    (void)state;
    const char *whole = HEAD "/* c */" FUNCTION("f", BRANCH) KERNEL(
        "$loop: atom.cas.b32 %r2, [a], 0, 1;" AGAIN CALL("f", "%r1", "0") BRANCH EXCHANGE
        "shfl.up.b32 a, b, 1, 0; $t: .branchtargets $loop; brx.idx %r1, $t; tanh.approx.f32 a, b;");
    for (size_t length = 0; length <= strlen(whole); length++) {
        const char *part = text_copy(whole, length);
        assert_true(strlen(warps_rejoin(part, REJOIN_ALL).ptx) >= length);
        assert_true(strlen(instructions_for_old_target(part)) >= length);
        assert_true(kernels_empty(part).count <= 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_header_is_read_and_relabelled),
        cmocka_unit_test(only_an_exchange_after_a_branch_gets_a_rejoin),
        cmocka_unit_test(the_lanes_are_noted_before_the_branch_and_awaited_after_it),
        cmocka_unit_test(a_loop_waits_if_only_another_thread_can_end_it),
        cmocka_unit_test(a_wait_for_another_block_is_left_alone_beside_an_exchange),
        cmocka_unit_test(old_instructions_get_the_active_lanes),
        cmocka_unit_test(kernels_that_only_one_reading_empties_trap),
        cmocka_unit_test(ptx_that_is_cut_short_anywhere_is_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
