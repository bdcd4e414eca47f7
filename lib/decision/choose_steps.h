// Chooses the work that our stand-ins add to nvcc's own steps. lib/steps does the work.
#ifndef CHOOSE_STEPS_H
#define CHOOSE_STEPS_H

#include "decision/outcome.h"

// The steps for a command whose targets are settled.
Steps steps_choose(const Decision *decision, const Facts *facts);
// The targets that a newer ptxas would have to know.
Numbers steps_targets_to_assemble(const Decision *decision, const Settings *settings);
// Whether a stand-in could give this command the old scheduling.
bool steps_can_keep_scheduling(const Decision *decision);
bool steps_are_needed(const Steps *steps);
// The same steps without the old scheduling. `why` is NOTE_NONE if nothing needed it.
Steps steps_without_scheduling(Steps steps, Note why);
// The same steps without one assembled image, and with a warning unless `why` is NOTE_NONE.
Steps steps_without_target(Steps steps, int target, Note why);

#endif
