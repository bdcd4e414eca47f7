#include "unit.h"

#include "repair/repair.h"

static void each_row_says_why_it_is_faithful(void **state)
{
    (void)state;
    const Repair *repair;
    for (size_t i = 0; (repair = repair_at(i)); i++)
        if (!repair->faithful || !*repair->faithful)
            fail_msg("%s has no sentence under `faithful`", repair->id);
}

static void a_link_gets_no_standard_header(void **state)
{
    (void)state;
    assert_null(repair_for(tool_errors_in("a.o: undefined reference to `clock_gettime'").items, 0));
    assert_non_null(
        repair_for(tool_errors_in("a.c:1:1: error: 'clock_gettime' undeclared here").items, 0));
}

static void each_linker_is_understood(void **state)
{
    (void)state;
    static const struct {
        const char *output, *id;
    } rows[] = {
        {"/usr/bin/ld: cannot find -lcuda", "driver_stub"},
        {"/usr/bin/ld: cannot find -lcuda: No such file or directory", "driver_stub"},
        {"ld.lld: error: unable to find library -lcuda", "driver_stub"},
        {"mold: fatal: library not found: cuda", "driver_stub"},
        {"ld.lld: error: unable to find library -lcudart", "toolkit_libraries"},
        {"mold: fatal: library not found: curand", "toolkit_libraries"},
        {"ld.lld: error: relocation R_X86_64_32 cannot be used against symbol 'n'; recompile with "
         "-fPIC",
         "fixed_addresses"},
        {"mold: error: undefined symbol: __cxa_guard_acquire", "cxx_library"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_string_equal(repair_for(tool_errors_in(rows[i].output).items, 0)->id, rows[i].id);
    assert_null(repair_for(tool_errors_in("/usr/bin/ld: cannot find -lcuda_utils").items, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_row_says_why_it_is_faithful),
                                       cmocka_unit_test(a_link_gets_no_standard_header),
                                       cmocka_unit_test(each_linker_is_understood)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
