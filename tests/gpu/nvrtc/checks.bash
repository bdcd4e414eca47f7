# Kernels that NVRTC 11.7 was asked to build for sm_90, which it lacks.
# shellcheck disable=SC2154,SC2034 # ../run sets and reads the variables
wheel=$TEST_TOOLS/nvrtc-11.7
jit=("$out/nvrtc/jit" "$wheel/lib/libnvrtc.so.11.2")
cuda_python=("$wheel/venv/bin/python" "$here/../preload/cuda_python.py" sm_90 run)
fit=("$shim" run --fit --)
[ -e "$wheel/.installed" ] || reason=${reason:-"tools/install-test-tools has not installed nvrtc-11.7"}

check "nvrtc: sm_90 is refused alone" 1 "nvrtcCompileProgram gave error 5" "${jit[@]}" CUBIN -arch=sm_90
check "nvrtc: a cubin for sm_86 would not load" 1 "cuModuleLoadData gave error" "${jit[@]}" CUBIN -arch=sm_86
check "nvrtc: a cubin, as torch asks for one" 0 "right answer" \
    "${fit[@]}" "${jit[@]}" CUBIN --gpu-architecture=sm_90 -default-device -DWANTED_ARCH=900
check "nvrtc: a cubin for sm_90a" 0 "right answer" "${fit[@]}" "${jit[@]}" CUBIN -arch=sm_90a -DWANTED_ARCH=900
check "nvrtc: PTX" 0 "right answer" "${fit[@]}" "${jit[@]}" PTX --gpu-architecture compute_90 -DWANTED_ARCH=900
check "nvrtc: a target that is too old" 0 "right answer" "${fit[@]}" "${jit[@]}" CUBIN -arch=sm_30 -DWANTED_ARCH=300
check "nvrtc: cuda-python alone" 1 NVRTC_ERROR_INVALID_OPTION "${cuda_python[@]}"
check "nvrtc: cuda-python" 0 "right answer" "${fit[@]}" "${cuda_python[@]}"
