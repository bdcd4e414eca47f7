#include "ptx/warps.h"

#include "base/pattern.h"
#include "ptx/instructions.h"
#include "ptx/rejoin.h"
#include "ptx/waits.h"

#include <stdlib.h>
#include <string.h>

// They are right under either scheduling.
#define LIBRARY_FUNCTIONS "_ZN3cub* _ZN6thrust*"
#define RUNTIME_FUNCTIONS "vprintf malloc free __assertfail cuda* __cuda*"

// What a function does, itself or through its calls.
enum {
    LOADS_VOLATILE = 1 << 0,
    STORES_VOLATILE = 1 << 1,
    SHARES_BY_LANE = 1 << 2, // volatile shared memory, at an address that it computes
    HAS_OLD_INSTRUCTIONS = 1 << 3,
    POLLS = 1 << 4,
    SYNCS_WARP = 1 << 5,
    BRANCHES = 1 << 6,
    CALLS_UNKNOWN = 1 << 7, // through a pointer, or into another file
    WAITS = 1 << 8,
    WAITS_IN_SHARED = 1 << 9,
};

typedef struct {
    PtxFunction *function;
    unsigned traits;
    Strings callees;
    Flow flow;        // empty until it is needed
    bool *is_waiting; // for each statement, whether it is in a loop that waits; or NULL
} Subject;

typedef LIST(Subject) Subjects;

static int compare_subjects(const void *left, const void *right)
{
    return strcmp(((const Subject *)left)->function->name,
                  ((const Subject *)right)->function->name);
}

static unsigned traits_of_callee(Subjects subjects, const char *name)
{
    Subject key = {.function = &(PtxFunction){.name = name}};
    const Subject *found =
        bsearch(&key, subjects.items, subjects.count, sizeof key, compare_subjects);
    return found ? found->traits : pattern_any_matches(RUNTIME_FUNCTIONS, name) ? 0 : CALLS_UNKNOWN;
}

static unsigned traits_of_statement(const PtxStatement *statement)
{
    static const struct {
        char stem[8], opcodes[120];
        unsigned trait;
    } table[] = {
        {"ld", "ld*.volatile*", LOADS_VOLATILE},
        {"st", "st*.volatile*", STORES_VOLATILE},
        {"", PTX_OLD_INSTRUCTIONS, HAS_OLD_INSTRUCTIONS},
        {"", PTX_POLLS, POLLS},
        {"", "bar.warp.sync barrier.sync shfl*.sync* vote*.sync* match* redux*", SYNCS_WARP},
        {"br", "*", BRANCHES},
    };
    // Most instructions are arithmetic, and this spares them the patterns.
    if (!strchr("abls", *statement->name) &&
        !pattern_any_matches("vote* match* mbarrier* redux*", statement->name))
        return 0;
    unsigned traits = 0;
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (text_after(statement->name, table[i].stem) && ptx_is(statement, table[i].opcodes))
            traits |= table[i].trait;
    if (traits & STORES_VOLATILE && ptx_is(statement, "*.shared*") && statement->operands.count &&
        text_after(statement->operands.items[0], "[%"))
        traits |= SHARES_BY_LANE;
    return traits;
}

static void spread_to_callers(Subjects subjects)
{
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        FOR_EACH (Subject, subject, subjects)
            FOR_EACH (const char *, callee, subject->callees) {
                unsigned more = traits_of_callee(subjects, *callee) & ~subject->traits;
                has_changed |= more != 0;
                subject->traits |= more;
            }
    }
}

static const Flow *flow_for(Subject *subject)
{
    if (!subject->flow.blocks.count)
        subject->flow = flow_of(subject->function);
    return &subject->flow;
}

static void find_waits(Subject *subject, Strings pollers)
{
    const Flow *flow = flow_for(subject);
    subject->is_waiting = mem_alloc(flow->statements.count, sizeof(bool));
    for (size_t header = 0; header < flow->blocks.count; header++) {
        MemMark mark = mem_mark();
        Waiting waiting = waits_in_loop(flow, header, pollers);
        mem_release_to(mark);
        if (!waiting)
            continue;
        subject->traits |= WAITS | (waiting == WAITS_ON_SHARED_MEMORY ? WAITS_IN_SHARED : 0U);
        const bool *is_inside = flow_loop(flow, header);
        for (size_t i = 0; i < flow->blocks.count; i++)
            for (size_t at = flow->blocks.items[i].first; at < flow->blocks.items[i].end; at++)
                subject->is_waiting[at] |= is_inside[i];
    }
}

