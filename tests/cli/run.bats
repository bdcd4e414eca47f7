#!/usr/bin/env bats
# `nvcc-shim run`: the environment, the summary, exit status and signals.
# shellcheck disable=SC2016,SC2154 # inner shells expand the quoted variables; bats sets $stderr
load ../support/common

setup() {
    isolate
    use_fake 9.0
    SHAPED=$(dirname "$(nvcc-shim path)")
}

@test "run leads a build that calls \$CUDA_HOME/bin/nvcc through the shim" {
    export CUDA_HOME=$TOOLKIT
    build='"$CUDA_HOME/bin/nvcc" -arch=sm_75 -c k.cu'
    run -1 sh -c "$build"
    expect_contains "$output" "Unsupported gpu architecture"
    run -0 nvcc-shim run -- sh -c "$build"
    expect_equal "$(received)" "-arch=sm_70 -c k.cu"
}

@test "run names the directory in every root and compiler variable" {
    run -0 nvcc-shim run -- printenv CUDA_HOME CUDA_PATH CUDA_TOOLKIT_ROOT
    expect_equal "$output" "$SHAPED"$'\n'"$SHAPED"$'\n'"$TOOLKIT"
    run -0 nvcc-shim run -- printenv CUDA_NVCC_EXECUTABLE CUDACXX NVCC
    expect_equal "$(uniq -c <<<"$output" | xargs)" "3 $SHAPED/bin/nvcc"
    expect_equal "$(nvcc-shim run -- printenv PATH)" "$SHAPED/bin:$PATH"
}

@test "run redirects the rarer variables only where they are set" {
    for name in CUDAHOME CUDA_ROOT CUDA_TOOLKIT_ROOT_DIR; do
        run -1 nvcc-shim run -- printenv "$name"
        run -0 env "$name=$TOOLKIT" nvcc-shim run -- printenv "$name"
        expect_equal "$output" "$SHAPED"
    done
    run -1 nvcc-shim run -- printenv PYTORCH_NVCC
    run -0 env PYTORCH_NVCC="$TOOLKIT/bin/nvcc" nvcc-shim run -- printenv PYTORCH_NVCC
    expect_equal "$output" "$SHAPED/bin/nvcc"
}

@test "run takes the toolkit from CUDA_HOME before PATH" {
    make_fake_toolkit "$SANDBOX/other" 8.0
    run -0 env CUDA_HOME="$SANDBOX/other" nvcc-shim run -- nvcc --version
    expect_contains "$output" "release 8.0"
}

@test "run says when it replaces another toolkit, unless quiet" {
    make_fake_toolkit "$SANDBOX/other" 8.0
    for edit in CUDACXX="$SANDBOX/other/bin/nvcc" CUDAHOME="$SANDBOX/other" NVCC="$SANDBOX/other/bin/nvcc -O3"; do
        run -0 env "$edit" nvcc-shim run -- true
        expect_contains "$output" "replacing ${edit%%=*}='${edit#*=}'"
        run -0 env "$edit" NVCC_SHIM_QUIET=1 nvcc-shim run -- true
        expect_equal "$output" ""
    done
    make_fake_toolkit "$SANDBOX/a -b" 9.0
    run -0 env CUDA_HOME="$SANDBOX/a -b" NVCC="$SANDBOX/a -b/bin/nvcc" nvcc-shim run -- true
    expect_equal "$output" ""
    run -0 env CUDACXX=nvcc NVCC=/gone/nvcc nvcc-shim run -- true
    expect_equal "$output" ""
}

@test "a compiler's variable keeps its launcher and its options, and one for another program stays" {
    ln -s "$TOOLKIT/bin/nvcc" "$BIN/nvcc-9"
    while IFS='|' read -r given expected; do
        run -0 env NVCC="$given" CUDACXX="$given" nvcc-shim run -- printenv NVCC CUDACXX
        expect_equal "$(uniq <<<"$output")" "$expected"
    done <<ROWS
nvcc -DSCALE=2|$SHAPED/bin/nvcc -DSCALE=2
ccache $TOOLKIT/bin/nvcc  -DA="b  nvcc"|ccache $SHAPED/bin/nvcc  -DA="b  nvcc"
nvcc-9 -O3|$SHAPED/bin/nvcc -O3
clang++ -x cuda -I nvcc|clang++ -x cuda -I nvcc
ROWS
    XDG_DATA_HOME="$HOME/a b" NVCC='nvcc -O3' nvcc-shim run -- sh -c '$NVCC -arch=sm_75 -c k.cu'
    expect_equal "$(received)" "-O3 -arch=sm_70 -c k.cu"
}

