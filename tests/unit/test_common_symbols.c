#include "unit.h"

#include "repair/common_symbols.h"

#define TWICE(name)                                                                                \
    "/usr/bin/ld: b.o:(.bss+0x0): multiple definition of `" name "'; a.o: first defined here\n"

static void merges_only_what_old_gcc_merged(void **state)
{
    (void)state;
    static const struct {
        const char *output, *listing;
        bool merges;
    } rows[] = {
        {TWICE("x"), "a.o: x B 0 4\nb.o: x B 8 4\nc.o: x U  \nc.o: xy T 0 9\n", true},
        {TWICE("x"), "a.o: x D 0 10\nb.o: x B 0 f\n", true},
        {TWICE("x") "collect2: error: ld returned 1\n", "l.a[a.o]: x B 0 4\nl.a[b.o]: x B 0 4\n",
         true},
        // The value, or the room, of the second would be lost.
        {TWICE("x"), "a.o: x B 0 4\nb.o: x D 0 4\n", false},
        {TWICE("x"), "a.o: x B 0 f\nb.o: x B 0 10\n", false},
        {TWICE("x"), "l.a[a.o]: x D 0 4\nl.a[b.o]: x B 0 4\n", false},
        {TWICE("x"), "l.a[a.o]: x B 0 8\nl.a[b.o]: x B 0 4\n", false},
        {TWICE("x") TWICE("f"), "a.o: x B 0 4\nb.o: x B 0 4\na.o: f T 0 4\nb.o: f T 0 4\n", false},
        // A third definition is out of sight.
        {TWICE("x") TWICE("x"), "a.o: x B 0 4\nb.o: x B 0 4\n", false},
        {"collect2: error: ld returned 1\n", "", false},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (common_symbols_first_serves(tool_errors_in(rows[i].output), rows[i].listing) !=
            rows[i].merges)
            fail_msg("wrong for:\n%s", rows[i].listing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(merges_only_what_old_gcc_merged)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
