#!/usr/bin/env bats
# Known errors of CMake, pip and torch are provoked for real, and their advice is followed.
# bats file_tags=unfitted
# shellcheck disable=SC2030,SC2031 # each test has its own variables
load clients
load ../support/advice

setup() {
    start_advised_project
}

use_torch() {
    need_tool "torch-$1"
    PATH=$TOOL/bin:$PATH
    real_toolkit 12.4
}

@test "CMake: no nvcc on PATH, no target, and an nvcc that is gone" {
    real_toolkit 12.4
    cmake_project 'project(a CUDA)' 'add_library(a kern.cu)'
    cured no-such-toolkit cmake -B fixed -DCMAKE_CUDA_ARCHITECTURES=90 -DCMAKE_CUDA_COMPILER="$SANDBOX/cuda-8.0/bin/nvcc"
    cured cmake-needs-targets "${RUN[@]}" cmake -B empty -DCMAKE_CUDA_ARCHITECTURES=
    PATH=${PATH/"$TOOLKIT/bin:"/} CUDA_HOME=$TOOLKIT diagnosed cmake-cannot-use-nvcc cmake -B hidden
    rm -r hidden
    CUDA_HOME=$TOOLKIT follow_advice
}

@test "CMake: too old for the dialect, with an nvcc that has it" {
    need_tool cmake-3.22
    real_toolkit 12.4
    cmake_project 'project(a CUDA)' 'set(CMAKE_CUDA_STANDARD 20)' 'set(CMAKE_CUDA_STANDARD_REQUIRED ON)' \
        'add_library(a kern.cu)'
    diagnosed cmake-dialect "${RUN[@]}" "$TOOL/bin/cmake" -B old
    expect_equal "$TRY" "pip install --upgrade cmake"
    # Without `run`, only the log shows which nvcc CMake has used.
    diagnosed cmake-dialect "$TOOL/bin/cmake" -B alone
    expect_equal "$TRY" "pip install --upgrade cmake"
}

@test "CMake: FindCUDA's selector, for a GPU that it detects itself" {
    real_toolkit 12.9
    # The second line is what the selector records on such a GPU.
    cmake_project 'project(a CXX)' 'set(CUDA_GPU_DETECT_OUTPUT 12.1 CACHE INTERNAL "")' \
        'find_package(CUDA REQUIRED)' 'set(CUDA_LIMIT_GPU_ARCHITECTURE 99.0)' 'cuda_select_nvcc_arch_flags(flags)'
    sed -i 's/^set(CUDA_GPU.*/if(NOT CUDA_GPU_DETECT_OUTPUT)\n&\nendif()/' CMakeLists.txt
    cured findcuda-selector nvcc-shim run --gpu 12.1 -- cmake -B build
}

@test "CMake: too new for the project, and targets of CUDA that it lacks" {
    need_tool cmake-new
    real_toolkit 12.4
    printf 'cmake_minimum_required(VERSION 2.8)\nproject(a NONE)\n' >CMakeLists.txt
    cured cmake-too-new "${RUN[@]}" "$TOOL/bin/cmake" -B build
    cmake_project 'project(a CXX)' 'add_executable(a a.cpp)' 'target_link_libraries(a CUDA::nvToolsExt)'
    touch a.cpp
    diagnosed cmake-wants-nvtx cmake -B nvtx
    cmake_project 'project(a CXX)' 'add_executable(a a.cpp)' 'target_link_libraries(a CUDA::cudart)'
    diagnosed cmake-lacks-target cmake -B runtime
    echo 'find_package(CUDAToolkit)' >>CMakeLists.txt
    cmake -B runtime
}

@test "pip: a build that imports torch, in isolation" {
    use_torch 2
    mkdir package
    printf '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n' >package/pyproject.toml
    cat >package/backend.py <<'PYTHON'
def build_wheel(*arguments, **options):
    import torch.version
    from setuptools import build_meta
    return build_meta.build_wheel(*arguments, **options)
PYTHON
    cured torch-not-found "${RUN[@]}" pip wheel --no-index ./package
    expect_equal "$TRY" "nvcc-shim run -- pip wheel --no-build-isolation --no-index ./package"
    cured torch-not-found sh -c 'pip wheel --no-index ./package'
}

