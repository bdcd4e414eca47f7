#!/usr/bin/env bats
# bats file_tags=toolkit
# `compat: on`. Each repair of config/repairs/{cuda,options}.yaml is shown to be needed on a real toolkit.
# shellcheck disable=SC2016,SC2030,SC2031 # inner shells expand the quoted variables; tests set their own
load ../../support/repairs

setup() {
    start_with_cuda_13
}

@test "old calls compile in C and C++, with a hard-coded -I, and on each CUDA 13" {
    source=$ROOT/tests/data/old-source/host.c
    strict=(-c -Wall -Wextra -Werror -I"$INCLUDE" "$source")
    needs_compat texture_fetch_functions.h gcc "${strict[@]}"
    export NVCC_SHIM_COMPAT=on
    for compiler in "gcc -std=c99" "clang" "g++ -x c++ -std=c++98" "g++ -x c++ -std=c++20"; do
        for variant in -O0 -DCUDA_API_PER_THREAD_DEFAULT_STREAM; do
            # shellcheck disable=SC2086 # a command and its options
            nvcc-shim run -- $compiler $variant "${strict[@]}"
            nm -u host.o >symbols
            run -1 grep -E 'nvcc_shim_[rd].*location|cudaThread' symbols
        done
    done
    while read -r nvcc; do
        [[ $(release_of "$nvcc") == 13.* ]] || continue
        NVCC_SHIM_NVCC=$nvcc nvcc -c "$source"
        NVCC_SHIM_NVCC=$nvcc nvcc -c -x cu "$source"
    done < <(real_toolkits)
}

@test "libraries' headers see the old names too" {
    use_real 13.0
    [ -e "${REAL%/bin/nvcc}/include/cufft.h" ] || skip "CUDA 13.0 has no cuFFT here"
    printf '#include <%s>\n' cublas_v2.h cufft.h nvToolsExt.h >libraries.c
    echo 'int f(struct cudaDeviceProp *all) { return all->clockRate == CUFFT_PARSE_ERROR; }' >>libraries.c
    needs_compat nvToolsExt.h gcc -c -I"${REAL%/bin/nvcc}/include" libraries.c
}

@test "-std is raised only for a file whose headers demand it, and the first try is not shown" {
    echo '#include <thrust/detail/config.h>' >thrust.cu
    needs_compat "requires at least C++" nvcc -c thrust.cu -std=c++11
    expect_contains "$output" "raised -std to c++17"
    expect_lacks "$output" error
    cp thrust.cu thrust.cpp
    needs_compat thrust/detail g++ -c thrust.cpp -std=gnu++11
    expect_contains "$output" "raised -std to c++17"
    needs_compat "requires at least C++" nvcc -c thrust.cu -Xcompiler -std=c++11
    echo 'void f() throw(int); #warning kept' | sed 's/ #/\n#/' >old.cu
    NVCC_SHIM_COMPAT=on run -0 nvcc -c old.cu -std=c++0x
    expect_contains "$output" "changed -std to c++11"
    expect_contains "$output" "#warning kept"
}

@test "a project keeps its own atomicAdd and operators" {
    cat >own.cu <<'CU'
#include <cuda_fp16.h>
__device__ double atomicAdd(double *sum, double value) { return *sum += value; }
__device__ __half2 operator+(const __half2 &a, const __half2 &b) { return __hadd2(a, b); }
__device__ __half operator+(const __half &a, const __half &b) { return __hadd(a, b); }
CU
    needs_compat "has already been defined" nvcc -c own.cu
    for repair in "atomicAdd(double)" "operators for half2 " "operators for half "; do
        expect_contains "$output" "$repair"
    done
}

@test "options that change nothing are dropped where nvcc lacks them, and no others" {
    use_real 11.2
    needs_compat "Unknown option" nvcc -c k.cu --split-compile 2 --compress-mode=size -t2 -Xptxas -v,-abi=no
    expect_contains "$output" "dropped --split-compile, which CUDA 11.2 lacks"
    expect_contains "$output" "dropped -Xptxas -abi=no"
    expect_lacks "$output" "dropped -t,"
    expect_contains "$output" "ptxas info"
    NVCC_SHIM_COMPAT=on run -1 nvcc -c k.cu --no-such-option
}

