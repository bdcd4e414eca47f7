// Runs nvcc's own preprocessor command with the macros of any arch.
#ifndef PREPROCESS_H
#define PREPROCESS_H

#include "steps/assignment.h"
#include "steps/project_text.h"

typedef struct {
    Strings words;       // without its output and nvcc's macros for the arch
    Strings arch_macros; // those macros, but for the list
    Arch arch;           // number 0 in the host's pass
    bool has_list;       // nvcc defines __CUDA_ARCH_LIST__ from CUDA 11.5 on
    const char *output;  // empty for stdout
} PreprocessCommand;

typedef struct {
    Arch arch;        // number 0 for host code
    const char *list; // the value of __CUDA_ARCH_LIST__
    int version;      // the release that the version macros are to give; 0 for the toolkit's own
} Macros;

typedef struct {
    bool has_passed;
    const char *path; // of the text, if it has passed
    const char *text, *messages;
} Preprocessed;

// False unless `argv` preprocesses CUDA source.
bool preprocess_read_command(Strings argv, PreprocessCommand *command);
const char *preprocess_source(const PreprocessCommand *command);
void record_preprocess_command(Record *record, PreprocessCommand *command);
// Each answer is kept, so no step asks twice.
Preprocessed preprocess(const Assignment *assignment, const PreprocessCommand *command,
                        Macros macros);
ProjectText preprocess_project_text(const Assignment *assignment, const PreprocessCommand *command,
                                    Macros macros);
// "860,900" for 86 and 90.
const char *preprocess_list(Numbers archs);

#endif
