#!/usr/bin/env bats
# Help and usage errors, and that man page, completions, example config and docs keep in step with
# the program.
# shellcheck disable=SC2016 # scripts for other shells

# shellcheck source=tests/support/common.bash
source "$BATS_TEST_DIRNAME/../support/common.bash"

MANUAL=$ROOT/docs/nvcc-shim.1
EXAMPLE=$ROOT/config/config.example.yaml

setup() {
    isolate
}

commands() {
    nvcc-shim --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p' | grep .
}

# The long options in a text, sorted, on one line.
options_in() {
    sed 's/\\f.//g; s/\\//g' | grep -o -- '--[a-z][a-z-]*' | grep -vx -- --help | sort -u | paste -sd ' '
}

options_of() {
    nvcc-shim "$1" --help | head -n 1 | options_in
}

# Lines of "key default".
settings() {
    nvcc-shim config | awk '{ print $1, $2 }' | tr -d :
}

releases() {
    sed -n 's/^- version: "\(.*\)"/\1/p' "$ROOT/config/toolkits.yaml" | paste -sd ' '
}

# bash_offers WORD...: what bash offers for the last word.
bash_offers() {
    bash -c 'source "$0"; COMP_WORDS=(nvcc-shim "$@") COMP_CWORD=$#; _nvcc_shim; echo "${COMPREPLY[*]}"' \
        "$ROOT/packaging/nvcc-shim.bash" "$@"
}

# zsh_offers LINE: what a real, interactive zsh offers after it, one on a line.
zsh_offers() {
    mkdir -p functions
    cp "$ROOT/packaging/nvcc-shim.zsh" functions/_nvcc-shim
    cat >zsh-setup <<'ZSH'
fpath=($PWD/functions $fpath)
autoload -U compinit && compinit -u
compadd() {
    local -a matches
    (( ${@[(I)-[OAD]]} )) || { builtin compadd -O matches "$@"; print -l -- $matches >>offers }
    builtin compadd "$@"
}
comppostfuncs=(exit)
ZSH
    : >offers
    timeout 60 zsh -fc 'zmodload zsh/zpty; zpty shell zsh -fi
        zpty -w shell "source zsh-setup; print ready\$?"; zpty -r shell text "*ready0*"
        zpty -wn shell "$1"$'\''\t'\''; zpty -r shell >/dev/null' zsh "$1"
    sort -u offers | grep .
}

@test "--version is the Makefile's" {
    run -0 nvcc-shim --version
    expect_equal "$output" "nvcc-shim $(sed -n 's/^VERSION = //p' "$ROOT/Makefile")"
}

@test "help goes to stdout when asked for, and to stderr when no command is given" {
    for option in --help -h help; do
        run -0 --separate-stderr nvcc-shim "$option"
        expect_contains "$output" "usage: nvcc-shim COMMAND"
    done
    run -2 --separate-stderr nvcc-shim
    # shellcheck disable=SC2154 # set by run
    expect_equal "$output:$stderr" ":$(nvcc-shim --help)"
}

@test "every command's help has examples and describes each option, even with broken settings" {
    expect_equal "$(commands | paste -sd ' ')" "run env path explain check doctor toolkits config fingerprint"
    read -ra all_options < <(for command in $(commands); do options_of "$command"; done | options_in)
    for command in $(commands); do
        NVCC_SHIM_MODE=fast run -0 nvcc-shim "$command" --help
        expect_contains "${lines[0]}" "usage: nvcc-shim $command"
        expect_contains "${output#*Examples:$'\n'}" "nvcc-shim $command"
        expect_equal "$(nvcc-shim help "$command")$(nvcc-shim "$command" -h)" "$output$output"
        expect_equal "$(grep -o '^  --[a-z]*' <<<"$output" | options_in)" "$(options_of "$command")"
        for option in "${all_options[@]}"; do
            # The last option makes each command stop before it does anything.
            run nvcc-shim "$command" "$option" --no-such-option --no-such-option
            [[ $output == *"unknown option '$option'"* ]] && taken=no || taken=yes
            [[ " $(options_of "$command") " == *" $option "* ]] && listed=yes || listed=no
            expect_equal "$command $option $taken" "$command $option $listed"
        done
    done
}

@test "the examples of explain work as they are printed" {
    use_fake 9.1
    run -0 bash -e <(nvcc-shim explain --help | sed '1,/^Examples:/d; s/make /echo nvcc -c k.cu /')
    expect_equal "$(grep -c '^after:' <<<"$output")" 3
}

