#!/usr/bin/env bats
# The library that `run --fit` preloads: compilers at any path, and no harm to other programs.
# shellcheck disable=SC2016 # inner shells and make expand the quoted variables
load ../support/common

setup_file() {
    cc -o "$BATS_FILE_TMPDIR/start" "$ROOT/tests/preload/start.c"
}

setup() {
    isolate
    use_fake 9.0
    export NVCC_SHIM_ASSEMBLER=none
    START=$BATS_FILE_TMPDIR/start
}

fit() {
    nvcc-shim run --fit --gpu 7.0 -- "$@"
}

# spied COMMAND...: runs it with the library, but with a script that prints its arguments as the shim.
spied() {
    script_at "$SANDBOX/spy" 'echo "shim $*"'
    fit env _NVCC_SHIM_PRELOAD="$SANDBOX/spy" "$@"
}

@test "each function that starts a program leads nvcc's own path to the shim, and allocates nothing" {
    functions=(execve execveat fexecve execv execvp execvpe execl execlp execle posix_spawn posix_spawnp)
    run -0 spied sh -ec 'nvcc=$1; shift; for function; do "$0" "$function" "$nvcc" a "b c" ""; done' \
        "$START" "$TOOLKIT/bin/nvcc" "${functions[@]}"
    expect_equal "${#lines[@]}" "${#functions[@]}"
    expect_equal "$(sort -u <<<"$output")" "shim --in-front-of $TOOLKIT/bin/nvcc $TOOLKIT/bin/nvcc a b c "
}

@test "a compiler is found on a PATH that the build sets itself" {
    mkdir -p folder/nvcc
    for function in execvp execlp posix_spawnp; do
        run -0 spied PATH="/none:$PWD/folder:$TOOLKIT/bin:/usr/bin:/bin" "$START" $function nvcc a b c
        expect_equal "$output" "shim --in-front-of $TOOLKIT/bin/nvcc nvcc a b c"
    done
}

