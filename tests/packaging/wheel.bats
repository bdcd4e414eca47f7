#!/usr/bin/env bats
# The wheels, pip and uv, a toolkit that pip installed, and the builds for other systems.
# shellcheck disable=SC2016 # make expands its own variables

# shellcheck source=tests/packaging/packaging.bash
source "$BATS_TEST_DIRNAME/packaging.bash"

setup_file() {
    export CHECKOUT=$BATS_FILE_TMPDIR/checkout USERS_HOME=$HOME
    PYTHON=$(python3 -c 'import sys; print(sys.executable)')
    export PYTHON
    copy_sources "$CHECKOUT"
    commit_all "$CHECKOUT"
    user_make -C "$CHECKOUT" wheel
}

setup() {
    isolate_from_checkout
    WHEEL=$(echo "$CHECKOUT"/build/wheels/nvcc_shim-"$VERSION"-*_"$(uname -m)".whl)
    # Their settings and caches are in the real home.
    script_at "$BIN/pip" "HOME=${USERS_HOME@Q} exec $SANDBOX/venv/bin/pip --quiet \"\$@\""
    unset BUILD CFLAGS
    "$PYTHON" -m venv "$SANDBOX/venv"
    PATH=$BIN:$SANDBOX/venv/bin:${PATH#"$BIN":}
}

@test "the wheel holds the program itself, its manual and its licences, and repairs a build" {
    pip install --no-index "$WHEEL"
    expect_equal "$(head -c 4 "$SANDBOX/venv/bin/nvcc-shim")" $'\177ELF'
    ls "$SANDBOX"/venv/share/{man/man1/nvcc-shim.1,bash-completion/completions/nvcc-shim,zsh/site-functions/_nvcc-shim}
    grep -q 'Kirill Simonov' "$SANDBOX"/venv/lib/*/site-packages/nvcc_shim-*/extra_metadata/LICENSE.libyaml
    expect_rewrite nvcc-shim
    expect_zip_support nvcc-shim
    # It can load a driver, as a static program could not.
    CUDA_VISIBLE_DEVICES=0 FAKE_GPUS=8.6 run nvcc-shim check --json .
    expect_contains "$output" '"gpus":["8.6"]'
    pip uninstall --yes nvcc-shim
    expect_equal "$(find "$SANDBOX/venv" -name '*nvcc?shim*' ! -type d)" ""
}

@test "both wheels carry a preloaded library for their processor, which exports only its entry points" {
    for processor in x86_64:X86-64 aarch64:AArch64; do
        library=$CHECKOUT/build/cross/${processor%:*}-linux-gnu.2.17/preload/libnvcc-shim.so
        "$PYTHON" -m zipfile -e "$CHECKOUT"/build/wheels/*_"${processor%:*}".whl unpacked
        "$PYTHON" -c 'import sys; part, whole = (open(path, "rb").read() for path in sys.argv[1:]); assert part in whole' \
            "$library" unpacked/*.data/scripts/nvcc-shim
        run -0 readelf --file-header --dyn-syms --wide "$library"
        expect_contains "$output" "${processor#*:}"
        expect_contains "$output" nvrtcCompileProgram
        expect_lacks "$(grep -v ' UND ' <<<"$output")" memcpy
    done
}

@test "the wheel's program reaches an nvcc that is named by its full path" {
    pip install --no-index "$WHEEL"
    use_fake 9.0
    nvcc-shim run --fit --gpu 7.0 -- sh -c '"$0" -arch=sm_75 -c k.cu; echo "$LD_PRELOAD" >preloaded' "$TOOLKIT/bin/nvcc"
    expect_contains "$(received)" -arch=sm_70
    cmp "$(cat preloaded)" "$CHECKOUT/build/cross/$(uname -m)-linux-gnu.2.17/preload/libnvcc-shim.so"
}

@test "pip installs from a git URL and from a folder" {
    pip install "git+file://$CHECKOUT"
    expect_rewrite nvcc-shim
    pip uninstall --yes nvcc-shim
    CFLAGS=-O0 pip install "$CHECKOUT"
    expect_equal "$(nvcc-shim --version)" "nvcc-shim $VERSION"
    expect_equal "$(git -C "$CHECKOUT" status --porcelain)" ""
}

@test "a source build without libyaml or minizip says what to install" {
    mkdir -p no-yaml no-zip/minizip
    echo '#error missing' | tee no-yaml/yaml.h >no-zip/minizip/unzip.h
    for folder in no-yaml no-zip; do
        CPPFLAGS=-I$PWD/$folder run ! pip install "$CHECKOUT"
        expect_contains "$output" "apt install gcc libyaml-dev libminizip-dev zlib1g-dev"
    done
}

@test "the oldest hatchling that pyproject.toml allows keeps the program executable" {
    pip install "hatchling==$(sed -n 's/^requires = .*hatchling>=\([0-9.]*\).*/\1/p' "$ROOT/pyproject.toml")"
    WHEEL_PROGRAM=$SHIM pip install --no-build-isolation "$CHECKOUT"
    expect_equal "$("$SANDBOX/venv/bin/nvcc-shim" --version)" "nvcc-shim $VERSION"
}

@test "uv tool install" {
    need_tool uv
    "$TOOL/bin/uv" tool install --quiet --offline --python "$PYTHON" "$WHEEL"
    expect_rewrite "$HOME/.local/bin/nvcc-shim"
}

# bats test_tags=release
@test "the Dockerfile's steps build with NVIDIA's wheels alone, and make, CMake and torch link and start" {
    need_namespaces
    need_tool torch-2
    local torch=$TOOL masks=() path
    need_tool cmake-new
    for path in /usr/local/cuda*; do [ ! -d "$path" ] || masks+=(--tmpfs "$(realpath "$path")"); done
    alone() {
        bwrap --dev-bind / / "${masks[@]}" "$@"
    }
    cp "$WHEEL" "$TMPDIR"
    cp "$ROOT"/tests/clients/fixtures/{valid/{CMakeLists.txt,main.cpp},kern.cu,torch/*} .
    printf '%s\n' 'app: kern.cu main.cpp' $'\tnvcc -arch=sm_35 -c kern.cu' \
        $'\tg++ main.cpp kern.o -I$(CUDA_HOME)/include -L$(CUDA_HOME)/lib64 -lcudart -o $@' >Makefile
    sed -n "s,/tmp/,$TMPDIR/,; s/^ARG //p; s/^RUN //p" "$ROOT/examples/Dockerfile" >steps
    run -0 alone sh -e steps
    expect_contains "$output" "ok ./app: the 8.6 GPU runs it natively; the 9.0 GPU runs it natively"
    alone env -i ./app
    FAKE_GPUS=9.0 FAKE_DRIVER=12040 CUDA_VISIBLE_DEVICES=0 alone nvcc-shim run -- nvcc -cudart none main.cpp kern.cu -lcudart -o by-nvcc
    alone env -i ./by-nvcc

    for way in language toolkit; do
        alone nvcc-shim run -- "$TOOL/bin/cmake" -B $way -DWAY=$way
        alone "$TOOL/bin/cmake" --build $way
        alone env -i $way/app
    done

    mkdir stubs out site-packages
    ln -s "$SANDBOX"/venv/lib/*/site-packages/nvidia site-packages
    ar rc stubs/libc10_cuda.a
    ar rc stubs/libtorch_cuda.a
    LIBRARY_PATH=$PWD/stubs PYTHONPATH=$PWD/site-packages \
        alone nvcc-shim run --gpu 9.0 -- "$torch/bin/python" setup.py build_ext --build-lib out
    PYTHONPATH=out run -0 alone "$torch/bin/python" -c 'import torch, extension; print(extension.answer)'
    expect_equal "${lines[-1]}" 42
}

@test "the aarch64 program rewrites a command" {
    need qemu-aarch64
    "$PYTHON" -m zipfile -e "$CHECKOUT"/build/wheels/*_aarch64.whl unpacked
    cp unpacked/*.data/scripts/nvcc-shim nvcc
    chmod +x nvcc
    use_fake 9.0
    run -0 qemu-aarch64 -L /usr/aarch64-linux-gnu ./nvcc -c k.cu -arch=sm_75
    expect_equal "$(received)" "-c k.cu -arch=sm_70"
    cp nvcc nvcc-shim
    expect_zip_support qemu-aarch64 -L /usr/aarch64-linux-gnu ./nvcc-shim
}

# bats test_tags=release
@test "the source compiles and links for macOS, with the places that CUDA 10 had there" {
    user_make -C "$CHECKOUT" macos
    program=$CHECKOUT/build/cross/x86_64-macos/bin/nvcc-shim
    expect_equal "$(head -c 4 "$program")" $'\xcf\xfa\xed\xfe'
    grep -q /usr/local/cuda/lib/libcuda.dylib "$program"
    grep -q Developer/NVIDIA/CUDA- "$program"
}
