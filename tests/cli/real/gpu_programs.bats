#!/usr/bin/env bats
# bats file_tags=toolkit
# What can be seen without a GPU in the programs of tests/gpu/as_asked.
load ../../support/device_code
load ../../gpu/as_asked/cases

setup() {
    start_with 12.8
}

# The PTX targets, then whether there is a rejoin, and any kernel that only returns.
facts_of() {
    [ -e "$1" ] || { printf 'refused\t-\t-' && return; }
    ptx_in "$1" >"$1.ptx"
    printf '%s\t%s\t%s%s' "$(images_in "$1")" "$(sed -n 's/^.target sm_\([0-9a-z]*\).*/\1/p' "$1.ptx" | sort -uV | xargs)" \
        "$(grep -q nvcc_shim_lanes "$1.ptx" && echo rejoin || echo -)" \
        "$(awk '/\.target/ { empty = "" } /\.entry/ { name = $0; work = 0 } /^[ \t]*(st|atom|red|call|asm)/ { work = 1 }
            /^ret;|^\tret;/ && !work && name !~ /Empty/ { empty = " empty" } END { printf "%s", empty }' "$1.ptx")"
}

check_rows() {
    local wrong=()
    while IFS=$'\t' read -r name release flags images targets warps command; do
        [[ $name =~ $1 ]] && ! [[ $name =~ ${2:-^$} ]] || continue
        build_case "$name" "$(find_real "$release")" "$flags" "$command" || grep -q "nothing is built" "$name.log"
        facts=$(facts_of "$name")
        [ "$facts" = "$images"$'\t'"$targets"$'\t'"$warps" ] || wrong+=("$name"$'\t'"$facts")
    done < <(case_rows)
    expect_equal "$(printf '\n%s' "${wrong[@]}")" ""
}

WARPS='^(step|lock|flags|shuffles|rdc)'

@test "programs whose source depends on the arch" { check_rows . "$WARPS"; }
@test "programs that depend on how warps are scheduled" { check_rows "$WARPS"; }
