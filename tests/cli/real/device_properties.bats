#!/usr/bin/env bats
# bats file_tags=toolkit
# The removed fields of cudaDeviceProp have their values, whoever filled the struct.
# shellcheck disable=SC2030,SC2031 # tests set their own variables
load ../../support/repairs

setup() {
    start_with_cuda_13
    export NVCC_SHIM_COMPAT=on LD_LIBRARY_PATH=$PWD
    SOURCES=$ROOT/tests/gpu/names
    # Three GPUs, which only the last byte of their UUIDs tells apart. A value is made of the
    # numbers of its attribute and its GPU.
    cat >runtime.c <<'C'
#include <cuda_runtime_api.h>
#include <string.h>
cudaError_t cudaGetDeviceCount(int *count) { return *count = 3, 0; }
cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp *all, int device) {
    memset(all, 1, sizeof *all);
    all->uuid.bytes[15] = (char)(100 * device + 5);
    return device < 3 ? 0 : cudaErrorInvalidDevice;
}
cudaError_t cudaDeviceGetAttribute(int *value, enum cudaDeviceAttr which, int device) { return *value = 10 * which + device, 0; }
C
    gcc -I"$INCLUDE" -shared -fPIC runtime.c -o libruntime.so
    g++ -I"$INCLUDE" -shared -fPIC "$SOURCES/fill_properties.cpp" -L. -lruntime -o libfill.so
}

values() {
    for gpu in 0 1 2; do
        printf '%s\n' "13$gpu 36$gpu" "clockRate 13$gpu" "memoryClockRate 36$gpu" "computeMode 20$gpu" \
            "deviceOverlap 15$gpu" "kernelExecTimeoutEnabled 17$gpu" "maxTexture1DLinear 69$gpu" \
            "singleToDoublePrecisionPerfRatio 87$gpu" "cooperativeMultiDeviceLaunch 96$gpu"
    done
    echo "no error"
}

@test "a library's struct has the values of its own GPU, and the link needs no shim" {
    for compiler in "gcc -std=c89" "clang -funsigned-char" "g++ -std=c++98" "clang++ -x c++"; do
        for names in -UOWN_NAMES -DOWN_NAMES; do
            # shellcheck disable=SC2086 # a command and its options
            nvcc-shim run -- $compiler $names -Wall -Wextra -Werror -isystem "$INCLUDE" -c "$SOURCES/properties.c"
            gcc properties.o -L. -lfill -lruntime
            diff <(values) <(./a.out)
        done
    done
}

@test "a CMake project in C and CUDA links in a bare build, with names of its own beside the fields" {
    cat >CMakeLists.txt <<'CMAKE'
cmake_minimum_required(VERSION 3.18)
project(old C CUDA)
add_executable(old main.c rate.cu)
set_target_properties(old PROPERTIES LINKER_LANGUAGE C)
CMAKE
    echo 'int rate(void); int main(void) { return rate(); }' >main.c
    echo 'extern "C" int rate() { cudaDeviceProp all = {}; int clockRate = all.clockRate; return clockRate + 7; }' >rate.cu
    nvcc-shim run --fit --gpu 9.0 -- cmake -B build >/dev/null
    env -u NVCC_SHIM_COMPAT cmake --build build
    run -7 build/old
}

@test "the fields are there whichever header comes first" {
    echo 'int rate(const Properties *all) { return all->memoryClockRate; }' >rate.cpp
    echo 'typedef struct cudaDeviceProp Properties;' >alias.h
    for header in builtin_types.h driver_types.h channel_descriptor.h cuda_runtime.h; do
        nvcc-shim run -- g++ -c -isystem "$INCLUDE" -include $header -include alias.h rate.cpp
    done
}

@test "a macro that would quote our expression in the place of a field's name is refused" {
    printf '%s\n' '#include <cuda_runtime_api.h>' 'int put(const char *, int);' '#define PUT(name, value) put(#name, value)' \
        '#define FIELD(name) PUT(name, all->name)' 'int f(struct cudaDeviceProp *all) { return FIELD(clockRate); }' >quotes.c
    for compiler in gcc "nvcc -x cu"; do
        # shellcheck disable=SC2086 # a command and its options
        run ! nvcc-shim run -- $compiler -I"$INCLUDE" -c quotes.c
        expect_contains "$output" "quotes.c:5 makes a string"
    done
}

@test "a write, a read in a kernel and a struct of another machine are refused" {
    echo 'void choose(cudaDeviceProp *wanted) { wanted->computeMode = 1; }' >write.cu
    run ! nvcc-shim run -- nvcc -arch=sm_90 -c write.cu
    echo '__global__ void k(cudaDeviceProp all, int *out) { *out = all.clockRate; }' >kernel.cu
    run ! nvcc-shim run -- nvcc -arch=sm_90 -c kernel.cu
    expect_contains "$output" kernels_cannot_read_old_fields
    printf '%s\n' '#include <cuda_runtime_api.h>' \
        'int main() { cudaDeviceProp all = {}; all.uuid.bytes[15] = 9; return all.clockRate; }' >foreign.cpp
    nvcc-shim run -- g++ -I"$INCLUDE" foreign.cpp -L. -lruntime
    run -134 ./a.out
    expect_contains "$output" "describes no GPU of this process"
}
