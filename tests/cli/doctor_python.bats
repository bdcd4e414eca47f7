#!/usr/bin/env bats
# doctor's findings about torch and NVRTC.
# shellcheck disable=SC2016,SC2030,SC2031 # commands are compared unexpanded; each test has its own variables
load ../support/doctor

@test "torch-cuda-mismatch: installs torch's release, or switches to it" {
    need python3
    use_fake 11.0
    fake_torch 2.1.0+cu121 "'12.1'"
    examine
    expect_findings torch-cuda-mismatch
    expect_contains "$(command_of torch-cuda-mismatch)" "--cuda 12.1"
    fake_torch 1.6.0 "'10.1'"
    add_fake 10.0
    add_fake 10.1
    add_fake 10.2
    examine
    follow torch-cuda-mismatch
    expect_findings
    expect_equal "$(field .nvcc.version)" 10.1
}

@test "torch-unknown-arch: for the GPU, or for TORCH_CUDA_ARCH_LIST" {
    need python3
    use_fake 11.0
    fake_torch 1.6.0 "'11.0'"
    export FAKE_GPUS=8.6
    examine
    expect_findings torch-unknown-arch shim-not-reached
    follow torch-unknown-arch
    expect_findings shim-not-reached
    FAKE_GPUS=7.5 TORCH_CUDA_ARCH_LIST="7.5 9.0" examine
    expect_equal "$(command_of torch-unknown-arch)" "export TORCH_CUDA_ARCH_LIST='7.5;8.0+PTX'"
}

@test "a torch without CUDA is no finding" {
    need python3
    use_fake 11.0
    fake_torch 2.4.0+cpu None
    examine
    expect_findings
    expect_equal "$(summary_of torch)" "2.4.0+cpu, built without CUDA"
}

@test "torch-lacks-gpu: its own library has no code for the GPU" {
    use_fake 11.0
    fake_torch 1.7.0 "'11.0'"
    mkdir "$PYTHONPATH/torch/lib"
    python3 "$ROOT/tests/fuzz/make_device_code_seeds.py" .
    mv fatbin "$PYTHONPATH/torch/lib/libtorch_cuda.so"
    FAKE_GPUS=8.0 examine
    expect_findings
    FAKE_GPUS=7.5 examine
    expect_findings torch-lacks-gpu
    expect_contains "$(problem_of torch-lacks-gpu)" "7.5 GPU, which runs 0 of its 1 fatbins"
    expect_contains "$(command_of torch-lacks-gpu)" /whl/cu118
    # --fit cannot give torch the kernels that it lacks.
    fake_torch 1.4.0 "'11.8'"
    FAKE_GPUS="7.5 12.0" examine
    expect_equal "$(command_of nvrtc-too-old)" "$(command_of torch-lacks-gpu)"
}

@test "torch-unknown-arch: names an entry that has no clear meaning" {
    use_fake 12.1
    fake_torch 2.1.0 "'12.1'"
    export TORCH_CUDA_ARCH_LIST='7.5;RTX4090'
    examine
    expect_contains "$(problem_of torch-unknown-arch)" "'RTX4090' in TORCH_CUDA_ARCH_LIST"
    follow torch-unknown-arch
    expect_findings
    FAKE_GPUS=9.0 examine
    expect_equal "$(command_of torch-unknown-arch)" "export TORCH_CUDA_ARCH_LIST='7.5;9.0'"
}

@test "torch-cuda-mismatch: also offers a torch for this toolkit, if one runs on the GPU and driver" {
    while IFS='|' read -r release torch gpu driver command; do
        use_fake "$release"
        fake_torch 2.5.0 "'$torch'"
        NVCC_SHIM_NVCC=$TOOLKIT FAKE_GPUS=$gpu FAKE_DRIVER=$driver examine
        rm -r "$TOOLKIT"
        expect_equal "$(command_of torch-cuda-mismatch | sed 's/eval.*--cuda \([0-9.]*\))"/\1/; s,pip install.*/whl/,,')" "$command"
    done <<'ROWS'
13.0|12.4|8.6|13000|12.4  # or keep CUDA 13.0: cu130
13.0|12.4|6.1|13000|12.4
13.0|12.4|8.6|12040|12.4
12.4|13.0|8.6|13000|13.0  # or keep CUDA 12.4: cu126
12.4|13.0|12.0|13000|13.0  # or keep CUDA 12.4: cu128
12.9|13.0|8.6|12090|cu128
12.6|13.0|8.7|12060|xdg-open https://pytorch.org/get-started/  # install a build for this GPU
9.0|13.0|6.1|12090|cu126
ROWS
}

# fake_nvrtc FOLDER RELEASE
fake_nvrtc() {
    export PYTHONPATH=$SANDBOX/modules
    mkdir -p "$PYTHONPATH/$1"
    touch "$PYTHONPATH/$1/libnvrtc-builtins.so.$2"
}

@test "nvrtc-too-old: torch's own, unless torch lowers the target by itself" {
    use_fake 11.0
    while IFS='|' read -r torch cuda gpu expected; do
        fake_torch "$torch" "'$cuda'"
        FAKE_GPUS=$gpu examine
        expect_equal "$torch $(command_of nvrtc-too-old | sed 's,  # or get a newer torch: .*/, ,')" "$torch $expected"
    done <<'ROWS'
1.11.0|11.3|8.9|nvcc-shim run --fit -- python your_script.py cu118
2.7.0|12.8|12.1|nvcc-shim run --fit -- python your_script.py cu132
1.11.0|11.3|8.6|
1.13.0|11.7|8.9|
1.7.0|11.0|8.9|
3.0.0|14.0|14.0|
ROWS
}

@test "nvrtc-too-old and nvrtc-dropped-gpu: NVIDIA's wheels, with or without torch" {
    use_fake 11.0
    fake_nvrtc nvidia/cuda_nvrtc/lib 11.7
    fake_nvrtc nvidia/cu13/lib 13.0
    FAKE_GPUS=8.0 examine
    expect_findings
    expect_equal "$(summary_of nvrtc)" "11.7, 13.0 in the active Python"
    FAKE_GPUS="6.1 8.9" examine
    expect_contains "$(problem_of nvrtc-too-old)" "NVRTC 11.7 does not know the 8.9 GPU"
    expect_contains "$(problem_of nvrtc-dropped-gpu)" "NVRTC 13.0 has dropped the 6.1 GPU"
    expect_contains "$(command_of nvrtc-dropped-gpu)" "pip install nvidia-cuda-nvrtc-cu12 "
    fake_torch 2.9.0 "'13.0'"
    FAKE_GPUS=6.1 examine
    expect_contains "$(command_of nvrtc-dropped-gpu)" /whl/cu118
}
