// Remembers answers that cost a process to get. Losing the cache only costs time.
#ifndef CACHE_H
#define CACHE_H

#include "base/text.h"

enum { CACHE_FOREVER = 0 };

// The fields stored under `key`; none if the entry is missing, expired, damaged or someone else's.
Strings cache_load(const char *key);
// Failures are ignored.
void cache_store(const char *key, Strings fields, long lifetime_seconds);

// The file format: a checksum line, then key, expiry time and fields, each ended by a NUL.
Buffer cache_encode(const char *key, Strings fields, long long expiry);
Strings cache_decode(const char *key, const char *bytes, size_t length, long long now);

#endif
