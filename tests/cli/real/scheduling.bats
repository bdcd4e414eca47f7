#!/usr/bin/env bats
# bats file_tags=toolkit
# The rule "Warps in step", on real toolkits. tests/gpu shows that it gives right answers.
# shellcheck disable=SC2030,SC2031 # tests set their own variables
load ../../support/device_code

KEPT="with the warp scheduling of the old target"

setup() {
    start_with 13.2
    export NVCC_SHIM_GPUS=9.0
    cat >step.cu <<'CU'
#include <cuda_fp16.h>
__global__ void k(int *p, __half *h) {
    __shared__ volatile int slots[32];
    for (int i = 0; i < p[threadIdx.x]; i++) atomicAdd(p + i, 1);
    slots[threadIdx.x] = *p;
    *h = __hadd(h[1], h[2]);
    p[threadIdx.x] = slots[threadIdx.x ^ 1];
}
CU
}

teardown() {
    expect_no_leftovers
}

@test "every mode keeps the old virtual arch" {
    for mode in 13.0:-c 13.5:-fatbin "13.2:-c -G" "13.5:-c --threads 2 --keep" 13.0:-dc; do
        use_real "${mode%:*}"
        read -ra words <<<"${mode#*:}"
        run -0 nvcc "${words[@]}" plain.cu -arch=sm_35 -o out
        expect_equal "${#lines[@]}" 1
        expect_contains "$output" "$KEPT"
        expect_equal "$mode $(virtual_archs out)" "$mode ptx:61 sm_75:61 sm_90:61"
    done
    nvcc --cubin plain.cu -gencode arch=compute_60,code=sm_90
    expect_equal "$(virtual_archs plain.cubin)" sm_90:60
    expect_equal "$(nvcc -ptx plain.cu -arch=sm_60 -o - | grep '^.target')" ".target sm_60"
}

@test "only a request that never knew the new scheduling, or opted out of it, is changed" {
    while read -r first second expected; do
        nvcc -fatbin plain.cu -gencode "arch=compute_${first/>/,code=}" -gencode "arch=compute_${second/>/,code=}"
        expect_equal "$first $second $(virtual_archs plain.fatbin)" "$first $second $expected"
    done <<'CASES'
35>sm_35 61>sm_61 ptx:61 sm_75:61 sm_90:61
61>sm_61 70>sm_70 ptx:75 sm_75:75 sm_90:75
60>sm_90 80>sm_80 ptx:80 sm_80:80 sm_90:60
60>compute_60 80>sm_80 ptx:60 sm_80:80 sm_90:60
CASES
}

@test "source that needs a new target gets a rejoin, and no warning" {
    sed -i 's/\*h = .*/*p = __match_any_sync(~0u, *p);/' step.cu
    run -0 nvcc -c step.cu -arch=sm_60
    expect_equal "${#lines[@]}" 1
    expect_contains "$output" "with warps rejoined where the old target joined them"
    [ "$(rejoins_in step.o)" -gt 0 ]
    echo '__global__ void k() { asm volatile("nanosleep.u32 1;"); }' >sleep.cu
    nvcc -ptx sleep.cu -arch=sm_60
    grep -x '.target sm_75' sleep.ptx
}

@test "under --fit an exchange gets a rejoin whatever the target, and other source is untouched" {
    export NVCC_SHIM_COMPAT=on
    for options in -O3 -G -arch=sm_90 -dc; do
        run -0 nvcc -c step.cu $options
        expect_equal "$output" "nvcc-shim: rejoined the warps of functions that exchange values through volatile memory"
        [ "$(rejoins_in step.o)" -gt 0 ]
    done
    run -0 nvcc -fatbin plain.cu -o ours
    "$REAL" -fatbin plain.cu -o alone
    cmp ours alone
    expect_equal "$output" ""
    NVCC_SHIM_COMPAT=off nvcc -c step.cu
    expect_equal "$(rejoins_in step.o)" 0
}

@test "a file that needs lock step is built without LTO, and bare LTO IR is refused" {
    NVCC_SHIM_COMPAT=on run -0 nvcc -dc step.cu -gencode arch=compute_90,code=lto_90
    expect_contains "$output" "it is built without LTO"
    expect_equal "$(images_in step.o)" compute_90
    NVCC_SHIM_COMPAT=on run -0 nvcc -dc plain.cu -gencode arch=compute_90,code=lto_90
    expect_equal "$output$(images_in plain.o)" ""
    run -1 nvcc -ltoir -dlto -rdc=true step.cu -arch=sm_60
    expect_contains "$output" "LTO IR cannot keep the threads of a warp in step; CUDA 12.9 is the last"
    nvcc -ltoir -dlto -rdc=true plain.cu -arch=sm_60
}

