#include "steps/scheduling.h"

#include "ptx/header.h"
#include "ptx/instructions.h"
#include "ptx/warps.h"
#include "steps/tool.h"

// A device link gives all its files the lowest of their targets, so none may go below the rest.
enum { LOWEST_FOR_LINK = 52 };

static bool is_old(Arch arch)
{
    return arch.number < ARCH_INDEPENDENT_THREADS;
}

// With a virtual arch, ptxas only checks.
static bool ptxas_accepts(const Assignment *assignment, const char *ptx, Arch pass)
{
    return process_succeeded(tool_try(STRINGS("ptxas", "--compile-only",
                                              text_format("-arch=%s", arch_name(KIND_PTX, pass)),
                                              tool_save(assignment->scratch, "lowered.ptx", ptx)))
                                 .ending);
}

// In relocatable code ptxas lets lanes leave a loop on their own, whatever the .target is.
static Scheduled for_target(const Assignment *assignment, Unscheduled input, Arch target)
{
    Arch pass = ptx_target(input.ptx);
    bool was_in_step = input.keeps_step || (is_old(input.view) && !is_old(pass));
    Scheduled result = {input.ptx, target, .is_in_step = was_in_step};
    if ((was_in_step || assignment->repairs_warps) &&
        (!is_old(target) || assignment->is_relocatable)) {
        Rejoined rejoined = warps_rejoin(input.ptx, !was_in_step         ? REJOIN_EXCHANGES
                                                    : is_old(input.view) ? REJOIN_ALL_OLD
                                                                         : REJOIN_ALL);
        result.ptx = rejoined.ptx;
        result.has_rejoins = rejoined.has_rejoins;
        result.had_old_instructions = rejoined.had_old_instructions;
    }
    if (!arch_equal(target, pass))
        result.ptx = ptx_relabelled(instructions_for_old_target(result.ptx), target, 0);
    return result;
}

Scheduled scheduling_apply(const Assignment *assignment, Unscheduled input)
{
    // Each has a few more instructions than the one before.
    static const int old_targets[] = {0, LOWEST_FOR_LINK, ARCH_LAST_IN_STEP};
    Arch pass = ptx_target(input.ptx);
    if (!arch_is_below(input.view, pass))
        return for_target(assignment, input, pass);
    bool waits = is_old(input.view) && !is_old(pass) && warps_have_waiting_lanes(input.ptx);
    for (size_t i = 0; i < COUNT_OF(old_targets) && (input.must_match_view ? !i : !waits); i++) {
        Arch target = i ? arch_plain(old_targets[i]) : input.view;
        if (target.number < input.view.number || target.number >= pass.number ||
            (assignment->is_relocatable && target.number < LOWEST_FOR_LINK &&
             !input.must_match_view))
            continue;
        Scheduled result = for_target(assignment, input, target);
        result.has_waiting_lanes = waits;
        if (ptxas_accepts(assignment, result.ptx, pass))
            return result;
    }
    return input.must_match_view ? (Scheduled){0} : for_target(assignment, input, pass);
}
