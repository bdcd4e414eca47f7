// Decides, by nvcc's own strict grammar, whether it knows every target name in a command.
#ifndef GRAMMAR_H
#define GRAMMAR_H

#include "nvcc/request.h"

// Whether nvcc takes this option's spelling and names. Known names can still be combined wrongly.
bool grammar_accepts_option(const Option *option, const Toolkit *toolkit);
// The same for every option that this nvcc would check in this mode.
bool grammar_accepts(const Request *request, const Toolkit *toolkit);

#endif