@test "wrong usage exits 2 with one line that says what to do" {
    while IFS='|' read -r words message; do
        read -ra words <<<"$words"
        run -2 nvcc-shim "${words[@]}"
        expect_equal "$output" "nvcc-shim: $message"
    done <<'CASES'
docter|unknown command 'docter'; did you mean 'doctor'?
help something|unknown command 'something'; see 'nvcc-shim --help'
-c k.cu|unknown command '-c'; see 'nvcc-shim --help', or compile with 'nvcc-shim run -- nvcc ARGUMENTS'
doctor --fix|unknown option '--fix'; see 'nvcc-shim doctor --help'
doctor --json now|unexpected argument 'now'; see 'nvcc-shim doctor --help'
config mode|unexpected argument 'mode'; see 'nvcc-shim config --help'
explain --toolkit|--toolkit needs a value; see 'nvcc-shim explain --help'
CASES
}

@test "output that cannot be written is an error" {
    [ -w /dev/full ] || skip "there is no /dev/full"
    for words in --version config "doctor --help"; do
        run -1 bash -c "nvcc-shim $words >/dev/full"
        expect_contains "$output" "cannot write the output"
    done
}

@test "help lists every setting and its variable" {
    expect_equal "$(nvcc-shim --help | awk '$2 ~ /^NVCC_SHIM_/ { print $1, $2 }')" \
        "$(settings | awk '{ print $1, "NVCC_SHIM_" toupper($1) }')"
}

@test "the man page is clean" {
    need mandoc
    run -0 mandoc -Tlint "$MANUAL"
    expect_equal "$output" ""
}

@test "the man page has every command and option" {
    for command in $(commands); do
        expect_equal "$(grep -F "\\fBnvcc\\-shim $command" "$MANUAL" | options_in)" "$(options_of "$command")"
        grep -qx ".B $command" "$MANUAL"
    done
}

@test "docs/settings.md has every setting and default" {
    expect_equal "$(sed -n 's/^| `\([a-z_]*\)` | `\([^`]*\)` |.*/\1 \2/p' "$ROOT/docs/settings.md")" "$(settings)"
}

@test "the example config changes nothing, and is valid once uncommented" {
    NVCC_SHIM_CONFIG=$EXAMPLE run -0 nvcc-shim config
    expect_equal "$output" "$(nvcc-shim config)"
    sed 's/^#\([a-z]\)/\1/' "$EXAMPLE" >uncommented.yaml
    NVCC_SHIM_CONFIG=uncommented.yaml run -0 nvcc-shim config
    expect_equal "$(grep -c uncommented.yaml <<<"$output")" "$(grep -c '^#[a-z]' "$EXAMPLE")"
    expect_lacks "$output" warning
}

@test "docs/commands.md has every command and option" {
    local page=$ROOT/docs/commands.md
    for command in $(commands); do
        expect_equal "$(grep "^nvcc-shim $command\b" "$page" | head -n 1)" \
            "$(nvcc-shim "$command" --help | sed -n 's/^usage: //p')"
    done
}

@test "bash completes every command, option and release" {
    expect_equal "$(bash_offers '')" "$(commands | paste -sd ' ') help --help --version"
    expect_equal "$(bash_offers help '')" "$(commands | paste -sd ' ')"
    for command in $(commands); do
        expect_equal "$(bash_offers "$command" -- | options_in)" "$(options_of "$command")"
    done
    expect_equal "$(bash_offers explain --toolkit '')" "$(releases)"
    expect_equal "$(bash_offers run --cuda 12.8 --fi) $(bash_offers path --cuda a) $(bash_offers env --cuda 11)" "--fit auto "
    expect_equal "$(bash_offers env --shell = f)" fish
    expect_equal "$(bash_offers env --shell =)" "sh fish"
    expect_equal "$(bash_offers run -- nvcc-sh)" nvcc-shim
    expect_equal "$(bash_offers run --bind nvcc-sh)" nvcc-shim
    expect_equal "$(bash_offers run --gpu 8.6 --fi) $(bash_offers run --gpu = 8.6 nvcc-sh)" "--fit nvcc-shim"
    expect_equal "$(bash_offers run make --b)$(bash_offers explain -- --j)" ""
}

@test "zsh completes every command, option and release" {
    need zsh
    export TERM=xterm
    expect_equal "$(zsh_offers 'nvcc-shim ' | grep -v ^-)" "$({ commands && echo help; } | sort)"
    for command in $(commands); do
        expect_equal "$(zsh_offers "nvcc-shim $command --" | options_in)" "$(options_of "$command")"
    done
    expect_equal "$(zsh_offers 'nvcc-shim explain --toolkit ' | sort -V | paste -sd ' ')" "$(releases)"
    for line in 'run --' 'run --bind' 'run --gpu 8.6 --cuda auto --fit' 'run -- env'; do
        expect_equal "$(zsh_offers "nvcc-shim $line nvcc-sh")" nvcc-shim
    done
}
