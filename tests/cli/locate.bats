#!/usr/bin/env bats
# Finding the real nvcc, and remembering what it supports.
# shellcheck disable=SC2030,SC2031 # each test is meant to have its own variables
load ../support/common

setup() {
    isolate
}

# script_in DIRECTORY BODY
script_in() {
    mkdir -p "$1"
    printf '#!/bin/sh\n%s\n' "$2" >"$1/nvcc"
    chmod +x "$1/nvcc"
}

expect_lowered_to() {
    nvcc -c k.cu -arch=sm_90
    expect_equal "$(received)" "-c k.cu -arch=$1"
}

without_usr_local() {
    need_namespaces
    [ ! -e /usr/bin/nvcc ] || skip "this machine has /usr/bin/nvcc"
    run "-$1" bwrap --dev-bind / / --tmpfs /usr/local "${@:2}"
}

@test "with no real nvcc: one line, and exit status 127" {
    without_usr_local 127 nvcc -c k.cu
    expect_equal "$output" "nvcc-shim: no real nvcc in PATH, CUDA_HOME, CUDA_PATH or /usr/local/cuda; name one with NVCC_SHIM_NVCC=/path/to/nvcc, or let 'nvcc-shim run --cuda auto' install one"
}

@test "the order is the setting, PATH, CUDA_HOME, CUDA_PATH, /usr/local/cuda" {
    for release in 7.5 8.0 9.0 11.0; do make_fake_toolkit "$PWD/$release" $release; done
    without_usr_local 0 --ro-bind "$PWD/11.0" /usr/local/cuda nvcc -c k.cu -arch=sm_90
    expect_equal "$(received)" "-c k.cu -arch=sm_80"
    export CUDA_PATH=$PWD/7.5
    expect_lowered_to sm_52
    export CUDA_HOME=$PWD/8.0
    expect_lowered_to sm_61
    use_fake 10.2
    expect_lowered_to sm_75
    NVCC_SHIM_NVCC=9.0/bin/nvcc expect_lowered_to sm_70
    NVCC_SHIM_NVCC=$PWD/9.0 expect_lowered_to sm_70
}

@test "a setting that names nothing is an error, not a reason to use another compiler" {
    use_fake 9.0
    NVCC_SHIM_NVCC=/no/nvcc run -127 nvcc --version
    expect_equal "$output" "nvcc-shim: NVCC_SHIM_NVCC: no nvcc to run at /no/nvcc"
}

@test "copies of the shim, links to it, ccache links and other non-compilers are skipped" {
    use_fake 9.0
    mkdir copy link cache folder folder/nvcc plain
    cp "$SHIM" copy/nvcc
    ln -s "$BIN/nvcc" link/nvcc
    script_in cache 'exit 9'
    mv cache/nvcc cache/ccache
    ln -s ccache cache/nvcc
    touch plain/nvcc
    PATH=$BIN:$PWD/copy:link::$PWD/cache:$PWD/folder:$PWD/plain:$PATH
    expect_lowered_to sm_70
    expect_lowered_to sm_70
    NVCC_SHIM_NVCC=$PWD/copy/nvcc expect_lowered_to sm_70
}

# bats test_tags=toolkit
@test "a real nvcc behind a symlink still finds its headers" {
    use_real 12.4
    mkdir link
    ln -s "$REAL" link/nvcc
    touch empty.cu
    PATH=$BIN:$PWD/link:$PATH nvcc -E empty.cu -arch=sm_120 -o out
    grep -F "${REAL%/bin/nvcc}/" out | grep -c cuda_runtime.h
}

@test "a launcher that goes by its link's name keeps that name" {
    make_fake_toolkit "$PWD/cuda" 9.0
    script_in launcher "exec '$PWD/cuda/bin/'\"\${0##*/}\" \"\$@\""
    mv launcher/nvcc launcher/multi
    ln -s multi launcher/nvcc
    PATH=$PATH:$PWD/launcher expect_lowered_to sm_70
}

@test "a wrapper that calls the shim again runs once" {
    use_fake 9.0
    script_in wrapper 'exec nvcc -DWRAPPED "$@"'
    PATH=$BIN:$PWD/wrapper:$PATH run -0 nvcc -c k.cu -arch=sm_90
    expect_equal "${#lines[@]}" 1
    expect_equal "$(received)" "-DWRAPPED -c k.cu -arch=sm_70"
}

