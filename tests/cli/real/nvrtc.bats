#!/usr/bin/env bats
# bats file_tags=toolkit
# Real NVRTC libraries under `run --fit`.
# shellcheck disable=SC2154 # run sets $stderr
load ../../support/common

setup() {
    isolate
    use_fake 9.0
    need_tool nvrtc-12.4
    NEW=$TOOL/lib/libnvrtc.so.12
    need_tool nvrtc-11.7
    OLD=$TOOL/lib/libnvrtc.so.11.2
    SOURCE=$ROOT/tests/preload/nvrtc_client.c
    cc "$SOURCE" -o client -pthread -ldl
}

fit() {
    nvcc-shim run --fit -- "$@"
}

# link_client OUTPUT LIBRARY OPTIONS...
link_client() {
    cc -DLINKED "$SOURCE" -o "$1" "$2" "-Wl,-rpath,${2%/*}" -pthread "${@:3}"
}

@test "what is refused alone gives, linked or not, just what the nearest target gives" {
    link_client linked-old "$OLD"
    link_client linked-new "$NEW"
    while IFS='|' read -r age kind refused reference_kind reference; do
        library=$OLD
        [ "$age" = old ] || library=$NEW
        # shellcheck disable=SC2086 # several options
        {
            run -5 ./client "$library" "$kind" 1 $refused
            expect_contains "$output" "invalid value for --gpu-architecture"
            ./client "$library" "$reference_kind" 1 $reference >expected
            [ "$(wc -c <expected)" -gt 100 ]
            for client in ./client "./linked-$age"; do
                fit "$client" "$library" "$kind" 1 $refused >got
                cmp expected got
            done
        }
    done <<'CASES'
old|CUBIN|-arch=sm_89|CUBIN|-arch=sm_86
old|CUBIN|--gpu-architecture=sm_90|PTX|-arch=compute_86
old|PTX|-arch compute_90|PTX|-arch=compute_86
old|NVVM|-arch=sm_90 -dlto|NVVM|-arch=compute_86 -dlto
new|CUBIN|-arch=sm_120|PTX|-arch=compute_90
new|PTX|-arch=compute_100f|PTX|-arch=compute_90
new|NVVM|-arch=sm_120 -dlto|NVVM|-arch=compute_90 -dlto
CASES
}

@test "source that depends on the arch is read for the target that was asked for, and named so" {
    printf '%s\n' '#ifdef __CUDA_ARCH_FEAT_SM90_ALL' '__device__ int suffix;' '#endif' \
        '__device__ int arch = __CUDA_ARCH__;' >arch.h
    while read -r library target expected; do
        run -0 --separate-stderr fit ./client "${!library}" PTX 1 "-arch=$target" "--pre-include=$PWD/arch.h"
        expect_equal "$(grep -aoE '^.(version|target).*|arch = [0-9]+|suffix' <<<"$output" | xargs)" "$expected"
        expect_contains "$stderr" "the source is read for compute_${target#*_}"
    done <<'CASES'
OLD sm_90 .version 7.8 .target sm_90 arch = 900
OLD compute_90a .version 8.0 .target sm_90a suffix arch = 900
OLD sm_89 .version 7.7 .target sm_86 arch = 890
NEW sm_120 .version 8.7 .target sm_120 arch = 1200
NEW compute_150 .version 8.4 .target sm_90 arch = 1500
CASES
    NVCC_SHIM_MAX_ARCH=8.6 fit ./client "$OLD" PTX 1 -arch=sm_90 "--pre-include=$PWD/arch.h" | grep -a 'arch = 860'
    fit ./client "$OLD" CUBIN 1 "-arch=sm_90 " | grep -a '^.target sm_86'
}

@test "the LTO IR links for the GPU that was asked for" {
    need_tool cuobjdump
    use_real 12.8
    fit ./client "$NEW" NVVM 1 -arch=sm_120 -dlto >k.ltoir
    nvlink -arch=sm_120 -dlto -nvvmpath="${REAL%/bin/nvcc}/nvvm" k.ltoir -o k.cubin
    expect_equal "$(images_in k.cubin)" sm_120
    grep -q '\.text\.square' k.cubin
}

@test "an accepted compile gives the same bytes, and no notice" {
    for library in "$OLD" "$NEW"; do
        ./client "$library" CUBIN 1 -arch=sm_80 >expected
        fit ./client "$library" CUBIN 1 -arch=sm_80 >got 2>&1
        cmp expected got
    done
}

@test "a target that is too old is raised for a newer GPU; for an old GPU the notice names an NVRTC" {
    nvcc-shim run --fit --gpu 7.0 -- ./client "$NEW" CUBIN 1 -arch=sm_35 | grep -aq '^.target sm_50'
    NVCC_SHIM_NVCC=$TOOLKIT run -5 nvcc-shim run --fit --gpu 3.5 -- ./client "$NEW" CUBIN 1 -arch=sm_35
    expect_contains "$output" "NVRTC 12.4 has no sm_35 (last in 11.8)"
    ./client "$OLD" CUBIN 1 -arch=sm_35 >/dev/null
}

