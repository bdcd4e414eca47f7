# Torch extensions, and pip.
errors:
- id: torch-not-found
  signs: &no_torch No module named 'torch'
  when: isolated !no_torch
  cause: pip builds the package in an empty environment, where setup.py cannot import your torch. Turn that
    isolation off.
  try: "{unisolated}"
- id: torch-not-found
  signs: *no_torch
  when: isolated
  cause: The package's setup.py imports torch, but pip builds it in an empty environment. Torch must be installed
    first, and that isolation turned off.
  try: "{pip_install} torch setuptools wheel && {unisolated}"
- id: torch-not-found
  signs: *no_torch
  when: "!run !no_torch"
  cause: The Python that ran has no torch. If this is from pip install, the reason is that pip builds in an empty
    environment. Turn that isolation off.
  try: "{unisolated}"
- id: torch-not-found
  signs: *no_torch
  cause: The Python that ran has no torch. Install torch first; a later pip install also needs
    --no-build-isolation.
  try: "{pip_install} torch setuptools wheel && {unisolated}"

- id: torch-cuda-mismatch
  signs: The detected CUDA version (*) mismatches the version that was used to compile
  when: isolated
  cause: pip fetched a torch of its own for the build, and that torch is for another major CUDA release than nvcc.
    Build against your torch instead.
  try: "{unisolated}"
- id: torch-cuda-mismatch
  signs: The detected CUDA version (*) mismatches the version
  cause: An extension needs an nvcc of the same major CUDA release as torch. --cuda auto takes such a toolkit, and downloads one if
    need be.
  try: |-
    --cuda=auto {again}
    nvcc-shim doctor
- id: torch-cuda-mismatch
  signs: Cuda extensions are being compiled with a version of Cuda that does not match
  cause: This project, as Apex does, wants an nvcc of exactly torch's CUDA release. Build under 'nvcc-shim run --cuda' with that
    release. The command prints the release.
  try: python -c 'import torch; print(torch.version.cuda)'

- id: torch-sees-no-gpu
  signs: "Error: Cuda is not availab"
  with: setup.py
  cause: The project's setup.py stops unless torch finds both a GPU and a toolkit. A torch for the CPU alone, a missing driver
    or docker build hides the GPU. Some projects go on without one if FORCE_CUDA=1 is set.
  try: nvcc-shim doctor

- id: torch-ffi
  signs: |-
    torch.utils.ffi is deprecated
    No module named 'torch.utils.ffi'
  cause: The extension is for torch 0.4, whose C interface torch 1.0 removed. No flag brings it back, and torch 0.4
    runs on no GPU after 7.5. Look for a newer branch of the project. Operators such as nms and roi_align are now in
    torchvision.ops.
- id: lua-torch-parts-differ
  missing: MISSING_NAME
  names: THC*
  with: /luarocks_
  cause: &lua_cause This rock is for Lua Torch, and the installed torch and cutorch are of another age. Install them
    again, and then the rock.
  try: &lua_try luarocks install torch && luarocks install cutorch
- id: lua-torch-parts-differ
  missing: MISSING_FILE
  names: THC*
  with: /luarocks_
  cause: *lua_cause
  try: *lua_try
- id: thc
  missing: MISSING_NAME
  names: THFloatBlas_* THDoubleBlas_*
  when: "!repairable"
  cause: Torch has removed {name}. Use a branch of the project for your torch, or port the call to ATen, as with at::addmm
    or at::addmv.
- id: thc
  missing: MISSING_NAME
  names: THCudaTensor* THCudaIntTensor* THCudaLongTensor* THCudaDoubleTensor* THCudaHalfTensor* THCudaByteTensor*
    THCTensor* THFloatTensor* THDoubleTensor* THIntTensor* THLongTensor* THByteTensor* THTensor* THCDeviceTensor*
  cause: &thc_cause The extension uses {name}, a part of the old tensor types that torch has removed. Nothing can stand in
    for them, so the source must be ported to at::Tensor. Torch 1.10 was the last with THC, and serves no GPU after 8.9.
