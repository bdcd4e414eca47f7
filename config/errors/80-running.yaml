# Programs that fail when they start or launch a kernel.
errors:
- id: no-kernel-image
  signs: |-
    no kernel image is available
    invalid device function
    CUDA_ERROR_NO_BINARY_FOR_GPU
    (cudaErrorNoKernelImageForDevice)
    (cudaErrorInvalidDeviceFunction)
  cause: The program or one of its libraries has no code for this GPU. The command finds the file. If you built the file,
    clean and build it again under 'nvcc-shim run --fit'. If not, get a build of it for this GPU.
  try: "nvcc-shim check FOLDER  # the program's folder, or Python's site-packages"
- id: driver-too-old
  signs: |-
    PTX was compiled with an unsupported toolchain
    CUDA driver version is insufficient
    The NVIDIA driver on your system is too old
    CUDA_ERROR_UNSUPPORTED_PTX_VERSION
    (cudaErrorInsufficientDriver)
    (cudaErrorUnsupportedPtxVersion)
  cause: The driver is older than the toolkit that built the program, or there is no driver.
  try: "nvcc-shim doctor  # names the driver or the toolkit that would do"
- id: unreadable-kernel-image
  signs: |-
    device kernel image is invalid
    CUDA_ERROR_INVALID_IMAGE
    cudaErrorInvalidKernelImage
  cause: The driver cannot read the program's GPU code. Code that was built with -compress-mode needs a driver for CUDA 12.4 or later,
    and code from a later major CUDA release needs a driver for that release. If either applies, update the driver, or build from clean
    under 'nvcc-shim run --fit'.
  try: nvcc-shim doctor
- id: no-driver
  signs: |-
    libcuda.so.1: cannot open shared object file
    Found no NVIDIA driver on your system
    No CUDA GPUs are available
    no CUDA-capable device is detected
  cause: The program sees no NVIDIA driver or no GPU. A container needs --gpus all, and has no GPU during docker build.
  try: nvcc-shim doctor

- id: nvrtc
  signs: &nvrtc_refusal invalid value for --gpu-architecture
  when: gpu<75
  cause: The program compiles kernels as it runs, with an NVRTC that has dropped the {gpu} GPU. No other target runs on
    that GPU. Install a build of the program, or of torch or CuPy, for CUDA {last_major}.
- id: nvrtc
  signs: *nvrtc_refusal
  cause: The program compiles kernels as it runs, with an NVRTC that does not know the GPU. If the GPU is newer than
    NVRTC, --fit compiles for the nearest target.
  try: "{fit}"
  otherwise: Either NVRTC is linked statically, or the program asks for a target that is too old. Install a
    build of the program for a newer CUDA.
- id: own-ptxas
  signs: is not defined for option 'gpu-name'
  cause: The program calls a ptxas that does not know the GPU, as Triton does. --fit gives Triton a newer ptxas if one is
    installed.
  try: |-
    {fit}
    nvcc-shim doctor

- id: library-not-loaded
  signs: "{name}: cannot open shared object file"
  names: libcudart.so* libcublas* libcusparse.so* libcusolver.so* libcufft.so* libcurand.so* libnvrtc* libnpp*
    libnvJitLink.so*
  cause: The program needs {name}, and the loader does not find it. The number after .so must match, so a library of another
    major CUDA release will not do.
  try: LD_LIBRARY_PATH={holder} {build}
  otherwise: No toolkit here has that file. Install the CUDA release that the program was built for, or build the program
    again.
- id: mixed-libraries
  signs: |-
    undefined symbol: {name}
  names: __cudaRegisterFatBinaryEnd __cudaPopCallConfiguration __cudaPushCallConfiguration __nvJitLink*
  cause: A library needs {name}, and the CUDA library that was loaded is too old to have it. Take other toolkits out
    of LD_LIBRARY_PATH. If you built the library, build it with the CUDA release that it runs with.
  try: nvcc-shim doctor
- id: no-cudnn
  signs: |-
    {name}: cannot open shared object file
  names: libcudnn*
  cause: The program needs {name}, a part of cuDNN, and the loader does not find it. The number after .so must match.
  try: LD_LIBRARY_PATH={holder} {build}
  otherwise: Install that major release of cuDNN.
- id: driver-mismatch
  signs: |-
    Driver/library version mismatch
    forward compatibility was attempted on non supported HW
    unsupported display driver / cuda driver combination
  cause: The driver's libraries and its kernel module are of different releases. After an update of the driver,
    restart the machine. In a container, take CUDA's compat folder off the library path.
