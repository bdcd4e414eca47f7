#!/usr/bin/env bats
# --cuda and `toolkits`, with fake package managers. tests/clients/install.bats has the real ones.
# shellcheck disable=SC2016,SC2030,SC2031,SC2154 # scripts for inner shells; bats sets $stderr
load ../support/doctor

# begin MANAGER...: only these are on PATH, and no compiler but g++.
begin() {
    export FAKE_INSTALLS=$SANDBOX/installs
    STORE=$HOME/.local/share/nvcc-shim/toolkits-$(uname -m)
    : >"$FAKE_INSTALLS"
    rm "$BIN/conda"
    for manager; do
        ln -s "$ROOT/tests/support/fake-manager" "$BIN/$manager"
    done
    mkdir "$SANDBOX/system"
    ln -s /usr/bin/{bash,sh,env,cat,cp,mkdir,touch,grep,sed,tr,chmod,uname,sleep,rm,true,dirname,readlink,realpath,python3,gcc,g++} \
        "$SANDBOX/system"
    OWN_PATH=$BIN:$SANDBOX/system
}

shim() {
    "${HIDDEN[@]}" env PATH="$OWN_PATH" "$SHIM" "$@"
}

# release_with FLAG...: the release that a build gets.
release_with() {
    shim run "$@" -- nvcc --version 2>"$SANDBOX/said" | sed -n 's/.*release \([0-9.]*\),.*/\1/p'
}

# own_toolkit RELEASE: one of the user's, $OTHER, at the end of PATH.
own_toolkit() {
    add_fake "$1"
    OWN_PATH=$OWN_PATH:$OTHER/bin
}

installs() {
    cut -d ' ' -f 1 "$FAKE_INSTALLS" | paste -sd ' '
}

@test "a release is announced, fetched once, and keeps stdout clean" {
    begin micromamba pip
    run -0 --separate-stderr shim path --cuda 12.8
    expect_contains "$stderr" "fetching CUDA 12.8 with micromamba: about 100 MB, under NVIDIA's licence"
    expect_contains "$stderr" progress
    expect_contains "$("$output/nvcc" --version)" "release 12.8"
    expect_equal "$(release_with --cuda 12.8)$(cat "$SANDBOX/said") $(release_with --cuda 13.0)" "12.8 13.0"
    expect_equal "$(installs)" "micromamba pip"
    expect_contains "$(cat "$FAKE_INSTALLS")" "cuda-toolkit[nvcc,cccl,profiler]==13.0.*"
    run -0 shim run --cuda 12.8 -- sh -c 'echo "$LD_RUN_PATH"'
    expect_equal "$output" "$STORE/cuda-12.8/lib"
}

@test "each package manager can serve" {
    begin
    for manager in pip3 uv mamba conda; do
        ln -s "$ROOT/tests/support/fake-manager" "$BIN/$manager"
        expect_equal "$(release_with --cuda 13.1)" 13.1
        rm -r "${BIN:?}/$manager" "$STORE"
    done
    expect_equal "$(installs)" "pip3 uv mamba conda"
}

@test "nothing is fetched unasked, or if a complete toolkit of the release is here" {
    begin micromamba pip
    run shim run --fit -- true
    own_toolkit 11.0
    own_toolkit 12.4
    expect_equal "$(release_with --cuda 12.4) $(release_with --cuda 12) $(release_with --cuda auto)" "12.4 12.4 11.0"
    expect_equal "$(release_with --fit --gpu 12.0) $(installs)" "11.0 "
    rm "$OTHER/include/cuda_runtime.h"
    expect_equal "$(release_with --cuda 12.4) $(installs)" "12.4 micromamba"
}

@test "auto follows torch, the GPU and the driver, and says why" {
    begin micromamba pip
    FAKE_GPUS=8.6 FAKE_DRIVER=12040 run -0 release_with --cuda auto
    expect_equal "$output" 12.4
    own_toolkit 11.0
    fake_torch 2.9.0 "'13.0'"
    expect_equal "$(release_with --cuda auto --gpu none)" 13.0
    expect_contains "$(cat "$SANDBOX/said")" "torch needs CUDA 13, not CUDA 11.0; using CUDA 13.0"
    fake_torch 1.7.0 "'10.2'"
    expect_equal "$(release_with --cuda auto --gpu none)" 11.0
    expect_contains "$(cat "$SANDBOX/said")" "but --cuda can install none better"
}

