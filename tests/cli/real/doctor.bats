#!/usr/bin/env bats
# doctor with real toolkits.
# bats file_tags=toolkit
# shellcheck disable=SC2016,SC2030,SC2031 # commands are compared unexpanded; each test has its own variables
load ../../support/doctor

@test "host-compiler: one that passes the version check, but whose headers nvcc cannot read" {
    use_movable_real 11.2
    NVCC_APPEND_FLAGS="-ccbin=$(command -v g++)" examine
    expect_findings host-compiler
    expect_contains "$(problem_of host-compiler)" "nvcc cannot read the headers"
}

@test "host-compiler: a real nvcc rejects gcc, and accepts the one that doctor names" {
    use_movable_real 12.4
    examine
    [ -z "$(findings)" ] || skip "CUDA 12.4 does not accept this machine's gcc"
    script_at "$BIN/gcc" "exec $(command -v gcc) -U__GNUC__ -D__GNUC__=30 \"\$@\""
    ln -s gcc "$BIN/g++-30"
    ln -s "$(command -v g++)" "$BIN/g++-29"
    export NVCC_APPEND_FLAGS=-arch=sm_120
    examine
    expect_findings host-compiler
    expect_equal "$(problem_of host-compiler)" \
        "nvcc cannot use the host compiler, or finds none (#error -- unsupported GNU version! gcc versions later than 13 are not supported!); nvcc accepts $BIN/g++-29"
    follow host-compiler
    expect_findings
}

@test "host-compiler: a real nvcc finds none" {
    use_movable_real 12.4
    run -1 "${HIDDEN[@]}" env PATH="${REAL%/*}" "$SHIM" doctor
    expect_contains "$output" "nvcc cannot use the host compiler, or finds none"
    expect_contains "$output" "$ sudo apt install g++"
}

@test "--launch: a real nvcc builds the real program, whose runtime refuses an old driver" {
    use_movable_real 12.0
    FAKE_GPUS=12.0 FAKE_DRIVER=11000 examine --launch
    expect_findings driver-too-old launch-driver-too-old
    expect_contains "$(problem_of launch-driver-too-old)" "CUDA driver version is insufficient"
}

@test "glibc-clash: with the headers of glibc 2.41, the command makes CUDA 12 compile" {
    use_movable_real 12.4
    need_tool glibc-2.41
    export NVCC_APPEND_FLAGS=-Xcompiler=--sysroot=$TOOL,-idirafter,/usr/include
    examine
    expect_findings glibc-clash
    expect_contains "$(command_of glibc-clash)" --fit
    follow glibc-clash
    expect_findings
    expect_equal "$(summary_of "host compiler")" "works with the repairs of --fit"
}

@test "nvrtc-too-old: the command makes a real NVRTC compile for the GPU" {
    use_movable_real 12.4
    need_tool nvrtc-11.7
    export PATH=$TOOL/venv/bin:$PATH FAKE_GPUS=9.0
    cat >your_script.py <<SCRIPT
import ctypes, sys
nvrtc = ctypes.CDLL("$(echo "$TOOL"/venv/lib/*/site-packages/nvidia/*/lib/libnvrtc.so.*)")
program = ctypes.c_void_p()
nvrtc.nvrtcCreateProgram(ctypes.byref(program), b"__global__ void k() {}", b"k.cu", 0, None, None)
sys.exit(nvrtc.nvrtcCompileProgram(program, 1, (ctypes.c_char_p * 1)(b"-arch=sm_90")))
SCRIPT
    run -5 python your_script.py
    examine
    expect_findings nvrtc-too-old
    bash -c "$(command_of nvrtc-too-old)"
    run -0 "${HIDDEN[@]}" nvcc-shim run --fit -- nvcc-shim doctor
}