- id: thc
  missing: MISSING_FILE
  names: THC/THCTensorMath* THC/THCTensorRandom* THC/THCDeviceTensor* THC/THCApply.cuh THC/THCReduce* THC/THCGenerator*
    THCUNN/* THNN/* TH/THTensor*
  cause: *thc_cause
- id: thc
  missing: MISSING_FILE
  names: THC/THC*.h
  when: "!repairable"
  cause: The extension includes {name}, a part of THC. Torch 1.10 was the last with THC, and serves no GPU after 8.9.
    For a later torch, the source must be ported to ATen.
- id: torch-first-api
  signs: |-
    no matching function for call to '*(at::DeprecatedTypeProperties
    'Type' in namespace 'at' does not name a type
    DeprecatedTypeProperties' has no member*'tensor'
  cause: The extension makes tensors from a type, as torch 0.4 did. Nothing can stand in for that. Change
    at::zeros(x.type(), sizes) to at::zeros(sizes, x.options()), and so on.
- id: torch-tensor-not-included
  signs: |-
    incomplete class type "at::Tensor"
    incomplete type "at::Tensor"
  cause: The file includes a small header of torch, which from torch 1.11 on does not define at::Tensor. Include <ATen/ATen.h>
    first.
- id: torch-apply-helpers
  missing: MISSING_NAME
  names: CUDA_tensor_apply3 CUDA_tensor_apply4
  cause: Torch has removed {name}, and nothing can stand in for it. The source must use at::TensorIterator.

- id: no-torch-headers
  missing: MISSING_FILE
  names: torch/extension.h torch/torch.h torch/script.h ATen/ATen.h
  when: "!torch_build"
  cause: "{name} belongs to torch. Give the compiler the folders that torch.utils.cpp_extension.include_paths() names."

- id: torch-headers-unreadable
  in: |-
    /torch/include/
    /aten/src/ATen/
  signs: |-
    parameter packs not expanded with
    expected primary-expression before '>' token
    expected template-name before '<' token
    no matching function for call to 'collect_arguments(
  when: "!repairable"
  cause: The error is in one of torch's own headers, which this pair of nvcc and g++ cannot read. Use the CUDA release
    that this torch was built with and a g++ of the same age, or a newer torch.
  try: nvcc-shim doctor

- id: torch-headers-unreadable
  signs: invalid static_cast from type 'const torch::OrderedDict
  cause: This pair of nvcc and g++ cannot read torch's cloneable.h. Use g++ 7 or later. Or keep <torch/extension.h> out
    of the .cu files, which need only <ATen/ATen.h>.
- id: torch-needs-both-flag-lists
  signs: "KeyError: '{name}'"
  names: cxx nvcc
  with: extra_postargs
  cause: "In setup.py, extra_compile_args has no entry '{name}', and this torch needs one. Add '{name}': [] to it."
- id: setuptools-lacks-cuda
  signs: unknown file type '.cu'
  cause: "setuptools cannot compile .cu files by itself, and the project's build_ext for them is not in use. If the project is
    not yours, try a newer release of it, or an older setuptools. With torch, setup() needs cmdclass={'build_ext':
    BuildExtension}."
- id: no-ninja
  signs: Ninja is required to load C++ extensions
  cause: Torch builds this extension with ninja, which is not on PATH.
  try: "{pip_install} ninja"
- id: torch-needs-newer-gcc
  signs: trying to build PyTorch with a too old version of GCC
  cause: Torch's headers need a newer g++ than the one on PATH. Install one, and name it in CC and CXX.
- id: torch-refuses-gcc
  signs: is greater than the maximum required version by CUDA
  cause: Torch refuses this g++, which is newer than the toolkit allows. Install an older one, and name it in CC and
    CXX.
  try: nvcc-shim doctor
- id: half-operators
  signs: |-
    no operator "*" matches these operands
    no suitable conversion function from "*half" to
    no suitable constructor exists to convert from "*" to "__half"
    more than one conversion function from "*half" to a built-in type
  with: |-
    operand types are: *half
    half" to a built-in type
    no suitable con*half
  when: torch_build
  cause: Torch turns off the operators and conversions of __half, and this source uses them.
  try: NVCC_APPEND_FLAGS=-U__CUDA_NO_HALF_OPERATORS__,__CUDA_NO_HALF_CONVERSIONS__,__CUDA_NO_HALF2_OPERATORS__ {again}

- id: built-for-another-torch
  signs: "undefined symbol: {name}"
  names: _ZN2at* _ZNK2at* _ZN3c10* _ZNK3c10* _ZN5torch* _ZN6caffe2* _ZTIN3c10* _ZTVN5torch* _ZNR5torch*
  cause: The extension was built for another torch than the one that loads it, or with another C++ ABI. Build it
    again with this torch. Delete its build folder first, if it has one.
  try: nvcc-shim run --fit -- pip install --no-build-isolation --no-cache-dir --no-deps --force-reinstall
    --no-binary PACKAGE PACKAGE
- id: built-without-cuda
  signs: |-
    Error: Not compiled with GPU support
    Error: Not compiled with CUDA support
    Error: * is not compiled with GPU support
  cause: The extension's CUDA half was not built, or did not load. A build that sees no GPU or no toolkit leaves it
    out. Delete the extension's build folder, and build it again from its source folder.
  try: nvcc-shim run --fit --gpu {gpu} -- pip install --no-build-isolation --no-deps --force-reinstall .
- id: import-torch-first
  signs: "ImportError: {name}: cannot open shared object file"
  names: libc10.so libc10_cuda.so libtorch.so libtorch_cpu.so libtorch_python.so
  cause: The extension needs torch's library {name}. Put 'import torch' before the import of the extension. If the error
    stays, the extension was built for another torch.

- id: torch-lacks-gpu
  signs: CUDA capability sm_{name} is not compatible with the current PyTorch installation
  cause: Torch's own kernels were not built for the {capability} GPU. The shim cannot change a torch that is built
    already.
  try: "{install_torch}"
  otherwise: None of PyTorch's current builds serves this GPU.
