#include "ptx/flow.h"

#include <stdlib.h>
#include <string.h>

#define ENDS_BLOCK "bra* brx* ret* exit trap"

typedef struct {
    const PtxStatement *statement;
    size_t block;
} Label;

typedef LIST(Label) Labels;

static int compare_labels(const void *left, const void *right)
{
    return strcmp(((const Label *)left)->statement->name, ((const Label *)right)->statement->name);
}

static Labels split_into_blocks(Flow *flow)
{
    Labels labels = {0};
    Block block = {0};
    FOR_EACH (const PtxStatement, statement, flow->statements) {
        if (statement->kind == PTX_LABEL) {
            LIST_PUSH(&flow->blocks, block);
            block.first = block.end;
            LIST_PUSH(&labels, (Label){statement, flow->blocks.count});
        }
        block.end++;
        if (ptx_is(statement, ENDS_BLOCK)) {
            LIST_PUSH(&flow->blocks, block);
            block.first = block.end;
        }
    }
    LIST_PUSH(&flow->blocks, block);
    LIST_PUSH(&flow->blocks, (Block){block.end, .end = block.end});
    if (labels.count)
        qsort(labels.items, labels.count, sizeof *labels.items, compare_labels);
    return labels;
}

// Inline PTX uses one name in many pairs of braces, and the innermost counts.
static const Label *find_label(const Flow *flow, Labels labels, const PtxStatement *user,
                               const char *name)
{
    Label key = {.statement = &(PtxStatement){.name = name}};
    const Label *first =
        labels.count ? bsearch(&key, labels.items, labels.count, sizeof key, compare_labels) : NULL;
    while (first && first > labels.items && !compare_labels(first - 1, &key))
        first--;
    for (size_t scope = user->scope; first; scope = flow->statements.items[scope - 1].scope) {
        for (const Label *at = first; at->statement && !compare_labels(at, &key); at++)
            if (at->statement->scope == scope)
                return at;
        if (!scope)
            break;
    }
    return NULL;
}

static BlockList successors(const Flow *flow, Labels labels, size_t index)
{
    const Block *block = &flow->blocks.items[index];
    const PtxStatement *last =
        block->end > block->first ? &flow->statements.items[block->end - 1] : NULL;
    BlockList after = {0};
    if (last && ptx_is(last, ENDS_BLOCK)) {
        Strings targets = last->operands;
        // A jump table is a label, and then a directive that lists the targets.
        const Label *table = ptx_is(last, "brx*") && targets.count > 1
                                 ? find_label(flow, labels, last, targets.items[1])
                                 : NULL;
        if (table)
            targets = table->statement[1].operands;
        FOR_EACH (const char *, target, targets) {
            const Label *label = find_label(flow, labels, last, *target);
            if (label)
                LIST_PUSH(&after, label->block);
        }
        if (!after.count)
            LIST_PUSH(&after, flow->blocks.count - 1);
    }
    if (!after.count || *last->guard)
        LIST_PUSH(&after, index + 1);
    return after;
}

static void link_backwards(Flow *flow)
{
    FOR_EACH (Block, block, flow->blocks)
        block->before.count = 0;
    for (size_t i = 0; i < flow->blocks.count; i++)
        FOR_EACH (size_t, next, flow->blocks.items[i].after)
            LIST_PUSH(&flow->blocks.items[*next].before, i);
}

static BlockList neighbours(const Flow *flow, size_t index, bool goes_back)
{
    return goes_back ? flow->blocks.items[index].before : flow->blocks.items[index].after;
}

static void mark(const Flow *flow, bool *is_marked, BlockList from, size_t limit, bool goes_back)
{
    BlockList waiting = {0};
    for (;;) {
        FOR_EACH (size_t, next, from)
            if (*next != limit && !is_marked[*next]) {
                is_marked[*next] = true;
                LIST_PUSH(&waiting, *next);
            }
        if (!waiting.count)
            return;
        from = neighbours(flow, waiting.items[--waiting.count], goes_back);
    }
}

// Whether lanes that come here end with no further branch, and wait for nobody on the way. Work
// that other lanes come to as well is a place to meet, and no way out.
static bool is_way_out(const Flow *flow, size_t index, bool is_kernel)
{
    bool is_shared = false, has_shared_work = false;
    for (size_t steps = 0; index != flow->blocks.count - 1; steps++) {
        const Block *block = &flow->blocks.items[index];
        if (block->after.count != 1 || steps == flow->blocks.count)
            return false;
        is_shared |= block->before.count > 1;
        for (size_t i = block->first; i < block->end; i++) {
            const PtxStatement *statement = &flow->statements.items[i];
            if (ptx_is(statement, "trap"))
                return true;
            const char *callee = ptx_callee(statement);
            if (ptx_is(statement, "bar* *.sync* *.volatile*") ||
                (callee && !text_has_word("vprintf __assertfail", callee)))
                return false;
            has_shared_work |= is_shared && ptx_is(statement, "ld* st* atom* red* shfl* vote*");
        }
        index = block->after.items[0];
    }
    return is_kernel && !has_shared_work;
}

