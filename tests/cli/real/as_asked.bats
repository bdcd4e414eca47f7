#!/usr/bin/env bats
# bats file_tags=toolkit
# The rule "Source as asked", on real toolkits. tests/gpu/as_asked shows that it gives right answers.
# shellcheck disable=SC2016,SC2030,SC2031 # scripts expand their own variables; tests set their own
load ../../support/device_code

setup() {
    start_with 12.4
}

teardown() {
    expect_no_leftovers
}

# builds RELEASE GPUS OPTIONS SASS READINGS
builds() {
    use_real "$1"
    local options
    read -ra options <<<"$(sed -E 's/([0-9af]+)>/-gencode arch=compute_\1,code=/g' <<<"$3")"
    NVCC_SHIM_GPUS=$2 nvcc -w arch.cu "${options[@]}" -o out
    expect_equal "$3: $(sass_in out) | $(readings out)" "$3: $4 | $5"
}

@test "ordinary source gives the very output of the nearest target" {
    run -0 nvcc -fatbin plain.cu -arch=sm_120 -o ours
    expect_equal "$output" "nvcc-shim: CUDA 12.4 has no sm_120 (added in 12.8); building sm_90 + PTX, which the driver compiles at first launch"
    "$REAL" -fatbin plain.cu -arch=sm_90 -o nearest
    cmp ours nearest
}

@test "a target that is too new gets PTX whose macros, target and name agree" {
    builds 12.4 none "-c -arch=sm_120" sm_90 "90:90=900 120:120=1200"
    builds 12.4 12.0 "-fatbin -arch=sm_120" "" "120:120=1200"
    builds 12.4 9.0 "-c --threads 2 80>sm_80 100>sm_100 120>sm_120" "sm_80 sm_90" "90:90=900 100:100=1000 120:120=1200"
    builds 12.4 12.0 "-dc -arch=sm_120" sm_90 "90:90=900 120:120=1200"
    builds 12.4 12.0 "-dc -dlto -arch=sm_120" "" "90:90=900 120:120=1200"
    builds 12.4 none "--cubin -arch=sm_120" sm_90 "90:90=900 120:120=1200"
    builds 13.2 none "-fatbin -arch=sm_150" sm_121 "121:121=1210 150:121=1500"
    nvcc -ptx arch.cu -arch=sm_150
    expect_equal "$(readings arch.ptx)" 121=1500
    use_real 12.4
    NVCC_SHIM_TARGETS=only builds 12.4 10.0 "-fatbin 100>sm_100 120>sm_120" "" "100:100=1000"
    run -0 nvcc -ptx arch.cu -arch=sm_120
    expect_contains "$output" "building compute_120 PTX; the source is read for compute_120"
    expect_equal "$(readings arch.ptx) $(grep ^.version arch.ptx)" "120=1200 .version 8.7"
}

@test "a suffix that the toolkit lacks is kept, in the macros and in the name" {
    builds 11.2 9.0 "-c 90a>sm_90a" "" "90a:90a=901"
    builds 12.4 none "-fatbin 100f>sm_100f" sm_90 "90:90=900 100f:100f=1002"
    builds 12.4 none "-c 90a>sm_90a 90>compute_90 100a>sm_100a" sm_90a "90:90=900 100a:100a=1001"
    builds 12.8 none "-fatbin 100f>compute_100f" "" "100a:100a=1002"
    builds 13.2 none "-fatbin 101>compute_101" "" "110:110=1010"
}

@test "SASS that a GPU would load in the place of its own PTX becomes PTX too" {
    builds 11.2 none "-fatbin 75>sm_75 80>sm_80 86>sm_86 89>sm_89" sm_75 "80:80=800 86:86=860 89:89=890"
    builds 11.2 none "--cubin -arch=sm_89" "" "89:89=890"
    NVCC_SHIM_CUBIN=keep builds 11.2 none "--cubin -arch=sm_89" sm_86 ""
    sass_of out sm_86 | grep 0x0000037a
    NVCC_SHIM_ASSEMBLER=$(find_real 12.4 | sed 's/nvcc$/ptxas/') \
        builds 11.2 none "-fatbin 86>sm_86 89>sm_89" "sm_86 sm_89" "86:86=860 89:89=890"
}

