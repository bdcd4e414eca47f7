#!/usr/bin/env bats
# Settings, the config command and the log.
load ../support/common

setup() {
    isolate
    use_fake 10.2
    CONFIG=$HOME/.config/nvcc-shim/config.yaml
    mkdir -p "${CONFIG%/*}"
}

# The line of `config` for one key, with single spaces.
setting() {
    nvcc-shim config | tr -s ' ' | sed -n "s/^$1: //p"
}

@test "variables beat the named file, which beats the user's, which beats the defaults" {
    printf 'gpus: 6.1\ncubin: keep\nmax_arch: 70\n' >"$CONFIG"
    printf '\ngpus: [7.0, sm_75]\nmax_arch: 6.1\n' >named.yaml
    export NVCC_SHIM_CONFIG=named.yaml NVCC_SHIM_MAX_ARCH=sm_52
    expect_equal "$(setting max_arch)" "sm_52 (NVCC_SHIM_MAX_ARCH)"
    expect_equal "$(setting gpus)" "7.0,sm_75 (named.yaml:2)"
    expect_equal "$(setting cubin)" "keep ($CONFIG:2)"
    expect_equal "$(setting mode)" "rewrite (default)"
}

@test "the system's file comes last" {
    mkdir etc
    printf 'quiet: yes\ncubin: keep\n' >etc/config.yaml
    echo 'cubin: fatbin' >"$CONFIG"
    need_namespaces
    run -0 bwrap --dev-bind / / --tmpfs /etc --ro-bind etc /etc/nvcc-shim nvcc-shim config
    expect_contains "$(tr -s ' ' <<<"$output")" "quiet: yes (/etc/nvcc-shim/config.yaml:1)"
    expect_contains "$(tr -s ' ' <<<"$output")" "cubin: fatbin ($CONFIG:1)"
}

@test "no file is read from the tree being built" {
    mkdir -p here/nvcc-shim
    echo 'mode: off' | tee config.yaml >here/nvcc-shim/config.yaml
    expect_equal "$(XDG_CONFIG_HOME=here setting mode)" "rewrite (default)"
    expect_equal "$(XDG_CONFIG_HOME=$PWD/here setting mode)" "off ($PWD/here/nvcc-shim/config.yaml:1)"
}

@test "a file as people save it reads like a clean one" {
    for text in '\xef\xbb\xbfmax_arch: 6.1\r\nquiet: true\r\n' '\n\n# note\nMax-Arch:   SM_61  \nQUIET: Yes' \
        '---\nmax_arch: "61"\nlog:\ngpus: []\nnvcc: ~\nquiet: on\n...\n' '{max_arch: 61, quiet: 1}'; do
        printf %b "$text" >"$CONFIG"
        run -0 nvcc -c k.cu -arch=sm_75
        expect_equal "$output$(received)" "-c k.cu -arch=sm_61"
    done
    printf 'max_arch: 5.2\r\n' | iconv -t UTF-16 >"$CONFIG"
    nvcc -c k.cu -arch=sm_75
    expect_equal "$(received)" "-c k.cu -arch=sm_52"
    for text in '' '# nothing\n' '---\n'; do
        printf %b "$text" >"$CONFIG"
        NVCC_SHIM_CONFIG=/dev/null run -0 nvcc -c k.cu -arch=sm_75
        expect_equal "$output" ""
    done
}

