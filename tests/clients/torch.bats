#!/usr/bin/env bats
# Torch's cpp_extension: load(), setup.py and pip.
# shellcheck disable=SC2030,SC2031 # each test has its own variables
load clients

setup() {
    start_project torch
    need ninja
    mkdir out stubs
    # A CPU build lacks the libraries that every CUDA extension is linked against.
    ar rc stubs/libc10_cuda.a
    ar rc stubs/libtorch_cuda.a
    export LIBRARY_PATH=$PWD/stubs
}

use_torch() {
    need_tool "torch-$1"
    PATH=$TOOL/bin:$PATH
}

fix_target() {
    export FIXED_FLAGS=-gencode=arch=compute_$1,code=sm_$1
}

expect_load() {
    run -0 env LD_LIBRARY_PATH="$RUNTIME/lib:$BUILD/fake-driver" nvcc-shim run -- python jit.py
    expect_contains "$output" "answer 42"
    expect_images out/extension.so "$1"
}

expect_import() {
    expect_images "$1"/extension*.so "$2"
    run -0 env PYTHONPATH="$1" LD_LIBRARY_PATH="$RUNTIME/lib" \
        python -c 'import torch, extension; print(extension.answer)'
    expect_equal "${lines[-1]}" 42
}

check_pip() {
    local install=(pip install --no-build-isolation --no-index --no-cache-dir --target site .)
    fails_on_target "${install[@]}"
    run -0 nvcc-shim run -- "${install[@]}"
    expect_contains "$output" "nvcc-shim: summary: "
    expect_import site "$1"
}

check_build_ext() {
    fails_on_target python setup.py build_ext --build-lib out
    nvcc-shim run -- python setup.py build_ext --build-lib out
    expect_import out "$1"
}

check_unknown_gpu() {
    use_torch 1.6
    export FAKE_GPUS=8.6
    run ! python jit.py
    expect_contains "$output" "Unknown CUDA arch (8.6)"
    expect_load "compute_80 sm_80"
}

@test "load() with CUDA_HOME and a fixed sm_75, on a fake CUDA 9.0" {
    old_toolkit 9.0
    use_torch 1.6
    fix_target 75
    export CUDA_HOME=$TOOLKIT FAKE_GPUS=7.5
    fails_on_target python jit.py
    expect_load "compute_70 sm_70"
}

@test "load() with CUDA_HOME and a fixed sm_120, on CUDA 12.4 and torch 2" {
    real_toolkit 12.4
    use_torch 2
    fix_target 120
    export CUDA_HOME=$TOOLKIT
    fails_on_target python jit.py
    expect_load "compute_90 sm_90"
}

@test "pip install with Debian's layout and sm_75, on a fake CUDA 9.1" {
    old_toolkit 9.1
    as_debian
    use_torch 1.6
    export TORCH_CUDA_ARCH_LIST=7.5
    check_pip "compute_70 sm_70"
}

@test "setup.py build_ext without ninja, with Debian's layout and sm_75, on a fake CUDA 9.1" {
    old_toolkit 9.1
    as_debian
    use_torch 1.6
    export TORCH_CUDA_ARCH_LIST=7.5 NO_NINJA=1
    check_build_ext "compute_70 sm_70"
}

# bats test_tags=fitted
@test "pip install with Debian's layout and sm_120, on CUDA 12.4 and torch 2" {
    real_toolkit 12.4
    as_debian
    use_torch 2
    export TORCH_CUDA_ARCH_LIST=12.0
    check_pip "compute_90 sm_90"
}

@test "setup.py build_ext with sm_89, on Debian's own CUDA 11.2" {
    real_toolkit 11.2
    use_torch 1.6
    fix_target 89
    check_build_ext "compute_86 sm_86"
}

@test "torch 1.6 on an 8.6 GPU, on a fake CUDA 11.2" {
    export FAKE_NUMBERS="35 37 50 52 53 60 61 62 70 72 75 80 86"
    old_toolkit 11.2
    check_unknown_gpu
}

@test "torch 1.6 on an 8.6 GPU, on CUDA 11.2" {
    real_toolkit 11.2
    check_unknown_gpu
}

@test "load() on torch 2 rebuilds through its own ccache when the settings change" {
    need ccache
    real_toolkit 12.4
    use_torch 2
    fix_target 120
    expect_load "compute_90 sm_90"
    grep -q '^nvcc = .*ccache' out/build.ninja
    rm out/*
    NVCC_SHIM_MAX_ARCH=86 expect_load "compute_86 sm_86"
}

check_table() {
    use_fake 11.0
    use_torch "$1"
    run -0 python compare_table.py
    expect_lacks "$output" "wrong:"
    expect_contains "${lines[-1]}" "checked "
}

@test "config/torch.yaml agrees with torch 1.6" { check_table 1.6; }
@test "config/torch.yaml agrees with torch 2" { check_table 2; }

# bats test_tags=release
@test "a modern extension with Thrust, cuBLAS and torch's headers builds under --fit on CUDA 13" {
    real_toolkit 13.0
    [ -e "$RUNTIME/include/cublas_v2.h" ] || skip "CUDA 13.0 has no cuBLAS here"
    use_torch 2
    cat >>kern.cu <<'CU'
#include <ATen/core/Tensor.h>
#include <cublas_v2.h>
#include <cufft.h>
#include <thrust/reduce.h>
float sum(const at::Tensor &values)
{
    cudaDeviceProp all;
    cudaGetDeviceProperties(&all, 0);
    return thrust::reduce(thrust::seq, values.data_ptr<float>(), values.data_ptr<float>() + 1);
}
CU
    run -0 nvcc-shim run --fit --gpu 9.0 -- python setup.py build_ext --build-lib out
    expect_lacks "$output" "included the parts"
    expect_import out sm_90
}
