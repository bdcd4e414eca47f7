#!/usr/bin/env bats
# bats file_tags=toolkit
# `nvcc-shim check`, on what real toolkits make.
# shellcheck disable=SC2154 # bats sets $stderr
load ../support/common

setup() {
    isolate
    use_real 12.9
    need_tool cuobjdump
    rm "$BIN/nvcc"
    echo '__global__ void k(int *p) { *p = 1; } int main() { k<<<1, 1>>>(0); }' >k.cu
    export NVCC_APPEND_FLAGS=-Wno-deprecated-gpu-targets
}

# A dump of cuobjdump names an `f` image as plain.
checked_images() {
    nvcc-shim check --json "$1" | jq -r '.files[].images[]' | sed 's/f$//' | sort -u | paste -sd ' '
}

# runs FILE GPU
runs() {
    nvcc-shim check --json --gpu "$2" "$1" | jq -r '.files[].gpus[].runs'
}

# bats test_tags=release
@test "it agrees with cuobjdump on the output of every toolkit, compressed or not" {
    while read -r nvcc; do
        highest=$("$nvcc" --list-gpu-code | sed 's/sm_//' | sort -n | tail -n 1)
        [ "$highest" -lt 90 ] && special=$highest || special=90a
        [ "$(release_of "$nvcc")" != 12.0 ] || special=89
        targets=(-arch=sm_75 "-gencode=arch=compute_$special,code=sm_$special")
        "$nvcc" k.cu "${targets[@]}" -Xfatbin -compress-all --no-device-link -o packed
        "$nvcc" -c k.cu "${targets[@]}" --no-compress -o plain.o
        for file in packed plain.o; do
            expect_equal "$nvcc $(checked_images $file)" "$nvcc $(images_in $file)"
        done
        # Its link adds an empty fatbin for its own target, which must not count.
        "$nvcc" plain.o -arch=sm_80 -Xfatbin -compress-all -o linked
        expect_equal "$nvcc $(runs linked 7.5)" "$nvcc native"
        "$nvcc" -cubin k.cu -arch="sm_$special"
        expect_equal "$nvcc $(checked_images k.cubin)" "$nvcc sm_$special"
    done < <(real_toolkits)
}

# bats test_tags=release
@test "the empty fatbin of a link does not count, however long the command that it records" {
    local folders=(-L/a/folder/of/libraries/for/the/part/number/{1..40})
    while read -r nvcc; do
        highest=$("$nvcc" --list-gpu-code | sed 's/sm_//' | sort -n | tail -n 1)
        link=("$nvcc" "-arch=sm_$highest" -Xfatbin -compress-all "${folders[@]}")
        "$nvcc" -c k.cu -gencode arch=compute_75,code=sm_75 -Xfatbin -compress-all
        "${link[@]}" k.o -o whole
        expect_equal "$nvcc $(checked_images whole)" "$nvcc sm_75"
        # A link that has inputs is as small, and counts.
        "${link[@]}" -rdc=true k.cu -o separate
        expect_equal "$nvcc $(runs separate 7.5)" "$nvcc no"
    done < <(real_toolkits)
}

@test "cuFFT, which loads its kernels itself, is not said to lack the GPU" {
    [ -e /usr/local/cuda/lib64/libcufft.so ] || skip "CUDA 13.0 has no cuFFT here"
    run -0 nvcc-shim check --json --gpu 9.0 /usr/local/cuda/lib64/libcufft.so
    expect_equal "$(jq .ok <<<"$output")" true
}

@test "the toolkit's libraries pass for the GPUs that it supports, and fail for one that it dropped" {
    [ -e /usr/local/cuda/lib64/libcublasLt.so.13 ] || skip "CUDA 13.0 has no cuBLAS here"
    run -0 nvcc-shim check --gpu 7.5,8.6,9.0,10.0,12.0 /usr/local/cuda/lib64/
    expect_contains "$output" "the 9.0 GPU runs it natively (this library also has kernels for other GPUs)"
    run -1 nvcc-shim check --gpu 7.0 /usr/local/cuda/lib64/
    expect_lacks "$output" "ok "
    # The same fatbins under a name that the table lacks.
    ln -s /usr/local/cuda/lib64/libcublas.so.13 libmine.so
    run -1 nvcc-shim check --gpu 9.0 libmine.so
}