@test "a device link's SASS holds the newer source, or the build is refused" {
    builds 11.2 none "-dc -arch=sm_89" sm_86 "86:86=890"
    run -1 nvcc -dc arch.cu -gencode arch=compute_86,code=sm_86 -gencode arch=compute_89,code=sm_89
    expect_contains "$output" "arch.cu:7 needs sm_89, and a device link would give it"
    run -1 nvcc -dc "$ROOT/tests/gpu/as_asked/tile_by_ptx_version.cu" -arch=sm_90
    expect_contains "$output" "the ptxVersion of a lower target"
}

@test "a removed target is read as itself if it had PTX, and otherwise as the GPU" {
    builds 13.2 9.0 "-fatbin -arch=sm_52" "sm_75 sm_90" "52:52=520"
    builds 13.2 none "-fatbin -arch=sm_70" sm_75 "70:70=700"
    builds 13.2 none "-fatbin -arch=sm_35" sm_75 "75:35=350"
    builds 13.2 none "-fatbin 61>sm_61" sm_75 "75:75=750"
    builds 13.2 9.0 "-fatbin 61>sm_61" "sm_75 sm_90" "75:75=750"
    sass_of out sm_90 | grep 0x00000384
    NVCC_SHIM_TARGETS=cover builds 12.4 12.0 "-fatbin 61>sm_61" sm_61 "120:120=1200"
    NVCC_SHIM_TARGETS=cover builds 12.4 9.0 "-fatbin 61>compute_61 80>sm_80" "sm_80 sm_90" "61:61=610"
    sass_of out sm_90 | grep 0x00000262
}

@test "if each reading empties a kernel, the emptied one traps" {
    use_real 13.2
    printf '%s\n' '__global__ void old_one(int *p) {' '#if __CUDA_ARCH__ < 700' '*p = 1;' '#endif' '}' \
        '__global__ void new_one(int *p) {' '#if __CUDA_ARCH__ >= 700' '*p = 2;' '#endif' '}' \
        '__global__ void warm_up() {}' >both.cu
    NVCC_SHIM_QUIET=true run -0 nvcc -ptx both.cu -arch=sm_60
    expect_contains "$output" "warning: kernels that are empty for compute_60, and not for another arch, trap"
    expect_equal "$(grep -oE 'entry [^(]*|trap|ret' both.ptx | xargs)" \
        "entry _Z7old_onePi ret entry _Z7new_onePi trap entry _Z7warm_upv ret"
}

@test "an arch that does not compile gives way to the other, and the notice says which is read" {
    use_real 13.2
    printf '%s\n' '#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 700' '#error' '#endif' | cat - arch.cu >new.cu
    run -0 nvcc -ptx new.cu -arch=sm_60
    expect_contains "$output" "the source is read for compute_75"
    sed 's/< 700/>= 900/' new.cu >old.cu
    NVCC_SHIM_GPUS=9.0 run -0 nvcc -fatbin old.cu -gencode arch=compute_61,code=sm_61
    expect_contains "$output" "the source is read for compute_61"
    expect_lacks "$output" error
}

@test "host code sees the archs that were built in __CUDA_ARCH_LIST__" {
    printf '%s\n' '#include <stdio.h>' '__global__ void k() {}' \
        'int main() { for (int arch : (int[]){__CUDA_ARCH_LIST__}) printf("%d ", arch); }' >list.cu
    nvcc list.cu -gencode arch=compute_80,code=sm_80 -gencode arch=compute_120,code=sm_120
    expect_equal "$(./a.out)" "800 900 1200 "
    NVCC_SHIM_GPUS=12.0 nvcc list.cu -arch=sm_120
    expect_equal "$(./a.out)$(images_in a.out)" "1200 compute_120 sm_90"
}

