"""`make bench-gpu`: builds for sm_90 side by side: with an assembler, with the old scheduling, and with rejoins."""

import os
import resource
import statistics
import subprocess
import sys
import time
from collections import namedtuple
from pathlib import Path

BUILD = Path(os.environ["BUILD"])
OUT = BUILD / "bench-gpu"
TOOLS = Path(os.environ["TEST_TOOLS"])

# A study compares builds of some programs. The first build is the measure, except that compile
# times go by "jit" where there is one. A build is a toolkit, a target and an assembler.
Study = namedtuple("Study", "workloads builds")
STUDIES = [
    # CUDA 12.0 has the same headers as this 11.2, so only the front end differs.
    Study(["sort", "matmul", "kernels"], {
        "native": ("12.0", "-arch=sm_90", None),
        "jit": ("11.2", "-arch=sm_90", None),
        "ptxas-12.0": ("11.2", "-arch=sm_90", "12.0"),
        "ptxas-12.8": ("11.2", "-arch=sm_90", "12.8"),
    }),
    Study(["sort", "matmul", "kernels"], {
        "new-sched": ("13.2", "-gencode=arch=compute_75,code=sm_90", None),
        "from-sm_52": ("13.2", "-gencode=arch=compute_52,code=sm_90", None),
    }),
    # Beside a new target, the old one keeps its lock step by a rejoin in every function.
    Study(["rows", "matmul", "kernels"], {
        "no-rejoin": ("13.2", "-gencode=arch=compute_75,code=sm_90", None),
        "rejoin": ("13.2", "-gencode=arch=compute_60,code=sm_90 -gencode=arch=compute_75,code=sm_75", None),
    }),
]  # fmt: skip
COMPILE_ROUNDS = int(os.environ.get("COMPILE_ROUNDS", "3"))
RUN_ROUNDS = int(os.environ.get("RUN_ROUNDS", "15"))


def compile_once(workload, variant, recipe):
    """Returns wall and CPU seconds."""
    toolkit, target, assembler = recipe
    source = Path(__file__).with_name(f"{workload}.cu")
    command = [OUT / "nvcc", "-O3", *target.split(), source, "-o", OUT / f"{workload}-{variant}"]
    environment = {
        **os.environ,
        "NVCC_SHIM_NVCC": str(TOOLS / f"cuda-{toolkit}"),
        "NVCC_SHIM_ASSEMBLER": str(TOOLS / f"cuda-{assembler}") if assembler else "none",
        "NVCC_SHIM_GPUS": "none",
        "NVCC_SHIM_QUIET": "1",
    }
    cpu_before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    start = time.perf_counter()
    subprocess.run(command, env=environment, check=True)
    wall = time.perf_counter() - start
    return wall, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - cpu_before


def run_once(workload, variant, _recipe):
    """Returns first-use and steady milliseconds."""
    environment = {**os.environ, "CUDA_CACHE_DISABLE": "1", "CUDA_MODULE_LOADING": "LAZY"}
    if variant != "jit":
        environment["CUDA_DISABLE_PTX_JIT"] = "1"
    output = subprocess.check_output(OUT / f"{workload}-{variant}", env=environment)
    return tuple(map(float, output.split()))


def compare(measure, rounds, columns, preferred):
    """Variants take turns, so that drift in the machine hits all alike."""
    print(f"{'':22}" + "".join(f"{column:>28}" for column in columns) + f"   (median of {rounds})")
    for workload, builds in ((each, study.builds) for study in STUDIES for each in study.workloads):
        turns = [{name: measure(workload, name, builds[name]) for name in builds} for _ in range(rounds)]
        medians = {
            variant: [statistics.median(values) for values in zip(*(turn[variant] for turn in turns))]
            for variant in builds
        }
        baseline = preferred if preferred in builds else next(iter(builds))
        for variant, values in medians.items():
            cells = (f"{value:.3f} ({value / base:.2f}x)" for value, base in zip(values, medians[baseline]))
            print(f"{workload:10}{variant:12}" + "".join(f"{cell:>28}" for cell in cells), flush=True)


def build():
    if not (TOOLS / "cuda-11.2").exists():
        sys.exit(f"no CUDA 11.2 in {TOOLS}; see tools/install-test-tools")
    OUT.mkdir(exist_ok=True)
    (OUT / "nvcc").unlink(missing_ok=True)
    (OUT / "nvcc").symlink_to("../bin/nvcc-shim")
    compare(compile_once, COMPILE_ROUNDS, ["compile, wall s", "compile, CPU s"], "jit")
    (OUT / "nvcc").unlink()


def run():
    try:
        query = ["nvidia-smi", "--query-gpu=compute_cap,name,driver_version", "--format=csv,noheader"]
        gpus = subprocess.check_output(query, text=True)
    except (OSError, subprocess.CalledProcessError):
        gpus = ""
    if not gpus.startswith("9.0"):
        print("skipped: there is no sm_90 GPU")
        return
    print(gpus.splitlines()[0])
    compare(run_once, RUN_ROUNDS, ["first use, ms", "kernel time, ms"], "native")


for half in sys.argv[1:]:
    {"build": build, "run": run}[half]()
