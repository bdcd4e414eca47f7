# A toolkit that is missing, incomplete or too old.
errors:
- id: incomplete-toolkit
  signs: CUDA compiler and CUDA toolkit headers are incompatible
  missing: MISSING_FILE
  names: cuda_runtime.h cuda_runtime_api.h cuda.h nv/target cuda/std/* cub/* thrust/*
  when: incomplete
  cause: The toolkit here lacks some of its headers, or has those of another release. --cuda takes a whole toolkit, and downloads one if
    need be. 'nvcc-shim doctor' says how to mend this one.
  try: --cuda=auto {again}
- id: no-such-toolkit
  signs: unable to execute "'*'/bin/nvcc"
  cause: The quotes around the toolkit's folder have become a part of CUDA_HOME. 'nvcc-shim run' sets the variable without them.
  try: "{again}"
- id: no-such-toolkit
  signs: &missing_nvcc |-
    {name}/bin/nvcc: No such file
    {name}/bin/nvcc: not found
    {name}/bin/nvcc: Command not found
    No such file or directory: '{name}/bin/nvcc'
    '{name}/bin/nvcc' failed: No such file
    unable to execute '{name}/bin/nvcc'
    No rule to make target '{name}/bin/nvcc'
    CMAKE_CUDA_COMPILER: {name}/bin/nvcc is not a full path to an existing
  when: "!cuda"
  cause: &no_toolkit_cause The build needs a CUDA toolkit, and none was found. The driver and torch do not
    include one. --cuda downloads a toolkit that suits them, with no need for root.
  try: &no_toolkit_try --cuda=auto {again}
- id: no-such-toolkit
  signs: *missing_nvcc
  when: name_has_colon
  cause: CUDA_HOME seems to hold a list of folders, and it must name one. 'nvcc-shim run' sets it.
  try: "{again}"
- id: no-such-toolkit
  signs: *missing_nvcc
  when: "!name"
  cause: The build calls /bin/nvcc, so its variable for the toolkit's folder is empty. 'nvcc-shim run'
    sets the usual ones.
  try: "{again}"
  otherwise: Set the variable that the project's build file puts before /bin/nvcc.
- id: no-such-toolkit
  signs: *missing_nvcc
  when: "!run torch_build"
  cause: Torch looks for a toolkit in {name}, which has none. 'nvcc-shim run' tells torch where the toolkit is.
  try: "{again}"
- id: no-such-toolkit
  signs: *missing_nvcc
  with: |-
    running build_ext
    error: command '
  when: "!run"
  cause: setup.py looks for a toolkit in {name}, which has none. The folder usually comes from CUDA_HOME, which
    'nvcc-shim run' sets.
  try: "{again}"
- id: no-such-toolkit
  signs: *missing_nvcc
  cause: The build looks for a toolkit in {name}, which has none.
  try: |-
    {repointed}
    {link} && {fit}
    {again}
  otherwise: Change that folder in the project's settings.
- id: no-such-toolkit
  signs: Could not find compiler set in environment variable CUDACXX
  cause: The variable CUDACXX names a program that does not exist. 'nvcc-shim run' sets it to the nvcc here.
  try: |-
    {again}
    nvcc-shim doctor

- id: torch-for-cpu
  signs: |-
    CUDA_HOME environment variable is not set
    Torch not compiled with CUDA enabled
    cuda_cmake_macros.h: No such file
  when: cpu_torch
  cause: The torch here is built for the CPU alone, so it ignores every CUDA toolkit.
  try: "{install_torch}"
  otherwise: None of PyTorch's current builds serves this GPU.
- id: torch-for-cpu
  signs: Torch not compiled with CUDA enabled
  cause: The program's torch is built for the CPU alone.
  try: "{install_torch}"
  otherwise: None of PyTorch's current builds serves this GPU.

- id: torch-for-cpu
  signs: "TypeError: expected string or bytes-like object"
  with: _check_cuda_version
  cause: The build's torch is built for the CPU alone, so it has no CUDA version to compare with nvcc's.
  try: "{install_torch}"

- id: no-nvcc
  signs: &no_nvcc |-
    nvcc: command not found
    nvcc: not found
    nvcc: No such file or directory
    No such file or directory: 'nvcc'
    CUDA_HOME environment variable is not set
    No CMAKE_CUDA_COMPILER could be found
    Could not find nvcc
    Could not find `nvcc` executable
    Failed to find nvcc
    Specify CUDA_TOOLKIT_ROOT_DIR
    Could NOT find CUDA (missing: CUDA_TOOLKIT_ROOT_DIR
    The nvcc binary could not be located
    Error: * nvcc was not found
    Failed to execute `nvcc`
    unable to find nvcc
    Cannot find nvcc
    No CUDA compiler found
    Error: *nvcc not found
    CMake Error*CUDA Toolkit not found
    CMAKE_CUDA_COMPILER: nvcc is not a full path and was not found
    NameError: name 'bare_metal_version' is not defined
    Unable to find 'include/cuda.h'
    cannot find include/cuda.h
    ERROR: Dependency "cuda" not found
    ERROR: Dependency lookup for cuda with method 'system' failed
    make*: nvcc: Permission denied
  when: "!cuda"
  cause: *no_toolkit_cause
  try: *no_toolkit_try
- id: no-nvcc
  signs: |-
    nvcc: command not found
    nvcc: not found
    nvcc: No such file or directory
  with: |-
    sudo make
    sudo python
    sudo pip
    sudo ./
    sudo sh
    sudo bash
  when: cuda
  cause: sudo resets PATH, so the build does not find nvcc. Build without sudo, under 'nvcc-shim run', and use sudo only to
    install.
- id: no-nvcc
  signs: *no_nvcc
  cause: The build did not find the CUDA toolkit. 'nvcc-shim run' puts it on PATH, and in CUDA_HOME and CUDA_PATH.
  try: |-
    {again}
    nvcc-shim doctor
- id: no-nvcc
  signs: "Compiler: CMAKE_CUDA_COMPILER-NOTFOUND"
  cause: CMake did not find nvcc. 'nvcc-shim run' puts the toolkit on PATH. CMake remembers the failure, so delete CMakeCache.txt
    first.
  try: |-
    {again}
    nvcc-shim doctor
- id: no-nvcc
  signs: |-
    CUDA
    nvcc
  in: ^configure
  with: checking for nvcc... no
  cause: The configure script did not find nvcc. 'nvcc-shim run' puts the toolkit on PATH. The script may also need the
    toolkit's folder, in an option such as --with-cuda.
  try: |-
    {again}
    nvcc-shim doctor
- id: no-nvcc
  signs: |-
    KeyError: 'CUDA_HOME'
    KeyError: 'CUDA_PATH'
  cause: The build reads a variable for the toolkit's folder, which is not set. 'nvcc-shim run' sets it.
  try: "{again}"
- id: no-nvcc
  signs: |-
    TypeError: *NoneType
  with: |-
    cuda_dir + '/bin/nvcc'
    join(CUDA_HOME
    CUDA_HOME +
  when: "!cpu_torch"
  cause: setup.py uses the toolkit's folder, and torch has found none. A torch for the CPU alone finds none either.
    'nvcc-shim run' sets CUDA_HOME.
  try: |-
    {again}
    nvcc-shim doctor
- id: empty-compiler-variable
  signs: |-
    {name}: not found
    {name}: command not found
    make*: {name}: No such file or directory
  names: -gencode* gencode* -arch=* arch=* -ccbin* ccbin* -Xcompiler Xcompiler -c
  with: |-
    .cu
    gencode
    arch=
    ccbin
    Xcompiler
  cause: The command starts with the option {name}, so the Makefile's variable for the compiler is empty. 'nvcc-shim run'
    sets NVCC.
  try: "{again}"
  otherwise: Look up the variable's name in the Makefile, and give it to make, as in CUDACC=nvcc.
- id: mixed-toolkits
  signs: texture is not a template
  in: /cub/iterator/
  cause: This copy of CUB is for CUDA 11 or earlier, and nvcc is of CUDA 12 or later. The path in the error shows the copy. Take
    its folder off the include path, or install the CUB of this toolkit there.
- id: mixed-toolkits
  signs: |-
    Unsupported .version *; current version is
    CUDA compiler and CUDA toolkit headers are incompatible
    macro "__cudaLaunch" passed 2 arguments
    Call has wrong number of parameters
    Input file * newer than toolkit
    elfLink fatbinary error
    FindCUDA says CUDA version is
  cause: The build mixes parts of two CUDA releases, such as the nvcc of one and the headers, ptxas or objects
    of another. Look for a second toolkit in PATH, CPATH and the -I options, and build from clean.
  try: nvcc-shim doctor
- id: incomplete-toolkit
  signs: |-
    Path to libdevice library not specified
  cause: nvcc cannot find the rest of its toolkit. The toolkit is incomplete, or nvcc was copied or linked out of its
    folder.
  try: nvcc-shim doctor
- id: incomplete-toolkit
  signs: |-
    {name}: not found
    {name}: command not found
  names: cicc nvopencc ptxas cudafe++ fatbinary nvlink */nvvm/bin/cicc
  cause: nvcc cannot find {name}, one of its own tools. The toolkit is incomplete, or nvcc was copied or
    linked out of its folder.
  try: nvcc-shim doctor

