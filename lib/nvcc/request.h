// An nvcc command as nvcc would see it: variables and options files spliced in, and the options
// that mean something to us picked out.
#ifndef REQUEST_H
#define REQUEST_H

#include "notes/note.h"
#include "nvcc/option.h"
#include "nvcc/words.h"

#define PREPEND_VARIABLE "NVCC_PREPEND_FLAGS"
#define APPEND_VARIABLE "NVCC_APPEND_FLAGS"

// Totals over one command. An options file that would pass one goes to nvcc unread.
enum {
    OPTIONS_BYTE_LIMIT = 16 << 20,
    OPTIONS_WORD_LIMIT = 250000,
    OPTIONS_FILE_LIMIT = 1000,
    OPTIONS_DEPTH_LIMIT = 15, // nvcc's own
};

typedef enum { CONTENTS_READ, CONTENTS_MISSING, CONTENTS_UNREADABLE } ContentsResult;

// One call of nvcc.
typedef struct {
    Strings argv;
    const char *prepend, *append; // the two variables; NULL if unset
    ContentsResult (*read_file)(const char *path, size_t limit, const char **text, size_t *length);
} Call;

typedef enum { FROM_PREPEND, FROM_ARGV, FROM_APPEND, SOURCE_COUNT } ArgumentSource;

typedef struct {
    Word word;
    ArgumentSource source;
    // The outermost options-file option and all that it brings share one number. 0 for the rest.
    unsigned group;
    bool from_file;
    bool names_files; // an options-file option, or its value
} Argument;

typedef struct {
    Meaning meaning;
    const char *value;       // empty for a flag
    size_t position, length; // in Request.arguments
    bool separate;  // the value was an argument of its own, so it may be one swallowed by mistake
    bool misplaced; // "-arch= sm_80", where this nvcc would not join the two
    const char *missing_file; // of an options-file option
} Option;

typedef LIST(Option) Options;

typedef enum {
    MODE_BUILD,
    MODE_CUBIN,
    MODE_TILE_CUBIN,
    MODE_LTOIR,
    MODE_PTX,
    MODE_PREPROCESS,
    MODE_INFORMATION,
} OutputMode;

typedef struct {
    Strings argv; // as it was given
    LIST(Argument) arguments;
    Options targets, others; // the options that have a meaning
    Strings inputs;
    OutputMode mode;
    bool broken;           // nvcc will refuse it whatever the targets are
    Note bad_file;         // what is wrong with how an options file is encoded
    unsigned marked_group; // a group that starts with a byte-order mark, or 0
} Request;

Request request_parse(Call call, const NvccSyntax *syntax);

// The last option with that meaning, which is the one that counts, or NULL.
const Option *request_option(const Request *request, Meaning meaning);
// Its value, or NULL.
const char *request_value(const Request *request, Meaning meaning);
// The option as it was written.
Strings request_words(const Request *request, const Option *option);

bool request_compiles_cuda(const Request *request);
// For these two, C and C++ count too.
bool request_input_is_source(const char *input);
bool request_compiles_source(const Request *request);
// Whether it gets as far as host code.
bool request_makes_object(const Request *request);
bool request_links(const Request *request);
// Whether it builds Tile code and nothing else.
bool request_is_tile_only(const Request *request);
bool request_uses_lto(const Request *request);
bool request_is_relocatable(const Request *request);
// Either of the two above.
bool request_needs_device_link(const Request *request);
// Whether it compiles CUDA source with -dlto, which rules out -gencode.
bool request_is_lto_compile(const Request *request);
// Where nvcc puts what it makes of `input` when there is no -o.
const char *request_default_output(const Request *request, const char *input, const char *ending);

#endif
