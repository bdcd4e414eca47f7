// Which toolkit to advise, where the one in use cannot build the source.
#ifndef TOOLKIT_ADVICE_H
#define TOOLKIT_ADVICE_H

#include "diagnose/situation.h"
#include "toolkits/ranking.h"

// The best toolkit from release `from` to release `to`, where 0 is no limit. Its version is 0 if
// none can work here. The remarks say why, or what must be installed.
Choice toolkit_advice(Case of, int from, int to);

#endif
