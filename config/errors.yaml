# The errors that `nvcc-shim explain` knows in a log; compiled into the program. Each has a section
# in docs/troubleshooting.md, which a test checks. Of several on one line, the first here counts.
#
#   signs    one on each line; a star stands for any text
#   command  {build} is the user's build, and {gpu} the GPU here, or an example
#   last     the last CUDA release without the error. {older} then selects one that is installed
#   about    ABOUT_TARGETS: the nvcc command near the error is explained too
errors:
- id: no-gpu-detected
  signs: |-
    Unsupported gpu architecture 'compute_'
    CUDA_ARCHITECTURES is set to "native", but no
    arch_list[-1] += '+PTX'
  cause: the build looked for a GPU and found none, as happens in docker build and on login nodes
  command: nvcc-shim run --gpu {gpu} -- {build}
- id: unsupported-architecture
  about: ABOUT_TARGETS
  signs: |-
    Unsupported gpu architecture '
    is not defined for option 'gpu-architecture'
    is not defined for option 'gpu-code'
  cause: the target is too new or too old for the toolkit, and the call did not go through the
    shim, or could not be repaired; a build folder from before the shim must be deleted first
  command: nvcc-shim run --fit -- {build}
- id: torch-unknown-arch
  signs: Unknown CUDA arch (*) or GPU not supported
  cause: torch refuses the target before it calls nvcc; pip also needs --no-build-isolation
  command: nvcc-shim run -- {build}
- id: findcuda-selector
  signs: Unknown CUDA Architecture Name * in CUDA_SELECT_NVCC_ARCH_FLAGS
  cause: FindCUDA's selector knows no target from 10.0 on, and stops before it calls nvcc. Give the
    project an older one; --fit adds code for the GPU
  command: "TORCH_CUDA_ARCH_LIST=8.6+PTX nvcc-shim run --fit -- {build}  # or the project's own option"
- id: torch-cuda-mismatch
  signs: The detected CUDA version (*) mismatches the version
  cause: an extension needs an nvcc of torch's major CUDA release; --fit picks one if it is
    installed, and doctor says how to install it
  command: nvcc-shim run --fit -- {build}
- id: host-compiler
  signs: |-
    unsupported GNU version!
    unsupported clang version!
    Failed to preprocess host compiler properties
  cause: nvcc cannot use the host compiler, or finds none; --fit picks one that works if there is
    one, and doctor says which to install
  command: nvcc-shim run --fit -- {build}
- id: old-dialect
  signs: |-
    error*requires at least C++*17
    C++* or later compatible compiler is required
  cause: the project's -std is too old for Thrust, CUB or torch; --fit raises it for nvcc, but for
    g++ the project's own flag must change
  command: nvcc-shim run --fit -- {build}
- id: unknown-option
  signs: |-
    nvcc fatal*Unknown option '
    Invalid value 'no' for option -abi
  cause: this toolkit lacks the option; --fit drops those that change only speed, size or messages
  command: nvcc-shim run --fit -- {build}
- id: texture-references
  last: "11.8"
  signs: |-
    texture is not a template
    identifier "cudaBindTexture*" is undefined
    identifier "cudaUnbindTexture" is undefined
    surface is not a template
    texture* does not name a type
  cause: the source uses texture or surface references, which CUDA 12 removed; nothing can stand in
    for them
  command: "{older} nvcc-shim run --fit -- {build}"
- id: old-shuffles-refused
  last: "12.9"
  signs: old shuffles or votes need the old warp scheduling
  cause: the file has both old shuffles and code that only later targets have, such as Thrust's
  command: "{older} nvcc-shim run --fit -- {build}"
- id: old-shuffles-relocatable
  signs: old shuffles or votes can give wrong results in relocatable code
  cause: with -rdc or -dc, no toolkit keeps a warp in step on a GPU from 7.0 on, so the shuffles need
    their _sync forms, or the project a build without those options
  command: grep -rnE '__(shfl(_up|_down|_xor)?|any|all|ballot) *\(' .
- id: old-shuffles
  signs: |-
    identifier "__shfl*" is undefined
    Instruction '*' without '.sync' is not supported
  cause: the source uses shuffles or votes without _sync, which targets from compute_70 lack; --fit
    supplies them, except with LTO or behind sccache
  command: nvcc-shim run --fit -- {build}
- id: own-definitions
  signs: |-
    atomicAdd(double *, double)" has already been defined
    __half*" has already been defined
  cause: the project defines something that this target or toolkit has already; --fit hides CUDA's
  command: nvcc-shim run --fit -- {build}
- id: removed-names
  signs: |-
    error*cudaThread
    identifier "*int_as_float" is undefined
    identifier "float_as_*" is undefined
    cudaDeviceProp* has no member
    no member named * in 'cudaDeviceProp'
    too few arguments to function*cuCtxCreate
    cudaMemLocation"
    namespace "thrust" has no member
    experimental::block_tile_memory
    fatal error: texture_fetch_functions.h
    fatal error: cuda_texture_types.h
    fatal error: nvToolsExt.h
    cannot find -lnvToolsExt
  cause: the source uses something that CUDA has removed, and --fit supplies most such things; if it
    stays under --fit, only an older toolkit helps
  command: nvcc-shim run --fit -- {build}
- id: removed-libraries
  last: "10.2"
  signs: |-
    error*cusparse*csrm
    error*cusparseSolveAnalysisInfo_t
  cause: the source uses a part of cuSPARSE that CUDA 11 removed
  command: "{older} nvcc-shim run --fit -- {build}"
