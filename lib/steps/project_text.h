// The project's own part of preprocessed source: all but the toolkit's headers, and those of
// config/arch_headers.yaml.
#ifndef PROJECT_TEXT_H
#define PROJECT_TEXT_H

#include "base/text.h"

typedef struct {
    const char *file;
    int number;
    const char *text; // not terminated
    size_t length;
} SourceLine;

typedef struct {
    const char *whole;
    LIST(SourceLine) lines; // none is blank
    Strings files;          // the source itself comes first
} ProjectText;

ProjectText project_text_of(const char *preprocessed);
// "k.cu:4" for the first line that differs, or NULL.
const char *project_text_difference(const ProjectText *left, const ProjectText *right);
// The same for every line that only one of them has.
Strings project_text_changes(const ProjectText *left, const ProjectText *right);
// Adds the files that only one of them includes.
void project_text_add_unshared_files(Strings *files, const ProjectText *left,
                                     const ProjectText *right);
// The lines alone.
const char *project_text_joined(const ProjectText *text);

// Whether its files, before preprocessing, have one of the space-separated `words`.
bool project_text_mentions(const ProjectText *text, const char *words);
// Whether its headers name Thrust, whose types may then pass between files. Their mangled names
// hold __CUDA_ARCH_LIST__, so such files link only if they have one list.
bool project_text_shares_thrust(const ProjectText *text);
// Whether its host code may choose launches by a kernel's ptxVersion, and so count on that being
// the kernel's __CUDA_ARCH__. CUB's does.
bool project_text_reads_ptx_version(const ProjectText *text);
bool project_text_has_cub(const ProjectText *text);
// Whether it has volatile memory, or shuffles or votes without _sync.
bool project_text_may_count_on_lock_step(const ProjectText *text);

#endif
