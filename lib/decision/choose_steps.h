// Chooses the work that we add to nvcc's own steps. lib/steps does the work.
#ifndef CHOOSE_STEPS_H
#define CHOOSE_STEPS_H

#include "decision/outcome.h"

// `given` is what the plan was made for, or NULL if nvcc takes the command's own targets.
Steps steps_choose(const Decision *decision, const Facts *facts, const Circumstances *given);
// The targets that a newer ptxas would have to know.
Numbers steps_targets_to_assemble(const Decision *decision, const Settings *settings);
bool steps_are_needed(const Steps *steps);
// The same steps without one assembled image, and with a warning unless `why` is NOTE_NONE.
Steps steps_without_target(Steps steps, int target, Note why);

#endif
