#!/usr/bin/env bats
# Which commands of pip and uv get a second run, and which cached wheels are named.
# tests/clients/python_install.bats has the real programs.
# shellcheck disable=SC2016,SC2030,SC2031 # scripts for inner shells; each test has its own variables
load ../support/doctor

@test "only a command that builds packages runs again without isolation" {
    use_fake 11.0
    fake_torch 1.7.0 "'11.0'"
    for program in pip uv make python3.99; do
        script_at "$BIN/$program" '[ "$1" != -c ] || exec python3 -S "$@"
            echo "${0##*/} $*" >>calls; echo "${SAYS-No module named '\'torch\''}"; exit 1'
    done
    while IFS='|' read -r command again; do
        rm -f calls
        # shellcheck disable=SC2086 # a list of words
        run -1 nvcc-shim run --fit -- $command
        expect_equal "$(tail -n +2 calls)" "$again"
    done <<'ROWS'
pip -v install -e .|pip -v install --no-build-isolation -e .
python3.99 -m pip wheel .|python3.99 -m pip wheel --no-build-isolation .
uv add kk|uv add --no-build-isolation kk
uv run make install|
python3.99 setup.py install|
make install|
pip install --no-build-isolation .|
ROWS
    rm calls
    NVCC_SHIM_QUIET=true run -1 nvcc-shim run --fit -- pip install .
    expect_equal "$(wc -l <calls)" 2
    rm calls
    SAYS="No module named 'numpy'" run -1 nvcc-shim run --fit -- pip install .
    expect_equal "$(cat calls)" "pip install ."
}

@test "a cached wheel is named only if it has kernels, and this command has installed it" {
    use_fake 11.0
    printf '%s\n' '.version 7.0' '.target sm_60' '.address_size 64' '.visible .entry k() { ret; }' >k.ptx
    touch plain.py
    for folder in pip/wheels/a/b/c/d uv/sdists-v9/pypi/kk/1/id; do
        mkdir -p "$HOME/.cache/$folder"
        python3 -m zipfile -c "$HOME/.cache/$folder/kk-1-py3-none-any.whl" k.ptx
        python3 -m zipfile -c "$HOME/.cache/$folder/plain-1-py3-none-any.whl" plain.py
    done
    touch -d yesterday "$HOME"/.cache/*/*/*/*/*/*/*.whl
    for program in pip uv; do
        script_at "$BIN/$program" 'for name in $NAMES; do
            rm -rf site/$name-1.dist-info; mkdir -p site/$name-1.dist-info
            printf "Wheel-Version: 1.0\nTag: py3-none-any\n" >site/$name-1.dist-info/WHEEL; done'
    done
    NAMES="kk plain other" run -0 nvcc-shim run --fit -- pip install -t site kk
    expect_equal "$(grep -o '[^ ]*whl came from' <<<"$output")" "kk-1-py3-none-any.whl came from"
    NAMES=kk run -0 nvcc-shim run --fit -- uv pip install --target=site kk
    expect_contains "$output" "add --no-cache --reinstall-package kk"
    NAMES=kk run -0 nvcc-shim run --fit -- pip install --cache-dir elsewhere -t site kk
    expect_lacks "$output" "came from"
    NAMES=kk run -0 nvcc-shim run --fit -- pip install --no-cache-dir -t site kk
    expect_lacks "$output" "came from"
    touch -d tomorrow "$HOME"/.cache/pip/*/*/*/*/*/kk*.whl
    NAMES=kk run -0 nvcc-shim run --fit -- pip install -t site kk
    expect_lacks "$output" "came from"
}