@test "host compilers are known by name; other tools, caches and the shim itself are left alone" {
    compilers=(cc c++ gcc g++-4.8 clang++-14 aarch64-linux-gcc x86_64-conda-linux-gnu-c++ x86_64-linux-gnu-g++-12)
    others=(gcc-ar clang-format c++filt cc1plus mpicc my-cc x86_64-linux-gnu-ld nvcc.py ccache)
    for name in "${compilers[@]}" "${others[@]}"; do script_at "tools/$name" 'echo "itself"'; done
    mkdir cached
    ln -s ../tools/ccache cached/gcc
    run -0 spied sh -c 'for tool; do "$tool"; done' - "${compilers[@]/#/tools/}"
    expect_equal "$(grep -c '^shim --in-front-of tools/' <<<"$output")" "${#compilers[@]}"
    run -0 spied sh -c 'for tool; do "$tool"; done; "$CUDACXX" -V; "$0" -V' "$BIN/nvcc" "${others[@]/#/tools/}" cached/gcc
    expect_lacks "$output" "shim --"
    expect_equal "$(grep -c 'itself\|release 9.0' <<<"$output")" $((${#others[@]} + 3))
}

@test "nvcc's own path is repaired as the command itself, and from sh, make and Python" {
    printf 'all:\n\t%s -arch=sm_75 -c k.cu\n' "$TOOLKIT/bin/nvcc" >Makefile
    run -2 nvcc-shim run -- make
    while read -ra command; do
        rm -f "$FAKE_ARGV"
        run -0 fit "${command[@]}"
        expect_contains "$output" "1 nvcc call"
        expect_equal "$(received)" "-arch=sm_70 -c k.cu"
    done <<CASES
$TOOLKIT/bin/nvcc -arch=sm_75 -c k.cu
make
make SHELL=bash
python3 -c __import__("subprocess").check_call(["$TOOLKIT/bin/nvcc","-arch=sm_75","-c","k.cu"])
CASES
}

@test "a build's private toolkit keeps its own nvcc" {
    make_fake_toolkit "$SANDBOX/private" 10.0
    run -0 fit env "$SANDBOX/private/bin/nvcc" -arch=sm_80 -c k.cu
    expect_contains "$output" "CUDA 10.0 has no sm_80"
    expect_contains "$(received)" "-arch=sm_75 "
}

@test "the shim does not meet itself when the build turns it off, or nests another run" {
    for setting in NVCC_SHIM_MODE=off NVCC_SHIM_COMPAT=off; do
        fit env $setting timeout 60 "$TOOLKIT/bin/nvcc" -arch=sm_70 -c k.cu
        fit env $setting timeout 60 nvcc -arch=sm_70 -c k.cu
        fit env $setting timeout 60 /usr/bin/cc --version
    done
    run -0 fit nvcc-shim run --fit -- printenv LD_PRELOAD
    expect_equal "$(grep -o libnvcc-shim <<<"$output")" libnvcc-shim
}

@test "a compiler still starts when the shim cannot, and when the build drops the library" {
    fit env _NVCC_SHIM_PRELOAD=/gone "$START" posix_spawn "$TOOLKIT/bin/nvcc" -arch=sm_70 -c k.cu
    fit env _NVCC_SHIM_PRELOAD=/gone "$START" execv "$TOOLKIT/bin/nvcc" -arch=sm_70 -c k.cu
    run -1 fit env -u LD_PRELOAD sh -c '"$@"' - "$TOOLKIT/bin/nvcc" -arch=sm_75 -c k.cu
    expect_contains "$output" "Unsupported gpu architecture"
}

@test "the library follows a build into a cleared environment, with its flags, settings and summary" {
    mkdir -p "$HOME/.config/nvcc-shim"
    echo "log: $PWD/log" >"$HOME/.config/nvcc-shim/config.yaml"
    kept=(PATH="$TOOLKIT/bin:/usr/bin:/bin" FAKE_ARGV="$FAKE_ARGV")
    scons='import os, subprocess, sys
subprocess.check_call(sys.argv[3], shell=True, env=dict(word.split("=") for word in sys.argv[1:3]))'
    compile='nvcc -arch=sm_75 -c k.cu'
    expect_contains "$(fit env -i "${kept[@]}" sh -c "env -i ${kept[*]} $compile" 2>&1)" "summary: 1 nvcc call"
    expect_contains "$(fit python3 -c "$scons" "${kept[@]}" "$compile" 2>&1)" "runs on the 7.0 GPU"
    expect_equal "$(received) $(wc -l <log)" "-arch=sm_70 -c k.cu 2"
    NVCC_SHIM_MODE=strict run -1 fit env -i "${kept[@]}" sh -c "$compile"
    expect_contains "$output" strict
}

@test "a cleared environment gets none of the user's variables back, and keeps its own" {
    run -0 fit env -i LD_PRELOAD=libm.so.6 NVCC_SHIM_ASSEMBLER=auto env
    expect_equal "$(grep -v ^_NVCC_SHIM_ <<<"$output" | sed 's|:/.*/libnvcc-shim.*|:ours|' | sort | xargs)" \
        "ASAN_OPTIONS=verify_asan_link_order=0 CCACHE_COMPILERCHECK=nvcc-shim fingerprint %compiler% LD_PRELOAD=libm.so.6:ours NVCC_SHIM_ASSEMBLER=auto"
}

@test "a daemon that outlives run does not bring the library into later builds" {
    mkfifo go seen
    fit sh -c '(read -r _ <go; env -i A=1 env >seen) >/dev/null 2>&1 &' 3>&-
    echo >go
    expect_equal "$(<seen)" A=1
}

@test "pidfd_spawn is led to the shim where the C library has it" {
    cc -shared -fPIC -o newer.so -x c - <<'C'
int pidfd_spawn(int *to, const char *file, void *actions, void *attributes, char **argv, char **environment)
{ return __builtin_printf("%s\n", argv[1]) < 0; }
C
    cc -o start -x c - -x none "$PWD/newer.so" <<'C'
extern char **environ;
int pidfd_spawn(int *, const char *, void *, void *, char **, char **);
int main(int count, char **argv) { return pidfd_spawn(&count, argv[1], 0, 0, argv + 1, environ); }
C
    expect_equal "$(fit ./start "$TOOLKIT/bin/nvcc" -c)" --in-front-of
}

@test "an nvcc that does not exist becomes the chosen one, for make and for sh" {
    gone=$SANDBOX/cuda-8.0/bin/nvcc
    printf 'direct:\n\t%s -arch=sm_75 -c k.cu\nby-shell:\n\ttrue; %s -arch=sm_75 -c k.cu\n' "$gone"{,} >Makefile
    for goal in direct by-shell; do
        rm -f "$FAKE_ARGV"
        run -2 nvcc-shim run -- make $goal
        run -0 fit make $goal
        expect_contains "$output" "$gone does not exist"
        expect_equal "$(received)" "-arch=sm_70 -c k.cu"
    done
}

@test "a build that looks for toolkits still learns which ones exist" {
    make_fake_toolkit "$SANDBOX/private" 10.0
    cat >Makefile <<MAKE
GONE = $SANDBOX/cuda-8.0/bin
export PATH := \$(GONE):$SANDBOX/private/bin:\$(PATH)
all:
	@echo "[\$(wildcard \$(GONE)/nvcc)\$(shell \$(GONE)/nvcc --version)]"
	@test ! -x \$(GONE)/nvcc
	@nvcc --version
MAKE
    run -0 --separate-stderr fit make
    expect_equal "${lines[*]}" "[] Cuda compilation tools, release 10.0, V10.0.17"
    run -0 fit env PATH="$SANDBOX/cuda-8.0/bin:$SANDBOX/private/bin:$PATH" \
        python3 -c 'import subprocess; subprocess.run(["nvcc", "--version", "-c"])'
    expect_contains "$output" "release 10.0"
}

@test "the user's own preload stays first, and its dlsym(RTLD_NEXT) works on either side of ours" {
    cc -shared -fPIC -o other.so "$ROOT/tests/preload/other_preload.c" -ldl
    run -0 env ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD="$PWD/other.so" \
        nvcc-shim run --fit -- printenv LD_PRELOAD
    [[ ${lines[-1]} == "$PWD/other.so:"*/libnvcc-shim* ]]
    run -0 spied sh -c 'for LD_PRELOAD in "$0:$LD_PRELOAD" "$LD_PRELOAD:$0"; do
        timeout 60 "$1" execve "$2" a b c; done' "$PWD/other.so" "$START" "$TOOLKIT/bin/nvcc"
    expect_contains "$output" "other saw nvcc"
    expect_contains "$output" "other saw spy"
    expect_equal "$(grep -c "^shim --in-front-of" <<<"$output")" 2
}

@test "a program that can no longer read the library starts without a complaint" {
    run -0 fit sh -c 'mv "$LD_PRELOAD" moved.so 2>/dev/null; LD_PRELOAD=$LD_PRELOAD:libm.so.6 printenv LD_PRELOAD'
    expect_equal "$output" ":libm.so.6"
}

@test "ldd does not list the library" {
    run -0 fit ldd /bin/sh
    expect_contains "$output" libc.so
    expect_lacks "$output" libnvcc-shim
}

@test "a damaged library is written again, and a home with a space in its name is no obstacle" {
    library=$(fit printenv LD_PRELOAD)
    for damage in 'truncate -s 100' 'sed -i s/execve/execvX/'; do
        $damage "$library"
        fit env "$TOOLKIT/bin/nvcc" -arch=sm_75 -c k.cu
    done
    XDG_DATA_HOME="$HOME/my data" fit env "$TOOLKIT/bin/nvcc" -arch=sm_75 -c k.cu
}

@test "where the library cannot be loaded, run says so and goes on" {
    mkdir "$TMPDIR/my tmp"
    XDG_DATA_HOME="$HOME/my data" TMPDIR="$TMPDIR/my tmp" run -0 fit sh -c 'nvcc -arch=sm_75 -c k.cu; echo "[$LD_PRELOAD]"'
    expect_contains "$output" "warning: cannot preload the shim's library: LD_PRELOAD cannot hold a path with a space"
    expect_contains "$output" "[]"
    expect_equal "$(received)" "-arch=sm_70 -c k.cu"
}

@test "only run --fit preloads, and it needs no namespaces" {
    run -1 nvcc-shim run -- printenv LD_PRELOAD
    run -0 nvcc-shim env --fit
    expect_lacks "$output" LD_PRELOAD
    script_at "$BIN/bwrap" 'exit 1'
    expect_equal "$(fit sh -c 'readlink /proc/self/ns/user /proc/self/ns/mnt; id -G')" \
        "$(readlink /proc/self/ns/{user,mnt} && id -G)"
}

@test "the library needs no other library and no symbol version, and exports only its entry points" {
    library=$(fit printenv LD_PRELOAD)
    expect_equal "$(readelf -d "$library" | grep -E 'NEEDED|VERNEED')" ""
    expect_equal "$(nm -D --defined-only --format=just-symbols "$library" | sort)" \
        "$(sed -n '/^global:/,/^local:/s/^ .*/&/p' "$ROOT/preload/exports.map" | tr -s '; ' '\n' | sed '/^$/d' | sort)"
}
