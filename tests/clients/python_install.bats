#!/usr/bin/env bats
# What `run --fit` does for real pip and uv: build isolation, and wheels from their caches.
# bats file_tags=unfitted
# shellcheck disable=SC2030,SC2031 # each test has its own variables
load ../support/common

setup() {
    isolate
    need_tool uv
    ln -s "$TOOL/bin/uv" "$BIN/uv"
    use_real 12.4
    export NVCC_SHIM_GPUS=9.0 UV_OFFLINE=1 PIP_NO_INDEX=1 PIP_DISABLE_PIP_VERSION_CHECK=1
    python3 -m venv --without-pip .venv
    SITE=$(echo "$PWD"/.venv/lib/*/site-packages)
}

# package FIRST-LINE: the source of kk 1.0, whose build starts with that line and makes a cubin.
package() {
    mkdir -p kk-1.0 index
    echo '__global__ void k(int *p) { *p = 1; }' >kk-1.0/k.cu
    printf '%s\n' '[build-system]' 'requires = []' 'build-backend = "backend"' 'backend-path = ["."]' \
        '[project]' 'name = "kk"' 'version = "1.0"' >kk-1.0/pyproject.toml
    cat >kk-1.0/backend.py <<PYTHON
$1
import subprocess, zipfile
def build_wheel(folder, *_, **__):
    subprocess.check_call("nvcc -cubin -arch=sm_60 k.cu".split())
    with zipfile.ZipFile(folder + "/kk-1.0-py3-none-any.whl", "w") as wheel:
        wheel.write("k.cubin", "kk/k.cubin")
        wheel.writestr("kk-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: kk\nVersion: 1.0\n")
        wheel.writestr("kk-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr("kk-1.0.dist-info/RECORD", "")
    return "kk-1.0-py3-none-any.whl"
PYTHON
    tar czf index/kk-1.0.tar.gz kk-1.0
}

add_torch() {
    mkdir -p "$SITE/torch"
    touch "$SITE/torch/__init__.py"
    printf '%s\n' "__version__ = '2.5.0'" "cuda = '12.4'" >"$SITE/torch/version.py"
}

@test "an isolated build that cannot import torch runs again in the Python that has torch" {
    package 'import torch'
    printf '%s\n' '[project]' 'name = "app"' 'version = "1"' 'dependencies = ["kk"]' '[tool.uv.sources]' \
        'kk = { path = "kk-1.0" }' >pyproject.toml
    run -1 nvcc-shim run --fit -- uv pip install ./kk-1.0
    expect_lacks "$output" "once more"
    run -1 nvcc-shim run --fit -- uv sync
    expect_contains "$output" "uv pip install --python $PWD/.venv/bin/python "
    add_torch
    run -1 nvcc-shim run -- uv pip install ./kk-1.0
    run -1 nvcc-shim run --fit -- uv run true
    for command in "pip --python .venv install ./kk-1.0" "uv pip install --no-cache ./kk-1.0" "uv sync --no-cache"; do
        # shellcheck disable=SC2086 # a list of words
        run -0 nvcc-shim run --fit -- $command
        expect_contains "$output" "runs once more"
        rm -r "$SITE"/kk{,-1.0.dist-info}
    done
}

@test "a wheel with kernels from the cache is named, with options that rebuild it" {
    package ''
    for command in "python3 -m pip install --upgrade --target site --no-build-isolation" "uv pip install --no-index"; do
        read -ra install <<<"$command -f index kk"
        run -0 nvcc-shim run --fit -- "${install[@]}"
        expect_lacks "$output" "from the cache"
        rm -rf site "$SITE"/kk*
        run -0 nvcc-shim run --fit -- "${install[@]}"
        expect_contains "$output" "kk-1.0-py3-none-any.whl came from the cache"
        read -ra options <<<"${output##*build it again, add }"
        run -0 nvcc-shim run --fit -- "${install[@]}" "${options[@]}"
        expect_lacks "$output" "from the cache"
        expect_contains "$output" "9.0 GPU"
    done
}
