// The table of repairs. config/repairs/README.md says what each field means.
#ifndef REPAIR_H
#define REPAIR_H

#include "errors/tool_errors.h"

typedef enum {
    ACTION_NONE,
    ACTION_DROP_UNKNOWN_OPTIONS,
    ACTION_DROP_PTXAS_OPTIONS,
    ACTION_RENAME_DIALECT,
    ACTION_REPLACE_HOST_COMPILER,
    ACTION_KEEP_OLD_INSTRUCTIONS,
    ACTION_KEEP_LOCK_STEP,
    ACTION_SKIP_FITTING,
    ACTION_COMPILE_WITH_COMMON,
    ACTION_MERGE_COMMON_SYMBOLS,
    ACTION_SHOW_TOOLKIT_CUB,
    ACTION_FIND_OWN_CUB,
    ACTION_NUMBER_DEVICE_FIELDS,
    ACTION_PICK_DEVICE_FIELDS,
    ACTION_COUNT,
} Action;

// A field that the row lacks is NULL.
typedef struct {
    const char *id, *error_id, *says, *faithful;
    const char *names, *files, *signs, *compiler, *from, *to, *in_checks, *if_implicit, *is_guess;
    const char *only_cxx;
    const char *first, *last, *include, *before_cuda, *after_cuda;
    const char *options, *nvcc_options, *dialect, *older_dialect;
    const char *link_options, *link_source, *libraries, *drop;
    Action action;
} Repair;

// NULL past the end.
const Repair *repair_at(size_t index);
// Whether the error calls for the repair. A `cuda_version` of 0 stands for any release.
bool repair_answers(const Repair *repair, const ToolError *error, int cuda_version);
// The first such repair that is no guess, or NULL.
const Repair *repair_for(const ToolError *error, int cuda_version);
// The words of a field.
Strings repair_words(const char *field);
// Defined in a compile that has the repair.
const char *repair_macro(const Repair *repair);

#endif
