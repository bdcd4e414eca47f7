// The text of a PTX module.
// The number in its .target line; 0 if it has none.
#ifndef PTX_H
#define PTX_H

#include "os/file.h"

int ptx_target(File ptx);
// With that plain target in its place.
File ptx_with_target(File ptx, int number);

#endif
