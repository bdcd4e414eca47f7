#!/usr/bin/env bats
# --fit, --only and --gpu, and what `run` says of the GPUs. compat.bats has the other repairs.
# shellcheck disable=SC2016,SC2154,SC2030,SC2031 # inner shells expand the quoted variables; bats sets $stderr
load ../support/common

setup() {
    isolate
    use_fake 10.2
    export NVCC_SHIM_COMPAT=off NVCC_SHIM_ASSEMBLER=none
}

# gencodes 50:sm_50 ...
gencodes() {
    local pair
    for pair; do printf -- '-gencode arch=compute_%s,code=%s ' "${pair%:*}" "${pair#*:}"; done
}

@test "each example in docs/rules.md gives the images that it shows" {
    sed -nE 's/^\| ([0-9.]+)(, GPU ([0-9.,]+))? \| `(--fit|--only)? ?([^`]*)` \| ([^|]*) \|.*/\1|\3|\4|\5|\6/p' \
        "$ROOT/docs/rules.md" | sed -E 's/(\w+)>/-gencode arch=compute_\1,code=/g' >rows
    expect_equal "$(wc -l <rows)" "$(grep -c '^| [0-9]' "$ROOT/docs/rules.md")"
    while IFS='|' read -r release gpus flag words images; do
        # shellcheck disable=SC2086 # lists of words
        run -0 nvcc-shim explain --json --toolkit "$release" --gpu "${gpus:-none}" $flag -- k.cu $words
        expect_equal "$flag $words $(jq -r '.images | join(" ")' <<<"$output")" "$flag $words $images"
    done <rows
}

@test "by default a valid command stays, and the summary says that the GPU cannot run it" {
    export FAKE_GPUS=7.5
    run -0 nvcc-shim run -- sh -c "nvcc -c k.cu $(gencodes 50:sm_50); nvcc -c k.cu; nvcc k.o"
    expect_equal "$output" "nvcc-shim: summary: warning: 1 of 2 compiles had no code that the 7.5 GPU can run; rebuild from clean under 'nvcc-shim run --fit'"
    run -0 --separate-stderr nvcc-shim run --fit -- sh -c "nvcc -c k.cu $(gencodes 50:sm_50)"
    expect_equal "$(received)" "-c k.cu $(gencodes 50:sm_50 50:sm_75 | sed 's/ $//')"
    expect_equal "${stderr_lines[-1]}" "nvcc-shim: summary: what was compiled runs on the 7.5 GPU"
}

@test "the summary does not advise --fit where it cannot help" {
    FAKE_GPUS=2.1 run -0 nvcc-shim run -- nvcc -c k.cu
    expect_contains "$output" "'nvcc-shim doctor' names a toolkit"
}

@test "under run a notice appears once, for the compiles, the scans and the link together" {
    run -0 nvcc-shim run -- sh -c 'for step in "-M a.cu" "-c a.cu" "-c b.cu" a.o; do nvcc $step -arch=sm_80; done'
    expect_equal "${#lines[@]}" 1
    expect_contains "$output" "summary: 4 nvcc calls: CUDA 10.2 has no sm_80"
}

@test "long lists of targets become ranges" {
    # shellcheck disable=SC2046 # a list of words
    run -0 nvcc -c k.cu $(gencodes 80:sm_80 86:sm_86 89:sm_89 90:sm_90 100:sm_100 120:sm_120)
    expect_contains "$output" "has no support for 6 targets from sm_80 to sm_120 (the first of them in 11.0)"
}

@test "--only with no GPU drops nothing, and says so" {
    run -0 nvcc-shim run --only -- sh -c "nvcc -c k.cu $(gencodes 50:sm_50 60:sm_60)"
    expect_contains "$output" "no GPU is visible, so no target is dropped"
    expect_contains "$(received)" "code=sm_50 -gencode"
}

@test "each set of flags has its own directory, which keeps them with no variable set" {
    only=$(nvcc-shim path --only --gpu 7.5,6.1)
    [ "$only" != "$(nvcc-shim path)" ]
    expect_equal "$(nvcc-shim path --gpu sm_61 --gpu 75 --only)" "$only"
    "$only/nvcc" -c k.cu -arch=all
    expect_equal "$(received)" "-c k.cu -arch=compute_61 -code=sm_61 -gencode arch=compute_75,code=sm_75"
    [ "$(nvcc-shim fingerprint "$only/nvcc" | tail -n +3)" != "$(nvcc-shim fingerprint "$(nvcc-shim path)/nvcc" | tail -n +3)" ]
    run -2 nvcc-shim path --gpu fast
    expect_contains "$output" "--gpu is 'fast', but must be"
}

