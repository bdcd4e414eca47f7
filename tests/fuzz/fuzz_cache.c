// Input: the bytes of a cache entry, also used as a body with a valid checksum and as fields.
#include "harness.h"

#include "base/quote.h"
#include "machine/cache.h"

#include <string.h>

enum { NOW = 1000 };

static void check_fields_lie_within(const char *bytes, size_t length)
{
    Strings fields = cache_decode("key", bytes, length, NOW);
    size_t total = 0;
    FOR_EACH (const char *, field, fields)
        total += strlen(*field) + 1;
    REQUIRE(total <= length);
}

// The fuzzer cannot guess a checksum, so it is given one.
static Buffer with_checksum(const char *body, size_t length)
{
    Buffer sample = cache_encode("key", STRINGS("field"), CACHE_FOREVER), entry = {0};
    const char *checksum = text_format("%016llx\n", (unsigned long long)text_hash(body, length));
    buffer_add_bytes(&entry, sample.bytes, strcspn(sample.bytes, "\n") + 1 - strlen(checksum));
    buffer_add(&entry, checksum);
    buffer_add_bytes(&entry, body, length);
    return entry;
}

static void check_round_trip(Strings fields, size_t place)
{
    Buffer entry = cache_encode("key", fields, NOW + 1);
    REQUIRE(text_equal(quote_json_list(cache_decode("key", entry.bytes, entry.length, NOW)),
                       quote_json_list(fields)));
    REQUIRE(!cache_decode("key", entry.bytes, entry.length, NOW + 1).count);
    REQUIRE(!cache_decode("other", entry.bytes, entry.length, NOW).count);
    place %= entry.length;
    REQUIRE(!cache_decode("key", text_copy(entry.bytes, place), place, NOW).count);
    entry.bytes[place] ^= 1;
    REQUIRE(!cache_decode("key", entry.bytes, entry.length, NOW).count);
}

void fuzz_one(const char *bytes, size_t length)
{
    check_fields_lie_within(bytes, length);
    Buffer entry = with_checksum(bytes, length);
    check_fields_lie_within(entry.bytes, entry.length);
    check_round_trip(harness_lines(bytes), (size_t)text_hash(bytes, length));
}
