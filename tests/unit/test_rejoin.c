// Runs a warp through random functions with rejoins. Its lanes part and move as they please.
#include "unit.h"

#include "ptx/module.h"
#include "ptx/warps.h"

#include <stdlib.h>

enum { LANES = 8, FUNCTIONS = 4000, MOST_BLOCKS = 12, BACKWARD_TURNS = 6, EXITED = -1 };

typedef struct {
    int at, turns;
    unsigned masks[4 * MOST_BLOCKS];
} Lane;

static uint64_t seed = 1;

static int random_below(int limit)
{
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (int)(seed >> 33) % limit;
}

// Only a conditional branch leads back, so every lane can end.
static const char *random_function(void)
{
    int count = 2 + random_below(MOST_BLOCKS - 1);
    Buffer text = {0};
    buffer_add(&text, random_below(4) ? ".entry k()\n{\n" : ".func k()\n{\n");
    for (int i = 0; i < count; i++) {
        int kind = random_below(8), later = i + 1 + random_below(count - i);
        buffer_add(&text, text_format("$b%d: %s", i, random_below(3) ? "st.u32 [a], b; " : ""));
        buffer_add(&text, kind < 3   ? text_format("@p bra $b%d;\n", later)
                          : kind < 5 ? text_format("@p bra $b%d;\n", random_below(i + 1))
                          : kind < 6 ? text_format("bra.uni $b%d;\n", later)
                          : kind < 7 ? "\n"
                                     : "@p ret;\n");
    }
    buffer_add(&text, text_format("$b%d: ret;\n}\n", count));
    return text.bytes;
}

static unsigned *mask_of(Lane *lane, const PtxStatement *statement)
{
    return &lane->masks[strtol(text_after(statement->operands.items[0], "%nvcc_shim_lanes"), NULL,
                               10)];
}

static int after_branch(PtxStatements all, Lane *lane)
{
    const PtxStatement *branch = &all.items[lane->at];
    int target = EXITED;
    for (size_t i = 0; i < all.count && branch->operands.count; i++)
        if (all.items[i].kind == PTX_LABEL &&
            text_equal(all.items[i].name, branch->operands.items[0]))
            target = (int)i;
    bool is_tired = target != EXITED && target <= lane->at && ++lane->turns > BACKWARD_TURNS;
    return *branch->guard && (is_tired || random_below(2)) ? lane->at + 1 : target;
}

// The lanes that move with `chosen`; none if it must wait.
static unsigned group_of(PtxStatements all, Lane *lanes, int chosen)
{
    const PtxStatement *statement = &all.items[lanes[chosen].at];
    unsigned here = 0, running = 0;
    for (int i = 0; i < LANES; i++) {
        here |= (unsigned)(lanes[i].at == lanes[chosen].at) << i;
        running |= (unsigned)(lanes[i].at != EXITED) << i;
    }
    if (!ptx_is(statement, "bar.warp.sync"))
        return here;
    unsigned mask = *mask_of(&lanes[chosen], statement);
    // The GPU calls anything else an illegal instruction.
    assert_true(mask >> chosen & 1);
    for (int i = 0; i < LANES; i++)
        if ((mask & running) >> i & 1 &&
            (!(here >> i & 1) || *mask_of(&lanes[i], statement) != mask))
            return 0;
    return mask & running;
}

static int next_of_kind(PtxStatements all, int at, const char *opcode)
{
    while (!ptx_is(&all.items[at], opcode))
        at++;
    return at;
}

// The lanes here never skip a wait, and go on together after its first turn.
static int after_statement(PtxStatements all, Lane *lane, unsigned group)
{
    const PtxStatement *statement = &all.items[lane->at];
    if (ptx_is(statement, "bar.warp.sync"))
        return next_of_kind(all, lane->at, "bra") + 1;
    if (!ptx_is(statement, "activemask*"))
        return ptx_is(statement, "bra* ret") ? after_branch(all, lane) : lane->at + 1;
    if (text_equal(statement->operands.items[0], "nvcc_shim_here"))
        return next_of_kind(all, lane->at, "bar.warp.sync");
    *mask_of(lane, statement) = group;
    return lane->at + 1;
}

static bool take_a_step(PtxStatements all, Lane *lanes)
{
    for (int tried = 0, first = random_below(LANES); tried < LANES; tried++) {
        int chosen = (first + tried) % LANES;
        unsigned group = lanes[chosen].at == EXITED ? 0 : group_of(all, lanes, chosen);
        for (int i = 0; i < LANES; i++)
            if (group >> i & 1)
                lanes[i].at = after_statement(all, &lanes[i], group);
        if (group)
            return true;
    }
    return false;
}

static void no_lane_waits_with_a_wrong_mask_or_for_ever(void **state)
{
    (void)state;
    int with_rejoins = 0;
    for (int i = 0; i < FUNCTIONS; i++) {
        Rejoined rejoined = warps_rejoin(random_function(), REJOIN_ALL_OLD);
        with_rejoins += rejoined.has_rejoins;
        PtxStatements all = ptx_statements(ptx_module(rejoined.ptx).functions.items);
        Lane lanes[LANES] = {{0}};
        while (take_a_step(all, lanes))
            continue;
        for (int lane = 0; lane < LANES; lane++)
            if (lanes[lane].at != EXITED)
                fail_msg("deadlock in %s", rejoined.ptx);
        mem_release_all();
    }
    assert_true(with_rejoins > FUNCTIONS / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_lane_waits_with_a_wrong_mask_or_for_ever)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
