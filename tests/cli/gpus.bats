#!/usr/bin/env bats
# Finding the GPUs through the driver library.
load ../support/common

setup() {
    isolate
    use_fake 10.2
}

@test "native names every GPU of the driver" {
    FAKE_GPUS="7.0 6.1 7.0" nvcc -c k.cu -arch=native
    expect_equal "$(received)" "-c k.cu -arch=compute_61 -code=sm_61 -gencode arch=compute_70,code=sm_70 -gencode arch=compute_70,code=compute_70"
}

@test "native with no GPU warns and builds the default" {
    run -0 nvcc -c k.cu -arch=native
    expect_contains "$output" "warning: no GPU is visible"
    expect_equal "$(received)" "-c k.cu -arch=sm_30"
}

@test "with no driver library a rewrite still happens" {
    LD_LIBRARY_PATH='' NVCC_SHIM_NVCC=$TOOLKIT run -0 nvcc -c k.cu -arch=sm_20
    expect_contains "$(received)" "-arch=sm_30"
}

@test "the setting replaces the driver's answer" {
    FAKE_GPUS=7.0 NVCC_SHIM_GPUS=none nvcc -c k.cu -arch=sm_20
    expect_equal "$(received)" "-c k.cu -arch=sm_30"
    FAKE_GPUS=7.0 NVCC_SHIM_GPUS=sm_61 nvcc -c k.cu -arch=sm_20
    expect_equal "$(received)" "-c k.cu -arch=sm_30 -gencode arch=compute_30,code=sm_61"
}

@test "the answer is remembered for each CUDA_VISIBLE_DEVICES" {
    [ -r /proc/sys/kernel/random/boot_id ] || skip "this system has no boot id"
    FAKE_GPUS=6.1 nvcc -c k.cu -arch=native
    FAKE_GPUS=7.0 nvcc -c k.cu -arch=native
    expect_equal "$(received)" "-c k.cu -arch=sm_61"
    FAKE_GPUS=7.0 CUDA_VISIBLE_DEVICES=1 nvcc -c k.cu -arch=native
    expect_equal "$(received)" "-c k.cu -arch=sm_70"
}

@test "another boot, or none to tell, asks again" {
    need_namespaces
    FAKE_GPUS=6.1 nvcc -c k.cu -arch=native
    echo another-node >other-boot
    touch no-boot
    for pair in other-boot:70 no-boot:75 no-boot:60; do
        FAKE_GPUS=${pair: -2:1}.${pair: -1} bwrap --dev-bind / / \
            --ro-bind "${pair%:*}" /proc/sys/kernel/random/boot_id nvcc -c k.cu -arch=native
        expect_equal "$(received)" "-c k.cu -arch=sm_${pair#*:}"
    done
}

@test "a valid command never loads the driver" {
    LD_DEBUG=files run -0 nvcc -c k.cu -arch=sm_70
    expect_lacks "$output" libcuda.so
    LD_DEBUG=files LD_DEBUG_OUTPUT=$PWD/loaded nvcc -c k.cu -arch=sm_90
    grep -q libcuda.so loaded.*
}

@test "a driver too old for the PTX is named" {
    FAKE_GPUS=8.6 FAKE_DRIVER=10010 run -0 nvcc -c k.cu -arch=sm_86
    expect_contains "$output" "the 8.6 GPU here cannot run the result, since its driver is for CUDA 10.1"
}

# bats test_tags=toolkit
@test "a real toolkit keeps native, unless it lacks the GPU or the GPUs are named" {
    use_real 12.4
    expect_lacks "$(FAKE_GPUS=8.6 CUDA_VISIBLE_DEVICES=1 nvcc --dryrun -c k.cu -arch=native 2>&1)" "nvcc-shim:"
    expect_contains "$(FAKE_GPUS=12.0 nvcc --dryrun -c k.cu -arch=native 2>&1)" "kind=ptx,sm=90"
    FAKE_GPUS=7.5 NVCC_SHIM_GPUS=8.6 run -0 nvcc --dryrun -c k.cu -arch=native
    expect_contains "$output" "native stands for 8.6, as the gpus setting says"
    expect_equal "$(grep -o 'kind=elf,sm=[0-9]*' <<<"$output")" kind=elf,sm=86
}

@test "a driver that appears after there was none is noticed" {
    mkdir libraries
    export LD_LIBRARY_PATH=$PWD/libraries FAKE_GPUS=7.0
    nvcc -c k.cu -arch=native
    [ "$(received)" = "-c k.cu -arch=sm_30" ] || skip "this machine has a driver of its own"
    cp "$BUILD/fake-driver/libcuda.so.1" libraries
    nvcc -c k.cu -arch=native
    expect_equal "$(received)" "-c k.cu -arch=sm_70"
}

@test "a driver that hangs, crashes or fails counts as no GPU" {
    for fault in hang crash error; do
        FAKE_GPUS=7.0 FAKE_DRIVER_FAULT=$fault NVCC_SHIM_TIMEOUT=2 CUDA_VISIBLE_DEVICES=$fault \
            run -0 nvcc -c k.cu -arch=sm_20
        expect_equal "${#lines[@]}" 1
        expect_equal "$(received)" "-c k.cu -arch=sm_30"
    done
}

@test "what a driver prints, and impossible GPUs, are ignored" {
    FAKE_GPUS="7.0 0.5 999.9" FAKE_DRIVER=7 FAKE_DRIVER_FAULT=rubbish run -0 nvcc -c k.cu -arch=native
    expect_equal "${#lines[@]}" 1
    expect_equal "$(received)" "-c k.cu -arch=sm_70"
}
