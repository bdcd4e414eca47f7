#!/usr/bin/env bats
# The loop of `compat: on`, with compilers that print what each test tells them to.
# shellcheck disable=SC2016,SC2154,SC2030,SC2031 # inner shells expand the quoted variables; bats sets $stderr
load ../support/common

setup() {
    isolate
    use_fake 13.0
    export NVCC_SHIM_COMPAT=on CALLS=$PWD/calls
    REMOVED="a.c:1:1: error: 'cudaThreadExit' was not declared in this scope"
    TOO_OLD="a.c:1:1: error: #error Thrust requires at least C++17."
}

# compiler_that SCRIPT: a g++ on PATH that records its arguments, and then runs the script. It reads
# every source as empty for a guard.
compiler_that() {
    script_at "$BIN/g++" "[[ \$* != *-dD*-E ]] || exit 0; echo \"\$*\" >>\"\$CALLS\"; fail() { printf '%s\\n' \"\$@\" >&2; exit 1; }; $1"
}

@test "a command that passes is run once, as it is, and --fit sets no search path" {
    compiler_that 'echo out; echo warned >&2'
    run -0 --separate-stderr nvcc-shim run --fit -- sh -c 'g++ -c a.c; g++ --version; nvcc -c k.cu -arch=sm_90
        echo "${C_INCLUDE_PATH-}${CPLUS_INCLUDE_PATH-}${LIBRARY_PATH-}${CMAKE_TOOLCHAIN_FILE-}"'
    expect_equal "$output $stderr" $'out\nout warned\nwarned'
    expect_equal "$(<calls) $(received)" $'-c a.c\n--version -c k.cu -arch=sm_90'
}

