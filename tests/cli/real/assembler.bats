#!/usr/bin/env bats
# bats file_tags=toolkit
# The rule "Assemble", with real CUDA 11.2 and newer assemblers.
# shellcheck disable=SC2016 # the stand-in tools expand their own variables
# shellcheck disable=SC2030,SC2031 # each test is meant to have its own variables
load ../../support/common

BOTH=("-gencode=arch=compute_90,code=sm_90" "-gencode=arch=compute_120,code=sm_120")
EVERYTHING="compute_86 sm_120 sm_86 sm_90"

setup() {
    isolate
    use_real 11.2
    need_tool cuobjdump
    use_assembler 12.8
    cp "$ROOT/tests/gpu/module.cu" k.cu
}

teardown() {
    [ -z "${SANDBOX:-}" ] || expect_equal "$(find "$SANDBOX/tmp" -mindepth 1)" ""
}

use_assembler() {
    NEW=$(find_real "$1") || skip "TEST_TOOLKITS has no CUDA $1"
    NEW=${NEW%/*}
    export NVCC_SHIM_ASSEMBLER=$NEW/ptxas
}

# own_tools NAME=SCRIPT...: an assembler's folder with just these tools, each a script in front of
# the real one.
own_tools() {
    mkdir -p tools
    for spec in "$@"; do
        printf '#!/bin/bash\n%s\nexec %q "$@"\n' "${spec#*=}" "$NEW/${spec%%=*}" >"tools/${spec%%=*}"
        chmod +x "tools/${spec%%=*}"
    done
    export NVCC_SHIM_ASSEMBLER=$PWD/tools
}

link_separately() {
    nvcc -dc "$ROOT"/tests/gpu/{helper,caller}.cu "${BOTH[@]}"
    run -0 nvcc -dlink helper.o caller.o -o device.o "${BOTH[@]}"
}

every_mode() {
    use_assembler "$1"
    run -0 nvcc -c k.cu "${BOTH[@]}"
    expect_equal "$output" "nvcc-shim: CUDA 11.2 has no sm_90 (added in 11.8), sm_120 (added in 12.8); building sm_86 + PTX, and sm_90, sm_120 with ptxas $1"
    expect_equal "$(images_in k.o)" "$EVERYTHING"
    nvcc -fatbin k.cu "${BOTH[@]}"
    expect_equal "$(images_in k.fatbin)" "$EVERYTHING"
    nvcc "$ROOT/examples/squares.cu" -o program "${BOTH[@]}"
    # Its source depends on the arch.
    expect_equal "$(images_in program)" "compute_120 compute_86 compute_90 sm_120 sm_86 sm_90"
    link_separately
    expect_equal "$(images_in device.o)" "sm_120 sm_86 sm_90"
    expect_equal "$("$TOOL/bin/cuobjdump" -symbols device.o | grep -c 'STO_ENTRY.*call_helper')" 3
    for target in sm_89 sm_90 sm_120; do
        nvcc --cubin -arch $target k.cu
        expect_equal "$(head -c 4 k.cubin | tail -c 3) $(images_in k.cubin)" "ELF $target"
    done
    nvcc -dlink -cubin helper.o caller.o -arch=sm_90 -o linked.cubin
    expect_equal "$(images_in linked.cubin)" sm_90
}

@test "every mode gets sm_90 and sm_120 from the tools of 12.8" { every_mode 12.8; }
@test "every mode gets sm_90 and sm_120 from the tools of 13.2" { every_mode 13.2; }

@test "the toolkit's own tools still take such objects" {
    for release in 12.8 13.2; do
        use_assembler $release
        nvcc -dc "$ROOT"/tests/gpu/{helper,caller}.cu "${BOTH[@]}"
        NVCC_SHIM_ASSEMBLER=none nvcc helper.o caller.o -o program -arch=sm_90
        nvcc -c "$ROOT/examples/squares.cu" "${BOTH[@]}"
        "$REAL" squares.o -o program
    done
}

@test "the user's ptxas options apply to the native code too" {
    own_tools 'ptxas=echo "$*" >>asked'
    run -0 nvcc -c k.cu -arch=sm_90 -Xptxas -v,-O1 -maxrregcount 40 -lineinfo -ccbin gcc
    expect_contains "$output" "for 'sm_90'"
    for option in -O1 -maxrregcount=40 --generate-line-info; do
        expect_contains "$(tail -n 1 asked)" " $option "
    done
    nvcc -c k.cu -arch=sm_90 -G
    expect_contains "$(tail -n 1 asked)" " -g "
}

@test "--threads, --keep and parallel builds" {
    jobs=()
    for job in 1 2 3; do
        nvcc -c k.cu -o $job.o --threads 2 -gencode arch=compute_70,code=sm_70 "${BOTH[@]}" &
        jobs+=($!)
    done
    nvcc -c k.cu -o 4.o --keep -gencode arch=compute_70,code=sm_70 "${BOTH[@]}"
    for job in "${jobs[@]}"; do wait "$job"; done
    for job in 1 2 3 4; do
        expect_equal "$(images_in $job.o)" "compute_86 sm_120 sm_70 sm_86 sm_90"
    done
}

@test "ccache in front tells objects with native code from those without" {
    need ccache
    for pair in "none:compute_86 sm_86" "$NEW:compute_86 sm_86 sm_90" "$NEW:compute_86 sm_86 sm_90"; do
        NVCC_SHIM_ASSEMBLER=${pair%:*} nvcc-shim run -- ccache nvcc -c k.cu -arch=sm_90 -o k.o
        expect_equal "$(images_in k.o)" "${pair##*:}"
    done
    expect_equal "$(ccache --print-stats | awk '/cache_hit/ { hits += $2 } END { print hits }')" 1
}

@test "auto picks the oldest assembler that knows the target and that the driver can load" {
    export NVCC_SHIM_ASSEMBLER=auto FAKE_GPUS=9.0
    for release in 13.2 12.4 12.8; do
        use_real $release
    done
    use_real 11.2
    chosen() {
        CUDA_VISIBLE_DEVICES=$1$2 FAKE_DRIVER=$1 nvcc-shim explain --json -- -c k.cu "-arch=$2" | jq -r '.notes | join("; ")'
    }
    expect_contains "$(chosen 13000 sm_120)" "sm_120 with ptxas 12.8"
    expect_contains "$(chosen 13000 sm_110)" "sm_110 with ptxas 13."
    expect_contains "$(chosen 12040 sm_121)" "the driver is for CUDA 12.4, too old"
    expect_contains "$(chosen 13000 sm_150)" "no ptxas on this machine knows it"
}

@test "auto finds the ptxas of a Python wheel" {
    need python3
    mkdir -p site/triton/backends/nvidia/bin
    own_tools "ptxas=[ \"\$1\" != --help ] || { echo \"--gpu-name <n> (-arch) Allowed values for this option: 'sm_150'.\"; exit; }"
    mv tools/ptxas site/triton/backends/nvidia/bin
    NVCC_SHIM_ASSEMBLER=auto PYTHONPATH=$PWD/site run -0 nvcc-shim explain -- -c k.cu -arch=sm_150
    expect_contains "$output" "$PWD/site/triton/backends/nvidia/bin/ptxas"
    expect_contains "$output" "sm_86 sm_150 compute_86"
}

# falls_back WHY NVCC-ARGUMENTS...
falls_back() {
    run -0 nvcc k.cu -o out "${@:2}"
    expect_equal "${#lines[@]}" 2
    expect_contains "${lines[1]}" "nvcc-shim: warning: no native code for sm_"
    expect_contains "$output" "$1"
    expect_equal "$(images_in out)" "compute_86 sm_86"
}

@test "with no fitting assembler it falls back, and says why" {
    NVCC_SHIM_ASSEMBLER=/no/ptxas falls_back "no ptxas at /no/ptxas" -c -arch=sm_90
    falls_back "does not know it" -c -arch=sm_121
    NVCC_SHIM_ASSEMBLER=$(type -P false) falls_back "does not know it" -c -arch=sm_90
}

@test "an assembler error falls back, also for a cubin" {
    own_tools 'ptxas=[[ $1 == --* ]] || { echo "note"; echo "ptxas fatal   : out of order" >&2; exit 1; }'
    falls_back "ptxas fatal : out of order" -c -arch=sm_90
    falls_back "a fatbin (not a cubin)" --cubin -arch=sm_90
    own_tools 'ptxas=[[ $1 == --* ]] || kill -KILL $$'
    falls_back "the newer tool failed" -c -arch=sm_90
}

@test "one target can fail while another is built" {
    own_tools 'ptxas=[[ $1 != -arch=sm_120 ]] || exit 1'
    run -0 nvcc -c k.cu "${BOTH[@]}" -gencode arch=compute_121,code=sm_121
    expect_contains "$output" "no native code for sm_120"
    expect_contains "$output" "no native code for sm_121: ptxas 12.8 does not know it"
    expect_equal "$(images_in k.o)" "compute_86 sm_86 sm_90"
}

@test "a cubin that no fatbinary at hand takes falls back" {
    use_assembler 13.2
    own_tools ptxas=
    falls_back "fatbinary" -c -arch=sm_90
}

@test "a device link that cannot be native keeps the lowered one" {
    nvcc -dc "$ROOT"/tests/gpu/{helper,caller}.cu -arch=sm_90
    own_tools ptxas=
    run -0 nvcc -dlink helper.o caller.o -o device.o -arch=sm_90
    expect_contains "$output" "there is no nvlink beside the assembler"
    expect_equal "$(images_in device.o)" sm_86
    run -0 nvcc "$ROOT/examples/squares.cu" -arch=sm_90
    expect_lacks "$output" warning
}

@test "a native link that would leave kernels or variables out is not used, however they come" {
    echo '__device__ int table[4];' >variable.cu
    "$REAL" -dc k.cu variable.cu -gencode arch=compute_86,code=sm_86
    ar rc libk.a k.o
    nvcc -dc "$ROOT"/tests/gpu/{helper,caller}.cu -arch=sm_90
    for input in k.o "k.o -w" "k.o -Xnvlink -suppress-arch-warning" libk.a "-L. -lk" variable.o; do
        read -ra words <<<"$input"
        run -0 nvcc -dlink helper.o caller.o "${words[@]}" -o device.o -arch=sm_90
        expect_contains "$output" "no native code for sm_90: the link would lack"
        expect_equal "$(images_in device.o)" sm_86
    done
}

@test "behind a script that keeps the stand-ins out, it builds and claims no native code" {
    script_at clearing/nvcc "exec env -i PATH=/usr/bin:/bin TMPDIR=\$TMPDIR $REAL \"\$@\""
    script_at reordering/nvcc "PATH=${REAL%/*}:\$PATH exec $REAL \"\$@\""
    for script in clearing reordering; do
        NVCC_SHIM_NVCC=$PWD/$script/nvcc falls_back "keeps the shim out of its steps" -c -arch=sm_90
        expect_lacks "$output" "with ptxas"
    done
}

@test "a command with nothing to assemble claims nothing" {
    echo 'int main() {}' >host.cpp
    for words in "-c host.cpp" host.o "-dlink host.o"; do
        read -ra words <<<"$words"
        run -0 nvcc "${words[@]}" -arch=sm_90
        expect_lacks "$output" "with ptxas"
        expect_lacks "$output" warning
    done
}

@test "with no driver to ask, it names the one that the assembled code needs" {
    NVCC_SHIM_GPUS=none run -0 nvcc-shim explain -- -c k.cu -arch=sm_90
    expect_contains "$output" "needs a driver for CUDA 12.0 (525.60.13 or later)"
}

@test "LTO and dry runs fall back; -E and -ptx need no assembler" {
    run -0 nvcc -dc -dlto k.cu -arch=sm_90
    expect_contains "$output" "cannot be made from LTO IR"
    run -0 nvcc --dryrun -c k.cu -arch=sm_90
    expect_contains "$output" "the steps that --dryrun lists cannot include it"
    for mode in -E -ptx; do
        run -0 nvcc $mode k.cu -arch=sm_90 -o out
        expect_lacks "$output" "native code"
        expect_lacks "$output" "with ptxas"
    done
}

@test "a temporary directory that cannot hold the helpers falls back" {
    mkdir a:b
    TMPDIR=$PWD/a:b falls_back "temporary directory" -c -arch=sm_90
    expect_equal "$(ls -A a:b)" ""
}

@test "a failed compile keeps nvcc's status and the earlier output" {
    echo 'not C++' >bad.cu
    echo earlier >out
    run "$REAL" -c bad.cu -o out
    run "-$status" nvcc -c bad.cu -o out -arch=sm_90
    expect_equal "$(cat out)" earlier
    echo '__global__ void k() { asm("nonsense;"); }' >bad.cu
    run ! nvcc -c bad.cu -arch=sm_90
    [ ! -e bad.o ]
}

@test "an interrupted compile leaves no temporary file and no half-written output" {
    own_tools 'ptxas=[[ $1 == --* ]] || { echo half >k.o; echo $$ >started; exec sleep 600; }'
    setsid nvcc -c k.cu -arch=sm_90 3>&- &
    compile=$!
    until [ -s started ] || ! kill -0 $compile; do sleep 0.1; done
    kill -TERM -- -$compile
    status=0
    wait $compile || status=$?
    [ "$status" != 0 ]
    [ ! -e k.o ]
    run ! grep -s '^State:.S' "/proc/$(cat started)/status"
}

@test "a command that is left alone, or only raised, stays a plain exec" {
    own_tools 'ptxas=touch used'
    run -0 nvcc -c k.cu -arch=sm_80
    expect_equal "$output" ""
    nvcc -c k.cu -arch=sm_30
    [ ! -e used ]
}

@test "an output that is no regular file is written in place, and never removed" {
    ln -s /dev/full full
    run ! nvcc --cubin k.cu -arch=sm_90 -o full
    [ -L full ]
    run ! nvcc --cubin k.cu -arch=sm_90 -o missing/k.cubin
    ln -s elsewhere link
    nvcc --cubin k.cu -arch=sm_90 -o link -ccbin=gcc
    expect_equal "$(images_in elsewhere)" sm_90
}

@test "--run passes on the program's failure and keeps the program" {
    echo 'int main() { return 3; }' >three.cu
    run ! nvcc --run three.cu -arch=sm_90 -o three
    expect_contains "$output" "sm_90 with ptxas 12.8"
    run -3 ./three
}

@test "the host compiler and a program under --run see the user's own environment" {
    script_at host/g++ "[[ \$* != *' -c '* ]] || env | sort >\$SEEN; exec $(dirname "$(realpath "$REAL")")/g++-10 \"\$@\""
    echo '#include <cstdlib>
        int main(int, char **argv) { return system(argv[1]); }' >show.cu
    for assembler in none "$NEW"; do
        mkdir -p "$HOME/.config/nvcc-shim"
        echo "assembler: $assembler" >"$HOME/.config/nvcc-shim/config.yaml"
        env -u NVCC_SHIM_ASSEMBLER SEEN=host-sees nvcc --run show.cu -arch=sm_90 -ccbin host/g++ \
            -odir . --run-args env | sort | cat - host-sees | grep -v '^\(_[A-Z_]*\|SHLVL\)=' >"${assembler##*/}.seen"
    done
    expect_equal "$(images_in a.out)" "compute_86 sm_86 sm_90"
    grep -q "^TMPDIR=$TMPDIR$" bin.seen
    expect_equal "$(comm -3 <(sort none.seen) <(sort bin.seen) | cut -d= -f1)" ""
}

@test "a compile that warns finishes under stty tostop" {
    need script
    echo '#warning hello' >>k.cu
    run -0 timeout 120 script -qec 'stty tostop; nvcc -c k.cu -arch=sm_90' /dev/null </dev/null
    expect_contains "$output" "hello"
    expect_equal "$(images_in k.o)" "compute_86 sm_86 sm_90"
}

@test "a toolkit that shows no profile falls back" {
    use_fake 10.2
    echo '[ "$1" != --dryrun ] || exit 1' >hook
    FAKE_HOOK=$PWD/hook run -0 nvcc -c k.cu -arch=sm_90
    expect_contains "$output" "nvcc does not show its profile"
    TMPDIR=/no/such/place run -0 nvcc -c k.cu -arch=sm_90
    expect_contains "$output" "the temporary directory cannot be written"
    expect_equal "$(received)" "-c k.cu -arch=sm_75"
}

@test "a newer toolkit can borrow an assembler too" {
    use_real 12.4
    use_assembler 13.2
    run -0 nvcc -rdc=true "$ROOT"/tests/gpu/{helper,caller}.cu -arch=sm_120 -o program
    expect_lacks "$output" warning
    expect_equal "$(images_in program)" "compute_90 sm_120 sm_90"
}
