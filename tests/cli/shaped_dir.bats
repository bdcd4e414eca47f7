#!/usr/bin/env bats
# The toolkit-shaped directory: layouts, creation and repair.
load ../support/common
load ../clients/disk_fault

setup() {
    isolate
    DATA=$HOME/.local/share/nvcc-shim
}

shaped_dir() {
    dirname "$(nvcc-shim path 2>/dev/null)"
}

shaped_dir_for() {
    NVCC_SHIM_NVCC=$1 shaped_dir
}

expect_leads_to() {
    expect_equal "$(realpath -e "$1")" "$(realpath -e "$2")"
}

listing() {
    find "$1" -printf '%P %y %l\n' | sort
}

listing_with_times() {
    find "$1" -printf '%P %y %l %i %s %T@ %C@\n' | sort
}

# make_debian_toolkit USR RELEASE: a wrapper in bin, and CUDA's files among the system's.
make_debian_toolkit() {
    local private=$1/lib/nvidia-cuda-toolkit
    make_fake_toolkit "$private" "$2"
    mkdir "$1/bin"
    mv "$private/include" "$1/include"
    mv "$private/lib64" "$1/lib/x86_64-linux-gnu"
    mv "$private/nvvm/libdevice" "$private/libdevice"
    touch "$1"/include/{stdlib.h,zlib.h,vector_types.h} "$1"/bin/{ptxas,gcc}
    printf '#!/bin/sh\nexec %s "$@"\n' "$private/bin/nvcc" >"$1/bin/nvcc"
    chmod +x "$1/bin/nvcc"
}

@test "NVIDIA's layout gets everything that build tools look for" {
    use_fake 9.0
    mkdir "$TOOLKIT/extras"
    touch "$TOOLKIT/bin/ptxas"
    shaped_dir=$(shaped_dir)
    expect_equal "${shaped_dir%/*}" "$DATA"
    expect_leads_to "$(realpath "$shaped_dir/bin/nvcc" | sed 's,/bin/nvcc$,,')" "$shaped_dir"
    cmp "$shaped_dir/bin/nvcc" "$SHIM"
    for part in include lib64 nvvm/libdevice extras bin/ptxas; do
        expect_leads_to "$shaped_dir/$part" "$TOOLKIT/$part"
    done
    expect_leads_to "$shaped_dir/targets/$(uname -m)-linux/include" "$TOOLKIT/include"
    expect_leads_to "$shaped_dir/targets/$(uname -m)-linux/lib" "$TOOLKIT/lib64"
    expect_equal "$(<"$shaped_dir/version.txt")" "CUDA Version 9.0.17"
}

@test "a conda prefix keeps its own headers, libraries and programs, which stay off PATH" {
    use_fake 10.2
    target=$TOOLKIT/targets/x86_64-linux
    mkdir -p "$target"
    mv "$TOOLKIT/include" "$target/include"
    mv "$TOOLKIT/lib64" "$target/lib"
    mkdir "$TOOLKIT"/{lib,include}
    touch "$TOOLKIT"/{lib/{libcudart.so,libcudnn.so},include/cudnn.h,bin/python}
    home=$(nvcc-shim run -- printenv CUDA_HOME)
    for part in include/cudnn.h lib/libcudnn.so bin/python; do
        expect_leads_to "$home/$part" "$TOOLKIT/$part"
    done
    expect_leads_to "$home/include/cuda_runtime.h" "$target/include/cuda_runtime.h"
    expect_leads_to "$home/lib64" "$target/lib"
    [ ! -e "$(nvcc-shim path)/python" ]
    "$home/bin/nvcc" -arch=sm_80 -c k.cu
    expect_equal "$(received)" "-arch=sm_75 -c k.cu"
}