@test "old shuffles and votes work for every target, and ptxas says nothing of them" {
    echo '__global__ void k(int *p) { *p = __shfl_down(*p, 1) + __ballot(*p); }' >old.cu
    run -0 nvcc -c old.cu -arch=sm_35
    expect_lacks "$output" ptxas
    ptx_in old.o | grep 'shfl.down.b32'
    for release in 12.4 13.5; do
        use_real $release
        run ! nvcc -c old.cu -arch=sm_80
        NVCC_SHIM_COMPAT=on run -0 nvcc -ptx old.cu -arch=sm_80
        expect_contains "$output" "gave old shuffles or votes their _sync forms"
        expect_equal "$(grep -oE 'target.*|(shfl|vote)[.a-z]*' old.ptx | xargs)" "target sm_80 shfl.sync.down.b vote.sync.ballot.b"
    done
}

@test "a file keeps its old scheduling, and --run its program, when a missing -ccbin is replaced" {
    export NVCC_SHIM_COMPAT=on
    echo 'int main() { return puts("it ran") < 0; }' >>step.cu
    run -0 nvcc -include stdio.h -arch=sm_35 -ccbin /usr/bin/g++-4.8 step.cu -o program --run
    expect_contains "$output" "$KEPT"
    expect_contains "$output" "it ran"
    ptx_in program | grep -x '.target sm_61'
}

@test "a project's overload of an old shuffle reaches CUDA's, and its own port is kept" {
    export NVCC_SHIM_COMPAT=on
    cat >overload.cu <<'CU'
__device__ inline unsigned short __shfl(unsigned short v, int lane) { return __shfl((int)v, lane); }
__device__ inline float2 __shfl_up(float2 v, unsigned d) { return {__shfl_up(v.x, d), __shfl_up(v.y, d)}; }
__device__ inline double __shfl_xor(double v, int lane, int width = 32) { return __shfl_xor((int)v, lane, width); }
__global__ void k(unsigned short *p, float2 *f, double *d) { *p = __shfl(*p, 7), *f = __shfl_up(*f, 1), *d = __shfl_xor(*d, 1); }
CU
    for arch in sm_30 sm_90; do
        nvcc -w -ptx overload.cu -arch=$arch
        expect_equal "$(grep -oE '\.(idx|up|bfly)\.' overload.ptx | xargs)" ".idx. .up. .up. .bfly."
    done
    cat >ported.cu <<'CU'
#if __CUDA_ARCH__ >= 700
template <class T> __device__ T __shfl(T value, int lane) { return __shfl_sync(~0u, value, lane); }
#endif
__global__ void k(int *p) { *p = __shfl(*p, 0); }
CU
    run -0 nvcc -w -ptx ported.cu -arch=sm_80
    expect_equal "$output" ""
}

@test "a project's probe for old shuffles gets the toolkit's answer" {
    mkdir -p CMakeFiles/CMakeTmp
    cd CMakeFiles/CMakeTmp
    echo '__global__ void k(int *p) { *p = __shfl(*p, 0); }' >src.cu
    NVCC_SHIM_COMPAT=on run ! nvcc -c src.cu
}

@test "an error in the source is shown once, and nothing is claimed" {
    echo '__global__ void k() { asm("nonsense;"); }' >bad.cu
    run ! nvcc -c bad.cu -arch=sm_60
    expect_equal "$(grep -c nonsense <<<"$output")" 1
    expect_lacks "$output" "scheduling"
}

@test "without its steps, the shim refuses source that may count on lock step" {
    script_at dropping/nvcc "exec $REAL \"\${@/#*nvcc-shim-step/env}\""
    export NVCC_SHIM_NVCC=$PWD/dropping/nvcc
    run -0 nvcc -c plain.cu -arch=sm_60
    expect_lacks "$output" "$KEPT"
    run -1 nvcc -c step.cu -arch=sm_60
    expect_contains "$output" "step.cu may count on the threads of a warp moving in step"
    [ ! -e step.o ]
}

@test "ccache in front keeps it, and hits" {
    need ccache
    for _ in 1 2; do
        rm -f plain.o
        nvcc-shim run -- ccache nvcc -c plain.cu -arch=sm_60 -o plain.o
        expect_equal "$(virtual_archs plain.o)" "ptx:60 sm_75:60 sm_90:60"
    done
    expect_equal "$(ccache --print-stats | awk '/cache_hit/ { hits += $2 } END { print hits }')" 1
}
