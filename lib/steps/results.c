#include "steps/results.h"

#include "os/fs.h"
#include "os/report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define KIND "result"

static void record_result(Record *record, Result *result)
{
    RECORD_AS_INT(record, ResultType, &result->type);
    record_int(record, &result->number);
    record_image(record, &result->image);
    record_note(record, &result->note);
}

// A file for each, named by its contents, so that steps which run side by side need no lock.
void results_add(const Assignment *assignment, Result result)
{
    Record record = {0};
    record_result(&record, &result);
    const char *name = text_format(
        "%llx", (unsigned long long)text_hash(record.written.bytes, record.written.length));
    if (record_save(record_path(assignment->scratch, KIND, name), &record))
        return;
    report("cannot write in %s: %s", assignment->scratch, strerror(errno));
    exit(1);
}

Ending results_rerun(const Assignment *assignment, Rerun rerun)
{
    results_add(assignment, (Result){RESULT_RERUN, .number = (int)rerun});
    return (Ending){.code = 1};
}

Ending results_refuse(const Assignment *assignment, Note why)
{
    // Nobody asked for the GPU's own arch, so what the command named can still be built.
    if (assignment->choice.own_arch_gpus.count &&
        !choice_has_granted(assignment->choice, RERUN_NAMED_ARCH))
        return results_rerun(assignment, RERUN_NAMED_ARCH);
    results_add(assignment, (Result){RESULT_REFUSAL, .note = why});
    return (Ending){.code = 1};
}

Results results_read(const char *scratch)
{
    Results results = {0};
    Strings paths = scratch ? fs_glob(scratch, "*." KIND) : (Strings){0};
    FOR_EACH (const char *, path, paths) {
        Record record;
        Result result = {0};
        if (!record_open(*path, &record))
            continue;
        record_result(&record, &result);
        LIST_PUSH(&results, result);
    }
    return results;
}

const Result *results_find(Results results, ResultType type)
{
    FOR_EACH (const Result, result, results)
        if (result->type == type)
            return result;
    return NULL;
}
