// Why nvcc refuses targets that it knows, for how they are combined.
// One that the rules mend, or NOTE_NONE.
#ifndef OBJECTION_H
#define OBJECTION_H

#include "nvcc/read.h"
#include "target/plan.h"

Note objection_to_families(const Toolkit *toolkit, Images images);
// Those that they do not.
Note objection_to_lto(const Request *request, const Toolkit *toolkit, const Reading *reading);
// The part of that which a rewrite to `images` would not mend.
Note objection_to_lto_code(const Request *request, const Toolkit *toolkit, const Reading *reading,
                           Images images);
Note objection_to_codes(const Request *request);
Note objection_to_plan(const Plan *plan);

#endif
