# Texture and surface references give what the runtime of CUDA 11.8 gives.
# shellcheck disable=SC2154,SC2034 # ../run sets and reads the variables
built=$out/textures
sources=$here/textures
texture_parts=(linear_memory pitched_memory formats wrong_arguments wrong_fields launches graphs contexts resets)

with_runtimes() {
    LD_LIBRARY_PATH=${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$built/lib "$@"
}

# all_forms FOLDER: what its two programs print. The parts run side by side.
all_forms() (
    cd "$(mktemp -d -p "$work")" || exit
    with_runtimes "$1/values" >values.txt 2>&1 &
    for part in "${texture_parts[@]}"; do
        with_runtimes "$1/calls" "$part" >"$part.txt" 2>&1 &
    done
    wait
    cat ./*.txt
)

reference_is_whole() {
    all_forms "$built/11.8" >forms-11.8
    ! grep unexpected forms-11.8 && [ "$(grep -cx 'done' forms-11.8)" = $((${#texture_parts[@]} + 1)) ]
}

same_as_11() {
    [ ! -e "$1/log" ] || cat "$1/log"
    all_forms "$1" | diff forms-11.8 -
}

# fit_forms FOLDER OPTIONS...
fit_forms() {
    mkdir "$1"
    for program in values calls; do
        "$shim" run --fit -- nvcc "$sources/$program.cu" "${@:2}" -o "$1/$program" >>"$1/log" 2>&1 &
    done
}

# same_files PROGRAM SED-SCRIPT: it prints what CUDA 11 does, apart from the script's changes.
same_files() {
    cat texture-files/log
    diff <(with_runtimes "$built/11.8/files" | sed "$2") <("texture-files/$1") && "texture-files/$1"
}

[ -d "$built/11.8" ] || reason=${reason:-"the build half had no CUDA 11"}
check "textures: CUDA 11.8 runs every form" 0 "" reference_is_whole
for release in 12.0 12.9; do
    check "textures: built by $release" 0 "" same_as_11 "$built/$release"
done
[[ $report =~ \"nvcc\":\{[^}]*\"version\":\"13\. ]] || reason=${reason:-"there is no CUDA 13 here"}
for release in 13.5 13.2-lto; do
    check "textures: built by $release" 0 "" same_as_11 "$built/$release"
done

texture_builds=(-arch=sm_90 -arch=sm_35 "-arch=sm_90 -rdc=true" "-arch=sm_90 -G"
    "-arch=sm_90 -O3 --default-stream=per-thread" "-gencode=arch=compute_80,code=compute_80")
if [ -z "$reason" ]; then
    for index in "${!texture_builds[@]}"; do
        read -ra words <<<"${texture_builds[index]}"
        fit_forms "textures-$index" "${words[@]}"
    done
    mkdir texture-files
    "$shim" run --fit -- make -j4 -C texture-files -f "$sources/files/Makefile" >texture-files/log 2>&1
    wait
fi
for index in "${!texture_builds[@]}"; do
    check "textures: ${texture_builds[index]}" 0 "" same_as_11 "$work/textures-$index"
done
check "textures: bound by g++, launched by a file with no repair" 0 "cudaLaunchKernel 10" same_files with-c++ ""
check "textures: bound by gcc" 0 "cudaLaunchKernel 10" same_files with-c ""
check "textures: extern, with -rdc" 0 "extern 10" same_files with-rdc '/^cudaLaunchKernel/a device call 9.5\nextern 10'
check "textures: in a shared library" 0 "cudaLaunchKernel 10" same_files with-library ""
check "textures: launches that the link did not wrap" 0 "cudaLaunchKernel 10" same_files unwrapped ""