- id: nvcc-dialect
  signs: Value 'c++{name}' is not defined for option 'std'
  names: 14 17
  from: "11.0"
  cause: &nvcc_dialect_cause This nvcc is too old for C++{name}.
  try: --cuda={toolkit} {again}
- id: nvcc-dialect
  signs: Value 'c++{name}' is not defined for option 'std'
  names: 20
  from: "12.0"
  cause: *nvcc_dialect_cause
  try: --cuda={toolkit} {again}
- id: toolkit-too-old
  missing: MISSING_FROM_OLD_CUDA
  when: cuda<release
  from: "{release}"
  cause: "{name} came with CUDA {release}, and the build's toolkit is older."
  try: --cuda={toolkit} {again}
- id: toolkit-too-old
  signs: |-
    Error: * only supported on CUDA {name} and above
    Error: CUDA {name} or higher is required
    Could NOT find CUDA*: Found unsuitable version *, but required is at least "{name}"
  from: "{name}"
  cause: The project needs CUDA {name} or later, and found an older nvcc.
  try: --cuda={toolkit} {again}
- id: toolkit-too-old
  signs: cannot call member function *_M_set_sharable
  from: "10.2"
  cause: The first release of CUDA 10.1 has a bug with the header <string>. Its updates, and later releases, do not.
  try: --cuda={toolkit} {again}
