#!/usr/bin/env bats
# doctor's findings about nvcc and the host compiler.
# shellcheck disable=SC2016,SC2030,SC2031 # commands are compared unexpanded; each test has its own variables
load ../support/doctor

@test "other toolkits: PATH, the homes, conda, a virtual environment and wheels, each once" {
    use_fake 11.0
    add_fake 6.5
    ln -s "$OTHER" "$SANDBOX/alias"
    PATH=$PATH:$SANDBOX/alias/bin
    export CUDA_PATH=$SANDBOX/a CONDA_PREFIX=$SANDBOX/b VIRTUAL_ENV=$SANDBOX/c PYTHONPATH=$SANDBOX/d
    make_fake_toolkit "$CUDA_PATH" 7.5
    make_fake_toolkit "$CONDA_PREFIX" 8.0
    make_fake_toolkit "$VIRTUAL_ENV" 9.0
    make_fake_toolkit "$PYTHONPATH/nvidia/cu13" 9.2
    script_at "$SANDBOX/wrapper/nvcc" "exec '$TOOLKIT/bin/nvcc' \"\$@\""
    PATH=$PATH:$SANDBOX/wrapper
    NVCC_SHIM_NVCC=$TOOLKIT examine
    expect_equal "$(field '[.other_toolkits[].version] | join(" ")')" "6.5 7.5 8.0 9.0 9.2"
}

@test "other toolkits: /usr/local and /opt" {
    need_bwrap "fill /usr/local and /opt"
    use_fake 11.0
    local place release=0 mounts=(--tmpfs /usr/local --tmpfs /opt --bind "$BUILD" "$BUILD")
    for place in /usr/local/cuda-9 /opt/cuda /opt/cuda-all/9 /opt/nvidia/hpc_sdk/Linux/20.5/cuda/9; do
        make_fake_toolkit "$SANDBOX/$release" "9.$release"
        mounts+=(--bind "$SANDBOX/$((release++))" "$place")
    done
    HIDDEN+=(bwrap --dev-bind / / "${mounts[@]}")
    examine
    expect_equal "$(field '[.other_toolkits[].version] | join(" ")')" "9.0 9.1 9.2 9.3"
}

@test "no-nvcc: names the newest release that the driver and the GPU can use" {
    FAKE_GPUS=8.6 FAKE_DRIVER=12040 examine
    expect_findings no-nvcc
    expect_equal "$(field '[.nvcc, .gpus[0].runs] | tostring')" "[null,null]"
    expect_equal "$(command_of no-nvcc)" 'eval "$(nvcc-shim env --cuda 12.4)"'
    FAKE_GPUS=6.1 FAKE_DRIVER=13000 examine
    expect_contains "$(command_of no-nvcc)" "--cuda 12.9"
}

@test "no-nvcc: for a release that --cuda cannot install, leads to NVIDIA's archive" {
    FAKE_GPUS=3.5 FAKE_DRIVER=11040 examine
    expect_contains "$(command_of no-nvcc)" "/cuda-toolkit-archive  # install CUDA 11.4"
    CUDA_VISIBLE_DEVICES=0 FAKE_GPUS=8.7 FAKE_DRIVER=12060 examine
    expect_contains "$(command_of no-nvcc)" "/cuda-toolkit-archive  # install CUDA 12.6"
}

@test "no-nvcc: uses a toolkit that is installed out of sight" {
    export CONDA_PREFIX=$SANDBOX/environment
    make_fake_toolkit "$CONDA_PREFIX" 10.2
    examine
    expect_findings no-nvcc
    follow no-nvcc
    expect_findings
}

@test "no-nvcc: leads to the setting that names a missing one" {
    use_fake 10.2
    user_config "quiet: true" "nvcc: /gone/nvcc"
    examine
    expect_findings no-nvcc
    expect_equal "$(command_of no-nvcc)" "\${EDITOR:-vi} +2 $CONFIG"
}

@test "nvcc-unreadable: the command shows what it says instead" {
    use_fake 10.2
    hook 'echo "licence expired"; exit 1'
    FAKE_GPUS=7.5 examine
    expect_findings nvcc-unreadable
    run -1 bash -c "$(command_of nvcc-unreadable)"
    expect_equal "$output" "licence expired"
}

@test "no-headers" {
    use_fake 14.0
    rm "$TOOLKIT/include/cuda_runtime.h"
    hook '[ "$1" != -c ] || { echo "fatal error: cuda_runtime.h: No such file or directory"; exit 1; }'
    FAKE_DRIVER=14000 examine
    expect_findings no-headers
    expect_contains "$(command_of no-headers)" "--cuda 14.0"
}

