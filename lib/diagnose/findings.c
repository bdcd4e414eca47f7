#include "diagnose/findings.h"

#include "base/pattern.h"
#include "diagnose/sign.h"
#include "repair/repair.h"

#include <string.h>

// One mistake can bring thousands of errors, and only the first few tell anything.
enum { ERRORS_LOOKED_UP = 500 };

static const struct {
    char names[640], last[8], what[96];
} removed[] = {
#include "removed-names.inc"
};

static const struct {
    char names[400], first[8];
} added[] = {
#include "added-names.inc"
};

typedef struct {
    const KnownError *error;
    Signs signs; // only those that may be in this log
    bool is_found;
} Row;

typedef LIST(Row) Rows;

static Rows rows_for(const char *folded)
{
    Rows rows = {0};
    SignIndex index = sign_index_of(folded);
    for (size_t i = 0; known_error_at(i); i++) {
        Row row = {.error = known_error_at(i)};
        Signs signs = signs_parse(row.error->signs);
        FOR_EACH (Sign, sign, signs)
            if (sign_may_be_in(sign, index))
                LIST_PUSH(&row.signs, *sign);
        if ((row.signs.count || row.error->missing) &&
            (!*row.error->with || signs_are_in(row.error->with, folded)))
            LIST_PUSH(&rows, row);
    }
    return rows;
}

static bool allows(const KnownError *error, const char *name)
{
    return !*error->names || pattern_any_matches(error->names, name);
}

static bool misses_one_of(const ToolError *error, const char *names, Finding *finding)
{
    finding->name = *error->file ? error->file : error->name;
    return tool_error_misses(error, names) || pattern_any_matches(names, error->file);
}

static bool is_removed_from_cuda(const ToolError *error, Finding *finding)
{
    for (size_t i = 0; i < COUNT_OF(removed); i++)
        if (misses_one_of(error, removed[i].names, finding)) {
            finding->what = removed[i].what;
            finding->release = removed[i].last;
            return allows(finding->error, finding->name);
        }
    return false;
}

static bool is_added_to_cuda(const ToolError *error, Finding *finding)
{
    for (size_t i = 0; i < COUNT_OF(added); i++)
        if (misses_one_of(error, added[i].names, finding)) {
            finding->release = added[i].first;
            return true;
        }
    return false;
}

static bool has_repair(const ToolError *error, int cuda_version, Finding *finding)
{
    const Repair *repair = repair_for(error, cuda_version);
    if (!repair || !allows(finding->error, repair->id))
        return false;
    finding->what = repair->says ? repair->says : "";
    finding->id = repair->error_id ? repair->error_id : finding->id;
    return true;
}

static bool misses(const ToolError *error, int cuda_version, Finding *finding)
{
    MissingKind kind = finding->error->missing;
    if (kind == MISSING_FROM_CUDA)
        return is_removed_from_cuda(error, finding);
    if (kind == MISSING_FROM_OLD_CUDA)
        return is_added_to_cuda(error, finding);
    if (kind == MISSING_REPAIR)
        return has_repair(error, cuda_version, finding);
    finding->name = kind == MISSING_NAME ? error->name : error->file;
    // A driver such as gcc says the same of an input file, but not at a line of one.
    bool is_at_a_line = kind == MISSING_NAME || *finding->error->names ||
                        strpbrk(error->place, ":(") || text_equal(error->place, NO_PLACE);
    // As in "cp: cannot stat 'a'", or gcc's "opening output file a.s".
    bool is_sentence =
        kind == MISSING_FILE && strchr(finding->name, ' ') &&
        (text_equal(error->place, NO_PLACE) || text_after(finding->name, "opening "));
    return *finding->name && is_at_a_line && !is_sentence && allows(finding->error, finding->name);
}

static bool has_sign(const Row *row, const Message *message, const char *folded, Finding *finding)
{
    FOR_EACH (Sign, sign, row->signs) {
        const char *name;
        if (sign_matches(sign, folded, message->text, &name) &&
            (!name || allows(row->error, name))) {
            finding->name = name ? name : "";
            return !*row->error->in ||
                   (message->error &&
                    signs_are_in(row->error->in, sign_fold(message->error->place)));
        }
    }
    return false;
}

Findings findings_in(Messages messages, const char *folded, int cuda_version)
{
    Findings findings = {0};
    Rows rows = rows_for(folded);
    size_t errors = 0;
    FOR_EACH (Message, message, messages) {
        MemMark mark = mem_mark();
        size_t found_before = findings.count;
        const char *folded_text = sign_fold(message->text);
        bool is_looked_up = message->error && errors++ < ERRORS_LOOKED_UP;
        FOR_EACH (Row, row, rows) {
            Finding finding = {row->error, message->place, "", "", "", row->error->id};
            if (!row->is_found && (has_sign(row, message, folded_text, &finding) ||
                                   (is_looked_up && row->error->missing &&
                                    misses(message->error, cuda_version, &finding)))) {
                row->is_found = true;
                LIST_PUSH(&findings, finding);
            }
        }
        if (findings.count == found_before)
            mem_release_to(mark);
    }
    return findings;
}
