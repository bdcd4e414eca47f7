"""memory_cap.py MEGABYTES COMMAND...: a cap on memory that needs no privilege.

Like the kernel in a full cgroup, it kills the largest process whenever the command's processes
together hold more than that. With 0 it kills none, and prints the most that they held.
"""

import contextlib
import os
import signal
import subprocess
import sys
import time
from pathlib import Path


def sizes_in_session(session: int) -> dict[int, int]:
    sizes = {}
    # Only a listing, since a look into a process that is ending raises an error.
    for process in filter(str.isdigit, os.listdir("/proc")):
        try:
            fields = Path("/proc", process, "stat").read_text().rpartition(")")[2].split()
        except OSError:
            continue
        if int(fields[3]) == session:
            sizes[int(process)] = int(fields[21]) * os.sysconf("SC_PAGE_SIZE") >> 20
    return sizes


cap, most = int(sys.argv[1]), 0
with subprocess.Popen(sys.argv[2:], start_new_session=True) as command:
    while command.poll() is None:
        sizes = sizes_in_session(command.pid)
        most = max(most, sum(sizes.values()))
        if 0 < cap < sum(sizes.values()):
            with contextlib.suppress(ProcessLookupError):
                os.kill(max(sizes, key=sizes.__getitem__), signal.SIGKILL)
        time.sleep(0.02)
if not cap:
    print(most)
sys.exit(command.returncode)
