#!/usr/bin/env bats
# bats file_tags=toolkit
# Old source with a newer glibc and gcc.
# shellcheck disable=SC2030,SC2031 # run sets $output
load ../../support/common

setup() {
    isolate
    use_real 12.9
}

use_gcc_15() {
    need_tool gcc-15
    ln -s "$TOOL"/bin/*-linux-gnu-gcc "$BIN/gcc"
    ln -s "$TOOL"/bin/*-linux-gnu-g++ "$BIN/g++"
}

@test "CUDA 12 compiles with the glibc of Debian 13, and sinpi gives what it gave" {
    need_tool glibc-2.41
    cat >pi.cu <<'CU'
#include <cstdio>
__global__ void k(double *p) { *p = sinpi(*p) + cospif(*p) + rsqrt(*p); }
int main() { printf("%a %a %a\n", sinpi(.3), cospif(.3f), rsqrt(3.)); }
CU
    nvcc pi.cu -o original
    # glibc 2.42 adds rsqrt in the same way.
    mkdir -p later/bits
    printf '#include_next <bits/mathcalls.h>\n__MATHCALL_VEC (rsqrt,, (_Mdouble_ __x));\n' >later/bits/mathcalls.h
    glibc=("-Xcompiler=--sysroot=$TOOL,-idirafter,/usr/include" -Ilater -D__DECL_SIMD_rsqrt{,f,l,f32,f64,f128,f32x,f64x}"=")
    run ! nvcc -c pi.cu "${glibc[@]}"
    expect_contains "$output" "$TOOL/usr/include"
    run -0 nvcc-shim run --fit -- nvcc -c pi.cu "${glibc[@]}"
    expect_contains "$output" "sinpi and cospi of glibc 2.41"
    expect_contains "$output" "rsqrt of glibc 2.42"
    nvcc pi.o -o repaired
    expect_equal "$(./repaired)" "$(./original)"
}

@test "C++ gets the standard headers that older ones brought along, and no others" {
    use_gcc_15
    printf '%s\n' '#include <string>' 'uint32_t most = std::numeric_limits<uint32_t>::max();' >old.cpp
    run ! g++ -c old.cpp
    run -0 nvcc-shim run --fit -- g++ -c old.cpp
    expect_contains "$output" "included <cstdint>"
    expect_contains "$output" "included <limits>"
    expect_lacks "$output" "<algorithm>"
}

@test "each name in the table of standard headers is in the header of its row" {
    awk '/- id:/ { names = "" } /^  names:|^    / { names = names " " $0 }
        /says:/ { sub("names:", "", names); gsub(/[<>,]/, "", $3); print $3 names }' \
        "$ROOT/config/repairs/standard_headers.yaml" >rows
    [ "$(wc -l <rows)" -gt 20 ]
    set -f
    while read -r header names; do
        echo "#include <$header>" | g++ -std=c++17 -E -dD -P -x c++ - | grep -oE '\w+' | sort -u >words
        for name in $names; do
            name=${name#std::}
            grep -qx "${name//\*/.*}" words || echo "$header lacks $name"
        done
    done <rows >wrong
    expect_equal "$(cat wrong)" ""
}

@test "-std is lowered for source that is not C++17, in nvcc, g++ and clang" {
    echo 'void f() throw(int);' >throws.cpp
    printf '%s\n' '#include <cstddef>' 'using namespace std;' 'typedef char byte; byte b;' >byte.cpp
    for command in "nvcc -ptx -x cu throws.cpp" "nvcc -ptx -x cu byte.cpp" "g++ -c throws.cpp" \
        "g++ -c byte.cpp" "clang++ -std=c++17 -c throws.cpp"; do
        # shellcheck disable=SC2086 # a command and its options
        run -0 nvcc-shim run --fit -- $command
        expect_contains "$output" "lowered -std to c++14"
    done
}

