#!/usr/bin/env bats
# Errors in a project's source. Each is provoked with a real compiler, and mended as the cause says.
# bats file_tags=toolkit
# shellcheck disable=SC2030,SC2031 # each test has its own variables
load ../../support/common
load ../../support/advice

setup() {
    start_advice
}

@test "functions that the default target lacks" {
    use_real 12.0
    kernel 'atomicAdd((__half *)p, __half());' '#include <cuda_fp16.h>'
    cured target-too-old "${RUN[@]}" nvcc -ptx k.cu
    kernel 'atomicAdd((__nv_bfloat16 *)p, __nv_bfloat16());' '#include <cuda_bf16.h>'
    cured target-too-old "${RUN[@]}" nvcc -ptx k.cu
    kernel '*p = *(half *)p != half();' '#include <cuda_fp16.h>'
    cured target-too-old "${RUN[@]}" nvcc -ptx k.cu
    use_real 12.4
    kernel 'using namespace nvcuda;' '#include <mma.h>'
    cured target-too-old "${RUN[@]}" nvcc -ptx k.cu
}

@test "limits of a target" {
    use_real 12.0
    also_installed 12.4
    kernel '' '__global__ void __launch_bounds__(1024, 2) full() {}'
    cured launch-bounds "${RUN[@]}" nvcc -fatbin k.cu -gencode arch=compute_86,code=sm_86 -Xptxas -Werror
    kernel '' 'struct Large { int n[2000]; }; __global__ void takes(Large) {}'
    cured parameters-too-large "${RUN[@]}" nvcc -cubin k.cu
    kernel '*p = table[*p];' '__constant__ int table[20000] = {1};'
    hopeless too-much-constant-memory "${RUN[@]}" nvcc -cubin k.cu
    mended 's/__constant__/__device__ const/' k.cu
}

@test "code on the wrong side" {
    use_real 12.4
    kernel '*p = one();' 'int one() { return 1; }'
    hopeless host-code-on-device "${RUN[@]}" nvcc -ptx k.cu
    mended 's/^int one/__device__ &/' k.cu
    echo 'int two() { return one() + 1; }' >>k.cu
    hopeless device-code-on-host "${RUN[@]}" nvcc -c k.cu
    mended 's/^__device__/__host__ &/' k.cu
    cp k.cu a.cpp
    hopeless cuda-in-host-file "${RUN[@]}" c++ -c a.cpp
    printf '#include <cuda_runtime.h>\n__global__ void k();\nint main() { k<<<1, 1>>>(); }\n' >b.cpp
    hopeless cuda-in-host-file "${RUN[@]}" nvcc -c b.cpp
    nvcc -x cu -c a.cpp b.cpp
}

@test "calls that fit no function, or several" {
    use_real 12.4
    kernel 'atomicAdd((long *)p, 1L);'
    hopeless no-such-atomic "${RUN[@]}" nvcc -ptx k.cu
    mended 's/long/unsigned long long/' k.cu
    kernel '*p = max(1L, 2U);'
    hopeless ambiguous-call "${RUN[@]}" nvcc -ptx k.cu
    mended 's/2U/(long)2U/' k.cu
    kernel '*p = __half() == __half();' '#include <cuda_fp16.h>
namespace own { __device__ bool operator==(const __half &, const __half &) { return true; } }
using namespace own;'
    cured own-definitions "${RUN[@]}" nvcc -ptx k.cu
}

@test "inline PTX" {
    use_real 12.4
    kernel 'asm("ld.global.u32 %0, [%1];" : "=r"(*p) : "r"(p));'
    hopeless inline-ptx-size "${RUN[@]}" nvcc -cubin k.cu
    mended 's/"r"/"l"/' k.cu
    use_real 13.2
    also_installed 12.0
    kernel 'asm("tex.1d.v4.s32.s32 {%0, %1, %2, %3}, [t, {%0}];" : "+r"(p[0]), "=r"(p[1]), "=r"(p[2]), "=r"(p[3]));' \
        'texture<int> t;'
    cured texture-in-inline-ptx nvcc-shim run --fit -- nvcc -cubin k.cu
}

@test "a dialect that is too old, a check that stops the compile, and a repair" {
    use_real 13.2
    echo 'int *p = nullptr;' >a.cpp
    hopeless needs-cxx11 "${RUN[@]}" c++ -std=c++98 -c a.cpp
    c++ -std=c++11 -c a.cpp
    printf '#ifndef WIDTH\n#error Define WIDTH.\n#endif\n' >a.cpp
    hopeless stopped-by-project "${RUN[@]}" c++ -c a.cpp
    c++ -DWIDTH=1 -c a.cpp
    echo 'uint32_t n;' >a.cpp
    cured fit-repairs "${RUN[@]}" c++ -c a.cpp
}

