#include "scene.h"
#include "unit.h"

#include "nvcc/grammar.h"

static void check(bool expected, const char *const (*rows)[2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        Toolkit toolkit = scene_toolkit(rows[i][0]);
        Request request = scene_request(rows[i][0], rows[i][1]);
        if (grammar_accepts(&request, &toolkit) != expected)
            fail_msg("CUDA %s: %s", rows[i][0], rows[i][1]);
    }
}

static void nvcc_takes_these(void **state)
{
    (void)state;
    static const char *const rows[][2] = {
        {"12.4", "-gencode code=[\"sm_80\",\"sm_86\"],,~arch=compute_80"},
        {"12.4", "-gencode arch=lto_80,\"code=sm_80,lto_86\""},
        {"12.4", "-arch=compute_80 -code=~sm_80,,\"sm_86\""},
        {"12.4", "-arch=sm_80 -code=,"},
        {"12.0", "-arch=compute_80 -code=[sm_80]"},
        {"11.2", "-arch= sm_80"},
        {"12.8", "-arch=sm_35 -arch=sm_80"},
        {"12.8", "--version -arch=sm_35 -code=sm_80 -gencode arch=a,code=b"},
        {"12.8", "--version -code= sm_80 -gencode= arch=a,code=b,c"},
        {"12.4", "-dlto k.cu -arch=all"},
        {"12.0", "-dlto k.o -arch=all"},
        {"12.0", "-dlto k.cu -arch=all --help"},
    };
    check(true, rows, COUNT_OF(rows));
}

static void nvcc_refuses_these(void **state)
{
    (void)state;
    static const char *const rows[][2] = {
        {"12.4", "-gencode arch=compute_80,code=sm_80,sm_86"},
        {"12.4", "-gencode arch=compute_80,code=[sm_80,~sm_86]"},
        {"12.4", "-gencode arch=compute_80,code=[sm_80,]"},
        {"12.4", "-gencode arch=compute_80,code=[sm_80"},
        {"12.4", "-gencode arch=sm_80,code=sm_80"},
        {"12.4", "-gencode arch=native,code=sm_80"},
        {"12.4", "-gencode arch=compute_80,arch=compute_80"},
        {"12.4", "-gencode code=sm_80,code=sm_80"},
        {"12.4", "-arch=compute_80 -code=[sm_80]"},
        {"12.4", "-arch=compute_80 -code=all"},
        {"12.4", "-arch=compute_80 -code= sm_80"},
        {"12.4", "-arch=sm_80 -code=sm_80"},
        {"12.4", "-arch=sm_35 -arch=sm_80"},
        {"12.8", "-arch= sm_80 -arch=sm_80"},
        {"12.4", "--version -arch=sm_35"},
        {"12.8", "--version -code=sm_35"},
        {"12.8", "--version -gencode arch=compute_80,code=sm_80,sm_86"},
        {"12.0", "-dlto k.cu -arch=all"},
    };
    check(false, rows, COUNT_OF(rows));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nvcc_takes_these),
        cmocka_unit_test(nvcc_refuses_these),
    };
    return cmocka_run_group_tests_name("grammar", tests, NULL, NULL);
}
