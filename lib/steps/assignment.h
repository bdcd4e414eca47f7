// What the shim tells its steps, through a file in their scratch directory. No variable is set, so
// the programs that nvcc starts see none of it.
#ifndef ASSIGNMENT_H
#define ASSIGNMENT_H

#include "steps/record.h"
#include "target/passes.h"

typedef enum {
    TASK_BUILD,
    TASK_BUILD_IR,   // OptiX or LTO IR alone, which has no .target to change
    TASK_PREPROCESS, // -E
    TASK_SURVEY,     // only compare the source for the archs; every other step does nothing
} Task;

typedef struct {
    const char *scratch;
    Task task;
    Toolkit toolkit;
    Images images; // as nvcc is told
    Container container;
    Passes passes;
    ArchChoice choice;
    bool is_relocatable;
    bool may_be_a_fatbin; // as in Order
    bool repairs_warps;   // whatever the target
    bool omits_host_info; // as in Steps

    const char *ptxas, *fatbinary, *nvlink; // the assembler's; empty where it has none
    Lowerings lowerings;                    // the targets to assemble
    const char *final_step; // for --cubin, the tool whose output is to be replaced; else empty
    const char *assembler_setting;
    int seconds; // for a probe
} Assignment;

bool assignment_write(Assignment assignment);
// False if `scratch` holds none.
bool assignment_read(const char *scratch, Assignment *assignment);
void record_pass(Record *record, Pass *pass);

#endif
