#!/usr/bin/env bats
# bats file_tags=toolkit
# What can be seen without a GPU in the programs of tests/gpu/as_asked.
load ../../support/device_code
load ../../gpu/as_asked/cases

setup() {
    start_with 12.8
}

# Whether the PTX for the GPU, which comes last, has a kernel that only returns.
has_empty_kernel() {
    awk '/\.target/ { empty = 0 } /\.entry/ { name = $0; works = 0 } /^[ \t]*(st|atom|red|call)/ { works = 1 }
        /^\t?ret;/ && !works && name !~ /Empty/ { empty = 1 } END { exit !empty }' "$1"
}

facts_of() {
    [ -e "$1" ] || { printf 'refused\t-\t-' && return; }
    ptx_in "$1" >"$1.ptx"
    local targets has=-
    targets=$(sed -n 's/^.target sm_\([0-9a-z]*\).*/\1/p' "$1.ptx" | sort -uV | xargs)
    ! grep -q nvcc_shim_lanes "$1.ptx" || has=rejoin
    ! has_empty_kernel "$1.ptx" || has="empty kernel"
    printf '%s\t%s\t%s' "$(images_in "$1")" "${targets:--}" "$has"
}

check_rows() {
    local wrong=()
    while IFS=$'\t' read -r name release flags images targets has command; do
        [[ $name =~ $1 && ! $name =~ ${2:-^$} ]] || continue
        build_case "$name" "$(find_real "$release")" "$flags" "$command" || grep -q "nothing is built" "$name.log"
        facts=$(facts_of "$name")
        [ "$facts" = "$images"$'\t'"$targets"$'\t'"$has" ] || wrong+=("$name"$'\t'"$facts")
    done < <(case_rows)
    expect_equal "$(printf '\n%s' "${wrong[@]}")" ""
}

WARPS='^(step|lock|flags|shuffles|rdc)'

@test "programs whose source depends on the arch" { check_rows . "$WARPS"; }
@test "programs that depend on how warps are scheduled" { check_rows "$WARPS"; }
