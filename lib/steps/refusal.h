// The notes that say why source cannot be built as it reads for a target, and what would do.
#ifndef REFUSAL_H
#define REFUSAL_H

#include "notes/note.h"
#include "target/toolkit.h"

// `place` is the file and the line that depend on the arch.
Note refusal_for(const Toolkit *toolkit, Arch target, const char *place, NoteType reason);

#endif
