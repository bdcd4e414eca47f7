#!/usr/bin/env bats
# The variables for a toolkit that pip installed. tests/packaging/wheel.bats links against a real one.
# shellcheck disable=SC2016 # inner shells expand the quoted variables
load ../support/common

setup() {
    isolate
    TOOLKIT=$SANDBOX/site-packages/nvidia/cu13
    make_fake_toolkit "$TOOLKIT" 13.0
    mv "$TOOLKIT"/{lib64,lib}
    mv "$TOOLKIT/lib/libcudart.so"{,.13}
    export NVCC_SHIM_NVCC=$TOOLKIT
}

@test "-lcudart is found, after the user's own folders, and programs get a RUNPATH" {
    LIBRARY_PATH=/own LD_RUN_PATH=/own run -0 nvcc-shim run -- sh -c 'ls "${LIBRARY_PATH#/own:}"; echo "$LD_RUN_PATH"'
    expect_equal "${lines[*]}" "libcudart.so libcudart.so.13 /own:$TOOLKIT/lib"
}

@test "a build that finds it without the shim keeps its RUNPATH, unless compat is on" {
    PATH=$PATH:$TOOLKIT/bin run -0 nvcc-shim run -- sh -c 'echo "${LD_RUN_PATH-}"'
    expect_equal "$output" ""
    CUDA_HOME=$TOOLKIT run -0 nvcc-shim run -- sh -c 'echo "${LD_RUN_PATH-}"'
    expect_equal "$output" ""
    CUDA_HOME=$TOOLKIT NVCC_SHIM_COMPAT=on run -0 nvcc-shim run -- sh -c 'echo "$LD_RUN_PATH"'
    expect_equal "$output" "$TOOLKIT/lib"
}

@test "LDFLAGS is extended for the tools that add to it, and not for make" {
    for tool in cmake uv python3.99 pip make; do
        script_at "$BIN/$tool" 'echo "$LDFLAGS"'
        LDFLAGS=-s run -0 nvcc-shim run -- $tool
        if [ $tool = make ]; then
            expect_equal "$output" -s
        else
            [[ $output == "-s -L"*"/nvcc-shim.lib -Xlinker -rpath=$TOOLKIT/lib" ]]
        fi
    done
}

@test "Meson gets the real root only if it can link against that" {
    script_at "$BIN/meson" 'echo "$CUDA_HOME"'
    expect_contains "$(nvcc-shim run -- meson)" /nvcc-shim/cuda-
    use_fake 10.2
    expect_equal "$(NVCC_SHIM_NVCC=$TOOLKIT nvcc-shim run -- meson)" "$TOOLKIT"
}
