#!/usr/bin/env bats
# Advice about a toolkit that is missing, incomplete or of the wrong release, and about host compilers.
# Each error is provoked with the real tool, and its advice is followed.
# bats file_tags=toolkit
# shellcheck disable=SC2016,SC2030,SC2031 # make and inner shells expand variables; each test has its own
load ../../support/common
load ../../support/advice

setup() {
    start_advice
}

@test "a toolkit that is too old" {
    use_real 11.2
    also_installed 12.8
    cured nvcc-dialect "${RUN[@]}" nvcc -ptx k.cu -std=c++20
    NVCC_SHIM_GPUS=8.6 NVCC_SHIM_NVCC=$REAL cured unknown-option "${RUN[@]}" nvcc -ptx k.cu --split-compile=2
    kernel '' '#include <cuda_fp4.h>'
    hide_usr_local
    cured toolkit-too-old "${RUN[@]}" nvcc -ptx k.cu -Xcompiler "$BARE"
}

@test "a name that came with a later toolkit" {
    use_real 12.4
    also_installed 12.9
    kernel '' 'cudaLibrary_t library;'
    cured toolkit-too-old "${RUN[@]}" nvcc -ptx k.cu
}

# has_name FOLDER PATTERN: the folder has such a header, or a header there has such a name.
has_name() {
    [ -e "$1/$2" ] || grep -qwE -- "${2//\*/\\w*}" "$1"/{cuda,cuda_fp*,cuda_runtime_api,cudaTypedefs,driver_types,library_types}.h
}

@test "config/added.yaml agrees with the headers of each toolkit" {
    need_tool headers-11.8
    folders=("11.8=$TOOL/include")
    for release in 12.0 12.4 12.6 12.9; do
        nvcc=$(find_real "$release") && folders+=("$release=$(echo "${nvcc%/bin/nvcc}"/targets/*/include)")
    done
    awk '/first:/ { first = $3; gsub(/"/, "", first); next }
         first + 0 >= 11.8 { for (i = 1; i <= NF; i++) if ($i != "names:") print first, $i }' \
        "$ROOT/config/added.yaml" >names
    grep -qx '12.0 CUtensorMap' names
    while read -r first name; do
        for folder in "${folders[@]}"; do
            has=no should=no
            ! has_name "${folder#*=}" "$name" || has=yes
            ! printf '%s\n' "$first" "${folder%%=*}" | sort -CV || should=yes
            [ $has = $should ] || echo "$name in ${folder%%=*}: $has"
        done
    done <names >wrong
    expect_equal "$(cat wrong)" ""
}

@test "a name that only an older toolkit has, also where the Makefile names the toolkit" {
    use_real 13.2
    also_installed 12.9
    kernel '' 'cudaLaunchParams parameters;'
    cured removed-names "${RUN[@]}" nvcc -ptx k.cu
    printf 'CUDA := %s\nall:\n\t$(CUDA)/bin/nvcc -ptx k.cu\n' "${REAL%/bin/nvcc}" >Makefile
    cured removed-names nvcc-shim run --fit -- make
}

@test "run chose an older toolkit for the GPU, but the Makefile names the new one" {
    use_real 13.2
    also_installed 12.9
    kernel '' 'cudaLaunchParams parameters;'
    printf 'CUDA := %s\nall:\n\t$(CUDA)/bin/nvcc -ptx k.cu\n' "${REAL%/bin/nvcc}" >Makefile
    FAKE_GPUS=6.1 cured removed-names nvcc-shim run --fit -- make
}

@test "a host compiler that nvcc refuses, or that is not installed" {
    use_real 12.4
    cured host-compiler "${RUN[@]}" nvcc -ptx k.cu -ccbin g++-4.8
    script_at ./newer-g++ 'exec g++ -U__GNUC__ -D__GNUC__=99 "$@"'
    cured host-compiler "${RUN[@]}" nvcc -ptx k.cu -ccbin ./newer-g++
}

@test "a gcc whose headers nvcc cannot read, and a host compiler that is none" {
    use_real 12.4
    need_tool gcc-15
    echo '#include <functional>' >>k.cu
    cured host-headers "${RUN[@]}" nvcc -ptx k.cu -allow-unsupported-compiler -ccbin "$TOOL"/bin/*-g++
    hopeless host-compiler "${RUN[@]}" nvcc -ptx k.cu -ccbin /bin/true
    nvcc -ptx k.cu -ccbin g++
}

@test "a toolkit that the build does not find" {
    use_real 12.4
    printf 'CUDA ?= %s/cuda-8.0\nall: $(CUDA)/bin/nvcc\n\t$< -ptx k.cu\n' "$SANDBOX" >Makefile
    cured no-such-toolkit "${RUN[@]}" make
    expect_contains "$TRY" "make CUDA="
    cured no-such-toolkit "${RUN[@]}" sh -c "$SANDBOX/cuda-8.0/bin/nvcc -ptx k.cu"
    cured no-such-toolkit sh -c '$CUDA_HOME/bin/nvcc -ptx k.cu'
    rm "$BIN/nvcc"
    PATH=$BIN:/usr/bin CUDA_HOME=${REAL%/bin/nvcc} cured no-nvcc sh -c 'nvcc -ptx k.cu || exit 1'
}

@test "an empty variable for the compiler" {
    use_real 12.4
    printf 'k.o:\n\t$(NVCC) -arch=sm_90 -c k.cu\n\ttest -f k.o\n' >Makefile
    cured empty-compiler-variable make
    rm k.o
    sed -i s/NVCC/CUDACC/ Makefile
    hopeless empty-compiler-variable "${RUN[@]}" make
    "${FAILED[@]}" CUDACC=nvcc
}

@test "parts of two toolkits, or too few of one" {
    use_real 12.4
    also_installed 13.2
    "$(find_real 13.2)" -ptx k.cu
    diagnosed mixed-toolkits nvcc -cubin -arch=sm_75 k.ptx
    mkdir -p alone/bin
    cp "$REAL" alone/bin
    diagnosed incomplete-toolkit alone/bin/nvcc -ptx k.cu -I"${REAL%/bin/nvcc}"/targets/*/include
}

