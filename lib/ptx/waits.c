#include "ptx/waits.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// A register that the loop writes.
typedef struct {
    const char *name;
    size_t changing_writes; // with none it is steady: no turn of the loop builds on the last
    bool is_computed;       // by more than copying
    bool is_polled;         // it depends on what a poll has read
} Register;

typedef struct {
    const PtxStatement *statement;
    size_t block;
    Strings written, read;
    bool is_steady;
} Step;

typedef struct {
    const Flow *flow;
    const bool *is_inside;
    Strings pollers;
    LIST(Step) steps;
    LIST(Register) registers; // sorted
} Loop;

// Of the innermost braces that declare the name before this statement; 0 if none do.
static size_t scope_of(const Flow *flow, const PtxStatement *user, const char *name)
{
    const PtxStatement *all = flow->statements.items;
    for (size_t scope = user->scope; scope; scope = all[scope - 1].scope)
        for (const PtxStatement *at = all + scope; at < user; at++)
            FOR_EACH (const char *, declared, at->operands)
                if (at->kind == PTX_DIRECTIVE && at->scope == scope &&
                    text_ends_with(text_copy(*declared, strcspn(*declared, "[")), name))
                    return scope;
    return 0;
}

// Every call has a param0 of its own, and inline PTX has registers of its own.
static Strings names_in(const Flow *flow, const PtxStatement *user, const char *operand)
{
    Strings names = {0}, words = text_split(operand, "[](){},+-|!");
    FOR_EACH (const char *, word, words) {
        size_t scope = scope_of(flow, user, *word);
        if (!isdigit((unsigned char)**word))
            LIST_PUSH(&names, scope ? text_format("%s@%zu", *word, scope) : *word);
    }
    return names;
}

static Step step_of(const Flow *flow, const PtxStatement *statement, size_t block)
{
    Step step = {statement, block, .read = names_in(flow, statement, statement->guard)};
    bool writes = !ptx_is(statement, "st.* red.* bra* bar*") || ptx_is(statement, "st.param*");
    FOR_EACH (const char *, operand, statement->operands) {
        bool is_result =
            writes && operand == statement->operands.items && *operand != ptx_callee(statement);
        strings_extend(is_result ? &step.written : &step.read, names_in(flow, statement, *operand));
    }
    return step;
}

static int compare_registers(const void *left, const void *right)
{
    return strcmp(((const Register *)left)->name, ((const Register *)right)->name);
}

// Anything that the loop does not write is steady.
static Register *look_up(const Loop *loop, const char *name)
{
    Register *found = loop->registers.count
                          ? bsearch(&(Register){.name = name}, loop->registers.items,
                                    loop->registers.count, sizeof *found, compare_registers)
                          : NULL;
    return found ? found : mem_alloc(1, sizeof *found);
}

static bool are_steady(const Loop *loop, Strings names)
{
    FOR_EACH (const char *, name, names)
        if (look_up(loop, *name)->changing_writes)
            return false;
    return true;
}

static void list_registers(Loop *loop)
{
    Strings names = {0};
    FOR_EACH (const Step, step, loop->steps)
        strings_extend(&names, step->written);
    names = strings_sorted(names);
    FOR_EACH (const char *, name, names) {
        if (name == names.items || !text_equal(*name, name[-1]))
            LIST_PUSH(&loop->registers, (Register){.name = *name});
        loop->registers.items[loop->registers.count - 1].changing_writes++;
    }
}

static bool may_poll(const Loop *loop, const PtxStatement *statement)
{
    const char *callee = ptx_callee(statement);
    return callee ? strings_contain(loop->pollers, callee) : ptx_is(statement, PTX_POLLS);
}

static bool describe_results(const Loop *loop, Step *step)
{
    const PtxStatement *statement = step->statement;
    bool turns_steady =
        !step->is_steady && are_steady(loop, step->read) && !may_poll(loop, statement);
    step->is_steady |= turns_steady;
    bool is_computed = !ptx_is(statement, "mov* cvt* ld* st* atom* call*");
    FOR_EACH (const char *, name, step->read)
        is_computed |= ptx_is(statement, "mov* cvt* st*") && look_up(loop, *name)->is_computed;
    bool has_changed = turns_steady;
    FOR_EACH (const char *, name, step->written) {
        Register *result = look_up(loop, *name);
        result->changing_writes -= turns_steady;
        has_changed |= is_computed && !result->is_computed;
        result->is_computed |= is_computed;
    }
    return has_changed;
}

static Loop loop_of(const Flow *flow, const bool *is_inside, Strings pollers)
{
    Loop loop = {flow, is_inside, .pollers = pollers};
    for (size_t block = 0; block < flow->blocks.count; block++)
        for (size_t i = flow->blocks.items[block].first;
             is_inside[block] && i < flow->blocks.items[block].end; i++)
            if (flow->statements.items[i].kind == PTX_INSTRUCTION)
                LIST_PUSH(&loop.steps, step_of(flow, &flow->statements.items[i], block));
    list_registers(&loop);
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        FOR_EACH (Step, step, loop.steps)
            has_changed |= describe_results(&loop, step);
    }
    return loop;
}