@test "Python reaches two releases in one process: by ctypes, by hashed name, and by modules that link them" {
    mkdir hashed
    ln -s "${OLD%/*}"/libnvrtc-builtins* hashed
    cp "$OLD" hashed/libnvrtc-672ee683.so.11.2
    link_client old.so "$OLD" -shared -fPIC
    link_client new.so "$NEW" -shared -fPIC -Wl,-z,now -fno-plt
    cat >two.py <<'PYTHON'
import ctypes, sys
def strings(*words):
    return len(words), (ctypes.c_char_p * len(words))(*map(str.encode, words))
# The newer one is visible to all, as after importing torch.
libraries = [ctypes.CDLL(sys.argv[1]), ctypes.CDLL(sys.argv[2], ctypes.RTLD_GLOBAL)]
for nvrtc in libraries:
    program, image = ctypes.c_void_p(), ctypes.create_string_buffer(9999)
    nvrtc.nvrtcCreateProgram(ctypes.byref(program), b"__global__ void k() {}", None, 0, None, None)
    print("result", nvrtc.nvrtcCompileProgram(program, *strings("-arch=sm_120")))
    nvrtc.nvrtcGetCUBIN(program, image)
    print(image.value.decode(), flush=True)
for module in [ctypes.CDLL("./old.so"), ctypes.CDLL("./new.so")]:
    module.main(*strings("", "", "CUBIN", "2", "-arch=sm_120"))
PYTHON
    python3 two.py hashed/libnvrtc-*.11.2 "$NEW" >alone
    expect_equal "$(grep -c 'result 5\|invalid value' alone)" 4
    fit python3 two.py hashed/libnvrtc-*.11.2 "$NEW" >fitted
    expect_equal "$(grep -a '^.target' fitted | paste -sd ' ')" ".target sm_86 .target sm_90 .target sm_86 .target sm_90"
}

@test "NVIDIA's cuda-python gets a kernel for sm_90 from NVRTC 11.7" {
    client=("$TOOL/venv/bin/python" "$ROOT/tests/preload/cuda_python.py" sm_90)
    run -1 "${client[@]}"
    expect_contains "$output" NVRTC_ERROR_INVALID_OPTION
    fit "${client[@]}" >image
    grep -aq '^.target sm_86' image
}

@test "ThreadSanitizer finds no race, and AddressSanitizer no leak, when four threads are refused at once" {
    # A sanitizer's dlopen hides NVRTC's RUNPATH, by which it finds its builtins.
    LD_LIBRARY_PATH+=:${OLD%/*}:${NEW%/*}
    for sanitizer in thread address; do
        cc -fsanitize=$sanitizer "$SOURCE" -o "client-$sanitizer" -pthread -ldl
        for library in "$OLD" "$NEW"; do
            fit setarch -R "./client-$sanitizer" "$library" CUBIN 4 -arch=sm_120 >image 2>errors
            grep -aq '^.target' image
            expect_lacks "$(cat errors)" Sanitizer
        done
    done
}

# ThreadSanitizer sees only the library's calls, since the library is not instrumented.
@test "Helgrind finds no race in the library's own data" {
    need valgrind
    cc -shared -fPIC "$ROOT/tests/preload/fake_nvrtc.c" -o fake.so
    link_client linked "$PWD/fake.so"
    for client in ./client ./linked; do
        run -0 fit valgrind -q --tool=helgrind --error-exitcode=9 "$client" ./fake.so CUBIN 8 -arch=sm_90
        expect_contains "$output" "ptx --gpu-architecture=compute_86"
    done
}

@test "with no nvcc on the machine, run --fit still repairs NVRTC and a private nvcc" {
    unshare -rm true || skip "unshare cannot make a namespace here"
    without_nvcc() {
        # shellcheck disable=SC2016 # the inner shell expands them
        PATH=/usr/bin:/bin unshare -rm sh -ec 'for cuda in /usr/local/cuda*/; do
            [ ! -d "$cuda" ] || mount -t tmpfs none "$cuda"; done; exec "$@"' - "$SHIM" "$@"
    }
    run -127 without_nvcc run -- true
    without_nvcc run --fit -- ./client "$OLD" CUBIN 1 -arch=sm_90 >image 2>notices
    grep -aq '^.target sm_86' image
    expect_contains "$(cat notices)" "no nvcc was found"
    expect_contains "$(cat notices)" "NVRTC 11.7 has no sm_90"
    NVCC_SHIM_ASSEMBLER=none without_nvcc run --fit --gpu 7.0 -- "$TOOLKIT/bin/nvcc" -arch=sm_75 -c k.cu
    expect_equal "$(received)" "-arch=sm_70 -c k.cu"
    without_nvcc run --fit -- cc -c "$SOURCE"
    HOME=/dev/null without_nvcc run --fit -- ./client "$OLD" CUBIN 1 -arch=sm_90 >image
    run -127 without_nvcc run --fit -- env /usr/local/cuda-8.0/bin/nvcc -c k.cu
    expect_contains "$output" "no real nvcc"
}
