// Static libraries.
#ifndef ARCHIVE_H
#define ARCHIVE_H

#include "base/mem.h"
#include "binary/span.h"

typedef LIST(Span) Members;

bool archive_is(Span file);
// Whether it holds only the names of its members.
bool archive_is_thin(Span file);
// False if the file is damaged.
bool archive_members(Span file, Members *members);

#endif