// The address, and then the values. Under -G an atomic is a call that takes them in this order.
static Strings arguments_of(const PtxStatement *statement)
{
    Strings operands = statement->operands;
    if (ptx_callee(statement))
        return text_split(operands.items[operands.count - 1], "(),");
    while (operands.count && *operands.items[0] != '[')
        operands = (Strings){operands.items + 1, operands.count - 1, 0};
    return operands;
}

static bool is_written_elsewhere(const Loop *loop, const PtxStatement *poll, const char *address)
{
    FOR_EACH (const Step, step, loop->steps)
        if (step->statement != poll && ptx_is(step->statement, "st* atom* red*") &&
            strings_contain(step->statement->operands, address))
            return true;
    return false;
}

static bool is_zero(const Loop *loop, const char *value)
{
    FOR_EACH (const PtxStatement, statement, loop->flow->statements)
        if (ptx_is(statement, "mov*") && statement->operands.count == 2 &&
            text_equal(statement->operands.items[0], value))
            value = statement->operands.items[1];
    return text_equal(value, "0");
}

static bool is_poll(const Loop *loop, const PtxStatement *statement)
{
    const char *callee = ptx_callee(statement);
    Strings arguments = arguments_of(statement);
    if (!may_poll(loop, statement) ||
        (arguments.count && !are_steady(loop, names_in(loop->flow, statement, arguments.items[0]))))
        return false;
    if (arguments.count > 1 &&
        (callee ? !!strstr(callee, "CAS") : ptx_is(statement, "atom*.cas*"))) {
        Strings names = names_in(loop->flow, statement, arguments.items[1]);
        return !names.count || are_steady(loop, names) ||
               look_up(loop, names.items[0])->is_computed;
    }
    if (arguments.count > 1 && ptx_is(statement, "atom*.add* atom*.inc* atom*.dec*"))
        return is_zero(loop, arguments.items[1]) ||
               is_written_elsewhere(loop, statement, arguments.items[0]);
    // A loop that reads back its own write, as an old histogram does, only retries.
    return !arguments.count || !ptx_is(statement, "ld*") ||
           !is_written_elsewhere(loop, statement, arguments.items[0]);
}

static bool mark_polled(const Loop *loop, const Step *step)
{
    bool has_changed = false;
    FOR_EACH (const char *, name, step->written) {
        has_changed |= !look_up(loop, *name)->is_polled;
        look_up(loop, *name)->is_polled = true;
    }
    return has_changed;
}

// A counter that is compared with a polled bound ends the loop by itself.
static bool reads_polled(const Loop *loop, const Step *step)
{
    bool does = false;
    FOR_EACH (const char *, name, step->read) {
        const Register *value = look_up(loop, *name);
        if (!value->is_polled && value->changing_writes && value->is_computed &&
            ptx_is(step->statement, "setp.lt* setp.le* setp.gt* setp.ge*"))
            return false;
        does |= value->is_polled;
    }
    return does;
}

static bool can_leave(const Loop *loop, const Step *step)
{
    const Block *block = &loop->flow->blocks.items[step->block];
    // With one successor, the other was a way out of the kernel.
    bool can = block->after.count == 1;
    FOR_EACH (size_t, next, block->after)
        can |= !loop->is_inside[*next];
    return can;
}

static bool ends_by_a_poll(const Loop *loop)
{
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        FOR_EACH (const Step, step, loop->steps) {
            if (!reads_polled(loop, step))
                continue;
            has_changed |= mark_polled(loop, step);
            if (!ptx_is(step->statement, "bra* ret* exit"))
                continue;
            if (can_leave(loop, step))
                return true;
            const bool *is_decided = flow_reachable(
                loop->flow, step->block, loop->flow->blocks.items[step->block].post_dominator);
            FOR_EACH (const Step, other, loop->steps)
                has_changed |= is_decided[other->block] && mark_polled(loop, other);
        }
    }
    return false;
}

Waiting waits_in_loop(const Flow *flow, size_t header, Strings pollers)
{
    const bool *is_inside = flow_loop(flow, header);
    if (!is_inside)
        return WAITS_NOT;
    Loop loop = loop_of(flow, is_inside, pollers);
    Waiting waiting = WAITS_NOT;
    FOR_EACH (const Step, step, loop.steps) {
        // The whole block goes round such a loop together.
        if (ptx_is(step->statement, "bar.sync bar.red* barrier.sync*"))
            return WAITS_NOT;
        if (!is_poll(&loop, step->statement))
            continue;
        mark_polled(&loop, step);
        // An access that names no state space may be to shared memory.
        if (waiting != WAITS_ON_SHARED_MEMORY)
            waiting = ptx_is(step->statement, "*.global*") ? WAITS_ON_GLOBAL_MEMORY
                                                           : WAITS_ON_SHARED_MEMORY;
    }
    return waiting && ends_by_a_poll(&loop) ? waiting : WAITS_NOT;
}
