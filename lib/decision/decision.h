// The one path from the facts about a command to its decision. Nothing here does I/O, and no other
// module changes a decision.
#ifndef DECISION_H
#define DECISION_H

#include "decision/outcome.h"

Decision decide(Facts facts);
// The same decision, with only the steps that running it has really taken.
Decision decision_as_built(const Decision *planned, Steps taken);

// The same facts, with their targets settled for whatever is asked of them later.
Facts decision_settle(Facts facts);
// Which of the slow facts are worth gathering. The GPUs matter if either of the first two holds.
bool decision_fits_to_gpus(const Facts *facts);
bool decision_objects_to_targets(const Facts *facts);
Numbers decision_targets_to_assemble(const Facts *facts);

// A mistake if the settings cannot apply to this toolkit.
Mistake decision_check_settings(const Toolkit *installed, const Settings *settings);

#endif
