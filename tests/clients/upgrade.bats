#!/usr/bin/env bats
# bats file_tags=unfitted
# What release 0.1 left behind keeps working. Its program is built from this repository's history.
# shellcheck disable=SC2016 # inner shells expand the quoted variables
load clients

FIRST_RELEASE=243409b

setup_file() {
    export FIRST=$BATS_FILE_TMPDIR/first
    mkdir "$FIRST"
    git -C "$ROOT" cat-file -e $FIRST_RELEASE || return 0
    git -C "$ROOT" archive $FIRST_RELEASE | tar -x -C "$FIRST"
    env -u BUILD -u MAKEFLAGS make -s -C "$FIRST" CFLAGS=-O0
}

setup() {
    [ -e "$FIRST/Makefile" ] || skip "this checkout lacks the history of $FIRST_RELEASE"
    start_project cmake
    real_toolkit 12.4
    mkdir venv
    cp "$FIRST/build/bin/nvcc-shim" venv
}

@test "a build tree that recorded its directory builds on, also once that program is gone" {
    venv/nvcc-shim run -- cmake -B out -DCMAKE_CUDA_ARCHITECTURES=120
    directory=$(venv/nvcc-shim path)
    find "${directory%/bin}/" -mindepth 1 >recorded
    expect_equal "$(nvcc-shim path)" "$directory"
    rm -r venv
    xargs ls -dL <recorded
    touch CMakeLists.txt
    cmake --build out
    expect_images out/app "compute_90 sm_90"
    out/app
}

@test "both releases can take turns with one directory" {
    for shim in venv/nvcc-shim nvcc-shim venv/nvcc-shim nvcc-shim; do
        "$shim" run -- nvcc -c kern.cu -arch=sm_120
    done
    expect_images kern.o "compute_90 sm_90"
}

@test "its env is undone by this release" {
    run -0 env CUDA_HOME="$TOOLKIT" sh -c \
        'eval "$(venv/nvcc-shim env)"; eval "$(nvcc-shim env --undo)"; echo "$CUDA_HOME:${NVCC-}:$PATH"'
    expect_equal "$output" "$TOOLKIT::$PATH"
}
