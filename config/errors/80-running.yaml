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
  when: "!later_error"
  cause: The driver is older than the toolkit that built the program, or there is no driver.
  try: "nvcc-shim doctor  # names the driver or the toolkit that would do"
- id: no-driver
  signs: |-
    libcuda.so.1: cannot open shared object file
    Found no NVIDIA driver on your system
    No CUDA GPUs are available
    no CUDA-capable device is detected
  when: "!later_error"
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
- id: old-cxx-library
  signs: |-
    libstdc++.so.6: version 'GLIBCXX_*' not found
    libstdc++.so.6: version 'CXXABI_*' not found
  with: conda
  cause: The program was built with a newer g++ than conda's libstdc++ comes from.
  try: conda install -c conda-forge libstdcxx-ng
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
  when: "!later_error"
  cause: The program needs {name}, a part of cuDNN, and the loader does not find it. The number after .so must match.
  try: LD_LIBRARY_PATH={holder} {build}
  otherwise: Install that major release of cuDNN.
- id: driver-mismatch
  signs: |-
    Driver/library version mismatch
    forward compatibility was attempted on non supported HW
    unsupported display driver / cuda driver combination
  vague: yes
  when: "!later_error"
  cause: The driver's libraries and its kernel module are of different releases. After an update of the driver,
    restart the machine. In a container, take CUDA's compat folder off the library path.
- id: gpu-unavailable
  signs: |-
    busy or unavailable
    (cudaErrorDevicesUnavailable)
  vague: yes
  when: "!later_error"
  cause: The driver refuses the GPU to this program. Another program may hold it in exclusive mode, or the driver needs a
    restart. The command shows the mode and the programs.
  try: nvidia-smi
- id: kernel-fault
  signs: |-
    an illegal memory access was encountered
    unspecified launch failure
    CUDA error: misaligned address
  vague: yes
  when: "!later_error"
  cause: A kernel crashed, most often on a bad address. The line that reports the crash may be a later call. The
    command names the kernel.
  try: compute-sanitizer {build}
- id: kernel-assert
  signs: |-
    device-side assert triggered
  vague: yes
  when: "!later_error"
  cause: An assertion in a kernel failed, often on an index or a label that is out of range. The command stops at the
    call that failed.
  try: CUDA_LAUNCH_BLOCKING=1 {build}
- id: gpu-memory-full
  signs: |-
    CUDA out of memory
    CUDA error: out of memory
    CUDA_ERROR_OUT_OF_MEMORY
  vague: yes
  when: "!later_error"
  cause: The GPU's memory is full. Use a smaller batch or problem, or end other programs on the GPU. The command lists
    them.
  try: nvidia-smi
- id: kernel-timeout
  signs: |-
    the launch timed out and was terminated
  vague: yes
  when: "!later_error"
  cause: A kernel ran for longer than the driver allows on a GPU that drives a display. Use a GPU without a display,
    or give each launch less work.
- id: launch-too-large
  signs: |-
    too many resources requested for launch
  vague: yes
  when: "!later_error"
  cause: A block of this kernel needs more registers than the GPU has. Launch fewer threads in a block, or build with
    -maxrregcount=64, which suits 1024 threads on most GPUs.
- id: bad-launch-size
  signs: |-
    invalid configuration argument
  vague: yes
  when: "!later_error"
  cause: A kernel was launched with a grid or a block that is empty or too large. An empty input often does that. A
    block has at most 1024 threads.