@test "home-without-nvcc" {
    use_fake 10.2
    export CUDA_HOME=$SANDBOX/gone
    examine
    expect_findings home-without-nvcc
    follow home-without-nvcc
    expect_findings
}

@test "path-and-home-disagree, unless both lead to one compiler" {
    use_fake 9.1
    add_fake 10.2
    export CUDA_HOME=$OTHER
    examine
    expect_findings path-and-home-disagree
    expect_equal "$(summary_of nvcc)" "CUDA 10.2 at $OTHER/bin/nvcc, chosen by CUDA_HOME"
    follow path-and-home-disagree
    expect_findings
    ln -s "$TOOLKIT" "$SANDBOX/cuda"
    CUDA_HOME=$SANDBOX/cuda examine
    expect_findings
}

@test "host-compiler: an old nvcc, with and without one that it accepts" {
    use_fake 9.0
    hook '[[ $1 != -c || $* == *g++-3 ]] ||
        { echo "#error -- unsupported GNU version! gcc versions later than 6 are not supported!"; exit 1; }'
    mkdir "$TOOLKIT/include/crt"
    echo '#error gcc versions later than 6 are not supported!' >"$TOOLKIT/include/crt/host_config.h"
    examine
    expect_findings host-compiler
    expect_equal "$(command_of host-compiler)" "sudo apt install g++-6"
    script_at "$BIN/g++-3" true
    examine
    expect_contains "$(command_of host-compiler)" "export CC=gcc-3 CXX=g++-3 CUDAHOSTCXX=g++-3 "
    follow host-compiler
    expect_findings
}

@test "nvcc-fails: the command shows the whole error" {
    use_fake 10.2
    hook '[ "$1" != -c ] || { echo "some detail"; echo "nvcc fatal   : no room"; exit 1; }'
    examine
    expect_findings nvcc-fails
    expect_contains "$(problem_of nvcc-fails)" "no room"
    run -1 bash -c "$(command_of nvcc-fails)"
    expect_contains "$output" "some detail"
}

@test "no-cccl: NVIDIA's wheels without that one, which run finds in the active Python" {
    export PYTHONPATH=$SANDBOX/site-packages
    make_fake_toolkit "$PYTHONPATH/nvidia/cu13" 13.0
    run -0 "${HIDDEN[@]}" nvcc-shim run -- nvcc --version
    expect_contains "$output" "using CUDA 13.0 at $PYTHONPATH/nvidia/cu13/bin/nvcc"
    examine
    expect_findings no-cccl
    expect_contains "$(command_of no-cccl)" "pip install 'cuda-toolkit[cccl]==13.0.*'"
    mkdir "$PYTHONPATH/nvidia/cu13/include/nv"
    touch "$PYTHONPATH/nvidia/cu13/include/nv/target"
    examine
    expect_findings
}

@test "headers-differ: pip's newest nvcc beside the headers that torch pins" {
    export PYTHONPATH=$SANDBOX/site-packages
    make_fake_toolkit "$PYTHONPATH/nvidia/cu13" 13.5
    echo '#define CUDART_VERSION  13000' >"$PYTHONPATH/nvidia/cu13/include/cuda_runtime_api.h"
    FAKE_DRIVER=13050 examine
    expect_findings headers-differ
    expect_equal "$(command_of headers-differ)" "pip install 'cuda-toolkit[nvcc,cccl]==13.0.*'"
}

@test "host-compiler: for headers that nvcc cannot read, the newest g++ that is allowed and untried" {
    use_fake 11.0
    mkdir "$TOOLKIT/include/crt"
    echo '#error gcc versions later than 5 are not supported!' >"$TOOLKIT/include/crt/host_config.h"
    hook '[ "$1" != -c ] || { echo "/usr/include/c++/12/tuple(1): error: expected a name"; exit 1; }'
    script_at "$BIN/g++" true
    script_at "$BIN/g++-5" true
    examine
    expect_equal "$(command_of host-compiler)" "sudo apt install g++-4"
    sed -i 's/5/9/' "$TOOLKIT/include/crt/host_config.h"
    examine
    expect_equal "$(command_of host-compiler)" 'eval "$(nvcc-shim env --cuda 11.0)"  # or sudo apt install g++-9'
}

@test "glibc-clash: does not advise another g++, nor a repair that fails" {
    use_fake 12.4
    hook '[[ $* != *"-c -x cu"* ]] || { echo "/usr/include/bits/mathcalls.h(79): error: exception specification" \
        "is incompatible with that of previous function \"cospi\""; exit 1; }'
    examine
    expect_findings glibc-clash
    run -1 bash -c "$(command_of glibc-clash)"
    expect_contains "$output" cospi
}
