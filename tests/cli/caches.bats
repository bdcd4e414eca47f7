#!/usr/bin/env bats
# What ccache is told about the shim. tests/clients runs real caches on real compilers.
# shellcheck disable=SC2016 # inner shells expand the quoted variables
load ../support/common

CHECK='nvcc-shim fingerprint %compiler%'

setup() {
    isolate
    use_fake 9.0
}

make_ccache() {
    printf '#!/bin/sh\necho "$CCACHE_COMPILERCHECK|${PATH%%%%:*}|$*"\n' >"$BIN/ccache"
    chmod +x "$BIN/ccache"
}

@test "the fingerprint changes with each thing that changes the object" {
    make_fake_toolkit "$SANDBOX/other" 9.0
    touch ptxas && chmod +x ptxas
    usual=$(nvcc-shim fingerprint nvcc)
    for edits in NVCC_SHIM_{MODE=strict,MODE=off,MAX_ARCH=61,CUBIN=keep,QUIET=1,GPUS=8.6} \
        NVCC_SHIM_{NVCC="$SANDBOX/other",ASSEMBLER="$PWD/ptxas"} NVCC_{PREPEND,APPEND}_FLAGS=-G \
        "CUDA_VISIBLE_DEVICES=0 FAKE_GPUS=7.5" "CUDA_VISIBLE_DEVICES=1 FAKE_DRIVER=12000"; do
        read -ra words <<<"$edits"
        run -0 env "${words[@]}" nvcc-shim fingerprint nvcc
        expect_lacks "$edits: $output." ": $usual."
    done
    expect_equal "$(NVCC_SHIM_LOG=log nvcc-shim fingerprint nvcc)" "$usual"
    make_fake_toolkit "$TOOLKIT" 9.1
    [ "$(nvcc-shim fingerprint nvcc)" != "$usual" ]
}

@test "the fingerprint of another compiler is its size and time, as in ccache" {
    run -0 env NVCC_SHIM_MAX_ARCH=61 nvcc-shim fingerprint sh
    expect_equal "$output" "$(stat -Lc '%s %Y' "$(command -v sh)")"
}

@test "there is no fingerprint without a compiler" {
    run -2 nvcc-shim fingerprint
    run -2 nvcc-shim fingerprint no-such-compiler
    run -1 env NVCC_SHIM_NVCC=/gone nvcc-shim fingerprint nvcc
}

@test "run adds its check to the user's command, once, and replaces a keyword" {
    while IFS='|' read -r before after; do
        run -0 env CCACHE_COMPILERCHECK="$before" nvcc-shim run -- nvcc-shim run -- \
            printenv CCACHE_COMPILERCHECK
        expect_equal "$output" "$after"
    done <<ROWS
|$CHECK
mtime|$CHECK
string:a b|$CHECK
%compiler% -v|%compiler% -v; $CHECK
ROWS
}

@test "the directory's ccache sets the check with no variable set" {
    make_ccache
    directory=$(nvcc-shim path)
    run -0 "$directory/ccache" nvcc -c k.cu
    expect_equal "$output" "$CHECK|$directory|nvcc -c k.cu"
    run -0 nvcc-shim run -- ccache -s
    expect_equal "$output" "$CHECK|$directory|-s"
}

@test "a recorded ccache link still compiles after ccache is removed" {
    make_ccache
    directory=$(nvcc-shim path)
    rm "$BIN/ccache"
    ln -s "$(command -v bash)" "$BIN/bash"
    PATH=$BIN:$TOOLKIT/bin nvcc-shim path
    PATH=$BIN:$TOOLKIT/bin "$directory/ccache" nvcc -arch=sm_75 -c k.cu
    expect_equal "$(received)" "-arch=sm_70 -c k.cu"
    run -127 env PATH="$BIN" "$directory/ccache"
    expect_contains "$output" "ccache is not on PATH"
}

@test "the directory has no ccache unless one is installed" {
    nvcc --version
    directory=$(PATH=$BIN:$TOOLKIT/bin nvcc-shim path)
    [ -x "$directory/nvcc" ]
    [ ! -L "$directory/ccache" ]
}

@test "sccache asks for the steps twice, and the compile that looks for errors runs once" {
    cp "$(command -v bash)" sccache
    NVCC_SHIM_COMPAT=on ./sccache -c 'nvcc --dryrun -c k.cu; nvcc --dryrun -c k.cu; exit'
    expect_equal "$(grep -c 'k.cu.*/output$' "$FAKE_CALLS") $(received)" "1 --dryrun -c k.cu"
}
