#include "decision/outcome.h"

#include "base/version.h"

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
    ImageChanges changes = decision->steps.changes;
    changes.added = images_copy(changes.added);
    FOR_EACH (Image, image, assembled)
        images_add(&changes.added, *image);
    return passes_output(plan_output(&decision->plan), changes);
}

Runs decision_runs_on(const Decision *decision, int gpu)
{
    int driver = decision->gpus.driver_version;
    if (driver && driver < decision->oldest_driver)
        return RUNS_NOT;
    Runs runs = driver_runs_images(driver, decision_output(decision), gpu);
    // Added PTX is of the first release that has its target.
    const Image *loaded = images_loaded_by(decision_output(decision), gpu);
    const Release *first = loaded && images_contain(decision->steps.changes.added, *loaded)
                               ? catalog_first_with(loaded->code)
                               : NULL;
    int version = first ? version_parse(first->version) : decision->toolkit.version;
    return gpus_driver_loads(&decision->gpus, version, runs) ? runs : RUNS_NOT;
}

Images decision_asked(const Decision *decision)
{
    Plan as_ordered = plan_as_ordered(&decision->reading.order);
    return plan_output(&as_ordered);
}
