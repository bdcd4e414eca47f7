// Thrust has namespaces named cuda and cub. After `using namespace thrust` they clash with those
// of libcu++ and CUB, in the libraries' headers and in the code that nvcc writes.
#ifndef THRUST_NAMESPACES_H
#define THRUST_NAMESPACES_H

#include "repair/derived.h"

// Copies of the few headers of Thrust that open or name the two, in which each is an alias of the
// global namespace. `cccl` is the folder that holds Thrust.
GeneratedFiles thrust_namespaces_files(const char *cccl);

#endif
