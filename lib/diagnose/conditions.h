// The words of a row's `when`. config/errors/README.md lists them.
#ifndef CONDITIONS_H
#define CONDITIONS_H

#include "diagnose/situation.h"

bool conditions_hold(Case of);

#endif