@test "--fit sets only what the user has not, and commands inside it see its flags" {
    unset NVCC_SHIM_ASSEMBLER
    run -0 --separate-stderr nvcc-shim run --fit -- nvcc-shim config
    expect_equal "$(grep -- --fit <<<"$output" | awk '{ print $1 $2 }' | xargs)" "nvcc:best targets:cover assembler:auto"
}

@test "nvcc: best takes another toolkit only for the GPU, the driver or torch, and says so" {
    make_fake_toolkit "$SANDBOX/newer" 11.0
    export PATH=$PATH:$SANDBOX/newer/bin NVCC_SHIM_NVCC=best FAKE_DRIVER=11000
    FAKE_GPUS=8.0 run -0 nvcc-shim run -- nvcc --version
    expect_contains "$output" "CUDA 10.2 does not know every GPU here; using CUDA 11.0"
    expect_contains "$output" "release 11.0"
    CUDA_VISIBLE_DEVICES=1 FAKE_GPUS=7.5 run -0 nvcc-shim run -- nvcc --version
    expect_equal "$output" "$("$TOOLKIT/bin/nvcc" --version)"
    CUDA_VISIBLE_DEVICES=2 FAKE_GPUS=7.5 FAKE_DRIVER=10020 CUDA_HOME=$SANDBOX/newer run -0 nvcc-shim run -- true
    expect_contains "$output" "the driver is too old for CUDA 11.0; using CUDA 10.2"
}

@test "CUDA_COMPUTE_CAP names a listed target that serves the GPU, and one that works is kept" {
    while IFS='|' read -r gpu given expected; do
        run -0 --separate-stderr env CUDA_COMPUTE_CAP="$given" nvcc-shim run --gpu "$gpu" -- printenv CUDA_COMPUTE_CAP
        expect_equal "$gpu $given $output" "$gpu $given $expected"
    done <<'ROWS'
6.1,7.0||61
12.0||75
none|120|75
7.5|60|60
2.1||
none||
ROWS
}

@test "the summary says when a GPU needs JIT, a newer driver or other targets" {
    FAKE_GPUS=8.0 run -0 nvcc-shim run -- nvcc -c k.cu -arch=sm_80
    expect_contains "$output" "runs on the 8.0 GPU, after the driver has compiled it at first launch"
    CUDA_VISIBLE_DEVICES=1 FAKE_GPUS=7.5 FAKE_DRIVER=9000 run -0 nvcc-shim run -- nvcc -c k.cu -arch=sm_75
    expect_contains "$output" "'nvcc-shim doctor' names a toolkit"
    use_fake 13.0
    FAKE_NUMBERS="80 90 90a" run -0 nvcc-shim run --gpu 8.0 -- nvcc -c k.cu -gencode arch=compute_90a,code=sm_90a
    expect_contains "$output" "they have only a or f targets"
}

@test "a summary of many different notices stays short" {
    run -0 nvcc-shim run -- sh -c 'for n in $(seq 130 141); do nvcc -c k.cu -arch=sm_$n; nvcc k.o -arch=sm_$n; done'
    [ "${#lines[@]}" -le 10 ]
    expect_contains "${lines[-1]}" more
}

@test "with an assembler, --only keeps the code that it works from" {
    fake_ptxas "$PWD/new/ptxas" 11.0 sm_80
    # shellcheck disable=SC2046 # a list of words
    NVCC_SHIM_ASSEMBLER=$PWD/new/ptxas run -0 nvcc-shim explain --json --only --gpu 6.1,8.0 -- -c k.cu \
        $(gencodes 50:sm_50 60:sm_60 70:sm_70 75:sm_75 75:compute_75)
    expect_equal "$(jq -r '.images | sort | join(" ")' <<<"$output")" "compute_75 sm_60 sm_75 sm_80"
}

@test "nvcc: best weighs torch first, and of equals takes torch's own release, else the newest" {
    for release in 9.0 9.1 9.2 11.0; do
        make_fake_toolkit "$SANDBOX/other-$release" $release
        PATH=$PATH:$SANDBOX/other-$release/bin
    done
    mkdir -p modules/torch
    export PYTHONPATH=$PWD/modules NVCC_SHIM_NVCC=best
    for row in 9.1:9.1 9.3:9.2; do
        printf "__version__ = '1.6.0'\ncuda = '%s'\n" "${row%:*}" >modules/torch/version.py
        run -0 nvcc-shim run --gpu 7.0 -- true
        expect_contains "$output" "torch needs CUDA 9, not CUDA 10.2; using CUDA ${row#*:}"
    done
}

