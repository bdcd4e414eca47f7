#!/usr/bin/env bats
# bats file_tags=toolkit
# nvlink damages old code for a new GPU once it has removed an unused variable.
# shellcheck disable=SC2086 # the options in the rows are lists of words
load ../../support/device_code

setup() {
    start_with 12.4
    cp "$ROOT"/tests/gpu/as_asked/{rdc_retry.cu,rdc_unused.cu,answer.h} .
}

teardown() {
    expect_no_leftovers
}

# instructions_from TARGET LINK...: the encoded instructions after that device link.
instructions_from() {
    "${@:2}" -dlink -o linked.o && sass_of linked.o "$1" 2>&1 | grep '/\* 0x'
}

# expect_whole TARGET LINK...: the link of $INPUTS has the code of one that removes nothing.
expect_whole() {
    local whole
    whole=$(instructions_from "$1" "$REAL" -arch="$1" $INPUTS -Xnvlink --ignore-host-info)
    expect_contains "$whole" ATOMG
    expect_equal "$(instructions_from "$@" $INPUTS)" "$whole"
}

@test "objects that nvcc alone has built are damaged, unless the shim changes the link's targets" {
    INPUTS="rdc_retry.o rdc_unused.o"
    "$REAL" -dc -gencode 'arch=compute_52,code=[sm_52,sm_90]' rdc_retry.cu rdc_unused.cu
    run ! expect_whole sm_90 "$REAL" -arch=sm_90
    expect_contains "$output" "expected:"
    expect_whole sm_90 nvcc-shim run --fit --gpu 9.0 -- nvcc
    expect_whole sm_90 nvcc-shim run --only --gpu 9.0 -- nvcc -arch=sm_52
    nvcc-shim run --fit --gpu 9.0 -- nvcc -Xnvlink --use-host-info $INPUTS
}

@test "objects that the shim has built are whole after any link" {
    while IFS='|' read -r release gpu flags options; do
        echo "$release $gpu $flags $options"
        use_real "$release"
        INPUTS="rdc_retry.o rdc_unused.o"
        [[ $options != *-lib* ]] || INPUTS=both.a
        nvcc-shim run --gpu "$gpu" $flags -- nvcc $options rdc_retry.cu rdc_unused.cu
        expect_whole "sm_${gpu/./}" "$REAL" -arch="sm_${gpu/./}"
    done <<'ROWS'
13.0|7.5||-dc -arch=sm_52
13.2|9.0|--fit|-lib -o both.a -rdc=true --threads 2 -arch=sm_35
12.0|8.0||-dc -gencode arch=compute_30,code=sm_80
12.4|9.0|--only|-dc -arch=sm_52
12.9|9.0|--fit|-dc -gencode arch=compute_52,code=sm_90
ROWS
    expect_whole sm_90 "$REAL" -arch=sm_90 -Xnvlink --use-host-info
}

@test "objects with no old code for a new GPU still let nvlink remove what is unused" {
    nvcc-shim run --fit --gpu 9.0 -- nvcc -dc -gencode arch=compute_35,code=sm_35 -gencode arch=compute_90,code=sm_90 rdc_unused.cu
    expect_contains "$(readelf -SW rdc_unused.o)" .nvHRDE
}
