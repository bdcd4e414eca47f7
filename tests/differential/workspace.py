"""A scratch folder in which one real nvcc runs, alone or behind the shim."""

import json
import os
import re
import subprocess
from collections import namedtuple
from pathlib import Path

Result = namedtuple("Result", "status stdout stderr")

# A dry run asks the host compiler only what it is. This answers in a fraction of the time.
HOST_STUB = """#!/bin/sh
printf '%s\\n' '__NV_CPLUSPLUS 201402L' '__NV_GNUC__ 9' '__NV_GNUC_MINOR__ 4' \\
    '__NV_GNUC_PATCHLEVEL__ 0' __NV_LINUX__ __NV_X86_64__
"""
# The process id in temporary names, and nvcc's echo of the two variables.
INCIDENTAL = re.compile(r"(?<=tmpxft_)[0-9a-f]+_|#\$ NVCC_\w+PEND_FLAGS=.*\n")


class Failure(Exception):
    pass


def require(condition, message):
    if not condition:
        raise Failure(message)


class Workspace:
    def __init__(self, folder, shim, nvcc):
        self.folder, self.shim, self.nvcc = Path(folder), shim, nvcc
        self.link = self.folder / "nvcc"
        self.link.symlink_to(shim)
        self.host_stub = self.folder / "gcc"
        self.host_stub.write_text(HOST_STUB)
        self.host_stub.chmod(0o755)
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": folder,
            "TMPDIR": folder,
            "NVCC_SHIM_NVCC": nvcc,
            "NVCC_SHIM_TIMEOUT": "120",
            # So that nvcc's own `native` means the same on a machine with a GPU.
            "CUDA_VISIBLE_DEVICES": "",
        }

    def write(self, files):
        for name, text in files.items():
            (self.folder / name).write_bytes(text.encode())

    def run(self, argv, variables):
        done = subprocess.run(
            argv, cwd=self.folder, env={**self.environment, **variables},
            stdin=subprocess.DEVNULL, capture_output=True, check=False,
        )  # fmt: skip
        stdout, stderr = (
            INCIDENTAL.sub("", output.decode(errors="replace"))
            for output in (done.stdout, done.stderr)
        )
        return Result(done.returncode, stdout, stderr)

    def explain(self, arguments, variables):
        result = self.run([self.shim, "explain", "--json", "--", *arguments], variables)
        require(result.status in (0, 1) and result.stdout, f"explain failed: {result}")
        return {**json.loads(result.stdout), "builds": result.status == 0}
