#include "repair/actions.h"

#include "base/pattern.h"
#include "decision/specific.h"
#include "repair/common_symbols.h"
#include "repair/device_fields.h"
#include "repair/dialect.h"
#include "repair/folder.h"
#include "repair/lost_headers.h"
#include "repair/own_cub.h"
#include "repair/runtime_match.h"
#include "toolkits/host_compiler.h"
#include "toolkits/wheel_headers.h"

typedef struct {
    const Repair *repair;
    Additions *additions;
    const FailedCommand *command;
    const ToolError *error;
    Changes *changes;
    const Request *request; // NULL for a host compiler
} Case;

// Lets a later try take the same row. Its action must then refuse what it has already done.
static void allow_again(Case it)
{
    it.additions->ids.items[it.additions->ids.count - 1] = "";
}

static bool drop_unknown_options(Case it)
{
    const char *known = probe_syntax(it.command->nvcc).value_options;
    size_t before = it.changes->notes.count;
    FOR_EACH (const Option, option, it.request->others) {
        const char *name = option_spelled_name(request_words(it.request, option).items[0]);
        if (option->meaning != OPTION_HARMLESS || !*known || text_has_word(known, name))
            continue;
        edits_replace(&it.changes->edits, option, (Strings){0});
        LIST_PUSH(&it.changes->notes, (Note){NOTE_OPTION_DROPPED, .text = name});
    }
    return it.changes->notes.count > before;
}

// The row's `drop` names them.
static bool drop_ptxas_options(Case it)
{
    size_t before = it.changes->notes.count;
    FOR_EACH (const Option, option, it.request->others) {
        if (option->meaning != OPTION_FOR_PTXAS)
            continue;
        Strings kept = {0}, items = text_split(option->value, ", ");
        FOR_EACH (const char *, item, items)
            if (pattern_any_matches(it.repair->drop, *item))
                LIST_PUSH(&it.changes->notes,
                          (Note){NOTE_OPTION_DROPPED, .text = text_format("-Xptxas %s", *item)});
            else
                LIST_PUSH(&kept, *item);
        if (kept.count < items.count)
            edits_replace(&it.changes->edits, option,
                          kept.count ? STRINGS("-Xptxas", strings_join(kept, ",")) : (Strings){0});
    }
    return it.changes->notes.count > before;
}

static bool rename_dialect(Case it)
{
    const char *asked = it.command->dialect;
    int year = asked ? dialect_year(asked) : 0;
    const char *name = text_format("c++%02d", year % 100);
    if (!year || text_equal(asked, name))
        return false;
    it.additions->dialect = name;
    LIST_PUSH(&it.changes->notes, (Note){NOTE_DIALECT_RENAMED, .text = name});
    return true;
}

static bool replace_host_compiler(Case it)
{
    const char *asked = request_value(it.request, OPTION_HOST_COMPILER);
    // Ours would build for the wrong processor.
    if (request_option(it.request, OPTION_TARGET_DIRECTORY) || it.changes->host_compiler)
        return false;
    const char *other =
        host_compiler_replacement(it.command->nvcc, asked ? text_replace(asked, "\"", "") : NULL,
                                  request_option(it.request, OPTION_ANY_HOST_COMPILER));
    if (!other)
        return false;
    edits_remove_all(&it.changes->edits, it.request->others, OPTION_HOST_COMPILER);
    strings_extend(&it.additions->late, STRINGS("-ccbin", other));
    it.changes->host_compiler = other;
    Note unusable = {NOTE_TOOL_SAYS, .text = asked ? asked : "the default host compiler"};
    LIST_PUSH(&it.changes->notes,
              note_with((Note){NOTE_HOST_COMPILER_REPLACED, .text = other}, unusable));
    return true;
}

static bool skip_fitting(Case it)
{
    const Decision *decision = it.command->decision;
    it.changes->skips_fitting = true;
    LIST_PUSH(&it.changes->notes, (Note){NOTE_TARGETS_AS_WRITTEN, it.error->message,
                                         .gpus = gpus_numbers(&decision->gpus)});
    return true;
}

