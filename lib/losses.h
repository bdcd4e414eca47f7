// What a rewrite gives up, compared with the request.
#ifndef LOSSES_H
#define LOSSES_H

#include "plan.h"

// The GPUs that the request would have served and the result does not, as "3.5 to 7.2, 8.7".
// Empty if there are none.
const char *losses_gpus(const Plan *plan);
// Every loss, each as a phrase. Strict mode refuses a rewrite that has any.
Strings losses_of(const Plan *plan);

#endif
