#!/usr/bin/env bats
# Compiles that are killed for lack of memory.
# shellcheck disable=SC2016 # scripts for inner shells
load ../support/doctor

# The fake nvcc logs when each file begins and ends, and does $1 in between, with its name in $file.
compiles_do() {
    use_fake 11.0
    hook 'if [[ $* =~ ([a-z]+)\.cu( |$) ]]; then
        file=${BASH_REMATCH[1]}; echo "+$file" >>log; trap "echo -$file >>log" EXIT
        await() { for _ in {1..200}; do ! grep -q -- "$1" log || return 0; sleep 0.05; done; exit 9; }
        '"$1"'
        exit 0
    fi'
}

@test "a killed compile runs again alone, and later ones take turns" {
    compiles_do 'case $file in
        big) [ -e killed ] || { await +slow; touch killed; echo "nvcc error : cicc died due to signal 9"; exit 9; } ;;
        slow) await -big; sleep 0.3 ;;
        *) sleep 0.1 ;;
        esac'
    run -0 nvcc-shim run --fit -- sh -c 'nvcc -c slow.cu & nvcc -c big.cu || exit; nvcc -c later.cu & nvcc -c later.cu; wait'
    expect_equal "$(tail -n +3 log | xargs)" "-big -slow +big -big +later -later +later -later"
    expect_contains "$output" "at most 1 at once"
    expect_lacks "$output" "died due to"
}

@test "with enough memory, no compile waits for another" {
    compiles_do 'await +a; await +b; await +c'
    nvcc-shim run --fit -- sh -c 'nvcc -c a.cu & nvcc -c b.cu & nvcc -c c.cu && wait'
    expect_equal "$(head -n 3 log | sort | xargs)" "+a +b +c"
}

@test "a compile gets one more try, only for a kill, and only under --fit" {
    compiles_do 'eval "$END"'
    while IFS='|' read -r flag end tries; do
        rm -f log
        # shellcheck disable=SC2086 # it may be empty
        END=$end run ! nvcc-shim run $flag -- nvcc -c k.cu
        expect_equal "$flag $end $(grep -c + log)" "$flag $end $tries"
    done <<'ROWS'
--fit|kill -9 $$|2
--fit|exit 137|2
--fit|echo Killed >&2; exit 1|2
--fit|echo "g++: fatal error: Killed signal terminated program cc1plus" >&2; exit 1|2
--fit|kill -SEGV $$|1
--fit|echo "k.cu(1): error: Killed is no type" >&2; exit 1|1
|kill -9 $$|1
ROWS
}

# bats test_tags=toolkit
@test "a parallel build that fails under a cap on memory finishes under --fit" {
    use_real 12.4
    for name in a b c d; do
        printf '%s\n' '#include <cuda_fp16.h>' '#include <regex>' "__global__ void $name(__half *p) { *p = 1; }" >$name.cu
    done
    printf '%s\n' 'all: a.o b.o c.o d.o' '%.o: %.cu ; nvcc -c $<' >Makefile
    capped=(python3 "$ROOT/tests/support/memory_cap.py")
    cap=$(($("${capped[@]}" 0 make -s a.o) * 3 / 2 + 20))
    run -2 "${capped[@]}" $cap make -B -j4
    run -0 "${capped[@]}" $cap "${HIDDEN[@]}" nvcc-shim run --fit -- make -B -j4
    expect_contains "$output" "a compile was killed"
    ls {a,b,c,d}.o
}
