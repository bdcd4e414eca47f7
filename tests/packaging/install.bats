#!/usr/bin/env bats
# make install and make uninstall.

# shellcheck source=tests/packaging/packaging.bash
source "$BATS_TEST_DIRNAME/packaging.bash"

setup_file() {
    export SOURCES=$BATS_FILE_TMPDIR/sources
    copy_sources "$SOURCES"
    user_make -C "$SOURCES" CFLAGS=-O0
}

setup() {
    isolate_from_checkout
}

@test "install puts one program into bin, and no nvcc anywhere" {
    user_make -C "$SOURCES" install PREFIX="$SANDBOX/prefix"
    expect_equal "$(files_under "$SANDBOX/prefix" | grep -v '^share/doc/nvcc-shim/')" \
        "bin/nvcc-shim
share/bash-completion/completions/nvcc-shim
share/man/man1/nvcc-shim.1
share/zsh/site-functions/_nvcc-shim"
    expect_equal "$(find "$SANDBOX/prefix" -name nvcc)" ""
    for file in README.md LICENSE config/config.example.yaml docs/troubleshooting.md; do
        cmp "$ROOT/$file" "$SANDBOX/prefix/share/doc/nvcc-shim/$file"
    done
}

@test "DESTDIR stages under /usr/local, and is not recorded in any file" {
    user_make -C "$SOURCES" install DESTDIR="$SANDBOX/stage"
    expect_equal "$(ls "$SANDBOX/stage"):$(ls "$SANDBOX/stage/usr")" usr:local
    run -0 "$SANDBOX/stage/usr/local/bin/nvcc-shim" --version
    expect_equal "$output" "nvcc-shim $VERSION"
    run -1 grep -r "$SANDBOX/stage" "$SANDBOX/stage"
}

@test "PREFIX and DESTDIR may hold spaces, quotes and wildcards" {
    local place=(DESTDIR="$PWD/my stage" PREFIX="/opt/it's \"a\" b*;c")
    user_make -C "$SOURCES" install "${place[@]}"
    expect_equal "$(ls)" "my stage"
    expect_rewrite "$PWD/my stage/opt/it's \"a\" b*;c/bin/nvcc-shim"
    user_make -C "$SOURCES" uninstall "${place[@]}"
    expect_equal "$(files_under "my stage")" ""
}

@test "a tilde that the shell left in PREFIX means the home directory" {
    user_make -C "$SOURCES" install 'PREFIX=~/.local'
    [ -x "$HOME/.local/bin/nvcc-shim" ]
    [ ! -e "$SOURCES/~" ]
}

@test "everyone can use what a strict umask installed" {
    umask 077
    user_make -C "$SOURCES" install PREFIX="$SANDBOX/prefix"
    expect_equal "$(find "$SANDBOX/prefix" ! -perm -444 -o -type d ! -perm -111)" ""
    expect_equal "$(stat -c %a "$SANDBOX/prefix/bin/nvcc-shim")" 755
}

@test "uninstall removes all that was installed and nothing else, twice over" {
    mkdir -p prefix/bin prefix/share/man/man1
    touch prefix/bin/nvcc prefix/share/man/man1/other.1
    user_make -C "$SOURCES" install PREFIX="$PWD/prefix"
    user_make -C "$SOURCES" install PREFIX="$PWD/prefix"
    user_make -C "$SOURCES" uninstall PREFIX="$PWD/prefix"
    user_make -C "$SOURCES" uninstall PREFIX="$PWD/prefix"
    expect_equal "$(files_under prefix | paste -sd ' ')" "bin/nvcc share/man/man1/other.1"
    [ ! -e prefix/share/doc/nvcc-shim ]
}

@test "install fails where it cannot write" {
    touch file
    run -2 user_make -C "$SOURCES" install PREFIX="$PWD/file"
    expect_contains "$output" "$PWD/file"
}

@test "an installed tree works after a move, even if it was in use before" {
    user_make -C "$SOURCES" install PREFIX="$SANDBOX/first"
    expect_rewrite "$SANDBOX/first/bin/nvcc-shim"
    mv "$SANDBOX/first" "$SANDBOX/second place"
    rm -f k.o "$FAKE_ARGV"
    expect_rewrite "$SANDBOX/second place/bin/nvcc-shim"
}