@test "it agrees with cuobjdump on NVIDIA's own libraries" {
    count=0
    for library in /usr/local/cuda/lib64/libcu{rand.so,dadevrt.a} "${REAL%/bin/nvcc}"/targets/*/lib/libcudadevrt.a; do
        [ -e "$library" ] || continue
        expect_equal "$(checked_images "$library" | tr ' ' '\n' | grep -v lto_ | xargs)" "$(images_in "$library")"
        count=$((count + 1))
    done
    [ "$count" -gt 0 ]
}

@test "each GPU runs a file natively, by JIT or not at all, and the last is exit status 1" {
    nvcc -fatbin k.cu -arch=sm_80
    run -0 nvcc-shim check --gpu 8.6,9.0 k.fatbin
    expect_equal "$output" "ok k.fatbin: the 8.6 GPU runs it natively; the 9.0 GPU runs it by JIT"
    FAKE_GPUS=7.5 run -1 nvcc-shim check k.fatbin
    expect_equal "$output" "!! k.fatbin: the 7.5 GPU cannot run it, as it has sm_80 + PTX"
    CUDA_VISIBLE_DEVICES='' run -0 nvcc-shim check k.fatbin
    expect_contains "$output" "-- k.fatbin: native on 8.0, 8.6, 8.9; by JIT on 8.7"
    nvcc -fatbin k.cu -gencode arch=compute_100f,code=sm_100f
    expect_equal "$(runs k.fatbin 10.3) $(runs k.fatbin 12.0)" "native no"
}

@test "a file counts only if every fatbin is served, in archives, libraries and folders" {
    mkdir -p out/below
    for number in 60 90; do
        echo "__global__ void k$number() {}" >$number.cu
        nvcc -c $number.cu -Xcompiler -fPIC -gencode "arch=compute_$number,code=sm_$number"
    done
    ar rc out/both.a 60.o 90.o
    nvcc -shared 60.o 90.o -o 'out/below/a b.so'
    cp k.cu /bin/true out
    ln -s .. out/below/loop
    mkfifo out/pipe
    run -1 nvcc-shim check --gpu 9.0 out
    expect_equal "$output" "!! out/below/a b.so: the 9.0 GPU runs only 1 of its 2 fatbins
!! out/both.a: the 9.0 GPU runs only 1 of its 2 fatbins"
    run -0 nvcc-shim check out/both.a
    expect_contains "$output" "no one GPU runs all of it; it has sm_60, sm_90"
    run -0 nvcc-shim check k.cu
    expect_equal "$output" "no device code found"
}

@test "relocatable code counts with the PTX that the driver can link anew" {
    nvcc -dc k.cu -arch=sm_60
    nvcc k.o -arch=sm_60 -o with-ptx
    nvcc -rdc=true k.cu -gencode arch=compute_60,code=sm_60 -o without
    expect_equal "$(runs k.o 9.0) $(runs with-ptx 6.1) $(runs with-ptx 9.0) $(runs without 9.0)" "jit native jit no"
}

@test "an LTO object passes for just the GPUs that nvlink links it for" {
    nvcc -dc k.cu -gencode arch=compute_80,code=lto_80
    run -0 nvcc-shim check --gpu 9.0 k.o
    expect_equal "$output" "ok k.o: the 9.0 GPU runs it after a link with -dlto for that GPU"
    nvcc -dlto -arch=sm_90 k.o -o app
    # The program keeps the IR, but the driver cannot use it.
    expect_equal "$(runs app 9.0) $(runs app 8.0) $(runs app 12.0)" "native no no"
    run -1 nvcc-shim check --gpu 7.5 k.o
    run nvcc -dlink -dlto -arch=sm_75 k.o
    expect_contains "$output" "not found in 'k.o'"
}

@test "a PTX file runs by JIT on its target and later ones" {
    nvcc -ptx k.cu -arch=sm_100
    nvcc -ptx k.cu -arch=sm_90a -G -o special.ptx
    expect_equal "$(runs k.ptx 9.0) $(runs k.ptx 12.0) $(runs special.ptx 9.0) $(runs special.ptx 10.0)" "no jit jit no"
    run -1 nvcc-shim check --gpu 9.0 .
    expect_contains "$output" "!! ./k.ptx: the 9.0 GPU cannot run it, as it has compute_100 PTX"
}

@test "a BSD archive reads like a GNU one" {
    need llvm-ar
    nvcc -c k.cu -gencode arch=compute_75,code=sm_75 -o a-name-too-long-for-the-header.o
    nvcc -fatbin k.cu -arch=sm_80
    ar rc gnu.a ./*.o k.fatbin k.cu
    for format in bsd darwin; do
        llvm-ar --format=$format rc $format.a ./*.o k.fatbin k.cu
        grep -q '#1/' $format.a
        run -1 nvcc-shim check --gpu 7.5 $format.a
        expect_equal "$output" "!! $format.a: the 7.5 GPU runs only 1 of its 2 fatbins"
    done
    expect_equal "$(checked_images bsd.a)" "$(checked_images gnu.a)"
    # An index, under whichever name, is no unreadable member.
    { echo '!<arch>' && printf '%-48s%-10s`\n\0\0' /SYM64/ 2 __.SYMDEF 2; } >indexes.a
    run -0 nvcc-shim check indexes.a
    printf '!<arch>\n%-48s%-10s`\nk.o\n' '#1/20' 4 >long-name.a
    run -1 nvcc-shim check long-name.a
    expect_contains "$output" "the archive is cut short or damaged"
}

@test "what CMake and Meson built to probe the compiler does not count" {
    printf 'cmake_minimum_required(VERSION 3.18)\nproject(p CUDA)\nadd_executable(app k.cu)\n' >CMakeLists.txt
    cmake -B build -DCMAKE_CUDA_ARCHITECTURES=90-real
    cmake --build build
    mkdir build/{meson-private,CMakeFiles/CMakeTmp}
    nvcc -cubin k.cu -o build/meson-private/probe.cubin
    cp build/{meson-private/probe.cubin,CMakeFiles/CMakeTmp}
    run -0 nvcc-shim check --gpu 9.0 build/
    expect_equal "$output" "ok build/CMakeFiles/app.dir/k.cu.o: the 9.0 GPU runs it natively
ok build/app: the 9.0 GPU runs it natively"
    run -1 nvcc-shim check --gpu 9.0 build/CMakeFiles/[0-9]*
    expect_contains "$output" "CompilerIdCUDA"
}

@test "a named file that cannot be read fails, and in a folder it is passed over" {
    nvcc -c k.cu -Xcompiler -flto -o host-lto.o
    nvcc k.cu -o app
    mkdir unread
    mv host-lto.o unread
    cd unread
    tar czf k.tar.gz ../app
    ar rc foreign.a k.tar.gz
    objcopy --only-keep-debug ../app app.debug
    # Zeros over the place of the section table, and over the kind of the fatbin's only entry.
    cp ../app stripped
    dd if=/dev/zero of=stripped bs=1 seek=40 count=8 conv=notrunc status=none
    nvcc -fatbin ../k.cu -gencode arch=compute_80,code=sm_80 -o novel.fatbin
    dd if=/dev/zero of=novel.fatbin bs=1 seek=16 count=2 conv=notrunc status=none
    touch empty
    printf '#!/bin/sh\nexec .libs/app\n' >wrapper
    echo 'INPUT(libk.so.1)' | tee libk.so >libk.so.2
    run -1 nvcc-shim check --json --gpu 9.0 ./*
    expect_equal "$(jq -r '.files[], (.errors[] | .path + ": " + .problem[:31])' <<<"$output")" "./app.debug: it holds only debug information
./empty: it is empty
./foreign.a: a member of the archive is no 6
./host-lto.o: -flto hides its device code; na
./k.tar.gz: it is no 64-bit Linux binary, f
./libk.so: it holds text, and not what its
./libk.so.2: it holds text, and not what its
./novel.fatbin: a fatbin in it has only code of
./stripped: its table of sections was strip
./wrapper: it is a script; name the progra"
    run -0 nvcc-shim check --gpu 9.0 .
    expect_equal "$output" "no device code found"
}

@test "options may follow paths, and -- ends them" {
    nvcc -cubin k.cu -arch=sm_86
    run -0 nvcc-shim check k.cubin --gpu 8.6 . --json
    expect_equal "$(jq -c '[.ok, .gpus, .files[].path]' <<<"$output")" '[true,["8.6"],"k.cubin","./k.cubin"]'
    run -2 nvcc-shim check . - --fast
    expect_contains "$output" "unknown option '--fast'"
    run -2 nvcc-shim check . --gpu
    expect_contains "$output" "--gpu needs a value"
    cp k.cubin ./--json
    run -0 nvcc-shim check --gpu 8.6 -- --json
    expect_equal "$output" "ok --json: the 8.6 GPU runs it natively"
}

# bats test_tags=release
@test "100,000 objects are read in 100 MB" {
    need_start_within 100000
    nvcc -c k.cu -arch=sm_90
    python3 - <<'PYTHON'
import os, shutil
for folder in range(100):
    os.makedirs(f"many/{folder}")
    first = shutil.copy("k.o", f"many/{folder}")
    for number in range(999):
        os.link(first, f"many/{folder}/{number}.o")
PYTHON
    (ulimit -v 100000 && nvcc-shim check --gpu 9.0 many >text && nvcc-shim check --json many >json)
    expect_equal "$(grep -c '^ok' text) $(jq '.files | length' json)" "100000 100000"
}

@test "a damaged or missing file gets a message, and the others are still checked" {
    nvcc -c k.cu
    nvcc -fatbin k.cu
    ar rc k.a k.o
    ar rcT thin.a k.o
    for file in k.o k.fatbin k.a; do head -c 300 $file >cut-$file; done
    run -1 --separate-stderr nvcc-shim check cut-* missing thin.a /dev/null k.o
    expect_contains "$output" "-- k.o: "
    expect_equal "$stderr" "nvcc-shim: cannot check cut-k.a: the archive is cut short or damaged
nvcc-shim: cannot check cut-k.fatbin: a fatbin in it is cut short or damaged
nvcc-shim: cannot check cut-k.o: its ELF headers are cut short or damaged
nvcc-shim: cannot check missing: No such file or directory
nvcc-shim: cannot check thin.a: a thin archive holds no code; name its members
nvcc-shim: cannot check /dev/null: not a regular file"
    run -1 nvcc-shim check --json missing
    expect_equal "$(jq -c '[.ok, .errors[0].path]' <<<"$output")" '[false,"missing"]'
    run -2 nvcc-shim check
}

@test "whichever byte of a header is spoilt, a file is read, refused or passed over" {
    use_real 13.2
    nvcc -c k.cu -arch=sm_80 --no-compress
    nvcc -cubin k.cu -arch=sm_80
    nvcc -fatbin k.cu -arch=sm_80 --no-compress
    nvcc -dc k.cu -gencode 'arch=compute_80,code=[lto_80,sm_80]' -o lto.o
    nvcc -dlink lto.o -arch=sm_80 --no-compress -o link.o
    ar rc k.a k.o
    mkdir spoilt
    python3 "$ROOT/tests/support/damage.py" spoilt k.{o,a,cubin,fatbin} {lto,link}.o
    run -1 nvcc-shim check --json --gpu 8.0 spoilt
    jq -e '(.files | length > 100) and (.errors | length > 100) and all(.errors[]; .problem != "")' <<<"$output"
    # A cut that takes device code away must never pass for a sound file.
    jq -e 'all(.files[]; .path | test("(k.o|k.a|fatbin)-.*-cut") | not)' <<<"$output"
}

@test "it reads the entries that --concat packs together, as cuobjdump does" {
    use_real 13.5
    targets=('-gencode=arch=compute_80,code=[sm_80,sm_86,compute_80]' '-gencode=arch=compute_90a,code=sm_90a' -arch=sm_120)
    # The name of the source and the options of ptxas lengthen each header.
    for options in -w "-lineinfo -Xptxas -O2"; do
        # shellcheck disable=SC2086 # several words
        nvcc -fatbin --concat k.cu "${targets[@]}" $options
        expect_equal "$(checked_images k.fatbin)" "$(images_in k.fatbin)"
    done
    expect_equal "$(runs k.fatbin 9.0)" native
    mkdir build spoilt
    nvcc -c --concat -gencode 'arch=compute_80,code=[sm_80,sm_86]' k.cu -o build/k.o
    run -1 nvcc-shim check --gpu 12.0 build
    expect_equal "$output" "!! build/k.o: the 12.0 GPU cannot run it, as it has sm_80, sm_86"
    FAKE_GPUS=8.6 FAKE_DRIVER=13000 CUDA_VISIBLE_DEVICES=0 run -1 nvcc-shim check build
    expect_contains "$output" "only with a driver for CUDA 13.3 or later"
    nvcc -fatbin --concat -gencode 'arch=compute_80,code=[sm_80,sm_86]' k.cu
    python3 "$ROOT/tests/support/damage.py" spoilt k.fatbin
    run -1 nvcc-shim check --json --gpu 8.0 spoilt
    jq -e '.errors | length > 8' <<<"$output"
}

@test "a file that this driver cannot read fails, and the driver that can is named" {
    nvcc -fatbin k.cu -arch=sm_80 -o plain.fatbin
    nvcc -fatbin k.cu -arch=sm_80 -compress-mode=size -o small.fatbin
    nvcc -fatbin k.cu -arch=compute_80 -o ptx.fatbin
    nvcc -ptx k.cu -arch=compute_80
    export FAKE_GPUS=8.6 FAKE_DRIVER=12020
    run -1 nvcc-shim check plain.fatbin small.fatbin ptx.fatbin k.ptx
    expect_equal "$output" "ok plain.fatbin: the 8.6 GPU runs it natively
!! small.fatbin: the 8.6 GPU runs it only with a driver for CUDA 12.4 or later, and this one is for 12.2
!! ptx.fatbin: the 8.6 GPU runs it only with a driver for CUDA 12.9 or later, and this one is for 12.2
!! k.ptx: the 8.6 GPU runs it only with a driver for CUDA 12.9 or later, and this one is for 12.2"
    # Named GPUs may be in another machine.
    nvcc-shim check --gpu 8.6 ./*.fatbin k.ptx
    FAKE_DRIVER=12090 CUDA_VISIBLE_DEVICES=0 nvcc-shim check ./*.fatbin k.ptx
}

@test "a Jetson Orin runs sm_80 from the driver for CUDA 13.2 on" {
    nvcc -fatbin k.cu -gencode arch=compute_80,code=sm_80
    FAKE_GPUS=8.7 FAKE_DRIVER=13020 run -0 nvcc-shim check k.fatbin
    expect_equal "$output" "ok k.fatbin: the 8.7 GPU runs it natively"
    FAKE_GPUS=8.7 FAKE_DRIVER=12060 CUDA_VISIBLE_DEVICES=0 run -1 nvcc-shim check k.fatbin
    run -1 nvcc-shim check --gpu 8.7 k.fatbin
    expect_equal "$output" "!! k.fatbin: the 8.7 GPU runs it only with a driver for CUDA 13.2 or later"
}
