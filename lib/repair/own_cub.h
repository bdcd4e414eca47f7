// A project's own CUB beside the toolkit's Thrust, which works only with the toolkit's CUB.
#ifndef OWN_CUB_H
#define OWN_CUB_H

#include "errors/tool_errors.h"
#include "repair/derived.h"

// The toolkit's CUB with other names for its folder, namespace and macros, and the headers of
// Thrust and libcu++ that use it. `cccl` is the folder that holds the three.
GeneratedFiles own_cub_renamed_files(const char *cccl);
// Whether the command has a CUB of its own, and an error lies in either CUB. The list ends in a
// zeroed item.
bool own_cub_may_clash(const ToolError *errors, Strings words);

#endif