@test "-std is lowered for source that is not C++20" {
    script_at "$BIN/g++" 'exec /usr/bin/g++ -std=gnu++20 "$@"'
    for source in $'#include <bits/allocator.h>\nstd::allocator<int>::rebind<char>::other a;' 'const char *s = u8"x";' \
        $'#include <istream>\nvoid f(std::istream &in, char *to) { in >> to; }'; do
        echo "$source" >old.cpp
        run -0 nvcc-shim run --fit -- g++ -c old.cpp
        expect_equal "$output" "nvcc-shim: summary: lowered -std to c++17, since the source is not valid C++20"
    done
}

@test "another -std is refused where the project's own code would differ between its files" {
    mkdir include
    printf '%s\n' '#include "job.h"' 'void old() throw(int);' >lower.cpp
    printf '%s\n' '#include <thrust/detail/config.h>' '#include "job.h"' >raise.cu
    for header in $'struct Job {\n#if __cplusplus >= 201703L\nlong hint;\n#endif\n};' \
        'const int tile = __cplusplus > 201402L ? 32 : 16;'; do
        echo "$header" >include/job.h
        run -1 nvcc-shim run --fit -- g++ -std=c++17 -isystem include -c lower.cpp
        expect_contains "$output" "not repaired: lower.cpp needs -std=c++14, but that changes the code at include/job.h:"
    done
    use_real 13.2
    run ! nvcc-shim run --fit -- nvcc -std=c++11 -Iinclude -c raise.cu -arch=sm_90
    expect_contains "$output" "Give the whole build -std=c++17"
    [ ! -e lower.o ] && [ ! -e raise.o ]
    # A whole program has no other files, and a hint changes no code.
    echo 'int main() {}' >main.cpp
    nvcc-shim run --fit -- g++ -Iinclude lower.cpp main.cpp
    printf '%s\n' '#if __cplusplus >= 201703L' '[[nodiscard]]' '#endif' 'int size();' >include/job.h
    echo '"-I" include -MD -MF lower\ deps -olower -c lower.cpp' >options
    nvcc-shim run --fit -- g++ @options
    expect_contains "$(<'lower deps')" job.h
    echo '#include "missing.h"' >>raise.cu
    echo '-Iinclude -std=c++0x -c' >options
    run ! nvcc-shim run --fit -- nvcc -optf options raise.cu
    expect_contains "$output" "missing.h: No such file"
}

@test "a supplied header is read under the macros that the source sets for its libraries" {
    top=$'#include <stdio.h>\n#ifndef _GLIBCXX_USE_CXX11_ABI\n#define _GLIBCXX_USE_CXX11_ABI 0\n#define OLD_SIZE 8\n#endif\n#include <string>'
    printf '%s\n' "$top" 'int main() { return std::vector<int>(sizeof(std::string)).size() != OLD_SIZE; }' >abi.cpp
    printf '%s\n' '#define NDEBUG' 'int main() { assert(false); }' >quiet.cpp
    for compiler in g++ clang++; do
        for source in abi.cpp quiet.cpp; do
            run -0 nvcc-shim run --fit -- $compiler $source
            expect_contains "$output" "included <"
            ./a.out
        done
    done
    cp quiet.cpp same.cpp
    nvcc-shim run --fit -- g++ -c quiet.cpp same.cpp
    run -1 nvcc-shim run --fit -- g++ -c abi.cpp quiet.cpp
    expect_contains "$output" "Compile each by itself"
    printf '%s\n' '#include <utility>' '#define _GLIBCXX_DEBUG' '#include <array>' 'std::vector<int> v;' >late.cpp
    run -1 nvcc-shim run --fit -- g++ -c late.cpp
    expect_contains "$output" "cannot be added before the macro at late.cpp:2"
}