@test "a mistake is an error with file, line and cause" {
    while IFS='|' read -r text message; do
        printf %b "$text" >"$CONFIG"
        run -2 nvcc -c k.cu
        expect_contains "$output" "$CONFIG:$message"
        run -2 nvcc-shim config
    done <<'CASES'
\nmode: fast|2: mode is 'fast', but must be rewrite, strict or off
gpus: 8.6,big|1: gpus is '8.6,big'
gpus: ","|1: gpus is ','
max_arch: 90a|1: max_arch is '90a'
max_arch: 860|1: max_arch is '860'
cubin: elf|1: cubin is 'elf'
quiet: maybe|1: quiet is 'maybe'
timeout: 0|1: timeout is '0'
timeout: 5s|1: timeout is '5s'
timeout: 9999|1: timeout is '9999'
timeout: 00|1: timeout is '00'
cuda: 0.5|1: cuda is '0.5'
cuda: 128|1: cuda is '128'
cuda: 12.100|1: cuda is '12.100'
gpus: &one 8.6\nmax_arch: *one|2: YAML aliases are not allowed
{quiet: no, @}|1: found character that cannot start any token
quiet: no\nQuiet: yes|2: quiet is already set on line 1
mode: [strict]|1: mode takes one value, not a list
quiet: no\n\tmode: strict|2: found a tab
mode=strict|1: expected lines of the form 'key: value'
mode: strict|1: a no-break space follows the colon
mode:\n  deep: er|2: a value must be one word or a flat list
gpus: [[8.6]]|1: a value must be one word or a flat list
gpus: [8.6|2: did not find expected
log: "open|1: found unexpected end of stream
[a]: b|1: a key must be one word
quiet: no\n# caf\xe9\n\n|2: invalid trailing UTF-8 octet (save the file as UTF-8)
CASES
    rm "$CONFIG"
    NVCC_SHIM_MODE=fast run -2 nvcc -c k.cu
    expect_contains "$output" "NVCC_SHIM_MODE: mode is 'fast'"
    NVCC_SHIM_CONFIG=missing.yaml run -2 nvcc -c k.cu
    expect_equal "$output" "nvcc-shim: missing.yaml: No such file or directory"
    NVCC_SHIM_CONFIG=. run -2 nvcc -c k.cu
    expect_equal "$output" "nvcc-shim: .: Is a directory"
    NVCC_SHIM_CONFIG=/dev/zero run -2 nvcc -c k.cu
    expect_equal "$output" "nvcc-shim: /dev/zero: not a regular file"
    truncate -s 65K large.yaml
    NVCC_SHIM_CONFIG=large.yaml run -2 nvcc -c k.cu
    expect_equal "$output" "nvcc-shim: large.yaml: larger than the limit of 64 KiB"
    NVCC_SHIM_MAX_ARCH=2.0 run -2 nvcc -c k.cu
    expect_contains "$output" "below every target of CUDA 10.2"
}

@test "an unknown key is a warning that names the nearest one" {
    echo 'maxarch: 70' >"$CONFIG"
    NVCC_SHIM_GPU=8.6 NVCC_SHIM_SOMETHING_ELSE=1 NVCC_SHIM_MODE='' run -0 nvcc -c k.cu
    expect_equal "${lines[0]}" "nvcc-shim: warning: $CONFIG:1: unknown key 'maxarch'; did you mean 'max_arch'?"
    expect_equal "${lines[1]}" "nvcc-shim: warning: unknown variable NVCC_SHIM_GPU; did you mean NVCC_SHIM_GPUS?"
    expect_equal "${#lines[@]}" 2
}

@test "mode off only execs, even with a broken config" {
    printf 'mode: off\ngpus: [' >"$CONFIG"
    run -1 nvcc -c k.cu -arch=sm_90
    expect_equal "$output" "nvcc fatal   : Unsupported gpu architecture 'sm_90'"
    printf '{{{' >"$CONFIG"
    NVCC_SHIM_MODE=off run -0 nvcc -c k.cu
    expect_equal "$output" ""
    expect_equal "$(grep -vc k.cu "$FAKE_CALLS")" 0
}

@test "strict refuses a loss, even when quiet, and allows a repair" {
    export NVCC_SHIM_MODE=strict NVCC_SHIM_QUIET=1
    run -1 nvcc -c k.cu -arch=sm_86
    expect_contains "$output" "the compiler would optimize for compute_75, not compute_86"
    [ ! -e "$FAKE_ARGV" ]
    nvcc -c k.cu -arch=7.5
    expect_equal "$(received)" "-c k.cu -arch=sm_75"
}

# bats test_tags=toolkit
@test "max_arch and strict work on a real toolkit" {
    use_real 12.4
    NVCC_SHIM_MAX_ARCH=8.0 run -0 nvcc --dryrun -c k.cu -arch=all-major
    expect_contains "$output" "kind=ptx,sm=80"
    expect_lacks "$output" "sm=90"
    NVCC_SHIM_MODE=strict run -1 nvcc --dryrun -c k.cu -arch=sm_120
}

@test "paths in a file start from that file, or from home" {
    make_fake_toolkit "${CONFIG%/*}/cuda" 9.0
    printf 'nvcc: cuda/bin/nvcc\nlog: ~/logs/shim.jsonl\n' >"$CONFIG"
    nvcc -c k.cu -arch=sm_90
    expect_equal "$(jq -r .toolkit "$HOME/logs/shim.jsonl")" 9.0
}

@test "the log gets one JSON line for each rewrite, and none for anything else" {
    export NVCC_SHIM_LOG=log
    nvcc -c k.cu -arch=sm_90
    nvcc -c k.cu -arch=sm_70
    run -1 nvcc -c k.cu -arch=sm_900
    nvcc -c k.cu -arch=sm_20
    expect_equal "$(jq -c '[.format, .directory, .before[2], .argv[2], .images]' log)" \
        "[1,\"$PWD\",\"-arch=sm_90\",\"-arch=sm_75\",[\"sm_75\",\"compute_75\"]]
[1,\"$PWD\",\"-arch=sm_20\",\"-arch=sm_30\",[\"sm_30\",\"compute_30\"]]"
}

@test "files of format 1 still open: a config applies whole, and a log keeps its fields" {
    cp "$ROOT/tests/data/format-1/config.yaml" "$CONFIG"
    run -0 nvcc-shim config
    expect_equal "$(grep -c "($CONFIG:" <<<"$output")" 9
    expect_lacks "$output" warning
    rm "$CONFIG"
    cp "$ROOT/tests/data/format-1/log.jsonl" log
    NVCC_SHIM_LOG=log nvcc -c k.cu -arch=sm_90
    jq -es 'length == 2 and (map(map_values(type)) | .[0] as $old | .[1] | contains($old))' log
}

@test "off, false, no and 0 turn off whatever can be off, and name no file" {
    use_fake 9.0
    for word in off False NO 0; do
        NVCC_SHIM_LOG=$word NVCC_SHIM_ASSEMBLER=$word NVCC_SHIM_MAX_ARCH=$word NVCC_SHIM_GPUS=$word \
            NVCC_SHIM_COMPAT=$word NVCC_SHIM_TARGETS=$word run -0 nvcc -c k.cu -arch=sm_75
        expect_lacks "$output" warning
        NVCC_SHIM_MODE=$word run -1 nvcc -c k.cu -arch=sm_75
        NVCC_SHIM_NVCC=$word run -2 nvcc --version
    done
    expect_equal "$(ls -A)" ""
}

@test "a variable at the start of a path is expanded, and a lone major number is that GPU" {
    use_fake 9.0
    printf 'log: %sHOME/shim.log\ngpus: 6\n' '$' >c.yaml
    NVCC_SHIM_CONFIG=c.yaml nvcc -c k.cu -arch=native
    expect_contains "$(<"$HOME/shim.log")" sm_60
    printf 'log: %sNOT_SET/shim.log\n' '$' >c.yaml
    NVCC_SHIM_CONFIG=c.yaml run -2 nvcc -c k.cu
    expect_contains "$output" "cannot be expanded"
}

@test "a path may start with a variable in either spelling, if that is set" {
    # shellcheck disable=SC2016 # the shim expands these
    for value in '$HOME/log' '${HOME}/log'; do
        NVCC_SHIM_LOG=$value nvcc -c k.cu -arch=sm_130
        rm "$HOME/log"
    done
    # shellcheck disable=SC2016
    for value in '$NOT_SET/log' '${HOME}log' '~other/log'; do
        NVCC_SHIM_LOG=$value run -2 nvcc-shim config
        expect_contains "$output" "but must be"
    done
}
