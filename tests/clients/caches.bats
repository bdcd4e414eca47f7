#!/usr/bin/env bats
# Compiler caches in front of the shim and behind it.
# shellcheck disable=SC2030,SC2031 # each test has its own variables
load clients

setup() {
    start_project
    real_toolkit 12.4
    COMPILE=(nvcc -arch=sm_120 -c kern.cu -o kern.o)
}

teardown() {
    [ -z "${SCCACHE_SERVER_UDS:-}" ] || sccache --stop-server
}

# builds IMAGES [LAUNCHER]
builds() {
    rm -f kern.o
    nvcc-shim run -- "${@:2}" "${COMPILE[@]}"
    expect_images kern.o "$1"
}

ccache_hits() {
    ccache --print-stats | awk '/^(direct|preprocessed)_cache_hit/ { hits += $2 } END { print hits }'
}

# bats test_tags=fitted
@test "ccache in front hits, but not after a change of settings, GPUs or toolkit" {
    need ccache
    fails_on_target ccache "${COMPILE[@]}"
    builds "compute_90 sm_90" ccache
    builds "compute_90 sm_90" ccache
    expect_equal "$(ccache_hits)" 1
    mkdir -p "$HOME/.config/nvcc-shim"
    echo "max_arch: 8.6" >"$HOME/.config/nvcc-shim/config.yaml"
    builds "compute_86 sm_86" ccache
    rm -r "$HOME/.config/nvcc-shim"

    COMPILE+=(-gencode "arch=compute_70,code=sm_70")
    builds "compute_90 sm_70 sm_90" ccache
    LD_LIBRARY_PATH=$BUILD/fake-driver FAKE_GPUS=8.6 builds "compute_90 sm_70 sm_86 sm_90" ccache
    real_toolkit 11.2
    builds "compute_86 sm_70 sm_86" ccache
    expect_equal "$(ccache_hits)" 1
}

@test "ccache in front with only PATH set needs the check in its own configuration" {
    need ccache
    ccache --set-config 'compiler_check=nvcc-shim fingerprint %compiler%'
    ln -s "$SHIM" "$BIN/nvcc"
    ccache "${COMPILE[@]}"
    NVCC_SHIM_MAX_ARCH=86 ccache "${COMPILE[@]}"
    expect_images kern.o "compute_86 sm_86"
}

@test "ccache behind the shim caches the rewritten command" {
    need ccache
    mkdir links
    ln -s "$(command -v ccache)" links/nvcc
    fails_on_target links/nvcc "${COMPILE[@]:1}"
    export NVCC_SHIM_NVCC=$PWD/links/nvcc
    builds "compute_90 sm_90"
    builds "compute_90 sm_90"
    expect_equal "$(ccache_hits)" 1
    NVCC_SHIM_MAX_ARCH=86 builds "compute_86 sm_86"
}

@test "ccache behind the shim leaves old shuffles to our steps" {
    need ccache
    mkdir links
    ln -s "$(command -v ccache)" links/nvcc
    echo '__global__ void k(int *p) { *p = __shfl(*p, 0); }' >old.cu
    for _ in 1 2; do
        NVCC_SHIM_NVCC=$PWD/links/nvcc NVCC_SHIM_COMPAT=on run -0 nvcc-shim run -- nvcc -c old.cu -arch=sm_80
        expect_lacks "$output" error
        expect_contains "$output" "gave old shuffles or votes their _sync forms"
    done
}

# bats test_tags=fitted
@test "sccache in front hits, but not after a change of settings" {
    need_tool sccache
    ln -s "$TOOL/bin/sccache" "$BIN"
    unset "${!SCCACHE@}"
    export SCCACHE_SERVER_UDS=$SANDBOX/socket SCCACHE_DIR=$SANDBOX/sccache
    sccache --start-server 3>&-
    fails_on_target sccache "${COMPILE[@]}"
    builds "compute_90 sm_90" sccache
    builds "compute_90 sm_90" sccache
    [ "$(sccache --show-stats | awk '/^Cache hits  / { print $3 }')" -gt 0 ]
    NVCC_SHIM_MAX_ARCH=86 builds "compute_86 sm_86" sccache
    # What only our steps can build is one step of sccache's.
    printf '%s\n' '__global__ void k(int *p) {' '#ifdef __CUDA_ARCH__' '*p = __CUDA_ARCH__;' '#endif' '}' >kern.cu
    builds "compute_120 compute_90 sm_90" sccache
    real_toolkit 13.2
    COMPILE[1]=-arch=sm_60
    builds "compute_60 sm_75" sccache
}
