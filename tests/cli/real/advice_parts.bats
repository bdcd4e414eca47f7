#!/usr/bin/env bats
# Builds that lack a part: a newer toolkit, a library, a command or a folder. Each error is provoked
# with the real tool.
# bats file_tags=toolkit
# shellcheck disable=SC2016,SC2030,SC2031 # make expands variables; each test has its own
load ../../support/common
load ../../support/advice

setup() {
    start_advice
}

@test "a name that came with a later toolkit" {
    use_real 12.4
    also_installed 12.9
    kernel '' 'cudaLibrary_t library;'
    cured toolkit-too-old "${RUN[@]}" nvcc -ptx k.cu
    kernel '' 'CUtensorMap map;'
    hopeless toolkit-too-old "${RUN[@]}" nvcc -ptx k.cu
    expect_contains "$output" "lacks an include"
    "${FAILED[@]}" -include cuda.h
}

# has_name FOLDER PATTERN: the folder has such a header, or a header there has such a name.
has_name() {
    [ -e "$1/$2" ] || grep -qwE -- "${2//\*/\\w*}" "$1"/{cuda,cuda_fp*,cuda_runtime_api,cudaTypedefs,driver_types,library_types}.h
}

@test "config/added.yaml agrees with the headers of each toolkit" {
    need_tool headers-11.8
    folders=("11.8=$TOOL/include")
    for release in 12.0 12.4 12.6 12.9; do
        nvcc=$(find_real "$release") && folders+=("$release=$(echo "${nvcc%/bin/nvcc}"/targets/*/include)")
    done
    awk '/first:/ { first = $3; gsub(/"/, "", first); next }
         first + 0 >= 11.8 { for (i = 1; i <= NF; i++) if ($i != "names:") print first, $i }' \
        "$ROOT/config/added.yaml" >names
    grep -qx '12.0 CUtensorMap' names
    while read -r first name; do
        for folder in "${folders[@]}"; do
            has=no should=no
            ! has_name "${folder#*=}" "$name" || has=yes
            ! printf '%s\n' "$first" "${folder%%=*}" | sort -CV || should=yes
            [ $has = $should ] || echo "$name in ${folder%%=*}: $has"
        done
    done <names >wrong
    expect_equal "$(cat wrong)" ""
}

@test "inline PTX that is newer than the toolkit" {
    use_real 12.4
    kernel 'asm volatile("tcgen05.fence::before_thread_sync;");'
    hopeless unknown-instruction "${RUN[@]}" nvcc -cubin k.cu
    "$(find_real 12.9)" -cubin k.cu -arch=sm_100a
    printf '.version 7.0\n.target sm_80\n.address_size 64\n.entry k() { .reg .b32 r; mov.u32 r, %%reserved_smem_offset_0; }\n' >k.ptx
    hopeless toolkit-too-old "${RUN[@]}" nvcc -cubin k.ptx -arch=sm_80
}

@test "half and bfloat16 without their headers, and PTX for two targets" {
    use_real 12.4
    kernel '' 'half value;'
    hopeless no-half-header "${RUN[@]}" nvcc -ptx k.cu
    "${FAILED[@]}" -include cuda_fp16.h
    kernel '*p = sizeof(__nv_bfloat16);' $'#if __CUDA_ARCH__ >= 800\n#include <cuda_bf16.h>\n#endif'
    cured target-too-old "${RUN[@]}" nvcc -ptx k.cu
    kernel ''
    targets=(-gencode 'arch=compute_80,code=sm_80' -gencode 'arch=compute_90,code=sm_90')
    hopeless one-target-only "${RUN[@]}" nvcc -ptx k.cu "${targets[@]}"
    nvcc -fatbin k.cu "${targets[@]}"
}

@test "an old toolkit's device link, with an empty archive of glibc or a newer object" {
    use_real 11.2
    also_installed 12.0
    archive=$(cc -print-file-name=libpthread.a)
    [ "$(wc -c <"$archive")" = 8 ] || skip "this glibc is older than 2.34"
    echo '__global__ void k() {}' >k.cu
    NVCC_SHIM_NVCC=$REAL nvcc-shim run --fit -- nvcc -dc k.cu -arch=sm_86
    cured empty-archive-for-nvlink "${RUN[@]}" nvcc -dlink k.o "$archive" -arch=sm_86
    newer=$(find_real 13.2) || skip "TEST_TOOLKITS has no CUDA 13.2"
    "$newer" -dc k.cu
    diagnosed mixed-toolkits "${RUN[@]}" nvcc -dlink k.o -arch=sm_86
}

