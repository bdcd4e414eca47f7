#!/usr/bin/env bats
# --cuda with the real micromamba and pip, as a user other than root who has no toolkit.
# shellcheck disable=SC2016,SC2154 # scripts for inner shells; bats sets $output
load clients

# The user's own folder, with all that the user may run.
setup_file() {
    PLACE=$(mktemp -d)
    export PLACE MICROMAMBA
    mkdir "$PLACE"/{bin,system,home}
    MICROMAMBA=$(command -v micromamba) || return 0
    cp "$MICROMAMBA" "$SHIM" "$PLACE/bin"
    ln -s /usr/bin/* "$PLACE/system"
    rm -f "$PLACE"/system/{sccache,nvcc,g++-*,clang++*}
    # These say where this machine gets its packages.
    for file in .condarc .mambarc .config/pip; do
        [ ! -e "$HOME/$file" ] || (cd "$HOME" && cp -RL --parents "$file" "$PLACE/home")
    done
}

teardown_file() {
    rm -rf "$PLACE"
}

setup() {
    [ -n "$MICROMAMBA" ] || skip "micromamba is not installed"
    need_namespaces
    need_tool cuobjdump
    need_tool torch-2
    unset "${!NVCC@}" "${!CUDA@}" "${!XDG_@}" "${!TORCH@}" "${!CONDA@}" "${!MAMBA@}" CC CXX CFLAGS LDFLAGS MAKEFLAGS
    mkdir "$PLACE/$BATS_TEST_NUMBER"
    cd "$PLACE/$BATS_TEST_NUMBER" || return
    cp "$FIXTURES/kern.cu" .
    USER_PATH=$PLACE/bin:$PLACE/system
}

as_user() {
    local path masks=() become=()
    for path in /usr/local/cuda* /opt/cuda* /opt/nvidia; do
        [ ! -d "$path" ] || masks+=(--tmpfs "$(realpath "$path")")
    done
    if [ "$(id -u)" = 0 ]; then
        chown -Rh nobody "$PLACE"
        # Root's home is closed to others, and may hold torch.
        masks+=(--tmpfs "$HOME" --dir "$TOOL" --ro-bind "$TOOL" "$TOOL" --bind "$PLACE" "$PLACE")
        become=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)
    fi
    bwrap --dev-bind / / "${masks[@]}" "${become[@]}" \
        env HOME="$PLACE/home" PATH="$USER_PATH" NVCC_SHIM_GPUS=9.0 "$@"
}

make_builds() {
    printf '%s\n' '#include <cstdio>' '#include "kern.cu"' 'int main() { printf("%d %d", CUDART_VERSION, __GNUC__); }' >main.cu
    printf '%s\n' 'main: main.cu ; nvcc -arch=sm_90 -cudart shared $< -o $@' >Makefile
    run -0 as_user nvcc-shim run --cuda "$1" -- make -B
    expect_contains "$output" "$2"
    expect_contains "$(images_in main)" sm_90
}

cmake_builds() {
    cp "$FIXTURES"/curand/* .
    as_user nvcc-shim run --cuda "$1+curand" -- cmake -B build -DCMAKE_CUDA_ARCHITECTURES=90
    as_user cmake --build build
    run as_user build/mean
    expect_contains "$output" "cuRAND 10"
}

torch_builds() {
    cp "$FIXTURES"/torch/* .
    mkdir stubs
    ar rc stubs/libc10_cuda.a
    ar rc stubs/libtorch_cuda.a
    local python=$TOOL/bin/python
    as_user env LIBRARY_PATH="$PWD/stubs" TORCH_CUDA_ARCH_LIST=9.0 nvcc-shim run --fit --cuda "$1" -- \
        "$python" -m pip install --no-build-isolation --no-index --target site .
    expect_contains "$(images_in site/extension*.so)" sm_90
    expect_equal "$(as_user env PYTHONPATH=site "$python" -c 'import torch, extension; print(extension.answer)')" 42
}

@test "micromamba brings CUDA 12.8, for make, CMake with cuRAND, and torch" {
    run -127 as_user nvcc-shim run -- true
    make_builds 12.8 "fetching CUDA 12.8 with micromamba"
    expect_contains "$(as_user ./main)" 12080
    cmake_builds 12.8
    torch_builds 12.8
}

# bats test_tags=release
@test "pip brings CUDA 13.0, for make, CMake with cuRAND, and torch" {
    make_builds 13.0 "fetching CUDA 13.0 with pip"
    expect_contains "$(as_user ./main)" 13000
    cmake_builds 13.0
    torch_builds 13.0
}

# bats test_tags=release
@test "where nvcc refuses the only g++, it gets one of its own" {
    mkdir new
    for name in gcc g++ c++; do
        script_at new/$name 'case $1 in -dump*version) echo 30.1.0 ;;
            *) exec /usr/bin/'$name' -U__GNUC__ -D__GNUC__=$([[ $* == *cuda_runtime.h* ]] && echo 30 || /usr/bin/gcc -dumpversion) "$@" ;; esac'
    done
    USER_PATH=$PWD/new:$USER_PATH
    make_builds 12.8 "fetching g++ 14 with micromamba"
    expect_equal "$(as_user ./main)" "12080 14"
    cmake_builds 12.8
    torch_builds 12.8
}
