# Rewritten targets, assembled code and the old scheduling.
# shellcheck disable=SC2154,SC2034 # ../run sets and reads the variables
built=$out/targets
sample=$here/../../examples/squares.cu

# check_programs FOLDER STATUS EXPECTED-TEXT ENVIRONMENT...
check_programs() {
    local program
    for program in whole debug separate; do
        check "$1: $program${4:+, JIT disabled}" "$2" "$3" env "${@:4}" "$built/$1/$program"
    done
    for program in module.cubin module.fatbin; do
        check "$1: $program${4:+, JIT disabled}" "$2" "$3" env "${@:4}" "$built/load_module" "$built/$1/$program"
    done
}

build_and_run() {
    "$out/bin/nvcc" "$@" "$sample" -o sample && CUDA_DISABLE_PTX_JIT=1 ./sample
}

# in_step BUILD-OPTIONS...: builds with them for an old target, links unless that is done, and runs.
in_step() {
    rm -f step
    "$out/bin/nvcc" -arch=sm_35 "$here/in_step.cu" "$@" -o built || return
    if [ -x built ]; then mv built step; else mv built step.o && "$out/bin/nvcc" -arch=sm_35 step.o -o step; fi
    ./step
}

in_step_module() {
    "$out/bin/nvcc" -x cu "$here/in_step.cuh" "$@" -o module && ./in_step_module module
}

thrust_by_jit() {
    NVCC_SHIM_GPUS=none "$out/bin/nvcc" -arch=sm_35 "$here/in_step_thrust.cu" -o thrust && ./thrust
}

# fitted SOURCE OPTIONS...
fitted() {
    "$shim" run --fit -- nvcc "$here/$1" "${@:2}" -o fitted >&2 && ./fitted
}

reason=$no_gpu
[ -d "$built/jit" ] || reason=${reason:-"the build half had no CUDA 11.2"}
check "sm_86 alone does not run" 1 "no kernel image" "$built/capped"
check_programs jit 0 "right answer"
check_programs jit 1 failed CUDA_DISABLE_PTX_JIT=1
check_programs assembled-12.8 0 "right answer" CUDA_DISABLE_PTX_JIT=1
[[ $report == *'"driver":"13.'* ]] || reason=${reason:-"the driver is older than CUDA 13"}
check_programs assembled-13.2 0 "right answer" CUDA_DISABLE_PTX_JIT=1

for program in "$built"/scheduling/*; do
    check "in step: built by ${program##*/}" 0 "right answer" "$program"
done
for program in native old-vote; do
    check "in step beside Thrust: $program" 0 "Thrust is right and in step" "$built/thrust/$program"
done
check "Thrust, linked with a file in step" 0 "Thrust is right and in step" "$built/thrust/mixed-link"
check "sm_60 alone does not run" 1 "no kernel image" "$built/fit/sm_60-alone"
check "check says so" 1 "cannot run it" "$shim" check "$built/fit/sm_60-alone"
CUDA_DISABLE_PTX_JIT=1 check "sm_60 under --fit" 0 "right answer" "$built/fit/sm_60-fitted"
check "check says so" 0 "runs it natively" "$shim" check "$built/fit/sm_60-fitted"
check "check knows that a device link runs by JIT" 0 "runs it by JIT" "$shim" check "$built/jit/separate"
for release in 12.9 13.5; do
    check "old shuffles: built by $release" 0 "right answer" "$built/fit/shuffles-$release"
done
by_12_9=$([ -n "$reason" ] || "$built/fit/host-12.9")
check "old host calls on 12.9" 0 "42 -1 0" echo "$by_12_9"
check "old host calls on 13.5 give what 12.9 gives" 0 "$by_12_9" "$built/fit/host-13.5"

reason=$no_gpu
[[ $report =~ \"nvcc\":\{[^}]*\"version\":\"13\. ]] || reason=${reason:-"there is no CUDA 13 here"}
check "sm_35 on CUDA 13 gets SASS for the detected GPU" 0 "right answer" build_and_run -arch=sm_35
NVCC_SHIM_MAX_ARCH=86 NVCC_SHIM_ASSEMBLER=auto \
    check "assembler auto" 0 "__CUDA_ARCH__ 860" build_and_run -arch=native
# Other findings, such as a torch for another CUDA, may make doctor exit 1.
check "doctor --launch" "[01]" "ok launch        a test program gave the right answer on 1 of" "$shim" doctor --launch
check "doctor --launch by JIT" "[01]" "ok launch        a test program gave the right answer on 1 of" \
    env NVCC_SHIM_MAX_ARCH=86 "$shim" doctor --launch
[ -n "$reason" ] || "$out/bin/nvcc" "$here/in_step_module.cu" -o in_step_module
check "in step: a plain compute_75 build fails" 1 "out of step" in_step -arch=sm_75
for options in -O3 -c -dc -rdc=true -G --threads=2; do
    CUDA_DISABLE_PTX_JIT=1 check "in step: $options" 0 "right answer" in_step "$options"
done
NVCC_SHIM_GPUS=none check "in step: by JIT" 0 "right answer" in_step
check "in step beside Thrust: by JIT" 0 "Thrust is right and in step" thrust_by_jit
for options in "-fatbin -arch=sm_35" "-ptx -arch=sm_35" "--cubin -gencode=arch=compute_60,code=sm_90"; do
    read -ra words <<<"$options"
    check "in step: $options" 0 "right answer" in_step_module "${words[@]}"
done
check "old host calls under --fit give what 12.9 gives" 0 "$by_12_9" fitted old_host.cu
for options in -arch=sm_35 -arch=sm_90 "-arch=sm_35 -G" "-arch=sm_35 -rdc=true" "-arch=sm_90 -G"; do
    read -ra words <<<"$options"
    check "old shuffles: $options" 0 "right answer" fitted old_shuffles.cu "${words[@]}"
done
cat >wrong-nvcc <<'SCRIPT'
#!/bin/bash
exec nvcc "${@//_90/_75}"
SCRIPT
chmod +x wrong-nvcc
check "doctor --launch with code for another GPU" 1 launch-no-kernel-image \
    env NVCC_SHIM_NVCC="$work/wrong-nvcc" "$shim" doctor --launch --json

python3 -c 'import torch; assert torch.cuda.is_available()' 2>/dev/null ||
    reason=${reason:-"there is no CUDA build of torch"}
check "torch alone fails on sm_70" 1 "Unsupported gpu architecture" python3 "$here/torch_extension.py" 70
check "torch under run" 0 "right answer" "$shim" run -- python3 "$here/torch_extension.py" 70
hidden_gpu() {
    local extension=(env -u TORCH_CUDA_ARCH_LIST "$shim" run --fit --gpu 9.0 -- python3 "$here/torch_extension.py")
    CUDA_VISIBLE_DEVICES='' "${extension[@]}" build && python3 "$here/torch_extension.py" import
}
check "torch, built under --fit with the GPU hidden" 0 "right answer" hidden_gpu
