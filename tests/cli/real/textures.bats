#!/usr/bin/env bats
# bats file_tags=toolkit
# Texture and surface references on real toolkits. tests/gpu/textures runs the results.
load ../../support/common

setup() {
    isolate
    SOURCES=$ROOT/tests/gpu/textures
    cat >one.cu <<'SOURCE'
texture<float> line;
surface<void, 2> canvas;
__global__ void copy() { surf2Dwrite(tex1Dfetch(line, 0), canvas, 0, 0); }
int main() { cudaBindTexture(0, line, 0); copy<<<1, 1>>>(); }
SOURCE
}

fit() {
    nvcc-shim run --fit --gpu 9.0 -- "$@"
}

# fetches PTX-FILE: each kind of fetch with the texture that it reads. The result's type is left
# out, because CUDA 11 called normalized floats integers.
fetches() {
    sed -nE 's/^\s*((tex|tld4)\.\S+)\.v4\.\w+(\.\w+)\s.*\[(\w+),.*/\1\3 \4/p' "$1" | sort -u
}

@test "every form compiles on each toolkit, to the fetches that CUDA 11 made" {
    need_tool cudart-11.8
    need_tool cuda-11.2
    "$SOURCES/nvcc-11" -ptx "$SOURCES/values.cu" -o 11.ptx
    [ "$(fetches 11.ptx | wc -l)" -gt 150 ]
    for release in 12.0 12.9 13.0 13.5; do
        use_real $release
        run ! nvcc -c one.cu
        run -0 fit nvcc -arch=sm_80 -ptx "$SOURCES/values.cu"
        expect_contains "$output" "texture and surface references"
        diff <(fetches 11.ptx) <(fetches values.ptx)
        fit nvcc -arch=sm_80 "$SOURCES/calls.cu" -o calls
    done
}

@test "a program of one file needs no help at the link, in any dialect and with warnings as errors" {
    use_real 12.9
    for options in -std=c++03 "-std=c++20 -G" "-O2 -ccbin clang++"; do
        # shellcheck disable=SC2086 # several options
        fit nvcc $options -arch=sm_80 -Werror all-warnings -Xcompiler -Wall,-Wextra,-Werror -c one.cu
        "$REAL" -arch=sm_80 one.o -o one
    done
}

@test "launches in files with no repair are wrapped: from g++, from C, with -rdc and in a library" {
    use_real 13.0
    run -0 fit make -f "$SOURCES/files/Makefile"
    expect_contains "$output" "made launches in all files see"
    expect_lacks "$(nm main.o)" nvcc_shim
    for program in with-c++ with-c with-rdc libplane.so; do
        expect_contains "$(nm $program)" __wrap_cudaLaunchKernel
    done
    expect_lacks "$(nm unwrapped)" __wrap_cudaLaunchKernel
    # C cannot watch its writes to the fields.
    run ! "$REAL" -arch=sm_80 main.o kernel-launches.o bind-c.o
    expect_contains "$output" nvcc_shim_link_c_textures_under_fit
    # Such a program would read stale fields, so it must not link without the shim.
    run ! "$REAL" -arch=sm_80 main.o kernel.o bind.o
    expect_contains "$output" nvcc_shim_link_textures_under_fit
}

@test "C files that only call a function link, and a closed library's textures are gone" {
    use_real 13.0
    echo 'extern "C" const void *symbol() { return &line; }' >>one.cu
    fit nvcc -shared -Xcompiler -fPIC one.cu -o plugin.so
    cat >load.c <<'SOURCE'
#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <stdio.h>
int main(void) {
    const struct textureReference *found = 0;
    void *plugin = dlopen("./plugin.so", RTLD_NOW);
    const void *line = ((const void *(*)(void))dlsym(plugin, "symbol"))();
    int error = cudaGetTextureReference(&found, line);
    printf("%d %d, ", error, found->channelDesc.x);
    dlclose(plugin);
    printf("%d", cudaGetTextureReference(&found, line));
}
SOURCE
    fit cc -rdynamic -I"${REAL%/*}/../include" load.c -L"${REAL%/*}/../lib64" -l:libcudart_static.a -o load
    expect_equal "$(./load)" "0 32, 18"

    echo 'int cudaUnbindTexture(); int unbind(void *ref) { return cudaUnbindTexture(ref); }' >unbind.c
    echo '#include <cuda_runtime.h>
        int bind(void *ref) { return cudaBindTexture2D(0, ref, 0, 0, 1, 1, 32); }' >implicit.c
    fit nvcc -c implicit.c
    expect_contains "$(nm implicit.o)" "t cudaBindTexture2D"
    fit nvcc one.cu unbind.c
}

@test "g++ reads the project's macros first, and a project may use the word texture" {
    use_real 13.0
    cat >host.cpp <<'SOURCE'
#define CUDA_API_PER_THREAD_DEFAULT_STREAM
extern "C" {
#include <cuda_runtime_api.h>
}
unsigned texture, surface;
int draw(textureReference *ref, void *kernel) {
    ref->normalized = 1;
    return cudaLaunchKernel(kernel, 1, 1, 0, 0, 0);
}
SOURCE
    for compiler in g++ clang++; do
        fit $compiler -O2 -Wall -Wextra -Werror -I"${REAL%/*}/../include" -c host.cpp
        expect_contains "$(nm -u host.o)" cudaLaunchKernel_ptsz
        expect_contains "$(nm host.o)" nvcc_shim_tex_state
    done
}

@test "a project's own fetch for doubles, and launches from a kernel, still compile" {
    use_real 13.0
    cat >own.cu <<'SOURCE'
struct Material { int texture; };
texture<int2> doubles;
template <class T> __device__ double tex1Dfetch(texture<T> ref, int i, double) {
    int2 halves = tex1Dfetch(ref, i);
    return __hiloint2double(halves.y, halves.x);
}
__global__ void child(double *out) { *out = tex1Dfetch(doubles, 0, 0.); }
__global__ void parent(double *out) { child<<<1, 1>>>(out); *out = cudaGetLastError(); }
SOURCE
    fit nvcc -arch=sm_80 -dc own.cu
}

@test "the fields act as numbers, and printf never gets a float of ours as something else" {
    use_real 13.0
    cat >fields.cu <<'SOURCE'
#include <cstdio>
texture<float> line, other(1, cudaFilterModeLinear, cudaAddressModeMirror);
int main() {
    line.addressMode[0] = line.addressMode[1] = other.addressMode[2];
    line.mipmapLevelBias = other.normalized ? 1.5 : 0;
    textureReference copy = line;
    printf("%d %d %g %zu", copy.addressMode[0], other.filterMode == cudaFilterModeLinear, BIAS copy.mipmapLevelBias, sizeof copy);
}
SOURCE
    fit nvcc -arch=sm_80 -DBIAS=+ fields.cu
    expect_equal "$(./a.out)" "2 1 1.5 124"
    run ! fit nvcc -arch=sm_80 -DBIAS= -c fields.cu
    expect_contains "$output" nvcc_shim_tex_watched_float
}

@test "a surface access of a size that the GPU lacks is refused" {
    use_real 13.0
    echo '__global__ void odd() { surf2Dwrite(float3(), canvas, 0, 0); }' >>one.cu
    run ! fit nvcc -c one.cu
    expect_contains "$output" "nvcc-shim: a surface is read and written 1, 2, 4, 8 or 16 bytes at a time"
}
