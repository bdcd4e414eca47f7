# For tests that provoke an error with a real tool, and then do as the advice says.
# shellcheck disable=SC2034,SC2154 # the tests read these variables, and run sets $output

# diagnosed ID COMMAND...: the command fails, and its error is that row's. Sets $TRY to the advice:
# the last line of a `run`, or else what `explain` makes of the output. $FAILED is the command.
diagnosed() {
    local id=$1 report
    shift
    FAILED=("$@")
    run ! "$@"
    report=$(nvcc-shim explain --json - <<<"$output") || true
    expect_equal "$(jq -r .error.id <<<"$report")" "$id" || { echo "$output" && return 1; }
    TRY=$(jq -r .error.command <<<"$report")
    TRY=${TRY/COMMAND/$(printf '%q ' "$@")}
    [[ $output != *"nvcc-shim: the command failed"* ]] || TRY=$(sed -n 's/^nvcc-shim: try: *//p' <<<"$output")
}

follow_advice() {
    echo "advice: $TRY"
    [ -n "$TRY" ]
    bash -c "$TRY"
}

# cured ID COMMAND...: the same, and the advice then passes.
cured() {
    diagnosed "$@"
    follow_advice
}

# hopeless ID COMMAND...: the same, and no command is offered.
hopeless() {
    diagnosed "$@"
    expect_equal "$TRY" ""
}

# mended SED-SCRIPT FILE: the command that was last diagnosed passes after that edit.
mended() {
    sed -i "$1" "$2"
    "${FAILED[@]}"
}

# kernel BODY [BEFORE]: writes k.cu.
kernel() {
    printf '%s\n__global__ void k(int *p) { %s }\n' "${2:-}" "$1" >k.cu
}

# A sandbox with k.cu and a 9.0 GPU. $RUN is `run` without flags.
start_advice() {
    isolate
    need jq
    export FAKE_GPUS=9.0
    kernel '*p = 1;'
    RUN=(nvcc-shim run --)
}

# also_installed RELEASE: puts that toolkit last on PATH.
also_installed() {
    local nvcc
    nvcc=$(find_real "$1") || skip "TEST_TOOLKITS has no CUDA $1"
    PATH+=:${nvcc%/*}
}

# A machine may have a toolkit's files in /usr/local, where gcc always looks. Sets $BARE to an option
# that hides them.
hide_usr_local() {
    mkdir -p root/usr
    ln -s /usr/{include,lib,lib64} root/usr
    ln -s /lib /lib64 root
    BARE=--sysroot=$PWD/root
}