@test "a Makefile's default for NVCC keeps its options" {
    mkdir src
    printf 'NVCC ?= nvcc -DSCALE=2\nall:; $(NVCC) -arch=sm_75 -c k.cu\n' >src/Makefile
    nvcc-shim run -- make -C src
    expect_equal "$(received)" "-DSCALE=2 -arch=sm_70 -c k.cu"
    sed -i "s|?= .*|?= $TOOLKIT/bin/nvcc # or another|" src/Makefile
    nvcc-shim run -- make -C src
    expect_equal "$(received)" "-arch=sm_70 -c k.cu"
}

@test "run leaves CC, CXX and the host compilers on PATH as they are" {
    show='echo "$CC $CXX"; command -v gcc g++ cc'
    export CC=/usr/bin/gcc CXX='g++ -m64'
    expect_equal "$(nvcc-shim run --fit --gpu 7.0 -- bash -c "$show")" "$(bash -c "$show")"
    expect_equal "$(eval "$(nvcc-shim env --fit)" && bash -c "$show")" "$(bash -c "$show")"
}

@test "run sums up rewrites whose notices the build hid" {
    run -0 --separate-stderr nvcc-shim run -- sh -c \
        'for arch in 75 75 80 70; do nvcc -arch=sm_$arch -c k.cu 2>/dev/null; done'
    expect_equal "$output" ""
    expect_equal "${#stderr_lines[@]}" 2
    expect_contains "${stderr_lines[0]}" "summary: 2 nvcc calls: CUDA 9.0 has no sm_75"
    expect_contains "${stderr_lines[1]}" "summary: 1 nvcc call: CUDA 9.0 has no sm_80"
}

@test "run prints nothing if nothing was rewritten, or when quiet" {
    run -0 nvcc-shim run -- nvcc -arch=sm_70 -c k.cu
    expect_equal "$output" ""
    run -0 env NVCC_SHIM_QUIET=1 nvcc-shim run -- nvcc -arch=sm_75 -c k.cu
    expect_equal "$output" ""
}

@test "nested runs give the same environment and one summary" {
    show=(env -u _NVCC_SHIM_SUMMARY -u _)
    expect_equal "$(nvcc-shim run -- nvcc-shim run -- "${show[@]}" | sort)" \
        "$(nvcc-shim run -- "${show[@]}" | sort)"
    run -0 nvcc-shim run -- nvcc-shim run -- nvcc -arch=sm_75 -c k.cu
    expect_equal "$(grep -c summary: <<<"$output")" 1
}

@test "run passes on arguments, input and output" {
    run -0 nvcc-shim run -- sh -c 'cat; printf "[%s]" "$@"' sh --help '' 'a b' <<<input
    expect_equal "$output" $'input\n[--help][][a b]'
}

@test "run exits as its command did, and leaves no files" {
    run -42 nvcc-shim run -- sh -c 'exit 42'
    run -127 nvcc-shim run -- no-such-program
    expect_contains "$output" "cannot run no-such-program"
    touch plain-file
    run -126 nvcc-shim run -- ./plain-file
    expect_equal "$(ls -A "$TMPDIR")" ""
}

@test "run dies of the signal that killed its command" {
    need perl
    run -0 perl -e 'system @ARGV; print $? & 127' nvcc-shim run -- sh -c 'kill -TERM $$'
    expect_equal "$output" 15
}

@test "run keeps relative settings valid after the build changes directory" {
    mkdir below
    NVCC_SHIM_LOG=log.json nvcc-shim run -- sh -c 'cd below && nvcc -arch=sm_75 -c k.cu'
    expect_contains "$(<log.json)" sm_70
}

@test "run still rewrites without a temporary directory" {
    TMPDIR=$SANDBOX/missing nvcc-shim run -- nvcc -arch=sm_75 -c k.cu
    expect_equal "$(received)" "-arch=sm_70 -c k.cu"
}

@test "run starts the build unchanged if no directory can be made" {
    run -0 env HOME=/dev/null TMPDIR=/dev/null nvcc-shim run -- sh -c 'echo "home=$CUDA_HOME."'
    expect_contains "$output" "cannot make the toolkit-shaped directory"
    expect_contains "$output" "home=."
}

