#!/usr/bin/env bats
# `nvcc-shim explain` on the output of a build.
# shellcheck disable=SC2030,SC2031 # each test has its own variables
load ../support/common

setup() {
    isolate
    use_fake 9.0
}

@test "troubleshooting.md says what the table says" {
    cp "$ROOT/docs/troubleshooting.md" page.md
    "$ROOT/tools/write-troubleshooting" "$SHIM" page.md
    diff "$ROOT/docs/troubleshooting.md" page.md
    # shellcheck disable=SC2016 # Markdown's backquotes
    sed -n '/what `--fit` repairs/,/^<!--/s/^| `\([^`]*\)` |.*/\1/p' page.md >repaired
    [ -s repaired ]
    while read -r line; do
        expect_equal "$line: $(nvcc-shim explain --json --toolkit 13.0 - <<<"$line" | jq -r '.error.cause[:13]')" "$line: --fit repairs"
    done <repaired
}

@test "a log reads the same with colours, CRLF, pip's indentation or UTF-16, from stdin, a file or an argument" {
    make_fake_toolkit "$SANDBOX/newer" 11.0
    export NVCC_SHIM_NVCC=$SANDBOX/newer
    printf '%s\n' 'a.cu(3): warning: cudaThreadExit is deprecated' 'nvcc -c k.cu' \
        'k.cu(9): error: identifier "cusparseSgtsv" is undefined' 'k.cu(11): error: identifier "__shfl" is undefined' >log
    run -0 nvcc-shim explain - <log
    expect_equal "$output" "\
error:    k.cu(9): error: identifier \"cusparseSgtsv\" is undefined
cause:    The source uses cusparseSgtsv. CUDA has removed an old solver of cuSPARSE, and
          nothing can stand in for it. CUDA 10.2 is the last that builds it.
try:      nvcc-shim run --fit --cuda 9.0 -- COMMAND"
    expect_equal "$(sed 's/^/      /; s/error/\x1b[01;31m\x1b[K&\x1b[m/; s/$/\r/' log | nvcc-shim explain -)" "$output"
    expect_equal "$(iconv -t UTF-16 log | nvcc-shim explain -)" "$output"
    expect_equal "$(nvcc-shim explain log)" "$output"
    expect_equal "$(nvcc-shim explain <(cat log))" "$output"
    expect_equal "$(nvcc-shim explain -- "$(<log)")" "$output"
}

