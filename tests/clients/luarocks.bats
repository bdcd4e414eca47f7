#!/usr/bin/env bats
# A rock built by CMake's FindCUDA.
# shellcheck disable=SC2030,SC2031 # each test has its own variables
load clients

setup() {
    start_project rock
    need luarocks
    need lua5.1
    need cmake
    MAKE=(luarocks --lua-dir /usr --lua-version 5.1 --tree tree make)
}

fails_alone() {
    fails_on_target "${MAKE[@]}"
    rm -r build.luarocks
}

expect_rock() {
    expect_images tree/lib/lua/5.1/kern.so "$1"
    expect_equal "$(LUA_CPATH='tree/lib/lua/5.1/?.so' lua5.1 -e 'print(require "kern")')" 42
}

@test "luarocks make under run, asking for 7.5 on a fake CUDA 9.0" {
    old_toolkit 9.0
    export TORCH_CUDA_ARCH_LIST=7.5
    fails_alone
    nvcc-shim run -- "${MAKE[@]}"
    expect_rock "compute_70 sm_70"
}

@test "luarocks make with only CUDA_NVCC_EXECUTABLE, asking for 7.5 on a fake CUDA 9.0" {
    old_toolkit 9.0
    export TORCH_CUDA_ARCH_LIST=7.5
    fails_alone
    CUDA_NVCC_EXECUTABLE="$(nvcc-shim path)/nvcc" "${MAKE[@]}"
    expect_rock "compute_70 sm_70"
}

# The host compiler is named because FindCUDA would hand nvcc one that is too new for it.
use_cuda_11_2() {
    real_toolkit 11.2
    export TORCH_CUDA_ARCH_LIST=8.9 CUDAHOSTCXX=$TOOLKIT/bin/g++-10
}

# bats test_tags=fitted
@test "luarocks make under run, asking for 8.9 on CUDA 11.2" {
    use_cuda_11_2
    CMAKE_PREFIX_PATH=$RUNTIME fails_alone
    nvcc-shim run -- "${MAKE[@]}"
    expect_rock "compute_86 sm_86"
}

@test "luarocks make with only CUDA_NVCC_EXECUTABLE, asking for 8.9 on CUDA 11.2" {
    use_cuda_11_2
    # This copy of the toolkit is not in /usr, where CMake would find its headers unaided.
    export CMAKE_PREFIX_PATH=$RUNTIME
    fails_alone
    CUDA_NVCC_EXECUTABLE="$(nvcc-shim path)/nvcc" "${MAKE[@]}"
    expect_rock "compute_86 sm_86"
}
