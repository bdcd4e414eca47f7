// A pseudo-terminal that takes the place of the user's for a child's output, so that the child
// still prints colours and knows the width. It carries no keys and no job control.
#ifndef TERMINAL_H
#define TERMINAL_H

#include <stdbool.h>

// As pipe() does, gives the end to read and the end to write.
bool terminal_open_like(int real, int ends[2]);
void terminal_copy_size(int from, int to);

#endif
