#!/usr/bin/env bats
# `run` sees the output of its command, and the command is none the worse for it.
# shellcheck disable=SC2016,SC2154 # inner shells expand the quoted variables; bats sets $stderr
load ../support/common

setup() {
    isolate
    use_fake 9.0
    ON_TERMINAL=$ROOT/tests/support/on_terminal.py
    FAIL='echo "a.c:1:2: error: it broke" >&$0; exit 1'
    SEEN='nvcc-shim: error:    a.c:1:2: error: it broke'
    ln -s /bin/sh configure
}

@test "an error is seen on either stream, in a pipe or a file, and on the terminal of an installer" {
    for stream in 1 2; do
        run -1 --separate-stderr nvcc-shim run -- sh -c "$FAIL" $stream
        expect_contains "$stderr" "$SEEN"
        nvcc-shim run -- sh -c "$FAIL" $stream >out 2>err || true
        expect_contains "$(<err)" "$SEEN"
        run -0 "$ON_TERMINAL" -- nvcc-shim run -- ./configure -c "$FAIL" $stream
        expect_equal "${lines[0]}" "a.c:1:2: error: it broke"
        expect_contains "$output" "$SEEN"
    done
}

@test "what a file held before the build is not taken for its output" {
    echo 'old.c:1:2: error: long ago' >log
    nvcc-shim run -- sh -c "$FAIL" 2 >>log 2>&1 || true
    expect_contains "$(<log)" "$SEEN"
}

@test "stdout and stderr stay apart, and in order where they were one" {
    both='for i in $(seq 200); do echo "out $i"; echo "err $i" >&2; done'
    expect_equal "$(nvcc-shim run -- sh -c "$both" 2>&1)" "$(sh -c "$both" 2>&1)"
    { nvcc-shim run -- sh -c "$both" 2>&1 >&4 | cat >err; } 4>&1 | cat >out
    expect_equal "$(<out) $(<err)" "$(seq -f 'out %g' 200) $(seq -f 'err %g' 200)"
}

@test "every byte arrives, and the error is found after more output than is kept" {
    python3 -c 'import random, sys; sys.stdout.buffer.write(random.Random(1).randbytes(4500000))' >noise
    nvcc-shim run -- sh -c "cat noise; $FAIL" 2 2>err | cmp - noise
    expect_contains "$(<err)" "$SEEN"
    yes 'a line of no interest' | head -c 4500000 >chatter
    nvcc-shim run -- sh -c "cat chatter; echo; $FAIL" 1 2>err | tail -n 1
    expect_contains "$(<err)" "$SEEN"
    nvcc-shim run -- sh -c "cat chatter; echo; $FAIL" 1 2>err >out || true
    expect_contains "$(<err)" "$SEEN"
}

@test "a backslash at the end of stdout does not continue into stderr" {
    cut_short="printf %s 'cc -c \\'; $FAIL"
    nvcc-shim run -- sh -c "$cut_short" 2 2>err | cat >out
    expect_contains "$(<err)" "$SEEN"
    nvcc-shim run -- sh -c "$cut_short" 2 2>err >out || true
    expect_contains "$(<err)" "$SEEN"
}

@test "a reader that has gone gives SIGPIPE, and a full disk its error" {
    run -0 env --default-signal bash -c 'nvcc-shim run -- yes | head -n 1; echo "${PIPESTATUS[0]}"'
    expect_equal "$output" $'y\n141'
    run -1 sh -c 'nvcc-shim run -- cat "$0" >/dev/full' "$BATS_TEST_FILENAME"
    expect_contains "$output" "No space left on device"
}

@test "output waits for a slow reader, also through a socket that does not block" {
    run -0 python3 -c 'import socket, subprocess, time
ours, theirs = socket.socketpair()
theirs.setblocking(False)
job = subprocess.Popen("nvcc-shim run -- head -c 3000000 /dev/zero".split(), stdout=theirs)
theirs.close()
time.sleep(0.2)
print(len(ours.makefile("rb").read()), job.wait())'
    expect_equal "$output" "3000000 0"
}

@test "a closed stream stays closed" {
    run -0 sh -c 'nvcc-shim run -- sh -c "[ ! -e /dev/fd/1 ] && echo closed >&2" >&-'
    expect_equal "$output" closed
}