- id: toolkit-too-old
  signs: requires PTX ISA .version {name} or later
  cause: The source uses an instruction of PTX {name}, which is newer than this toolkit. Use a newer toolkit.
- id: toolkit-too-old
  signs: Unexpected instruction types specified for 'mma'
  when: cuda<12.4
  from: "12.4"
  cause: This ptxas has no mma instruction for these types. FP8 needs CUDA 12.4, and a target of sm_89 or later.
  try: --cuda={toolkit} {again}
  otherwise: Use the CUDA release that the project names.
- id: toolkit-too-old
  signs: expected initializer before '__s128'
  from: "11.8"
  cause: This nvcc cannot read the 128-bit integers in the headers of a newer Linux. An older g++ does not help.
  try: --cuda={toolkit} {again}
- id: toolkit-too-old
  signs: &unknown_instruction "Not a name of any known instruction: '{name}'"
  names: wgmma setmaxnreg
  from: "12.0"
  cause: &instruction_cause Inline PTX uses the instruction {name}, which is newer than this toolkit.
  try: --cuda={toolkit} {again}
- id: toolkit-too-old
  signs: *unknown_instruction
  names: tcgen05
  from: "12.8"
  cause: *instruction_cause
  try: --cuda={toolkit} {again}
- id: toolkit-too-old
  signs: Value 'all-warnings' is not defined for option 'Werror'
  from: "11.0"
  cause: This nvcc is too old for -Werror all-warnings. Remove the option from the project's flags, or use a newer toolkit.
  try: --cuda={toolkit} {again}
- id: cudarc-version
  signs: "Unsupported cuda toolkit version:"
  with: cudarc
  cause: The Rust crate cudarc has a list of CUDA releases, and this toolkit is not on it. A newer cudarc
    may know it. If not, set CUDARC_CUDA_VERSION to an earlier release of the same major version, such as
    13000 for 13.0.
  try: cargo update cudarc
- id: cudarc-version
  signs: "Unsupported cuda toolkit version:"
  cause: A Rust crate's build.rs has a list of CUDA releases, and this toolkit is not on it. Update the crate that the log
    names, often cudarc, or use an earlier toolkit.

