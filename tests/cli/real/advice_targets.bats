#!/usr/bin/env bats
# Advice about GPU targets.
# Each error is provoked with the real tool, and its advice is followed.
# bats file_tags=toolkit
# shellcheck disable=SC2016,SC2030,SC2031 # make and inner shells expand variables; each test has its own
load ../../support/common
load ../../support/advice

setup() {
    start_advice
}

@test "a refused target: with no shim, at a fixed path, and with no GPU to detect" {
    use_real 13.2
    cured unsupported-architecture "$REAL" -ptx k.cu -arch=sm_35
    printf 'all:\n\t%s -ptx k.cu -arch=sm_35\n' "$REAL" >Makefile
    cured unsupported-architecture nvcc-shim run --only --gpu 8.6 -- make
    expect_equal "$TRY" "nvcc-shim run --fit --only --gpu 8.6 -- make"
    cured no-gpu-detected "$REAL" -cubin k.cu -gencode=arch=compute_,code=sm_
    cured unsupported-architecture "$REAL" -ptx k.cu -arch=sm_860
    NVCC_SHIM_GPUS=none hopeless unsupported-architecture "${RUN[@]}" nvcc -ptx k.cu -arch=sm_860
    NVCC_SHIM_GPUS=none cured no-gpu-detected "${RUN[@]}" nvcc -ptx k.cu -arch=compute_
}

@test "a static program that clears its variables is sent to --bind" {
    need_namespaces
    use_real 13.2
    cc -static -x c - -o start <<<'#include <unistd.h>
        int main(int n, char **words) { return execve(words[1], words + 1, (char *[]){"PATH=/usr/bin", 0}); }'
    cured unsupported-architecture nvcc-shim run --fit -- ./start "$REAL" -ptx k.cu -arch=sm_35
}

@test "a configure script that hides nvcc's error" {
    use_real 13.2
    script_at ./configure "$REAL -ptx k.cu -arch=sm_30 2>log || { echo 'ERROR: failed checking for nvcc.'; exit 1; }"
    cured configure-check ./configure
    printf 'all:\n\t@%s -ptx k.cu -arch=sm_30 2>log\n' "$REAL" >Makefile
    cured only-the-last-lines make
}

@test "instructions that only some targets have" {
    use_real 13.2
    kernel 'asm volatile("wgmma.fence.sync.aligned;");'
    diagnosed missing-suffix nvcc -cubin k.cu -arch=sm_90
    # shellcheck disable=SC2086 # two words
    nvcc -c k.cu ${TRY#*# or }
    hopeless hopper-only "${RUN[@]}" nvcc -cubin k.cu -arch=sm_120a
    kernel 'asm volatile("tcgen05.fence::before_thread_sync;");'
    hopeless datacenter-only "${RUN[@]}" nvcc -cubin k.cu -arch=sm_120a
    kernel 'asm volatile("redux.sync.add.s32 %0, %0, -1;" : "+r"(*p));'
    cured missing-instruction "${RUN[@]}" nvcc -fatbin k.cu -gencode arch=compute_75,code=sm_75
    hopeless missing-instruction nvcc-shim run --gpu 7.5 -- nvcc -cubin k.cu -arch=sm_75
}

# first_works_on GPU OLDER-GPU: k.cu cannot be built for the older GPU, and the advice says so. For
# the other GPU, the advice passes.
first_works_on() {
    NVCC_SHIM_GPUS=$2 hopeless missing-instruction "${RUN[@]}" nvcc -ptx k.cu "-arch=sm_${2/./}"
    expect_contains "$(nvcc-shim explain --gpu "$2" --json - <<<"$output")" "a GPU of $1 or later"
    NVCC_SHIM_GPUS=$1 cured target-too-old "${RUN[@]}" nvcc -ptx k.cu
}

@test "the first GPU that has an intrinsic" {
    use_real 12.4
    kernel '*p = __dp4a(*p, *p, 1);'
    first_works_on 6.1 6.0
    kernel '*p = __reduce_max_sync(~0u, *p);'
    first_works_on 8.0 7.5
    kernel 'using namespace nvcuda;' '#include <mma.h>'
    first_works_on 7.0 6.1
}

@test "the first GPU that has an atomicAdd" {
    use_real 12.4
    kernel 'atomicAdd((double *)p, 1.0);'
    first_works_on 6.0 5.2
    kernel 'atomicAdd((__half *)p, __half());' '#include <cuda_fp16.h>'
    first_works_on 7.0 6.1
}

@test "what a newer toolkit supplies for an old GPU" {
    use_real 12.0
    also_installed 12.4
    kernel 'atomicAdd((__nv_bfloat16 *)p, __nv_bfloat16());' '#include <cuda_bf16.h>'
    NVCC_SHIM_GPUS=7.5 cured target-too-old "${RUN[@]}" nvcc -ptx k.cu
    kernel '*p = *(half *)p != half();' '#include <cuda_fp16.h>'
    cured target-too-old "${RUN[@]}" nvcc -ptx k.cu
}

@test "limits of a target" {
    use_real 12.0
    also_installed 12.4
    kernel '' '__global__ void __launch_bounds__(1024, 2) full() {}'
    cured launch-bounds "${RUN[@]}" nvcc -fatbin k.cu -gencode arch=compute_86,code=sm_86 -Xptxas -Werror
    kernel '' 'struct Large { int n[2000]; }; __global__ void takes(Large) {}'
    cured parameters-too-large "${RUN[@]}" nvcc -cubin k.cu
}

@test "a target that lacks an instruction, where no GPU is visible" {
    use_real 12.4
    unset FAKE_GPUS
    kernel 'asm volatile("redux.sync.add.s32 %0, %0, 0xffffffff;" : "+r"(*p));'
    cured missing-instruction "${RUN[@]}" nvcc -c k.cu -gencode arch=compute_70,code=sm_70
    expect_contains "$TRY" "--only --gpu 9.0"
}

@test "source that needs a newer toolkit for its target" {
    use_real 11.2
    also_installed 12.4
    kernel $'\n#if __CUDA_ARCH__ >= 900\natomicAdd((float2 *)p, make_float2(1, 1));\n#endif\n'
    cured source-needs-newer-toolkit "${RUN[@]}" nvcc -cubin k.cu -arch=sm_90
}

@test "source that needs an older toolkit for its target" {
    use_real 13.2
    also_installed 12.9
    cured source-needs-older-toolkit "${RUN[@]}" nvcc -ltoir -dlto -rdc=true -arch=sm_60 \
        "$ROOT/tests/gpu/as_asked/step.cu"
}
