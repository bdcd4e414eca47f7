"""`make bench-cuda`: from an empty home to a first program, and `run --cuda` after that."""

import json
import os
import shlex
import subprocess
import tempfile
import time
from pathlib import Path

SHIM = Path(os.environ["BUILD"]) / "bin/nvcc-shim"
SOURCE = Path(__file__).parents[2] / "examples/squares.cu"

# Releases that few machines have, so that they are really fetched.
for release, manager in (("12.6", "micromamba"), ("13.1", "pip")):
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        os.environ["HOME"] = folder
        run = [SHIM, "run", "--cuda", release, "--"]
        start = time.monotonic()
        build = [*run, "nvcc", SOURCE, "-o", work / "program"]
        said = subprocess.run(build, check=True, capture_output=True, text=True).stderr
        seconds = time.monotonic() - start
        assert f"fetching CUDA {release} with {manager}" in said, said
        listed = subprocess.check_output([SHIM, "toolkits"], text=True).split()
        print(f"CUDA {release} with {manager}: first program in {seconds:.1f} s, {listed[1]} MB on disk")
        commands = [shlex.join(map(str, words)) for words in ([*run, "true"], [SHIM, "run", "true"])]
        hyperfine = ["hyperfine", "-N", "--warmup=3", "--runs=200", f"--export-json={work}/times"]
        subprocess.run([*hyperfine, *commands], check=True, capture_output=True)
        asked, plain = (each["median"] for each in json.loads((work / "times").read_text())["results"])
        print(f"  a warm run --cuda: {asked * 1000:.1f} ms, {asked / plain:.2f} times a plain run")
