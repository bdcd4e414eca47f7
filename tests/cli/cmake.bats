#!/usr/bin/env bats
# The calls of CMake that the shim answers specially. tests/clients has CMake itself.
# shellcheck disable=SC2016,SC2154 # the hooks expand the quoted variables; bats sets $stderr
load ../support/common

setup() {
    isolate
    use_fake 9.0
    SHAPED=$(dirname "$(nvcc-shim path)")
    export FAKE_HOOK=$SANDBOX/hook
    echo '[[ $* != *.cu ]] || { echo out; echo "#$ cicc -arch compute_70 x" >&2; }' >"$FAKE_HOOK"
}

# What CMake reads from the compiler check.
named_targets() {
    grep -o -- '-arch compute_[0-9]*' <<<"$stderr" | sed 's/.*_//' | xargs
}

@test "the root query gets the real root, so that CMake finds the real libraries" {
    run -1 "$SHAPED/bin/nvcc" -v __cmake_determine_cuda
    expect_equal "${lines[0]}" "#\$ TOP=$TOOLKIT"
    run -1 nvcc -v __cmake_determine_cuda
    expect_equal "$output" "#\$ TOP=$TOOLKIT/bin/.."
}

@test "the root query names the directory where only that has a libcudart.so" {
    mv "$TOOLKIT"/lib64/libcudart.so{,.13}
    nvcc-shim path
    run -1 "$SHAPED/bin/nvcc" -v __cmake_determine_cuda
    expect_equal "${lines[0]}" "#\$ TOP=$SHAPED"
    expect_equal "$(realpath "$SHAPED/lib64/libcudart.so")" "$TOOLKIT/lib64/libcudart.so.13"
}

@test "other two-word commands get no such answer" {
    run -0 "$SHAPED/bin/nvcc" -v k.o
    expect_equal "$output" ""
}

@test "the compiler check names each requested target, though they collapse into one" {
    run -0 --separate-stderr nvcc -v --generate-code=arch=compute_{75,80}",code=[sm_80]" \
        -gencode arch=compute_70,code=sm_70 -gencode arch=compute_75,code=compute_75 \
        dir/CMakeCUDACompilerId.cu
    expect_equal "$(named_targets)" "75 80 70"
    expect_equal "$output" out
    expect_lacks "$(received)" _80
}

@test "the compiler check keeps the compiler's failure" {
    echo '[[ $* != *.cu ]] || { echo broken >&2; exit 3; }' >"$FAKE_HOOK"
    run -3 nvcc -v -arch=sm_75 CMakeCUDACompilerId.cu
    expect_contains "$output" broken
}

@test "the compiler check still compiles without a temporary directory" {
    run -0 env TMPDIR=/dev/null nvcc -v -arch=sm_75 CMakeCUDACompilerId.cu
    expect_equal "$(received)" "-v -arch=sm_70 CMakeCUDACompilerId.cu"
}

@test "every other compile keeps its true output" {
    for arguments in "-v -arch=sm_75 k.cu" "-arch=sm_75 CMakeCUDACompilerId.cu" \
        "-v -arch=sm_70 CMakeCUDACompilerId.cu" "-v -arch=sm_75 CMakeCUDACompilerId.cu k.cu"; do
        read -ra words <<<"$arguments"
        run -0 --separate-stderr nvcc "${words[@]}"
        expect_equal "$(named_targets)" 70
    done
}

@test "CMake's program for native prints the named GPUs, and no other compile gets that" {
    export NVCC_SHIM_GPUS=6.1,7.0
    echo '[[ $* != *--pre-include* ]] || cat "${!#}" >header' >"$FAKE_HOOK"
    nvcc -c other.cu
    [ ! -e header ]
    nvcc -c CMakeCUDACompilerABI.cu
    g++ -x c++ - -include header <<<'int main() { return 1; }'
    expect_equal "$(./a.out)" "61;70"
}

# cmake_that SCRIPT: a cmake that records its arguments, and then runs the script.
cmake_that() {
    script_at "$BIN/cmake" "echo \"\$*\" >>calls; $1"
}

@test "a configured folder that keeps the real nvcc is named, by its newest record" {
    cmake_that 'mkdir -p out/CMakeFiles; [ -n "$STALE" ] || touch -d tomorrow out/CMakeFiles/cmake.check_cache'
    run -0 nvcc-shim run -- cmake -B out
    expect_equal "$output" ""
    while read -r release compiler age warnings; do
        record=out/CMakeFiles/$release/CMakeCUDACompiler.cmake
        script_at "$record" "set(CMAKE_CUDA_COMPILER \"$compiler\")"
        touch -d "$age days ago" "$record"
        run -0 nvcc-shim run -- cmake -B=out
        expect_equal "$release $(grep -c "keeps $TOOLKIT/bin/nvcc.*cmake --build out" <<<"$output") ${#lines[@]}" "$release $warnings $warnings"
    done <<ROWS
3.22 /usr/bin/clang++ 3 0
3.25 $TOOLKIT/bin/nvcc 2 1
3.28 $SHAPED/bin/nvcc 9 1
ROWS
    touch -d yesterday out/CMakeFiles/cmake.check_cache
    STALE=yes run -0 nvcc-shim run -- cmake -B out
    expect_equal "$output" ""
}

@test "CMake runs again only to configure, for a suffix that it refuses, and with no module path of the user's" {
    cmake_that 'printf "%s\n" CMAKE_CUDA_ARCHITECTURES: "$LIST" "is not one of the following" >&2; exit 1'
    while read -r runs list argument; do
        rm -f calls
        LIST=$list run -1 nvcc-shim run --fit -- cmake "$argument"
        expect_equal "$list $argument $(wc -l <calls)" "$list $argument $runs"
    done <<'ROWS'
2 80;120f-real .
1 12.0f .
1 120f --build
1 120f -DCMAKE_MODULE_PATH=own
ROWS
}
