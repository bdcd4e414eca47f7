// What the shim and its stand-ins tell each other, through files in their scratch directory. No
// variable is set, so the programs that nvcc starts see none of it.
#ifndef ASSIGNMENT_H
#define ASSIGNMENT_H

#include "notes/note.h"
#include "target/plan.h"

typedef struct {
    const char *scratch;
    const char *ptxas, *fatbinary, *nvlink; // the assembler's; empty where it has none
    Lowerings lowerings;                    // the targets to assemble
    const char *final_step;  // for --cubin, the tool whose output is to be replaced; else empty
    const char *source_arch; // see host_code_source_arch
    int old_scheduling;      // as in Steps
    bool needs_old_scheduling, accepts_old_instructions;
} Assignment;

bool assignment_write(const Assignment *assignment);
// False if `scratch` holds none.
bool assignment_read(const char *scratch, Assignment *assignment);

// What a stand-in has done about one target.
typedef enum { RESULT_DONE, RESULT_FAILED, RESULT_NOTHING_TO_DO } ResultType;

enum { RESULT_FOR_SCHEDULING, RESULT_FOR_OLD_INSTRUCTIONS }; // in the place of a target

typedef struct {
    ResultType type;
    int target;
    Note why; // for a failure
} Result;

typedef LIST(Result) Results;

void assignment_record(const Assignment *assignment, Result result);
Results assignment_results(const Assignment *assignment);

#endif