@test "removed names for which --fit is not enough" {
    use_real 13.2
    also_installed 12.9
    kernel '' 'int clock_of(cudaDeviceProp p) { return p.clockRate; } int main() {}'
    nvcc-shim run --fit -- nvcc -c k.cu
    diagnosed old-device-properties "${RUN[@]}" nvcc k.o
    cured old-device-properties nvcc-shim run --fit -- nvcc k.cu
    kernel '*p = tex1Dfetch(t, 0);' 'texture<int> t;'
    printf '#include <cuda_runtime.h>\nint main() { return cudaUnbindTexture((textureReference *)0); }\n' >main.cpp
    nvcc-shim run --fit -- nvcc -c k.cu main.cpp
    cured textures-linked-elsewhere "${RUN[@]}" nvcc k.o main.o
    printf '#include <cuda_runtime.h>\ntexture<int> t;\n' >host.cpp
    hopeless texture-references nvcc-shim run --fit -- nvcc -c host.cpp
    nvcc-shim run --fit -- nvcc -x cu -c host.cpp
    kernel 'struct Odd { char c[3]; } odd; surf1Dread(&odd, s, 0);' 'surface<void, 1> s;'
    hopeless no-faithful-repair nvcc-shim run --fit -- nvcc -ptx k.cu
    kernel '' 'int f() { return cudaThreadExit(1); }'
    hopeless repair-did-not-help nvcc-shim run --fit -- nvcc -ptx k.cu
    kernel '' 'void solve() { cusparseScsrmv(); }'
    diagnosed removed-libraries "${RUN[@]}" nvcc -ptx k.cu
}

@test "Thrust from g++" {
    use_real 13.2
    echo '#include <thrust/version.h>' >a.cpp
    hide_usr_local
    cured no-cccl "${RUN[@]}" c++ "$BARE" -c a.cpp
}

@test "names and headers of other libraries" {
    use_real 12.4
    while read -r id source; do
        echo "$source" >a.cpp
        hopeless "$id" "${RUN[@]}" c++ -c a.cpp
    done <<'SOURCES'
old-opencv int mode = CV_LOAD_IMAGE_COLOR;
old-opencv #include <opencv2/gpu/gpu.hpp>
opencv-without-cuda #include <opencv2/cudaimgproc.hpp>
tensorflow-cuda-headers #include <third_party/gpus/cuda/include/cuda.h>
old-cython-output #include <longintrepr.h>
no-video-sdk #include <dynlink_nvcuvid.h>
thc THCudaTensor *tensor;
torch-apply-helpers void f() { CUDA_tensor_apply3(); }
SOURCES
    echo 'void pool(int mode, int nan); void f() { pool(1); }' >cudnn_pool.cu
    hopeless other-cudnn-release "${RUN[@]}" nvcc -ptx cudnn_pool.cu
}

@test "an error inside a library's header, and old shuffles without the shim" {
    use_real 13.2
    mkdir boost
    echo 'int n = ;' >boost/part.hpp
    kernel '' '#include <boost/part.hpp>'
    hopeless library-under-nvcc "${RUN[@]}" nvcc -ptx k.cu -I.
    kernel '*p = __shfl(*p, 0);'
    cured old-shuffles "$REAL" -cubin k.cu
}

@test "a header that uses CUDA's macro __noinline__ as a name" {
    use_real 12.0
    kernel '' $'#if __has_attribute(__noinline__)\n#endif'
    hopeless noinline-clash "${RUN[@]}" nvcc -ptx k.cu
    mended '1i #undef __noinline__' k.cu
}

@test "source with a curly quote, a failed check, lax C++, or a macro that breaks a system header" {
    use_real 12.4
    kernel '' $'const char *name = \xe2\x80\x9ca\xe2\x80\x9d;'
    hopeless stray-character "${RUN[@]}" nvcc -ptx k.cu
    mended '1s/=.*/= "a";/' k.cu
    kernel 'static_assert(sizeof(long) == 4, "needs 32 bits");'
    hopeless static-assertion "${RUN[@]}" nvcc -ptx k.cu
    echo 'int *f(void *p) { return p; }' >a.cpp
    hopeless lax-source "${RUN[@]}" c++ -c a.cpp
    mended 's/return/& (int *)/' a.cpp
    kernel '' $'#define size 3\n#include <vector>'
    diagnosed inside-system-header "${RUN[@]}" nvcc -ptx k.cu
    mended 1d k.cu
}
