#!/usr/bin/env bats
# What reaches the compiler, on the fake nvcc and on every real one.
# shellcheck disable=SC2030,SC2031 # each test is meant to have its own variables
load ../support/common

setup() {
    isolate
    cp "$ROOT/examples/squares.cu" k.cu
}

# on_every_toolkit FUNCTION. sm_150 is too new for all of them, and $highest takes its place.
on_every_toolkit() {
    need_toolkits
    need_tool cuobjdump
    local nvcc
    while read -r nvcc; do
        echo "with $nvcc"
        highest=$("$nvcc" --list-gpu-code | sed 's/sm_//' | sort -n | tail -n 1)
        PATH=$BIN:${nvcc%/*}:$PATH REAL=$nvcc "$1" </dev/null
    done < <(real_toolkits)
}

@test "a valid command arrives unchanged, and the shim says nothing" {
    use_fake 9.0
    run -0 nvcc -c k.cu -gencode arch=compute_60,code=sm_60 -Xcompiler -arch=sm_99
    expect_equal "$output" ""
    expect_equal "$(received)" "-c k.cu -gencode arch=compute_60,code=sm_60 -Xcompiler -arch=sm_99"
}

@test "a rewrite prints one line on stderr and nothing on stdout" {
    use_fake 10.2
    nvcc -c k.cu -arch=sm_86 >out 2>err
    expect_equal "$(cat err)" "nvcc-shim: CUDA 10.2 has no sm_86 (added in 11.1); building sm_75 + PTX, which the driver compiles at first launch"
    [ ! -s out ]
    expect_equal "$(received)" "-c k.cu -arch=sm_75"
}

@test "every old release gets its highest desktop target" {
    for pair in 6.5:52 7.0:52 7.5:52 8.0:61 9.0:70 9.1:70 9.2:70 10.0:75 10.1:75 10.2:75 11.0:80; do
        use_fake "${pair%:*}"
        nvcc -c k.cu -arch=sm_90
        expect_equal "$(received)" "-c k.cu -arch=sm_${pair#*:}"
    done
}

@test "a toolkit newer than the table works from its help alone" {
    use_fake 15.1
    run -0 nvcc -c k.cu -arch=sm_140
    expect_equal "$output" ""
    nvcc -c k.cu -arch=sm_150
    expect_equal "$(received)" "-c k.cu -arch=sm_140"
    nvcc -c k.cu -arch=sm_80
    expect_equal "$(received)" "-c k.cu -arch=sm_90"
}

# The fake nvcc gets the system's preprocessor for k.cu, or for stdin, and fails as a program of --run.
preprocess_for_real() {
    export FAKE_HOOK=$SANDBOX/hook
    cat >"$FAKE_HOOK" <<'HOOK'
[[ $* != *--run* ]] || { touch a.out; exit 3; }
if [[ $* =~ -E\ -arch=compute_([0-9]+)(\ -Xcompiler\ ([^ ]+))? ]]; then
    source=k.cu
    [[ " $* " != *" - "* ]] || { source=piped; cat >piped; }
    exec cc -E -x c $source "-D__CUDA_ARCH__=${BASH_REMATCH[1]}0" ${BASH_REMATCH[3]//,/ }
fi
HOOK
}

@test "an old release refuses source that reads the arch, also on stdin, and explain leaves stdin alone" {
    use_fake 10.2
    preprocess_for_real
    echo 'int arch = __CUDA_ARCH__;' >k.cu
    run -1 nvcc -c -x cu - -arch=sm_20 -gencode arch=compute_90,code=sm_90 <k.cu
    expect_contains "$output" "nothing is built: piped:1 needs sm_20"
    run -0 sh -c 'nvcc-shim explain -- -c -x cu - -arch=sm_90 >/dev/null && cat' <k.cu
    expect_equal "$output" "$(<k.cu)"
}

@test "on an old release, source that may count on lock step does not get the GPU's own arch" {
    use_fake 10.2
    preprocess_for_real
    while read -r type named built; do
        echo "$type int arch = __CUDA_ARCH__;" >k.cu
        NVCC_SHIM_GPUS=7.5 NVCC_SHIM_TARGETS=cover nvcc -c k.cu -gencode "arch=compute_$named,code=sm_$named"
        expect_contains "$(received)" "arch=compute_$built,code=sm_75"
    done <<'ROWS'
const 61 75
volatile 61 61
volatile 72 75
ROWS
}

@test "on an old release, a program that fails under --run is run once, and kept" {
    use_fake 10.2
    preprocess_for_real
    : >k.cu
    fake_ptxas newer/ptxas 12.8 sm_90
    NVCC_SHIM_COMPAT=on NVCC_SHIM_ASSEMBLER=$PWD/newer run -3 nvcc --run k.cu -arch=sm_90
    expect_equal "$(grep -c -e --run "$FAKE_CALLS") $(ls a.out)" "1 a.out"
}

@test "a name that cannot be repaired is explained, and nvcc refuses it" {
    use_fake 10.2
    run -1 nvcc -c k.cu -arch=sm_860
    expect_contains "${lines[0]}" "nvcc-shim: '-arch=sm_860' names no GPU"
    expect_contains "${lines[1]}" "nvcc fatal"
}

@test "the shim claims no flag of its own" {
    use_fake 9.0
    run -0 nvcc --version
    expect_equal "$output" "Cuda compilation tools, release 9.0, V9.0.17"
    nvcc explain --json
    expect_equal "$(received)" "explain --json"
}

@test "a release that reads no NVCC_APPEND_FLAGS is left alone" {
    use_fake 9.0
    NVCC_APPEND_FLAGS=-arch=sm_90 run -0 nvcc -c k.cu
    expect_equal "$output$(received)" "-c k.cu"
}

builds_and_links() {
    echo '__global__ void k(int *p) { *p = 1; } int main() {}' >k.cu
    run ! "$REAL" k.cu -arch=sm_150 -o program
    nvcc k.cu -gencode=arch=compute_150,code=sm_150 -o program
    expect_equal "$(images_in program)" "compute_$highest sm_$highest"
}

# bats test_tags=toolkit
@test "real toolkits: compile and link" { on_every_toolkit builds_and_links; }

links_device_code() {
    nvcc -dc "$ROOT"/tests/gpu/{helper,caller}.cu -arch=sm_150
    nvcc -dlink helper.o caller.o -o device.o -arch=sm_150
    # A device link for the wrong target would succeed too, without the kernel.
    grep -c '\.text\._Z11call_helper' device.o
}

# bats test_tags=toolkit
@test "real toolkits: a device link keeps the kernels" { on_every_toolkit links_device_code; }

reads_nested_files_and_variables() {
    printf -- '-DOUTER=1\r\n-optf inner.rsp\r\n' >outer.rsp
    echo '"--generate-code=arch=compute_20,code=[compute_20,sm_20]" "-DINNER=a b"' >inner.rsp
    sums=$(cksum ./*.rsp)
    echo 'OUTER INNER FIRST LAST' >macros.cu
    NVCC_PREPEND_FLAGS='-DFIRST=2 -arch=sm_21' NVCC_APPEND_FLAGS='-DLAST=3' \
        run -0 nvcc -E macros.cu --options-file outer.rsp
    expect_equal "${lines[-1]}" "1 a b 2 3"
    NVCC_APPEND_FLAGS='-arch=sm_20' run -0 nvcc --version
    expect_equal "$(cksum ./*.rsp)" "$sums"
    expect_equal "$(ls -A "$TMPDIR")" ""
}

# bats test_tags=toolkit
@test "real toolkits: options files and variables" { on_every_toolkit reads_nested_files_and_variables; }

leaves_pipes_alone() {
    echo PIPED >macros.cu
    run -0 nvcc -E macros.cu -arch=sm_20 -optf <(echo -DPIPED=through)
    expect_equal "${lines[-1]}" through
    mkfifo named
    echo -DPIPED=named >named &
    run -0 nvcc -E macros.cu -arch=sm_20 -optf named
    expect_equal "${lines[-1]}" named
    rm named
    expect_equal "$(echo -DPIPED=stdin | nvcc -E macros.cu -arch=sm_20 -optf /dev/stdin | tail -n 1)" stdin
}

# bats test_tags=toolkit
@test "real toolkits: a pipe is left for nvcc to read" { on_every_toolkit leaves_pipes_alone; }

# bats test_tags=toolkit
@test "a missing f target keeps the features of its family" {
    use_real 13.2
    echo '__global__ void k(float *p) { asm("redux.sync.max.f32 %0, %0, -1;" : "+f"(*p)); }' >k.cu
    for source in 107f 100f; do
        run -0 nvcc -c k.cu -gencode "arch=compute_$source,code=sm_107"
        expect_contains "$output" "has no sm_107f (added in 13.4); building sm_103f"
    done
}

# bats test_tags=toolkit
@test "the Tile modes get a target that they take" {
    use_real 13.5
    for mode in --tilecubin --tilebc --tilefatbin "-c --tile-only"; do
        read -ra words <<<"--dryrun --enable-tile k.cu $mode"
        for target in sm_52 sm_75; do
            run -1 "$REAL" "${words[@]}" -arch=$target
            run -0 nvcc "${words[@]}" -arch=$target
            expect_contains "$output" "Tile code needs compute_80 or later"
            expect_contains "$output" "-arch compute_80"
        done
    done
    run -0 nvcc "${words[@]}" -gencode=arch=compute_{75,90},code=sm_90
    expect_lacks "$output" nvcc-shim:
}

# bats test_tags=toolkit
@test "CUDA 11.2 builds sm_90 as sm_86, and PTX for both" {
    use_real 11.2
    need_tool cuobjdump
    nvcc -gencode=arch=compute_90,code=sm_90 k.cu -o program
    expect_equal "$(images_in program)" "compute_86 compute_90 sm_86"
}

# bats test_tags=toolkit
@test "a cubin that could not load becomes a fatbin under the same name, unless it is to be kept" {
    use_real 11.2
    need_tool cuobjdump
    mkdir out
    nvcc --cubin -arch sm_90 k.cu -odir out
    expect_equal "$(images_in out/k.cubin)" "compute_86 compute_90 sm_86"
    NVCC_SHIM_CUBIN=keep run -0 nvcc --cubin -arch sm_90 k.cu
    expect_contains "$output" "will not load on a 9.0 GPU"
    expect_equal "$(head -c 4 k.cubin | tail -c 3)" ELF
}

# bats test_tags=toolkit
@test "an options file too long for a command line still builds after a rewrite" {
    use_real 12.4
    { yes -- --expt-relaxed-constexpr | head -n 100000 && echo -arch=sm_120 -DLAST=seen; } >long.rsp
    [ "$(wc -c <long.rsp)" -gt 2097152 ]
    echo LAST __CUDA_ARCH__ >macros.cu
    run -0 nvcc -E macros.cu -optf long.rsp
    expect_equal "${lines[-2]}" "seen 1200"
    expect_equal "$(ls -A "$TMPDIR")" ""
}

# bats test_tags=toolkit
@test "an options file with a byte-order mark is read in a rewrite, and named otherwise" {
    use_real 12.4
    printf '\xef\xbb\xbf-arch=sm_120\r\n' >marked.rsp
    nvcc --dryrun -c k.cu -optf marked.rsp
    printf '\xef\xbb\xbf-arch=sm_80\r\n' >marked.rsp
    run -1 nvcc --dryrun -c k.cu -optf marked.rsp
    expect_contains "${lines[0]}" "marked.rsp, which starts with a byte-order mark"
}

# bats test_tags=toolkit
@test "with a warm cache no process starts before the exec" {
    need strace
    use_real 11.2
    for target in sm_80 sm_90; do
        nvcc --dryrun -c k.cu -arch=$target
        ASAN_OPTIONS=detect_leaks=0 strace -o trace -e trace=process nvcc --dryrun -c k.cu -arch=$target
        expect_equal "$(head -n 2 trace | cut -d'(' -f1 | paste -sd ' ')" "execve execve"
        expect_contains "$(sed -n 2p trace)" "\"$(realpath "$REAL")\""
    done
}
