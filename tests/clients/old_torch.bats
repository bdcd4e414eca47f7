#!/usr/bin/env bats
# Extensions that were written for an old torch, on today's.
# bats file_tags=unfitted
# shellcheck disable=SC2030,SC2031 # each test has its own variables
load clients

setup() {
    start_project old-torch
    need ninja
    cp "$FIXTURES/torch/as_cuda_build.py" .
    mkdir -p out stubs/{c10/cuda/impl,ATen/cuda}
    # What a CPU build of torch lacks for CUDA extensions.
    touch stubs/{c10/cuda/impl/cuda_cmake_macros.h,ATen/cuda/CUDAConfig.h}
    ar rc stubs/libc10_cuda.a
    ar rc stubs/libtorch_cuda.a
    export LIBRARY_PATH=$PWD/stubs CPLUS_INCLUDE_PATH=$PWD/stubs HALF=cpu
    BUILD_EXT=(python setup.py build_ext --build-lib out)
}

use_torch() {
    need_tool "torch-$1"
    PATH=$TOOL/bin:$PATH
    HEADERS=$TOOL/include
    [ -e "$HEADERS/ATen" ] || HEADERS=$(echo "$TOOL"/lib/python3.??/site-packages/torch/include)
}

use_cublas() {
    real_toolkit 13.0
    [ -e "$RUNTIME/include/cublas_v2.h" ] || skip "CUDA 13.0 has no cuBLAS here"
}

# fails_alone TEXT COMMAND...
fails_alone() {
    run ! "${@:2}"
    expect_contains "$output" "$1"
}

fit() {
    run -0 nvcc-shim run --fit --gpu 9.0 -- "$@"
}

expect_right_values() {
    run -0 env PYTHONPATH=out python values.py "$HALF"
    expect_equal "${lines[-1]}" "right values"
}

@test "the real TH of torch 1.6 gives the values that the stand-ins must give" {
    use_torch 1.6
    HALF=th
    "${BUILD_EXT[@]}"
    expect_right_values
}

@test "pip builds each old style for the CPU on torch 2, with g++ and ninja" {
    use_torch 2
    local install=(pip install -v --no-build-isolation --no-index --no-cache-dir --target out .)
    MAX_JOBS=1 fails_alone "'AT_CHECK' was not declared" "${install[@]}"
    fit "${install[@]}"
    expect_contains "$output" "torch's AT_DISPATCH macros"
    expect_contains "$output" "AT_CHECK and CHECK_EQ"
    expect_contains "$output" "the TH and THC headers"
    expect_lacks "$output" "is not compatible with the compiler"
    expect_lacks "$output" "Error checking compiler version"
    expect_right_values
}

# bats test_tags=release
@test "setup.py builds each old style for the CPU on torch 1.11, with clang and no ninja" {
    need clang++
    use_torch 1.11
    export CC=clang CXX=clang++ NO_NINJA=1
    fails_alone "undeclared identifier 'AT_CHECK'" "${BUILD_EXT[@]}"
    fit "${BUILD_EXT[@]}"
    expect_right_values
}

# bats test_tags=release
@test "load() builds each old style for the CPU on torch 2, with clang" {
    need clang++
    use_torch 2
    export CXX=clang++
    MAX_JOBS=1 fails_alone "undeclared identifier 'AT_CHECK'" python jit.py
    fit python jit.py
    expect_contains "$output" "torch's AT_DISPATCH macros"
    expect_right_values
}

@test "setup.py builds THC for nvcc and g++ on torch 2, and leaves no name of THC to the import" {
    use_cublas
    use_torch 2
    export HALF=cuda TORCH_CUDA_ARCH_LIST=9.0
    fails_alone "THC/THC.h: No such file" "${BUILD_EXT[@]}"
    fit "${BUILD_EXT[@]}"
    expect_contains "$output" "THC's variable named state"
    expect_images out/old_cuda*.so sm_90
    run -0 nm --demangle --undefined-only out/old_cuda*.so
    expect_contains "$output" cublasSgemmBatched
    run ! grep -E ' (state|TH[A-Z])' <<<"$output"
}

@test "a project's own fixes win, with no warning" {
    use_cublas
    use_torch 2
    local compile=(g++ -std=c++20 -Werror -fsyntax-only -isystem "$HEADERS" -isystem "$RUNTIME/include" own_fixes.cpp)
    fails_alone "THC/THC.h: No such file" "${compile[@]}"
    fit "${compile[@]}"
    expect_lacks "$output" redefined
}

# bats test_tags=release
@test "at::cuda's streams and THC's casts, which came along with THCAtomics.cuh, are declared" {
    use_cublas
    use_torch 2
    local compile=(nvcc -std=c++20 -arch=sm_90 -I"$HEADERS" -c context.cu)
    cat >context.cu <<'SOURCE'
#include <ATen/ATen.h>
#include <THC/THCAtomics.cuh>
cudaStream_t stream() { return at::cuda::getCurrentCUDAStream(); }
float narrow(double wide) { return ScalarConvert<double, float>::to(wide); }
int blocks() { return at::cuda::getCurrentDeviceProperties()->multiProcessorCount; }
SOURCE
    fails_alone "THC/THCAtomics.cuh: No such file" "${compile[@]}"
    fit "${compile[@]}"
    expect_contains "$output" "included ATen/cuda/CUDAContext.h"
    expect_contains "$output" "THC's ScalarConvert"
    run -0 nm --demangle --undefined-only context.o
    expect_contains "$output" c10::cuda::getCurrentCUDAStream
}

@test "a -std that torch refuses is raised, even where no header names the one it needs" {
    local compiler
    need clang++
    use_torch 2
    for compiler in g++ clang++; do
        run ! "$compiler" -std=c++11 -fsyntax-only -Wfatal-errors -I"$HEADERS" checks.cpp
        fit "$compiler" -std=c++11 -fsyntax-only -I"$HEADERS" checks.cpp
        expect_contains "$output" "raised -std to c++17"
    done
}

@test "a TH tensor still fails, under the project's own error" {
    use_torch 1.11
    printf '#include <TH/THGeneral.h>\nTHFloatTensor *values;\n' >tensor.cpp
    run ! nvcc-shim run --fit -- g++ -fsyntax-only -I"$HEADERS" tensor.cpp
    expect_contains "$output" "'THFloatTensor' does not name a type"
}

@test "a file that does not use torch gets no CHECK_EQ" {
    echo 'int main() { CHECK_EQ(1, 1); }' >glog.cpp
    run ! nvcc-shim run --fit -- g++ -c glog.cpp
    expect_contains "$output" "'CHECK_EQ' was not declared"
}