- id: pointer-attributes
  last: "10.2"
  signs: |-
    cudaPointerAttributes* has no member*memoryType
    cudaPointerAttributes* has no member*isManaged
    no member named 'memoryType' in *cudaPointerAttributes
    no member named 'isManaged' in *cudaPointerAttributes
  cause: CUDA 11 replaced memoryType and isManaged with `type`, which reads differently for managed
    and unregistered memory, so only an edit can carry the source over
  command: "{older} nvcc-shim run --fit -- {build}"
- id: device-synchronize
  last: "11.8"
  signs: __host__ function("cudaDeviceSynchronize") from a __
  cause: a kernel waits for the kernels that it launched, which CUDA 12 no longer allows
  command: "{older} nvcc-shim run --fit -- {build}"
- id: c-link
  signs: |-
    undefined reference to *__cxa_guard_acquire
    undefined reference to *__gxx_personality_v0
  cause: a C compiler links what nvcc made, which needs the C++ library from CUDA 13 on; rebuild
    from clean
  command: nvcc-shim run --fit -- {build}
- id: thc
  signs: THC/THC*.h*No such file
  cause: the extension uses THC, which torch 1.11 removed; 1.10 is the last release that has it
  command: "pip install 'torch<1.11'  # in an environment of its own, or port the extension to ATen"
- id: torch-api
  signs: |-
    DeprecatedTypeProperties*ScalarType
    identifier "AT_CHECK" is undefined
    AT_CHECK* was not declared
  cause: the extension uses torch's old API, which no flag brings back. Torch 2.5 is the last to
    take tensor.type() in AT_DISPATCH, and 1.4 the last with AT_CHECK
  command: sed -i 's/\(AT_DISPATCH[A-Z_]*([^,]*\)\.type()/\1.scalar_type()/; s/AT_CHECK/TORCH_CHECK/' FILE
- id: missing-suffix
  signs: |-
    not supported on .target 'sm_90'
    not supported on .target 'sm_1*0'
    not supported on .target 'sm_103'
    not supported on .target 'sm_121'
  cause: the source uses an instruction that only an `a` target has, such as sm_90a or sm_120a, and
    the build named the plain one. If the shim's notice says that it dropped the suffix, the toolkit
    is too old for it
  command: "TORCH_CUDA_ARCH_LIST={gpu}a CUDAARCHS={number}a nvcc-shim run -- {build}  # or -arch=sm_{number}a"
- id: missing-instruction
  signs: |-
    requires .target sm_* or higher
    not supported on .target 'sm_
  cause: the source uses an instruction that the target lacks; if the shim lowered it, only a newer
    toolkit helps
  command: nvcc-shim doctor
- id: no-headers
  signs: |-
    cuda_runtime.h: No such file
    cuda_runtime_api.h: No such file
  cause: the toolkit lacks its headers, or the build looks for them beside a link to nvcc
  command: nvcc-shim doctor
- id: no-cccl
  signs: |-
    nv/target: No such file
    fatal error: thrust/*No such file
    fatal error: cub/cub.cuh: No such file
    fatal error: cub/device/*No such file
  cause: Thrust, CUB and libcu++ are a package of their own in NVIDIA's wheels, and from CUDA 13 in
    a folder that g++ finds only under --fit
  command: "nvcc-shim run --fit -- {build}  # with NVIDIA's wheels, first pip install nvidia-cuda-cccl"
- id: no-libnvvm
  signs: elfLink linker library load error
  cause: a -dlto link loads nvvm/lib64/libnvvm.so from the toolkit, which NVIDIA's wheels keep
    elsewhere; for them, run this in site-packages/nvidia/cu13
  command: mkdir -p nvvm/lib64 && ln -s ../../lib/libnvvm.so.4 nvvm/lib64/libnvvm.so
- id: no-driver-library
  signs: "cannot find -lcuda:"
  cause: there is no driver here to link against, and the build does not use the toolkit's stub
  command: nvcc-shim run --fit -- {build}
- id: link-targets-differ
  signs: SM Arch ('*') not found in
  cause: the objects and the link have different targets, so kernels are left out; rebuild from clean
  command: nvcc-shim run -- {build}
- id: no-kernel-image
  signs: |-
    no kernel image is available
    invalid device function
  cause: a program or a library has no code for the GPU; 'nvcc-shim check FOLDER' finds it. If you
    built it, rebuild from clean
  command: nvcc-shim run --fit -- {build}
- id: driver-too-old
  signs: |-
    PTX was compiled with an unsupported toolchain
    CUDA driver version is insufficient
  cause: the driver is older than the toolkit, or missing
  command: nvcc-shim doctor
- id: torch-lacks-gpu
  signs: is not compatible with the current PyTorch installation
  cause: torch's own kernels were not built for this GPU
  command: pip install --upgrade torch
- id: nvrtc
  signs: invalid value for --gpu-architecture
  cause: the program compiles through an NVRTC that does not know the GPU, which never passes
    through nvcc
  command: "pip list | grep -i -e nvrtc -e cupy -e torch  # then update the one that brought it"
- id: own-ptxas
  signs: is not defined for option 'gpu-name'
  cause: the program calls a ptxas that does not know the GPU, as Triton does; --fit gives Triton a
    newer one if there is one
  command: nvcc-shim run --fit -- {build}
