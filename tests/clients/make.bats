#!/usr/bin/env bats
# Makefiles that call nvcc by its full path, and host code that uses the toolkit's headers.
load clients

setup() {
    start_project make
}

toolkit_state() {
    find "$TOOLKIT/" -printf '%p %y %l %s %T@ %C@\n' | sort | cksum
}

# bats test_tags=fitted
@test "a Makefile that uses \$(CUDA_HOME), leaving the real toolkit unchanged" {
    real_toolkit 12.4
    before=$(toolkit_state)
    export CUDA_HOME=$TOOLKIT
    fails_on_target make -f cuda-home.mk
    nvcc-shim run -- make -f cuda-home.mk
    expect_images libkern.so "compute_90 sm_90"
    expect_equal "$(toolkit_state)" "$before"
}

@test "a Makefile with a hard-coded /usr/local/cuda/bin/nvcc" {
    need_namespaces
    [ -x /usr/local/cuda/bin/nvcc ] || skip "there is no /usr/local/cuda"
    lowest=$(/usr/local/cuda/bin/nvcc --list-gpu-code | sed 's/sm_//' | sort -n | head -1)
    fails_on_target "$SHIM" run -- make -f hard-coded.mk TARGET=20
    nvcc-shim run --bind -- make -f hard-coded.mk TARGET=20
    expect_images kern.o "compute_$lowest sm_$lowest"
    # The headers that it recorded are still there afterwards.
    grep -q cuda_runtime.h kern.d
    make -q -f hard-coded.mk -f kern.d
}

@test "with Debian's layout, host code gets every CUDA header and none of the system's" {
    real_toolkit 12.4
    as_debian
    echo '#error "the system headers came through the shim"' >"$SANDBOX/usr/include/stdlib.h"
    printf '#include <%s>\n' cstdlib cuda.h cuda_runtime.h >host.cpp
    # The compiler's own profile would name its first set of headers.
    use_fake 12.4
    sed -i "s|exec [^ ]*|exec $TOOLKIT/bin/nvcc|" "$SANDBOX/usr/bin/nvcc"
    rm -r "${TOOLKIT:?}/include"
    include=$(NVCC_SHIM_NVCC=$SANDBOX/usr nvcc-shim path)/../include
    c++ -fsyntax-only -isystem "$include" host.cpp
    expect_equal "$(ls "$include")" "$(ls "$RUNTIME/include")"
}
