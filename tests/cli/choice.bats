#!/usr/bin/env bats
# Which toolkit and which Python a build gets.
# shellcheck disable=SC2016,SC2030,SC2031 # scripts for inner shells; each test has its own variables
load ../support/doctor

# release_under RUN-ARGUMENTS...: the release that `make` or the like gets.
release_under() {
    script_at "$BIN/${*: -1}" 'nvcc --version'
    "${HIDDEN[@]}" nvcc-shim run "$@" 2>/dev/null | sed -n 's/.*release \([0-9.]*\),.*/\1/p'
}

# bats test_tags=toolkit
@test "--fit keeps the major release that builds the source, though a later one knows the GPU" {
    use_real 13.2
    use_real 12.4
    echo 'int f() { return cudaLaunchCooperativeKernelMultiDevice(0, 0); }' >k.cu
    run -0 "${HIDDEN[@]}" nvcc-shim run --fit --gpu 12.0 -- nvcc -w -c k.cu
    NVCC_SHIM_NVCC=best run ! "${HIDDEN[@]}" nvcc-shim run --gpu 12.0 -- nvcc -w -c k.cu
    expect_contains "$output" "using CUDA 13.2"
}

# bats test_tags=toolkit
@test "--fit gives nvcc another g++ where the default one lacks _Float32" {
    use_real 12.6
    script_at "$BIN/gcc" 'for word; do [[ $word != *.cudafe1.cpp ]] || sed -i "/typedef float _Float32;/d" "$word"; done
        exec /usr/bin/gcc "$@"'
    echo '__global__ void k() {}' >k.cu
    run ! nvcc -c k.cu
    expect_contains "$output" "'_Float32' does not name a type"
    "${HIDDEN[@]}" nvcc-shim run --fit -- nvcc -c k.cu
}

@test "--fit takes another major release for torch, but not for a build that Python has no part in" {
    use_fake 10.2
    add_fake 11.0
    fake_torch 1.7.0 "'11.0'"
    expect_equal "$(release_under --fit -- pip) $(release_under --fit -- make)" "11.0 10.2"
    touch setup.py
    expect_equal "$(release_under --fit -- make)" 11.0
}

@test "--fit does not trade a toolkit that works for one with fewer libraries" {
    use_fake 9.0
    add_fake 9.2
    touch "$TOOLKIT/include/curand.h"
    expect_equal "$(release_under --fit --gpu 7.2 -- make)" 9.0
    touch "$OTHER/include/curand.h"
    expect_equal "$(release_under --fit --gpu 7.2 -- make)" 9.2
}

@test "each uv and pip command is judged by the torch of the Python that it fills" {
    use_fake 11.0
    for name in .venv:9.0 active:9.1 conda:9.2 named:10.0; do
        add_fake "${name#*:}"
        mkdir -p "${name%:*}/torch"
        echo "cuda = '${name#*:}'" >"${name%:*}/torch/version.py"
        script_at "${name%:*}/bin/python" "echo '$PWD/${name%:*}'"
    done
    mkdir project
    cd project
    script_at "$BIN/uv" 'nvcc --version'
    script_at "$BIN/pip" 'nvcc --version'
    while IFS='|' read -r variable command expected; do
        # shellcheck disable=SC2086 # a list of words
        run -0 "${HIDDEN[@]}" env "$variable" nvcc-shim run --fit -- $command
        expect_contains "$output" "release $expected"
    done <<'ROWS'
VIRTUAL_ENV=../active|uv pip install .|9.1
VIRTUAL_ENV=../active|uv sync|9.0
VIRTUAL_ENV=../active|uv sync --active|9.1
VIRTUAL_ENV=../active|uv pip install --python ../named .|10.0
VIRTUAL_ENV=../active|uv pip install --system .|11.0
VIRTUAL_ENV=|pip --python=../named/bin/python install .|10.0
VIRTUAL_ENV=|uv pip install .|9.0
CONDA_PREFIX=../conda|uv pip install .|9.2
ROWS
}
