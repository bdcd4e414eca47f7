#!/usr/bin/env bats
# A valid project gets the same libraries, RUNPATH and device code with `run` as without.
# shellcheck disable=SC2030,SC2031 # each test sets its own variables
load clients

setup() {
    start_project valid
    need ninja
    need meson
    need_tool cmake-new
    real_toolkit 12.4
}

# as_installer ROOT: the toolkit as NVIDIA's installer lays it out.
as_installer() {
    local target
    target=targets/$(uname -m)-linux
    mkdir -p "$1"/{bin,"$target"/lib}
    ln -s "$TOOLKIT"/bin/{ptxas,fatbinary,nvlink,cudafe++,crt,nvcc.profile} "$1/bin"
    cp "$REAL" "$1/bin"
    ln -s "$TOOLKIT/nvvm" "$1"
    cp -RL "$RUNTIME/include" "$1/$target"
    cp -L "$RUNTIME"/lib/libcuda[rd]* "$1/$target/lib"
    ln -s "$target/include" "$1/include"
    ln -s "$target/lib" "$1/lib64"
    PATH=$BIN:$1/bin:$SANDBOX/system
}

# build CLIENT PREFIX...: leaves out/app.
build() {
    rm -rf out
    case $1 in
    make) "${@:2}" make -s ;;
    meson) "${@:2}" meson setup out && "${@:2}" ninja -C out ;;
    *) "${@:2}" cmake -G Ninja -B out -DWAY="$1" && cmake --build out ;;
    esac
}

traces() {
    readelf -d out/app | grep -E 'NEEDED|PATH'
    images_in out/app 2>/dev/null || :
    [ ! -e out/CMakeCache.txt ] ||
        sed -n 's/^CUDA_.*\(cudart\|CUDART\).*:FILEPATH=//p' out/CMakeCache.txt | xargs -r realpath
}

check_clients() {
    local client alone
    for client; do
        echo "client: $client"
        build "$client" env
        alone=$(traces)
        expect_contains "$alone" libc.so
        build "$client" nvcc-shim run --
        expect_equal "$(traces)" "$alone"
    done
}

@test "NVIDIA's installer" {
    as_installer "$SANDBOX/cuda"
    export CUDA_PATH=$SANDBOX/cuda
    check_clients make language toolkit findcuda meson
}

# bats test_tags=release
@test "the HPC SDK" {
    as_installer "$SANDBOX/sdk/cuda/12.4"
    mkdir -p "$SANDBOX/sdk/math_libs/12.4"/{include,lib64}
    export CUDA_PATH=$SANDBOX/sdk/cuda/12.4
    check_clients make language toolkit findcuda meson
}

# bats test_tags=fitted
@test "conda" {
    check_clients make language toolkit
}

# bats test_tags=release
@test "Debian" {
    as_installer "$SANDBOX/private"
    TOOLKIT=$SANDBOX/private
    as_debian
    check_clients make language toolkit findcuda
}

@test "NVIDIA's wheels" {
    real_toolkit 13.5
    check_clients make
}
