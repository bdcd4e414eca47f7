#!/usr/bin/env bats
# bats file_tags=toolkit
# What builds without --fit gives the same code with it, and compiler caches keep working.
# shellcheck disable=SC2016,SC2030,SC2031 # inner shells expand the quoted variables; tests set their own
load ../../support/repairs

setup() {
    start_with_cuda_13
}

teardown() {
    [ -z "${SCCACHE_SERVER_UDS:-}" ] || sccache --stop-server >/dev/null
}

# same_code COMMAND...: which writes the file out.
same_code() {
    "$@" -o out
    mv out plain
    run -0 nvcc-shim run --fit --gpu 7.5 -- "$@" -o out
    # nvcc names a symbol after its temporary file.
    strip --wildcard --strip-symbol='tmpxft*' plain out
    cmp plain out
    expect_lacks "$output" supplied
}

@test "projects with their own fall-backs, mocks and tables of functions" {
    for source in "$ROOT"/tests/data/valid-source/*.cpp; do
        same_code g++ -c -g -Werror -I"$INCLUDE" "$source"
    done
    same_code clang -c -I"$INCLUDE" -DUP_TO_DATE "$ROOT/tests/data/old-source/host.c"
    same_code /usr/bin/gcc -c -O2 -I"$INCLUDE" -DUP_TO_DATE "$ROOT/tests/data/old-source/host.c"
}

@test "CUDA source with its own shuffle, with and without a target" {
    cat >own.cu <<'CU'
template <class T> __device__ T __shfl_xor(T value, int mask) { return __shfl_xor_sync(~0u, value, mask); }
__global__ void k(float *p) { p[0] = __shfl_xor(p[1], 1); }
CU
    same_code nvcc -w -c own.cu
    same_code nvcc -w -dc -arch=sm_75 own.cu
}

@test "the project's own order of headers" {
    mkdir -p vendored/thrust later
    echo '#define THRUST_VERSION 999999' >vendored/thrust/version.h
    printf '#include <thrust/version.h>\nstatic_assert(THRUST_VERSION == 999999, "");\n' | tee vendored.cu >vendored.cpp
    same_code nvcc -c -isystem vendored vendored.cu
    CPLUS_INCLUDE_PATH=$PWD/vendored same_code g++ -c vendored.cpp
    # Also in a file that needs a repair.
    echo '#error the later folder' >later/vector_types.h
    printf '#include <cuda_runtime.h>\nint wait() { return cudaThreadSynchronize(); }\n' >>vendored.cpp
    nvcc-shim run --fit -- g++ -c -I"$INCLUDE" -Ilater -isystem vendored vendored.cpp
}

@test "CMake keeps the project's toolchain file and link directories" {
    need cmake
    echo 'set(OWN_TOOLCHAIN yes)' >own.cmake
    mkdir stubs
    cp "$BUILD/fake-driver/libcuda.so.1" stubs/libown.so
    echo 'int cuInit(int); int main(void) { return cuInit(0); }' >main.c
    cat >CMakeLists.txt <<'CMAKE'
cmake_minimum_required(VERSION 3.18)
set(CMAKE_TOOLCHAIN_FILE ${CMAKE_SOURCE_DIR}/own.cmake CACHE STRING "")
project(valid C)
include(CheckSymbolExists)
set(CMAKE_REQUIRED_INCLUDES ${INCLUDE})
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
check_symbol_exists(cudaThreadExit cuda_runtime_api.h HAS_OLD_NAME)
message("toolchain=${OWN_TOOLCHAIN} old=${HAS_OLD_NAME}.")
add_executable(valid main.c)
target_link_directories(valid PRIVATE stubs)
target_link_libraries(valid own)
CMAKE
    run -0 nvcc-shim run --fit -- cmake -B out -DINCLUDE="$INCLUDE"
    expect_contains "$output" "toolchain=yes old=."
    cmake --build out
}

@test "a device link that fails with the GPU's target is built as it was written" {
    echo '__device__ int f(int x) { return x + 1; }' >f.cu
    printf 'extern __device__ int f(int);\n__global__ void k(int *p) { *p = f(*p); }\nint main() {}\n' >main.cu
    "$REAL" -dc -gencode arch=compute_80,code=sm_80 f.cu
    ar rc libf.a f.o
    run -0 nvcc-shim run --fit --gpu 9.0 -- nvcc -rdc=true -arch=sm_80 main.cu libf.a
    expect_contains "$output" "warning: the command fails with the targets for the 9.0 GPU"
    expect_equal "$(images_in a.out)" "compute_80 sm_80"
}

@test "a cache behind the shim hits, also for a file that needs a repair" {
    need ccache
    mkdir behind
    ln -s "$(command -v ccache)" behind/nvcc
    echo 'int wait() { return cudaThreadSynchronize(); }' >old.cu
    for source in k.cu k.cu old.cu old.cu; do
        NVCC_SHIM_NVCC=$PWD/behind/nvcc nvcc-shim run --fit -- nvcc -c $source -o out.o
    done
    expect_equal "$(ccache --print-stats | awk '/^(direct|preprocessed)_cache_hit/ { n += $2 } END { print n }')" 2
}

@test "ccache in a cleared environment does not hand a repaired object to a build without --fit" {
    need ccache
    echo 'uint32_t old() { return 0; }' >old.cpp
    compile=(env -i PATH=/usr/bin:/bin CCACHE_DIR="$PWD/cache" ccache g++ -c old.cpp)
    run -0 nvcc-shim run --fit -- "${compile[@]}"
    expect_lacks "$output" ccache
    run ! "${compile[@]}"
}

@test "a full temporary directory is named" {
    need_namespaces
    mkdir small
    run ! bwrap --dev-bind / / --size 200000 --tmpfs "$PWD/small" \
        env TMPDIR="$PWD/small" nvcc-shim run --fit -- nvcc -c k.cu
    expect_contains "$output" "No space left"
}

@test "a file that needs a repair builds with either cache in front, and only under --fit" {
    need ccache
    need_tool sccache
    ln -s "$TOOL/bin/sccache" "$BIN"
    # This sccache cannot follow the steps of CUDA 13.
    use_real 12.4
    unset "${!SCCACHE@}"
    export SCCACHE_SERVER_UDS=$SANDBOX/socket SCCACHE_DIR=$SANDBOX/sccache
    sccache --start-server 3>&-
    echo '__global__ void old(float *p) { *p = int_as_float(1); }' >old.cu
    echo 'uint32_t old() { return 0; }' >old.cpp
    for cache in ccache sccache; do
        for command in "nvcc -c old.cu" "g++ -c old.cpp"; do
            read -ra words <<<"$cache $command -o old.o"
            nvcc-shim run --fit -- "${words[@]}"
            nm old.o | grep -q _Z3old
            rm old.o
            [ "$cache ${words[1]}" = "sccache nvcc" ] || run ! nvcc-shim run -- "${words[@]}"
        done
    done
}

@test "a refusal is the cause of a failed run, and is not repeated in its summary" {
    use_real 12.4
    printf '%s\n' '__global__ void k() {' '#if __CUDA_ARCH__ >= 1200' 'new_function();' '#endif' '}' >new.cu
    run -1 nvcc-shim run -- nvcc -c new.cu -arch=sm_120
    expect_contains "$output" "error:    nothing is built"
    expect_lacks "$output" summary:
}