@test "files that pass Thrust's types link, though only one depends on the arch" {
    use_real 13.2
    printf '#include <thrust/device_ptr.h>\nvoid use(thrust::device_ptr<int>);\n' >shared.h
    echo '#include "shared.h"'$'\n''int main() { use({}); }' >main.cu
    echo '#include "shared.h"'$'\n''void use(thrust::device_ptr<int>) {}' | cat - arch.cu >use.cu
    nvcc -c main.cu use.cu -arch=sm_52
    nvcc main.o use.o -arch=sm_52
}

@test "what cannot be built as asked is refused with its place, and max_arch builds it" {
    printf '%s\n' '__global__ void k(int *p) {' '#if __CUDA_ARCH__ >= 1000' '*p = __newer(*p);' '#endif' '}' >new.cu
    sed 's/1000/1000 \&\& CUDART_VERSION >= 12080/' new.cu >version.cu
    echo 'int version(cudaFuncAttributes all) { return all.ptxVersion; }' | cat arch.cu - >reads.cu
    while read -r file arch reason; do
        run ! nvcc -c "$file" "-arch=$arch" -o out
        expect_contains "$output" "nvcc-shim: nothing is built: $file:"
        expect_contains "$output" "$reason"
        expect_contains "$output" "set max_arch to 9.0"
        [ ! -e out ]
        NVCC_SHIM_MAX_ARCH=9.0 nvcc -c "$file" "-arch=$arch"
    done <<'CASES'
new.cu sm_100 3 needs sm_100, and CUDA 12.4 cannot compile the source as it reads for that target; use CUDA 12.8
version.cu sm_120 3 needs sm_120, and only CUDA 12.8 would compile that code
reads.cu sm_150 7 needs sm_150, and it reads a ptxVersion, which cannot name a target that no known
CASES
    echo 'int mistake = undefined;' >>arch.cu
    use_real 11.2
    NVCC_SHIM_GPUS=9.0 run ! nvcc -c arch.cu -arch=sm_90
    expect_lacks "$output" "nothing is built"
}

@test "newer instructions need a ptxas that can check them" {
    use_real 11.2
    echo '__global__ void k(int *p) { asm("max.relu.s32 %0, %0, 1;" : "+r"(*p)); }' >relu.cu
    PATH=$PATH:$(dirname "$(find_real 13.5)")
    run -0 nvcc -fatbin relu.cu -arch=sm_90
    expect_lacks "$output" error
    expect_equal "$(ptx_in relu.fatbin | grep '^.\(version\|target\)' | xargs)" ".version 8.0 .target sm_90"
    sed s/relu/nonsense/ relu.cu >nonsense.cu
    run ! nvcc -fatbin nonsense.cu -arch=sm_90
    expect_lacks "$output" "nothing is built"
    need_namespaces
    run ! bwrap --dev-bind / / --tmpfs /usr/local --setenv PATH "$BIN:${REAL%/*}:/usr/bin:/bin" nvcc -fatbin relu.cu -arch=sm_90
    expect_contains "$output" "relu.cu needs sm_90, and no ptxas on this machine can check its PTX; use CUDA 11.8"
}

@test "dependencies, -E and ccache know the text of every arch" {
    need ccache
    printf '%s\n' '#if __CUDA_ARCH__ >= 1200' '#include "new.h"' '#else' '#include "old.h"' '#endif' \
        '__global__ void k(int *p) { *p = VALUE; }' >k.cu
    echo '#define VALUE 1' | tee new.h >old.h
    nvcc -E k.cu -arch=sm_120 | grep -q '"new.h"'
    nvcc -c -MD k.cu -arch=sm_120
    expect_equal "$(grep -oE '(new|old)\.h' k.d | sort -u | xargs)" "new.h old.h"
    for change in new.h:2:'90:90=1 120:120=2' old.h:3:'90:90=3 120:120=2'; do
        IFS=: read -r header value expected <<<"$change"
        echo "#define VALUE $value" >"$header"
        nvcc-shim run -- ccache nvcc -c k.cu -arch=sm_120 -o k.o
        expect_equal "$(readings k.o)" "$expected"
    done
}

