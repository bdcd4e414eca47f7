# The rows of cases.tsv, for the GPU and for tests/cli/real/gpu_programs.bats. `images` and `PTX targets`
# are what the program holds, or "refused". `PTX has` may be a rejoin or an empty kernel.
CASES=$(realpath "${BASH_SOURCE[0]%/*}")

case_rows() {
    tail -n +2 "$CASES/cases.tsv"
}

# build_case NAME NVCC FLAGS COMMAND: builds ./NAME for a 9.0 GPU, with its messages in ./NAME.log.
build_case() {
    local flags=() command=${4//nvcc/nvcc -w -cudart shared}
    [ "$3" = - ] || flags=("$3")
    cp "$CASES"/*.{cu,cuh,h} .
    NVCC_SHIM_NVCC=$2 "$BUILD/bin/nvcc-shim" run --gpu 9.0 "${flags[@]}" -- \
        sh -c "$command -o $1" </dev/null >"$1.log" 2>&1
}