@test "a wrapper that only leads back to the shim is an error, not a loop" {
    script_in wrapper 'nvcc "$@"'
    PATH=$PATH:$PWD/wrapper without_usr_local 127 nvcc -c k.cu
    expect_contains "$output" "only a wrapper that calls the shim again"
}

@test "a cold start runs nvcc twice to ask, and a warm one not at all" {
    use_fake 9.0
    expect_lowered_to sm_70
    expect_equal "$(grep -vc k.cu "$FAKE_CALLS")" 2
    expect_lowered_to sm_70
    expect_equal "$(grep -vc k.cu "$FAKE_CALLS")" 2
}

# bats test_tags=toolkit
@test "a cold start runs every real nvcc twice to ask" {
    need strace
    need_toolkits
    while read -r nvcc; do
        NVCC_SHIM_NVCC=$nvcc ASAN_OPTIONS=detect_leaks=0 strace -f -s 4096 -o trace -e trace=execve \
            nvcc-shim explain -- -arch=sm_20
        expect_equal "$(grep -cF "execve(\"$(realpath "$nvcc")\"" trace)" 2
    done < <(real_toolkits)
}

upgrade() {
    echo "$2" >"$1/release"
    echo "# upgraded" >>"$1/bin/nvcc"
}

@test "an upgrade in place is noticed" {
    use_fake 9.0
    expect_lowered_to sm_70
    upgrade "$TOOLKIT" 10.2
    expect_lowered_to sm_75
}

@test "an upgrade behind a script is noticed" {
    make_fake_toolkit "$PWD/cuda" 9.0
    script_in debian "exec '$PWD/cuda/bin/nvcc' \"\$@\""
    PATH=$PATH:$PWD/debian
    expect_lowered_to sm_70
    upgrade cuda 10.2
    expect_lowered_to sm_75
}

# bats test_tags=toolkit
@test "a real toolkit swapped behind a script is noticed" {
    old=$(find_real 12.4) && new=$(find_real 12.8) || skip "TEST_TOOLKITS lacks CUDA 12.4 or 12.8"
    script_in debian "exec '$PWD/cuda/bin/nvcc' \"\$@\""
    PATH=$PATH:$PWD/debian
    ln -s "${old%/bin/nvcc}" cuda
    expect_contains "$(nvcc --dryrun -c k.cu -arch=sm_120 2>&1)" "CUDA 12.4 has no sm_120"
    ln -sfn "${new%/bin/nvcc}" cuda
    expect_lacks "$(nvcc --dryrun -c k.cu -arch=sm_120 2>&1)" "nvcc-shim:"
}

@test "a script that picks its compiler by a variable is followed" {
    for release in 9.0 10.2; do make_fake_toolkit "$PWD/$release" $release; done
    script_in switch "exec \"$PWD/\${WHICH}/bin/nvcc\" \"\$@\""
    PATH=$PATH:$PWD/switch
    WHICH=9.0 expect_lowered_to sm_70
    WHICH=10.2 expect_lowered_to sm_75
}

@test "a compiler whose help is unreadable is looked up in the table" {
    use_fake 9.0
    # shellcheck disable=SC2016
    echo '[ "$1" != --help ] || { echo "No help here."; exit; }' >hook
    FAKE_HOOK=$PWD/hook expect_lowered_to sm_70
}

@test "a link to a toolkit-shaped directory's nvcc keeps that toolkit, whatever the config says" {
    make_fake_toolkit "$PWD/old" 9.0
    make_fake_toolkit "$PWD/new" 10.2
    mkdir -p "$HOME/.config/nvcc-shim" first second
    echo "nvcc: $PWD/new" >"$HOME/.config/nvcc-shim/config.yaml"
    ln -s "$(NVCC_SHIM_NVCC=$PWD/old nvcc-shim path)/nvcc" first/nvcc
    ln -s ../first/nvcc second/nvcc
    PATH=$PWD/second:$PATH expect_lowered_to sm_70
    expect_lowered_to sm_75
    rm -r old
    run -127 second/nvcc --version
    expect_contains "$output" "stands for $PWD/old/bin/nvcc, which is gone"
}
