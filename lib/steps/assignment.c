#include "steps/assignment.h"

#include "base/path.h"

#define ASSIGNMENT_FILE "assignment"

void record_pass(Record *record, Pass *pass)
{
    record_arch(record, &pass->arch);
    record_arch(record, &pass->view);
    RECORD_LIST(record, &pass->newer, record_arch);
    RECORD_LIST(record, &pass->others, record_arch);
    record_bool(record, &pass->lacks_gpu);
    record_bool(record, &pass->is_asked);
    record_bool(record, &pass->is_needed);
    record_bool(record, &pass->keeps_step);
}

static void record_lowering(Record *record, Lowering *lowering)
{
    record_int(record, &lowering->asked);
    record_int(record, &lowering->built);
}

static void record_assignment(Record *record, Assignment *it)
{
    RECORD_AS_INT(record, Task, &it->task);
    record_int(record, &it->toolkit.version);
    record_text(record, &it->toolkit.names);
    RECORD_LIST(record, &it->images, record_image);
    RECORD_AS_INT(record, Container, &it->container);
    RECORD_LIST(record, &it->passes, record_pass);
    RECORD_LIST(record, &it->choice.own_arch_gpus, record_int);
    RECORD_AS_INT(record, unsigned, &it->choice.granted);
    record_bool(record, &it->is_relocatable);
    record_bool(record, &it->may_be_a_fatbin);
    record_bool(record, &it->repairs_warps);
    record_bool(record, &it->omits_host_info);
    record_text(record, &it->ptxas);
    record_text(record, &it->fatbinary);
    record_text(record, &it->nvlink);
    RECORD_LIST(record, &it->lowerings, record_lowering);
    record_text(record, &it->final_step);
    record_text(record, &it->assembler_setting);
    record_int(record, &it->seconds);
}

bool assignment_write(Assignment assignment)
{
    Record record = {0};
    record_text(&record, &(const char *){NVCC_SHIM_VERSION});
    record_assignment(&record, &assignment);
    return record_save(path_join(assignment.scratch, ASSIGNMENT_FILE), &record);
}

bool assignment_read(const char *scratch, Assignment *assignment)
{
    Record record;
    const char *version = "";
    if (record_open(path_join(scratch, ASSIGNMENT_FILE), &record))
        record_text(&record, &version);
    if (!text_equal(version, NVCC_SHIM_VERSION))
        return false;
    *assignment = (Assignment){.scratch = scratch};
    record_assignment(&record, assignment);
    return true;
}