@test "source on stdin or in a pipe is read for each arch" {
    nvcc -x cu <(cat arch.cu) -ptx -arch=sm_120 -o out.ptx
    expect_equal "$(readings out.ptx)" 120=1200
    use_real 13.2
    NVCC_SHIM_GPUS=9.0 nvcc -x cu - -fatbin -gencode arch=compute_61,code=sm_61 -o out <arch.cu
    expect_equal "$(virtual_archs out)" "ptx:75 sm_75:75 sm_90:90"
}

@test "explain says what a compile would build, and builds nothing" {
    run -0 nvcc-shim explain --json -- -c -MD arch.cu -arch=sm_120 -o arch.o
    expect_equal "$(jq -c .images <<<"$output")" '["sm_90","compute_90","compute_120"]'
    run -0 nvcc-shim explain --json -- -c plain.cu -arch=sm_120
    expect_equal "$(jq -c .images <<<"$output")" '["sm_90","compute_90"]'
    use_real 11.2
    run -1 nvcc-shim explain -- -dc "$ROOT/tests/gpu/as_asked/tile_by_ptx_version.cu" -arch=sm_90
    expect_contains "$output" "nothing is built: "
    expect_equal "$(ls)" $'arch.cu\nplain.cu'
}

@test "before CUDA 11.2, ordinary source is lowered and the rest is refused" {
    backend=$REAL
    use_fake 10.2
    ln -s "$backend" "$TOOLKIT/backend"
    nvcc --cubin plain.cu -arch=sm_90
    expect_equal "$(images_in plain.cubin)" "compute_75 sm_75"
    run -1 nvcc -dc -MD arch.cu -arch=sm_86
    expect_contains "$output" "arch.cu:7 needs sm_86, and before CUDA 11.2 the source cannot be read for another target; use CUDA 11.1"
    NVCC_SHIM_GPUS=7.5 NVCC_SHIM_TARGETS=cover nvcc -fatbin arch.cu -gencode arch=compute_61,code=sm_61
    sass_of arch.fatbin sm_75 | grep 0x000002ee
}

@test "a script that keeps us out of nvcc's steps lets only ordinary source through" {
    script_at dropping/nvcc "exec $REAL \"\${@/#*nvcc-shim-step/env}\""
    export NVCC_SHIM_NVCC=$PWD/dropping/nvcc
    nvcc -c plain.cu -arch=sm_120
    run -1 nvcc -c arch.cu -arch=sm_120
    expect_contains "$output" "arch.cu:7 needs sm_120, and a script in front of nvcc keeps the shim out of its steps"
    [ ! -e arch.o ]
    script_at clearing/nvcc "exec env -i PATH=/usr/bin:/bin TMPDIR=\$TMPDIR $REAL \"\$@\""
    NVCC_SHIM_NVCC=$PWD/clearing/nvcc nvcc -ptx arch.cu -arch=sm_120
    expect_equal "$(readings arch.ptx)" 120=1200
    NVCC_SHIM_NVCC=$PWD/clearing/nvcc run -1 nvcc -c arch.cu -arch=sm_120
}

@test "a temporary directory with spaces and quotes will do, and an output that cannot be written fails" {
    mkdir "it's a dir"
    TMPDIR="$PWD/it's a dir" nvcc -fatbin arch.cu -arch=sm_120
    expect_equal "$(readings arch.fatbin)" "90:90=900 120:120=1200"
    run ! nvcc -ptx arch.cu -arch=sm_120 -o /dev/full
}
