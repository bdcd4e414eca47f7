#!/usr/bin/env bats
# A disk that fills up at any point while the toolkit-shaped directory is made.
# shellcheck disable=SC2016 # inner shells expand the quoted variables
load ../support/common

setup() {
    isolate
    need strace
    # LeakSanitizer does not work under a tracer.
    export ASAN_OPTIONS=detect_leaks=0 NVCC_SHIM_COMPAT=on
}

listing() {
    (cd "$HOME/.local/share/nvcc-shim" && find ./* -printf '%y %p\n' | sort)
}

# check_each_failure CALLS...: fails the first such system call, then the second, and so on. The build
# must run all the same, and the next run must leave what a clean one would.
check_each_failure() {
    local call count whole
    nvcc-shim run -- true
    whole=$(listing)
    for call; do
        for ((count = 1; ; count++)); do
            rm -rf "$HOME/.local" "${TMPDIR:?}"/*
            run -0 strace -o trace -e "trace=/^$call" -e "inject=/^$call:error=ENOSPC:when=$count" \
                nvcc-shim run -- echo built
            expect_contains "$output" built
            grep -q INJECTED trace || break
            nvcc-shim run -- true
            expect_equal "$call $count $(listing)" "$call $count $whole"
        done
        [ "$count" -gt 1 ]
    done
}

@test "a shared prefix whose libraries have no link names" {
    use_fake 10.2
    mv "$TOOLKIT/lib64/libcudart.so"{,.10}
    script_at "$TOOLKIT/bin/python" 'exit 1'
    check_each_failure symlink mkdir
}

@test "the HPC SDK, and the headers of compat" {
    make_fake_toolkit "$SANDBOX/sdk/cuda/13.0" 13.0
    mkdir -p "$SANDBOX/sdk/math_libs"
    echo '#include "driver_types.h"' >"$SANDBOX/sdk/cuda/13.0/include/cuda_runtime.h"
    export NVCC_SHIM_NVCC=$SANDBOX/sdk/cuda/13.0
    check_each_failure symlink rename
}