@test "headers and libraries of the toolkit that g++ does not find" {
    use_real 13.2
    printf '#include <cuda_runtime_api.h>\nint main() { return !cudaGetErrorName(cudaSuccess); }\n' >a.cpp
    hide_usr_local
    cured no-headers "${RUN[@]}" c++ "$BARE" -c a.cpp
    cured no-runtime-library "${RUN[@]}" c++ "$BARE" a.o -lcudart
    LD_LIBRARY_PATH='' cured library-not-loaded sh -c '/lib64/ld-linux*.so.2 --inhibit-cache ./a.out || exit 1'
    diagnosed no-cuda-library "${RUN[@]}" c++ "$BARE" a.o -lcusolver
    expect_contains "$TRY" "run --cuda 13.2+cusolver -- "
    hopeless removed-library "${RUN[@]}" c++ "$BARE" a.o -lcublas_device
    hopeless library-not-linked "${RUN[@]}" c++ "$BARE" a.o
    echo 'int main() {}' >b.c
    hopeless no-driver-library "${RUN[@]}" cc "$BARE" b.c -lcuda
    use_fake 11.0
    export NVCC_SHIM_NVCC=$TOOLKIT
    mkdir "$TOOLKIT/lib64/stubs"
    cc -shared b.c -o "$TOOLKIT/lib64/stubs/libcuda.so"
    cured no-driver-library "${RUN[@]}" cc "$BARE" b.c -lcuda
    cured no-driver-library cc "$BARE" b.c -lcuda
}

@test "a log from another machine, whose g++ is not told where the toolkit is" {
    use_real 12.4
    hide_usr_local
    echo 'int main() {}' >a.cpp
    run ! g++ "$BARE" a.cpp -lcudart
    TRY=$(nvcc-shim explain --toolkit 12.4 --json - <<<"$output" | jq -r .error.command)
    TRY=${TRY/COMMAND/g++ $BARE a.cpp -lcudart}
    follow_advice
}

@test "an LTO link with NVIDIA's wheels" {
    REAL=$(find_real 13.5) || skip "TEST_TOOLKITS has no CUDA 13.5"
    REAL=$(realpath "$REAL")
    # nvcc finds its toolkit from where it really is, so it alone is a copy.
    cp -Rs "${REAL%/bin/nvcc}" cu13
    cp --remove-destination "$REAL" cu13/bin
    cu13/bin/nvcc -dc -dlto -arch=sm_90 k.cu
    diagnosed no-libnvvm cu13/bin/nvcc -dlink -dlto -arch=sm_90 k.o
    (cd cu13 && follow_advice)
    cu13/bin/nvcc -dlink -dlto -arch=sm_90 k.o
}

@test "a step of nvcc that is killed or crashes" {
    use_real 12.4
    also_installed 12.9
    mirror_toolkit
    script_at mirror/bin/ptxas '[ "${MAX_JOBS:-}" = 1 ] || kill -$SIGNAL $PPID $$; exec '"${REAL%/*}"'/ptxas "$@"'
    export NVCC_SHIM_NVCC=$PWD/mirror
    SIGNAL=KILL cured out-of-memory "${RUN[@]}" nvcc -cubin k.cu
    SIGNAL=SEGV cured compiler-crash "${RUN[@]}" nvcc -cubin k.cu
}

@test "an NVRTC that is older than the GPU" {
    use_real 12.4
    need_tool nvrtc-11.7
    cc "$ROOT/tests/preload/nvrtc_client.c" -o client -pthread -ldl
    diagnosed nvrtc "${RUN[@]}" ./client "$TOOL/lib/libnvrtc.so.11.2" PTX 1 -arch=compute_90
    follow_advice | grep -q '^.target sm_86'
}

# A GPU would be needed to cause these errors, but not to word them.
@test "the runtime's own words for the errors of a launch" {
    use_real 12.4
    kernel '' '#include <stdio.h>
int main(int, char **code) { return printf("CUDA error: %s\n", cudaGetErrorString(cudaError_t(atoi(code[1])))); }'
    nvcc k.cu
    for pair in 35:driver-too-old 98:no-kernel-image 100:no-driver 209:no-kernel-image 222:driver-too-old \
        803:driver-mismatch 804:driver-mismatch; do
        diagnosed "${pair#*:}" ./a.out "${pair%:*}"
    done
}
