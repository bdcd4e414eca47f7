"""Compares real nvcc compilers, alone and behind the shim, on seeded random commands."""

import argparse
import os
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random

import dry_run
import real_build
from workspace import Failure, Workspace

BATCH = 250
PASSES = ["unchanged", "rewritten", "refused", "built"]


def run_batch(options, nvcc, is_real, numbers):
    outcomes = Counter()
    with tempfile.TemporaryDirectory(prefix="nvcc-shim-differential-") as folder:
        workspace = Workspace(folder, os.path.abspath(options.shim), nvcc)
        version = workspace.explain(["-c", "k.cu"], {"NVCC_SHIM_GPUS": "none"})["toolkit"]
        for number in numbers:
            random = Random(f"{options.seed} {version} {number}")
            try:
                if is_real:
                    outcomes[real_build.check(workspace, random, version, options.cuobjdump)] += 1
                else:
                    outcomes[dry_run.check(workspace, random)] += 1
            except Failure as failure:
                outcomes["failed"] += 1
                print(f"FAILED CUDA {version}, number {number}: {failure}", flush=True)
    return outcomes


def submit(pool, options, nvcc, builds):
    numbers = range(options.first, options.first + options.count)
    batches = [(False, numbers[start : start + BATCH]) for start in range(0, len(numbers), BATCH)]
    batches += [(True, range(builds))] if builds else []
    return [pool.submit(run_batch, options, nvcc, *batch) for batch in batches]


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in "shim", "toolkits", "cuobjdump":
        parser.add_argument(f"--{name}", required=True)
    for name in "count", "builds", "seed", "first":
        parser.add_argument(f"--{name}", type=int, required=True)
    return parser.parse_args()


def main():
    options = parse_options()
    # The shim resolves links in the compiler's path, and a dry run prints that path.
    toolkits = [os.path.realpath(path) for path in options.toolkits.split(":") if path]
    total, builds = Counter(), options.builds
    if not toolkits:
        print("skipped: TEST_TOOLKITS names no nvcc; see tools/install-test-tools")
        total["skipped"] = options.count + builds
    elif builds and not os.access(options.cuobjdump, os.X_OK):
        print(f"skipped the real builds: there is no {options.cuobjdump}")
        total["skipped"], builds = builds * len(toolkits), 0
    with ProcessPoolExecutor() as pool:
        for nvcc, futures in [(nvcc, submit(pool, options, nvcc, builds)) for nvcc in toolkits]:
            outcomes = sum((future.result() for future in futures), Counter())
            counts = ", ".join(f"{outcomes[name]} {name}" for name in PASSES + ["failed"])
            print(f"{nvcc}: {counts}", flush=True)
            total += outcomes
    passed = sum(total[name] for name in PASSES)
    print(f"{passed} passed, {total['failed']} failed, {total['skipped']} skipped")
    return 1 if total["failed"] or (total["skipped"] and os.environ.get("CI")) else 0


if __name__ == "__main__":
    sys.exit(main())
