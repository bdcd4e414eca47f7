#include "unit.h"

#include "base/text.h"
#include "repair/function_types.h"

#define NAME(plain, form) "#ifndef PFN_" plain "\n#define PFN_" plain " PFN_" form "\n#endif\n"
#define TYPE(name, parameters) "typedef int (*PFN_" name ")(" parameters ");\n"

static void plain_name_is_the_form_of_cuda_12(void **state)
{
    (void)state;
    static const struct {
        const char *header, *wanted;
    } rows[] = {
        {TYPE("a_v2000", "int n") TYPE("b_v12080", "void"),
         NAME("a", "a_v2000") NAME("b", "b_v12080")},
        {TYPE("a_v7000_ptsz", "long n") TYPE("a_v3020", "long n") TYPE("a_v2000", "int n"),
         NAME("a", "a_v3020")},
        {TYPE("a_v2000", "int *to_x") TYPE("a_v12080", "int* y"), NAME("a", "a_v2000")},
        {TYPE("a_v2000", "void") TYPE("a_v13000", "Context in"), ""},
        {TYPE("a_v12080", "int n, int m") TYPE("a_v13000", "int n"), ""},
        {TYPE("cuGraphInstantiate_v11000", "int n"), ""},
        {"typedef int (*PFN_a)(int n); /* *PFN_b_v1", ""},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_string_equal(function_types_of(rows[i].header), rows[i].wanted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(plain_name_is_the_form_of_cuda_12)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
