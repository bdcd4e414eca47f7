#!/usr/bin/env bats
# bats file_tags=toolkit
# Names that CUDA, CUB and Thrust removed. tests/gpu/names has the values that need a GPU.
load ../../support/common

# --fit would leave a toolkit that is too new for the fake driver.
use_only() {
    use_real "$1"
    export NVCC_SHIM_NVCC=$REAL
}

setup() {
    isolate
    use_only 13.5
    SOURCES=$ROOT/tests/gpu/names
}

# repaired TEXT COMMAND...: fails alone, and passes under --fit with that text in the summary.
repaired() {
    run ! "${@:2}"
    run -0 nvcc-shim run --fit -- "${@:2}"
    expect_contains "$output" "$1"
}

headers_of() {
    local nvcc
    nvcc=$(find_real "$1") && echo "${nvcc%/bin/nvcc}"/targets/*/include
}

# bats test_tags=release
@test "each public name of CUDA 11.8 and 12.9 is supplied, or explain names a toolkit that has it" {
    need_tool ctags
    PATH=$TOOL/bin:$PATH
    need_tool headers-11.8
    newer=$(headers_of 12.9) || skip "TEST_TOOLKITS has no CUDA 12.9"
    python3 "$ROOT/tools/removed_names.py" --nvcc "nvcc-shim run --fit -- nvcc" \
        "11.8=$TOOL/include" "12.9=$newer" >missing
    grep -q '^cub::DeviceSpmv 12.9$' missing
    while read -r name last; do
        case $name in
        nvPTXCompiler.h) continue ;; # still there, in a package of its own
        *.h | *.cuh) error="cannot open source file \"$name\"" ;;
        *::*) error="namespace \"${name%::*}\" has no member \"${name##*::}\"" ;;
        *) error="identifier \"$name\" is undefined" ;;
        esac
        said=$(nvcc-shim explain - <<<"a.cu(1): error: $error" | grep -oE 'CUDA 1[12]\.[0-9]+' | head -n 1)
        # A name that 12.9 lacks may have lasted for a while after 11.8.
        [[ $last:$said =~ ^(12.9:CUDA\ 12.9|11.8:CUDA\ (11.8|12.[0-8]))$ ]] || echo "$name $last: $said"
    done <missing >unexplained
    expect_equal "$(cat unexplained)" ""
}

@test "the names of CUB and Thrust give the values of CUDA 12.6, for NaN too" {
    old=$(find_real 12.6) || skip "TEST_TOOLKITS has no CUDA 12.6"
    use_only 13.0
    "$old" -w -DHOST_ONLY "$SOURCES/cccl.cu" -o original
    nvcc-shim run --fit -- nvcc -DHOST_ONLY "$SOURCES/cccl.cu" -o repaired
    expect_contains "$(./original)" "cub::Max()(a, b) = nan"
    diff <(./original) <(./repaired)
}

@test "a project keeps its own cub::Max and its own namespace, and gets no more than it lacks" {
    cat >own.cu <<'CU'
#define CUB_WRAPPED_NAMESPACE mine
#include <cub/config.cuh>
namespace mine { namespace cub { struct Max { enum { is_own = 1 }; }; } }
using namespace mine::cub;
struct Int2Type;
static_assert(mine::cub::Max::is_own && mine::cub::Min()(1, 2) == 1, "");
CU
    repaired cub::Max nvcc -ptx own.cu
    expect_lacks "$output" Int2Type
}

@test "g++ gets Thrust's old base classes, and the parts that Thrust once included" {
    cat >host.cpp <<'CPP'
#include <thrust/functional.h>
struct twice : thrust::unary_function<int, int> {};
CPP
    repaired unary_function g++ -c host.cpp
    expect_lacks "$output" "parts of Thrust"
    use_only 12.4
    printf '%s\n' '#include <thrust/pair.h>' 'thrust::host_vector<int> all;' >parts.cpp
    repaired "parts of Thrust" nvcc -c parts.cpp
}

# bats test_tags=release
@test "a name in an inner namespace is repaired, as thrust::cuda::par" {
    use_only 13.0
    printf '%s\n' '#include <thrust/system/cuda/error.h>' 'auto policy = thrust::cuda::par;' >policy.cu
    repaired "parts of Thrust" nvcc -c policy.cu
}

@test "CUDA 12 gets the experimental tiles, the old device functions and pinned_allocator" {
    use_only 12.4
    cat >tiles.cu <<'CU'
#include <cooperative_groups.h>
namespace groups = cooperative_groups;
__global__ void k(int *p) {
    __shared__ groups::experimental::block_tile_memory<4, 256> memory;
    *p = groups::experimental::tiled_partition<64>(groups::experimental::this_thread_block(memory)).shfl(*p, 40);
}
__device__ float saturate(float) { return 7; }
__global__ void own(float *p) { *p = saturate(mulhi(1, 2)); }
CU
    repaired "experimental names" nvcc -ptx tiles.cu
    grep -q 1088421888 tiles.ptx # the bits of 7.0
    repaired pinned_allocator nvcc -ptx "$SOURCES/arithmetic.cu"
}

@test "each PFN type without a version is the type that it was in CUDA 12.9" {
    old=$(headers_of 12.9) || skip "TEST_TOOLKITS has no CUDA 12.9"
    printf '%s\n' '#include <cudaTypedefs.h>' 'PFN_cuTensorMapEncodeTiled tiled;' >types.cpp
    repaired PFN_cu nvcc -c types.cpp -MD -MF used
    made=$(grep -o '[^ ]*function_types/cudaTypedefs.h' used)
    # In 12.9 the plain names are macros, two of which have a typing error.
    sed -n 's/^#define \(PFN_\w*\) \(PFN_\w*\)$/#ifdef \1\nstatic_assert(__is_same(\2, \1), "\1");\n#endif/p' "$made" |
        sed -E '/^static_assert.*PFN_cu(StreamGetId|GraphBatchMemOpNodeSetParams)\)/d' >same.cpp
    [ "$(g++ -E -I"$old" -include cudaTypedefs.h same.cpp | grep -c __is_same)" -gt 400 ]
    g++ -fsyntax-only -I"$old" -include cudaTypedefs.h same.cpp
}

@test "old enum names have the values of CUDA 11.8 and 12.9" {
    need_tool headers-11.8
    newer=$(headers_of 12.9) || skip "TEST_TOOLKITS has no CUDA 12.9"
    print() {
        printf '#include <cuda.h>\n#include <stdio.h>\nint main(void) {\n'
        printf 'printf("%%d\\n", %s);\n' "$@"
        echo '}'
    }
    print CU_TARGET_COMPUTE_2{0,1} CU_DEVICE_ATTRIBUTE_CAN_USE_{STREAM_MEM_OPS,64_BIT_STREAM_MEM_OPS_V2,STREAM_WAIT_VALUE_NOR_V2} >11.c
    print CU_TARGET_COMPUTE_101{,A,F} >12.c
    for pair in "11 $TOOL/include" "12 $newer"; do
        gcc -I"${pair#* }" "${pair%% *}.c" -o original
        nvcc-shim run --fit -- gcc "${pair%% *}.c" -o repaired
        diff <(./original) <(./repaired)
    done
}

@test "earlier forms of driver calls link to the driver's own symbols" {
    repaired cuCtxCreate_v2 g++ -c "$SOURCES/driver.cpp"
    nm -u driver.o >symbols
    for symbol in cuCtxCreate_v2 cuGetProcAddress cuGraphInstantiate_v2 cuGraphExecUpdate; do
        grep -q " $symbol$" symbols
    done
}

@test "cuSPARSE's old calls compile, but not for a symmetric matrix" {
    use_only 13.0
    [ -e "${REAL%/bin/nvcc}/include/cusparse.h" ] || skip "CUDA 13.0 has no cuSPARSE here"
    repaired csrmv nvcc -c "$SOURCES/sparse.cpp"
    printf '%s\n' '#include <cusparse.h>' 'int way = CUSPARSE_CSRMM_ALG1; void *call = cusparseScsrmv;' \
        '_Static_assert(CUSPARSE_CSRMM_ALG1 == 4 && CUSPARSE_CSRMV_ALG2 == 3, "as in CUDA 11.8");' >old.c
    repaired CUSPARSE_CSRMM_ALG1 nvcc -c old.c
    echo 'int type = CUSPARSE_MATRIX_TYPE_SYMMETRIC;' >>old.c
    run ! nvcc-shim run --fit -- nvcc -c old.c
    expect_contains "$output" "of which half is stored needs CUDA 10.2"
}

@test "the helpers of NVIDIA's samples read options, and end the program at an error" {
    use_only 13.2
    cat >sample.cpp <<'CPP'
#include <helper_cuda.h>
#include <helper_functions.h>
int main(int argc, const char **argv) {
    char *file;
    getCmdLineArgumentString(argc, argv, "file", &file);
    printf("%d %d %d %s\n", checkCmdLineFlag(argc, argv, "size"), checkCmdLineFlag(argc, argv, "siz"),
           getCmdLineArgumentInt(argc, argv, "size"), file);
    checkCudaErrors(cudaSuccess);
    checkCudaErrors(cudaErrorInvalidValue);
}
CPP
    repaired helper_cuda.h nvcc sample.cpp
    run -1 --separate-stderr ./a.out -size=3 --SIZE=5 --file=a.txt
    expect_equal "$output" "1 0 5 a.txt"
    # shellcheck disable=SC2154 # run sets it
    expect_contains "$stderr" "sample.cpp:9: CUDA error 1 (cudaErrorInvalidValue)"
}

# bats test_tags=release
@test "a project keeps its own CUB 1.8 beside Thrust, however it includes it" {
    need_tool cub-1.8
    ln -s "$TOOL" vendor
    cat >old.cu <<'CU'
#ifdef THRUST_FIRST
#include <thrust/system/cuda/detail/util.h>
#endif
#include OWN_CUB
#include <thrust/system/cuda/detail/util.h>
// Only a CUB up to 1.8 has this macro, and its iterator still tells Thrust where the data is.
#ifndef CUB_SCALED_BLOCK_THREADS
#error not the project's CUB
#endif
using Iterator = cub::ArgIndexInputIterator<int *>;
static_assert(std::is_same<thrust::iterator_system<Iterator>::type, thrust::any_system_tag>::value, "");
CU
    header=cub/iterator/arg_index_input_iterator.cuh
    keeps_own() { repaired "keeps its own" nvcc -w -arch=sm_90 -cuda old.cu "$@"; }
    keeps_own "-DOWN_CUB=\"vendor/$header\""
    keeps_own "-DOWN_CUB=\"vendor/$header\"" -DTHRUST_FIRST
    use_only 12.4
    keeps_own "-DOWN_CUB=<$header>" -Ivendor
    keeps_own "-DOWN_CUB=<$header>" -I vendor -DTHRUST_FIRST -DTHRUST_IGNORE_CUB_VERSION_CHECK
}

@test "a project keeps its own CUB 1.15, which uses parts of Thrust that have moved" {
    need_tool headers-11.8
    mkdir vendor
    ln -s "$TOOL/include/cub" vendor
    use_only 13.2
    repaired "keeps its own" nvcc -w -arch=sm_90 -cuda -Ivendor "$SOURCES/own_cub_sort.cu"
}

# bats test_tags=release
@test "using namespace thrust works before and after the other headers" {
    use_only 13.2
    repaired "using namespace thrust" nvcc -arch=sm_90 -c "$SOURCES/using_thrust.cu"
    use_only 12.4
    repaired "using namespace thrust" nvcc -arch=sm_90 -cuda "$SOURCES/using_thrust.cu" -DUSING_COMES_FIRST
}

@test "Thrust takes an old iterator of CUB for host data if its header comes first, as in CUDA 12.6" {
    old=$(find_real 12.6) || skip "TEST_TOOLKITS has no CUDA 12.6"
    cat >first.cu <<'CU'
#include <cub/iterator/counting_input_iterator.cuh>
#include <thrust/iterator/iterator_traits.h>
using System = thrust::iterator_system<cub::CountingInputIterator<int>>::type;
static_assert(std::is_same<System, thrust::host_system_tag>::value, "");
CU
    "$old" -cuda first.cu
    repaired TransformInputIterator nvcc -arch=sm_90 -cuda first.cu
}

@test "the missing parts of Thrust are read under the source's own macros" {
    use_only 12.4
    cat >system.cu <<'CU'
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CPP
#include <thrust/pair.h>
thrust::device_vector<int> *numbers;
using System = thrust::iterator_system<decltype(numbers->begin())>::type;
static_assert(std::is_same<System, thrust::system::cpp::tag>::value, "");
CU
    repaired "parts of Thrust" nvcc -arch=sm_90 -cuda system.cu
}

# bats test_tags=release
@test "the internal parts of Thrust that CUSP uses are supplied" {
    for release in 13.0 13.5; do
        use_only $release
        repaired "internal traits" nvcc -arch=sm_90 -cuda "$SOURCES/thrust_internals.cu"
    done
}

@test "source for CUDA 8 gets math_functions.hpp, and the compiler's version as one number" {
    printf '%s\n' '#include <math_functions.hpp>' '#if __CUDACC_VER__ / 10000 != 13' '#error wrong' '#endif' >old.cu
    repaired __CUDACC_VER__ nvcc -ptx old.cu
}

@test "a project's own shuffle for double is used, and calls the old shuffle for int" {
    cat >own.cu <<'CU'
__device__ inline double __shfl_down(double value, unsigned delta, int width = 32) {
    return __shfl_down(int(value), delta, width) + 0.5;
}
__global__ void k(double *p) { *p = __shfl_down(*p, 1); }
CU
    for release in 12.9 13.5; do
        use_only $release
        repaired "own __shfl_down" nvcc -c -keep own.cu
        grep -qE 'shfl(\.sync)?\.down\.b32' own*.ptx
        grep -q 0d3FE0000000000000 own*.ptx # the bits of 0.5
        rm own*.ptx
    done
}

@test "a project's own atomicAdd for double leaves the other atomics, and CUDA's where an #if hides it" {
    cat >own.cu <<'CU'
#if defined(ALWAYS) || __CUDA_ARCH__ < 600
__device__ double atomicAdd(double *sum, double value) { return *sum += value; }
#endif
__global__ void k(double *p, int *n) { atomicAdd(p, 1), atomicAdd_block(n, 1), atomicAdd(n, 1); }
CU
    repaired atomicAdd nvcc -c -keep own.cu
    grep -qE '(atom|red)\S*\.add\.f64' own*.ptx
    repaired atomicAdd nvcc -c -keep -DALWAYS own.cu
    run -1 grep -E '(atom|red)\S*\.add\.f64' own*.ptx
}
