#compdef nvcc-shim

local curcontext=$curcontext
local -a subcommands releases help_options gpu_option flags cuda_option
help_options=('(- *)'{-h,--help}'[show options and examples]')
gpu_option=('--gpu=[the GPUs, such as 8.9,9.0]:compute capabilities: ')
flags=($gpu_option '--fit[make the project build here and run on your GPUs]'
    '--only[build for your GPUs alone]')
subcommands=(
    'run:run a build through the shim'
    "env:print the variables that send a shell's builds through the shim"
    'path:print the directory that holds the shim as nvcc'
    'explain:say why a build failed, or what would become of an nvcc command'
    'check:say whether your GPUs can run compiled files'
    'doctor:check toolkit, driver, GPUs, host compiler and torch'
    'toolkits:list or remove what --cuda has installed'
    'config:print each setting and where it came from'
    'fingerprint:print what ccache must know'
    "help:show a command's options and examples"
)
releases=(6.5 7.0 7.5 8.0 9.0 9.1 9.2 10.0 10.1 10.2 11.0 11.1 11.2 11.3 11.4 11.5 11.6 11.7 11.8
    12.0 12.1 12.2 12.3 12.4 12.5 12.6 12.8 12.9 13.0 13.1 13.2 13.3 13.4 13.5)
cuda_option=("--cuda=[use this CUDA, installed if need be]:CUDA release:(auto ${(M)releases:#1[2-9].*})")

if ((CURRENT == 2)); then
    _arguments $help_options '(- *)--version[show the version]' ':command:{_describe command subcommands}'
    return
fi

shift words
((CURRENT--))
curcontext=${curcontext%:*:*}:nvcc-shim-$words[1]:
case $words[1] in
run)
    # The build starts after --, or at the first word that is no option.
    local -i start=${words[(ib:2:)(--|[^-]*)]}
    while [[ $words[start-1] == --(gpu|cuda) ]]; do start=${words[(ib:start+1:)(--|[^-]*)]}; ((start <= $#words)) || break; done
    if [[ $words[start] == -- ]] && ((start < CURRENT)); then
        ((start++))
    elif ((start > CURRENT)) || [[ $words[start] == -- ]]; then
        _arguments $help_options $flags $cuda_option '--bind[mount the shim over the real nvcc]' \
            ':build:_command_names -e'
        return
    fi
    shift $((start - 1)) words
    ((CURRENT -= start - 1))
    _normal
    ;;
env)
    _arguments $help_options $flags $cuda_option '--shell=[the syntax to print]:shell:(sh fish)' \
        '--undo[print what restores the shell]'
    ;;
explain)
    _arguments -S $help_options $flags "--toolkit=[use the built-in table]:CUDA release:($releases)" \
        '--json[print one JSON object]' '*:nvcc argument:_files'
    ;;
check) _arguments $help_options $gpu_option '--json[print one JSON object]' '*:file or folder:_files' ;;
doctor)
    _arguments $help_options '--json[print one JSON object]' \
        '--launch[build a small program and run it on each GPU]'
    ;;
fingerprint) _arguments $help_options ':compiler:_command_names -e' ;;
help) _arguments ':command:{_describe command subcommands}' ;;
path) _arguments $help_options $flags $cuda_option ;;
toolkits)
    _arguments $help_options \
        '--remove=[delete it]:name:{compadd -- ${${(f)"$(nvcc-shim toolkits 2>/dev/null)"}%% *}}'
    ;;
config) _arguments $help_options ;;
esac
