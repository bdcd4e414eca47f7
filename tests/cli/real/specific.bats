#!/usr/bin/env bats
# bats file_tags=toolkit
# The rule "Specific": source with an instruction that only an `a` target has.
load ../../support/device_code

setup() {
    start_with 12.9
    export NVCC_SHIM_GPUS=12.0
    cp arch.cu special.cu
    cat >>special.cu <<'CU'
__global__ void special(long *map) {
#if __CUDA_ARCH__ >= 900
    asm volatile("tensormap.replace.tile.rank.global.b1024.b32 [%0], 0x1;" ::"l"(map));
#endif
}
CU
}

fit() {
    nvcc-shim run --fit -- nvcc "$@"
}

@test "the a target takes the place of the plain one, for which the source is still read" {
    run ! nvcc -c special.cu -arch=sm_120
    run -0 fit -c special.cu -arch=sm_120
    expect_contains "$output" "built sm_120a for an instruction that sm_120 lacks; that code runs on 12.0 GPUs alone"
    expect_equal "$(sass_in special.o) | $(readings special.o)" "sm_120a | 120a:120a=1200"
}

@test "each target that needs it gets the suffix, and the others stay" {
    fit -c special.cu -gencode arch=compute_80,code=sm_80 -gencode arch=compute_90,code=sm_90 \
        -gencode arch=compute_120,code=sm_120
    expect_equal "$(sass_in special.o)" "sm_120a sm_80 sm_90a"
}

@test "the plain PTX that -arch=sm_120a brings along goes, and the feature macros stay" {
    run ! nvcc -c special.cu -arch=sm_120a
    fit -c special.cu -arch=sm_120a
    expect_equal "$(sass_in special.o) | $(readings special.o)" "sm_120a | 120a:120a=1201"
}

@test "it serves native, a cubin, and a machine with no GPU" {
    fit -c special.cu -arch=native
    expect_equal "$(sass_in special.o)" sm_120a
    NVCC_SHIM_GPUS=none fit -cubin special.cu -arch=sm_90
    expect_equal "$(nvcc-shim check --json --gpu 9.0 special.cubin | jq -r '.files[].images[]')" sm_90a
}

@test "the error stays where a GPU would lose its code, or a device link would not fit" {
    NVCC_SHIM_GPUS=12.1 run ! fit -c special.cu -arch=sm_120
    expect_contains "$output" "not supported on .target 'sm_120'"
    NVCC_SHIM_GPUS=10.0 run ! fit -c special.cu -arch=sm_90
    run ! fit -dc special.cu -arch=sm_120
    expect_contains "$output" "not supported on .target 'sm_120'"
}

@test "an instruction that the a target lacks too still fails" {
    echo '__global__ void k() { asm volatile("wgmma.fence.sync.aligned;"); }' >hopper.cu
    run ! fit -c hopper.cu -arch=sm_120
    expect_contains "$output" "only 9.0 GPUs"
}
