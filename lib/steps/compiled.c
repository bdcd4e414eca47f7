#include "steps/compiled.h"

#define KIND "compiled"

static void record_image_file(Record *record, ImageFile *file)
{
    record_image(record, &file->image);
    record_text(record, &file->path);
}

static void record_compiled(Record *record, Compiled *it)
{
    record_arch(record, &it->pass);
    record_text(record, &it->ptx);
    RECORD_LIST(record, &it->added, record_image_file);
    record_bool(record, &it->is_dropped);
    record_bool(record, &it->lacks_lto);
    record_arch(record, &it->old_name);
    record_bool(record, &it->has_old_target);
    RECORD_AS_INT(record, Rerun, &it->rerun_after_failure);
}

bool compiled_save(const Assignment *assignment, const char *file, Compiled compiled)
{
    Record record = {0};
    record_compiled(&record, &compiled);
    return record_save(record_path(assignment->scratch, KIND, file), &record);
}

bool compiled_load(const Assignment *assignment, const char *file, Compiled *compiled)
{
    Record record;
    *compiled = (Compiled){0};
    if (!record_open(record_path(assignment->scratch, KIND, file), &record))
        return false;
    record_compiled(&record, compiled);
    return true;
}
