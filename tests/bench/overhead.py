"""`make bench`: what the shim adds to a compile, beside other wrappers, in front of nothing."""

import json
import os
import shlex
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).parent
SHIM = Path(os.environ["BUILD"]) / "bin/nvcc-shim"
ROUNDS = int(os.environ.get("ROUNDS", "30"))
RUNS_PER_ROUND = 50


def torch_command(number):
    """60 arguments, shaped like those of torch's cpp_extension."""
    site = "/opt/env/lib/python3.11/site-packages/torch/include"
    arguments = ["--generate-dependencies-with-compile", "--dependency-output", "kernel.o.d"]
    for folder in range(9):
        arguments += ["-isystem", f"{site}/part{folder}"]
    arguments += [f"-I/src/project/include/part{folder}" for folder in range(10)]
    arguments += [f"-D__CUDA_NO_HALF_FEATURE_{macro}__" for macro in range(10)]
    arguments += [f"-DTORCH_OPTION_{macro}=1" for macro in range(6)]
    arguments += ["--expt-relaxed-constexpr", "--use_fast_math", "-O3", "-std=c++17", "-lineinfo"]
    arguments += [f"-gencode=arch=compute_{number},code={kind}_{number}" for kind in ("compute", "sm")]
    arguments += ["--compiler-options", "-fPIC", "-c", "/src/project/kernel.cu", "-o", "kernel.o"]
    assert len(arguments) == 60
    return arguments


def set_up(work):
    """Returns the compiler, and the shim as `nvcc-shim run` would place it."""
    compiler = work / "cuda/bin/nvcc"
    compiler.parent.mkdir(parents=True)
    compiler.with_suffix(".profile").touch()
    subprocess.run(["cc", "-O2", HERE / "nothing.c", "-o", compiler], check=True)
    define = f"-DCOMPILER={json.dumps(str(compiler))}"
    subprocess.run(["cc", "-O2", define, HERE / "wrapper.c", "-o", work / "wrapper"], check=True)
    (work / "wrapper.sh").write_text(f'#!/bin/sh\nexec {shlex.quote(str(compiler))} "$@"\n')
    (work / "wrapper.sh").chmod(0o755)
    (work / "bin").mkdir()
    (work / "bin/nvcc").symlink_to(SHIM)
    path = f"{work}/bin:{compiler.parent}:{os.environ['PATH']}"
    os.environ.clear()
    os.environ.update(HOME=str(work), PATH=path, CCACHE_DISABLE="1")
    return compiler, Path(subprocess.check_output([SHIM, "path"], text=True).strip()) / "nvcc"


def median_times(commands, work, rounds, runs, prepare=None):
    """Short rounds in turn, so that drift in the machine hits all commands alike."""
    times = {name: [] for name in commands}
    hyperfine = ["hyperfine", "-N", "--warmup=2", f"--runs={runs}", f"--export-json={work}/times"]
    for name, command in commands.items():
        hyperfine += ["--prepare", (prepare or {}).get(name, "true")] if prepare else []
        hyperfine.append(shlex.join(map(str, command)))
    for _ in range(rounds):
        subprocess.run(hyperfine, check=True, capture_output=True)
        for name, result in zip(commands, json.loads((work / "times").read_text())["results"]):
            times[name] += result["times"]
    return {name: statistics.median(values) for name, values in times.items()}


def system_calls(command, work):
    """From the wrapper's own execve up to and including the compiler's."""
    subprocess.run(["strace", "-o", work / "trace", *command], check=True, capture_output=True)
    lines = (work / "trace").read_text().splitlines()
    return max(index for index, line in enumerate(lines) if line.startswith("execve(")) + 1


def peak_kib(command, work):
    subprocess.run(["time", "-f", "%M", "-o", work / "peak", *command], check=True, capture_output=True)
    return int((work / "peak").read_text())


def compare_wrappers(work, compiler, shim):
    valid, too_new = torch_command(80), torch_command(90)
    commands = {
        "direct exec": [compiler, *valid],
        "minimal C wrapper": [work / "wrapper", *valid],
        "sh wrapper": [work / "wrapper.sh", *valid],
        "ccache, disabled": [shutil.which("ccache"), compiler, *valid],
        "shim, left alone": [shim, *valid],
        "shim, rewriting": [shim, *too_new],
        "shim on PATH, left alone": [work / "bin/nvcc", *valid],
        "shim on PATH, rewriting": [work / "bin/nvcc", *too_new],
        "shim, cold": [shim, *too_new],
    }
    assert b"sm_86" in subprocess.run(commands["shim, rewriting"], capture_output=True, check=True).stderr
    forget = {"shim, cold": shlex.join(["rm", "-rf", f"{work}/.cache"])}
    times = median_times(commands, work, ROUNDS, RUNS_PER_ROUND, forget)
    print(f"{'':26}{'median ms':>10}{'ratio':>8}{'system calls':>14}{'peak KiB':>10}")
    for name, command in commands.items():
        counts = "" if name in forget else f"{system_calls(command, work):14}{peak_kib(command, work):10}"
        print(f"{name:26}{times[name] * 1e3:10.3f}{times[name] / times['minimal C wrapper']:8.2f}{counts}")


def show_scaling(work, shim):
    commands = {}
    for count in (1_000, 10_000, 100_000):
        file = work / f"{count}.rsp"
        words = (f"-DM{i}" if i % 10 else "-gencode=arch=compute_90,code=sm_90" for i in range(count))
        file.write_text("\n".join(words))
        commands[count] = [shim, "--options-file", file]
    print(f"\n{'arguments in a file':26}{'median ms':>10}{'us each':>8}{'peak KiB':>24}")
    for count, seconds in median_times(commands, work, 3, 10).items():
        print(f"{count:<26}{seconds * 1e3:10.3f}{seconds / count * 1e6:8.2f}{peak_kib(commands[count], work):24}")


def show_warm_run(work):
    """With the toolkit in /usr/local/cuda, and a Python that has no torch."""
    nvcc = Path("/usr/local/cuda/bin/nvcc")
    if not nvcc.exists():
        print(f"\nskipped `run -- true`: there is no {nvcc}")
        return
    os.environ["NVCC_SHIM_NVCC"] = str(nvcc)
    commands = {"true": ["true"], "run -- true": [SHIM, "run", "--", "true"]}
    print(f"\n{'a warm run':26}{'median ms':>10}")
    for name, seconds in median_times(commands, work, 5, 20).items():
        print(f"{name:26}{seconds * 1e3:10.3f}")


with tempfile.TemporaryDirectory() as directory:
    nothing, shim_path = set_up(Path(directory))
    compare_wrappers(Path(directory), nothing, shim_path)
    show_scaling(Path(directory), shim_path)
    show_warm_run(Path(directory))
