#!/usr/bin/env bats
# The three ways to get the program: the tarball, the Debian package and a clone.

# shellcheck source=tests/packaging/packaging.bash
source "$BATS_TEST_DIRNAME/packaging.bash"

setup_file() {
    export CHECKOUT=$BATS_FILE_TMPDIR/checkout
    export TARBALL=$CHECKOUT/build/nvcc-shim-$VERSION.tar.gz
    copy_sources "$CHECKOUT"
    commit_all "$CHECKOUT"
    touch "$CHECKOUT/stray-notes"
    user_make -C "$CHECKOUT" dist
}

setup() {
    isolate_from_checkout
}

unpack() {
    tar -xzf "$TARBALL" -C "$SANDBOX"
    UNPACKED=$SANDBOX/nvcc-shim-$VERSION
}

@test "the tarball holds the tracked files, under one directory" {
    expect_equal "$(tar -tzf "$TARBALL")" \
        "$(git -C "$CHECKOUT" ls-files | sort | sed "s,^,nvcc-shim-$VERSION/,")"
    expect_equal "$(tar -tvzf "$TARBALL" | awk '{ print $2 }' | sort -u)" 0/0
}

@test "installed from the tarball, it rewrites with the sources gone" {
    unpack
    user_make -C "$UNPACKED" install PREFIX="$SANDBOX/prefix" CFLAGS=-O0
    user_make -C "$UNPACKED" dist
    cmp "$TARBALL" "$UNPACKED/build/${TARBALL##*/}"
    rm -r "$UNPACKED"
    expect_rewrite "$SANDBOX/prefix/bin/nvcc-shim"
}

@test "installed from a clone by URL, it rewrites with the clone gone" {
    git clone --quiet "file://$CHECKOUT" "$SANDBOX/a clone"
    user_make -C "$SANDBOX/a clone" install PREFIX="$SANDBOX/prefix" CFLAGS=-O0
    expect_equal "$(git -C "$SANDBOX/a clone" status --porcelain)" ""
    rm -rf "$SANDBOX/a clone"
    expect_rewrite "$SANDBOX/prefix/bin/nvcc-shim"
}

@test "the Debian package, made from the tarball, installs, rewrites and purges" {
    need dpkg-deb
    unpack
    user_make -C "$UNPACKED" deb CFLAGS=-O0
    mv "$UNPACKED/build/nvcc-shim_${VERSION}_$(dpkg --print-architecture).deb" package.deb
    rm -r "$UNPACKED"
    expect_equal "$(dpkg-deb --field package.deb Version)" "$VERSION"
    expect_equal "$(dpkg-deb --contents package.deb | awk '{ print $2 }' | sort -u)" root/root
    [[ $(dpkg-deb --field package.deb Depends) =~ ^libc6\ \(\>=\ ([0-9.]+)\)$ ]]
    dpkg --compare-versions "${BASH_REMATCH[1]}" le "$(getconf GNU_LIBC_VERSION | cut -d ' ' -f 2)"

    # The private root has no libc6, nor the system's rules on which files to leave out.
    local root=$SANDBOX/root
    local dpkg=(env PATH="$PATH:/usr/sbin:/sbin" dpkg --root="$root" --log=/dev/null
        --force-not-root --force-depends '--path-include=*')
    mkdir -p "$root"/var/lib/dpkg/{info,updates}
    touch "$root/var/lib/dpkg/status"
    "${dpkg[@]}" --install package.deb
    expect_equal "$(ls "$root/usr/bin")" nvcc-shim
    (cd "$root" && md5sum --quiet --check var/lib/dpkg/info/nvcc-shim.md5sums)
    zcmp "$root/usr/share/man/man1/nvcc-shim.1.gz" "$ROOT/docs/nvcc-shim.1"
    [ -s "$root/usr/share/zsh/vendor-completions/_nvcc-shim" ]
    [ -s "$root/usr/share/doc/nvcc-shim/copyright" ]
    expect_rewrite "$root/usr/bin/nvcc-shim"
    "${dpkg[@]}" --purge nvcc-shim
    expect_equal "$(files_under "$root" | grep -v ^var/lib/dpkg/)" ""
}
