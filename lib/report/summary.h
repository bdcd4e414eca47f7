// What `run` says after its command, from what each call of the shim has told it.
#ifndef SUMMARY_H
#define SUMMARY_H

#include "decision/outcome.h"
#include "settings/settings.h"

// Starts a summary at `path`, and returns the edits that lead the shim there. None under an
// enclosing `run`, which sums up for both.
Strings summary_begin(const char *path);

// The summary's file stores these letters, and may be read by another release.
typedef enum {
    CALL_COMPILE = 'c',     // nvcc compiled device code for a GPU to load
    CALL_PTX = 'p',         // the same, as a file of PTX
    CALL_DRY_RUN = 'd',     // nvcc only listed such a compile's steps, as sccache asks it to
    CALL_LESSER_STEP = 'l', // nvcc linked or scanned, or a cache may have answered for it
    CALL_QUESTION = 'q',    // such as nvcc --version
    CALL_HOST = 'h',
    CALL_NVRTC = 'n',
} CallKind;

typedef struct {
    CallKind kind;
    const Toolkit *toolkit; // may be NULL if no note names it
    Notes notes;
    Images images;
    bool has_failed;
    int oldest_driver; // that can unpack the images, or 0
} SummaryEntry;

// Tells the `run` that we are under of one call. False if there is no such `run`.
bool summary_add(SummaryEntry entry);

typedef struct {
    size_t calls; // of nvcc
    Notes
        failures; // of the calls that failed; each has a type, a version, and its sentence as text
    bool has_built; // nvcc or NVRTC did more than answer a question
} Summary;

// Each different notice once, then whether the GPUs can run what was compiled.
Summary summary_report(const char *path, const Settings *settings, bool succeeded);
// After a build that began at the file time `start` and passed with no call of nvcc.
void summary_report_unbuilt_cuda(int64_t start, const Settings *settings);

#endif
