#include "unit.h"

#include "machine/cache.h"

static Buffer sample(long long expiry)
{
    return cache_encode("key", STRINGS("one", "", "three\nlines\n"), expiry);
}

static size_t fields_in(const char *key, Buffer entry, long long now)
{
    return cache_decode(key, text_copy(entry.bytes, entry.length), entry.length, now).count;
}

static void an_entry_gives_its_fields_back(void **state)
{
    (void)state;
    Buffer entry = sample(CACHE_FOREVER);
    assert_string_equal(strings_join(cache_decode("key", entry.bytes, entry.length, 5), "|"),
                        "one||three\nlines\n");
    assert_int_equal(fields_in("another key", entry, 5), 0);
}

static void an_entry_expires(void **state)
{
    (void)state;
    assert_int_equal(fields_in("key", sample(100), 99), 3);
    assert_int_equal(fields_in("key", sample(100), 100), 0);
}

static void an_entry_cut_at_any_byte_is_refused(void **state)
{
    (void)state;
    for (Buffer entry = sample(CACHE_FOREVER); entry.length--;)
        assert_int_equal(fields_in("key", entry, 0), 0);
}

static void an_entry_with_any_bit_flipped_is_refused(void **state)
{
    (void)state;
    for (size_t bit = 0; bit < sample(CACHE_FOREVER).length * 8; bit++) {
        Buffer entry = sample(CACHE_FOREVER);
        entry.bytes[bit / 8] = (char)(entry.bytes[bit / 8] ^ 1 << bit % 8);
        assert_int_equal(fields_in("key", entry, 0), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_gives_its_fields_back),
        cmocka_unit_test(an_entry_expires),
        cmocka_unit_test(an_entry_cut_at_any_byte_is_refused),
        cmocka_unit_test(an_entry_with_any_bit_flipped_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