@test "headers and libraries that are no part of the toolkit" {
    use_real 12.4
    while read -r id header; do
        echo "#include <$header>" >a.cpp
        diagnosed "$id" "${RUN[@]}" c++ -nostdinc -I. -c a.cpp
    done <<'HEADERS'
no-nccl nccl.h
no-tensorrt NvInfer.h
no-optix optix.h
no-nvshmem nvshmem.h
x86-only-source immintrin.h
no-cupti cupti.h
no-cutlass cutlass/cutlass.h
no-tensorflow tensorflow/core/framework/op.h
no-torch-headers torch/extension.h
header-in-subfolder Eigen/Core
header-in-subfolder mpi.h
header-not-found cuda_utils.h
HEADERS
    echo 'int main() {}' >a.cpp
    hopeless opencv-of-other-cuda "${RUN[@]}" c++ a.cpp -lopencv_dep_cudart
    hopeless cmake-variable-not-found "${RUN[@]}" c++ a.cpp -lPART_LIBRARY-NOTFOUND
    hopeless objects-not-built "${RUN[@]}" c++ -shared build/temp.linux-x86_64-3.8/a.o
    mkdir luarocks_part
    echo '#include <THCApply.cuh>' >luarocks_part/a.cpp
    diagnosed lua-torch-parts-differ "${RUN[@]}" c++ -c "$PWD/luarocks_part/a.cpp"
}

@test "--fit knows each of the toolkit's own cuda_*.h" {
    use_real 13.5
    headers=$(nvcc -M k.cu | grep -m1 -o '[^ ]*/cuda_runtime.h')
    for header in "${headers%/*}"/cuda_*.h; do
        run nvcc-shim explain --json --toolkit 13.5 - <<<"a.c:1:10: fatal error: ${header##*/}: No such file or directory"
        expect_lacks "$output" header-not-found
    done
}

@test "types that are not defined, or defined twice, and a macro that breaks a header of the toolkit" {
    use_real 12.4
    echo 'struct Part; struct Whole { Part part; };' >a.cpp
    hopeless incomplete-type "${RUN[@]}" c++ -c a.cpp
    echo '__global__ void k(uint24 *p) {}' >k.cu
    hopeless incomplete-type "${RUN[@]}" nvcc -ptx k.cu
    "${FAILED[@]}" -Duint24=int
    echo 'struct Part {};' >part.h
    kernel '' $'#include "part.h"\n#include "part.h"'
    hopeless defined-again "${RUN[@]}" nvcc -ptx k.cu
    mended '1i #pragma once' part.h
    kernel ''
    diagnosed inside-toolkit-header "${RUN[@]}" nvcc -ptx k.cu -DdevPtr=1
    hopeless input-not-found "${RUN[@]}" nvcc -ptx k.cu --options-file gone.rsp
}

@test "an empty variable for the compiler, and a missing command or folder" {
    use_real 12.4
    printf 'k.o:\n\t$(NVCC) -arch=sm_90 -c k.cu\n\ttest -f k.o\n' >Makefile
    cured empty-compiler-variable make
    rm k.o
    sed -i s/NVCC/CUDACC/ Makefile
    hopeless empty-compiler-variable "${RUN[@]}" make
    "${FAILED[@]}" CUDACC=nvcc
    for shell in sh bash; do
        hopeless no-such-command "${RUN[@]}" $shell -c 'part-config --libs; exit 1'
        hopeless no-such-folder "${RUN[@]}" $shell -c 'cd part'
    done
    printf 'a: /gone/libpart.so.1\nb: cudart.lib\n' >Makefile
    hopeless no-such-file-for-make "${RUN[@]}" make a
    expect_contains "$output" CMakeCache.txt
    hopeless no-such-file-for-make "${RUN[@]}" make b
    expect_contains "$output" Windows
}

@test "a compiler that make sees killed, or crash" {
    script_at tools/cc 'kill -$1 $$'
    printf 'k.o:\n\ttools/cc $(SIGNAL); exit $$?\n' >Makefile
    diagnosed out-of-memory "${RUN[@]}" make SIGNAL=KILL
    diagnosed compiler-crash "${RUN[@]}" make SIGNAL=SEGV
}

@test "the linker, make and bash in Chinese" {
    use_real 12.4
    chinese=(env LC_ALL=C.UTF-8 LANGUAGE=zh_CN)
    [[ $("${chinese[@]}" make gone 2>&1) != *"No rule"* ]] || skip "make has no Chinese messages here"
    echo 'int main() {}' >a.c
    hopeless library-not-found "${RUN[@]}" "${chinese[@]}" cc a.c -lgone
    hopeless no-such-file-for-make "${RUN[@]}" "${chinese[@]}" make gone
    echo 'a: gone.lib' >Makefile
    hopeless no-such-file-for-make "${RUN[@]}" "${chinese[@]}" make
    expect_contains "$output" "links gone.lib,"
    hopeless no-such-command "${RUN[@]}" "${chinese[@]}" bash -c 'part-config; exit 1'
}

