#!/usr/bin/env bats
# NVRTC under `run --fit`, with a fake NVRTC whose output shows the options that it was given.
# shellcheck disable=SC2154 # run sets $stderr
load ../support/common

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    local fake=(cc -shared -fPIC "$ROOT/tests/preload/fake_nvrtc.c") client=$ROOT/tests/preload/nvrtc_client.c
    "${fake[@]}" -o libnvrtc-11.7.so
    "${fake[@]}" -DMAJOR=10 -DMINOR=2 -DNUMBERS=30,50,60,70,75 -o libnvrtc-10.2.so
    cc "$client" -o client -pthread -ldl
}

setup() {
    isolate
    use_fake 9.0
    LIBRARIES=$BATS_FILE_TMPDIR
    CLIENT=("$LIBRARIES/client" "$LIBRARIES/libnvrtc-11.7.so")
}

fit() {
    nvcc-shim run --fit -- "$@"
}

@test "a refused target is replaced in each spelling, and the other options stay" {
    while IFS='|' read -r kind options expected; do
        # shellcheck disable=SC2086 # several options
        run -0 --separate-stderr fit "${CLIENT[@]}" "$kind" 1 $options
        expect_equal "$output" "$expected"
    done <<'CASES'
CUBIN|-DA -arch=sm_89 -DB|cubin -DA -DB --gpu-architecture=sm_86
CUBIN|--gpu-architecture sm_90 -G|ptx -G --gpu-architecture=compute_86
PTX|-arch compute_90|ptx --gpu-architecture=compute_86
CUBIN|--gpu-architecture=compute_90|
NVVM|-dlto -arch=sm_90|lto -dlto --gpu-architecture=compute_86
CUBIN|-dlto -arch=sm_90|
CASES
}

@test "a call that NVRTC accepts, or refuses for another reason, is untouched and unmentioned" {
    run -0 fit "${CLIENT[@]}" CUBIN 1 -arch sm_80 -G
    expect_equal "$output" "cubin -arch sm_80 -G"
    for options in "-unknown -arch=sm_90" -arch=native -arch=lto_90 -arch; do
        # shellcheck disable=SC2086 # several options
        run -5 --separate-stderr fit "${CLIENT[@]}" CUBIN 1 $options
        expect_contains "$output" "nvrtc: error: "
        expect_lacks "$stderr" "has no"
    done
}

@test "the summary and the log tell of a target once, however many threads ask" {
    NVCC_SHIM_LOG=log run -0 --separate-stderr nvcc-shim run --fit --gpu 9.0 -- "${CLIENT[@]}" CUBIN 8 -arch=sm_90
    expect_contains "$stderr" "summary: 1 NVRTC target: NVRTC 11.7 has no sm_90 (added in 11.8); building"
    expect_equal "$(jq -c '[.nvcc, .toolkit, .verdict, .before, .argv, .images]' log)" \
        "[\"${CLIENT[1]}\",\"11.7\",\"rewritten\",[\"-arch=sm_90\"],[\"-arch=compute_86\"],[\"compute_86\"]]"
    NVCC_SHIM_QUIET=true run -0 --separate-stderr fit "${CLIENT[@]}" CUBIN 1 -arch=sm_90
    expect_equal "$stderr" ""
}

@test "strict mode and mode off leave the refusal, and strict mode says why even if quiet" {
    NVCC_SHIM_QUIET=true NVCC_SHIM_MODE=strict run -5 fit "${CLIENT[@]}" CUBIN 1 -arch=sm_90
    expect_contains "$output" "mode is strict, so nothing is built: the compiler would optimize for compute_86, not compute_90"
    expect_contains "$output" "invalid value for --gpu-architecture"
    for setting in NVCC_SHIM_MODE=off NVCC_SHIM_COMPAT=off; do
        run -5 fit env $setting "${CLIENT[@]}" CUBIN 1 -arch=sm_90
        expect_lacks "$output" "has no"
    done
}

@test "an NVRTC that cannot list its targets is known by its release" {
    run -0 fit "${CLIENT[0]}" "$LIBRARIES/libnvrtc-10.2.so" PTX 1 -arch=compute_86
    expect_contains "$output" "ptx --gpu-architecture=compute_75"
}

@test "it works in a program that ignores SIGCHLD, and leaves no child in one that does not" {
    run -0 fit env --ignore-signal=CHLD "${CLIENT[@]}" CUBIN 1 -arch=sm_89
    expect_contains "$output" "cubin --gpu-architecture=sm_86"
    run -0 --separate-stderr fit python3 - "${CLIENT[1]}" <<'PYTHON'
import ctypes, os, sys
nvrtc, program = ctypes.CDLL(sys.argv[1]), ctypes.c_void_p()
nvrtc.nvrtcCreateProgram(ctypes.byref(program), b"", None, 0, None, None)
descriptors = os.listdir("/proc/self/fd")
# One program is compiled twice: the second cubin must be a true one.
for option in b"-arch=sm_90", b"-arch=sm_80":
    nvrtc.nvrtcCompileProgram(program, 1, (ctypes.c_char_p * 1)(option))
    nvrtc.nvrtcGetCUBIN(program, image := ctypes.create_string_buffer(99))
    print(image.value.split()[0].decode())
assert os.listdir("/proc/self/fd") == descriptors
try:
    os.wait()
except ChildProcessError:
    print("no child")
PYTHON
    expect_equal "${lines[*]}" "ptx cubin no child"
}

@test "a search of the whole process finds NVRTC only once it is loaded" {
    run -0 --separate-stderr fit python3 - "${CLIENT[1]}" <<'PYTHON'
import ctypes, sys
print(hasattr(ctypes.CDLL(None), "nvrtcCompileProgram"), hasattr(ctypes.CDLL("", handle=0), "nvrtcGetCUBIN"))
ctypes.CDLL(sys.argv[1], ctypes.RTLD_GLOBAL)
nvrtc, program = ctypes.CDLL("", handle=0), ctypes.c_void_p()
nvrtc.nvrtcCreateProgram(ctypes.byref(program), b"", None, 0, None, None)
print(nvrtc.nvrtcCompileProgram(program, 1, (ctypes.c_char_p * 1)(b"-arch=sm_90")))
PYTHON
    expect_equal "${lines[*]}" "False False 0"
}

@test "eight copies of NVRTC in one process are repaired, and a ninth works as it does alone" {
    for number in {1..9}; do cp "${CLIENT[1]}" "$number.so"; done
    run -0 --separate-stderr fit python3 - ./{1..9}.so <<'PYTHON'
import ctypes, sys
for nvrtc in map(ctypes.CDLL, sys.argv[1:]):
    nvrtc.nvrtcCreateProgram(ctypes.byref(program := ctypes.c_void_p()), b"", None, 0, None, None)
    print(nvrtc.nvrtcCompileProgram(program, 1, (ctypes.c_char_p * 1)(b"-arch=sm_90")))
PYTHON
    expect_equal "${lines[*]}" "0 0 0 0 0 0 0 0 5"
}

@test "when the shim cannot be asked, the refusal stands" {
    for shim in /gone /bin/false; do
        run -5 fit env _NVCC_SHIM_PRELOAD=$shim "${CLIENT[@]}" CUBIN 1 -arch=sm_90
        expect_contains "$output" "invalid value for --gpu-architecture"
    done
}
