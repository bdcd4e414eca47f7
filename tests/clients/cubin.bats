#!/usr/bin/env bats
# `nvcc --cubin`, as Chainer and PyCUDA call it before handing the file to the driver.
load clients

setup() {
    start_project
}

# check_cubin TARGET IMAGES
check_cubin() {
    fails_on_target nvcc --cubin -arch "$1" kern.cu
    PATH=$(nvcc-shim path):$PATH
    run -0 --separate-stderr nvcc --cubin -arch "$1" kern.cu
    expect_equal "$output" ""
    # The driver's module loaders know a fatbin by this number. Its PTX is what the GPU will run.
    expect_equal "$(od -An -tx4 -N4 kern.cubin | xargs)" ba55ed50
    expect_images kern.cubin "$2"
    expect_contains "$("$TOOL/bin/cuobjdump" -ptx kern.cubin)" ".entry fill("
}

@test "--cubin -arch sm_61 on a fake CUDA 7.5" {
    old_toolkit 7.5
    check_cubin sm_61 "compute_52 sm_52"
}

@test "--cubin -arch sm_90 on CUDA 11.2" {
    real_toolkit 11.2
    check_cubin sm_90 "compute_86 sm_86"
}
