#!/usr/bin/env bats
# `nvcc-shim env` in each shell, and `nvcc-shim path`.
# shellcheck disable=SC2016,SC2154 # inner shells expand the quoted variables; bats sets $stderr
load ../support/common

AWKWARD=$'a b\'c"d\ne$HOME`id`\\f*(g);\xff\xfe!'

setup() {
    isolate
    use_fake 9.0
}

# in_shell SHELL STEP...: runs the steps; "apply" and "undo" stand for that shell's way to do so.
in_shell() {
    local shell=$1 step script='' apply='eval "$(nvcc-shim env %s)"'
    [ "$shell" != fish ] || apply='nvcc-shim env --shell fish %s | source'
    for step in "${@:2}"; do
        case $step in
        apply) step=${apply/\%s/} ;;
        undo) step=${apply/\%s/--undo} ;;
        esac
        script+="$step || exit 1"$'\n'
    done
    "$shell" -c "$script"
}

check_repeat_and_undo() {
    need "$1"
    export LC_ALL=C.UTF-8 CUDA_HOME=$TOOLKIT CUDACXX='' NVCC=$AWKWARD
    in_shell "$1" 'env -0 | sort -z >before' apply 'env -0 | sort -z >once' \
        'nvcc -arch=sm_75 -c k.cu' apply 'env -0 | sort -z >twice' \
        undo 'env -0 | sort -z >after' undo 'env -0 | sort -z >again'
    expect_equal "$(received)" "-arch=sm_70 -c k.cu"
    grep -qzx "CUDA_HOME=$HOME/.local/share/nvcc-shim/cuda-.*" once
    cmp once twice
    cmp before after
    cmp before again
}

check_awkward_paths() {
    need "$1"
    make_fake_toolkit "$SANDBOX/toolkit $AWKWARD" 8.0
    export XDG_DATA_HOME=$SANDBOX/$AWKWARD CUDA_HOME="$SANDBOX/toolkit $AWKWARD"
    shaped_dir=$(nvcc-shim run -- printenv CUDA_HOME)
    expect_contains "$shaped_dir" "$XDG_DATA_HOME/"
    for locale in C.UTF-8 C; do
        # In this locale fish itself recodes every variable that it inherits.
        [ "$1 $locale" != "fish C" ] || continue
        run -0 --separate-stderr env LC_ALL=$locale bash -c "$(declare -f in_shell)"'; in_shell "$@"' - \
            "$1" apply 'printenv CUDA_HOME' '"$NVCC" -arch=sm_75 -c k.cu' undo 'printenv CUDA_HOME'
        expect_equal "$output" "$shaped_dir"$'\n'"$CUDA_HOME"
        expect_equal "$(received)" "-arch=sm_61 -c k.cu"
    done
}

@test "env twice is env once, and --undo restores: sh" { check_repeat_and_undo sh; }
@test "env twice is env once, and --undo restores: bash" { check_repeat_and_undo bash; }
@test "env twice is env once, and --undo restores: zsh" { check_repeat_and_undo zsh; }
@test "env twice is env once, and --undo restores: fish" { check_repeat_and_undo fish; }

@test "env carries any bytes in a path: sh" { check_awkward_paths sh; }
@test "env carries any bytes in a path: bash" { check_awkward_paths bash; }
@test "env carries any bytes in a path: zsh" { check_awkward_paths zsh; }
@test "env carries any bytes in a path: fish" { check_awkward_paths fish; }

@test "env --undo keeps what was added to PATH since" {
    run -0 in_shell sh apply 'PATH=/first:$PATH:/last' undo 'echo "$PATH"'
    expect_equal "$output" "/first:$PATH:/last"
}

@test "env --undo needs no compiler, and prints no name that is not a variable" {
    run -0 env NVCC_SHIM_NVCC=/gone '_NVCC_SHIM_WAS_a;b=-' _NVCC_SHIM_WAS_=- nvcc-shim env --undo
    expect_equal "$output" "export PATH=$PATH;"
}

@test "env for another toolkit takes the place of the first" {
    make_fake_toolkit "$SANDBOX/other" 8.0
    second=$(CUDA_HOME=$SANDBOX/other nvcc-shim path)
    run -0 in_shell sh apply "export CUDA_HOME=$SANDBOX/other" apply 'echo "$PATH"'
    expect_equal "$output" "$second:$PATH"
}

@test "run inside env changes nothing more" {
    run -0 in_shell sh apply 'printenv PATH NVCC' 'nvcc-shim run -- printenv PATH NVCC'
    expect_equal "${#lines[@]}" 4
    expect_equal "${lines[*]:2}" "${lines[*]:0:2}"
}

@test "env adds no empty entry to PATH" {
    directory=$(nvcc-shim path)
    run -0 env PATH="$directory" CUDA_HOME="$TOOLKIT" "$SHIM" env
    expect_contains "$output" "export PATH=$directory;"
}

@test "env and path print nothing to evaluate when they fail" {
    for command in env path; do
        run -1 --separate-stderr env NVCC_SHIM_NVCC=/gone nvcc-shim $command
        expect_equal "$output" ""
        run -1 --separate-stderr env HOME=/dev/null TMPDIR=/dev/null nvcc-shim $command
        expect_equal "$output" ""
        expect_contains "$stderr" "set XDG_DATA_HOME"
        run -2 nvcc-shim $command extra
    done
    run -2 nvcc-shim env --shell csh
    expect_contains "$output" "must be sh or fish"
}

@test "path warns when a root variable would lead torch around it" {
    directory=$(nvcc-shim path)
    for name in CUDA_HOME CUDA_PATH; do
        run -0 --separate-stderr env "$name=$TOOLKIT" nvcc-shim path
        expect_equal "$output" "$directory"
        expect_contains "$stderr" "warning: $name is set"
    done
}

@test "path does not warn when the root variable leads to the shim" {
    directory=$(nvcc-shim path)
    run -0 env CUDA_HOME="${directory%/bin}" CUDA_PATH="$TOOLKIT" nvcc-shim path
    expect_equal "$output" "$directory"
    run -0 env CUDA_HOME="${directory%/bin}/" nvcc-shim path
    expect_equal "$output" "$directory"
}

@test "a toolkit that comes first on PATH after env is the one that run and env take" {
    make_fake_toolkit "$SANDBOX/later" 8.0
    for step in 'nvcc-shim run -- nvcc --version' 'eval "$(nvcc-shim env)"; "$CUDA_HOME/bin/nvcc" --version'; do
        run -0 in_shell sh apply "PATH=$SANDBOX/later/bin:\$PATH" "$step"
        expect_contains "$output" "release 8.0"
    done
    run -0 in_shell sh apply "PATH=$SANDBOX/later/bin:\$PATH" '"$CUDACXX" -c k.cu'
    expect_contains "$output" "warning: PATH now leads to $SANDBOX/later/bin/nvcc"
}

@test "env --undo restores only what is still ours" {
    export CUDA_HOME=$TOOLKIT NVCC=nvcc
    run -0 in_shell sh apply 'CUDA_HOME=/chosen/since' undo 'echo "$CUDA_HOME $NVCC ${CUDACXX-unset}"'
    expect_equal "$output" "/chosen/since nvcc unset"
}