@test "a command on several lines is read without a CI service's prefixes, or a byte order mark" {
    printf '%s\n' "nvcc -O3 \\" "  -arch=sm_35 \\" '  -c k.cu -o k.o' '' \
        "nvcc fatal   : Unsupported gpu architecture 'compute_35'" >log
    run -0 nvcc-shim explain --toolkit 13.0 log
    expect_contains "$output" "command:  nvcc -O3 "
    for prefix in '2025-01-01T10:00:00.1234567Z ' '#8 12.34 ' '12.34 ' '[10:00:00] ' 'Step #2: ' '> ' \
        'warning: a-sys@0.1.0: ' 'E   ' '(Worker_0 pid=71) ' '2025-01-01T10:00:00.1Z #8 1.0 ' $'\xef\xbb\xbf'; do
        [ ${#prefix} = 3 ] && where=1 || where=
        expect_equal "$(sed "${where}s/^/$prefix/; s/ \$//" log | nvcc-shim explain --toolkit 13.0 -)" "$output"
    done
    expect_equal "$(sed 's/$/\r/' log | iconv -t UTF-16 | nvcc-shim explain --toolkit 13.0 -)" "$output"
}

@test "the JSON has the fields of a command only if its targets may be to blame" {
    while IFS='|' read -r code has_fields text; do
        run "-$code" nvcc-shim explain --json --toolkit 13.0 -- "$(printf '%b' "$text")"
        expect_equal "$text $(jq 'has("verdict")' <<<"$output")" "$text $has_fields"
    done <<'TEXTS'
1|false|nvcc -c k.cu -arch=sm_35\nk.cu(3): error: expected a ";"
0|false|nvcc -c k.cu -arch=sm_35\nk.cu(3): error: identifier "cusparseSgtsv" is undefined
0|true|g++ -Wfatal-errors -c a.cpp\nnvcc -c k.cu -arch=sm_35
0|true|nvcc -c k.cu -arch=sm_35 -Werror all-warnings -DcudaThreadSynchronize=cudaDeviceSynchronize
0|true|[1/2] nvcc -arch=sm_35 -x cu -c a.cuh\ndone
0|true|nvcc -arch=sm_35\ndone
0|true|a.cpp
TEXTS
}

@test "the log of a failed run brings its flags, and its own advice is not taken for an error" {
    run -1 nvcc-shim run --only --gpu 7.0 -- "$TOOLKIT/bin/nvcc" -arch=sm_75 -c k.cu
    run -0 nvcc-shim explain - <<<"$output"
    expect_equal "${lines[0]}" "error:    nvcc fatal   : Unsupported gpu architecture 'sm_75'"
    expect_equal "${lines[-1]}" "try:      nvcc-shim run --fit --only --gpu 7.0 -- COMMAND"
}

@test "an error that may follow from an earlier one gets no cause" {
    run -1 nvcc-shim explain - <<<$'a.cu(1): error: expected a ";"\na.cu(3): error: identifier "cusparseSgtsv" is undefined'
    expect_equal "${lines[0]}" 'error:    a.cu(1): error: expected a ";"'
}

@test "an error is known with no-break spaces, and when it is wrapped over two lines" {
    local error="nvcc fatal   : Unsupported gpu architecture 'compute_80'" whole
    whole=$(nvcc-shim explain - <<<"$error")
    expect_contains "$whole" "run --fit"
    for text in "${error// /$'\xc2\xa0'}" "${error/gpu /$'gpu\n  '}" "${error/archi/$'archi\n'}"; do
        expect_equal "$(nvcc-shim explain - <<<"$text")" "$whole"
    done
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

@test "an error of the HPC SDK's compilers is shown, but an option of nvcc is no error" {
    for compiler in nvc nvc++; do
        run -1 nvcc-shim explain - <<<"$compiler-Error-Unknown switch: -Wa"$'\nmake: *** [a.o] Error 1'
        expect_equal "${lines[0]}" "error:    $compiler-Error-Unknown switch: -Wa"
    done
    run -0 nvcc-shim explain --toolkit 12.4 - <<<'nvcc -c k.cu --display-error-number'
    expect_lacks "$output" "error:"
}

@test "a log past the limit, or one that cannot be read, is refused" {
    run -2 bash -c 'yes | nvcc-shim explain -'
    expect_contains "$output" "limit of 64 MiB"
    run -1 bash -c "{ yes '' | head -n 600000; echo 'error: at last'; } | nvcc-shim explain -"
    expect_equal "${lines[0]}|${lines[1]}" "nvcc-shim: reading only the last 500000 lines of the log|error:    error: at last"
    run -2 nvcc-shim explain .
    expect_contains "$output" "cannot read .: Is a directory"
}

@test "a log of 20 MB is read in 150 MB" {
    need_start_within 150000
    yes "nvcc -c k.cu $(printf -- '-I/opt/some/folder %.0s' {1..20})" | head -n 50000 >log
    echo 'virtual memory exhausted' >>log
    run -0 sh -c 'ulimit -v 150000 && nvcc-shim explain --toolkit 13.0 log'
    expect_equal "${lines[0]}" "error:    virtual memory exhausted"
}

@test "an unknown error is shown, however its tool words it" {
    while read -r line; do
        run -1 nvcc-shim explain - <<<"error: subprocess-exited-with-error
nvcc -c k.cu
$line
error: a later one
make: *** [all] Error 1"
        expect_equal "${lines[0]}" "error:    $line"
    done <<'LINES'
CMake Error at a.cmake:3
ptxas error   : Entry function 'k' uses too much parameter space
nvlink error   : Symbol 'n' has an odd size in 'm.o'
make: *** No targets.  Stop.
ERROR: no such thing
KeyError: 'CUDA'
widgetc: a.idl: not found
LINES
}

@test "quoted source, a file name and a namespace are no errors" {
    run -2 nvcc-shim explain - <<'LOG'
a.cpp:3:9: warning: unused variable 'n'
    3 |   puts("a.c:1: error: no kernel image is available");
      |         ^
k.cu(4): warning #177-D: variable "m" was declared but never referenced
    int m = puts("error: invalid device function");
        ^
Compiling src/fatal_error.cpp
In instantiation of detail::error::make<int>
LOG
}

@test "a library that does not load is looked for in every toolkit" {
    make_fake_toolkit "$SANDBOX/older" 8.0
    touch "$SANDBOX/older/lib64/libcudart.so.8.0"
    PATH+=:$SANDBOX/older/bin LD_LIBRARY_PATH=/mine run -0 nvcc-shim explain - \
        <<<'ImportError: libcudart.so.8.0: cannot open shared object file: No such file or directory'
    expect_equal "${lines[-1]}" "try:      LD_LIBRARY_PATH=/mine:$SANDBOX/older/lib64 COMMAND"
}

@test "a library of the HPC SDK is found in math_libs" {
    make_fake_toolkit "$SANDBOX/sdk/cuda/10.2" 10.2
    local libraries=$SANDBOX/sdk/math_libs/10.2
    mkdir -p "$libraries"/{include,lib64}
    touch "$libraries"/{include/cusparse.h,lib64/libcusparse.so}
    export NVCC_SHIM_NVCC=$SANDBOX/sdk/cuda/10.2
    run -0 nvcc-shim explain - <<<'a.h:8:10: fatal error: cusparse.h: No such file or directory'
    expect_contains "${lines[-1]}" "CPATH=$libraries/include nvcc-shim run"
    run -0 nvcc-shim explain - <<<'/usr/bin/ld: cannot find -lcusparse'
    expect_contains "${lines[-1]}" "$libraries/lib64 nvcc-shim run"
}

@test "another toolkit is no cure alone where the build names its own" {
    run -1 nvcc-shim run -- sh -c \
        "echo $TOOLKIT/bin/nvcc -c k.cu; echo \"nvcc error   : 'cicc' died due to signal 11\"; exit 1"
    expect_contains "$(cut -d : -f 2- <<<"$output" | tr -s '\n ' ' ')" "names $TOOLKIT/bin/nvcc itself"
}

@test "both ends of a long error line are shown" {
    run -1 nvcc-shim explain - <<<"start$(printf '/folder%.0s' {1..100})/a.c:1:1: error: the end"
    [[ ${lines[0]} == "error:    start/"*" ... "*"error: the end" && ${#lines[0]} -lt 330 ]]
}

@test "a failed run with no toolkit at all is sent to --cuda" {
    need_namespaces
    rm "$BIN/nvcc"
    PATH=$BIN:/usr/bin run -127 bwrap --dev-bind / / --tmpfs /usr/local \
        nvcc-shim run --fit -- sh -c 'nvcc -c k.cu'
    expect_equal "${lines[-1]%% -- *}" "nvcc-shim: try:      nvcc-shim run --fit --cuda auto"
}
