#!/usr/bin/env bats
# Known errors of a Python environment. Each test has its own, so the advice can install into it.
# bats file_tags=unfitted
# shellcheck disable=SC2030,SC2031 # each test has its own variables
load clients
load ../support/advice

setup() {
    start_advised_project
    need_tool wheelhouse
    unset "${!PIP_@}"
    export PIP_CONFIG_FILE=/dev/null PIP_NO_INDEX=1 PIP_FIND_LINKS=$TOOL/wheels
    real_toolkit 12.4
}

# environment TOOL [OPTION...]: activates a new virtual environment of that tool's Python.
environment() {
    need_tool "$1"
    "$TOOL/bin/python" -m venv "${@:2}" "$SANDBOX/venv"
    PATH=$SANDBOX/venv/bin:$PATH
}

# Writes a package with one module.
package() {
    echo "from setuptools import setup; setup(name='part', version='1', py_modules=['part'])" >setup.py
    touch part.py
}

@test "setuptools: no wheel, no pkg_resources and no distutils.version" {
    environment wheelhouse
    package
    pip install --quiet 'setuptools<70'
    cured no-wheel-package "${RUN[@]}" python setup.py bdist_wheel
    "${FAILED[@]}"
    cured setuptools-too-new "${RUN[@]}" python -c 'from pkg_resources import packaging'
    "${FAILED[@]}"
    cured setuptools-too-new "${RUN[@]}" python -c 'from setuptools import distutils; distutils.version'
    "${FAILED[@]}"
}

@test "torch: no ninja, and a NumPy that is too new" {
    environment torch-1.11 --system-site-packages
    rm "$SANDBOX/system/ninja"
    cured no-ninja "${RUN[@]}" python -c 'import torch.utils.cpp_extension as c; c.verify_ninja_availability()'
    "${FAILED[@]}"
    pip install --quiet --upgrade numpy
    cured built-for-another-numpy "${RUN[@]}" python -c 'import torch; torch.zeros(1).numpy()'
    "${FAILED[@]}"
}

@test "CMake: one that is too old is replaced from pip" {
    environment wheelhouse
    need_tool cmake-3.22
    ln -sf "$TOOL/bin/cmake" "$SANDBOX/system"
    printf 'cmake_minimum_required(VERSION 3.30)\nproject(a NONE)\n' >CMakeLists.txt
    cured old-cmake "${RUN[@]}" cmake -B build
    "${FAILED[@]}"
}

@test "pip: the system's Python, and a package with another name" {
    compgen -G '/usr/lib/python3*/EXTERNALLY-MANAGED' >/dev/null || skip "the system's Python is not managed"
    environment wheelhouse
    cured system-python "${RUN[@]}" pip --python /usr/bin/python3 install ninja
    .venv/bin/pip install ninja
    mkdir source
    (cd source && package)
    hopeless package-renamed "${RUN[@]}" pip install "old @ file://$PWD/source"
    pip install "part @ file://$PWD/source"
}

@test "a setup.py that leaves out its CUDA half, or stops, where torch sees no GPU" {
    environment torch-1.11 --system-site-packages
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
