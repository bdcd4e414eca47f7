"""`make bench`: a nine-target project as written, under --only, and edited by hand to one target."""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
SHIM = Path(os.environ["BUILD"]) / "bin/nvcc-shim"
TOOLKIT = Path(os.environ["TEST_TOOLS"]) / "cuda-12.9"
ROUNDS = int(os.environ.get("BUILD_ROUNDS", "3"))
TARGETS = "50 60 61 70 75 80 86 89 90"
MAKEFILE = """
all: sort matmul kernels
%: %.cu
\tnvcc -O3 -Wno-deprecated-gpu-targets $(foreach n,$(TARGETS),-gencode arch=compute_$(n),code=sm_$(n)) $< -o $@
"""
WAYS = {
    "as written": ([], TARGETS),
    "under --only": ([SHIM, "run", "--only", "--gpu", "8.6", "--"], TARGETS),
    "edited by hand": ([], "86"),
}


def cpu_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def build(work, prefix, targets):
    """Returns the CPU time, and the bytes that were built."""
    environment = {"HOME": work, "PATH": f"{TOOLKIT}/bin:/usr/bin:/bin"}
    command = [*prefix, "make", "-B", f"VPATH={HERE}", f"TARGETS={targets}"]
    start = cpu_seconds()
    subprocess.run(command, cwd=work, env=environment, check=True, capture_output=True)
    return cpu_seconds() - start, sum(Path(work, name).stat().st_size for name in ("sort", "matmul", "kernels"))


if not TOOLKIT.exists():
    print(f"\nskipped the nine-target project: there is no {TOOLKIT}")
    sys.exit()
with tempfile.TemporaryDirectory() as directory:
    Path(directory, "Makefile").write_text(MAKEFILE)
    rounds = [{name: build(directory, *way) for name, way in WAYS.items()} for _ in range(ROUNDS)]
seconds = {name: statistics.median(each[name][0] for each in rounds) for name in WAYS}
print(f"\n{'nine targets':26}{'CPU s':>10}{'ratio':>8}{'KiB':>14}")
for name in WAYS:
    print(f"{name:26}{seconds[name]:10.1f}{seconds[name] / seconds['edited by hand']:8.2f}{rounds[0][name][1] >> 10:14}")
