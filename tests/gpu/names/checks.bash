# Stand-ins for removed names give the values that the originals gave.
# shellcheck disable=SC2154,SC2034 # ../run sets and reads the variables

same_as_original() {
    "$out/names/$1-original" >original && "$out/names/$1" >repaired && diff original repaired && tail -n 1 repaired
}

# These need libraries that only a whole toolkit has, so the nvcc of the GPU machine builds them.
built_here() {
    "$shim" run --fit -- nvcc "$here/names/$1" "${@:2}" -o built >&2 && ./built
}

# properties_by COMPILER...: the link has no shim, and the library has a runtime of its own.
properties_by() {
    nvcc -shared -Xcompiler -fPIC "$here/names/fill_properties.cpp" -o libfill.so &&
        "$shim" run --fit -- "$@" -c "$here/names/properties.c" -o properties.o &&
        nvcc properties.o -L. -lfill -o properties &&
        diff <("$out/names/properties-original") <(LD_LIBRARY_PATH=.:${LD_LIBRARY_PATH-} ./properties) &&
        "$out/names/properties-original"
}

check "cuSPARSE's old calls agree with plain loops" 0 "right answer" built_here sparse.cpp -lcusparse
check "cuSPARSE's old calls refuse spare values in a graph" 134 "exact nnz" ./built spare
check "earlier forms of driver calls work" 0 "right answer" built_here driver.cpp -lcuda
[ -x "$out/names/cccl" ] || reason=${reason:-"the build half had no CUDA 11.8"}
check "removed names of CUB and Thrust give the values of CUDA 12.6" 0 "no error" same_as_original cccl
check "removed device functions give the values of CUDA 11.8" 0 "no error" same_as_original arithmetic
for way in path option; do
    check "a project's CUB 1.8, included by $way, gives 64-bit sums beside Thrust" 0 "8000000000, right answer" \
        "$out/names/own-cub-by-$way"
done
check "a project's CUB 1.15 sorts by way of today's Thrust" 0 "right answer" "$out/names/own-cub-sort"
check "Thrust's old launch calculator counts the blocks that fit" 0 "right answer" "$out/names/thrust-internals"
check "Thrust runs on a stream after using namespace thrust" 0 "right answer" "$out/names/using-thrust"
for compiler in gcc "g++ -DOWN_NAMES" "nvcc -x cu -DOWN_NAMES"; do
    read -ra words <<<"$compiler"
    check "old fields of a library's cudaDeviceProp are those of CUDA 12.9: $compiler" 0 "no error" properties_by "${words[@]}"
done
