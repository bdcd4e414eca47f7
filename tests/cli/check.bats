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
