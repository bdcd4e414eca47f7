#!/usr/bin/env bats
# Advice about CUDA source, the options that it needs, and its link.
# Each error is provoked with the real tool, and its advice is followed.
# bats file_tags=toolkit
# shellcheck disable=SC2016,SC2030,SC2031 # make and inner shells expand variables; each test has its own
load ../../support/common
load ../../support/advice

setup() {
    start_advice
}

@test "options that nvcc lacks, or that the source needs" {
    use_real 12.4
    cured unknown-option "${RUN[@]}" nvcc -ptx k.cu -Wall
    hopeless no-32-bit "${RUN[@]}" nvcc -ptx k.cu -m32
    kernel '*p = twice(*p);' 'constexpr int twice(int n) { return 2 * n; }'
    cured constexpr-on-device "${RUN[@]}" nvcc -ptx k.cu
    kernel '' 'void f() { auto g = [] __device__() {}; }'
    cured device-lambda "${RUN[@]}" nvcc -ptx k.cu
    kernel '__half h = __float2half(1); h += h; *p = float(h);' '#include <cuda_fp16.h>'
    cured half-operators "${RUN[@]}" sh -xc 'nvcc -ptx k.cu -arch=sm_90 -DTORCH_EXTENSION_NAME=a \
        -D__CUDA_NO_HALF_OPERATORS__ -D__CUDA_NO_HALF_CONVERSIONS__'
}

@test "an older -std for g++ than for nvcc" {
    (($(g++ -dumpversion) >= 11)) || skip "g++ is older than 11, so nvcc's default is not C++17"
    use_real 12.4
    kernel '' '#include <type_traits>'
    cured dialects-differ "${RUN[@]}" nvcc -c k.cu -Xcompiler -std=c++11
}

@test "what --fit repairs is sent there" {
    use_real 13.2
    kernel '*p = tex1Dfetch(t, 0);' 'texture<int> t;'
    cured fit-repairs "${RUN[@]}" nvcc -ptx k.cu
    printf '#include <cuda_runtime.h>\nint f() { return cudaThreadExit(); }\n' >a.cpp
    cured fit-repairs "${RUN[@]}" sh -c 'c++ -c a.cpp -I"$CUDA_HOME/include"'
}

@test "after a repair that was not enough, the error is the compiler's" {
    use_real 13.2
    echo 'int main() { cudaThreadSynchronize(); int2 v = 3; }' >a.cu
    run ! nvcc-shim run --fit -- nvcc -c a.cu
    expect_contains "$(grep '^nvcc-shim: error:' <<<"$output")" int2
    expect_equal "${lines[-1]}" "nvcc-shim: cause:    not one that nvcc-shim knows"
}

@test "no repair is promised for a header of Thrust that the toolkit lacks" {
    use_real 13.2
    also_installed 12.9
    hide_usr_local
    echo '#include <thrust/version.h>' >a.cpp
    cured no-cccl "${RUN[@]}" c++ "$BARE" -M a.cpp -o a.d
    echo '#include <thrust/detail/tuple_transform.h>' >part.inl
    kernel '' '#include "part.inl"'
    cured removed-names nvcc-shim run --fit -- nvcc -M k.cu -Xcompiler "$BARE"
}

@test "old shuffles" {
    use_real 13.2
    kernel '*p = __shfl(*p, 0);'
    cured old-shuffles "$REAL" -cubin k.cu
}

@test "errors in the source that no command mends" {
    use_real 13.2
    kernel '__shared__ int s[65536]; s[*p] = 1; __syncthreads(); *p = s[threadIdx.x];'
    hopeless too-much-shared-memory "${RUN[@]}" nvcc -cubin k.cu
    kernel 'cudaDeviceSynchronize();'
    hopeless device-synchronize "${RUN[@]}" nvcc -ptx -rdc=true k.cu
    kernel '' 'int f(cudaPointerAttributes a) { return a.memoryType; }'
    hopeless pointer-attributes "${RUN[@]}" nvcc -ptx k.cu
    kernel '' '#include <cudnn.h>'
    hide_usr_local
    hopeless no-cudnn "${RUN[@]}" nvcc -ptx k.cu -Xcompiler "$BARE"
    kernel '*p = CUDNN_CONVOLUTION_FWD_PREFER_FASTEST;'
    hopeless old-cudnn "${RUN[@]}" nvcc -ptx k.cu
    kernel '' '#include <helper_math.h>'
    diagnosed no-samples "${RUN[@]}" nvcc -ptx k.cu
    kernel '' '#include <cutil.h>'
    hopeless removed-names "${RUN[@]}" nvcc -ptx k.cu
}

