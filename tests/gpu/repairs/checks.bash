# Source that counts on lock step and names no target, built with the GPU machine's own CUDA 13.
# shellcheck disable=SC2154,SC2034,SC2016 # ../run sets and reads the variables, and the inner shell expands $0

[[ $report =~ \"nvcc\":\{[^}]*\"version\":\"13\. ]] || reason=${reason:-"there is no CUDA 13 here"}

build_and_run=(sh -c 'nvcc "$0" -o program && ./program' "$here/in_step.cu")
check "with no target, lock-step source is wrong alone" 1 "out of step" "${build_and_run[@]}"
check "with no target, lock-step source is right under --fit" 0 "right answer" "$shim" run --fit -- "${build_and_run[@]}"
