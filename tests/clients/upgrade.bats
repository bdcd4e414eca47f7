#!/usr/bin/env bats
# A build folder that an earlier release configured builds, or stops and says to configure again.
# The files that those releases kept in the toolkit-shaped directory are made by hand here.
load clients

setup() {
    start_project
    real_toolkit 12.4
    DIRECTORY=$(dirname "$(nvcc-shim path --fit)")
}

@test "the directory keeps the name that earlier releases gave it, which build folders record" {
    name=$(python3 - "$(realpath "$REAL")" 'fit gpu=8.0' <<'PYTHON'
import functools, sys
def fnv(text):
    return functools.reduce(lambda sum, byte: (sum ^ byte) * 0x100000001B3 % 2**64, text.encode(), 0xCBF29CE484222325)
print(f"cuda-{fnv(sys.argv[1]):016x}"[:17] + f"-{fnv(sys.argv[2]):016x}"[:9])
PYTHON
    )
    directory=$(nvcc-shim path --fit --gpu 8.0)
    expect_equal "${directory/".$(uname -m)"/}" "$HOME/.local/share/nvcc-shim/$name/bin"
}

@test "a folder that recorded one of 0.3's links to a host compiler stops" {
    cmake_project 'project(old C)' 'add_library(old old.c)'
    echo 'int old;' >old.c
    link=$DIRECTORY/nvcc-shim.compilers/0123456789ab/cc
    mkdir -p "${link%/*}"
    ln -s /usr/bin/cc "$link"
    cmake -B out -DCMAKE_C_COMPILER="$link"
    mv "$link" "$link.real"
    ln -s ../../bin/nvcc-shim "$link"
    run ! cmake --build out
    expect_contains "$output" "Delete the build folder and configure again"
    run ! nvcc-shim run --fit -- cmake --build out
    expect_contains "$output" "Delete the build folder and configure again"
}

@test "a folder that recorded 0.2's toolchain file stops, once any run has renewed the shim" {
    cmake_project 'project(old NONE)'
    toolchain=$DIRECTORY/nvcc-shim.compat/toolchain.cmake
    mkdir "${toolchain%/*}"
    echo "set(CMAKE_C_STANDARD_INCLUDE_DIRECTORIES ${toolchain%/*})" >"$toolchain"
    CMAKE_TOOLCHAIN_FILE=$toolchain cmake -B out
    cmake --build out
    nvcc-shim run -- true
    run ! cmake --build out
    expect_contains "$output" "Delete the build folder and configure again"
}
