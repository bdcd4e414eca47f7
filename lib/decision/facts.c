#include "decision/facts.h"

#include "decision/decision.h"
#include "machine/driver.h"

Facts facts_gather(Call call, const NvccSyntax *syntax, const Settings *settings, const Gpus *gpus)
{
    Facts facts = {request_parse(call, syntax), syntax->toolkit, .settings = settings};
    bool has_gpus = gpus || decision_fits_to_gpus(&facts);
    if (has_gpus)
        facts.gpus = gpus ? *gpus : driver_gpus(settings);
    facts = decision_settle(facts);
    if (!has_gpus && decision_objects_to_targets(&facts)) {
        facts.gpus = driver_gpus(settings);
        facts =
            facts.gpus.devices.count || facts.gpus.driver_version ? decision_settle(facts) : facts;
    }
    Numbers targets = decision_targets_to_assemble(&facts);
    if (targets.count)
        facts.assembler = assembler_find(settings->values[SETTING_ASSEMBLER].meaning, targets,
                                         &facts.gpus, settings_number(settings, SETTING_TIMEOUT));
    return facts;
}
