// Variables that let a build use the g++ and the headers that the shim can supply.
#ifndef TOOLCHAIN_ENV_H
#define TOOLCHAIN_ENV_H

#include "build_tools/build_context.h"

void toolchain_env_add(Setup *setup, const BuildContext *context);

#endif