static Subjects subjects_of(const PtxModule *module)
{
    Subjects subjects = {0};
    FOR_EACH (PtxFunction, function, module->functions) {
        if (function->is_kernel && pattern_any_matches(LIBRARY_FUNCTIONS, function->name) &&
            !instructions_may_be_old(function->body))
            continue;
        Subject subject = {.function = function};
        PtxStatements statements = ptx_statements(function);
        FOR_EACH (const PtxStatement, statement, statements) {
            subject.traits |= traits_of_statement(statement);
            if (ptx_callee(statement))
                strings_add_once(&subject.callees, ptx_callee(statement));
        }
        LIST_PUSH(&subjects, subject);
    }
    if (subjects.count)
        qsort(subjects.items, subjects.count, sizeof *subjects.items, compare_subjects);
    spread_to_callers(subjects);
    Strings pollers = {0};
    FOR_EACH (const Subject, subject, subjects)
        if (subject->traits & POLLS && !subject->function->is_kernel)
            LIST_PUSH(&pollers, subject->function->name);
    FOR_EACH (Subject, subject, subjects)
        if (subject->traits & POLLS &&
            !pattern_any_matches(LIBRARY_FUNCTIONS, subject->function->name))
            find_waits(subject, pollers);
    spread_to_callers(subjects);
    return subjects;
}

// A function that counts on lock step was right before Volta, so what it waits for is another
// block, as in a barrier across the grid.
static bool has_waiting_lanes(unsigned traits)
{
    bool counts_on_lock_step =
        traits & HAS_OLD_INSTRUCTIONS || (traits & SHARES_BY_LANE && !(traits & WAITS_IN_SHARED));
    return traits & WAITS && !counts_on_lock_step;
}

bool warps_have_waiting_lanes(const char *ptx)
{
    PtxModule module = ptx_module(ptx);
    Subjects subjects = subjects_of(&module);
    FOR_EACH (const Subject, subject, subjects)
        if (has_waiting_lanes(subject->traits))
            return true;
    return false;
}

static bool exchanges_values(const Subject *subject)
{
    unsigned traits = subject->traits;
    return traits & HAS_OLD_INSTRUCTIONS || (traits & LOADS_VOLATILE && traits & STORES_VOLATILE) ||
           // The exchange may be in a function of another file.
           (traits & CALLS_UNKNOWN && strstr(subject->function->body, "cvta.shared"));
}

// Source for an old target may exchange values through any memory, with only a fence.
static const RejoinMark *marks_for(const Subject *subject, Subjects subjects, RejoinScope scope)
{
    enum { EXCHANGES = LOADS_VOLATILE | STORES_VOLATILE | HAS_OLD_INSTRUCTIONS | CALLS_UNKNOWN };
    unsigned blocking = WAITS | (scope == REJOIN_ALL_OLD ? 0 : SYNCS_WARP | CALLS_UNKNOWN);
    PtxStatements statements = subject->function->statements;
    RejoinMark *marks = mem_alloc(statements.count, sizeof *marks);
    for (size_t i = 0; i < statements.count; i++) {
        const PtxStatement *statement = &statements.items[i];
        const char *callee = ptx_callee(statement);
        unsigned traits =
            callee ? traits_of_callee(subjects, callee) : traits_of_statement(statement);
        marks[i] = (RejoinMark){
            .may_block = traits & blocking || (subject->is_waiting && subject->is_waiting[i]),
            .needs_step = traits & EXCHANGES ||
                          (scope != REJOIN_EXCHANGES &&
                           ptx_is(statement, "ld* st* atom* red* call* shfl* vote* activemask*")),
            .may_diverge = callee && traits & (BRANCHES | CALLS_UNKNOWN)};
    }
    return marks;
}

Rejoined warps_rejoin(const char *ptx, RejoinScope scope)
{
    Rejoined rejoined = {.ptx = ptx};
    if (scope == REJOIN_EXCHANGES && !strstr(ptx, "st.volatile") && !instructions_may_be_old(ptx) &&
        !(strstr(ptx, ".extern .func") && strstr(ptx, "cvta.shared")))
        return rejoined;
    PtxModule module = ptx_module(ptx);
    Subjects subjects = subjects_of(&module);
    FOR_EACH (Subject, subject, subjects) {
        if ((scope != REJOIN_EXCHANGES || exchanges_values(subject)) &&
            !has_waiting_lanes(subject->traits))
            rejoined.has_rejoins |=
                rejoin_add(flow_for(subject), marks_for(subject, subjects, scope));
        if (subject->traits & HAS_OLD_INSTRUCTIONS) {
            instructions_make_new(subject->function);
            rejoined.had_old_instructions = true;
        }
    }
    rejoined.ptx = ptx_module_text(&module);
    return rejoined;
}