@test "cover leaves alone what it cannot help, and moves a lone target only where that serves" {
    while IFS='|' read -r flags words expected; do
        # shellcheck disable=SC2086 # lists of words
        run nvcc-shim explain --json $flags -- $words
        expect_equal "$flags $words $(jq -r '[.verdict] + .images | join(" ")' <<<"$output")" "$flags $words $expected"
    done <<'ROWS'
--fit --toolkit 12.4|k.cu -cubin -arch=sm_60|left-alone sm_60
--fit --toolkit 12.4 --gpu 8.6|k.cu -cubin -arch=sm_90a|left-alone sm_90a
--fit --toolkit 12.4 --gpu 3.5|k.cu -cubin -arch=sm_60|left-alone sm_60
--fit --toolkit 12.4 --gpu 8.6|-arch=sm_60|left-alone sm_60 compute_60
--fit --toolkit 12.4 --gpu 8.6|k.cu -gencode arch=compute_90,code=sm_80|no-repair
--fit --toolkit 13.5 --gpu 9.0|k.cu --tilecubin -arch=sm_80|left-alone sm_80
--fit --toolkit 13.0 --gpu 9.0|k.cu -cubin -arch=sm_35|rewritten sm_75 sm_90 compute_75
--only --toolkit 13.0 --gpu 9.0|k.cu -gencode arch=compute_60,code=sm_80 -gencode arch=compute_90,code=sm_90|rewritten sm_90
--only --toolkit 12.4 --gpu 9.0|k.cu -gencode arch=compute_90a,code=sm_90a -gencode arch=compute_100a,code=sm_100a -arch=sm_80|rewritten sm_90a
ROWS
}

@test "CUDA_COMPUTE_CAP stays as it is if it names no target, or mode is strict" {
    expect_equal "$(CUDA_COMPUTE_CAP=fast nvcc-shim run --gpu 7.5 -- printenv CUDA_COMPUTE_CAP)" fast
    expect_equal "$(CUDA_COMPUTE_CAP=120 NVCC_SHIM_MODE=strict nvcc-shim run -- printenv CUDA_COMPUTE_CAP)" 120
}

@test "the flags of the enclosing run count in a directory that was made with others" {
    recorded=$(nvcc-shim path --gpu 6.1)/nvcc
    nvcc-shim run --fit --gpu 7.5 -- "$recorded" -c k.cu -gencode arch=compute_50,code=sm_50
    expect_contains "$(received)" code=sm_75
    nvcc-shim run --fit -- "$recorded" -c k.cu -gencode arch=compute_50,code=sm_50
    expect_contains "$(received)" code=sm_61
}

@test "the summary claims nothing for a dry run" {
    run -0 nvcc-shim run --gpu 7.5 -- nvcc --dryrun -c k.cu -arch=sm_80
    expect_lacks "$output" "what was compiled"
}

@test "a warning of code that is left out has a line of its own, after any number of notices and under quiet" {
    use_fake 13.0
    build='for n in $(seq 150 161); do nvcc -c k.cu -arch=sm_$n; done; NVCC_SHIM_MAX_ARCH=90 nvcc -c k.cu -arch=sm_90a'
    run -0 nvcc-shim run -- sh -c "$build"
    expect_contains "${lines[-1]}" "nvcc-shim: summary: warning: as max_arch asks, code behind the feature macros of sm_90a"
    NVCC_SHIM_MAX_ARCH=90 NVCC_SHIM_QUIET=true run -0 nvcc-shim run -- nvcc -c k.cu -arch=sm_90a
    expect_equal "$output" "nvcc-shim: warning: as max_arch asks, code behind the feature macros of sm_90a is left out"
}

@test "a first build that leaves out its CUDA source is pointed out; a rebuild and the driver API are not" {
    mkdir src
    touch src/k.cu
    run -0 nvcc-shim run --fit -- sh -c 'nvcc --version >/dev/null; echo code >a.o'
    expect_contains "$output" "never called nvcc, so ./src/k.cu was not compiled"
    expect_contains "$output" "name one, as in --gpu"
    rm a.o
    run -0 nvcc-shim run --gpu 7.5 -- touch a.o
    expect_contains "$output" "for the CPU alone"
    expect_lacks "$output" "name one"
    while read -r build; do
        rm -rf ./*.o venv && touch src/k.cu
        run -0 nvcc-shim run --fit --gpu 3.0 -- sh -c "$build"
        expect_equal "$build: $output" "$build: "
    done <<'BUILDS'
true
touch a.o; touch -d yesterday k.o
touch a.o; echo cuInit >b.o
touch a.o; nvcc -c src/k.cu
touch a.o; mkdir venv; touch venv/pyvenv.cfg; mv src/k.cu venv
touch a.o; mkdir -p venv/conda-meta; mv src/k.cu venv
BUILDS
}

@test "the summary does not count a compile that failed" {
    echo '[[ $* != *probe.cu* ]] || exit 1' >hook
    FAKE_HOOK=$PWD/hook NVCC_SHIM_COMPAT=on run -0 nvcc-shim run --fit --gpu 7.5 -- sh -c '! nvcc -c probe.cu -arch=sm_80'
    expect_lacks "$output" "runs on the"
}
