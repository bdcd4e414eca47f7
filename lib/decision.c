#include "decision.h"

#include "environment.h"

const char *decision_settings_error(const Toolkit *toolkit, const Settings *settings)
{
    if (!toolkit->max_arch || !*toolkit->names || toolkit_numbers(toolkit).count)
        return NULL;
    return text_format("%s: max_arch is %s, below every target of %s",
                       settings->origins[SETTING_MAX_ARCH], settings->values[SETTING_MAX_ARCH],
                       toolkit_title(toolkit));
}

Decision *decide(Strings argv, Toolkit toolkit, const Settings *settings, bool thorough)
{
    Decision *decision = mem_alloc(1, sizeof *decision);
    decision->toolkit = toolkit;
    Request *request = &decision->request;
    *request = request_parse(argv, environment_or(PREPEND_VARIABLE, ""),
                             environment_or(APPEND_VARIABLE, ""), &toolkit);
    decision->plan = (Plan){.request = request, .toolkit = &decision->toolkit};
    if (!thorough && !plan_is_needed(request, &toolkit))
        return decision;
    decision->gpus = gpu_find(settings);
    decision->plan = plan_make(request, &decision->toolkit, &decision->gpus, settings);
    if (decision->plan.verdict == PLAN_REWRITTEN && settings->assembler)
        decision->assembler = assembler_extend_plan(&decision->plan, settings);
    return decision;
}
