#!/usr/bin/env bats
# doctor: each finding is provoked, and where this machine allows, its command is typed to see that
# it cures the finding.
# shellcheck disable=SC2016 # the commands under findings are compared unexpanded
# shellcheck disable=SC2030,SC2031 # each test has its own environment

# shellcheck source=tests/support/common.bash
source "$BATS_TEST_DIRNAME/../support/common.bash"

# The findings that these tests provoke are the documented ones. Only a whole run can tell.
teardown_file() {
    [ "$(wc -l <"$BATS_FILE_TMPDIR/started")" -ge "$(($(grep -c '^@test' "$BATS_TEST_FILENAME") -
        $(grep -c '^# bats test_tags' "$BATS_TEST_FILENAME")))" ] || return 0
    expect_equal "$(grep . "$BATS_FILE_TMPDIR/provoked" | sort -u)" \
        "$(sed -n '/^### Findings/,/^### JSON/s/^| `\([a-z-]*\)`.*/\1/p' "$ROOT/docs/commands.md" | sort)"
}

setup() {
    echo >>"$BATS_FILE_TMPDIR/started"
    need jq
    isolate
    unset NO_COLOR PYTHONPATH
    rm "$BIN/nvcc"
    # Without the system's site-packages, which may hold a torch or NVIDIA's wheels.
    script_at "$BIN/python" 'exec python3 -S "$@"'
    script_at "$BIN/conda" 'exit 1'
    hide_system_toolkits
}

need_bwrap() {
    bwrap --dev-bind / / true 2>/dev/null || skip "bwrap is needed to $1, and does not work here"
}

