#!/usr/bin/env bats
# The checks that guard the project can fail.
load ../support/common

setup() {
    isolate
}

@test "the layer check passes, and finds each kind of violation" {
    run -0 "$ROOT/tools/check-layers"
    while IFS='|' read -r file line message; do
        rm -rf lib shim docs
        cp -r "$ROOT"/{lib,shim,docs} .
        mkdir -p "${file%/*}"
        echo "$line" >>"$file"
        run -1 "$ROOT/tools/check-layers" .
        expect_contains "$output" "$message"
    done <<'CASES'
lib/target/plan.c|#include "os/fs.h"|target may not include os/fs.h
shim/run.c|#include <unistd.h>|only lib/os may include <unistd.h>
lib/machine/cache.c|remove(path);|only lib/os may call remove
lib/base/mem.c|#include "base/text.h"|loop
lib/new/file.c|int x;|no row for new
CASES
}

@test "in CI a skip is a failure, unless it is expected" {
    printf '@%s "skips" { skip "no tool"; }\n' test >skips.bats
    while read -r status ci expected; do
        run "-$status" env -i PATH=/usr/bin:/bin CI="${ci#-}" EXPECTED_SKIPS="$expected" TEST_JOBS=1 \
            "$ROOT/tests/support/run-bats" skips.bats
    done <<'CASES'
0 -
1 true
1 true no GPU
0 true no tool
CASES
}
