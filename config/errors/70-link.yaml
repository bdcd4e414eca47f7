# Links that fail.
errors:
- id: no-libnvvm
  signs: elfLink linker library load error
  cause: A -dlto link loads nvvm/lib64/libnvvm.so from the toolkit, and NVIDIA's wheels keep that library elsewhere.
    Run this command in site-packages/nvidia/cu13.
  try: mkdir -p nvvm/lib64 && ln -s ../../lib/libnvvm.so.4 nvvm/lib64/libnvvm.so
- id: no-driver-library
  signs: cannot find -l{name}
  names: cuda nvidia-ml
  when: run
  cause: &no_driver_cause The link needs the driver's library, and no driver is installed, or the linker does not find
    it. The toolkit's stub can take its place in the link.
  try: LIBRARY_PATH={holder} {again}
  otherwise: This toolkit lacks the stub; conda has it in cuda-driver-dev.
- id: no-driver-library
  signs: cannot find -l{name}
  names: cuda nvidia-ml
  cause: *no_driver_cause
  try: "{fit}"
- id: no-runtime-library
  signs: cannot find -l{name}
  names: cudart cudart_static
  when: elsewhere !fit
  cause: The linker does not look in the toolkit's folder of libraries. --fit adds that folder. If the toolkit lacks the library,
    conda has it in cuda-cudart-dev.
  try: "{fit}"
- id: no-runtime-library
  signs: cannot find -l{name}
  names: cudart cudart_static cudadevrt
  cause: The linker does not look in the toolkit's folder of libraries.
  try: |-
    LIBRARY_PATH={holder} {again}
    nvcc-shim doctor
- id: empty-archive-for-nvlink
  signs: Could not open input file '{name}'
  names: "*/libpthread.a */librt.a */libdl.a */libutil.a"
  in: nvlink
  from: "11.8"
  cause: From glibc 2.34 on, {name} is an empty archive, which an old nvlink cannot read. Use a newer toolkit, or take the
    library out of the device link.
  try: --cuda={toolkit} {again}
- id: no-device-link
  missing: MISSING_NAME
  names: __cudaRegisterLinkedBinary*
  cause: The objects were compiled with -rdc or -dc, and the step that links their device code is missing. Link with nvcc,
    or set CUDA_RESOLVE_DEVICE_SYMBOLS on the CMake target.
- id: needs-relocatable-code
  signs: |-
    Unresolved extern function '
    requires separate compilation mode
  cause: Device code calls a function in another file, or launches a kernel. Both need -rdc=true, and a link by nvcc. In
    CMake, set CUDA_SEPARABLE_COMPILATION on the target.
  try: "NVCC_APPEND_FLAGS=-rdc=true {again}  # after a clean"
- id: device-name-not-defined
  signs: Undefined reference to '__cudaCDP
  in: nvlink
  cause: A kernel launches kernels or calls the runtime, and the device link lacks the device runtime. Add -lcudadevrt to this
    link.
- id: device-name-not-defined
  signs: Undefined reference to '{name}' in
  in: nvlink
  cause: Device code uses {name}, which no object in the device link defines. Compile the file that defines it with nvcc
    and -dc, and add its object or static library to this link. A shared library cannot supply device code.
- id: declarations-differ
  signs: |-
    Prototype doesn't match for '{name}'
    Size doesn't match for '{name}'
  in: nvlink
  cause: Two objects declare {name} with different types. Build from clean, with the same flags for every file. If the
    error stays, make the declarations agree.
- id: too-many-registers
  signs: with max regcount of {name} calls function
  cause: The launch bounds of a kernel allow it {name} registers, but it calls a function in another file that uses more. This
    option limits every function.
  try: "NVCC_APPEND_FLAGS=-maxrregcount={name} {again}  # after a clean"
- id: runtime-not-linked
  missing: MISSING_NAME
  names: __cudaRegisterFatBinary* __cudaUnregisterFatBinary __cudaRegisterFunction __cudaPopCallConfiguration
    __cudaPushCallConfiguration __cudaInitModule __cudaGetKernel __cudaLaunchKernel* cudaLaunchKernel
  cause: The link lacks CUDA's runtime library, or has one that is older than nvcc. Put -lcudart after the objects, with
    the -L folder of the same toolkit, or link with nvcc.