@test "the HPC SDK keeps its math_libs where Makefiles look for them" {
    make_fake_toolkit "$SANDBOX/sdk/cuda/10.2" 10.2
    mkdir -p "$SANDBOX/sdk/math_libs/10.2/include"
    shaped_dir=$(shaped_dir_for "$SANDBOX/sdk/cuda/10.2")
    expect_leads_to "$shaped_dir/../../math_libs/10.2/include" "$SANDBOX/sdk/math_libs/10.2/include"
    "$shaped_dir/bin/nvcc" -arch=sm_80 -c k.cu
    expect_equal "$(received)" "-arch=sm_75 -c k.cu"
}

@test "Debian's layout gets CUDA's headers without the system's" {
    make_debian_toolkit "$SANDBOX/usr" 9.1
    shaped_dir=$(shaped_dir_for "$SANDBOX/usr/bin/nvcc")
    [ ! -L "$shaped_dir/include" ]
    expect_equal "$(cd "$shaped_dir/include" && echo *)" "cuda_runtime.h vector_types.h"
    expect_leads_to "$shaped_dir/lib64" "$SANDBOX/usr/lib/x86_64-linux-gnu"
    expect_leads_to "$shaped_dir/nvvm/libdevice" "$SANDBOX/usr/lib/nvidia-cuda-toolkit/libdevice"
    expect_leads_to "$shaped_dir/bin/ptxas" "$SANDBOX/usr/bin/ptxas"
    [ ! -e "$shaped_dir/bin/gcc" ]
    "$shaped_dir/bin/nvcc" -arch=sm_75 -c k.cu
    expect_equal "$(received)" "-arch=sm_70 -c k.cu"
}

@test "Debian's headers are followed as packages come and go" {
    make_debian_toolkit "$SANDBOX/usr" 9.1
    shaped_dir_for "$SANDBOX/usr/bin/nvcc"
    mv "$SANDBOX"/usr/include/{vector_types.h,cudnn.h}
    shaped_dir=$(shaped_dir_for "$SANDBOX/usr/bin/nvcc")
    expect_equal "$(cd "$shaped_dir/include" && echo *)" "cuda_runtime.h cudnn.h"
}

# bats test_tags=toolkit
@test "every real toolkit gets its own headers, runtime and libdevice" {
    need_toolkits
    while read -r nvcc; do
        shaped_dir=$(shaped_dir_for "$nvcc")
        ls "$shaped_dir"/{include/cuda_runtime.h,lib64/libcudart.so,nvvm/libdevice/libdevice*,bin/ptxas}
        [ ! -e "$shaped_dir/lib64/libstdc++.so.6" ]
        expect_contains "$(<"$shaped_dir/version.txt")" "CUDA Version $(release_of "$nvcc")."
        expect_equal "$(env -i "$shaped_dir/bin/nvcc" --version)" "$("$nvcc" --version)"
    done < <(real_toolkits)
}

@test "each toolkit has one stable directory, whose nvcc needs no variable" {
    make_fake_toolkit "$SANDBOX/old" 8.0
    use_fake 9.0
    old=$(shaped_dir_for "$SANDBOX/old")
    before=$(listing_with_times "$old")
    [ "$old" != "$(shaped_dir)" ]
    expect_equal "$(shaped_dir_for "$SANDBOX/old/bin/nvcc")" "$old"
    expect_equal "$(listing_with_times "$old")" "$before"
    run -0 env -i PATH="$PATH" "$old/bin/nvcc" --version
    expect_contains "$output" "release 8.0"
}

@test "64 simultaneous creations give one whole directory" {
    use_fake 9.0
    pids=()
    for i in {1..64}; do
        { directory=$(nvcc-shim path) && listing "${directory%/bin}" >"seen-$i"; } 3>&- &
        pids+=($!)
    done
    for pid in "${pids[@]}"; do wait "$pid"; done
    expect_equal "$(find "$DATA" -mindepth 1 -maxdepth 1)" "$(shaped_dir)"
    for i in {1..64}; do expect_equal "$(<"seen-$i")" "$(listing "$(shaped_dir)")"; done
}

