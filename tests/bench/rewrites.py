"""`make bench`: the CPU time of a rewritten compile, against the nearest target typed by hand."""

import os
import resource
import statistics
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
SHIM = Path(os.environ["BUILD"]) / "bin/nvcc-shim"
TOOLS = Path(os.environ["TEST_TOOLS"])
ROUNDS = int(os.environ.get("BUILD_ROUNDS", "3"))
TORCH = TOOLS / "torch-2/include"
TORCH_OPTIONS = f"-std=c++20 --expt-relaxed-constexpr -I{TORCH} -I{TORCH}/torch/csrc/api/include"
BY_ARCH = "__global__ void k(int *p) {\n#if __CUDA_ARCH__ >= 1000\n*p = 2;\n#endif\n}\n"
SOURCES = {
    "trivial.cu": "__global__ void k(int *p) { *p = 1; }\n",
    "by_arch.cu": BY_ARCH,
    "torch.cu": "#include <ATen/ATen.h>\n__global__ void k(at::Half *p) { *p = *p + 1; }\n",
    "torch_by_arch.cu": "#include <ATen/ATen.h>\n" + BY_ARCH,
}
# The toolkit, the GPUs, the options, the target that is asked for, and the nearest.
CASES = [
    ("12.4", "none", "trivial.cu", "sm_120", "sm_90"),
    ("12.4", "none", f"{HERE}/matmul.cu", "sm_120", "sm_90"),
    ("12.4", "none", f"{HERE}/sort.cu", "sm_120", "sm_90"),
    ("13.2", "none", "trivial.cu", "sm_52", "sm_75"),
    ("13.2", "none", f"{HERE}/sort.cu", "sm_52", "sm_75"),
    ("12.4", "12.0", "by_arch.cu", "sm_120", "sm_90"),
    ("12.4", "none", "by_arch.cu", "sm_120", "sm_90"),
    ("12.4", "12.0", f"torch.cu {TORCH_OPTIONS}", "sm_120", "sm_90"),
    ("12.4", "12.0", f"torch_by_arch.cu {TORCH_OPTIONS}", "sm_120", "sm_90"),
]


def cpu_seconds(command, work, environment):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(command, cwd=work, env=environment, check=True, capture_output=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def measure(work, release, gpus, options, asked, nearest):
    """The two take turns, so that drift in the machine hits both alike."""
    real = TOOLS / f"cuda-{release}/bin/nvcc"
    environment = {"HOME": work, "PATH": "/usr/bin:/bin", "NVCC_SHIM_NVCC": str(real), "NVCC_SHIM_GPUS": gpus}
    commands = [
        [nvcc, "-c", *options.split(), f"-arch={arch}"] for nvcc, arch in ((f"{work}/nvcc", asked), (real, nearest))
    ]
    turns = [[cpu_seconds(command, work, environment) for command in commands] for _ in range(ROUNDS)]
    return [statistics.median(times) for times in zip(*turns)]


with tempfile.TemporaryDirectory() as directory:
    Path(directory, "nvcc").symlink_to(SHIM)
    for name, text in SOURCES.items():
        Path(directory, name).write_text(text)
    print(f"\n{'rewritten compile':20}{'CUDA':>6}{'target':>8}{'GPU':>6}{'CPU s':>8}{'by hand':>9}{'ratio':>7}")
    for case in CASES:
        release, gpus, options, asked, _ = case
        name = Path(options.split()[0]).name
        if not (TOOLS / f"cuda-{release}").exists() or ("torch" in name and not TORCH.exists()):
            print(f"{name:20}skipped: tools/install-test-tools has not installed what it needs")
            continue
        ours, by_hand = measure(directory, *case)
        print(f"{name:20}{release:>6}{asked:>8}{gpus:>6}{ours:8.2f}{by_hand:9.2f}{ours / by_hand:7.2f}", flush=True)
