# Shared by the client tests, which run real build tools on real compilers.
# shellcheck source=tests/support/common.bash
source "${BASH_SOURCE[0]%/*}/../support/common.bash"

FIXTURES=$ROOT/tests/clients/fixtures

# start_project [FIXTURE]: a sandbox with kern.cu and that fixture, and no nvcc on PATH yet.
start_project() {
    isolate
    need_tool cuobjdump
    rm "$BIN/nvcc"
    # make exports the flags that the shim itself was built with.
    unset LD_LIBRARY_PATH CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS
    # Meson and torch would start a system sccache's server, which outlives the test.
    mkdir "$SANDBOX/system"
    ln -s /usr/bin/* "$SANDBOX/system"
    rm -f "$SANDBOX"/system/{sccache,nvcc}
    PATH=$BIN:$SANDBOX/system
    # `make test-clients-fit` sets this, and repeats one test for each client: those tagged `fitted`.
    if [ -n "${WITH_FIT:-}" ]; then
        rm "$BIN/nvcc-shim"
        # shellcheck disable=SC2016 # the script expands its own arguments
        script_at "$BIN/nvcc-shim" 'case $1 in run | env | path) set -- "$1" --fit "${@:2}" ;; esac
exec "$SHIM" "$@"'
    fi
    cp "$FIXTURES/kern.cu" .
    [ -z "${1:-}" ] || cp "$FIXTURES/$1"/* .
}

# The same with a 9.0 GPU, for the helpers in support/advice.bash. $RUN is `run` without flags.
start_advised_project() {
    start_project ""
    need jq
    export NVCC_SHIM_GPUS=9.0
    # shellcheck disable=SC2034 # the tests read it
    RUN=(nvcc-shim run --)
}

# cmake_project LINE...: writes CMakeLists.txt.
cmake_project() {
    need cmake
    printf '%s\n' 'cmake_minimum_required(VERSION 3.18)' "$@" >CMakeLists.txt
}

# real_toolkit RELEASE: puts it on PATH. $TOOLKIT is its root and $RUNTIME has its include and lib.
real_toolkit() {
    use_real "$1"
    TOOLKIT=${REAL%/bin/nvcc}
    for RUNTIME in "$TOOLKIT"/{runtime,targets/"$(uname -m)"-linux,.}; do
        [ ! -d "$RUNTIME/include" ] || break
    done
}

# old_toolkit RELEASE: a fake of that age on PATH, in NVIDIA's layout. CUDA 12.4 compiles for it.
old_toolkit() {
    local path=$PATH
    real_toolkit 12.4
    PATH=$path
    use_fake "$1"
    rm -r "${TOOLKIT:?}"/{include,lib64}
    ln -s "$RUNTIME/include" "$TOOLKIT/include"
    ln -s "$RUNTIME/lib" "$TOOLKIT/lib64"
    ln -s "$REAL" "$TOOLKIT/backend"
}

# as_debian: puts the current toolkit on PATH as Debian installs it, under $SANDBOX/usr.
as_debian() {
    local usr=$SANDBOX/usr
    mkdir -p "$usr"/{bin,include,lib/x86_64-linux-gnu}
    printf '#!/bin/sh\nexec %s "$@"\n' "$TOOLKIT/bin/nvcc" >"$usr/bin/nvcc"
    chmod +x "$usr/bin/nvcc"
    ln -s "$RUNTIME"/include/* "$usr/include"
    ln -s "$RUNTIME"/lib/libcudart* "$usr/lib/x86_64-linux-gnu"
    echo '#include_next <stdlib.h>' >"$usr/include/stdlib.h"
    # Only the wrapper's own tree may supply these.
    [ ! -L "$TOOLKIT/include" ] || rm "$TOOLKIT"/{include,lib64}
    PATH=$usr/bin:$PATH
}

# fails_on_target COMMAND...: without the shim, nvcc refuses the target.
fails_on_target() {
    run ! "$@"
    # shellcheck disable=SC2154 # set by run
    grep -E "Unsupported gpu architecture|not defined for option 'gpu-architecture'" <<<"$output"
}

# expect_images FILE IMAGES. Under --fit a newer ptxas may add native code to them.
expect_images() {
    local images
    images=$(images_in "$1")
    [ -z "${WITH_FIT:-}" ] || images=$(tr ' ' '\n' <<<"$images" | grep -wE "compute_.*|${2// /|}" | xargs)
    expect_equal "$images" "$2"
}
