#include "steps/assignment.h"

#include "base/path.h"
#include "base/quote.h"
#include "machine/cache.h"
#include "os/file.h"

#define ASSIGNMENT_FILE "assignment"
#define RESULTS_FILE "results"

enum {
    FIELD_PTXAS,
    FIELD_FATBINARY,
    FIELD_NVLINK,
    FIELD_NUMBERS,
    FIELD_FINAL_STEP,
    FIELD_SOURCE_ARCH,
    FIELD_COUNT
};

bool assignment_write(const Assignment *assignment)
{
    Buffer numbers = {0};
    buffer_add(&numbers, text_format("%d %d %d ", assignment->accepts_old_instructions,
                                     assignment->old_scheduling, assignment->needs_old_scheduling));
    FOR_EACH (const Lowering, lowering, assignment->lowerings)
        buffer_add(&numbers, text_format("%d %d ", lowering->asked, lowering->built));
    const char *fields[FIELD_COUNT + 1] = {
        [FIELD_PTXAS] = assignment->ptxas,           [FIELD_FATBINARY] = assignment->fatbinary,
        [FIELD_NVLINK] = assignment->nvlink,         [FIELD_NUMBERS] = buffer_text(&numbers),
        [FIELD_FINAL_STEP] = assignment->final_step, [FIELD_SOURCE_ARCH] = assignment->source_arch};
    Buffer file = cache_encode(ASSIGNMENT_FILE, strings_from(fields), CACHE_FOREVER);
    return file_replace(path_join(assignment->scratch, ASSIGNMENT_FILE), file.bytes, file.length,
                        0600);
}

// Moves past the number and the space after it.
static int take_field(const char **text)
{
    int number = text_take_number(text);
    *text += **text == ' ';
    return number;
}

bool assignment_read(const char *scratch, Assignment *assignment)
{
    File file;
    if (!file_read(path_join(scratch, ASSIGNMENT_FILE), ANY_SIZE, &file))
        return false;
    Strings fields = cache_decode(ASSIGNMENT_FILE, file.bytes, file.length, 0);
    if (fields.count != FIELD_COUNT)
        return false;
    *assignment = (Assignment){.scratch = scratch,
                               .ptxas = fields.items[FIELD_PTXAS],
                               .fatbinary = fields.items[FIELD_FATBINARY],
                               .nvlink = fields.items[FIELD_NVLINK],
                               .final_step = fields.items[FIELD_FINAL_STEP],
                               .source_arch = fields.items[FIELD_SOURCE_ARCH]};
    const char *at = fields.items[FIELD_NUMBERS];
    assignment->accepts_old_instructions = take_field(&at);
    assignment->old_scheduling = take_field(&at);
    assignment->needs_old_scheduling = take_field(&at);
    while (*at) {
        int asked = take_field(&at);
        LIST_PUSH(&assignment->lowerings, (Lowering){asked, take_field(&at)});
    }
    return true;
}

void assignment_record(const Assignment *assignment, Result result)
{
    file_append(path_join(assignment->scratch, RESULTS_FILE),
                text_format("%d %d %d %s\n", result.type, result.target, result.why.type,
                            quote_one_line(result.why.text ? result.why.text : "")),
                true);
}

Results assignment_results(const Assignment *assignment)
{
    Results results = {0};
    File file = {.bytes = ""};
    file_read(path_join(assignment->scratch, RESULTS_FILE), ANY_SIZE, &file);
    Strings lines = text_split(file.bytes, "\n");
    FOR_EACH (const char *, line, lines) {
        Result result = {.type = (ResultType)take_field(line)};
        result.target = take_field(line);
        result.why.type = (NoteType)take_field(line);
        result.why.text = *line;
        LIST_PUSH(&results, result);
    }
    return results;
}
