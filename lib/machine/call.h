// A call of nvcc as this process would make it: with its variables, and the files on this disk.
#ifndef CALL_H
#define CALL_H

#include "nvcc/request.h"

Call call_here(Strings argv);

#endif
