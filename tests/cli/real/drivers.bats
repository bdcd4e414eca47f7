#!/usr/bin/env bats
# bats file_tags=toolkit
# What `run` builds and says where the driver's version matters.
load ../../support/device_code

setup() {
    start_with 12.9
    export FAKE_GPUS=8.6 FAKE_DRIVER=12020
}

@test "--fit leaves out a compression that the driver cannot unpack" {
    "$REAL" -fatbin plain.cu -arch=sm_80 -Xfatbin -compress-all -o expected
    for options in -compress-mode=size "--compress-mode balance" -Xfatbin=-compress-mode=size \
        "-Xfatbin -compress-all,--compress-mode=size"; do
        # shellcheck disable=SC2086 # several words
        run -0 nvcc-shim run --fit -- nvcc -fatbin plain.cu -arch=sm_80 -Xfatbin -compress-all $options
        expect_contains "$output" "whose output this driver for CUDA 12.2 cannot load"
        expect_lacks "$output" warning
        cmp plain.fatbin expected
    done
}

@test "the compression stays where the driver can unpack it, is unknown, or cannot run the rest either" {
    command=(nvcc -fatbin plain.cu -arch=sm_80 -compress-mode=size)
    "$REAL" "${command[@]:1}" -o expected
    for variable in FAKE_DRIVER=12040 NVCC_SHIM_GPUS=8.6 FAKE_DRIVER=11080; do
        env "$variable" CUDA_VISIBLE_DEVICES="$variable" nvcc-shim run --fit -- "${command[@]}"
        cmp plain.fatbin expected
    done
}

@test "without --fit the compression stays, and the driver is named" {
    run -0 nvcc-shim run -- nvcc -c plain.cu -arch=sm_80 -compress-mode=size
    expect_equal "$output" "nvcc-shim: summary: warning: 1 of 1 compile had no code that the 8.6 GPU can run with its driver for CUDA 12.2; rebuild from clean under 'nvcc-shim run --fit'"
    run -0 nvcc -c plain.cu -arch=8.6 -compress-mode=size
    expect_contains "$output" "cannot run the result, since its driver is for CUDA 12.2"
    for options in -compress-mode=speed "-compress-mode=size -no-compress"; do
        # shellcheck disable=SC2086 # several words
        run -0 nvcc-shim run -- nvcc -c plain.cu -arch=sm_80 $options
        expect_equal "$output" ""
    done
}

@test "--fit leaves out --concat for a driver from before it, and for a toolkit that lacks it" {
    export FAKE_DRIVER=13000
    targets=(-gencode 'arch=compute_80,code=[sm_80,sm_86]')
    for release in 13.5 13.2; do
        PATH=$BIN:$(dirname "$(find_real $release)"):$PATH run -0 \
            nvcc-shim run --fit -- nvcc -fatbin plain.cu "${targets[@]}" --concat
        expect_contains "$output" "dropped --concat"
        nvcc-shim check plain.fatbin
    done
}

@test "a file of PTX that is too new for the driver gets a warning" {
    run -0 nvcc-shim run -- nvcc -ptx plain.cu -arch=compute_86
    expect_equal "$output" "nvcc-shim: summary: warning: 1 of 1 compile had no code that the 8.6 GPU can run with its driver for CUDA 12.2; 'nvcc-shim doctor' names a toolkit that serves it"
    FAKE_DRIVER=12090 CUDA_VISIBLE_DEVICES=0 run -0 nvcc-shim run -- nvcc -ptx plain.cu -arch=compute_86
    expect_equal "$output" ""
}

@test "sm_80 on a Jetson Orin gets a warning only before the driver for CUDA 13.2" {
    command=(nvcc-shim run -- nvcc -fatbin plain.cu -gencode 'arch=compute_80,code=sm_80')
    FAKE_GPUS=8.7 FAKE_DRIVER=12090 run -0 "${command[@]}"
    expect_contains "$output" "no code that the 8.7 GPU can run"
    FAKE_GPUS=8.7 FAKE_DRIVER=13020 CUDA_VISIBLE_DEVICES=0 run -0 "${command[@]}"
    expect_equal "$output" ""
}
