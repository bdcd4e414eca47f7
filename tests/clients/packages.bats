#!/usr/bin/env bats
# Published source packages with fixed targets, downloaded from PyPI and built unedited.
load clients

# Before `isolate`, since pip's own configuration says where the index is.
setup_file() {
    export VENV=$BATS_FILE_TMPDIR/venv SOURCES=$BATS_FILE_TMPDIR/sources
    for NEW_TOOLKIT in $(real_toolkits | sed 's|/bin/nvcc$||') ""; do
        [[ $(release_of "$NEW_TOOLKIT/bin/nvcc") != 13.* ]] ||
            [ ! -e "$NEW_TOOLKIT/lib64/libcufft.so" ] || break
    done
    export NEW_TOOLKIT
    [ -n "$NEW_TOOLKIT" ] || return 0
    /usr/bin/python3 -m venv "$VENV"
    "$VENV/bin/pip" install --quiet numpy==1.26.4 cffi==1.17.1 setuptools==69.5.1 wheel==0.43.0 \
        pytest-runner==6.0.1
    PATH=$NEW_TOOLKIT/bin:$PATH "$VENV/bin/pip" download --quiet --no-deps --no-build-isolation \
        --no-binary :all: --dest "$SOURCES" --requirement "$FIXTURES/public-packages.txt"
}

setup() {
    [ -n "$NEW_TOOLKIT" ] || skip "TEST_TOOLKITS has no CUDA 13 with cuBLAS and cuFFT"
    start_project
    PATH=$VENV/bin:$NEW_TOOLKIT/bin:$PATH
    INSTALL=(pip install --no-build-isolation --no-deps --no-index --no-cache-dir --target "$PWD/site")
}

# bats test_tags=release
@test "cuda-functions 0.9.4.1, whose setup.py asks for sm_20" {
    fails_on_target "${INSTALL[@]}" "$SOURCES"/cuda_functions-*.tar.gz
    run -0 nvcc-shim run -- "${INSTALL[@]}" "$SOURCES"/cuda_functions-*.tar.gz
    expect_contains "$output" "has no sm_20"
    expect_images site/cuda_functions/bin/gpu_fft_dpc.*.so "compute_75 sm_75"
    PYTHONPATH=site python -c 'from cuda_functions import cuda_fft'
}

@test "cuTWED 2.0.2, whose CMakeLists.txt asks for sm_35 to sm_75" {
    need cmake
    tar -xf "$SOURCES"/cuTWED-*.tar.gz --strip-components 1
    build='cmake . && make cuTWED PreProcessCFFIHeaders'
    export LIBRARY_PATH=$NEW_TOOLKIT/lib64
    fails_on_target sh -c "$build"
    rm CMakeCache.txt
    nvcc-shim run -- sh -c "$build"
    nvcc-shim run -- "${INSTALL[@]}" .
    expect_images libcuTWED.so "compute_75 sm_75"
    PYTHONPATH=site LD_LIBRARY_PATH=$PWD:$LIBRARY_PATH python -c 'from cuTWED import twed'
}
