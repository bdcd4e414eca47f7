#!/usr/bin/env bats
# `nvcc-shim explain` on the output of a build.
# shellcheck disable=SC2016 # the manual's backquotes
load ../support/common

setup() {
    isolate
    use_fake 9.0
}

id_of() {
    nvcc-shim explain --json - | jq -r .error.id
}

@test "each error in troubleshooting.md is known by its own row, and each row has a section" {
    : >found
    while read -r line; do
        id_of <<<"$line" >>found
    done < <(sed -n '/^## From the shim/q; s/^### `` \(.*\) ``$/\1/p; s/^### `\([^`]*\)`$/\1/p' "$ROOT/docs/troubleshooting.md")
    expect_equal "$(sort found)" "$(sed -n 's/^- id: //p' "$ROOT/config/errors.yaml" | sort)"
}

@test "a log reads the same with colours, CRLF, pip's indentation or UTF-16, from stdin, a file or an argument" {
    printf '%s\n' 'a.cu(3): warning: cudaThreadExit is deprecated' 'nvcc -c k.cu' \
        'k.cu(9): error: texture is not a template' 'k.cu(11): error: identifier "__shfl" is undefined' >log
    run -0 nvcc-shim explain - <log
    expect_equal "${lines[0]}" "error:    k.cu(9): error: texture is not a template"
    expect_contains "${lines[1]}" "CUDA 11.8 is the last that builds it"
    expect_equal "${lines[2]}" "try:      NVCC_SHIM_NVCC=$TOOLKIT/bin/nvcc nvcc-shim run --fit -- COMMAND"
    expect_equal "${#lines[@]}" 3
    expect_equal "$(sed 's/^/      /; s/error/\x1b[01;31m\x1b[K&\x1b[m/; s/$/\r/' log | nvcc-shim explain -)" "$output"
    expect_equal "$(iconv -t UTF-16 log | nvcc-shim explain -)" "$output"
    expect_equal "$(nvcc-shim explain log)" "$output"
    expect_equal "$(nvcc-shim explain <(cat log))" "$output"
    expect_equal "$(nvcc-shim explain -- "$(<log)")" "$output"
}

@test "a refused target is explained with the command that named it" {
    run -0 nvcc-shim explain - <<'LOG'
-- trying nvcc -arch=native...
it's building: nvcc -c a.cu -arch=sm_80
nvcc -c b.cu -arch=sm_60
nvcc fatal   : Unsupported gpu architecture 'compute_80'
LOG
    expect_contains "$output" "before:   -arch=sm_80"
    run -0 nvcc-shim explain - <<<$'nvcc fatal   : Unsupported gpu architecture \'compute_80\'\nfailed: [\'nvcc\', \'k.cu\', \'-arch=sm_80\']'
    expect_contains "$output" "after:    -arch=sm_70"
}

@test "it never answers about a command that is not there" {
    run -0 nvcc-shim explain - <<<$'trying nvcc -arch=native...\nnvcc fatal   : Unsupported gpu architecture \'compute_80\''
    expect_lacks "$output" before:
    run -0 nvcc-shim explain -- nvcc fatal : Unsupported gpu architecture "'compute_90'"
    expect_lacks "$output" before:
    run -1 nvcc-shim explain - <<<$'nvcc -c k.cu\nk.cu(1): error: expected a ";"'
    expect_equal "$output" $'error:    k.cu(1): error: expected a ";"\ncause:    not one that nvcc-shim knows'
    for text in '' 'make: Nothing to be done' $'gcc -c a.c\ngcc -c b.c' 'trying nvcc -arch=native...'; do
        run -2 nvcc-shim explain - <<<"$text"
        expect_contains "$output" "no nvcc arguments to explain, and no error"
    done
}

@test "the command is for this machine where it can tell" {
    FAKE_GPUS=12.0 run -0 nvcc-shim explain - <<<"ptxas k.ptx, line 9; error   : Feature '.kind::f8f6f4' not supported on .target 'sm_120'"
    expect_contains "$output" "-arch=sm_120a"
    rm -r "$TOOLKIT"
    run -0 nvcc-shim explain - <<<'error: texture is not a template'
    expect_contains "$output" "must be installed first"
}

@test "a log past the limit, or one that cannot be read, is refused" {
    run -2 bash -c 'yes | nvcc-shim explain -'
    expect_contains "$output" "limit of 64 MiB"
    run -2 nvcc-shim explain .
    expect_contains "$output" "cannot read .: Is a directory"
}

@test "an unknown error is shown, however its tool words it" {
    for line in 'CMake Error at a.cmake:3' "a.o: undefined reference to \`f'" '/usr/bin/ld: cannot find -lz'; do
        run -1 nvcc-shim explain - <<<"building"$'\n'"$line"$'\n''error: a later one'
        expect_equal "${lines[0]}" "error:    $line"
    done
}

# bats test_tags=toolkit
@test "the command that it gives for an LTO link with NVIDIA's wheels makes the link pass" {
    REAL=$(find_real 13.5) || skip "TEST_TOOLKITS has no CUDA 13.5"
    REAL=$(realpath "$REAL")
    # nvcc finds its toolkit from where it really is, so it alone is a copy.
    cp -Rs "${REAL%/bin/nvcc}" cu13
    cp --remove-destination "$REAL" cu13/bin
    echo '__global__ void k(int *p) { *p = 1; }' >k.cu
    cu13/bin/nvcc -dc -dlto -arch=sm_90 k.cu
    run ! cu13/bin/nvcc -dlink -dlto -arch=sm_90 k.o
    run -0 nvcc-shim explain - <<<"$output"
    (cd cu13 && sh -c "$(sed -n 's/^try: *//p' <<<"$output")")
    cu13/bin/nvcc -dlink -dlto -arch=sm_90 k.o
}