static bool use_specific_target(Case it)
{
    const char *name = pattern_capture("*.target '{name}'*", it.error->message, "{name}");
    if (!name || !specific_target_add(it.changes, it.command->decision, name))
        return false;
    // nvcc stops at the first target that fails.
    allow_again(it);
    return true;
}

static bool compile_with_common(Case it)
{
    FOR_EACH (const char *, word, it.command->words)
        if (text_ends_with(*word, ".c"))
            return true;
    return false;
}

// An empty `obstacle` is not worth telling.
static bool unless_refused(Case it, const char *obstacle)
{
    if (obstacle && *obstacle)
        it.additions->refusal = obstacle;
    return !obstacle;
}

static bool merge_common_symbols(Case it)
{
    return unless_refused(it, common_symbols_obstacle(it.command, it.error));
}

static bool match_runtime(Case it)
{
    return unless_refused(it, runtime_match_our_headers(it.command));
}

static bool match_objects(Case it)
{
    return unless_refused(it, runtime_match_our_libraries(it.command));
}

static bool add_wheel_headers(Case it)
{
    Strings folders = wheel_headers_for(it.error->file, it.command->nvcc);
    FOR_EACH (const char *, folder, folders)
        strings_extend(&it.additions->late, STRINGS(it.request ? "-isystem" : "-idirafter",
                                                    command_value(it.command, *folder)));
    return folders.count;
}

static bool look_beside_setup(Case it)
{
    Strings folders = lost_headers_beside_setup(it.command, it.error->file);
    FOR_EACH (const char *, folder, folders)
        strings_extend(&it.additions->late, STRINGS("-I", command_value(it.command, *folder)));
    return folders.count;
}

static bool look_in_other_case(Case it)
{
    const char *root = it.command->toolkit_dir;
    const char *folder =
        root ? lost_headers_in_other_case(it.command, it.error,
                                          text_format("%s/" REPAIRS_FOLDER "/spellings", root))
             : NULL;
    if (!folder || strings_contain(it.additions->late, command_value(it.command, folder)))
        return false;
    strings_extend(&it.additions->late, STRINGS("-I", command_value(it.command, folder)));
    // A compiler stops at the first missing header, so the row may be needed again.
    allow_again(it);
    return true;
}

static bool find_own_cub(Case it)
{
    return !strings_contain(it.additions->ids, "own_cub") &&
           own_cub_may_clash(it.error, it.command->words);
}

static bool check_device_fields(Case it)
{
    return unless_refused(it, device_fields_obstacle(it.error, it.command, *it.additions));
}

static bool pick_device_fields(Case it)
{
    strings_extend(&it.additions->late, device_fields_options(it.error));
    return true;
}

bool actions_take(const Repair *repair, Additions *additions, const FailedCommand *command,
                  const ToolError *error)
{
    static bool (*const actions[ACTION_COUNT])(Case) = {
        [ACTION_DROP_UNKNOWN_OPTIONS] = drop_unknown_options,
        [ACTION_DROP_PTXAS_OPTIONS] = drop_ptxas_options,
        [ACTION_RENAME_DIALECT] = rename_dialect,
        [ACTION_REPLACE_HOST_COMPILER] = replace_host_compiler,
        [ACTION_FIND_OWN_CUB] = find_own_cub,
        [ACTION_CHECK_DEVICE_FIELDS] = check_device_fields,
        [ACTION_PICK_DEVICE_FIELDS] = pick_device_fields,
        [ACTION_MATCH_RUNTIME] = match_runtime,
        [ACTION_MATCH_OBJECTS] = match_objects,
        [ACTION_ADD_WHEEL_HEADERS] = add_wheel_headers,
        [ACTION_LOOK_BESIDE_SETUP] = look_beside_setup,
        [ACTION_LOOK_IN_OTHER_CASE] = look_in_other_case,
        [ACTION_USE_SPECIFIC_TARGET] = use_specific_target,
        [ACTION_SKIP_FITTING] = skip_fitting,
        [ACTION_COMPILE_WITH_COMMON] = compile_with_common,
        [ACTION_MERGE_COMMON_SYMBOLS] = merge_common_symbols};
    return actions[repair->action]((Case){repair, additions, command, error, &additions->changes,
                                          command->decision ? &command->decision->request : NULL});
}
