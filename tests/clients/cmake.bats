#!/usr/bin/env bats
# CMake's CUDA language, with separable compilation.
load clients

setup() {
    start_project cmake
    need ninja
    real_toolkit 12.4
}

# check_cmake TOOL GENERATOR ARCHITECTURES IMAGES
check_cmake() {
    need_tool "$1"
    local cmake=$TOOL/bin/cmake options=(-G "$2" -DCMAKE_CUDA_ARCHITECTURES="$3" "${@:5}")
    run ! "$cmake" -B refused "${options[@]}"
    grep -rq "Unsupported gpu architecture" refused - <<<"$output"
    nvcc-shim run -- "$cmake" -B out "${options[@]}"
    # The build directory remembers the shim, so this needs no `run`.
    "$cmake" --build out
    expect_images out/app "$4"
    out/app
}

@test "CMake 3.22 with Makefiles and one target" {
    check_cmake cmake-3.22 "Unix Makefiles" 120 "compute_90 sm_90"
}

@test "CMake 3.22 with response files and targets that collapse into one" {
    check_cmake cmake-3.22 Ninja "120;90-real;100-virtual" "compute_90 sm_90" \
        -DCMAKE_NINJA_FORCE_RESPONSE_FILE=ON
    grep -q rspfile out/CMakeFiles/rules.ninja
}

# bats test_tags=fitted
@test "the newest CMake with Makefiles, and targets too old and too new" {
    check_cmake cmake-new "Unix Makefiles" "35-real;120" "compute_90 sm_50 sm_90"
}

@test "the newest CMake with response files and targets that collapse into one" {
    check_cmake cmake-new Ninja "100;120" "compute_90 sm_90" -DCMAKE_NINJA_FORCE_RESPONSE_FILE=ON
    grep -q rspfile out/CMakeFiles/rules.ninja
}

@test "a later bare rebuild keeps --only and --gpu" {
    nvcc-shim run --only --gpu 8.6 -- cmake -B out -DCMAKE_CUDA_ARCHITECTURES="60;75;80;90"
    FAKE_GPUS=7.5 cmake --build out
    expect_images out/app sm_80
}

# bats test_tags=release
@test "CMake's native means the named GPUs" {
    need_tool cmake-new
    for cmake in cmake "$TOOL/bin/cmake"; do
        rm -rf out
        nvcc-shim run --gpu 8.6 -- "$cmake" -B out -DCMAKE_CUDA_ARCHITECTURES=native
        "$cmake" --build out
        expect_contains "$(images_in out/app)" sm_86
        expect_lacks "$(images_in out/app)" sm_52
    done
}

@test "a folder that keeps the real nvcc gets a warning, whose command builds it" {
    cmake_project 'project(p CUDA)' 'add_library(k kern.cu)' 'set_target_properties(k PROPERTIES CUDA_ARCHITECTURES 120)'
    cmake -B "my out"
    run -0 nvcc-shim run --fit -- cmake -B "my out"
    expect_contains "$output" "warning: this CMake folder keeps $REAL"
    advice=${output##*Build with: }
    fails_on_target cmake --build "my out"
    run -0 bash -c "$advice"
    expect_lacks "$output" "CMake folder"
    echo '{"version": 3, "configurePresets": [{"name": "p", "binaryDir": "my out"}]}' >CMakePresets.json
    for arguments in "'-Bmy out'" "'my out'" "--preset p"; do
        expect_contains "$(bash -c "nvcc-shim run -- cmake $arguments" 2>&1)" "CMake folder keeps"
    done
    run -0 nvcc-shim run --fit -- cmake -B fresh
    expect_lacks "$output" "CMake folder"
}

@test "so does a folder of FindCUDA" {
    cmake_project 'project(p CXX)' 'find_package(CUDA)'
    mkdir out && cd out
    cmake ..
    run -0 nvcc-shim run -- cmake ..
    expect_contains "$output" "Build with: nvcc-shim run --fit -- cmake --build ."
}

@test "--fit gets an f target past a CMake that refuses it" {
    [[ $(cmake --version) =~ version\ 3\.(2[5-9]|30) ]] || skip "the system's CMake is not one that refuses an f target"
    real_toolkit 12.9
    cmake_project 'project(p CXX)' 'enable_language(CUDA)' 'add_library(k kern.cu)'
    run ! nvcc-shim run -- cmake -B plain -DCMAKE_CUDA_ARCHITECTURES=120f
    expect_contains "$output" "pip install --upgrade cmake"
    run -0 nvcc-shim run --fit -- cmake -B option -DCMAKE_CUDA_ARCHITECTURES="89-real;120f-real"
    expect_contains "$output" "this CMake refuses the target 120f"
    cmake --build option
    sed -i '2a set(CMAKE_CUDA_ARCHITECTURES 89-real 120f-real)' CMakeLists.txt
    nvcc-shim run --fit -- cmake -B variable -G Ninja
    cmake --build variable
    for folder in option variable; do
        expect_equal "$(nvcc-shim check --json $folder/libk.a | jq -r '.files[].images | join(" ")')" "sm_89 sm_120f"
    done
}
