// The folder in the toolkit-shaped directory that holds what repairs add: the files of headers/,
// and the files that are made here from the toolkit's own.
#ifndef REPAIR_FOLDER_H
#define REPAIR_FOLDER_H

#include "repair/command.h"

#define REPAIRS_FOLDER "nvcc-shim.repairs"
// Below it: a header for each of CUDA's own, which reads `before_cuda` and `after_cuda` around it.
#define FORWARDERS_FOLDER "forwarders"

// Writes what the repair needs of the folder, unless that is up to date. NULL if it cannot, which
// has been reported.
const char *folder_ensure_for(const Repair *repair, const FailedCommand *command);
// Where a path of the table leads.
const char *folder_path(const char *folder, const char *name);
// The object that the command's own compiler makes of a C file in the folder, or NULL.
const char *folder_object(const char *folder, const char *source, const FailedCommand *command);

#endif