static void cut_ways_out(Flow *flow, bool is_kernel)
{
    BlockList cut = {0}, ways_out = {0};
    link_backwards(flow);
    for (size_t i = 0; i < flow->blocks.count; i++) {
        BlockList *after = &flow->blocks.items[i].after;
        if (after->count != 2)
            continue;
        bool first_leaves = is_way_out(flow, after->items[0], is_kernel);
        if (first_leaves == is_way_out(flow, after->items[1], is_kernel))
            continue;
        size_t way_out = after->items[!first_leaves];
        after->items[0] = after->items[first_leaves];
        after->items[1] = way_out;
        LIST_PUSH(&cut, i);
    }
    FOR_EACH (size_t, index, cut)
        flow->blocks.items[*index].after.count = 1;
    link_backwards(flow);
    // A loop gets its last way out back if it has no other.
    bool *can_end = mem_alloc(flow->blocks.count, sizeof *can_end);
    mark(flow, can_end, flow->blocks.items[flow->blocks.count - 1].before, NO_BLOCK, true);
    while (cut.count) {
        size_t index = cut.items[--cut.count];
        if (can_end[index]) {
            LIST_PUSH(&ways_out, flow->blocks.items[index].after.items[1]);
            continue;
        }
        flow->blocks.items[index].after.count = 2;
        mark(flow, can_end, (BlockList){&index, 1, 1}, NO_BLOCK, true);
    }
    link_backwards(flow);
    bool *is_on_way_out = mem_alloc(flow->blocks.count, sizeof *is_on_way_out);
    mark(flow, is_on_way_out, ways_out, NO_BLOCK, false);
    flow->is_on_way_out = is_on_way_out;
}

// The blocks that `root` leads to, each after those that it leads to.
static BlockList post_order(const Flow *flow, size_t root, bool goes_back)
{
    size_t *visits = mem_alloc(flow->blocks.count, sizeof *visits);
    BlockList order = {0}, path = {0};
    LIST_PUSH(&path, root);
    while (path.count) {
        size_t index = path.items[path.count - 1];
        BlockList next = neighbours(flow, index, goes_back);
        size_t visit = visits[index]++;
        if (visit == next.count)
            LIST_PUSH(&order, path.items[--path.count]);
        else if (!visits[next.items[visit]])
            LIST_PUSH(&path, next.items[visit]);
    }
    return order;
}

// The iterative method of Cooper, Harvey and Kennedy. The root's own entry is itself.
static const size_t *dominators(const Flow *flow, size_t root, bool goes_back)
{
    BlockList order = post_order(flow, root, goes_back);
    size_t *rank = mem_alloc(flow->blocks.count, sizeof *rank);
    size_t *upper = mem_alloc(flow->blocks.count, sizeof *upper);
    for (size_t i = 0; i < flow->blocks.count; i++)
        upper[i] = i == root ? root : NO_BLOCK;
    for (size_t i = 0; i < order.count; i++)
        rank[order.items[i]] = i;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (size_t i = order.count ? order.count - 1 : 0; i--;) {
            size_t common = NO_BLOCK;
            BlockList sources = neighbours(flow, order.items[i], !goes_back);
            FOR_EACH (size_t, source, sources) {
                if (upper[*source] == NO_BLOCK)
                    continue;
                size_t other = *source;
                common = common == NO_BLOCK ? other : common;
                while (common != other)
                    if (rank[common] < rank[other])
                        common = upper[common];
                    else
                        other = upper[other];
            }
            has_changed |= upper[order.items[i]] != common;
            upper[order.items[i]] = common;
        }
    }
    upper[root] = NO_BLOCK;
    return upper;
}

Flow flow_of(PtxFunction *function)
{
    Flow flow = {.statements = ptx_statements(function)};
    Labels labels = split_into_blocks(&flow);
    size_t last = flow.blocks.count - 1;
    for (size_t i = 0; i < last; i++)
        flow.blocks.items[i].after = successors(&flow, labels, i);
    cut_ways_out(&flow, function->is_kernel);
    const size_t *upper = dominators(&flow, 0, false), *later = dominators(&flow, last, true);
    for (size_t i = 0; i <= last; i++) {
        flow.blocks.items[i].dominator = upper[i];
        flow.blocks.items[i].post_dominator = later[i];
    }
    return flow;
}

bool flow_dominates(const Flow *flow, size_t upper, size_t lower)
{
    while (lower != upper && lower != NO_BLOCK)
        lower = flow->blocks.items[lower].dominator;
    return lower == upper;
}

bool flow_post_dominates(const Flow *flow, size_t later, size_t earlier)
{
    while (earlier != later && earlier != NO_BLOCK)
        earlier = flow->blocks.items[earlier].post_dominator;
    return earlier == later;
}

const bool *flow_reachable(const Flow *flow, size_t from, size_t limit)
{
    bool *is_reached = mem_alloc(flow->blocks.count, sizeof *is_reached);
    mark(flow, is_reached, flow->blocks.items[from].after, limit, false);
    return is_reached;
}

const bool *flow_loop(const Flow *flow, size_t header)
{
    BlockList ends = {0};
    FOR_EACH (size_t, source, flow->blocks.items[header].before)
        if (flow_dominates(flow, header, *source))
            LIST_PUSH(&ends, *source);
    if (!ends.count)
        return NULL;
    bool *is_inside = mem_alloc(flow->blocks.count, sizeof *is_inside);
    mark(flow, is_inside, ends, header, true);
    is_inside[header] = true;
    return is_inside;
}
