"""Really compiles and links. A device link for the wrong targets exits 0 without the kernels."""

import re
from pathlib import Path

from workspace import Failure, require

KERNEL = "differential_kernel"
SOURCE = f"""extern "C" __global__ void {KERNEL}(int *out) {{ *out = 1; }}
int main() {{ {KERNEL}<<<1, 1>>>(0); }}
"""
# No toolkit has these two, so that every request is rewritten.
LACKING = ["30", "130"]
OTHERS = ["35", "52", "70", "86", "87", "89", "90", "90a", "100f", "101", "103", "110", "120a"]
GPUS = ["none", "7.5", "9.0", "12.0"]


def request(random, version):
    """Returns target options and a value for NVCC_SHIM_GPUS."""
    pools = LACKING, OTHERS, GPUS
    if version in ("12.0", "12.1", "12.2"):
        # cuobjdump 13 cannot read the sm_90 code of these releases.
        pools = ["30"], ["35", "52", "70", "86", "87", "89"], ["none", "7.5"]
    *numbers, gpus = map(random.choice, pools)
    first, second = random.sample(numbers, 2)
    gencode = "-gencode=arch=compute_{0},code=sm_{0}".format
    return [random.choice([f"-arch=sm_{first}", gencode(first)]), gencode(second)], gpus


def without_family(names):
    # cuobjdump names family code as plain in some listings.
    return {name.rstrip("f") for name in names}


def build_and_inspect(workspace, cuobjdump, targets, variables):
    def run(*argv):
        result = workspace.run(argv, variables)
        require(result.status == 0, f"{argv[1:]} failed: {result.stderr}")
        return result.stdout

    workspace.write({"real.cu": SOURCE})
    claim = workspace.explain(["-dc", "real.cu", *targets], variables)
    claimed = claim["images"]
    run(workspace.link, "-dc", "real.cu", "-o", "real.o", *targets)
    run(workspace.link, "-dlink", "real.o", "-o", "linked.o", *targets)
    run(workspace.link, "real.o", "-o", "program", *targets)
    machine_code = without_family(image for image in claimed if image.startswith("sm_"))
    for output in "linked.o", "program":
        sections = run(cuobjdump, "--dump-elf-symbols", output).split("Fatbin elf code")
        found = {re.search(r"arch = (\w+)", text)[1] for text in sections if KERNEL in text}
        require(without_family(found) == machine_code, f"{output} has {found}, not {claimed}")
    ptx = run(cuobjdump, "-all", "--dump-ptx", "program").split("Fatbin ptx code")
    found = {re.search(r"\.target sm_(\w+)", text)[1] for text in ptx if f".entry {KERNEL}" in text}
    expected = {image.split("_")[1] for image in claimed if image.startswith("compute_")}
    if any("with the warp scheduling of the old target" in note for note in claim["notes"]):
        expected = {"old" if number == "75" else number for number in expected}
        found = {"old" if number in ("60", "61", "62") else number for number in found}
    require(found == expected, f"the program has PTX for {found}, not {claimed}")


def check(workspace, random, version, cuobjdump):
    targets, gpus = request(random, version)
    # A toolkit's own reads the targets that later releases have dropped.
    own = Path(workspace.nvcc).with_name("cuobjdump")
    cuobjdump = own if own.exists() else cuobjdump
    variables = {"NVCC_SHIM_GPUS": gpus, "NVCC_SHIM_TARGETS": random.choice(["keep", "cover", "only"])}
    try:
        build_and_inspect(workspace, cuobjdump, targets, variables)
    except Failure as failure:
        raise Failure(f"{failure}\n    {variables} {' '.join(targets)}") from None
    return "built"
