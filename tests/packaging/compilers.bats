#!/usr/bin/env bats
# It builds without a warning, and the result works, with each supported compiler.

# shellcheck source=tests/packaging/packaging.bash
source "$BATS_TEST_DIRNAME/packaging.bash"

setup() {
    isolate_from_checkout
    PROGRAM=$SANDBOX/sources/build/bin/nvcc-shim
}

# build_cleanly VARIABLE=VALUE...: any output, the linker's too, counts as a warning.
build_cleanly() {
    copy_sources "$SANDBOX/sources"
    run -0 user_make -C "$SANDBOX/sources" CFLAGS='-O2 -Werror' "$@"
    expect_equal "$output" ""
}

# bats test_tags=release
@test "gcc, with the hardening flags of a distribution" {
    need gcc
    build_cleanly CC=gcc CPPFLAGS='-D_FORTIFY_SOURCE=2 -Wformat -Wformat-security'
    expect_rewrite "$PROGRAM"
}

# bats test_tags=release
@test "clang" {
    need clang
    build_cleanly CC=clang
    expect_rewrite "$PROGRAM"
}

@test "gcc 7 and a glibc older than Ubuntu 18.04's" {
    need_tool gcc-7.5
    local compiler=("$TOOL"/bin/*-conda-linux-gnu-gcc)
    expect_contains "$("${compiler[0]}" -dumpfullversion)" 7.5
    build_cleanly CC="${compiler[0]}" CPPFLAGS="-isystem $TOOL/include" \
        LDFLAGS="-L$TOOL/lib -Wl,-rpath,$TOOL/lib" YAML_LIBS=-lyaml ZIP_LIBS='-lminizip -lz'
    expect_equal "$(objdump -p "$PROGRAM" | grep -o 'GLIBC_[0-9.]*' | sort -V - <(echo GLIBC_2.17) |
        tail -n 1)" GLIBC_2.17
    expect_rewrite "$PROGRAM"
    expect_zip_support "$PROGRAM"
    make_fake_toolkit "$SANDBOX/old" 9.1
    NVCC_SHIM_NVCC=$SANDBOX/old run -0 "$PROGRAM" doctor
    expect_contains "$output" "CUDA 9.1 at $SANDBOX/old/bin/nvcc"
}
