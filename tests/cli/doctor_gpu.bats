#!/usr/bin/env bats
# doctor's findings about the driver and the GPUs.
# shellcheck disable=SC2016,SC2030,SC2031 # commands are compared unexpanded; each test has its own variables
load ../support/doctor

@test "driver-fails: an error, a crash or a hang" {
    use_fake 10.2
    for fault in "error:fails to start (error 999)" crash:crashed; do
        FAKE_DRIVER_FAULT=${fault%%:*} examine
        expect_findings driver-fails
        expect_contains "$(problem_of driver-fails)" "${fault#*:}"
    done
    FAKE_DRIVER_FAULT=hang NVCC_SHIM_TIMEOUT=1 examine
    expect_contains "$(problem_of driver-fails)" "did not answer in 1 s"
}

@test "driver-fails: the errors with a known cause name it, and the stub's command removes the stub" {
    use_fake 10.2
    while read -r error cause command; do
        FAKE_DRIVER_FAULT=$error examine
        expect_findings driver-fails
        expect_contains "$(problem_of driver-fails)" "$cause"
        expect_contains "$(command_of driver-fails)" "$command"
    done <<'CASES'
802 NVSwitch nvidia-fabricmanager
803 kernel reboot
804 forward-compatibility cuda-compat
34 stub LD_LIBRARY_PATH
CASES
    expect_equal "$(LD_LIBRARY_PATH=/a:/cuda/stubs/:/b bash -c "$(command_of driver-fails); printenv LD_LIBRARY_PATH")" /a:/b
}

@test "a driver compiles the PTX of a later toolkit that has the same PTX version" {
    use_fake 12.6
    FAKE_GPUS=9.0 FAKE_DRIVER=12050 examine
    expect_findings
    FAKE_GPUS=9.0 FAKE_DRIVER=12040 examine
    expect_findings driver-cannot-jit
}

@test "a machine that only builds needs no driver, and a noisy driver spoils nothing" {
    use_fake 10.2
    FAKE_DRIVER=0 examine
    expect_findings
    expect_equal "$(summary_of driver)" "none found; building needs none"
    FAKE_DRIVER_FAULT=rubbish FAKE_GPUS=7.5 examine
    expect_equal "$(field '[.gpus[].capability] | join(" ")')" 7.5
}

@test "driver-cannot-jit: an older driver of the same major release" {
    use_fake 12.8
    FAKE_GPUS=9.0 FAKE_DRIVER=12020 examine
    expect_findings driver-cannot-jit
    expect_equal "$(field '.gpus[0].runs')" native
    expect_equal "$(command_of driver-cannot-jit)" \
        'eval "$(nvcc-shim env --cuda 12.2)"  # or update the driver to 570.26 or later'
}

@test "driver-too-old: switches to the installed toolkit that suits driver and GPU" {
    use_fake 11.0
    add_fake 8.0
    add_fake 10.0
    add_fake 10.2
    export FAKE_GPUS=7.5 FAKE_DRIVER=10010
    examine
    expect_findings driver-too-old
    expect_equal "$(field '.gpus[0].runs')" no
    follow driver-too-old
    expect_findings
    expect_equal "$(field .nvcc.version)" 10.0
}

@test "better-toolkit: a newer nvcc is hidden behind an old one" {
    use_fake 9.1
    add_fake 10.2
    export FAKE_GPUS="7.5 7.5"
    examine
    expect_findings better-toolkit shim-not-reached
    expect_contains "$(problem_of better-toolkit)" "CUDA 10.2 at $OTHER/bin/nvcc"
    follow better-toolkit
    expect_findings
}

@test "better-toolkit: not one that torch or the driver would refuse, nor against max_arch" {
    use_fake 10.2
    add_fake 11.0
    FAKE_GPUS=8.0 FAKE_DRIVER=10020 examine
    expect_findings gpu-by-jit shim-not-reached
    FAKE_GPUS=7.5 NVCC_SHIM_MAX_ARCH=6.1 examine
    expect_findings
    fake_torch 1.7.0 "'10.2'"
    FAKE_GPUS=8.0 examine
    expect_findings gpu-by-jit shim-not-reached
}

@test "gpu-by-jit: names an assembler that is installed, after which the GPU runs natively" {
    use_fake 11.0
    export FAKE_GPUS=9.0 PYTHONPATH="$SANDBOX/site packages"
    fake_ptxas "$PYTHONPATH/triton/backends/nvidia/bin/ptxas" 12.4 sm_90
    examine
    expect_findings gpu-by-jit shim-not-reached
    expect_equal "$(field '.gpus[0].runs')" jit
    follow gpu-by-jit
    expect_findings shim-not-reached
    expect_equal "$(field '.gpus[0].runs')" native
}

@test "gpu-by-jit: else the package whose ptxas knows the GPU and suits the driver" {
    use_fake 8.0
    while read -r gpu driver advice; do
        FAKE_GPUS=$gpu FAKE_DRIVER=$driver examine
        expect_contains "$(command_of gpu-by-jit)" "$advice"
    done <<'CASES'
9.0 11080 pip install nvidia-cuda-nvcc-cu11 && export NVCC_SHIM_ASSEMBLER=auto
9.0 12040 pip install nvidia-cuda-nvcc-cu12 &&
9.0 13000 pip install 'nvidia-cuda-nvcc==13.*' &&
7.0 13000 pip install nvidia-cuda-nvcc-cu12 &&
19.0 0 pip install nvidia-cuda-nvcc &&
7.5 10010 # install CUDA 10.1
CASES
}

@test "gpu-dropped: names the last toolkit for it, or one that is installed" {
    use_fake 11.0
    export FAKE_GPUS=3.0
    examine
    expect_findings gpu-dropped
    expect_contains "$(command_of gpu-dropped)" "# install CUDA 10.2"
    add_fake 9.2
    examine
    expect_findings gpu-dropped
    follow gpu-dropped
    expect_findings
}

@test "strict-refuses: a GPU that only a rewrite would serve does not run" {
    use_fake 10.2
    export FAKE_GPUS=13.0 NVCC_SHIM_MODE=strict
    examine
    expect_findings strict-refuses
    expect_equal "$(field '.gpus[0].runs')" no
    run -1 "$(nvcc-shim path)/nvcc" -c k.cu -arch=sm_130
    expect_equal "$output" "nvcc-shim: $(problem_of strict-refuses)"
    follow strict-refuses
    expect_equal "$(field '.gpus[0].runs')" jit
}

@test "the GPU line says what hides or replaces the GPUs" {
    use_fake 10.2
    CUDA_VISIBLE_DEVICES='' examine
    expect_equal "$(summary_of gpus)" "none visible with CUDA_VISIBLE_DEVICES=''"
    FAKE_GPUS=9.0 NVCC_SHIM_GPUS=6.1 examine
    expect_equal "$(summary_of gpus) $(field '.gpus[].capability')" "1, as set by NVCC_SHIM_GPUS 6.1"
}
