// What one nvcc makes of an option's name: config/options.yaml, and its own help.
#ifndef OPTION_H
#define OPTION_H

#include "target/toolkit.h"

typedef struct {
    Toolkit toolkit;
    const char *value_options; // those that its help shows with a value; empty if unknown
} NvccSyntax;

typedef enum {
    OPTION_OTHER,
    OPTION_ARCH,
    OPTION_CODE,
    OPTION_GENCODE,
    OPTION_FILES,
    OPTION_OUTPUT,
    OPTION_OUTPUT_DIRECTORY,
    OPTION_LANGUAGE,
    OPTION_HOST_COMPILER,
    OPTION_TARGET_DIRECTORY,
    OPTION_RDC,
    OPTION_RUN_ARGUMENTS,
    OPTION_DEVICE_C,
    OPTION_DEVICE_LINK,
    OPTION_DLTO,
    OPTION_LTO,
    OPTION_DRY_RUN,
    OPTION_VERBOSE,
    OPTION_RUN,
    OPTION_FATBIN,
    OPTION_TILE_ONLY,
    OPTION_TILE_CUBIN,
    OPTION_TILE_BITCODE,
    OPTION_CUBIN,
    OPTION_LTOIR,
    OPTION_PTX,
    OPTION_OPTIX_IR,
    OPTION_PREPROCESS,
    OPTION_DEPENDENCIES,
    OPTION_LAST_STEP,   // any other option that says where nvcc stops
    OPTION_SIDE_OUTPUT, // asks for a file beside the output
    OPTION_INFORMATION,
    OPTION_DIALECT,
    OPTION_FOR_PTXAS,
    OPTION_FOR_FATBINARY,
    OPTION_NO_COMPRESSION,
    OPTION_ANY_HOST_COMPILER,
    OPTION_HARMLESS,
    OPTION_COUNT,
} Meaning;

typedef struct {
    Meaning meaning;
    bool takes_value;
    bool may_take_value; // the next argument, unless that is an option
} OptionKind;

// `name` is without any "=VALUE".
OptionKind option_look_up(const NvccSyntax *syntax, const char *name);
// The name in an argument such as --threads=4 or -t4.
const char *option_spelled_name(const char *argument);
bool option_is_target(Meaning meaning);
// The short name of the first option with that meaning.
const char *option_name(Meaning meaning);

#endif
