#!/usr/bin/env bats
# Meson, which puts ccache in front unasked, and records nvcc by its bare name.
load clients

setup() {
    start_project meson
    need ninja
    need ccache
    real_toolkit 12.4
}

# check_rebuild COMMAND...: it builds, and ccache returns nothing stale after a change of settings.
# The object is checked, since linking with nvcc adds an empty image for its default target.
check_rebuild() {
    "$@"
    expect_images out/libkern.so.p/kern.cu.o "compute_90 sm_90"
    ninja -C out clean
    NVCC_SHIM_MAX_ARCH=86 "$@"
    expect_images out/libkern.so.p/kern.cu.o "compute_86 sm_86"
}

@test "the system's Meson, with ninja under run" {
    need meson
    nvcc-shim run -- meson setup out
    grep -q 'ccache nvcc' out/build.ninja
    fails_on_target ninja -C out
    check_rebuild nvcc-shim run -- ninja -C out
}

@test "the system's Meson with a native file, then a bare ninja" {
    need meson
    printf "[binaries]\ncuda = '%s/nvcc'\n" "$(nvcc-shim path)" >shim.ini
    nvcc-shim run -- meson setup --native-file shim.ini out
    check_rebuild ninja -C out
}

# bats test_tags=fitted
@test "the newest Meson with ccache, then a bare ninja" {
    need_tool cmake-new
    # The failing build borrows only the headers and the runtime.
    CUDA_PATH=$(dirname "$(nvcc-shim path)") "$TOOL/bin/meson" setup refused
    fails_on_target ninja -C refused
    nvcc-shim run -- "$TOOL/bin/meson" setup out
    check_rebuild ninja -C out
}

@test "Meson's Auto means the named GPUs" {
    need meson
    need_tool cmake-new
    cat >meson.build <<'MESON'
project('kern', 'cuda', 'cpp')
targets = import('unstable-cuda').nvcc_arch_flags(meson.get_compiler('cuda'), 'Auto')
static_library('kern', 'kern.cu', cuda_args: targets)
MESON
    for meson in meson "$TOOL/bin/meson"; do
        rm -rf out
        nvcc-shim run --gpu 7.5,8.6 -- "$meson" setup out
        nvcc-shim run -- ninja -C out
        expect_equal "$(images_in out/libkern.a.p/kern.cu.o)" "sm_75 sm_86"
    done
}
