#!/usr/bin/env bats
# A project that builds alone gets the same configuration, objects and installed files under
# `run --fit`, with all of --fit on, and a newer toolkit and assembler for it to find.
# shellcheck disable=SC2030,SC2031 # each test sets its own variables
load clients

setup() {
    start_project probing
    need ninja
    real_toolkit 13.2
    real_toolkit 12.4
}

with_cmake() {
    "$@" cmake -G Ninja -B out -DCMAKE_CXX_COMPILER=g++ -DCMAKE_BUILD_TYPE=Release -DWITH_GPU=ON \
        -DCMAKE_INSTALL_PREFIX="$PWD/prefix"
    "$@" cmake --build out --target install
}

with_make() {
    CC=/usr/bin/gcc "$@" make
}

with_meson() {
    "$@" meson setup out --prefix "$PWD/prefix" --buildtype release
    "$@" meson install -C out
}

# Prints what the build has left, as text. nvcc names its temporary files in an object, so of such
# an object the host code and the device code are compared.
results() {
    local file
    [ ! -e out/CMakeCache.txt ] || sed "s|^\(CMAKE_CUDA_COMPILER:.*=\).*/nvcc$|\1nvcc|" out/CMakeCache.txt
    cat out/config.h
    find out prefix -type f \( -name '*.o' -o -path 'prefix/*' \) -not -path '*CompilerId*' | sort |
        while read -r file; do
            if [[ $file == *kern* ]]; then
                objdump -d "$file"
                "$TEST_TOOLS/cuobjdump/bin/cuobjdump" -arch sm_80 -elf "$file" | sed -n '/bit ELF/I,/^Fatbin/p' | grep -v '^Fatbin\|^$'
                "$TEST_TOOLS/cuobjdump/bin/cuobjdump" -ptx "$file" | sed -n '/^\.version/,/^}/p'
            else
                cksum "$file"
            fi
        done
}

# leaves_no_mark BUILD GPU
leaves_no_mark() {
    "$1" env
    results >alone
    grep -q 'HAS_TYPE 0' alone
    grep -q 'HAS_MAIN 1' alone
    grep -q 'prefix/.*host' alone
    grep -q '\.text\.fill' alone
    mv out first
    rm -r prefix
    "$1" nvcc-shim run --fit --gpu "$2" --
    results | diff alone -
}

@test "the probe's source is repaired where it is no probe" {
    run ! g++ -c lacks_header.cpp
    nvcc-shim run --fit -- g++ -c lacks_header.cpp
}

@test "CMake, also when it configures a folder for the second time" {
    leaves_no_mark with_cmake 8.0
    rm -r out prefix
    cp -a first out
    with_cmake env
    results >again
    rm -r out prefix
    mv first out
    with_cmake nvcc-shim run --fit --gpu 8.0 --
    results | diff again -
}

@test "CMake, for a GPU that only the newer toolkit knows: only device code is added" {
    leaves_no_mark with_cmake 12.0
    expect_contains "$(images_in prefix/lib/libkern.a)" "sm_120 sm_80"
}

@test "make" {
    leaves_no_mark with_make 8.0
}

@test "Meson" {
    need meson
    leaves_no_mark with_meson 8.0
}
