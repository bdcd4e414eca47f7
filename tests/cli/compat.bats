#!/usr/bin/env bats
# bats file_tags=toolkit
# `compat: on`. Each repair is shown to be needed on a real toolkit. tests/gpu runs the results.
# shellcheck disable=SC2016,SC2030,SC2031 # inner shells expand the quoted variables; tests set their own
load ../support/common

setup() {
    isolate
    use_real 13.2
    need_tool cuobjdump
    INCLUDE=$(echo "${REAL%/bin/nvcc}"/targets/*/include)
    echo '__global__ void k() {} extern "C" void launch() { k<<<1, 1>>>(); }' >k.cu
}

# needs_compat TEXT COMMAND...: under run it fails with that text, which explain knows; with compat it passes.
needs_compat() {
    run ! nvcc-shim run -- "${@:2}"
    expect_contains "$output" "$1"
    expect_contains "$(nvcc-shim explain - <<<"$output")" "try:      nvcc-shim run --fit -- "
    NVCC_SHIM_COMPAT=on run -0 nvcc-shim run -- "${@:2}"
}

@test "old calls compile in C and C++, with a hard-coded -I, and on each CUDA 13" {
    source=$ROOT/tests/data/old-source/host.c
    strict=(-c -Wall -Wextra -Werror -I"$INCLUDE" "$source")
    needs_compat texture_fetch_functions.h gcc "${strict[@]}"
    export NVCC_SHIM_COMPAT=on
    for compiler in "gcc -std=c99" "clang" "g++ -x c++ -std=c++98" "g++ -x c++ -std=c++20"; do
        for variant in -O0 -DCUDA_API_PER_THREAD_DEFAULT_STREAM -DUP_TO_DATE; do
            # A C++98 project's own function would collide with ours.
            [[ $compiler$variant != *98*DATE ]] || continue
            # shellcheck disable=SC2086 # a command and its options
            nvcc-shim run -- $compiler $variant "${strict[@]}"
            nm -u host.o >symbols
            run -1 grep -E 'nvcc_shim|cudaThread' symbols
        done
    done
    while read -r nvcc; do
        [[ $(release_of "$nvcc") == 13.* ]] || continue
        NVCC_SHIM_NVCC=$nvcc nvcc -c "$source"
        NVCC_SHIM_NVCC=$nvcc nvcc -c -x cu "$source"
    done < <(real_toolkits)
}

@test "every function and field that CUDA 13 lost is supplied, or listed in the manual" {
    old=$(find_real 12.9) || skip "TEST_TOOLKITS has no CUDA 12.9"
    printf '#include <%s>\n' cuda.h cuda_runtime_api.h >all.c
    names() {
        grep -oE '\bcu(da)?[A-Z][A-Za-z0-9]* *\(' | tr -d ' (' | sort -u
    }
    "$old" -E all.c -Xcompiler -dD | names >before
    NVCC_SHIM_COMPAT=on nvcc -E all.c -Xcompiler -dD | grep -oE '\w+' | sort -u >after
    [ "$(wc -l <before)" -gt 500 ]
    for name in $(comm -23 before after); do grep -F "\`$name\`" "$ROOT/docs/compat.md"; done
}

@test "cudaDeviceProp keeps its size and its name, whichever header comes first" {
    echo 'int size(cudaDeviceProp *all) { return sizeof *all; }' >with.cpp
    printf '%s\n' '#include <cuda_runtime.h>' 'int size(cudaDeviceProp *);' \
        'int main() { return size(0) != sizeof(cudaDeviceProp); }' >without.cpp
    echo 'int rate(cudaDeviceProp *all) { return all->memoryClockRate; }' >>with.cpp
    needs_compat memoryClockRate g++ -c -I"$INCLUDE" -include cuda_runtime.h with.cpp
    for header in builtin_types.h driver_types.h channel_descriptor.h cuda_runtime_api.h; do
        NVCC_SHIM_COMPAT=on nvcc-shim run -- g++ -c -I"$INCLUDE" -include $header with.cpp
    done
    g++ -I"$INCLUDE" without.cpp with.o
    ./a.out
}

@test "libraries' headers see the old names too" {
    use_real 13.0
    [ -e "${REAL%/bin/nvcc}/include/cufft.h" ] || skip "CUDA 13.0 has no cuFFT here"
    printf '#include <%s>\n' cublas_v2.h cufft.h nvToolsExt.h >libraries.c
    echo 'int f(struct cudaDeviceProp *all) { return all->clockRate == CUFFT_PARSE_ERROR; }' >>libraries.c
    needs_compat nvToolsExt.h gcc -c -I"${REAL%/bin/nvcc}/include" libraries.c
}

@test "the old fields of cudaPointerAttributes are diagnosed, whichever compiler misses them" {
    for field in memoryType isManaged; do
        printf '%s\n' '#include <cuda_runtime.h>' \
            "int f(struct cudaPointerAttributes *all) { return all->$field; }" >pointer.c
        for compiler in "nvcc -x cu" gcc g++ clang; do
            # shellcheck disable=SC2086 # a command and its options
            NVCC_SHIM_COMPAT=on run ! nvcc-shim run -- $compiler -c pointer.c
            expect_contains "$(nvcc-shim explain - <<<"$output")" "CUDA 10.2 is the last that builds it"
        done
    done
}

@test "a toolkit that lacks nothing gets no variable and no notice" {
    use_real 12.4
    export NVCC_SHIM_COMPAT=on
    run -0 nvcc-shim run -- sh -c 'nvcc -c k.cu; echo "${C_INCLUDE_PATH-}${CMAKE_TOOLCHAIN_FILE-}"'
    expect_equal "$output" ""
}

@test "old shuffles and votes come with the old scheduling, also where the request was valid" {
    source=$ROOT/tests/gpu/old_shuffles.cu
    needs_compat '"int_as_float" is undefined' nvcc -c "$source" -arch=sm_35
    expect_equal "$(virtual_archs old_shuffles.o)" "ptx:60 sm_75:60"
    echo '__global__ void k(int *p) { *p = __shfl_down(*p, 1); }' >shuffle.cu
    needs_compat '"__shfl_down" is undefined' nvcc -c shuffle.cu
    echo '__global__ void k(int *p) { *p = __ballot(*p); }' >vote.cu
    needs_compat "without '.sync'" nvcc -c vote.cu
    for release in 12.4 13.5; do
        use_real $release
        NVCC_SHIM_COMPAT=on run -0 nvcc -c "$source" -arch=sm_80
        expect_contains "$output" "old shuffles or votes are built with the old warp scheduling"
        expect_contains "$(virtual_archs old_shuffles.o)" "ptx:60"
    done
    NVCC_SHIM_COMPAT=on nvcc -c k.cu -arch=sm_80
    expect_equal "$(virtual_archs k.o)" "ptx:80 sm_80:80"
}

@test "where the scheduling cannot be kept, old shuffles fail the build and it says why" {
    echo '__global__ void k(int *p) { *p = __shfl(*p, 0) + __match_any_sync(~0u, *p); }' >both.cu
    for options in "-c -arch=sm_35" "-ptx -arch=sm_80"; do
        # shellcheck disable=SC2086 # a list of words
        NVCC_SHIM_COMPAT=on run -1 nvcc $options both.cu -o out
        expect_contains "$output" "need the old warp scheduling, which this file cannot have (Instruction 'match"
        expect_contains "$(nvcc-shim explain - <<<"$output")" "CUDA 12.9 is the last that builds it"
        [ ! -e out ]
    done
}

@test "old shuffles and votes are refused in relocatable code, where they gave wrong answers" {
    echo '__global__ void k(int *p) { *p = __ballot(*p); }' >vote.cu
    for compat in on off; do
        NVCC_SHIM_COMPAT=$compat run -1 nvcc -dc vote.cu -arch=sm_35
        expect_contains "$output" "nothing is built: old shuffles or votes can give wrong results"
        [ ! -e vote.o ]
    done
    use_real 12.4
    NVCC_SHIM_COMPAT=on nvcc -dc vote.cu -arch=sm_60
}

@test "a project's own shuffles are the ones that it gets" {
    cat >own.cu <<'CU'
#define __shfl_up(value, delta) __shfl_up_sync(~0u, value, delta)
#if __CUDA_ARCH__ >= 700
__device__ int __shfl(int value, int lane, int width = 32) { return __shfl_sync(~0u, value, lane, width); }
#endif
__global__ void k(int *p) { *p = __shfl(*p, 0) + __shfl_up(*p, 1); }
CU
    NVCC_SHIM_COMPAT=on nvcc -c own.cu -arch=sm_80
    expect_equal "$(virtual_archs own.o)" "ptx:80 sm_80:80"
}

@test "-std is raised only for a file whose headers demand it, and the first try is not shown" {
    printf '%s\n' '#include <thrust/functional.h>' 'struct f : thrust::unary_function<int, int> {};' >thrust.cu
    needs_compat "requires at least C++" nvcc -c thrust.cu -std=c++11
    expect_contains "$output" "raised -std to c++17"
    expect_lacks "$output" error
    needs_compat unary_function nvcc -c thrust.cu
    echo 'void f() throw(int); #warning kept' | sed 's/ #/\n#/' >old.cu
    NVCC_SHIM_COMPAT=on run -0 nvcc -c old.cu -std=c++0x
    expect_contains "$output" "-std is spelled c++11"
    expect_contains "$output" "#warning kept"
}

@test "a project keeps its own atomicAdd and operators, and gets what Thrust once included" {
    cat >own.cu <<'CU'
#include <cuda_fp16.h>
#include <thrust/reduce.h>
__device__ double atomicAdd(double *sum, double value) { return *sum += value; }
__device__ __half2 operator+(const __half2 &a, const __half2 &b) { return __hadd2(a, b); }
__device__ __half operator+(const __half &a, const __half &b) { return __hadd(a, b); }
int count(int *values) { return thrust::count(thrust::host, values, values + 1, 0); }
CU
    needs_compat "has already been defined" nvcc -c own.cu
    for repair in "atomicAdd for doubles" "operators of half2 " "operators of half " "parts of Thrust"; do
        expect_contains "$output" "$repair"
    done
}

@test "tiles of several warps keep their experimental names" {
    cat >tiles.cu <<'CU'
#include <cooperative_groups.h>
namespace groups = cooperative_groups;
__global__ void k(int *p) {
    __shared__ groups::experimental::block_tile_memory<4, 256> memory;
    *p = groups::experimental::tiled_partition<64>(groups::experimental::this_thread_block(memory)).shfl(*p, 40);
}
CU
    needs_compat block_tile_memory nvcc -c tiles.cu
}

@test "-Werror spares deprecations and nothing else" {
    echo '[[deprecated]] void old(); void use() { old(); }' >old.cpp
    run -1 nvcc -c old.cpp -Xcompiler -Werror
    NVCC_SHIM_COMPAT=on nvcc -c old.cpp -Xcompiler -Werror
    echo '#warning other' >>old.cpp
    NVCC_SHIM_COMPAT=on run -1 nvcc -c old.cpp -Xcompiler -Werror
    expect_equal "$(grep -c 'error: #warning other' <<<"$output")" 1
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
    needs_compat -lnvToolsExt nvcc main.c k.o -lnvToolsExt
    use_fake 10.2
    mkdir "$TOOLKIT/lib64/stubs"
    cp "$BUILD/fake-driver/libcuda.so.1" "$TOOLKIT/lib64/stubs/libcuda.so"
    echo 'int main(void) {}' >main.c
    needs_compat "-lcuda" gcc main.c -lcuda
}

@test "a CMake build keeps the old names in a later bare rebuild, for g++ too" {
    need cmake
    cat >CMakeLists.txt <<'CMAKE'
cmake_minimum_required(VERSION 3.18)
project(old CXX CUDA)
find_package(CUDAToolkit REQUIRED)
add_executable(old main.cpp old.cu)
target_link_libraries(old CUDA::cudart)
CMAKE
    printf '#include <cuda_runtime.h>\nint main() { return cudaThreadExit(); }\n' >main.cpp
    echo 'int wait() { return cudaThreadSynchronize(); }' >old.cu
    nvcc-shim run --fit -- cmake -B out -DCMAKE_CUDA_ARCHITECTURES=35
    touch CMakeLists.txt
    cmake --build out
}

@test "a cache behind the shim gets only compiles in which ptxas would catch old shuffles" {
    script_at "$PWD/cache/ccache" 'echo "$*" >>cached; exec "$@"'
    ln -s ccache cache/nvcc
    export NVCC_SHIM_NVCC=$PWD/cache/nvcc
    echo '__global__ void k(int *p) { *p = __shfl(*p, 0); }' >old.cu
    for options in -ptx "-c -arch=compute_80" "-c -arch=sm_35"; do
        # shellcheck disable=SC2086 # a list of words
        NVCC_SHIM_COMPAT=on nvcc $options old.cu -o out
        grep -qa 'target sm_60' out || expect_contains "$(virtual_archs out)" ptx:60
    done
    [ ! -e cached ]
    NVCC_SHIM_COMPAT=on nvcc -c k.cu -arch=sm_80
    grep -q k.cu cached
}

@test "compat leaves alone what compiles nothing, and a user's own variables count" {
    export NVCC_SHIM_COMPAT=on
    expect_equal "$(nvcc --version 2>&1)" "$("$REAL" --version)"
    run -1 nvcc
    expect_lacks "$output" nvcc-shim
    C_INCLUDE_PATH=/own CMAKE_TOOLCHAIN_FILE=own.cmake \
        run -0 nvcc-shim run -- sh -c 'echo "${C_INCLUDE_PATH##*:} $CMAKE_TOOLCHAIN_FILE"'
    expect_equal "$output" "/own own.cmake"
    run -0 nvcc-shim explain --toolkit 13.0 -- -c k.cu -Xptxas -abi=no -Xptxas -v
    expect_contains "$output" "nvcc -c k.cu -Xptxas -v"
}

@test "old names reach scans, dry runs, stdin and --run, from a folder with a comma in its name" {
    export NVCC_SHIM_COMPAT=on XDG_DATA_HOME=$SANDBOX/a,b
    echo 'int main() { return cudaSetDoubleForHost(0); }' >old.cu
    expect_contains "$(nvcc -M old.cu)" nvcc-shim/device.h
    expect_contains "$(nvcc --dryrun -c old.cu 2>&1)" nvcc-shim.compat
    nvcc -x cu -c - -o old.o <old.cu
    nvcc --run old.cu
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

@test "a repair that does not help is tried once, and mode off or a refusal gets none" {
    export NVCC_SHIM_COMPAT=on
    for sign in 'requires at least C++17' experimental::block_tile_memory; do
        echo "#error $sign" >always.cu
        run -1 nvcc -c always.cu
        expect_equal "$(grep -c "error: #error" <<<"$output")" 1
    done
    NVCC_SHIM_MODE=off run -0 nvcc-shim explain -- -c k.cu -Xptxas -abi=no
    expect_lacks "$output" dropped
    run -1 nvcc-shim explain -- -c k.cu -Xptxas -abi=no -gencode arch=compute_90,code=sm_80
    expect_lacks "$output" dropped
}

@test "a cudaDeviceProp with too few reserved words is left as it is" {
    use_fake 13.0
    export NVCC_SHIM_COMPAT=on
    for body in 'int reserved[4];\n};' 'int reserved[56];' 'int other;\n};\nint reserved[56];' 'int reserved[56 + 1];\n};'; do
        rm -rf "$HOME/.local"
        printf "struct __device_builtin__ cudaDeviceProp {\n %b\n" "$body" >"$TOOLKIT/include/driver_types.h"
        nvcc-shim run -- sh -c 'cmp "${C_INCLUDE_PATH%%:*}/driver_types.h" "$0"' "$TOOLKIT/include/driver_types.h"
    done
}
