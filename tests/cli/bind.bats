#!/usr/bin/env bats
# `nvcc-shim run --bind`.
# shellcheck disable=SC2016 # inner shells expand the quoted variables
load ../support/common
load ../clients/disk_fault

setup() {
    isolate
    use_fake 9.0
}

@test "--bind covers the compiler's own path, for that command alone" {
    need_namespaces
    run -1 nvcc-shim run -- "$TOOLKIT/bin/nvcc" -arch=sm_75 -c k.cu
    run -0 nvcc-shim run --bind -- "$TOOLKIT/bin/nvcc" -arch=sm_75 -c 'k 1.cu'
    expect_contains "$output" "summary: 1 nvcc call"
    expect_equal "$(received)" "-arch=sm_70 -c k 1.cu"
    cmp "$TOOLKIT/bin/nvcc" "$ROOT/tests/support/fake-nvcc"
    expect_equal "$(ls -A "$TMPDIR")" ""
}

# bats test_tags=toolkit
@test "--bind leaves /usr/local/cuda/bin/nvcc its own toolkit" {
    need_namespaces
    [ -x /usr/local/cuda/bin/nvcc ] || skip "there is no /usr/local/cuda"
    for chosen in "$TOOLKIT" /usr/local/cuda; do
        run -0 env CUDA_HOME="$chosen" nvcc-shim run --bind -- \
            /usr/local/cuda/bin/nvcc --dryrun -arch=sm_199 -c k.cu
        expect_contains "$output" "CUDA $(release_of /usr/local/cuda/bin/nvcc) has no sm_199"
    done
}

@test "--bind can be nested" {
    need_namespaces
    run -0 nvcc-shim run --bind -- nvcc-shim run --bind -- "$TOOLKIT/bin/nvcc" -arch=sm_75 -c k.cu
    expect_equal "$(grep -c summary: <<<"$output")" 1
    expect_equal "$(readlink "$HOME"/.local/share/nvcc-shim/*/include | grep -c "^$TOOLKIT/")" 1
    expect_equal "$(received)" "-arch=sm_70 -c k.cu"
}

@test "--bind covers Debian's wrapper script" {
    need_namespaces
    mkdir -p usr/bin
    printf '#!/bin/sh\nexec %s "$@"\n' "$TOOLKIT/bin/nvcc" >usr/bin/nvcc
    chmod +x usr/bin/nvcc
    CUDA_HOME=$PWD/usr nvcc-shim run --bind -- usr/bin/nvcc -arch=sm_75 -c k.cu
    expect_equal "$(received)" "-arch=sm_70 -c k.cu"
}

@test "--bind keeps the user, directory, input and exit status" {
    need_namespaces
    run -42 --separate-stderr nvcc-shim run --bind -- sh -c 'id -u; pwd; cat; exit 42' <<<input
    expect_equal "${lines[*]}" "$(id -u) $PWD input"
    run -143 nvcc-shim run --bind -- sh -c 'kill -TERM $$'
    run -127 nvcc-shim run --bind -- no-such-program
}

@test "--bind without bubblewrap says what to install" {
    nvcc-shim path
    run -1 env PATH="$BIN:$TOOLKIT/bin" nvcc-shim run --bind -- /bin/touch started
    expect_contains "$output" "apt install bubblewrap"
    [ ! -e started ]
}

@test "--bind repeats why bubblewrap cannot work" {
    printf '#!/bin/sh\necho "bwrap: no permission" >&2; exit 1\n' >"$BIN/bwrap"
    chmod +x "$BIN/bwrap"
    run -1 nvcc-shim run --bind -- touch started
    expect_contains "$output" "needs unprivileged user namespaces; bubblewrap says: bwrap: no permission"
    [ ! -e started ]
}

@test "--bind refuses when it cannot write its files" {
    need_namespaces
    run -1 env TMPDIR=/dev/null nvcc-shim run --bind -- true
    expect_contains "$output" "needs a writable temporary directory"
    nvcc-shim run --bind -- true
    rm -r "$(nvcc-shim path)/../nvcc-shim.bind"
    touch "$(nvcc-shim path)/../nvcc-shim.bind"
    run -1 nvcc-shim run --bind -- true
    expect_contains "$output" "cannot prepare --bind: "
    expect_equal "$(ls -A "$TMPDIR")" ""
}

# bats test_tags=toolkit
@test "--bind refuses when the directory for /usr/local/cuda cannot be made" {
    need bwrap
    [ -x /usr/local/cuda/bin/nvcc ] || skip "there is no /usr/local/cuda"
    nvcc-shim path
    run -1 with_disk_fault FULL_AT=1 nvcc-shim run --bind -- true
    expect_contains "$output" "cannot prepare --bind: No space left"
}

@test "--bind leaves a daemon that outlives it a working nvcc" {
    need_namespaces
    mkfifo go finished
    nvcc-shim run --bind -- sh -c '(cat go; "$0" -arch=sm_75 -c k.cu; echo $? >finished) >/dev/null 2>&1 3>&- &' \
        "$TOOLKIT/bin/nvcc"
    : >go
    expect_equal "$(timeout 60 cat finished)" 0
    expect_equal "$(received)" "-arch=sm_70 -c k.cu"
}

@test "--bind gives ccache the same fingerprint in every run, also with a noexec temporary folder" {
    need_namespaces
    show=(nvcc-shim run --bind -- nvcc-shim fingerprint "$TOOLKIT/bin/nvcc")
    first=$("${show[@]}")
    sleep 1
    expect_equal "$("${show[@]}")" "$first"
    unshare -rm true || skip "unshare cannot make a namespace here"
    unshare -rm sh -ec 'mount -t tmpfs -o noexec none "$TMPDIR"; exec "$@"' - \
        nvcc-shim run --bind -- "$TOOLKIT/bin/nvcc" -arch=sm_75 -c k.cu
    expect_equal "$(received)" "-arch=sm_70 -c k.cu"
}

# bats test_tags=toolkit
@test "--bind warns when /usr/local/cuda is not the chosen toolkit" {
    need_namespaces
    [ -x /usr/local/cuda/bin/nvcc ] || skip "there is no /usr/local/cuda"
    run -0 nvcc-shim run --bind -- true
    expect_contains "$output" "not the chosen CUDA 9.0"
    run -0 env CUDA_HOME=/usr/local/cuda nvcc-shim run --bind -- true
    expect_equal "$output" ""
}
