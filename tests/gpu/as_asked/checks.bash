# Each program checks its own answers.
# shellcheck disable=SC2154 # ../run sets the variables
# shellcheck source=tests/gpu/as_asked/cases.bash
source "$here/as_asked/cases.bash"

while IFS=$'\t' read -r name _ _ images _; do
    [ "$images" = refused ] ||
        LD_LIBRARY_PATH=$out/as_asked:/usr/local/cuda/lib64:${LD_LIBRARY_PATH:-} \
            check "as asked: $name" 0 "" timeout 60 "$out/as_asked/$name"
done < <(case_rows)