@test "run in mode off reaches the compiler and rewrites nothing" {
    run -1 env NVCC_SHIM_MODE=off nvcc-shim run -- nvcc -arch=sm_75 -c k.cu
    expect_equal "$output" "nvcc fatal   : Unsupported gpu architecture 'sm_75'"
}

@test "run refuses a missing command or compiler" {
    run -2 nvcc-shim run
    expect_contains "$output" "no command to run"
    run -127 env NVCC_SHIM_NVCC=/gone/nvcc nvcc-shim run -- true
    expect_contains "$output" "no nvcc to run at /gone/nvcc"
}

@test "a failed run ends with the error, its cause, and a command that works" {
    run -1 nvcc-shim run --only --gpu 7.0 -- "$TOOLKIT/bin/nvcc" -arch=sm_75 -c 'a b.cu'
    expect_equal "${lines[1]}" "nvcc-shim: the command failed (exit status 1) under --only --gpu 7.0"
    expect_equal "${lines[2]}" "nvcc-shim: error:    ${lines[0]}"
    expect_contains "${lines[3]}" "nvcc-shim: cause:    The target sm_75 is too new or too old"
    expect_equal "${lines[-1]}" \
        "nvcc-shim: try:      nvcc-shim run --fit --only --gpu 7.0 -- $TOOLKIT/bin/nvcc -arch=sm_75 -c 'a b.cu'"
    bash -c "${lines[-1]#*try:}"
    expect_contains "$(received)" "sm_70"
}

@test "the advice for a script of several lines can be copied" {
    run -1 nvcc-shim run -- sh -c "printf '%s\\n' \"it's\" >said"$'\n\t'"$TOOLKIT/bin/nvcc -arch=sm_75 -c k.cu"
    rm said
    bash -c "${lines[-1]#*try:}"
    expect_equal "$(<said)" "it's"
}

@test "a failed run with no error in its output guesses nothing" {
    run -3 nvcc-shim run -- sh -c 'exit 3'
    expect_equal "$output" "nvcc-shim: the command failed (exit status 3)"
    run -3 nvcc-shim run --gpu 7.0 -- sh -c 'nvcc -arch=sm_75 -c k.cu; exit 3'
    expect_lacks "$output" "runs on the"
    expect_lacks "$output" "try:"
}

@test "advice keeps the variables that earlier advice set" {
    use_fake 11.2
    fail='echo "k.cu(1): error: identifier \"__dp4a\" is undefined"; exit 1'
    NVCC_SHIM_NVCC=$TOOLKIT run -1 nvcc-shim run --gpu 7.0 -- sh -c "$fail"
    expect_contains "${lines[-1]}" "NVCC_APPEND_FLAGS=-arch=sm_70 NVCC_SHIM_NVCC=$TOOLKIT nvcc-shim run --only"
    run -1 bash -c "${lines[-1]#*try:}"
    expect_lacks "$output" "try:"
}

@test "a toolkit folder that does not exist gets the Makefile's variable" {
    mkdir src
    printf '%s\n' 'CUDA = /gone/cuda-8.0# or 9.0' 'LIB := /gone/cuda-8.0/lib64' 'OTHER = /gone/cuda-8.0.1' \
        'all:' $'\t$(CUDA)/bin/nvcc -c k.cu -arch=sm_70' >src/gpu.make
    for options in '-C src -f gpu.make' "-f$PWD/src/gpu.make"; do
        # shellcheck disable=SC2086 # a list of words
        run -2 nvcc-shim run -- make $options
        expect_equal "${lines[-1]#* -- }" "make $options CUDA=$TOOLKIT LIB=$TOOLKIT/lib64"
    done
    bash -c "${lines[-1]#*try:}"
    expect_contains "$(received)" "k.cu"
}

@test "a private command counts only under the name nvcc-shim" {
    run -0 nvcc-shim --start echo hello
    expect_equal "$output" hello
    ln -s "$SHIM" other-name
    for name in nvcc ./other-name; do
        for command in --start --watch-ptx; do
            run "$name" $command touch started
            [ ! -e started ]
        done
    done
    run -2 nvcc-shim --in-front-of
    expect_contains "$output" "unknown command"
}