@test "the flag outranks the settings, and a variable outranks a file" {
    begin micromamba
    own_toolkit 11.0
    user_config "cuda: 12.4"
    expect_equal "$(release_with) $(release_with --cuda none) $(NVCC_SHIM_NVCC=$OTHER release_with)" "12.4 11.0 11.0"
    expect_equal "$(NVCC_SHIM_NVCC=$OTHER release_with --cuda 12.6)" 12.6
    expect_contains "$(shim run --cuda 12.6 -- nvcc-shim run --fit -- nvcc --version)" "release 12.6"
    expect_contains "$(shim run --fit -- nvcc-shim run --cuda 12.6 -- nvcc-shim config)" "(--fit)"
    expect_contains "$(shim doctor)" "CUDA 12.4 at $STORE"
    expect_contains "$(NVCC_SHIM_CUDA=12.9 shim doctor)" "CUDA 11.0 at"
    expect_equal "$(installs)" "micromamba micromamba"
}

@test "a library is added in place, and a failure to add it spoils nothing" {
    begin micromamba pip
    for release in 12.8 13.0; do
        bin=$(shim path --cuda $release+cufft)
        FAKE_INSTALL_HOOK='exit 1' run -1 shim path --cuda $release+curand
        [ ! -e "$bin/../include/curand.h" ]
        expect_equal "$(shim path --cuda $release+CURAND)" "$bin"
        [ -e "$bin/../include/curand.h" ]
        shim path --cuda $release+curand+cufft
    done
    expect_equal "$(installs)" "micromamba micromamba micromamba pip pip pip"
    expect_equal "$(shim toolkits | awk '{ print $1, $4 }' | xargs)" "cuda-12.8 nvcc+cufft+curand cuda-13.0 nvcc+cufft+curand"
    run -1 shim path --cuda 12.8+npp
    expect_contains "$output" "the packages of CUDA 12.8 have no npp"
}

@test "a failed install names its cause and leaves nothing" {
    begin micromamba
    while IFS='|' read -r hook cause; do
        FAKE_INSTALL_HOOK=$hook run -1 shim env --cuda 12.8
        expect_contains "${lines[-1]}" "$cause"
        expect_equal "$(ls "$STORE")" ""
    done <<'ROWS'
echo 'write: No space left on device' >&2; exit 1|could not install CUDA 12.8: the disk is full
echo 'Download error (6). Could not solve' >&2; exit 1|check the network
echo 'Could not solve for environment specs' >&2; exit 1|do not include that release
exit 3|its own error is above
kill -9 $$|it was interrupted
rm "$root/bin/nvcc"|no nvcc of that release that runs here
echo 12.6 >"$root/release"|no nvcc of that release that runs here
ROWS
}

@test "what cannot be had is refused before anything is fetched" {
    begin pip
    while IFS='|' read -r status value cause; do
        run "-$status" shim path --cuda "$value"
        expect_contains "$output" "$cause"
    done <<'ROWS'
1|12.8|needs micromamba, mamba or conda on PATH
1|11.8|conda-forge has nvcc from CUDA 12.0 on
1|12.7|NVIDIA has released no CUDA 12.7
1|11|no CUDA 11 is installed
2|12.8.1|must be none, auto or a release
2|12.|must be none, auto or a release
2|latest|must be none, auto or a release
2|12.8+cudnn|the libraries are cublas, cufft
ROWS
    CUDA_VISIBLE_DEVICES=0 FAKE_GPUS=3.5 FAKE_DRIVER=11040 run -1 shim path --cuda auto
    expect_contains "$output" "can install no release that suits this machine: the driver is too old"
    XDG_DATA_HOME=/dev/null/data run -1 shim path --cuda 13.0
    expect_contains "$output" "set XDG_DATA_HOME"
    rm "$BIN/pip"
    run -127 shim run --cuda 13.0 -- true
    expect_contains "$output" "needs pip, uv, micromamba, mamba or conda"
    expect_equal "$(installs)" ""
}

