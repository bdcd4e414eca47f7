# Shared by every bats file. `make` sets these:
#   BUILD          the build directory
#   TEST_TOOLS     where tools/install-test-tools put its folders
#   TEST_TOOLKITS  real nvcc programs to test on, separated by colons
bats_require_minimum_version 1.5.0

ROOT=$(cd "${BASH_SOURCE[0]%/*}/../.." && pwd)
BUILD=$(cd "${BUILD:-$ROOT/build}" && pwd)
SHIM=$BUILD/bin/nvcc-shim
export ROOT BUILD SHIM

# Gives the test its own home, temporary directory and working directory, no CUDA variables, no GPU,
# and a PATH of $BIN (with the shim as nvcc and nvcc-shim) and the system's tools.
isolate() {
    unset "${!NVCC@}" "${!_NVCC@}" "${!CUDA@}" "${!XDG_@}" "${!TORCH@}" "${!CCACHE@}" "${!CONDA@}" \
        PYTORCH_NVCC VIRTUAL_ENV LIBRARY_PATH MAKEFLAGS MAKELEVEL
    SANDBOX=$(cd "$BATS_TEST_TMPDIR" && pwd -P)
    BIN=$SANDBOX/bin
    export HOME=$SANDBOX/home TMPDIR=$SANDBOX/tmp PATH=$BIN:/usr/bin:/bin LC_ALL=C
    export FAKE_ARGV=$SANDBOX/argv FAKE_CALLS=$SANDBOX/calls LD_LIBRARY_PATH=$BUILD/fake-driver
    mkdir -p "$HOME" "$TMPDIR" "$BIN" "$SANDBOX/work"
    ln -s "$SHIM" "$BIN/nvcc"
    ln -s "$SHIM" "$BIN/nvcc-shim"
    cd "$SANDBOX/work" || return
}

# make_fake_toolkit DIRECTORY RELEASE: a toolkit in NVIDIA's layout around fake-nvcc.
make_fake_toolkit() {
    mkdir -p "$1"/{bin,include,lib64,nvvm/libdevice}
    cp "$ROOT/tests/support/fake-nvcc" "$1/bin/nvcc"
    touch "$1"/{bin/nvcc.profile,include/cuda_runtime.h,lib64/libcudart.so,nvvm/libdevice/libdevice.bc}
    echo "$2" >"$1/release"
}

# use_fake RELEASE: puts such a toolkit, $TOOLKIT, on PATH right behind the shim.
use_fake() {
    TOOLKIT=$SANDBOX/cuda-$1
    make_fake_toolkit "$TOOLKIT" "$1"
    PATH=$BIN:$TOOLKIT/bin:${PATH#"$BIN":}
}

script_at() {
    mkdir -p "${1%/*}"
    printf '#!/usr/bin/env bash\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

# fake_ptxas PATH RELEASE TARGET
fake_ptxas() {
    script_at "$1" "echo 'Cuda compilation tools, release $2, V$2.1'
        printf '%s\n' '--gpu-name <gpu name>   (-arch)' \"        Allowed values for this option:  '$3'.\""
}

real_toolkits() {
    tr : '\n' <<<"${TEST_TOOLKITS:-}" | sed '/^$/d'
}

release_of() {
    "$1" --version | sed -n 's/.*release \([0-9.]*\),.*/\1/p'
}

# find_real RELEASE: prints the path of that real nvcc, or fails.
find_real() {
    local nvcc
    while read -r nvcc; do
        [ "$(release_of "$nvcc")" != "$1" ] || { echo "$nvcc" && return; }
    done < <(real_toolkits)
    return 1
}

# use_real RELEASE: puts that real nvcc, $REAL, on PATH right behind the shim, or skips the test.
use_real() {
    REAL=$(find_real "$1") || skip "TEST_TOOLKITS has no CUDA $1"
    PATH=$BIN:${REAL%/*}:${PATH#"$BIN":}
}

need_toolkits() {
    [ -n "$(real_toolkits)" ] || skip "TEST_TOOLKITS names no real nvcc"
}

need() {
    command -v "$1" >/dev/null || skip "$1 is not installed"
}

# need_start_within KB: a sanitized build reserves far more address space than a test's limit.
need_start_within() {
    (ulimit -v "$1" && "$SHIM" --version) >/dev/null 2>&1 || skip "this build needs more address space"
}

need_namespaces() {
    need bwrap
    bwrap --dev-bind / / true || skip "bubblewrap cannot make a namespace here"
}

# need_tool NAME: sets $TOOL to a folder of tools/install-test-tools, or skips the test.
need_tool() {
    TOOL=${TEST_TOOLS:-}/$1
    [ -e "$TOOL/.installed" ] || skip "tools/install-test-tools has not installed $1"
}

# The arguments that the fake nvcc last accepted, on one line.
received() {
    tr '\0' ' ' <"$FAKE_ARGV" | sed 's/ $//'
}

# images_in FILE: the SASS and PTX in a binary, as sorted names on one line.
images_in() {
    "$TEST_TOOLS/cuobjdump/bin/cuobjdump" -all -lelf -lptx "$1" |
        sed -n 's/.*\.sm_\([0-9a-z]*\)\.cubin$/sm_\1/p; s/.*\.sm_\([0-9a-z]*\)\.ptx$/compute_\1/p' |
        sort -u | paste -sd ' '
}

# virtual_archs FILE: each image with the virtual arch that it says it is from, as "sm_90:60 ptx:60".
virtual_archs() {
    "$TEST_TOOLS/cuda-13.5/bin/cuobjdump" -all -elf -ptx "$1" | awk '
        /bit ELF:/ { match($0, /sm=[0-9]+/); code = substr($0, RSTART + 3, RLENGTH - 3) }
        /CUDA Virtual SM:/ { print "sm_" code ":" substr($NF, 4) }
        /^\.target/ { print "ptx:" substr($2, 4) + 0 }' | sort -u | paste -sd ' '
}

# mirror_toolkit: ./mirror stands for the toolkit of $REAL, and its tools can be replaced.
mirror_toolkit() {
    mkdir -p mirror/bin
    ln -s "${REAL%/bin/nvcc}"/{targets,nvvm} mirror
    ln -s "${REAL%/*}"/* mirror/bin
    rm mirror/bin/{nvcc,nvcc.profile,ptxas}
    cp "$REAL" "$REAL.profile" mirror/bin
    printf '\nPATH += %s:\n' "$PWD/mirror/bin" >>mirror/bin/nvcc.profile
}

expect_equal() {
    [ "$1" = "$2" ] && return
    printf 'got:      %s\nexpected: %s\n' "$1" "$2"
    return 1
}

expect_contains() {
    [[ $1 == *"$2"* ]] && return
    printf 'got:      %s\nexpected: ...%s...\n' "$1" "$2"
    return 1
}

expect_lacks() {
    [[ $1 != *"$2"* ]] && return
    printf 'got:        %s\nunexpected: %s\n' "$1" "$2"
    return 1
}