@test "repairs for errors of their own come at once, and only the last try is shown" {
    compiler_that "[[ \$* == *thread_calls*include_limits* ]] ||
        { echo first; fail \"$REMOVED\" \"a.c:2:1: error: 'numeric_limits' is not a member of 'std'\"; }; echo second"
    run -0 nvcc-shim run -- g++ -c a.c
    expect_equal "$(wc -l <calls) ${#lines[@]} ${lines[0]}" "2 3 second"
    expect_contains "$output" "summary: supplied cudaThreadSynchronize"
    expect_contains "$output" "summary: included <limits>"
}

@test "a guess that changes nothing is taken back" {
    compiler_that "[[ \$* == *calls_of_cuda_11* || \$* == *any_call_of* ]] || fail 'a.c:1:1: error: too few arguments to function call' '1 | cuCtxCreate(); cuGetProcAddress();'"
    run -0 nvcc-shim run -- g++ -c a.c
    expect_equal "$(wc -l <calls) $(grep -c any_parameters calls) ${#lines[@]}" "3 1 1"
}

@test "a try is ended soon after an error that has a repair, with all that it has started" {
    compiler_that '[[ $* != *thread_calls* ]] || exit 0; echo "$ERROR" >&2
        sleep 300 & echo $! >worker; wait $! && touch finished; echo "worker ended" >&2; touch tidied; exit 1'
    for redirection in '2>log' '2>&1 | cat >log'; do
        rm -f calls tidied
        ERROR=$REMOVED nvcc-shim run -- sh -c "g++ -c a.c $redirection"
        expect_equal "$(wc -l <calls) $(<log)" "2 "
        expect_equal "$(ls tidied finished 2>/dev/null)" tidied
        run ! kill -0 "$(<worker)"
    done
}

@test "a compile that fails for good shows all its errors, unless the first is a refused dialect" {
    compiler_that '[[ $* != *++17 ]] || fail "$ERROR"; echo "$ERROR" >&2; sleep "$PAUSE" || fail ended; fail "a.c:9:1: error: late"'
    for ERROR in 'a.c:1:1: error: a typo' "$REMOVED"; do
        ERROR=$ERROR PAUSE=0.7 run -1 --separate-stderr nvcc-shim run -- g++ -c a.c
        expect_equal "$(grep -v ^nvcc-shim: <<<"$stderr")" "$ERROR"$'\na.c:9:1: error: late'
    done
    ERROR=$TOO_OLD PAUSE=300 run -1 --separate-stderr nvcc-shim run -- g++ -c a.c -std=c++11
    expect_equal "$(grep -v ^nvcc-shim: <<<"$stderr")" "$TOO_OLD"
}

@test "a late error gets its repair when the repair of the first is for another compiler" {
    compiler_that "[[ \$* != *thread_calls* ]] || exit 0
        echo \"a.c:1:1: error: 'int_as_float' was not declared in this scope\" >&2; sleep 0.7 || exit; fail \"$REMOVED\""
    run -0 nvcc-shim run -- g++ -c a.c
    expect_contains "$output" "summary: supplied cudaThreadSynchronize"
}

@test "a -std that has been raised is not lowered again" {
    compiler_that "[[ \$* == *++17 ]] || fail \"$TOO_OLD\"; fail 'a.c:2:1: error: ISO C++17 does not allow this'"
    run -1 nvcc-shim run -- g++ -c a.c -std=c++11
    expect_equal "$(<calls)" $'-c a.c -std=c++11\n-c a.c -std=c++11 -std=c++17'
}

@test "a named pipe gets no second try, and a dash that is a value leaves stdin alone" {
    compiler_that "fail \"$REMOVED\""
    mkfifo pipe.c
    for arguments in pipe.c "a.c -o pipe.c" @pipe.c "a.c -include /dev/stdin"; do
        # shellcheck disable=SC2086 # a list of words
        run -1 nvcc-shim run -- g++ -c $arguments
    done
    expect_equal "$(wc -l <calls)" 4
    compiler_that true
    run -0 nvcc-shim run -- sh -c 'g++ -S a.c -o - -MF -; cat' <<<kept
    expect_equal "$output" kept
}

@test "output that a compiler opens by name is whole, and its two streams keep their order" {
    compiler_that 'echo one >/dev/stdout; echo two >/dev/stderr; echo three >/dev/stdout'
    expect_equal "$(nvcc-shim run -- sh -c 'g++ -c a.c 2>&1 | xargs')" "one two three"
    expect_equal "$(nvcc-shim run -- sh -c 'g++ -c a.c | xargs' 2>/dev/null)" "one three"
    compiler_that 'echo out'
    run -1 nvcc-shim run -- sh -c 'g++ -E a.c @missing >/dev/full'
}

@test "a probe gets the answer that it gets without the shim, wherever its file is" {
    need make
    need python3
    compiler_that "[[ \$* == *thread_calls* ]] || fail \"$REMOVED\""
    printf '%s\n' 'ASKED := $(shell g++ -c has.c; echo $$?)' 'all:' $'\t@echo $(ASKED); g++ -c real.c' >Makefile
    cat >probes <<'SH'
g++ -c has.c 2>/dev/null; echo $?
g++ -fsyntax-only -x c++ - </dev/null; echo $?
sh -c 'g++ -c has.c -o has.o && echo yes'; echo $?
sh -c 'if g++ -c has.c; then echo yes; else echo 1; fi'
python3 -c 'import subprocess, tempfile
print(subprocess.call(["g++", "-c", tempfile.mkstemp(".c")[1]]))
print(subprocess.call(["g++", "-c", tempfile.mkdtemp() + "/has.c"]))'
echo 'g++ -c has.c 2>log; echo $?' >configure && sh ./configure
make
SH
    run -0 --separate-stderr nvcc-shim run -- sh probes
    expect_equal "$(xargs <<<"$output") $(grep thread_calls calls | grep -o '[a-z]*\.c ')" "1 1 1 1 1 1 1 1 real.c "
}

@test "a build that is silenced, or that reports its own failure, is no probe" {
    need make
    compiler_that "[[ \$* == *thread_calls* ]] || fail \"$REMOVED\""
    printf '%s\n' all: $'\tg++ -c a.c' $'\tg++ -c a.c && echo built || { echo failed; exit 1; }' \
        $'\tg++ -c a.c && echo built || { echo failed; false; }' $'\tg++ -c a.c && ./test && echo yes || :' >Makefile
    nvcc-shim run -- sh -c 'make >/dev/null 2>&1'
    nvcc-shim run -- make >/dev/null 2>&1
}

@test "an option is repaired where CMake tests the compiler, and not where it tests the option" {
    echo '[[ $* != *c++0x* ]] || { echo "nvcc fatal   : Value '"'c++0x' is not defined for option 'std'"'" >&2; exit 1; }' >hook
    export FAKE_HOOK=$PWD/hook
    nvcc -c CMakeFiles/3.25/CompilerIdCUDA/id.cu -std=c++0x -arch=sm_90
    run -1 nvcc -c CMakeFiles/CMakeScratch/TryCompile-a/src.cu -std=c++0x -arch=sm_90
}

@test "nvcc is in the same loop, and its log has the repair" {
    echo '[[ $* != *k.cu* || $* == *-std=c++17* || $* == *-dD* ]] || { echo "k.cu(1): error: CUB requires at least C++17" >&2; exit 1; }' >hook
    FAKE_HOOK=$PWD/hook NVCC_SHIM_LOG=$PWD/log run -0 nvcc -c k.cu -std=c++14 -arch=sm_90
    expect_equal "$output" "nvcc-shim: raised -std to c++17, which the headers demand"
    expect_equal "$(received)" "-c k.cu -arch=sm_90 -std=c++17"
    expect_equal "$(jq -r '.verdict + " " + .argv[-1]' log)" "rewritten -std=c++17"
}

@test "if no try passes, the one that got furthest is shown with its repairs" {
    compiler_that "[[ \$* == *thread_calls* ]] || fail \"$REMOVED\"; fail 'a.c:9:1: error: a typo'"
    run -1 nvcc-shim run -- g++ -c a.c
    expect_equal "${lines[0]}" "a.c:9:1: error: a typo"
    expect_contains "${lines[1]}" "the errors above remain after this repair: supplied cudaThreadSynchronize"
    expect_lacks "$output" summary
}

@test "a repair that does not help, or fails in our own header, hides nothing" {
    for later in "$REMOVED" "/x/nvcc-shim.repairs/cuda/calls.h:1:1: error: ours"; do
        rm -f calls
        compiler_that "[[ \$* == *thread_calls* ]] || fail \"$REMOVED\"; fail \"$later\""
        run -1 nvcc-shim run -- g++ -c a.c
        expect_equal "$(wc -l <calls) ${lines[0]}" "2 $REMOVED"
        expect_lacks "$output" "remain after"
    done
    compiler_that "[[ \$* == *thread_calls* ]] || fail \"$REMOVED\"; fail '/x/nvcc-shim.repairs/a.h:1:1: error: nvcc-shim: why'"
    run -1 nvcc-shim run -- g++ -c a.c
    expect_contains "${lines[0]}" "nvcc-shim: why"
}

@test "a C file that passes with a warning still passes if its repair fails" {
    compiler_that "[[ \$* != *thread_calls* ]] || fail 'a.c:2:1: error: ours'
        echo \"a.c:1:1: warning: implicit declaration of function 'cudaThreadExit'\" >&2"
    run -0 nvcc-shim run -- g++ -c a.c
    expect_equal "$(wc -l <calls) $(tail -n 1 calls) ${#lines[@]}" "3 -c a.c 1"
    # It keeps the repair by which it first passed.
    compiler_that "[[ \$* == *++17 ]] || fail \"$TOO_OLD\"; [[ \$* != *thread_calls* ]] || fail 'a.c:2:1: error: ours'
        echo \"a.c:1:1: warning: implicit declaration of function 'cudaThreadExit'\" >&2"
    run -0 nvcc-shim run -- g++ -c a.c -std=c++11
    expect_equal "$(tail -n 1 calls)" "-c a.c -std=c++11 -std=c++17"
}

@test "no second try for a configure check, a pipe, another toolkit, mode off or a signal" {
    compiler_that "fail \"$REMOVED\""
    nvcc-shim run -- bash -c 'g++ -c conftest.c; g++ -c a.c -o /dev/null; g++ -c <(echo); g++ -c a.c -std=c++20 -DX
        NVCC_SHIM_MODE=off g++ -c a.c; NVCC_SHIM_COMPAT=off g++ -c a.c; mkdir meson-private; cd meson-private; g++ -c a.c' || :
    expect_equal "$(wc -l <calls) $(grep -c thread_calls calls)" "8 1"
    rm calls
    use_fake 12.4
    run -1 nvcc-shim run -- g++ -c a.c
    compiler_that "echo \"$TOO_OLD\" >&2; kill -TERM \$\$"
    run -143 nvcc-shim run -- g++ -c a.c
    expect_equal "$(wc -l <calls)" 2
}

@test "a signal to the shim reaches the compiler, and ends both" {
    compiler_that 'trap "echo stopped >>\"\$CALLS\"; trap - TERM; kill \$\$" TERM; kill $PPID; while :; do sleep 0.05; done'
    run -143 nvcc-shim run -- g++ -c a.c
    expect_equal "$(<calls)" $'-c a.c\nstopped'
}

@test "--run of a finished program reaches nvcc as it is" {
    nvcc --run program.exe -arch=sm_90
    expect_equal "$(received)" "--run program.exe -arch=sm_90"
}

@test "each try reads the same stdin, and -std may come from a response file" {
    compiler_that "cat; [[ \$* == *-std=c++17 ]] || fail \"$TOO_OLD\""
    echo '-c -std=c++11' >options
    run -0 --separate-stderr nvcc-shim run -- g++ @options -x c++ - <<<source
    expect_equal "$output" source
    run -1 nvcc-shim run -- g++ -c a.c -std=c++2a
    expect_equal "$(wc -l <calls)" 3
}

@test "errors in another language are read in English, and shown as they were" {
    compiler_that "[[ \$* != *thread_calls* ]] || exit 0; [ \"\$LANGUAGE\" = en ] || fail 'a.c:1:1: Fehler: x'; fail \"\${ERROR:-$REMOVED}\""
    LC_ALL='' LANG=de_DE.UTF-8 run -0 nvcc-shim run -- g++ -c a.c
    ERROR='a.c:1:1: error: x' LC_ALL='' LANG=de_DE.UTF-8 run -1 nvcc-shim run -- g++ -c a.c
    expect_contains "$output" Fehler
}

@test "a compiler whose messages go to a terminal sees a terminal" {
    need python3
    compiler_that "[ -t 2 ] && [ ! -t 1 ] || exit 9; [[ \$* == *thread_calls* ]] || fail \$'\\e[1m'\"$REMOVED\"; echo \$'\\e[35mwarned' >&2"
    run -0 python3 -c 'import os, pty, sys
sys.exit(os.waitstatus_to_exitcode(pty.spawn(["nvcc-shim", "run", "--", "sh", "-c", "g++ -c a.c >out"])))' </dev/null
    expect_equal "${lines[0]}" $'\e[35mwarned\r'
}

@test "the calls that a compiler makes itself pass straight through" {
    script_at "$BIN/gcc" '"$FRONT" -c a.c'
    compiler_that "fail \"$REMOVED\" >/dev/null 2>&1"
    run -1 nvcc-shim run -- sh -c 'FRONT=$(command -v g++) gcc -c b.c'
    expect_equal "$(<calls)" "-c a.c"
}

@test "a folder for repairs that cannot be written is named beside the error" {
    compiler_that "fail \"$REMOVED\""
    touch "$(nvcc-shim path)/../nvcc-shim.repairs"
    run -1 nvcc-shim run -- g++ -c a.c
    expect_contains "$output" "cannot write the headers for repairs"
    expect_contains "$output" "$REMOVED"
}

# nvcc_that_fails MESSAGE: the fake nvcc prints the message for every compile of k.cu.
nvcc_that_fails() {
    printf '[[ $* != *k.cu* || $* == *-dD* ]] || { echo "$*" >>"$CALLS"; echo %q >&2; exit 1; }\n' "$1" >hook
    export FAKE_HOOK=$PWD/hook
    rm -f calls
}

@test "an action that cannot help causes no second try" {
    while IFS='|' read -r message options; do
        nvcc_that_fails "$message"
        # shellcheck disable=SC2086 # a list of words
        run -1 nvcc -c k.cu -arch=sm_90 $options
        expect_equal "$(wc -l <calls) $output" "1 $message"
    done <<'ROWS'
ptxas error   : Invalid value 'no' for option -abi.|-Xptxas -v -o k.o
nvcc fatal   : Value 'c++0x' is not defined for option 'std'|
nvcc fatal   : Value 'c++0x' is not defined for option 'std'|-std=c++11
nvcc fatal   : Unknown option '--new'|--new
k.cu(1): error: identifier "__shfl" is undefined|--dryrun
ROWS
}

@test "-std inside -Xcompiler is raised too" {
    nvcc_that_fails "k.cu(1): error: CUB requires at least C++17"
    run -1 nvcc -c k.cu -arch=sm_90 --compiler-options=-O2,-std=c++11
    expect_contains "$(tail -n 1 calls)" "-std=c++17 -Xcompiler -std=c++17"
}

@test "a typo is compiled once, unless the target that --fit adds could be its cause" {
    export NVCC_SHIM_TARGETS=cover NVCC_SHIM_GPUS=9.0 FAKE_NUMBERS="80 90"
    mkdir include
    echo '#include <own.h>' >k.cu
    while IFS='|' read -r count header message; do
        echo "$header" >include/own.h
        nvcc_that_fails "$message"
        run -1 nvcc -c k.cu -Iinclude -gencode arch=compute_80,code=sm_80
        expect_equal "$(wc -l <calls) $message" "$count $message"
    done <<'ROWS'
1||k.cu(1): error: expected a ";"
1||k.cu(1): error: identifier "cudaMaloc" is undefined
2|#if __CUDA_ARCH__ >= 900|k.cu(1): error: expected a ";"
2||k.cu(1): error: function "own" has already been defined
2||k.cu(1): error: identifier "__shfl_or" is undefined
2||nvlink error   : Undefined reference to 'f' in 'k.o'
ROWS
    # An older target may lack any name.
    nvcc_that_fails 'k.cu(1): error: identifier "wmma" is undefined'
    NVCC_SHIM_GPUS=8.0 run -1 nvcc -c k.cu -arch=sm_90
    expect_equal "$(wc -l <calls)" 2
}