@test "a 32-bit address in inline PTX" {
    use_real 13.2
    for target in sm_75 sm_90; do
        kernel 'asm("prefetch.global.L2 [%0];" :: "r"((int)(size_t)p));'
        hopeless 32-bit-address "${RUN[@]}" nvcc -cubin -arch=$target k.cu
        mended 's/"r"((int)(size_t)p)/"l"(p)/' k.cu
    done
}

@test "a command that nvcc cannot read" {
    use_real 12.4
    hopeless stray-argument "${RUN[@]}" nvcc -c k.cu fPIC
    hopeless misread-option "${RUN[@]}" nvcc -c k.cu -Os
    hopeless misread-option "${RUN[@]}" nvcc -c k.cu -O -DN
    hopeless empty-gencode "${RUN[@]}" nvcc -c k.cu -gencode -O2
    hopeless empty-gencode "${RUN[@]}" nvcc -c k.cu -gencode arch=compute_90
    nvcc -c k.cu -Xcompiler -fPIC -Xcompiler -Os -O2 -DN -gencode arch=compute_90,code=sm_90
}

@test "kernels in a file that the host compiler gets" {
    use_real 12.4
    cp k.cu a.cpp
    hopeless cuda-in-host-file "${RUN[@]}" c++ -c a.cpp
    printf '#include <cuda_runtime.h>\n__global__ void k();\nint main() { k<<<1, 1>>>(); }\n' >b.cpp
    hopeless cuda-in-host-file "${RUN[@]}" nvcc -c b.cpp
    nvcc -x cu -c a.cpp b.cpp
}

@test "links of device code" {
    use_real 12.4
    kernel '*p = 1;' 'int main() {}'
    nvcc -dc k.cu
    hopeless runtime-not-linked "${RUN[@]}" sh -c 'nvcc -c k.cu -o plain.o && c++ plain.o'
    nvcc plain.o
    hopeless no-device-link "${RUN[@]}" c++ k.o -L"${REAL%/bin/nvcc}"/targets/*/lib -lcudart
    nvcc k.o
    echo '__device__ int f(int n) { return n; }' >f.cu
    kernel '*p = f(*p);' '__device__ int f(int);'
    cured needs-relocatable-code "${RUN[@]}" nvcc -c k.cu
    hopeless device-name-not-defined "${RUN[@]}" nvcc -dlink k.o
    nvcc -dc f.cu
    nvcc -dlink k.o f.o
    echo 'int n; int f() { return n; }' >k.cu
    cured needs-pic "${RUN[@]}" sh -c 'nvcc -c k.cu -o k.cu.o && c++ -shared k.cu.o'
}

@test "a kernel in a shared library, on CUDA 13" {
    use_real 13.2
    printf '__global__ void k(int *);\nint main() { k<<<1, 1>>>(0); }\n' >main.cu
    cured hidden-kernel "${RUN[@]}" sh -c 'nvcc -shared -Xcompiler -fPIC k.cu -o libk.so && nvcc main.cu -L. -lk'
}

@test "a kernel that calls a function with more registers than its launch bounds allow" {
    use_real 12.4
    echo '__device__ void f(double *); __global__ void __launch_bounds__(1024, 2) k(double *p) { f(p); }' >k.cu
    echo '__device__ void f(double *p) { double v[40];
        _Pragma("unroll") for (int i = 0; i < 40; i++) v[i] = ((volatile double *)p)[i];
        _Pragma("unroll") for (int i = 0; i < 40; i++) ((volatile double *)p)[i] = v[39 - i]; }' >f.cu
    cured too-many-registers "${RUN[@]}" nvcc -rdc=true -dlink k.cu f.cu -arch=sm_90
}

# link_through NAME FUNCTION: a Makefile links a.c to libpart.so, which needs FUNCTION of hidden/NAME.
link_through() {
    mkdir hidden
    echo "void $2(void) {}" >needed.c
    cc -shared -fPIC needed.c -Wl,-soname,"$1" -o "hidden/$1"
    echo "void $2(void); void f(void) { $2(); }" >part.c
    cc -shared -fPIC part.c "hidden/$1" -o libpart.so
    echo 'void f(void); int main() { f(); }' >a.c
    echo 'a: LDLIBS = -L. -lpart' >Makefile
}

@test "a library that needs the driver, on a machine without one" {
    unset LD_LIBRARY_PATH LDFLAGS
    [[ $(/sbin/ldconfig -p) != *libcuda.so.1* ]] || skip "this machine has a driver"
    link_through libcuda.so.1 cuInit
    cured no-driver-library "${RUN[@]}" make a
}