- id: hidden-kernel
  signs: undefined reference to '
  in: |-
    tmpxft_
    .cu
  with: hidden symbol '_Z*' isn't defined
  when: cuda>=13.0
  cause: From CUDA 13, a shared library no longer exports its kernels, so another file cannot launch them. This option
    exports them again.
  try: "NVCC_APPEND_FLAGS=-device-entity-has-hidden-visibility=false {again}  # after a clean"
- id: no-driver-library
  signs: undefined reference to 'cu
  with: "libcuda.so.1, needed by *, not found"
  cause: A library in the link needs the driver's libcuda.so.1, and no driver is installed, as in docker build. This option leaves
    the driver's functions open until the program runs. CMake reads LDFLAGS only in a new build folder.
  try: LDFLAGS=-Wl,--allow-shlib-undefined {again}
  otherwise: The build does not read LDFLAGS, so put the option in the project's flags for the link.
- id: driver-not-linked
  signs: undefined reference to '{name}'
  names: cuInit cuDeviceGet cuDeviceGetCount cuDeviceGetName cuDeviceGetAttribute cuDriverGetVersion cuCtxGetCurrent
    cuCtxSetCurrent cuCtx*_v2 cuMem*_v2 cuMemCreate cuMemMap cuMemUnmap cuMemRelease cuMemAddressReserve cuMemAddressFree
    cuMemSetAccess cuMemGetAllocationGranularity cuModuleLoad cuModuleLoadData cuModuleLoadDataEx cuModuleUnload
    cuModuleGetFunction cuGetErrorName cuGetErrorString cuLaunchKernel cuTensorMapEncodeTiled
  cause: The driver's library has {name}. Put -lcuda in the link, after the objects.
- id: library-not-linked
  signs: undefined reference to '{name}'
  names: cudaMalloc cudaMallocHost cudaMallocManaged cudaFree cudaFreeHost cudaMemcpy cudaMemcpyAsync cudaMemset cudaGetDevice
    cudaSetDevice cudaGetDeviceCount cudaGetDeviceProperties cudaGetErrorName cudaGetErrorString cudaGetLastError
    cudaDeviceSynchronize cudaStreamCreate cudaStreamSynchronize cudaEventCreate cublas*_v2 cufftPlan*d cufftPlanMany cufftExec*2C
    cufftExec*2Z cufftDestroy curandCreateGenerator cusparseCreate cusolverDnCreate nvrtcCreateProgram cudnnCreate
  when: "!repairable"
  cause: The link lacks the library of CUDA that has {name}. Put that library after the objects. The name's start tells which, as
    in -lcudart, -lcublas or -lnvrtc.
- id: needs-pic
  signs: can not be used when making a shared object; recompile with -fPIC
  with: |-
    .cu.o
    tmpxft_
    nvcc
  cause: An object that was compiled without -fPIC goes into a shared library. If nvcc made the object, this adds the
    option.
  try: "NVCC_APPEND_FLAGS=-Xcompiler=-fPIC {again}  # after a clean"
- id: device-runtime-not-linked
  signs: undefined reference to '__fatbinwrap_*cuda_device_runtime
  cause: The device link used CUDA's device runtime, and the final link lacks that library. Put -lcudadevrt after the objects.
    If the option is there, the linker takes the library from another toolkit.
- id: stale-objects
  signs: |-
    Could not find fatbin in '
    undefined reference to '__fatbinwrap_
  cause: The objects and libraries in the link do not belong together. Some are left from another build, or come from
    another toolkit. Build from clean, with one toolkit.
  try: nvcc-shim doctor
- id: cuda-file-for-linker
  signs: ".cu: file format not recognized"
  cause: The linker got a .cu file, since gcc does not know such files. Compile the file with nvcc. In the build file, the
    variable for the CUDA compiler may name gcc.
- id: too-much-code
  signs: "relocation truncated to fit: R_"
  with: |-
    .cu.o
    tmpxft_
    nvcc
    .nv_fatbin
    _cuda.dir/
  cause: The program is larger than the 2 GB that the linker can address. Device code for many targets is the usual
    reason, so build for your GPU alone.
  try: "{only}  # after a clean"
- id: thrust-namespaces-differ
  signs: "undefined reference to *thrust::THRUST_*_NS::"
  cause: Thrust's types have the GPU targets in their names, so a function that takes one does not link between files with
    other targets, or between g++ and nvcc. Compile both files with nvcc and the same targets.