@test "an interrupted install is removed, and a killed one is never used" {
    begin micromamba
    FAKE_INSTALL_HOOK='kill -TERM $PPID; exec sleep 5' run -143 shim run --cuda 12.8 -- touch ran
    expect_equal "$(ls "$STORE")$(ls)" ""
    FAKE_INSTALL_HOOK='touch "$root/rubbish"; kill -KILL $PPID' run -137 shim path --cuda 12.8
    expect_contains "$(shim toolkits)" unfinished
    run -127 shim run -- true
    expect_equal "$(release_with --cuda 12.8) $(release_with)" "12.8 12.8"
    [ ! -e "$STORE/cuda-12.8/rubbish" ]
}

@test "a second install waits for the first, and fetches nothing" {
    begin micromamba
    FAKE_INSTALL_HOOK='touch begun; until grep -qs waiting second; do sleep 0.05; done' shim path --cuda 12.8 >first 3>&- &
    until [ -e begun ]; do sleep 0.05; done
    bin=$(shim path --cuda 12.8 2>second)
    wait $!
    expect_equal "$bin $(installs)" "$(cat first) micromamba"
}

@test "a g++ is fetched only if nvcc accepts none, and serves nvcc alone" {
    begin pip
    hook '[[ $1 != -c || $* == *for-nvcc* || $* == *g++-9* ]] ||
        { echo "#error -- unsupported GNU version! gcc versions later than 13 are not supported!"; exit 1; }
        [[ $* != *k.cu* ]] || { gcc; exit; }'
    run -0 shim run --cuda 13.0 -- true
    expect_contains "$output" "warning: CUDA 13.0 accepts no g++ here: g++ 13 is not installed, and fetching it needs micromamba"
    ln -s pip "$BIN/micromamba"
    run -0 --separate-stderr shim run --cuda 13.0 -- sh -c 'nvcc k.cu; command -v gcc; echo "$TORCH_DONT_CHECK_COMPILER_ABI"'
    expect_equal "${lines[*]}" "fetched g++ $SANDBOX/system/gcc 1"
    expect_contains "$(cat "$FAKE_INSTALLS")" "<14"
    script_at "$BIN/g++-9" 'echo own g++'
    expect_equal "$(shim run --cuda 13.0 -- nvcc k.cu)" "own g++"
    expect_equal "$(installs) $(shim toolkits | awk '{ print $1 }' | xargs)" "pip micromamba cuda-13.0 gcc-13"
}

@test "torch's test of g++ is switched off only where --fit has another g++ for nvcc" {
    begin
    own_toolkit 12.6
    fake_torch 2.7.0 "'12.6'"
    hook '[[ $1 != -c || $* == *g++-9* ]] || { echo "#error -- unsupported GNU version! gcc versions later than 13"; exit 1; }'
    show=(-- sh -c 'echo "${TORCH_DONT_CHECK_COMPILER_ABI-unset}"')
    expect_equal "$(shim run --fit "${show[@]}")" unset
    script_at "$BIN/g++-9" true
    expect_equal "$(shim run "${show[@]}") $(shim run --fit "${show[@]}") $(CXX=g++-9 shim run --fit "${show[@]}")" "unset 1 unset"
}

@test "with no toolkit, a failed run --fit ends with a command that works" {
    begin micromamba
    ln -s /usr/bin/make "$SANDBOX/system"
    echo 'all: ; nvcc --version' >Makefile
    run -2 shim run --fit -- make
    run -0 "${HIDDEN[@]}" env PATH="$OWN_PATH" bash -c "$(sed -n 's/^nvcc-shim: try: *//p' <<<"$output")"
    expect_contains "$output" "Cuda compilation tools"
}

@test "doctor's command for a missing toolkit installs one" {
    begin micromamba
    HIDDEN+=(env "PATH=$OWN_PATH")
    FAKE_DRIVER=12040 examine
    expect_findings no-nvcc
    follow no-nvcc
    expect_findings
    expect_equal "$(field .nvcc.version)" 12.4
}

@test "toolkits removes only what it lists, with a warning" {
    begin micromamba
    run -0 shim toolkits
    expect_contains "$output" "installed nothing"
    shim path --cuda 12.8
    shim path --cuda 12.4
    run -2 shim toolkits --remove ..
    run -2 shim toolkits --remove 12.8 --remove 12.4
    run -0 shim toolkits --remove 12.8
    expect_contains "$output" "may load its libraries"
    expect_equal "$(ls "$STORE")" cuda-12.4
    shim toolkits --remove cuda-12.4
    expect_equal "$(ls "$STORE")" ""
}