- id: no-headers
  missing: MISSING_FILE
  names: &core_headers cuda_runtime.h cuda_runtime_api.h cuda.h cuda_fp16.h crt/host_defines.h crt/host_config.h
  with: |-
    -I:/
    -I/usr/local/cuda:
  cause: An -I option has a colon, so CUDA_HOME seems to hold a list of folders. It must name one. 'nvcc-shim run' sets it.
  try: "{again}"
- id: no-headers
  missing: MISSING_FILE
  names: *core_headers
  with: -Iyes/include
  cause: The compiler looks for CUDA's headers in yes/include, so configure got --with-cuda without a folder. Configure again,
    as with --with-cuda=/usr/local/cuda.
- id: no-headers
  missing: MISSING_FILE
  names: *core_headers
  when: "!cuda"
  cause: *no_toolkit_cause
  try: --cuda=auto {fit}
- id: no-headers
  missing: MISSING_FILE
  names: *core_headers
  when: elsewhere !fit
  cause: The compiler is not told where CUDA's headers are, or is told a wrong folder. If the toolkit lacks them, conda has
    them in cuda-cudart-dev.
  try: "{fit}  # gives the compiler the toolkit's headers"
- id: no-headers
  missing: MISSING_FILE
  names: *core_headers
  cause: The compiler does not find CUDA's headers. The build looks in the wrong folder, or the toolkit lacks
    them; conda has them in cuda-cudart-dev.
  try: |-
    CPATH={headers} {again}
    nvcc-shim doctor
