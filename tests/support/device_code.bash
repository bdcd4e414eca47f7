# Shared by the tests that look into the device code which real toolkits have built.
# shellcheck source=tests/support/common.bash
source "${BASH_SOURCE[0]%/*}/common.bash"

# start_with RELEASE: a sandbox with that toolkit, and two kernels. arch.cu stores __CUDA_ARCH__,
# plus 1 for an `a` target and 2 for an `f` target. plain.cu is the same for every arch.
start_with() {
    isolate
    use_real "$1"
    need_tool cuobjdump
    echo '__global__ void k(int *p) { *p = 7; }' >plain.cu
    cat >arch.cu <<'CU'
__global__ void k(int *p) {
#if defined(__CUDA_ARCH_FEAT_SM90_ALL) || defined(__CUDA_ARCH_FEAT_SM100_ALL) || defined(__CUDA_ARCH_SPECIFIC__)
    *p = __CUDA_ARCH__ + 1;
#elif defined(__CUDA_ARCH_FAMILY_SPECIFIC__)
    *p = __CUDA_ARCH__ + 2;
#elif defined(__CUDA_ARCH__)
    *p = __CUDA_ARCH__;
#endif
}
CU
}

expect_no_leftovers() {
    [ -z "${SANDBOX:-}" ] || expect_equal "$(find "$SANDBOX/tmp" -mindepth 1)" ""
}

ptx_in() {
    if [[ $1 == *.ptx ]]; then cat "$1"; else "$TEST_TOOLS/cuda-13.5/bin/cuobjdump" -all -ptx "$1"; fi
}

# readings FILE: for each piece of PTX, its name in the fatbin, its .target and what its kernel stores.
readings() {
    ptx_in "$1" | awk '
        /^Fatbin ptx/ { is_ptx = 1 }
        /^arch = / && is_ptx { name = substr($3, 4) ":"; is_ptx = 0 }
        /^\.target/ { target = $2; sub(/^sm_/, "", target); sub(/,/, "", target) }
        /(mov|st).*, [0-9]+;/ { print name target "=" $NF + 0 }' | sort -uV | xargs
}

sass_in() {
    images_in "$1" | tr ' ' '\n' | grep ^sm_ | xargs
}

# sass_of FILE TARGET: its listing, in which a stored number stands in hexadecimal.
sass_of() {
    PATH=$TEST_TOOLS/cuobjdump/bin:$PATH cuobjdump -sass -arch "$2" "$1"
}

rejoins_in() {
    ptx_in "$1" | grep -c 'bar.warp.sync %nvcc_shim' || true
}
