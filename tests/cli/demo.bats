#!/usr/bin/env bats
# `make demo`, with a real nvcc and with none.
load ../support/common

setup() {
    isolate
}

# bats test_tags=toolkit
@test "the demo shows a real nvcc failing and the shim building" {
    need_toolkits
    NVCC_SHIM_NVCC=$(real_toolkits | sed -n 1p) run -0 "$ROOT/examples/demo" "$SHIM"
    expect_contains "$output" "nvcc fatal"
    expect_contains "$output" "has no sm_20"
    expect_contains "$output" "It is built."
}

@test "without nvcc the demo explains the same case" {
    NVCC_SHIM_NVCC=/no/nvcc run -0 "$ROOT/examples/demo" "$SHIM"
    expect_contains "$output" "There is no nvcc here"
    expect_contains "$output" "CUDA 13.0 has no sm_20"
}
