#!/usr/bin/env bats
# bats file_tags=toolkit
# Headers of the project that are there, but not where the command looks.
load ../../support/common

setup() {
    isolate
    use_real 12.9
}

@test "a relative -I is read beside setup.py when ninja runs in another folder" {
    mkdir -p ext/{include,src,later} build/temp
    touch setup.py
    echo 'int query;' >ext/include/query.h
    echo '#include "query.h"' >ext/src/query.cpp
    options=(-c "$PWD/ext/src/query.cpp" -Iext/include -I "$PWD/ext/later")
    cd build/temp
    run -1 nvcc-shim run --fit -- g++ "${options[@]}"
    touch build.ninja
    for compiler in g++ nvcc; do
        run -0 nvcc-shim run --fit -- $compiler "${options[@]}"
        expect_contains "$output" "from the folder of setup.py"
    done
    # The later folder's would be read in the place of the one that was meant.
    touch ../../ext/{include,later}/other.h
    run -1 nvcc-shim run --fit -- g++ "${options[@]}"
}

@test "an #include in another letter case is found, where only one file can be meant" {
    mkdir -p src/Lib Include
    echo 'enum { A = 1 };' >src/Lib/api.h
    echo 'enum { B = 2 };' >Include/Types.h
    echo 'enum { C = 4 };' >Include/more.h
    printf '%s\n' '#include "lib/api.h"' '#include "../include/types.h"' '#include <More.h>' \
        'int main() { return A + B + C; }' >src/main.cpp
    for compiler in g++ clang++ nvcc; do
        run -0 nvcc-shim run --fit -- $compiler -IInclude src/main.cpp
        expect_equal "$(grep -c "letter case" <<<"$output")" 1
        run -7 ./a.out
    done
    for twin in src/Lib/API.h Include/lib/API.h; do
        mkdir -p "${twin%/*}"
        touch $twin
        run -1 nvcc-shim run --fit -- g++ -c src/main.cpp
        expect_contains "$output" "lib/api.h: No such file"
        rm $twin
    done
}