@test "a stray quote or file in a command, and a library that is not linked or not loaded" {
    use_real 12.4
    hopeless stray-quote "${RUN[@]}" nvcc -c k.cu '-DNAME="a'
    hopeless stray-quote "${RUN[@]}" sh -c 'nvcc -c k.cu "'
    hopeless stray-quote "${RUN[@]}" bash -c 'nvcc -c k.cu "'
    printf '#include <omp.h>\nint main() { return !omp_get_max_threads(); }\n' | tee a.c >b.c
    hopeless stray-argument "${RUN[@]}" cc -c a.c b.c -o a.o
    hopeless openmp-not-linked "${RUN[@]}" cc a.c
    "${FAILED[@]}" -lgomp
    cc -shared -fPIC -x c /dev/null -o libpart.so
    cc a.c -lgomp -Wl,--no-as-needed -L. -lpart
    hopeless library-not-loaded "${RUN[@]}" ./a.out
    LD_LIBRARY_PATH=$PWD ./a.out
}

@test "assert.h inside a namespace, a function without a body, and a check of the target" {
    use_real 12.4
    kernel 'assert(p);' $'namespace own {\n#include <assert.h>\n}\n#include <cuda_fp8.h>\nvoid f(int *p) { assert(p); }'
    cured assert-in-namespace "${RUN[@]}" nvcc -c k.cu
    kernel '*p = f();' 'static __device__ int f();'
    hopeless device-function-not-defined "${RUN[@]}" nvcc -ptx k.cu -Werror all-warnings
    kernel '*(long *)p = Real();' 'struct Real { __device__ operator float(); __device__ operator int(); };'
    hopeless ambiguous-conversion "${RUN[@]}" nvcc -ptx k.cu
    sed -i 's/= Real/= (float)Real/' k.cu
    "${FAILED[@]}" -rdc=true
    kernel 'static_assert(__CUDA_ARCH__ >= 700, "needs __CUDA_ARCH__ 700");'
    cured target-too-old "${RUN[@]}" nvcc -ptx k.cu
}

@test "names that need a newer dialect or target" {
    use_real 12.0
    kernel '' $'#include <variant>\nstd::variant<int> value;'
    hopeless needs-newer-dialect "${RUN[@]}" nvcc -ptx k.cu -std=c++14
    nvcc -ptx k.cu -std=c++17
    printf '#include <bit>\nint n = std::bit_cast<int>(1.0f);\n' >a.cpp
    hopeless needs-newer-dialect "${RUN[@]}" c++ -c a.cpp -std=c++17
    c++ -c a.cpp -std=c++20
    kernel 'using namespace cooperative_groups; cooperative_groups::labeled_partition(coalesced_threads(), *p);' \
        '#include <cooperative_groups.h>'
    cured target-too-old "${RUN[@]}" nvcc -ptx k.cu
    kernel '__ushort_as_bfloat16(*p);' '#include <cuda_bf16.h>'
    cured target-too-old "${RUN[@]}" nvcc -ptx k.cu
}

@test "a function that takes a type of Thrust, in files with different targets" {
    use_real 12.6
    printf '#include <thrust/complex.h>\nvoid f(thrust::complex<float>)' | tee f.cu >main.cu
    echo '{}' >>f.cu
    echo '; int main() { f(1); }' >>main.cu
    nvcc -c f.cu -arch=sm_80
    hopeless thrust-namespaces-differ "${RUN[@]}" nvcc main.cu f.o -arch=sm_90
    nvcc main.cu f.o -arch=sm_80
}

@test "a launch from a kernel without the device runtime" {
    use_real 12.4
    kernel 'other<<<1, 1>>>();' '__global__ void other() {}'
    nvcc -dc k.cu
    hopeless device-name-not-defined "${RUN[@]}" nvcc -dlink k.o -cudadevrt none
    "${FAILED[@]}" -lcudadevrt
}

@test "a header of CUB that this toolkit lacks" {
    use_real 12.4
    newer=$(find_real 12.6) || skip "TEST_TOOLKITS has no CUDA 12.6"
    hide_usr_local
    kernel '' '#include <cub/device/device_for.cuh>'
    hopeless no-cccl "${RUN[@]}" nvcc -M k.cu -Xcompiler "$BARE"
    "$newer" -M k.cu -Xcompiler "$BARE"
}
