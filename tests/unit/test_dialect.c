#include "unit.h"

#include "repair/dialect.h"

static void dialects_sort_by_their_year(void **state)
{
    (void)state;
    assert_int_equal(dialect_year("gnu++0x"), 2011);
    assert_int_equal(dialect_year("c++98"), dialect_year("c++03"));
    assert_int_equal(dialect_year("c++20"), 2020);
    assert_int_equal(dialect_year("c99"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(dialects_sort_by_their_year)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
