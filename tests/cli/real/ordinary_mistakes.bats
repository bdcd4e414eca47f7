#!/usr/bin/env bats
# An ordinary mistake in a project gets the compiler's first error, and no cause.
# bats file_tags=toolkit
# shellcheck disable=SC2016 # make and CMake expand their own variables
load ../../support/common
load ../../support/advice

setup() {
    start_advice
    use_real 12.4
}

# no_cause COMMAND...: reads lines of FILE|TEXT|WORDS. With that text in the file the command fails,
# and both `run` and `explain` show an error with those words, and claim nothing.
no_cause() {
    local file text words said
    while IFS='|' read -r file text words; do
        printf '%b\n' "$text" >"$file"
        run ! nvcc-shim run --fit -- "$@" </dev/null
        said=$(sed -n '/^nvcc-shim: error:/,$s/^nvcc-shim: //p' <<<"$output")
        [[ $said == error:*"$words"*$'\ncause:    not one that nvcc-shim knows' ]] || { echo "$text: $output" && return 1; }
        expect_equal "$(grep -v '^nvcc-shim:' <<<"$output" | nvcc-shim explain - | head -n 2)" "$said"
        rm -rf build
    done
}

@test "C" {
    no_cause cc a.c <<'MISTAKES'
a.c|int main(void) { return 0 }|expected ';'
a.c|int main(void) { return cudaCount; }|'cudaCount' undeclared
a.c|#include "cuda_helpers.h"|cuda_helpers.h
a.c|int cudaSetup(void); int main(void) { return cudaSetup(); }|undefined reference
a.c|struct p { int x; }; int main(void) { struct p *a = 0; return a.x; }|is a pointer
a.c|int f(void) { return 1; } int f(void) { return 2; }|redefinition
MISTAKES
}

@test "C++" {
    no_cause c++ -c a.cpp -I"${REAL%/bin/nvcc}"/targets/*/include <<'MISTAKES'
a.cpp|int add(int, int); int x = add(1);|too few arguments
a.cpp|#include <vector>\nint f(std::vector<int> v) { return v.lenght(); }|lenght
a.cpp|cudaGraph_t graph;|cudaGraph_t
a.cpp|#include <cuda_runtime.h>\nint f() { return cudaFree(); }|too few arguments
a.cpp|#include <thrust/device_vectr.h>|device_vectr.h
a.cpp|static_assert(sizeof(int) == 8, "needs 64 bits");|static assertion
a.cpp|int f(int a) { return __dp4a(a, a, a); }|__dp4a
MISTAKES
}

@test "CUDA" {
    mkdir -p cuda-raytracer/include
    echo 'struct S { int x }' >cuda-raytracer/include/s.cuh
    no_cause nvcc -cubin k.cu -I"$PWD/cuda-raytracer/include" <<'MISTAKES'
k.cu|#include "s.cuh"|expected a ";"
k.cu|struct V { int x; } v; int y = v.y;|no member "y"
k.cu|void f(void **p) { cudaMaloc(p, 4); }|cudaMaloc
k.cu|int f(cudaDeviceProp p) { return p.multiprocessorCount; }|multiprocessorCount
k.cu|int one() { return 1; } __global__ void k(int *p) { *p = one(); }|__host__ function
k.cu|__global__ int k() { return 1; }|void return type
k.cu|__global__ void k(float *p) { atomicAdd(*p, 1.0f); }|atomicAdd
k.cu|__global__ void k(int *p) { asm("mvo.u32 %0, 1;" : "=r"(*p)); }|mvo
k.cu|CUtensorMap map;|CUtensorMap
MISTAKES
}

@test "make" {
    no_cause make <<'MISTAKES'
Makefile|all:\n    nvcc -c k.cu|missing separator
Makefile|all: kernel.o|No rule to make target
Makefile|all:\n\tnvcc -c k.cu --use-fast-mth|use-fast-mth
Makefile|all:\n\tnvcc -c kernels.cu|kernels.cu
Makefile|all:\n\tcc -shared -x c /dev/null -lcudautils|-lcudautils
MISTAKES
}

@test "CMake" {
    need cmake
    no_cause cmake -B build -Wno-dev <<'MISTAKES'
CMakeLists.txt|project(a NONE)\nadd_libary(a k.cu)|add_libary
CMakeLists.txt|project(a NONE)\nfind_package(CudaHelpers REQUIRED)|CudaHelpers
CMakeLists.txt|project(a NONE)\ntarget_link_libraries(b CUDA::cudart)|Cannot specify link libraries
CMakeLists.txt|project(a NONE)\nadd_subdirectory(cuda)|add_subdirectory
CMakeLists.txt|project(a NONE)\nif(USE_CUDA\nendif()|Parse error
MISTAKES
}