@test "an error that follows from another gets no repair" {
    printf '%s\n' '#if __cplusplus < 201703L' '#error C++17 or later compatible compiler is required' '#endif' \
        '#include <optional>' 'std::optional<int> x;' >dialect.cpp
    run -0 nvcc-shim run --fit -- g++ -std=c++11 -c dialect.cpp
    expect_equal "$output" "nvcc-shim: summary: raised -std to c++17, which the headers demand"
    printf '%s\n' 'void f() {' 'std::vector<int> sleep;' 'sleep.clear(); }' >name.cpp
    run -0 nvcc-shim run --fit -- g++ -c name.cpp
    expect_equal "${#lines[@]} ${output%%,*}" "1 nvcc-shim: summary: included <vector>"
}

# each_source FILE COMMAND...: for each row of "STATUS|OPTIONS|SOURCE|TEXT", compiles under --fit.
each_source() {
    local status_wanted options source text
    while IFS='|' read -r status_wanted options source text; do
        printf '%b\n' "$source" >"$1"
        rm -f "${1%.*}.o"
        # shellcheck disable=SC2086 # a list of words
        run "-$status_wanted" nvcc-shim run --fit -- "${@:2}" -c "$1" $options
        expect_contains "$output" "$text"
        [ "$status_wanted" = 0 ] || [ ! -e "${1%.*}.o" ]
    done
}

@test "C++98 habits are allowed, and nothing else that their options would allow" {
    each_source old.cpp g++ <<'ROWS'
0||char n[] = {200}; struct A { static const double x = 1.5; };|narrowing
0|-w|enum { MASK = -1 << 5 }; static_assert(MASK == -32, "");|-fpermissive
0||bool f(char *p) { return p == '\\0'; }|-fpermissive
1||bool f(char *p) { return p == 'a'; }|forbids comparison
1||int *p = 5;|invalid conversion
1||char n[] = {200}; int typo|at end of input
1||int n[] = {5000000000};|would also allow "overflow
1|-funsigned-char|char n[] = {-1};|narrowing
1||struct A { static const float x = 1; }; int h(int *p) { return (int)p; }|would also allow "cast from
1|-w -Wfatal-errors|struct A { static const float x = 1; }; int h(int *p) { return (int)p; }|would also allow "cast from
1|-Werror=narrowing|char n[] = {200};|narrowing
1|-pedantic-errors|struct A { static const float x = 1; };|constexpr
1|-Werror=register|void f() { register int n = 0; }|register
ROWS
    each_source old.cpp nvcc -w <<'ROWS'
0||struct A { static const float x = 1; };|-fpermissive
1||struct A { static const float x = 1; }; int h(int *p) { return (int)p; }|would also allow
1|-Xcompiler=-O1,-w|struct A { static const float x = 1; };|hides its warnings
ROWS
    nvcc-shim run --fit -- nvcc -shared old.cpp -o old.so
    [ -e old.so ]
}

@test "old C compiles with gcc 15, unless a value could be lost or the project asks for the error" {
    use_gcc_15
    printf '%s\n' '/* int half(void); */' 'void' 'show(const char *text, unsigned n) {}' 'double half(int n) { return n / 2.; }' \
        'char *text(void) { return 0; }' 'int scale(float by) { return by; }' 'int wide(long n) { return n; }' >other.c
    each_source old.c gcc <<'ROWS'
0||typedef int bool;|gnu17
0||int f(); int f(int a) { return a; }|gnu17
0||static count; void f(void) { return 1; }|with no type
0||int get(void **); int f(float *p) { return get(&p); }|without a cast
0||void f(void) { show("", later()); }\nint later(void) { return 1; }|with no declaration
0||#define _GNU_SOURCE\n#include <stdio.h>\nchar *f(char *a) { return strchr(a, 1) ? strchrnul(a, 1) : a; }|included <cstring>
0||#include <stdlib.h>\nint less(int *a, int *b); void f(int *n) { char *bytes = n; qsort(n, 1, 4, less); }|without a cast
0||int start(void *(*)(void *)); void *work(int *); int f(void) { return start(work); }|without a cast
1||int start(void *(*)(void *)); void *work(int); int f(void) { return start(work); }|incompatible pointer
1||int get(void **); int f(int n) { return get(&n); }|incompatible pointer
1||extern half(); static f(p) { return p; }|implicit-int
1||double f(void) { return half(5); }|'half'
1||int f(void) { return scale(5); }|'scale'
1||int f(void) { return wide(-1); }|'wide'
1||int f(void) { return unknown(); }|'unknown'
1||void f(void) { show("", 1); text(); }|would also allow "implicit declaration of function 'text'
1||int f(char *p) { int n = p; return n; }|int-conversion
1||int get(long *); int f(int n) { return get(&n); }|incompatible pointer
1||int f(void) { return; }|return-mismatch
1|-Werror=implicit-function-declaration|void f(void) { show("", 1); }|'show'
1||#if __STDC_VERSION__ < 202311L\ntypedef int flag;\n#else\ntypedef char flag;\n#endif\ntypedef int bool;|Give the whole build -std=gnu17
ROWS
}

