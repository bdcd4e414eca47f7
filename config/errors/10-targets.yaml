# GPU targets that a build lacks, or that a tool refuses.
errors:
- id: no-gpu-detected
  signs: Unsupported gpu architecture 'compute_'
  when: "!fit !reached"
  cause: The build's GPU target is empty. Its search for a GPU failed, or a variable of its Makefile is not set. --fit fills
    in the {gpu} GPU. Where no GPU is visible, as in docker build, --gpu names one.
  try: "{fit_for_gpu}"
- id: no-gpu-detected
  signs: |-
    Unsupported gpu architecture 'compute_'
    CUDA_ARCHITECTURES is set to "native", but no
    arch_list[-1] += '+PTX'
  cause: The build has no GPU target. Most builds look for a GPU, and find none in docker build or on a login
    node. Name the GPU that the build is for.
  try: "{for_gpu}"
  otherwise: The build does not heed --gpu, so name the GPU in the project's own option.
- id: no-gpu-detected
  signs: "IndexError: list index out of range"
  with: _get_cuda_arch_flags
  cause: Torch looked for a GPU to build for and found none, as happens in docker build. Name the GPU
    that the build is for.
  try: |-
    {for_gpu}
    TORCH_CUDA_ARCH_LIST={gpu} {again}
- id: no-gpu-detected
  signs: |-
    panicked at*'nvidia-smi' failed
    panicked at*Failed to get compute cap
  cause: The Rust crate asks nvidia-smi for the GPU, and that fails without a driver, as in docker build. Name the GPU that the
    build is for; --gpu then sets CUDA_COMPUTE_CAP.
  try: "{for_gpu}"
  otherwise: This release of the crate does not read CUDA_COMPUTE_CAP, so update it.

- id: unsupported-architecture
  about: ABOUT_TARGETS
  signs: &refused_target |-
    Unsupported gpu architecture '{name}'
    Value '{name}' is not defined for option 'gpu-architecture'
    Value '{name}' is not defined for option 'gpu-code'
  when: reached !real_target
  cause: The build asks for {name}, which is no GPU target, and the shim cannot tell what was meant.
    Correct the target in the project's options. An example is -arch=sm_86.
- id: unsupported-architecture
  about: ABOUT_TARGETS
  signs: *refused_target
  names: sm_* compute_*
  when: "!real_target !fit"
  cause: The build asks for {name}, which is no GPU target that the shim knows. Correct the target in the project's options, or
    let --fit put the {gpu} GPU in its place.
  try: "{fit_for_gpu}"
- id: unsupported-architecture
  about: ABOUT_TARGETS
  signs: *refused_target
  when: fit
  cause: The toolkit has no {name}, and this call of nvcc did not go through the shim. That happens
    behind sudo, and behind programs that load no libraries, such as Bazel.
  try: "{bind}"
  otherwise: Give the build the nvcc in the folder that 'nvcc-shim path --fit' prints.
- id: unsupported-architecture
  about: ABOUT_TARGETS
  signs: *refused_target
  cause: The target {name} is too new or too old for the toolkit. --fit replaces the target, also
    where the build calls nvcc by its full path.
  try: "{fit}"

- id: torch-unknown-arch
  signs: &torch_refusal Unknown CUDA arch (*) or GPU not supported
  when: isolated
  cause: Torch refuses the target before it calls nvcc. This is a torch that pip fetched for the build, so
    build against your own torch instead.
  try: "{unisolated}"
- id: torch-unknown-arch
  signs: *torch_refusal
  cause: Torch refuses the target before it calls nvcc. 'nvcc-shim run' gives the torch of the active
    Python a target that it accepts.
  try: "{again}"
  otherwise: The build uses another torch, or sets TORCH_CUDA_ARCH_LIST itself. Give it an older
    target, such as 7.5+PTX, and build under --fit.

- id: findcuda-selector
  signs: &findcuda_selector |-
    Unknown CUDA Architecture Name * in CUDA_SELECT_NVCC_ARCH_FLAGS
    arch_bin wasn't set for some reason
  when: configuring
  cause: &findcuda_cause The project's FindCUDA does not know the target, and stops before it calls nvcc.
    Give FindCUDA an older target; --fit then adds code for the GPU. If the project has its own option
    for targets, set that option to 8.6.
  try: TORCH_CUDA_ARCH_LIST=8.6+PTX {fit} -DCUDA_GPU_DETECT_OUTPUT=8.6
- id: findcuda-selector
  signs: *findcuda_selector
  cause: *findcuda_cause
  try: TORCH_CUDA_ARCH_LIST=8.6+PTX CMAKE_ARGS=-DCUDA_GPU_DETECT_OUTPUT=8.6 {fit}

- id: cmake-cannot-use-nvcc
  signs: CUDA_ARCHITECTURES is empty for target
  with: The CUDA compiler identification is unknown
  cause: CMake could not run nvcc, and so has no default target. If you set CMAKE_CUDA_COMPILER or CUDACXX, it must name the
    nvcc program, not a folder. CMake remembers the failure, so delete CMakeCache.txt first.
  try: |-
    {fit}
    nvcc-shim doctor
- id: cmake-needs-targets
  signs: |-
    CMAKE_CUDA_ARCHITECTURES must be non-empty if set
    CUDA_ARCHITECTURES is empty for target
    CMake Error*must set CMAKE_CUDA_ARCHITECTURES
  when: configuring
  cause: CMake has no GPU target to build for. Often this try or an earlier one found no nvcc, and left an empty target in
    CMakeCache.txt. 'nvcc-shim run' puts nvcc on PATH.
  try: "{again} -DCMAKE_CUDA_ARCHITECTURES={number}"

- id: configure-check
  signs: |-
    Autodetection arch list is empty
    No supported GPU architectures were detected by NVCC
    failed checking for nvcc
    CUDA compiler does not seem to be functional
    nvcc_wrapper' is not able to compile a simple test program
    ERROR: Compiler *nvcc* can*not compile programs
  cause: The project's trial compile with nvcc failed, and its error is hidden. The usual reasons are a
    target that the toolkit lacks, or a gcc that nvcc refuses.
  try: |-
    {fit}
    nvcc-shim doctor

- id: clang-cuda
  signs: |-
    unsupported CUDA gpu architecture: {name}
    GPU arch {name} is supported by CUDA versions between
  cause: This build compiles CUDA with clang, which cannot build {name} here. Clang does not call nvcc, so
    the shim cannot change the target. Use a newer clang, give the project an older target, or let the
    project use nvcc.

- id: link-targets-differ
  signs: SM Arch ('*') not found in
  cause: The objects and the link have different targets, so nvlink leaves the kernels out. Delete the
    objects, and build every step with the same flags.
  try: "{again}  # after a clean"
- id: optix-in-ptxas
  signs: Call to '_optix_*' requires call prototype
  cause: The file is an OptiX program, which only OptiX can assemble, and ptxas got it. Compile the file with -ptx or -optix-ir,
    and for a target such as compute_{number}, not sm_{number}.
- id: one-target-only
  signs: is not allowed when compiling for multiple GPU
  cause: The command asks for PTX, a cubin or preprocessed source. Such a file holds one target, and the command names
    several. Leave one -gencode option in this command, or ask for -fatbin.
