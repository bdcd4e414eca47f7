#!/usr/bin/env bats
# Wherever the program waits for a child, the child behaves as if it were not there.
# shellcheck disable=SC2016 # hooks expand their own variables
load ../support/common

setup() {
    isolate
    need python3
    use_fake 10.2
    JOBS=$ROOT/tests/support/job_control.py
    export FAKE_HOOK=$SANDBOX/hook
    echo "[[ \$* != *.cu?( *) ]] || exec '$JOBS' child" >"$FAKE_HOOK"
}

behaves_as_alone() {
    local scenario expected
    while read -r scenario expected; do
        expect_equal "$scenario $("$JOBS" "$scenario" "$@" </dev/null 3>&-)" "$scenario $expected"
        # SIGKILL leaves no time to clean up.
        [[ $scenario == kill-* ]] || expect_equal "$(ls -A "$TMPDIR")" ""
    done <<'SCENARIOS'
signal-process 7 SIGHUP SIGINT SIGQUIT SIGTERM SIGUSR1 done
signal-group 7 SIGHUP SIGINT SIGQUIT SIGTERM SIGUSR1 done
suspend-process True True 7
suspend-group True True 7
suspend-briefly True True 7
ctrl-c 7 SIGINT done
tostop 7 SIGINT done
hang-up 7 SIGHUP done
kill-process -9 True False
kill-group -9 True False
SCENARIOS
}

use_fake_assembler() {
    fake_ptxas "$SANDBOX/newer/ptxas" 12.4 sm_90
    export NVCC_SHIM_ASSEMBLER=$SANDBOX/newer
}

@test "a program alone, as the measure for the others" { behaves_as_alone "$JOBS" child; }
@test "under run" { behaves_as_alone nvcc-shim run -- "$JOBS" child; }

@test "under run --bind" {
    need_namespaces
    behaves_as_alone nvcc-shim run --bind -- "$JOBS" child
}

@test "nvcc with an assembler" {
    use_fake_assembler
    behaves_as_alone nvcc -c k.cu -arch=sm_90
}

@test "doctor --launch waits for an interrupted nvcc, and leaves nothing" {
    export FAKE_GPUS=7.5
    expect_equal "$("$JOBS" ctrl-c nvcc-shim doctor --launch 3>&-)" "-2 SIGINT done"
    expect_equal "$(ls -A "$TMPDIR")" ""
}

@test "pkill by our name reaches the command" {
    need pkill
    # The path of the checkout may hold our name too.
    ln -s "$JOBS" job
    for option in -x -f; do
        rm -f events
        env --default-signal setsid nvcc-shim run -- ./job child 3>&- &
        until [ -s events ]; do sleep 0.05; done
        pkill "$option" -g $! nvcc-shim
        wait $! || true
        expect_equal "$(tail -n +2 events | xargs)" "SIGTERM done"
    done
}

@test "a command under --bind starts with the user's signal mask, and its fatal signal is ours" {
    need_namespaces
    show=(grep -E '^Sig(Blk|Ign)' /proc/self/status)
    expect_equal "$(nvcc-shim run --bind -- "${show[@]}")" "$("${show[@]}")"
    run -0 python3 -c 'import subprocess, sys; print(subprocess.call(sys.argv[1:]))' \
        nvcc-shim run --bind -- sh -c 'kill -TERM $$'
    expect_equal "${lines[-1]}" -15
}
