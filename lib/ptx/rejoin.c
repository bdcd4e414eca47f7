#include "ptx/rejoin.h"

#define LANES "%nvcc_shim_lanes"

// Lanes that are together skip the wait. On sm_90, lanes that have waited for each other may still
// go on apart, as after a call with -rdc or -G, or when a second wait follows. So they wait until
// they find themselves together; the ballot leaves out those that have exited. One more turn has
// always been enough, and the limit only rules out a hang.
static const char wait_for_lanes[] =
    "{ .reg .b32 nvcc_shim_here, nvcc_shim_turns; .reg .pred nvcc_shim_apart; "
    "activemask.b32 nvcc_shim_here; setp.ne.b32 nvcc_shim_apart, nvcc_shim_here, MASK; "
    "@!nvcc_shim_apart bra nvcc_shim_together; mov.b32 nvcc_shim_turns, 0; nvcc_shim_again: "
    "bar.warp.sync MASK; vote.sync.ballot.b32 MASK, 1, MASK; activemask.b32 nvcc_shim_here; "
    "and.b32 nvcc_shim_here, nvcc_shim_here, MASK; add.s32 nvcc_shim_turns, nvcc_shim_turns, 1; "
    "setp.ne.b32 nvcc_shim_apart, nvcc_shim_here, MASK; "
    "setp.lt.and.s32 nvcc_shim_apart, nvcc_shim_turns, 64, nvcc_shim_apart; "
    "@nvcc_shim_apart bra nvcc_shim_again; nvcc_shim_together: }";

// Indices of statements.
typedef struct {
    size_t note, wait;
} Join;

typedef LIST(Join) Joins;

// After its label and its declarations.
static size_t start_of(const Flow *flow, size_t index)
{
    const Block *block = &flow->blocks.items[index];
    size_t at = block->first;
    while (at < block->end && (flow->statements.items[at].kind == PTX_LABEL ||
                               flow->statements.items[at].kind == PTX_DIRECTIVE))
        at++;
    return at;
}

// The nearest block above that runs once for each time that `meeting` runs, or NO_BLOCK.
static size_t parting_of(const Flow *flow, size_t meeting)
{
    size_t parting = flow->blocks.items[meeting].dominator;
    for (; parting != NO_BLOCK && flow_post_dominates(flow, meeting, parting);
         parting = flow->blocks.items[parting].dominator)
        if (!flow_reachable(flow, parting, meeting)[parting])
            return flow_reachable(flow, meeting, parting)[meeting] ? NO_BLOCK : parting;
    return NO_BLOCK;
}

static bool is_worth_waiting(const Flow *flow, size_t parting, size_t meeting,
                             const RejoinMark *marks)
{
    const bool *is_between = flow_reachable(flow, parting, meeting);
    bool has_branch = false;
    for (size_t i = 0; i < flow->blocks.count; i++) {
        const Block *block = &flow->blocks.items[i];
        if (!is_between[i] && i != parting)
            continue;
        has_branch |= block->after.count > 1;
        for (size_t at = block->first; at < block->end; at++)
            if (marks[at].may_block && i != parting)
                return false;
    }
    return has_branch;
}

// After whatever may block, since the lanes that get through that first must not wait for the rest.
static size_t place_to_note(const Flow *flow, size_t parting, const RejoinMark *marks)
{
    const PtxStatement *all = flow->statements.items;
    size_t start = start_of(flow, parting), end = flow->blocks.items[parting].end, place = start;
    for (size_t at = start; at < end; at++)
        if (marks[at].may_block)
            place = at + 1;
    // Not between a call and the reading of its result.
    while (place > start && place < end && all[place].scope && ptx_is(&all[place], "ld.param*"))
        place++;
    return place;
}

// Lanes on a way out may have noted nothing, and others count on them to exit.
static bool is_only_an_end(const Flow *flow, size_t index)
{
    size_t at = start_of(flow, index);
    return flow->is_on_way_out[index] || at == flow->statements.count ||
           ptx_is(&flow->statements.items[at], "ret* exit trap");
}

static Joins joins_of_branches(const Flow *flow, const RejoinMark *marks)
{
    Joins joins = {0};
    for (size_t meeting = 1; meeting + 1 < flow->blocks.count; meeting++) {
        MemMark mark = mem_mark();
        size_t parting = is_only_an_end(flow, meeting) ? NO_BLOCK : parting_of(flow, meeting);
        bool joins_here = parting != NO_BLOCK && is_worth_waiting(flow, parting, meeting, marks);
        mem_release_to(mark);
        if (joins_here)
            LIST_PUSH(&joins, (Join){place_to_note(flow, parting, marks), start_of(flow, meeting)});
    }
    return joins;
}

// Outside the braces that hold a call with its parameters.
static void add_joins_of_calls(Joins *joins, const Flow *flow, const RejoinMark *marks)
{
    const PtxStatement *all = flow->statements.items;
    for (size_t at = 0; at < flow->statements.count; at++) {
        if (!marks[at].may_diverge || marks[at].may_block || !all[at].scope)
            continue;
        Join join = {all[at].scope - 1, at};
        while (join.wait < flow->statements.count && all[join.wait].scope != all[join.note].scope)
            join.wait++;
        if (++join.wait < flow->statements.count)
            LIST_PUSH(joins, join);
    }
}

// For each statement, whether one that needs step can follow before __syncthreads joins the warp.
static const bool *find_needs(const Flow *flow, const RejoinMark *marks)
{
    bool *needs = mem_alloc(flow->statements.count + 1, sizeof *needs);
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (size_t i = flow->blocks.count; i--;) {
            const Block *block = &flow->blocks.items[i];
            bool is_needed = false;
            FOR_EACH (size_t, next, block->after)
                is_needed |= needs[flow->blocks.items[*next].first];
            for (size_t at = block->end; at-- > block->first;) {
                const PtxStatement *statement = &flow->statements.items[at];
                if (!*statement->guard && ptx_is(statement, "bar.sync"))
                    is_needed = false;
                is_needed |= marks[at].needs_step;
                has_changed |= is_needed != needs[at];
                needs[at] = is_needed;
            }
        }
    }
    return needs;
}

bool rejoin_add(const Flow *flow, const RejoinMark *marks)
{
    PtxStatement *all = flow->statements.items;
    Joins possible = joins_of_branches(flow, marks), joins = {0};
    add_joins_of_calls(&possible, flow, marks);
    const bool *needs = find_needs(flow, marks);
    FOR_EACH (const Join, join, possible)
        if (needs[join->wait])
            LIST_PUSH(&joins, *join);
    if (joins.count)
        ptx_add_before(all, text_format(".reg .b32 %s<%zu>;", LANES, joins.count));
    // Where one join ends and the next starts, the wait must come first.
    for (size_t i = 0; i < joins.count; i++)
        ptx_add_before(&all[joins.items[i].wait],
                       text_replace(wait_for_lanes, "MASK", text_format("%s%zu", LANES, i)));
    for (size_t i = 0; i < joins.count; i++)
        ptx_add_before(&all[joins.items[i].note], text_format("activemask.b32 %s%zu;", LANES, i));
    return joins.count;
}
