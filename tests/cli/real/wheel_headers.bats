#!/usr/bin/env bats
# A library's header that only NVIDIA's wheels in the build's Python have.
# bats file_tags=toolkit
load ../../support/doctor

# wheel FOLDER HEADER TEXT
wheel() {
    mkdir -p "$SITE/nvidia/$1/include"
    echo "$3" >"$SITE/nvidia/$1/include/$2"
}

begin() {
    use_real "$1"
    python3 -m venv --without-pip "my env"
    SITE=$(echo "$PWD/my env"/lib/*/site-packages)
    printf '%s\n' '#include <cuda_runtime.h>' '#include <curand_kernel.h>' 'curandState state;' | tee k.cpp >k.cu
}

# builds COMMAND: as that environment's Python would start it, though it is not active.
builds() {
    "${HIDDEN[@]}" nvcc-shim run --fit -- "my env/bin/python" -c 'import os, sys; sys.exit(os.system(sys.argv[1]) != 0)' "$1"
}

@test "CUDA 13: nvcc and g++ get the header, and keep the toolkit's own runtime" {
    begin 13.2
    wheel cu13 curand_kernel.h 'struct curandState {};'
    wheel cu13 cuda_runtime.h '#error of another release'
    # shellcheck disable=SC2016 # the inner shell expands it
    run -0 builds 'nvcc -c k.cu && g++ -isystem "$CUDA_HOME/include" -c k.cpp'
    expect_contains "$output" "from the NVIDIA wheels"
}

@test "CUDA 12: only wheels of that major release serve, and they find each other" {
    begin 12.4
    wheel cu13 curand_kernel.h 'struct curandState {};'
    wheel curand curand_kernel.h '#include <cublas_v2.h>'
    wheel cublas cublas_v2.h 'struct curandState {};'
    mkdir "$SITE"/nvidia_{curand_cu11,cublas_cu12}-1.dist-info
    run ! builds 'nvcc -c k.cu'
    mv "$SITE"/nvidia_curand_cu1{1,2}-1.dist-info
    builds 'nvcc -c k.cu'
}
