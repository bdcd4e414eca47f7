// An nvcc command as nvcc would see it: variables and options files spliced in, with the target
// options and the output mode picked out.
#ifndef REQUEST_H
#define REQUEST_H

#include "toolkit.h"
#include "words.h"

#define PREPEND_VARIABLE "NVCC_PREPEND_FLAGS"
#define APPEND_VARIABLE "NVCC_APPEND_FLAGS"

// Totals over one command. An options file that would pass one goes to nvcc unread.
enum {
    OPTIONS_BYTE_LIMIT = 16 << 20,
    OPTIONS_WORD_LIMIT = 250000,
    OPTIONS_FILE_LIMIT = 1000,
    OPTIONS_DEPTH_LIMIT = 15, // nvcc's own
};

typedef enum { FROM_PREPEND, FROM_ARGV, FROM_APPEND } Origin;

typedef enum {
    ROLE_OTHER,
    ROLE_TARGET, // a target option or its value
    ROLE_CUBIN,  // the --cubin flag
    ROLE_FILES,  // an options-file option or its value
} Role;

typedef struct {
    Word word;
    Origin origin;
    Role role;
    // The outermost options-file option and all that it brings share one number. 0 for the rest.
    unsigned group;
    bool from_file;
} Argument;

typedef enum { OPTION_ARCH, OPTION_CODE, OPTION_GENCODE } TargetOptionName;

typedef struct {
    TargetOptionName name;
    const char *value;
    bool separate;   // the value was an argument of its own, so it may be one swallowed by mistake
    bool misplaced;  // "-arch= sm_80", where this nvcc would not join the two
    size_t position; // in Request.arguments
} TargetOption;

// Of several modes, nvcc obeys the earliest phase: the last in this order.
typedef enum {
    MODE_BUILD,
    MODE_CUBIN,
    MODE_LTOIR,
    MODE_PTX,
    MODE_PREPROCESS,
    MODE_INFORMATION,
} Mode;

typedef struct {
    LIST(Argument) arguments;
    LIST(TargetOption) targets;
    Strings inputs;
    const char *output, *output_directory, *language; // NULL if not given
    Mode mode;
    bool device_link, lto, dry_run, verbose, runs_program;
    bool broken;           // nvcc will refuse it whatever the targets are
    const char *bad_file;  // what is wrong with how an options file is encoded, or NULL
    unsigned marked_group; // a group that starts with a byte-order mark, or 0
} Request;

// `prepend` and `append` are the values of the two variables. Reads options files, never pipes.
Request request_parse(Strings argv, const char *prepend, const char *append,
                      const Toolkit *toolkit);

// The -arch option that counts, or NULL.
const TargetOption *request_last_arch(const Request *request);
// Whether it compiles CUDA source with -dlto, which rules out -gencode and -code.
bool request_is_lto_compile(const Request *request);
// Where nvcc puts what it makes of `input` when there is no -o.
const char *request_default_output(const Request *request, const char *input, const char *ending);

#endif