@test "a daemon that keeps the pipe does not hold run back, and is still heard" {
    mkfifo go
    { nvcc-shim run -- sh -c '(read -r _ <go; echo late) & echo early'; echo ended; echo >go; } | cat >out
    expect_equal "$(xargs <out)" "early ended late"
}

@test "a reader that has stopped does not keep run from ending on a signal" {
    mkfifo stuck started
    exec 5<>stuck
    nvcc-shim run -- sh -c 'head -c 100000 /dev/zero; echo >started; exec sleep 60' >stuck 3>&- 5>&- &
    read -r _ <started
    kill $!
    wait $! || status=$?
    exec 5>&-
    expect_equal "$status" 143
}

@test "an installer's terminal stays a terminal, with its size, also after a change" {
    show='[ -t 1 ] && [ -t 2 ] && stty size <&2; echo ready
        until [ "$(stty size <&2)" = "22 99" ]; do sleep 0.05; printf \\r; done; echo resized'
    run -0 "$ON_TERMINAL" ready resize -- nvcc-shim run -- ./configure -c "$show"
    expect_equal "${output//$'\r'/}" $'33 111\nready\nresized\nstatus 0 modes kept'
}

@test "any other command has the terminal itself, with its keys, its modes and its order" {
    cat >ask.py <<'PYTHON'
import curses, getpass, os, time
def wait_for_key(screen):
    screen.nodelay(True)
    os.write(1, b"press")
    time.sleep(0.3)
    while screen.getch() != ord("q"):
        time.sleep(0.3)
assert os.tcgetpgrp(1) == os.tcgetpgrp(2) == os.getpgrp()
print("first line")
print("got", getpass.getpass("word: "))
curses.wrapper(wait_for_key)
PYTHON
    echo 'ask:; @python3 ask.py' >Makefile
    on_terminal() { TERM=xterm "$ON_TERMINAL" 'word: ' $'secret\n' press q -- "$@"; }
    alone=$(on_terminal make)
    expect_contains "$alone" "status 0 modes kept"
    expect_equal "$(on_terminal nvcc-shim run --fit -- make)" "$alone"
}

@test "on a terminal the cause comes from the compile that failed, and not from a probe" {
    cat >Makefile <<'MAKE'
PROBE := $(shell nvcc -c probe.cu 2>&1)
shell:; @nvcc -c k.cu
other:; @false
MAKE
    printf '%s\n' '[[ $* != *.cu?( *) ]] || { [ ! -t 2 ] || echo "$2(1): error: it broke" >&2; echo "$2(2): error: too" >&2; exit 1; }' >hook
    export FAKE_HOOK=$PWD/hook
    for flags in --only --fit; do
        run -0 "$ON_TERMINAL" -- nvcc-shim run $flags --gpu 3.0 -- make shell
        expect_equal "${lines[0]}" "k.cu(1): error: it broke"
        expect_contains "$output" "nvcc-shim: error:    k.cu(1): error: it broke"
        expect_contains "$output" "status 2"
    done
    run -0 "$ON_TERMINAL" -- nvcc-shim run -- make other
    expect_lacks "$output" probe.cu
    expect_contains "$output" "2>&1 | cat"
    printf 'rule cu\n  command = nvcc -c k.cu\nbuild k.o: cu\n' >build.ninja
    need ninja
    run -0 "$ON_TERMINAL" -- nvcc-shim run -- ninja
    expect_contains "$output" "nvcc-shim: error:    k.cu(2): error: too"
}

@test "several runs that share a pipe keep their lines whole" {
    write='import os, sys
for _ in range(2000): os.write(1, (sys.argv[1] * 199 + "\n").encode())'
    printf '%s\n' a b c d | xargs -P4 -n1 nvcc-shim run -- python3 -c "$write" |
        { sleep 0.5 && dd bs=1000 status=none; } >out
    expect_equal "$(sort out | uniq -c | awk '{ print $1, length($2) }' | uniq)" "2000 199"
}

@test "an interactive shell has job control" {
    echo 'shell:; @bash --norc' >Makefile
    for shell in "bash --norc" "make shell"; do
        # shellcheck disable=SC2086 # a list of words
        PS1='ready ' run -0 "$ON_TERMINAL" ready $'[[ $- = *m* ]]; exit\n' -- nvcc-shim run -- $shell
        expect_lacks "$output" "job control"
        expect_contains "$output" "status 0 modes kept"
    done
}
