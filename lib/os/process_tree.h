// The processes above and below one process, as far as the system shows them.
#ifndef PROCESS_TREE_H
#define PROCESS_TREE_H

#include "os/file.h"

// A file such as "cmdline" in the folder of the process in /proc; empty if there is none.
File process_tree_file(long process, const char *name);
// The same for the target of a link there, such as "fd/1".
const char *process_tree_link(long process, const char *name);
// Without its folder; empty if unknown.
const char *process_tree_program(long process);
// 0 if unknown.
long process_tree_parent(long process);
// Sends SIGTERM to each process at the bottom of the tree under `root`. Those above then fail in
// their usual way, and remove their temporary files.
void process_tree_end_leaves(long root);

#endif
