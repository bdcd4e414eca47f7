#!/usr/bin/env bats
# Known errors that come from the release of a library, a linker or a compiler.
# bats file_tags=unfitted
# shellcheck disable=SC2030,SC2031 # each test has its own variables
load clients
load ../support/advice

setup() {
    start_advised_project
}

@test "Eigen 3.3.3, which reads a field that __half no longer has" {
    real_toolkit 12.4
    echo '#include <Eigen/Core>' >k.cu
    need_tool eigen-3.3.3
    hopeless old-eigen nvcc-shim run --fit -- nvcc -c k.cu -w -I"$TOOL/include/eigen3"
    need_tool eigen-3.4
    nvcc -c k.cu -w -I"$TOOL/include/eigen3"
}

@test "a project's own copy of CUB beside the toolkit's" {
    real_toolkit 12.4
    need_tool headers-11.8
    cp -R "$TOOL/include/cub" .
    printf '#include <cub/util_type.cuh>\n#include "cub/util_type.cuh"\n' >k.cu
    hopeless two-copies-of-cub "${RUN[@]}" nvcc -ptx k.cu
    rm -r cub
    "${FAILED[@]}"
}

@test "protoc and protobuf of different releases" {
    real_toolkit 12.4
    echo 'syntax = "proto3"; message Part {}' >part.proto
    need_tool protobuf-3.12
    "$TOOL/bin/protoc" --cpp_out=. part.proto
    need_tool protobuf-3.21
    hopeless other-protobuf "${RUN[@]}" c++ -fsyntax-only -I"$TOOL/include" part.pb.cc
    "$TOOL/bin/protoc" --cpp_out=. part.proto
    "${FAILED[@]}"
}

@test "OptiX and TensorRT headers that lack a name" {
    real_toolkit 12.4
    echo 'int n = OPTIX_COMPILE_DEBUG_LEVEL_LINEINFO;' >a.cpp
    hopeless other-optix-release "${RUN[@]}" c++ -c a.cpp
    echo 'namespace nvinfer1 { struct IBuilder {}; } void f(nvinfer1::IBuilder b) { b.destroy(); }' >a.cpp
    hopeless other-tensorrt-release "${RUN[@]}" c++ -c a.cpp
}

@test "torch: a header that no longer defines at::Tensor" {
    real_toolkit 12.4
    need_tool torch-1.11
    printf '#include <ATen/Context.h>\nlong f(at::Tensor &t) { return t.numel(); }\n' >k.cu
    hopeless torch-tensor-not-included "${RUN[@]}" nvcc -ptx k.cu -I"$TOOL/lib/python3.10/site-packages/torch/include"
    "${FAILED[@]}" -include ATen/ATen.h
}

@test "pybind11: a line that CUDA 12.0 cannot read with g++ 12, in torch's copy and in a project's" {
    (($(g++ -dumpversion) >= 12)) || skip "g++ is older than 12"
    need_tool torch-1.11
    real_toolkit 12.0
    also_installed 12.4
    echo '#include <pybind11/pybind11.h>' >k.cu
    cured torch-headers-unreadable "${RUN[@]}" nvcc -c k.cu \
        -I"$TOOL"/{lib/python3.10/site-packages/torch/include,include/python3.10}
    cp -R "$TOOL"/lib/python3.10/site-packages/torch/include/pybind11 .
    cured old-pybind11 "${RUN[@]}" nvcc -c k.cu -I. -I"$TOOL/include/python3.10"
}

@test "conda: a linker that does not see the system's libraries" {
    real_toolkit 12.4
    need_tool gcc-15
    echo 'int main() {}' >a.c
    hopeless conda-linker "${RUN[@]}" "$TOOL"/bin/*-conda-linux-gnu-gcc a.c -lz
    cc a.c -lz
}

@test "conda: the old linker of its Python" {
    real_toolkit 12.4
    need_tool binutils-2.31
    mkdir compiler_compat
    ln -s "$TOOL"/bin/*-conda-linux-gnu-ld compiler_compat/ld
    echo 'int f(int *p) { return p[0] + p[1] + p[2]; }' >a.c
    cc -g -gz -fPIC -c a.c
    hopeless old-conda-linker "${RUN[@]}" cc -B "$PWD/compiler_compat" -shared -nostdlib a.o
    mv compiler_compat/ld{,.old}
    "${FAILED[@]}"
}

@test "conda: a C++ library that is older than g++" {
    (($(g++ -dumpversion) >= 11)) || skip "g++ is older than 11"
    need_tool libstdc++-9
    mkdir conda
    ln -s "$TOOL/lib/libstdc++.so.6" conda
    printf '#include <vector>\nint main() { std::vector<int> numbers(1); }\n' >a.cpp
    c++ a.cpp -Wl,-rpath,"$PWD/conda"
    diagnosed old-cxx-library ./a.out
    need_tool gcc-15
    ln -sf "$TOOL/lib/libstdc++.so.6" conda
    ./a.out
}

@test "Go: a linker flag that cgo refuses" {
    real_toolkit 12.4
    need_tool go
    printf 'package main\n// #cgo LDFLAGS: -Wl,--no-demangle\nimport "C"\nfunc main() {}\n' >a.go
    export CGO_ENABLED=1 CC=cc
    hopeless cgo-refuses-flag "${RUN[@]}" "$TOOL/bin/go" build a.go
    expect_contains "$output" CGO_LDFLAGS_ALLOW
    CGO_LDFLAGS_ALLOW=-Wl,--no-demangle "${FAILED[@]}"
}

@test "g++ in German" {
    real_toolkit 12.4
    export LC_ALL=C.UTF-8 LANGUAGE=de
    echo 'int n = gone;' >a.cpp
    [[ $(c++ -c a.cpp 2>&1) == *Fehler* ]] || skip "g++ has no German messages here"
    diagnosed translated-messages "${RUN[@]}" c++ -c a.cpp
    run ! follow_advice
    expect_contains "$output" "was not declared"
}

@test "nvcc: a temporary file that the host compiler did not write" {
    real_toolkit 12.4
    # shellcheck disable=SC2016 # the script expands its own arguments
    script_at tools/g++ 'for word; do [[ $word != *tmpxft_*.ii ]] || exit 0; done; exec /usr/bin/g++ "$@"'
    hopeless temporary-file-missing "${RUN[@]}" nvcc -c kern.cu -ccbin tools/g++
    nvcc -c kern.cu
}

@test "CMake: a CUDA compiler that is not nvcc" {
    real_toolkit 12.4
    cmake_project 'project(a CUDA)'
    CUDACXX=/usr/bin/true hopeless cmake-compiler-is-not-nvcc cmake -B build -DCMAKE_CUDA_ARCHITECTURES=90
    rm build/CMakeCache.txt
    "${FAILED[@]}"
}
