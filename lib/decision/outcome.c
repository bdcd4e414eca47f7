#include "decision/outcome.h"

bool decision_builds(const Decision *decision)
{
    return (decision->verdict == VERDICT_LEFT_ALONE && !decision->request.broken) ||
           decision->verdict == VERDICT_REWRITTEN;
}

Images decision_output(const Decision *decision)
{
    Images assembled = decision->steps.assembled;
    if (!decision_builds(decision))
        return (Images){0};
    if (assembled.count && decision->request.mode == MODE_CUBIN)
        return assembled;
    Images output = images_copy(plan_output(&decision->plan));
    FOR_EACH (Image, image, assembled)
        images_add(&output, *image);
    return output;
}

Runs decision_runs_on(const Decision *decision, int gpu)
{
    Runs runs = images_run_on(decision_output(decision), gpu);
    return gpus_driver_loads(&decision->gpus, decision->toolkit.version, runs) ? runs : RUNS_NOT;
}

Images decision_asked(const Decision *decision)
{
    Plan as_ordered = plan_as_ordered(&decision->reading.order);
    return plan_output(&as_ordered);
}