@test "a host compiler that is missing or refused gives way to one that works" {
    needs_compat "gcc-4.8" nvcc k.cu -shared -Xcompiler -fPIC -ccbin /usr/bin/gcc-4.8
    expect_contains "$output" "nvcc cannot use /usr/bin/gcc-4.8, so it gets g++"
    script_at "$BIN/gcc" 'exec /usr/bin/gcc -U__GNUC__ -D__GNUC__=99 -w "$@"'
    needs_compat "unsupported GNU version" nvcc -c k.cu
    NVCC_SHIM_COMPAT=on run -0 nvcc -c k.cu -ccbin /usr/bin/g++
    expect_lacks "$output" "cannot use"
    NVCC_SHIM_COMPAT=on run ! nvcc -c k.cu -ccbin s390x-linux-gnu-g++
}

@test "a C compiler can link what nvcc made, and finds the driver's stub" {
    echo 'void launch(void); int main(void) { launch(); }' >main.c
    needs_compat __cxa_guard_acquire sh -c 'nvcc -c k.cu && gcc main.c k.o -L"$CUDA_HOME/lib64" -lcudart'
    needs_compat "undefined reference" g++ -Wl,--as-needed -x c main.c -x none -L"$INCLUDE/../lib" -lcudart k.o
    needs_compat -lnvToolsExt nvcc main.c k.o -lnvToolsExt
    use_fake 10.2
    mkdir "$TOOLKIT/lib64/stubs"
    cp "$BUILD/fake-driver/libcuda.so.1" "$TOOLKIT/lib64/stubs/libcuda.so"
    echo 'int main(void) {}' >main.c
    needs_compat "-lcuda" gcc main.c -lcuda
    needs_compat "-lcuda" gcc main.c -lcuda -fuse-ld=gold
    cp main.c conftest.c
    run -1 nvcc-shim run --fit -- gcc conftest.c -lcuda
}

@test "a host compiler that may be meant stays, and so does one that nothing can replace" {
    export NVCC_SHIM_COMPAT=on
    for options in "-ccbin /usr/bin" "-ccbin $(uname -m)-linux-gnu-g++" -allow-unsupported-compiler; do
        # shellcheck disable=SC2086 # a list of words
        run -0 nvcc -c k.cu $options
        expect_lacks "$output" "cannot use"
    done
    run ! nvcc -c k.cu -ccbin missing --target-directory other
    expect_lacks "$output" "cannot use"
    use_fake 10.2
    echo '[[ $* != *-c* ]] || { echo "error: unsupported GNU version!" >&2 && exit 1; }' >hook
    FAKE_HOOK=$PWD/hook run -1 nvcc -c k.cu
    expect_lacks "$output" "cannot use"
}


@test "old names reach scans, stdin and --run, from a folder with a comma in its name" {
    export NVCC_SHIM_COMPAT=on XDG_DATA_HOME=$SANDBOX/a,b
    printf '#include <texture_fetch_functions.h>\nint main() { return cudaSetDoubleForHost(0); }\n' >old.cu
    expect_contains "$(nvcc -M old.cu)" moved/texture_fetch_functions.h
    nvcc -x cu -c - -o old.o <old.cu
    nm old.o | grep -q 'T main'
    nvcc --run old.cu
}

@test "each changed call is repaired by itself, for every compiler" {
    export NVCC_SHIM_COMPAT=on
    while read -r call; do
        printf '#include <cuda.h>\n#include <cuda_runtime_api.h>\nint f(size_t n, CUdevice d) { return %s; }\n' "$call" >call.c
        for compiler in gcc "g++ -x c++" clang "clang++ -x c++"; do
            # shellcheck disable=SC2086 # a command and its options
            run -0 nvcc-shim run -- $compiler -fsyntax-only -I"$INCLUDE" call.c
            expect_contains "$output" "supplied the old parameters"
        done
    done <<'CALLS'
cuCtxCreate(0, 0, d)
cuMemAdvise(0, n, CU_MEM_ADVISE_SET_READ_MOSTLY, d)
cuGraphGetEdges(0, 0, 0, &n)
cudaMemAdvise(0, n, cudaMemAdviseSetReadMostly, d)
cudaMemPrefetchAsync(0, n, d, 0)
cudaGraphAddDependencies(0, 0, 0, n)
cudaStreamUpdateCaptureDependencies(0, 0, n, 0)
CALLS
    printf '#include <cuda.h>\nint f(CUdevice d) { return cuCtxCreate(0, 0, d); }\n' >context.cu
    needs_compat "too few arguments" nvcc -c context.cu
}

@test "a call that CUDA 13 takes keeps its meaning beside a repaired one" {
    cat >mixed.cpp <<'CXX'
#include <cuda_runtime_api.h>
cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t, cudaGraphNode_t *, const cudaGraphEdgeData *, size_t count, unsigned flags)
{ return (cudaError_t)(count * 10 + flags); }
int main() {
    size_t three = 3;
    return cudaStreamUpdateCaptureDependencies(0, 0, 0, 2) != 20 || cudaStreamUpdateCaptureDependencies(0, 0, three, 1) != 31;
}
CXX
    needs_compat cudaGraphEdgeData g++ -I"$INCLUDE" mixed.cpp
    ./a.out
}

