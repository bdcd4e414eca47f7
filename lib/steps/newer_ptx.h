// Gives PTX the name of a target that the toolkit lacks, once a ptxas has checked it.
#ifndef NEWER_PTX_H
#define NEWER_PTX_H

#include "steps/assignment.h"

typedef struct {
    const char *ptx;      // NULL if it has failed
    const char *messages; // then what ptxas has said
    NoteType reason;      // NOTE_NONE if a ptxas that knows the target finds a mistake
} NewerPtx;

// `ptx` is the front end's, for the nearest target. It keeps that .target if no known release has
// `target`, since the driver would refuse the new one under a .version that is too old.
NewerPtx newer_ptx_make(const Assignment *assignment, const char *ptx, Arch target);

#endif