@test "torch: what an old one says" {
    use_torch 1.6
    hopeless torch-ffi "${RUN[@]}" python -c 'import torch.utils.ffi'
    TORCH_CUDA_ARCH_LIST=9.0 diagnosed torch-unknown-arch \
        python -c 'from torch.utils import cpp_extension as c; c._get_cuda_arch_flags()'
    TORCH_CUDA_ARCH_LIST=9.0 follow_advice
    NVCC_SHIM_GPUS=none diagnosed torch-for-cpu "${RUN[@]}" python -c 'import torch; torch.zeros(1).cuda()'
    rm "$SANDBOX/system/ninja"
    diagnosed no-ninja python -c 'import os, torch.utils.cpp_extension as c; os.environ["PATH"] = ""; c.verify_ninja_availability()'
}

@test "torch: an extension that does not load" {
    use_torch 2
    echo 'namespace c10 { void gone(); } void f() { c10::gone(); }' >a.cpp
    c++ -shared -fPIC a.cpp -o a.so
    diagnosed built-for-another-torch python -c 'import a'
    c++ -shared -fPIC -x c++ /dev/null -o b.so -Wl,--no-as-needed -L"$TOOL/lib" -lc10
    LD_LIBRARY_PATH='' hopeless import-torch-first /usr/bin/python3 -c 'import b'
}

@test "torch: its own checks of nvcc and g++" {
    use_torch 2
    local check='import torch, torch.utils.cpp_extension as c, sys; from torch.torch_version import TorchVersion as V
torch.version.cuda, c.CUDA_HOME = sys.argv[1:3]; c._check_cuda_version("g++", V(sys.argv[3]))'
    diagnosed torch-cuda-mismatch python -c "$check" 13.0 "$TOOLKIT" 12.2
    diagnosed torch-refuses-gcc python -c "$check" 12.4 "$TOOLKIT" 15.1
}

@test "a setup.py that leaves out its CUDA half, or stops, where torch sees no GPU" {
    use_torch 1.11
    python -m venv --system-site-packages --without-pip "$SANDBOX/venv"
    PATH=$SANDBOX/venv/bin:$PATH
    script_at "$SANDBOX/venv/bin/pip" 'exec python -m pip "$@"'
    export PIP_NO_INDEX=1
    cat >setup.py <<'PYTHON'
import os, pathlib, setuptools, torch
has_cuda = torch.cuda.is_available() or os.getenv("FORCE_CUDA") == "1"
if not has_cuda and os.getenv("NEEDS_CUDA"):
    raise NotImplementedError("Cuda is not available")
pathlib.Path("part.py").write_text(f"if not {has_cuda}: raise RuntimeError('Not compiled with GPU support')")
setuptools.setup(name="part", py_modules=["part"])
PYTHON
    NEEDS_CUDA=1 diagnosed torch-sees-no-gpu python setup.py --name
    NEEDS_CUDA=1 FORCE_CUDA=1 "${FAILED[@]}"
    pip install --no-build-isolation .
    diagnosed built-without-cuda python -I -c 'import part'
    rm -r build
    follow_advice
    "${FAILED[@]}"
}

@test "uv: torch goes into the project's own Python" {
    need_tool uv
    real_toolkit 12.4
    mkdir part
    printf '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n' >part/pyproject.toml
    printf '[project]\nname = "part"\nversion = "1"\n' >>part/pyproject.toml
    echo 'import torch' >part/backend.py
    printf '[project]\nname = "a"\nversion = "1"\ndependencies = ["part"]\n' >pyproject.toml
    printf '[tool.uv.sources]\npart = { path = "part" }\n' >>pyproject.toml
    UV_OFFLINE=1 UV_NO_CACHE=1 diagnosed torch-not-found nvcc-shim run --fit -- "$TOOL/bin/uv" sync
    expect_contains "$TRY" "uv pip install --python "
    expect_contains "$TRY" ".venv/bin/python torch "
}