@test "C that calls a removed function with no declaration gets it, in a shared library too" {
    printf '#include <cuda_runtime_api.h>\nint main(void) { return cudaThreadSynchronize(); }\n' >implicit.c
    echo 'int cudaDeviceSynchronize(void) { return 7; }' >runtime.c
    export NVCC_SHIM_COMPAT=on
    nvcc-shim run -- gcc -I"$INCLUDE" -shared -fPIC implicit.c -o library.so
    expect_lacks "$(nm -u library.so)" cudaThread
    gcc -w -I"$INCLUDE" -c implicit.c
    nvcc-shim run -- gcc implicit.o runtime.c -L"$INCLUDE/../lib" -lcudart
    run -7 env LD_LIBRARY_PATH="$INCLUDE/../lib" ./a.out
}

@test "headers that a repair needs are found on CUDA 12 too" {
    use_real 12.4
    echo '__global__ void k(float *p) { *p = int_as_float(1); }' >casts.cu
    needs_compat int_as_float nvcc -c casts.cu
    expect_equal "$(grep -c '^nvcc-shim: ' <<<"$output")" 1
}

@test "-Werror spares a library's deprecations, and not those that the project asks about" {
    export NVCC_SHIM_COMPAT=on
    printf '%s\n' '#include <cuda_runtime_api.h>' 'int f() { return cudaDeviceSetSharedMemConfig(cudaSharedMemBankSizeDefault); }' >old.cpp
    needs_compat deprecated nvcc -c old.cpp -Xcompiler -Werror
    needs_compat deprecated clang++ -I"$INCLUDE" -c old.cpp -Werror
    run -1 nvcc -c old.cpp -Xcompiler -O2,-Werror=deprecated-declarations
    cp old.cpp other.cpp
    echo '#warning other' >>other.cpp
    run -1 nvcc -c other.cpp -Xcompiler -Werror
    expect_equal "$(grep -c 'error: #warning other' <<<"$output")" 1
    echo '[[deprecated]] void own(); void use() { own(); }' | tee own.cpp >>old.cpp
    run -1 nvcc -c old.cpp -Xcompiler -Werror
    run -1 nvcc-shim run -- g++ -c own.cpp -Werror=deprecated-declarations
}

@test "a header and its library are supplied in one call" {
    printf '#include "nvToolsExt.h"\nint main() { nvtxRangePushA("x"); nvtxRangePop(); }\n' >marks.cpp
    needs_compat nvToolsExt.h nvcc marks.cpp -lnvToolsExt
}

@test "the toolkit's headers and libraries are never linked with those of another major release" {
    local other
    other=$(find_real 12.9) || skip "TEST_TOOLKITS has no CUDA 12.9"
    libraries=$(echo "${other%/bin/nvcc}"/targets/*/lib)
    printf '#include <cuda_runtime.h>\nint main() { cudaDeviceProp p; return cudaGetDeviceProperties(&p, 0); }\n' >host.cpp
    # This g++ does not see a toolkit in /usr/local.
    g++ -E -v host.cpp 2>&1 >/dev/null | sed -n '/local\|cc1/d; s/^ \(.*include\)/-idirafter \1/p' >system-folders
    script_at "$BIN/g++" 'exec /usr/bin/g++ -nostdinc @system-folders -Wl,-nostdlib "$@"'
    needs_compat cuda_runtime.h g++ -c host.cpp
    ar rc libhost.a host.o
    "$other" -c k.cu -arch=sm_90
    for link in "$other host.o" "$other k.o -L. -lhost" "g++ host.o -L$libraries -lcudart" "g++ libhost.a $libraries/libcudart_static.a"; do
        run -1 nvcc-shim run --fit -- sh -c "$link"
        expect_contains "$output" "the headers of CUDA 13, but this link has the runtime of CUDA 12"
    done
    run -1 nvcc-shim run --fit -- g++ host.cpp -L"$libraries" -lcudart
    expect_contains "$output" "the command links the runtime of CUDA 12"
    run -1 nvcc-shim run --fit -- g++ host.o k.o -lcudart
    expect_contains "$output" "another release compiled k.o"
    [ ! -e a.out ]
    nvcc -c k.cu -arch=sm_90
    needs_compat -lcudart g++ host.o k.o -lcudart
    nvcc-shim run --fit -- nvcc host.o
}
