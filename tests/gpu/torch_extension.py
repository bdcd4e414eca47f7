"""Builds a torch extension for the target in argv[1], imports it and checks its tensor.

"build" leaves the target to torch and stops after the build; "import" does the rest.
"""

import importlib
import os
import sys

import torch
from torch.utils.cpp_extension import load_inline

CUDA = """
__global__ void square_kernel(const float *in, float *out) { out[threadIdx.x] = in[threadIdx.x] * in[threadIdx.x]; }
torch::Tensor square(torch::Tensor in) {
    auto out = torch::empty_like(in);
    square_kernel<<<1, in.numel()>>>(in.data_ptr<float>(), out.data_ptr<float>());
    return out;
}
"""

step = sys.argv[1]
if step == "import":
    sys.path.append(os.path.join(os.environ["TORCH_EXTENSIONS_DIR"], "square_build"))
    extension = importlib.import_module("square_build")
else:
    extension = load_inline(
        f"square_{step}",
        cpp_sources="torch::Tensor square(torch::Tensor in);",
        cuda_sources=CUDA,
        functions=["square"],
        extra_cuda_cflags=[f"-gencode=arch=compute_{step},code=sm_{step}"] * step.isdigit(),
    )
if step == "build":
    sys.exit()
values = torch.arange(100, dtype=torch.float32, device="cuda")
torch.testing.assert_close(extension.square(values), values * values)
print("right answer")
