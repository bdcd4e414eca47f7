# with_disk_fault KILL_AT=N|FULL_AT=N COMMAND...: see fixtures/disk_fault.c.
# shellcheck shell=bash
with_disk_fault() {
    local library=$SANDBOX/disk_fault.so
    [ -e "$library" ] || cc -shared -fPIC -o "$library" "$ROOT/tests/clients/fixtures/disk_fault.c"
    env ASAN_OPTIONS="${ASAN_OPTIONS:-}:verify_asan_link_order=0" LD_PRELOAD="$library" "$@"
}
