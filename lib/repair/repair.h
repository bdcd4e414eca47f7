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
    ACTION_SKIP_FITTING,
    ACTION_COMPILE_WITH_COMMON,
    ACTION_MERGE_COMMON_SYMBOLS,
    ACTION_FIND_OWN_CUB,
    ACTION_CHECK_DEVICE_FIELDS,
    ACTION_PICK_DEVICE_FIELDS,
    ACTION_MATCH_RUNTIME,
    ACTION_MATCH_OBJECTS,
    ACTION_ADD_WHEEL_HEADERS,
    ACTION_LOOK_BESIDE_SETUP,
    ACTION_LOOK_IN_OTHER_CASE,
    ACTION_USE_SPECIFIC_TARGET,
    ACTION_COUNT,
} Action;

typedef enum {
    NO_CONDITION,
    IS_OUTSIDE_PROJECT,
    IS_DECLARED_BY_LIBRARY,
    IS_DECLARED_WITH_INTS,
    READS_THE_SAME_BYTES,
    NAMES_RUNTIME,
    MAY_COME_FROM_TARGET,
} Condition;

// A repair that one kind of configure check gets is also for the kinds before it.
typedef enum { CHECK_NONE, CHECK_OF_COMPILER, CHECK_OF_FEATURE } CheckKind;

// A field that the row lacks is NULL.
typedef struct {
    const char *id, *says, *faithful;
    const char *names, *files, *signs, *with, *except, *unless, *after;
    const char *compiler, *from, *if_implicit, *is_guess, *not_in_links;
    const char *first, *last, *include, *before_cuda, *after_cuda;
    const char *options, *lets_through, *dialect, *older_dialect;
    const char *link_options, *link_source, *libraries, *drop;
    Condition condition;
    CheckKind in_checks;
    Action action;
} Repair;

// NULL past the end.
const Repair *repair_at(size_t index);
// Whether the error calls for the repair. A `cuda_version` of 0 stands for any release.
bool repair_answers(const Repair *repair, const ToolError *error, int cuda_version);
// The first such repair that is no guess, or NULL.
const Repair *repair_for(const ToolError *error, int cuda_version);
// The same for the first of a compile's errors, in any release.
const Repair *repair_for_first(ToolErrors errors);
// The words of a field.
Strings repair_words(const char *field);
// Defined in a compile that has the repair.
const char *repair_macro(const Repair *repair);

#endif