@test "a kill at any step of creation leaves no half-made directory" {
    use_fake 9.0
    whole=$(listing "$(XDG_DATA_HOME=$SANDBOX/reference shaped_dir)")
    step=1
    mkdir -p "$DATA"
    until with_disk_fault KILL_AT=$step nvcc-shim path; do
        expect_equal "$?" 137
        expect_equal "$(ls "$DATA")" ""
        step=$((step + 1))
    done
    [ "$step" -gt 5 ]
    expect_equal "$(listing "$DATA"/cuda-*)" "$whole"
}

@test "what a killed creation left is removed once it is old, and nothing else is" {
    use_fake 9.0
    mkdir -p "$DATA"/{.nvcc-shim-new-{oldest,recent},.new-notes}
    touch -d yesterday "$DATA"/{.nvcc-shim-new-oldest,.new-notes}
    shaped_dir
    expect_equal "$(cd "$DATA" && echo .n*)" ".new-notes .nvcc-shim-new-recent"
}

@test "without a usable home the directory is a private temporary one" {
    use_fake 9.0
    for edit in -uHOME HOME=/dev/null HOME=relative "HOME=$SANDBOX/with:colon"; do
        directory=$(env "$edit" nvcc-shim path 2>message)
        expect_contains "$(<message)" "which builds will record"
        expect_equal "${directory%/*/bin}" "$TMPDIR/nvcc-shim-$(id -u)"
        env "$edit" "$directory/nvcc" -arch=sm_75 -c k.cu
    done
    expect_equal "$(stat -c %a "${directory%/*/bin}")" 700
}

@test "a temporary directory that others could write to is not used" {
    use_fake 9.0
    mkdir -m 777 "$TMPDIR/nvcc-shim-$(id -u)"
    run -1 env -u HOME nvcc-shim path
    expect_contains "$output" "Permission denied"
    expect_equal "$(ls -A "$TMPDIR/nvcc-shim-$(id -u)")" ""
}

@test "a full disk at any step of creation is reported, and leaves nothing behind" {
    use_fake 9.0
    nvcc --version
    mkdir -p "$DATA"
    step=1
    until with_disk_fault FULL_AT=$step nvcc-shim path 2>message; do
        expect_contains "$(<message)" "cannot make the toolkit-shaped directory: No space left"
        expect_equal "$(ls -A "$DATA")" ""
        step=$((step + 1))
    done
    [ "$step" -gt 5 ]
}

@test "a full disk does not matter to a whole directory, but fails its repair" {
    use_fake 9.0
    shaped_dir=$(shaped_dir)
    expect_equal "$(with_disk_fault FULL_AT=1 nvcc-shim path)" "$shaped_dir/bin"
    rm "$shaped_dir/lib64"
    run -1 with_disk_fault FULL_AT=1 nvcc-shim path
    expect_contains "$output" "No space left"
}

@test "a temporary directory of another user is not used" {
    [ "$(id -u)" = 0 ] || skip "only root can make one"
    use_fake 9.0
    install -d -m 700 -o 1 "$TMPDIR/nvcc-shim-0"
    run -1 env -u HOME nvcc-shim path
    expect_contains "$output" "Permission denied"
}

@test "a directory never comes to stand for another toolkit, and fails while its own is gone" {
    make_fake_toolkit "$SANDBOX/here" 9.0
    use_fake 8.0
    old=$(shaped_dir_for "$SANDBOX/here")
    before=$(listing "$old")
    mv "$SANDBOX/here" "$SANDBOX/there"
    shaped_dir_for "$SANDBOX/there"
    expect_equal "$(listing "$old")" "$before"
    run -127 "$old/bin/nvcc" --version
    expect_contains "$output" "$SANDBOX/here/bin/nvcc, which is gone"
    mv "$SANDBOX/there" "$SANDBOX/here"
    expect_contains "$("$old/bin/nvcc" --version)" "release 9.0"
}

@test "a directory outlives the shim that made it, and only a later release takes it over" {
    use_fake 9.0
    mkdir venv
    sed 's/nvcc-shim release [0-9]/nvcc-shim release 9/' "$SHIM" >venv/nvcc-shim
    chmod +x venv/nvcc-shim
    directory=$(nvcc-shim path)
    touch -d yesterday "$directory"/nvcc{,-shim}
    venv/nvcc-shim run -- true
    cmp venv/nvcc-shim "$directory/nvcc"
    echo >>"$directory/nvcc"
    rm -r venv
    nvcc-shim path
    run -1 cmp -s "$SHIM" "$directory/nvcc"
    "$directory/nvcc" -arch=sm_75 -c k.cu
    expect_equal "$(received)" "-arch=sm_70 -c k.cu"
}

@test "a toolkit upgraded in place keeps its directory" {
    use_fake 9.0
    shaped_dir=$(shaped_dir)
    make_fake_toolkit "$TOOLKIT" 10.2
    expect_equal "$(shaped_dir)" "$shaped_dir"
    expect_equal "$(<"$shaped_dir/version.txt")" "CUDA Version 10.2.17"
}

@test "what is missing is made again, and never through a link into the real toolkit" {
    use_fake 9.0
    toolkit_before=$(listing_with_times "$TOOLKIT")
    shaped_dir=$(shaped_dir)
    whole=$(listing "$shaped_dir")
    rm -r "${shaped_dir:?}"/{bin,nvvm,include,version.txt}
    expect_equal "$(listing "$(shaped_dir)")" "$whole"
    rm -r "${shaped_dir:?}/bin"
    ln -s "$TOOLKIT/bin" "$shaped_dir"
    expect_equal "$(listing "$(shaped_dir)")" "$whole"

    rm -r "$shaped_dir"
    ln -s "$TOOLKIT" "$shaped_dir"
    "$(shaped_dir)/bin/nvcc" -arch=sm_75 -c k.cu
    expect_equal "$(listing_with_times "$TOOLKIT")" "$toolkit_before"
}

@test "what a user or a build has put there stays, also when all XDG folders are one" {
    use_fake 9.0
    export XDG_DATA_HOME=$HOME/x XDG_CACHE_HOME=$HOME/x XDG_CONFIG_HOME=$HOME/x
    mkdir -p "$HOME/x/nvcc-shim"
    echo 'quiet: false' >"$HOME/x/nvcc-shim/config.yaml"
    shaped_dir=$(shaped_dir)
    mkdir "$shaped_dir/sdk"
    echo mine | tee "$shaped_dir"/{sdk/file,notes,bin/tool} >"$shaped_dir/bin/nvcc"
    ln -s /nowhere "$shaped_dir/link"
    touch -d '60 days ago' "$HOME"/x/nvcc-shim/*
    run -0 env FAKE_GPUS=7.0 CUDA_VISIBLE_DEVICES=0 nvcc-shim run -- nvcc -arch=sm_75 -c k.cu
    expect_contains "$output" "bin/nvcc was not the shim"
    expect_equal "$(cat "$shaped_dir"/{sdk/file,notes,bin/tool,bin/nvcc.replaced-*} | xargs)" "mine mine mine mine"
    [ -L "$shaped_dir/link" ]
    [ -e "$HOME/x/nvcc-shim/config.yaml" ]
    cmp "$TOOLKIT/bin/nvcc" "$ROOT/tests/support/fake-nvcc"
    "$SHIM" --version
}

@test "root makes nothing in another user's home" {
    [ "$(id -u)" = 0 ] || skip "only root can try"
    use_fake 9.0
    chown 1 "$HOME"
    NVCC_SHIM_LOG=$HOME/log nvcc-shim run -- nvcc -arch=sm_75 -c k.cu
    expect_equal "$(received)" "-arch=sm_70 -c k.cu"
    expect_equal "$(ls -A "$HOME")" ""
}

@test "a compiler without headers or libraries still gets a working nvcc" {
    use_fake 9.0
    rm -r "${TOOLKIT:?}"/{include,lib64,nvvm}
    shaped_dir=$(shaped_dir)
    [ ! -L "$shaped_dir/include" ]
    "$shaped_dir/bin/nvcc" -arch=sm_75 -c k.cu
    expect_equal "$(received)" "-arch=sm_70 -c k.cu"
}

@test "a link of ours that leads astray is mended, and a user's own is kept" {
    use_fake 9.0
    script_at "$TOOLKIT/bin/ptxas" true
    shaped_dir=$(shaped_dir_for "$TOOLKIT")
    mkdir own
    ln -sfn "$TOOLKIT/nvvm" "$shaped_dir/include"
    ln -sfn "$PWD/own" "$shaped_dir/lib64"
    ln -sfn "$TOOLKIT/gone/ptxas" "$shaped_dir/bin/ptxas"
    shaped_dir_for "$TOOLKIT"
    expect_leads_to "$shaped_dir/include" "$TOOLKIT/include"
    expect_leads_to "$shaped_dir/lib64" "$PWD/own"
    expect_leads_to "$shaped_dir/bin/ptxas" "$TOOLKIT/bin/ptxas"
}

@test "a real folder in the place of a link keeps its files, and gains the toolkit's" {
    use_fake 9.0
    shaped_dir=$(shaped_dir_for "$TOOLKIT")
    rm "$shaped_dir/include"
    mkdir "$shaped_dir/include"
    touch "$shaped_dir/include/own.h"
    shaped_dir_for "$TOOLKIT"
    expect_equal "$(cd "$shaped_dir/include" && echo *)" "cuda_runtime.h own.h"
}

@test "a copy that cannot run is replaced, and a ccache of the user's own is not" {
    use_fake 9.0
    script_at "$BIN/ccache" true
    shaped_dir=$(shaped_dir_for "$TOOLKIT")
    chmod -x "$shaped_dir/bin/nvcc"
    for target in "$PWD/gone" "$SHIM"; do
        ln -sfn "$target" "$shaped_dir/bin/ccache"
        shaped_dir_for "$TOOLKIT"
        expect_equal "$(readlink "$shaped_dir/bin/ccache")" nvcc-shim
    done
    [ -x "$shaped_dir/bin/nvcc" ]
    ln -sfn "$BIN/ccache" "$shaped_dir/bin/ccache"
    shaped_dir_for "$TOOLKIT"
    expect_leads_to "$shaped_dir/bin/ccache" "$BIN/ccache"
    rm "$shaped_dir/bin/ccache"
    script_at "$shaped_dir/bin/ccache" 'echo own'
    shaped_dir_for "$TOOLKIT"
    expect_equal "$("$shaped_dir/bin/ccache")" own
}

@test "a directory that was moved and left a link goes on, but no other link is written through" {
    use_fake 9.0
    shaped_dir=$(shaped_dir_for "$TOOLKIT")
    mv "$shaped_dir" moved
    ln -s "$PWD/moved" "$shaped_dir"
    expect_equal "$(shaped_dir_for "$TOOLKIT")" "$shaped_dir"
    mkdir own
    ln -sfn "$PWD/own" "$shaped_dir"
    run -0 nvcc-shim path
    expect_contains "$output" "so it is the temporary"
    expect_equal "$(ls -A own)" ""
}

@test "an older shim never replaces a newer one, be that a copy or a link" {
    use_fake 11.0
    bin=$(nvcc-shim path)
    LC_ALL=C sed 's/nvcc-shim release 0/nvcc-shim release 9/' "$SHIM" >newer
    chmod +x newer
    cp --remove-destination newer "$bin/nvcc"
    touch -d yesterday "$bin/nvcc"
    ln -sf "$PWD/newer" "$bin/nvcc-shim"
    nvcc-shim run -- true
    nvcc-shim run --fit -- true
    cmp newer "$bin/nvcc"
    cmp newer "$bin/nvcc-shim"
}