- id: no-cccl
  missing: MISSING_FILE
  names: cub/*
  when: cuda<11.0
  from: "11.0"
  cause: CUB is a part of the toolkit only from CUDA 11 on. With this toolkit, get CUB 1.8 from NVIDIA, and add its folder to
    CPATH.
  try: --cuda={toolkit} {again}
- id: removed-names
  missing: MISSING_FILE
  names: thrust/system/cuda/detail/cub* thrust/system/cuda/detail/bulk*
  cause: The source includes {name}, an internal header of an older Thrust. Use a newer branch of the project, or the CUDA
    release that it names. CUB is now at <cub/cub.cuh>.
- id: no-cccl
  missing: MISSING_FILE
  names: nv/target cuda/std/type_traits cuda/std/utility cuda/std/tuple cub/cub.cuh cub/version.cuh thrust/device_vector.h
    thrust/host_vector.h thrust/complex.h thrust/version.h thrust/sort.h thrust/execution_policy.h thrust/device_ptr.h
  cause: The compiler does not find Thrust, CUB or libcu++. From CUDA 13, g++ finds them only under --fit. NVIDIA's
    wheels have them in nvidia-cuda-cccl, and conda in cuda-cccl.
  try: "{fit}"
  otherwise: Install that package.
- id: no-video-sdk
  missing: MISSING_FILE
  names: nvcuvid.h cuviddec.h dynlink_nvcuvid.h dynlink_cuviddec.h nvEncodeAPI.h
  cause: "{name} belongs to NVIDIA's video decoder and encoder, which CUDA 10 and later do not include. Turn that part of
    the project off, or get the Video Codec SDK, whose headers have no dynlink_ in their names."
- id: conda-linker
  signs: cannot find -l{name}
  names: cudnn nccl nvinfer
  in: |-
    -conda-linux-gnu
    -conda_cos*-linux-gnu
  cause: This is conda's linker, which does not search the system's folders. If lib{name} is installed there, build outside
    the conda environment. If not, install the library into the environment.
- id: no-cudnn
  signs: |-
    cannot find -lcudnn
    Could NOT find CUDNN
  missing: MISSING_FILE
  names: cudnn.h cudnn_version.h
  cause: The build needs cuDNN, which is not part of the CUDA toolkit. Install the libcudnn development package from NVIDIA's
    repository or cudnn from conda-forge, or turn cuDNN off in the project's options.
- id: no-nccl
  signs: |-
    cannot find -lnccl
    Could NOT find NCCL
  missing: MISSING_FILE
  names: nccl.h
  cause: The build needs NCCL, which is not part of the CUDA toolkit. Install libnccl-dev from NVIDIA's repository or nccl
    from conda-forge, or turn NCCL off in the project's options.
- id: no-tensorrt
  signs: |-
    cannot find -lnvinfer
    cannot find -lnvonnxparser
  missing: MISSING_FILE
  names: NvInfer*.h NvOnnxParser.h
  cause: The build needs TensorRT, which is not part of the CUDA toolkit. Install libnvinfer-dev from NVIDIA's repository. If
    you unpacked TensorRT yourself, add its include folder to CPATH, and its lib folder to LIBRARY_PATH.
- id: no-nvshmem
  missing: MISSING_FILE
  names: nvshmem.h nvshmemx.h
  cause: The build needs NVSHMEM, which is not part of the CUDA toolkit. Install it, and give the project the folder that holds
    its include and lib folders, often in NVSHMEM_DIR or NVSHMEM_HOME.
- id: no-optix
  missing: MISSING_FILE
  names: optix.h optix_stubs.h optix_types.h optix_world.h optix_device.h optixu/*
  cause: The build needs the OptiX SDK, which is not part of the CUDA toolkit. Get the release that the project names from
    NVIDIA, and give the project its folder.
- id: no-cupti
  signs: cannot find -lcupti
  missing: MISSING_FILE
  names: cupti.h cupti_*.h
  cause: The build does not find CUPTI. NVIDIA's installer puts it in the toolkit's extras/CUPTI, so add the include folder
    there to CPATH, and lib64 to LIBRARY_PATH. conda has it in cuda-cupti-dev.
- id: no-driver-library
  signs: CUDA_CUDA_LIBRARY (ADVANCED)
  cause: CMake does not find the driver's libcuda.so, as happens in docker build. The toolkit's stub can take its place in
    the link. Give CMake its path, as in -DCUDA_CUDA_LIBRARY=/usr/local/cuda/lib64/stubs/libcuda.so.
- id: no-cuda-library
  signs: cannot find -l{name}
  missing: MISSING_FILE
  when: elsewhere !fit
  names: &cuda_libraries cublas cublasLt cusparse cusolver cufft curand nvrtc cublas_v2.h cublas.h cublasLt.h cusparse.h cusparse_v2.h
    cusolverDn.h cusolverSp.h cufft.h curand.h curand_kernel.h nvrtc.h cuda_profiler_api.h cufile cufile.h
  cause: The build does not find {name}, which belongs to one of CUDA's libraries. --fit gives the compiler the toolkit's folders.
    A toolkit from conda or pip may lack the library; conda has it in cuda-libraries-dev. The HPC SDK keeps it in math_libs, so add
    the folders there to CPATH and LIBRARY_PATH.
  try: "{fit}"
- id: no-cuda-library
  signs: |-
    cannot find -l{name}
    CUDA_{name}_LIBRARY (ADVANCED)
  missing: MISSING_FILE
  names: *cuda_libraries
  cause: The build does not find {name}, which belongs to one of CUDA's libraries. The HPC SDK keeps them in math_libs.
  try: |-
    LIBRARY_PATH={holder} {again}
    CPATH={headers} {again}
    --cuda={in_use}+{library} {again}  # downloads the library
  otherwise: A toolkit from conda or pip has only the parts that were asked for. Install the whole toolkit, or conda's
    cuda-libraries-dev.
- id: toolkit-too-old
  signs: cannot find -lnvJitLink
  when: cuda<12.0
  from: "12.0"
  cause: The library nvJitLink came with CUDA 12.0. Remove -lnvJitLink from the project's flags, or use a newer toolkit.
  try: --cuda={toolkit} {again}
- id: no-driver-library
  signs: No rule to make target '*/stubs/libcuda.so'
  cause: The link needs the toolkit's stub of the driver's library, and this toolkit lacks it. NVIDIA's repository and conda
    have it in cuda-driver-dev.
- id: removed-library
  signs: |-
    CUDA_{name}_LIBRARY (ADVANCED)
    cannot find -lCUDA_{name}_LIBRARY-NOTFOUND
    cannot find -l{name}
  names: cublas_device nppi nppicom nvgraph
  cause: CUDA no longer has the library {name}. If CMake's own FindCUDA asks for it, a newer CMake helps. If the project
    asks for it, remove it from the project's list of libraries.
- id: removed-library
  signs: |-
    No rule to make target '*/liblapack_static.a'
    cannot find -llapack_static
  cause: CUDA 12 renamed liblapack_static.a to libcusolver_lapack_static.a. Change the name in the project's list of libraries, or
    use a newer branch of the project.
