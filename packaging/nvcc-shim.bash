# bash completion for nvcc-shim
# shellcheck shell=bash

_nvcc_shim_offer() {
    local word
    while read -r word; do
        COMPREPLY+=("$word")
    done < <(compgen "$@" -- "$current")
}

# The build that follows `run` starts at word $1.
_nvcc_shim_build() {
    if declare -F _command_offset >/dev/null; then
        _command_offset "$1"
    elif ((COMP_CWORD == $1)); then
        _nvcc_shim_offer -c
    fi
}

# Where it offers nothing, bash completes file names.
_nvcc_shim() {
    local commands="run env path explain check doctor toolkits config fingerprint" flags="--fit --only --gpu"
    local releases="6.5 7.0 7.5 8.0 9.0 9.1 9.2 10.0 10.1 10.2 11.0 11.1 11.2 11.3 11.4 11.5 11.6
        11.7 11.8 12.0 12.1 12.2 12.3 12.4 12.5 12.6 12.8 12.9 13.0 13.1 13.2 13.3 13.4 13.5"
    local command=${COMP_WORDS[1]} current=${COMP_WORDS[COMP_CWORD]} options index
    local previous=${COMP_WORDS[COMP_CWORD - 1]}
    COMPREPLY=()
    if ((COMP_CWORD == 1)); then
        _nvcc_shim_offer -W "$commands help --help --version"
        return
    fi
    for ((index = 2; index < COMP_CWORD; index++)); do
        case $command:${COMP_WORDS[index]} in
        *:--gpu | *:--cuda) [ "${COMP_WORDS[++index]}" != = ] || ((index++)) ;;
        run:--) _nvcc_shim_build $((index + 1)); return ;;
        run:[!-]*) _nvcc_shim_build "$index"; return ;;
        *:--) return ;;
        esac
    done
    # bash makes three words of --shell=fish.
    [ "$previous" != = ] || previous=${COMP_WORDS[COMP_CWORD - 2]}
    [ "$current" != = ] || current=
    case $command:$previous in
    help:help) options=$commands ;;
    *:--gpu) return ;;
    *:--cuda) options="auto 12.${releases#* 12.}" ;;
    toolkits:--remove) options=$("${COMP_WORDS[0]}" toolkits 2>/dev/null | cut -d ' ' -f 1) ;;
    env:--shell) options="sh fish" ;;
    explain:--toolkit) options=$releases ;;
    run:*)
        [[ $current != [!-]* ]] || { _nvcc_shim_build "$COMP_CWORD"; return; }
        options="$flags --cuda --bind --help --"
        ;;
    env:*) options="$flags --cuda --shell --undo --help" ;;
    explain:*) options="$flags --toolkit --json --help --" ;;
    check:*)
        [[ $current == -* ]] || return
        options="--gpu --json --help"
        ;;
    doctor:*) options="--json --launch --help" ;;
    fingerprint:*)
        [[ $current != [!-]* ]] || { _nvcc_shim_offer -c; return; }
        options=--help
        ;;
    path:*) options="$flags --cuda --help" ;;
    toolkits:*) options="--remove --help" ;;
    config:*) options=--help ;;
    *) return ;;
    esac
    _nvcc_shim_offer -W "$options"
}

complete -o default -F _nvcc_shim nvcc-shim