# Sets HIDDEN to a prefix for commands that must see only the toolkits of the test.
hide_system_toolkits() {
    local path masks=()
    for path in /usr/local/cuda* /opt/cuda* /opt/nvidia /etc/nvcc-shim /usr/bin/{nvcc,ptxas}; do
        [ ! -d "$path" ] || masks+=(--tmpfs "$(realpath "$path")")
        [ ! -f "$path" ] || masks+=(--ro-bind /dev/null "$(realpath "$path")")
    done
    HIDDEN=(env)
    ((${#masks[@]})) || return 0
    need_bwrap "hide this machine's CUDA"
    HIDDEN=("$(command -v bwrap)" --dev-bind / / "${masks[@]}")
}

# examine [OPTION]: runs doctor, and keeps its JSON in REPORT.
examine() {
    run --separate-stderr "${HIDDEN[@]}" "$SHIM" doctor --json "$@"
    keep_report
}

keep_report() {
    REPORT=$output
    expect_equal "$status $(field .ok)" "$([ -z "$(findings)" ] && echo 0 true || echo 1 false)"
}

field() {
    jq -r "$1" <<<"$REPORT"
}

findings() {
    field '[.findings[].id] | join(" ")'
}

expect_findings() {
    expect_equal "$(findings)" "$*"
    printf '%s\n' "$@" >>"$BATS_FILE_TMPDIR/provoked"
}

problem_of() {
    field "first(.findings[] | select(.id == \"$1\")).problem"
}

command_of() {
    field "first(.findings[] | select(.id == \"$1\")).command"
}

summary_of() {
    field ".areas[] | select(.name == \"$1\").summary"
}

# follow ID: types that finding's command into a shell, then examines that shell.
follow() {
    run --separate-stderr "${HIDDEN[@]}" bash -c "$(command_of "$1")"$'\nnvcc-shim doctor --json'
    keep_report
}

# add_fake RELEASE: another toolkit, $OTHER, at the end of PATH.
add_fake() {
    OTHER="$SANDBOX/other's cuda-$1"
    make_fake_toolkit "$OTHER" "$1"
    PATH=$PATH:$OTHER/bin
}

use_movable_real() {
    use_real "$1"
    "${HIDDEN[@]}" test -x "$REAL" || skip "the only CUDA $1 is the system's, which is hidden"
}

# fake_torch VERSION CUDA
fake_torch() {
    export PYTHONPATH=$SANDBOX/modules
    mkdir -p "$PYTHONPATH/torch"
    printf "__version__ = '%s'\ncuda: Optional[str] = %s\n" "$1" "$2" >"$PYTHONPATH/torch/version.py"
}

# hook SCRIPT: the fake nvcc runs this first.
hook() {
    export FAKE_HOOK=$SANDBOX/hook
    echo "$1" >"$FAKE_HOOK"
}

# builds_program SCRIPT: that is what the fake nvcc makes of doctor's CUDA program.
builds_program() {
    script_at "$SANDBOX/program" "$1"
    hook "[[ \$1 != *.cu ]] || cp '$SANDBOX/program' \"\$3\""
}

user_config() {
    CONFIG=$HOME/.config/nvcc-shim/config.yaml
    mkdir -p "${CONFIG%/*}"
    printf '%s\n' "$@" >"$CONFIG"
}

@test "a healthy machine gets one line for each area and a table of its GPUs" {
    use_fake 10.2
    FAKE_GPUS="7.5 3.0" FAKE_DRIVER=11040 run -0 "${HIDDEN[@]}" nvcc-shim doctor
    expect_equal "$output" "\
ok nvcc          CUDA 10.2 at $TOOLKIT/bin/nvcc, chosen by PATH
ok toolkits      no others
ok driver        for CUDA 11.4 and older (the number in nvidia-smi), so it can compile this toolkit's PTX
ok gpus          2 visible
                 arch  runs        toolkits         name
                 7.5   native      10.0 and later   Fake GPU 0
                 3.0   native      up to 10.2       Fake GPU 1
ok host compiler accepted by nvcc
ok torch         not in the active Python
ok settings      defaults
ok shell         builds reach the shim only under 'nvcc-shim run'"
}

@test "a finding is printed under its area, with its command" {
    use_fake 11.0
    FAKE_GPUS="6.1 19.0" NVCC_SHIM_QUIET=perhaps run -1 "${HIDDEN[@]}" nvcc-shim doctor
    expect_contains "$output" "6.1   native      8.0 to 12.9 "
    expect_contains "$output" "19.0  by JIT      none known here "
    expect_contains "$output" "
!! settings      defaults
   - NVCC_SHIM_QUIET: quiet is 'perhaps', but must be true or false
     \$ unset NVCC_SHIM_QUIET
"
}

@test "--json describes the machine" {
    use_fake 9.1
    add_fake 8.0
    FAKE_GPUS="6.1 7.5" FAKE_DRIVER=12040 examine
    expect_equal "$(jq -c 'del(.areas, .findings, .ok)' <<<"$REPORT")" "$(jq -c . <<JSON
{"nvcc": {"path": "$TOOLKIT/bin/nvcc", "version": "9.1"},
 "other_toolkits": [{"path": "$OTHER/bin/nvcc", "version": "8.0"}],
 "driver": "12.4",
 "gpus": [
  {"name": "Fake GPU 0", "capability": "6.1", "runs": "native", "first_toolkit": "8.0", "last_toolkit": "12.9"},
  {"name": "Fake GPU 1", "capability": "7.5", "runs": "native", "first_toolkit": "10.0", "last_toolkit": null}]}
JSON
)"
    expect_equal "$(field '[.areas[].name] | join(",")')" \
        "nvcc,toolkits,driver,gpus,host compiler,torch,settings,shell"
    expect_equal "$(field '.findings[0] | keys | join(",")')" area,command,id,problem
}

@test "odd bytes in a path stay inside their JSON string and their line" {
    local odd=$SANDBOX/$'a"b\nc\\d\xff'
    make_fake_toolkit "$odd" 10.2
    export NVCC_SHIM_NVCC=$odd
    examine
    expect_contains "$REPORT" 'a\"b\u000ac\\d\udcff/bin/nvcc'
    run -0 "${HIDDEN[@]}" nvcc-shim doctor
    expect_equal "${#lines[@]}" 8
}

@test "only a terminal gets colour, unless NO_COLOR or TERM forbids it" {
    need script
    use_fake 10.2
    export TERM=xterm SHELL=/bin/sh
    run -0 "${HIDDEN[@]}" script -qec 'nvcc-shim doctor' /dev/null </dev/null
    expect_contains "$output" $'\e[32mok\e[0m nvcc'
    for command in 'nvcc-shim doctor | cat' 'NO_COLOR=1 nvcc-shim doctor' \
        'TERM=dumb nvcc-shim doctor' 'nvcc-shim doctor --json'; do
        run -0 "${HIDDEN[@]}" script -qec "$command" /dev/null </dev/null
        expect_contains "$output" "CUDA 10.2"
        expect_lacks "$output" $'\e'
    done
}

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
    expect_equal "$(command_of no-nvcc)" "conda install -c conda-forge cuda-nvcc cuda-version=12.4"
    FAKE_GPUS=6.1 FAKE_DRIVER=13000 examine
    expect_contains "$(command_of no-nvcc)" cuda-version=12.9
}

@test "no-nvcc: without conda, leads to NVIDIA's archive" {
    rm "$BIN/conda"
    FAKE_DRIVER=12040 run -1 "${HIDDEN[@]}" env PATH="$BIN" "$SHIM" doctor
    expect_contains "$output" "/cuda-toolkit-archive  # install CUDA 12.4"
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
    expect_contains "$(command_of no-headers)" "cuda-cudart-dev cuda-version=14.0"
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

@test "driver-fails: an error, a crash or a hang" {
    use_fake 10.2
    for fault in "error:fails to start (error 999)" crash:crashed; do
        FAKE_DRIVER_FAULT=${fault%%:*} examine
        expect_findings driver-fails
        expect_contains "$(problem_of driver-fails)" "${fault#*:}"
    done
    FAKE_DRIVER_FAULT=hang NVCC_SHIM_TIMEOUT=1 examine
    expect_contains "$(problem_of driver-fails)" "did not answer in 1 s"
}

@test "driver-fails: the errors with a known cause name it, and the stub's command removes the stub" {
    use_fake 10.2
    while read -r error cause command; do
        FAKE_DRIVER_FAULT=$error examine
        expect_findings driver-fails
        expect_contains "$(problem_of driver-fails)" "$cause"
        expect_contains "$(command_of driver-fails)" "$command"
    done <<'CASES'
802 NVSwitch nvidia-fabricmanager
803 kernel reboot
804 forward-compatibility cuda-compat
34 stub LD_LIBRARY_PATH
CASES
    expect_equal "$(LD_LIBRARY_PATH=/a:/cuda/stubs/:/b bash -c "$(command_of driver-fails); printenv LD_LIBRARY_PATH")" /a:/b
}

@test "a driver compiles the PTX of a later toolkit that has the same PTX version" {
    use_fake 12.6
    FAKE_GPUS=9.0 FAKE_DRIVER=12050 examine
    expect_findings
    FAKE_GPUS=9.0 FAKE_DRIVER=12040 examine
    expect_findings driver-cannot-jit
}

# bats test_tags=toolkit
@test "host-compiler: one that passes the version check, but whose headers nvcc cannot read" {
    use_movable_real 11.2
    NVCC_APPEND_FLAGS="-ccbin=$(command -v g++)" examine
    expect_findings host-compiler
    expect_contains "$(problem_of host-compiler)" "nvcc cannot read its headers"
}

@test "a machine that only builds needs no driver, and a noisy driver spoils nothing" {
    use_fake 10.2
    FAKE_DRIVER=0 examine
    expect_findings
    expect_equal "$(summary_of driver)" "none found; building needs none"
    FAKE_DRIVER_FAULT=rubbish FAKE_GPUS=7.5 examine
    expect_equal "$(field '[.gpus[].capability] | join(" ")')" 7.5
}

@test "driver-cannot-jit: an older driver of the same major release" {
    use_fake 12.8
    FAKE_GPUS=9.0 FAKE_DRIVER=12020 examine
    expect_findings driver-cannot-jit
    expect_equal "$(field '.gpus[0].runs')" native
    expect_equal "$(command_of driver-cannot-jit)" \
        "conda install -c conda-forge cuda-nvcc cuda-version=12.2  # or update the driver to 570.26 or later"
}

@test "driver-too-old: switches to the installed toolkit that suits driver and GPU" {
    use_fake 11.0
    add_fake 8.0
    add_fake 10.0
    add_fake 10.2
    export FAKE_GPUS=7.5 FAKE_DRIVER=10010
    examine
    expect_findings driver-too-old
    expect_equal "$(field '.gpus[0].runs')" no
    follow driver-too-old
    expect_findings
    expect_equal "$(field .nvcc.version)" 10.0
}

@test "better-toolkit: a newer nvcc is hidden behind an old one" {
    use_fake 9.1
    add_fake 10.2
    export FAKE_GPUS="7.5 7.5"
    examine
    expect_findings better-toolkit shim-not-reached
    expect_contains "$(problem_of better-toolkit)" "CUDA 10.2 at $OTHER/bin/nvcc"
    follow better-toolkit
    expect_findings
}

@test "better-toolkit: not one that torch or the driver would refuse, nor against max_arch" {
    use_fake 10.2
    add_fake 11.0
    FAKE_GPUS=8.0 FAKE_DRIVER=10020 examine
    expect_findings gpu-by-jit shim-not-reached
    FAKE_GPUS=7.5 NVCC_SHIM_MAX_ARCH=6.1 examine
    expect_findings
    fake_torch 1.7.0 "'10.2'"
    FAKE_GPUS=8.0 examine
    expect_findings gpu-by-jit shim-not-reached
}

@test "gpu-by-jit: names an assembler that is installed, after which the GPU runs natively" {
    use_fake 11.0
    export FAKE_GPUS=9.0 PYTHONPATH="$SANDBOX/site packages"
    fake_ptxas "$PYTHONPATH/triton/backends/nvidia/bin/ptxas" 12.4 sm_90
    examine
    expect_findings gpu-by-jit shim-not-reached
    expect_equal "$(field '.gpus[0].runs')" jit
    follow gpu-by-jit
    expect_findings shim-not-reached
    expect_equal "$(field '.gpus[0].runs')" native
}

@test "gpu-by-jit: else the package whose ptxas knows the GPU and suits the driver" {
    use_fake 8.0
    while read -r gpu driver advice; do
        FAKE_GPUS=$gpu FAKE_DRIVER=$driver examine
        expect_contains "$(command_of gpu-by-jit)" "$advice"
    done <<'CASES'
9.0 11080 pip install nvidia-cuda-nvcc-cu11 && export NVCC_SHIM_ASSEMBLER=auto
9.0 12040 pip install nvidia-cuda-nvcc-cu12 &&
9.0 13000 pip install 'nvidia-cuda-nvcc==13.*' &&
7.0 13000 pip install nvidia-cuda-nvcc-cu12 &&
19.0 0 pip install nvidia-cuda-nvcc &&
7.5 10010 # install CUDA 10.1
CASES
}

@test "gpu-dropped: names the last toolkit for it, or one that is installed" {
    use_fake 11.0
    export FAKE_GPUS=3.0
    examine
    expect_findings gpu-dropped
    expect_contains "$(command_of gpu-dropped)" "# install CUDA 10.2"
    add_fake 9.2
    examine
    expect_findings gpu-dropped
    follow gpu-dropped
    expect_findings
}

@test "strict-refuses: a GPU that only a rewrite would serve does not run" {
    use_fake 10.2
    export FAKE_GPUS=13.0 NVCC_SHIM_MODE=strict
    examine
    expect_findings strict-refuses
    expect_equal "$(field '.gpus[0].runs')" no
    run -1 "$(nvcc-shim path)/nvcc" -c k.cu -arch=sm_130
    expect_equal "$output" "nvcc-shim: $(problem_of strict-refuses)"
    follow strict-refuses
    expect_equal "$(field '.gpus[0].runs')" jit
}

@test "the GPU line says what hides or replaces the GPUs" {
    use_fake 10.2
    CUDA_VISIBLE_DEVICES='' examine
    expect_equal "$(summary_of gpus)" "none visible with CUDA_VISIBLE_DEVICES=''"
    FAKE_GPUS=9.0 NVCC_SHIM_GPUS=6.1 examine
    expect_equal "$(summary_of gpus) $(field '.gpus[].capability')" "1, as set by NVCC_SHIM_GPUS 6.1"
}

# bats test_tags=toolkit
@test "host-compiler: a real nvcc rejects gcc, and accepts the one that doctor names" {
    use_movable_real 12.4
    examine
    [ -z "$(findings)" ] || skip "CUDA 12.4 does not accept this machine's gcc"
    script_at "$BIN/gcc" "exec $(command -v gcc) -U__GNUC__ -D__GNUC__=30 \"\$@\""
    ln -s gcc "$BIN/g++-30"
    ln -s "$(command -v g++)" "$BIN/g++-29"
    export NVCC_APPEND_FLAGS=-arch=sm_120
    examine
    expect_findings host-compiler
    expect_equal "$(problem_of host-compiler)" \
        "unsupported GNU version! gcc versions later than 13 are not supported! It accepts $BIN/g++-29"
    follow host-compiler
    expect_findings
}

# bats test_tags=toolkit
@test "host-compiler: a real nvcc finds none" {
    use_movable_real 12.4
    run -1 "${HIDDEN[@]}" env PATH="${REAL%/*}" "$SHIM" doctor
    expect_contains "$output" "nvcc cannot run one (gcc: No such file or directory)"
    expect_contains "$output" "$ sudo apt install g++"
}

@test "host-compiler: an old nvcc, with and without one that it accepts" {
    use_fake 9.0
    hook '[[ $1 != -c || $* == *g++-3 ]] ||
        { echo "#error -- unsupported GNU version! gcc versions later than 6 are not supported!"; exit 1; }'
    examine
    expect_findings host-compiler
    expect_contains "$(command_of host-compiler)" "sudo apt install g++-6 "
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

@test "torch-cuda-mismatch: installs torch's release, or switches to it" {
    need python3
    use_fake 11.0
    fake_torch 2.1.0+cu121 "'12.1'"
    examine
    expect_findings torch-cuda-mismatch
    expect_contains "$(command_of torch-cuda-mismatch)" cuda-version=12.1
    fake_torch 1.6.0 "'10.1'"
    add_fake 10.0
    add_fake 10.1
    add_fake 10.2
    examine
    follow torch-cuda-mismatch
    expect_findings
    expect_equal "$(field .nvcc.version)" 10.1
}

@test "torch-unknown-arch: for the GPU, or for TORCH_CUDA_ARCH_LIST" {
    need python3
    use_fake 11.0
    fake_torch 1.6.0 "'11.0'"
    export FAKE_GPUS=8.6
    examine
    expect_findings torch-unknown-arch shim-not-reached
    follow torch-unknown-arch
    expect_findings shim-not-reached
    FAKE_GPUS=7.5 TORCH_CUDA_ARCH_LIST="7.5 9.0" examine
    expect_equal "$(command_of torch-unknown-arch)" "export TORCH_CUDA_ARCH_LIST='7.5;8.0+PTX'"
}

@test "a torch without CUDA is no finding" {
    need python3
    use_fake 11.0
    fake_torch 2.4.0+cpu None
    examine
    expect_findings
    expect_equal "$(summary_of torch)" "2.4.0+cpu, built without CUDA"
}

@test "settings-error and settings-warning: the command opens the file at the line" {
    use_fake 11.0
    export NVCC_SHIM_CONFIG="$SANDBOX/it's:1: odd.yaml"
    script_at "$BIN/show-line" 'sed -n "${1#+}p" "$2"'
    for mistake in "error:mode: fast" "error:max_arch: 2.0" "error:gpus: {a: b}" "warning:mdoe: off"; do
        printf 'quiet: true\n%s\n' "${mistake#*:}" >"$NVCC_SHIM_CONFIG"
        examine
        expect_findings "settings-${mistake%%:*}"
        expect_equal "$(EDITOR=show-line bash -c "$(field '.findings[0].command')")" "${mistake#*:}"
    done
}

@test "settings-error and settings-warning: the command unsets the variable" {
    use_fake 11.0
    for mistake in error:MODE=fast error:MAX_ARCH=2.0 error:CONFIG=gone.yaml error:CONFIG=. \
        warning:MOED=off; do
        (
            export "NVCC_SHIM_${mistake#*:}"
            examine
            expect_findings "settings-${mistake%%:*}"
            follow "settings-${mistake%%:*}"
            expect_findings
        )
    done
}

@test "settings-error: a directory stands where the file belongs" {
    use_fake 11.0
    mkdir -p "$HOME/.config/nvcc-shim/config.yaml"
    examine
    expect_equal "$(command_of settings-error)" "ls -ld $HOME/.config/nvcc-shim/config.yaml"
}

@test "shim-not-reached: only where a GPU needs the shim" {
    use_fake 11.0
    FAKE_GPUS=8.0 examine
    expect_findings
    export FAKE_GPUS=8.6
    examine
    expect_findings shim-not-reached
    follow shim-not-reached
    expect_findings
    expect_contains "$(summary_of shell)" "nvcc is the shim"
}

@test "shim-bypassed: by a bare link, or by CUDA_HOME" {
    use_fake 11.0
    ln -s "$SHIM" "$BIN/nvcc"
    examine
    expect_findings shim-bypassed
    follow shim-bypassed
    expect_findings
    PATH=$(nvcc-shim path):$PATH
    export CUDA_HOME=$TOOLKIT
    examine
    expect_contains "$(problem_of shim-bypassed)" CUDA_HOME
    follow shim-bypassed
    expect_findings
}

@test "the toolkit in use is the one behind the shim on PATH" {
    use_fake 9.1
    add_fake 10.2
    PATH=$(NVCC_SHIM_NVCC=$OTHER nvcc-shim path):$PATH
    examine
    expect_equal "$(field .nvcc.version)" 10.2
}

@test "shim-off" {
    use_fake 11.0
    export NVCC_SHIM_MODE=off
    FAKE_GPUS=8.6 examine
    expect_findings shim-not-reached shim-off
    PATH=$(nvcc-shim path):$PATH
    examine
    expect_findings shim-off
    follow shim-off
    expect_findings
}

@test "--launch builds through the shim for the real GPUs, and leaves nothing behind" {
    use_fake 11.0
    builds_program 'echo 0 ok; echo 1 ok'
    FAKE_GPUS="7.5 8.6" NVCC_SHIM_GPUS=none NVCC_SHIM_LOG=$PWD/log examine --launch
    expect_findings
    expect_equal "$(summary_of launch)" "a test program gave the right answer on 2 of 2 GPUs"
    expect_contains "$(received)" arch=compute_80,code=compute_80
    expect_equal "$(find . "$TMPDIR" -mindepth 1)" ""
}

@test "launch-no-kernel-image: names a toolkit for the GPU that failed" {
    use_fake 11.0
    builds_program 'echo 0 ok; echo 1 no kernel image is available for execution on the device'
    FAKE_GPUS="7.5 3.0" examine --launch
    expect_findings gpu-dropped launch-no-kernel-image
    expect_contains "$(problem_of launch-no-kernel-image)" "GPU 1: no kernel image"
    expect_contains "$(command_of launch-no-kernel-image)" "# install CUDA 10.2"
    expect_contains "$(summary_of launch)" "1 of 2 GPUs"
}

@test "launch-driver-too-old" {
    use_fake 12.8
    builds_program 'echo 0 the provided PTX was compiled with an unsupported toolchain.'
    FAKE_GPUS=9.0 FAKE_DRIVER=12020 examine --launch
    expect_findings driver-cannot-jit launch-driver-too-old
    expect_contains "$(command_of launch-driver-too-old)" "update the driver to 570.26"
}

@test "launch-failed: a wrong answer, a crash, silence, or a GPU left out" {
    use_fake 11.0
    while IFS='|' read -r program problem command; do
        builds_program "$program"
        FAKE_GPUS="7.5 8.0" examine --launch
        expect_findings launch-failed
        expect_contains "$(problem_of launch-failed)" "$problem"
        expect_contains "$(command_of launch-failed)" "$command"
    done <<'CASES'
echo 0 ok; echo 1 wrong answer|GPU 1: wrong answer|nvidia-smi
echo 0 ok; echo 1 ok; kill -KILL $$|the program failed|nvidia-smi
true|it printed nothing|nvidia-smi
echo 0 ok; echo 7 ok|the program failed|nvidia-smi
echo 0 ok; echo 1 PTX JIT compilation was disabled|GPU 1: PTX JIT|unset CUDA_DISABLE_PTX_JIT
CASES
}

@test "launch-build-failed: the command shows the whole error, or lifts strict mode" {
    use_fake 11.0
    hook '[[ $1 != *.cu ]] || { echo "ld: cannot find -lcudart_static"; echo "ld: error 1"; exit 1; }'
    FAKE_GPUS=8.0 examine --launch
    expect_findings launch-build-failed
    run -1 bash -c "$(command_of launch-build-failed)"
    expect_contains "$output" "cannot find -lcudart_static"

    builds_program 'echo 0 ok'
    export FAKE_GPUS=8.6 NVCC_SHIM_MODE=strict
    examine --launch
    expect_contains "$(problem_of launch-build-failed)" "mode is strict"
    run "${HIDDEN[@]}" bash -c "$(command_of launch-build-failed)"
    expect_contains "$output" "right answer on 1 of 1 GPU"

    NVCC_SHIM_MODE=fast examine --launch
    expect_equal "$(command_of launch-build-failed)" "unset NVCC_SHIM_MODE"
}

@test "launch-impossible: no nvcc, no GPU, or no temporary directory" {
    FAKE_GPUS=8.0 examine --launch
    expect_findings no-nvcc launch-impossible
    expect_equal "$(command_of launch-impossible)" "$(command_of no-nvcc)"
    use_fake 11.0
    CUDA_VISIBLE_DEVICES='' examine --launch
    expect_equal "$(command_of launch-impossible)" "unset CUDA_VISIBLE_DEVICES"
    builds_program 'echo 0 ok'
    export FAKE_GPUS=8.0
    TMPDIR=$SANDBOX/gone examine --launch
    expect_findings nvcc-fails launch-impossible
    TMPDIR=$SANDBOX/gone run -0 "${HIDDEN[@]}" bash -c "$(command_of launch-impossible)"
}

# bats test_tags=toolkit
@test "--launch: a real nvcc builds the real program, whose runtime refuses an old driver" {
    use_movable_real 12.0
    FAKE_GPUS=12.0 FAKE_DRIVER=11000 examine --launch
    expect_findings driver-too-old launch-driver-too-old
    expect_contains "$(problem_of launch-driver-too-old)" "CUDA driver version is insufficient"
}

@test "no-cccl: NVIDIA's wheels without that one, which run finds in the active Python" {
    export PYTHONPATH=$SANDBOX/site-packages
    make_fake_toolkit "$PYTHONPATH/nvidia/cu13" 13.0
    run -0 "${HIDDEN[@]}" nvcc-shim run -- nvcc --version
    expect_contains "$output" "using CUDA 13.0 at $PYTHONPATH/nvidia/cu13/bin/nvcc"
    examine
    expect_findings no-cccl
    expect_contains "$(command_of no-cccl)" "pip install 'nvidia-cuda-cccl"
    mkdir "$PYTHONPATH/nvidia/cu13/include/nv"
    touch "$PYTHONPATH/nvidia/cu13/include/nv/target"
    examine
    expect_findings
}

@test "torch-lacks-gpu: its own library has no code for the GPU" {
    use_fake 11.0
    fake_torch 1.7.0 "'11.0'"
    mkdir "$PYTHONPATH/torch/lib"
    python3 "$ROOT/tests/fuzz/make_device_code_seeds.py" .
    mv fatbin "$PYTHONPATH/torch/lib/libtorch_cuda.so"
    FAKE_GPUS=8.0 examine
    expect_findings
    FAKE_GPUS=7.5 examine
    expect_findings torch-lacks-gpu
    expect_contains "$(problem_of torch-lacks-gpu)" "7.5 GPU, which runs 0 of its 1 fatbins"
}