@test "variables that a C header defines are merged, with each linker" {
    mkdir -p src build/objects
    echo 'int count; /* count = 1 */ char *quote = "count = \"1"; void add(void) { count = count + 1; }' >src/add.c
    echo 'int count = 6; void add(void); int main(void) { add(); return count; }' >src/main.c
    cd build
    gcc -g -c ../src/main.c
    gcc -c ../src/add.c -o objects/add.o
    ar rc libadd.a objects/add.o
    for inputs in "main.o objects/add.o -fuse-ld="{bfd,gold,lld} "main.o -L. -ladd" "../src/add.c ../src/main.c"; do
        # shellcheck disable=SC2086 # a list of words
        nvcc-shim run --fit -- gcc $inputs
        run -7 ./a.out
    done
}

@test "variables are not merged at the cost of a value, nor if no gcc merged them" {
    while IFS='|' read -r compile first second text; do
        echo "$first int main() {}" >first.c
        echo "$second" >second.c
        eval "$compile"
        run -1 nvcc-shim run --fit -- gcc first.o second.o
        expect_contains "$output" "$text"
    done <<'ROWS'
gcc -c *.c|int n;|int n = 5;|its value in second.c would be lost
gcc -c *.c|int n = 5;|int m, n = 0;|second.c gives it a value
gcc -c *.c|int n;|long n;|its sizes differ
gcc -c *.c; rm second.c|int n;|int n;|second.c is not found
gcc -c *.c|int n; void f() {}|int n; void f() {}|multiple definition
cp second.c second.cpp; gcc -c first.c second.cpp|int n = 5;|int n;|multiple definition
ROWS
    echo 'int n; void one() {}' >first.c
    echo 'long n; void two() {}' >second.c
    echo 'void one(), two(); int main() { one(); two(); }' >main.c
    gcc -c first.c second.c main.c
    ar rc both.a second.o first.o
    run -1 nvcc-shim run --fit -- gcc main.o both.a both.a
    expect_contains "$output" "its sizes differ"
    echo 'int n;' | tee first.c >second.c
    clang --target=aarch64-linux-gnu -O2 -c first.c second.c
    run -1 nvcc-shim run --fit -- clang --target=aarch64-linux-gnu -fuse-ld=lld -nostdlib -shared first.o second.o
    expect_contains "$output" "could keep its own copy"
}

@test "an object that was built without -fPIC is linked without PIE, but into no library" {
    echo 'int n; int *f(void) { return &n; } int main(void) { return *f(); }' >fixed.c
    gcc -c -fno-pie fixed.c
    for linker in bfd gold; do
        run ! gcc -fuse-ld=$linker fixed.o
        nvcc-shim run --fit -- gcc -fuse-ld=$linker fixed.o
        ./a.out
    done
    run -1 nvcc-shim run --fit -- gcc -shared fixed.o
}
