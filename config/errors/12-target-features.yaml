# What the source uses, and a GPU target lacks. A row for a GPU that lacks it too comes before the row that drops old targets.
errors:
- id: hopper-only
  signs: Instruction 'wgmma* not supported on .target '{name}'
  names: sm_5* sm_6* sm_7* sm_8* sm_10* sm_11* sm_12*
  cause: The source uses wgmma instructions, which only 9.0 GPUs (Hopper) have. No flag or toolkit builds
    them for {name}. Turn that part of the project off, or build it for sm_90a alone.
- id: datacenter-only
  signs: |-
    Instruction 'tcgen05* not supported on .target '{name}'
  names: sm_7* sm_8* sm_9* sm_12*
  cause: The source uses tcgen05 instructions, which only 10.x and 11.0 GPUs have. No flag or toolkit
    builds them for {name}. Turn that part of the project off.
- id: missing-suffix
  signs: |-
    Instruction 'wgmma* not supported on .target 'sm_{name}'
    Instruction 'setmaxnreg* not supported on .target 'sm_{name}'
    Instruction 'tensormap* not supported on .target 'sm_{name}'
  names: "90"
  when: "!gpu_is_not_name"
  cause: &suffix_cause The source uses an instruction that sm_{name}a has and plain sm_{name} lacks. Build
    for sm_{name}a alone. If CMake gets the target as an option, change that to -DCMAKE_CUDA_ARCHITECTURES={name}a.
  try: &suffix_try "TORCH_CUDA_ARCH_LIST={capability}a CUDAARCHS={name}a {again}  # or -gencode arch=compute_{name}a,code=sm_{name}a"
  otherwise: &suffix_otherwise The project names its own targets, so change them to
    -gencode arch=compute_{name}a,code=sm_{name}a.
- id: missing-suffix
  signs: not supported on .target 'sm_{name}'
  names: 100 101 103 107 110 120 121
  when: "!gpu_is_not_name"
  cause: *suffix_cause
  try: *suffix_try
  otherwise: *suffix_otherwise

- id: missing-instruction
  signs: &needs_target requires .target sm_{name} or higher
  when: gpu<name
  cause: The source uses an instruction that needs a GPU of {capability} or later, and the GPU here is {gpu}.
    No flag or toolkit helps. Turn that part of the project off.
- id: missing-instruction
  signs: *needs_target
  when: gpu highest_target<name
  native: yes
  cause: The source uses an instruction that needs sm_{name}, which this toolkit cannot build.
  try: --cuda={toolkit} {again}
- id: missing-instruction
  signs: *needs_target
  when: "!gpu"
  cause: The source uses an instruction that needs a GPU of {capability} or later, and the build includes an older target.
    Build for your GPU alone. If your GPU is older than {capability}, no flag or toolkit helps.
  try: &low_target_try NVCC_APPEND_FLAGS=-arch=sm_{number} {only}
- id: missing-instruction
  signs: |-
    requires .target sm_* or higher
    not supported on .target 'sm_
  cause: &low_target_cause The build includes a target that lacks something that the source uses. Build
    for the {gpu} GPU alone.
  try: *low_target_try
  otherwise: The GPU itself lacks the instruction, so turn that part of the project off.

- id: missing-instruction
  signs: &atomic_add no instance of overloaded function "atomicAdd" matches
  with: "argument types are: (double *, double)"
  when: gpu<60
  cause: atomicAdd for double needs a GPU of 6.0 or later, and the GPU here is {gpu}. Use float, or write the function
    with atomicCAS.
- id: missing-instruction
  signs: *atomic_add
  with: |-
    argument types are: (*half *, __half)
    argument types are: (*half *, half)
    argument types are: (*nv_bfloat16 *, *nv_bfloat16)
  when: gpu<70
  cause: atomicAdd for half and bfloat16 needs a GPU of 7.0 or later, and the GPU here is {gpu}. Turn that part of the
    project off, or use a branch that computes with float.
- id: target-too-old
  signs: *atomic_add
  with: "argument types are: (*half2 *, *half2)"
  when: gpu<60
  from: "12.2"
  cause: &atomic_add_cause On the {gpu} GPU, this atomicAdd needs CUDA 12.2 or later, and a build without older targets.
  try: &newer_toolkit_try |-
    --cuda={toolkit} NVCC_APPEND_FLAGS=-arch=sm_{number} {only}
    NVCC_APPEND_FLAGS=-arch=sm_{number} {only}
- id: target-too-old
  signs: *atomic_add
  with: "argument types are: (*nv_bfloat16"
  when: gpu<80
  from: "12.2"
  cause: *atomic_add_cause
  try: *newer_toolkit_try
- id: target-too-old
  signs: *atomic_add
  with: |-
    argument types are: (double *, double)
    argument types are: (__half2 *, __half2)
    argument types are: (half2 *, half2)
    argument types are: (__half *, __half)
    argument types are: (half *, half)
    argument types are: (*nv_bfloat16
  cause: *low_target_cause
  try: *low_target_try

- id: target-too-old
  missing: MISSING_NAME
  names: &half_arithmetic __hfma* __hadd2 __hmul* __hsub* __hdiv __hneg* __hgt* __hlt*
  when: "!gpu<53 !cuda>=13.0 from_nvcc"
  cause: "{name} needs the include <cuda_fp16.h>, and targets from sm_53 on. Build for the {gpu} GPU alone."
  try: *low_target_try
  otherwise: Add the include.
- id: missing-instruction
  missing: MISSING_NAME
  names: *half_arithmetic
  when: gpu<53
  cause: The source computes with half, which needs a GPU of 5.3 or later, and the GPU here is {gpu}. Turn that part of the
    project off, or use a branch that computes with float.
- id: missing-instruction
  missing: MISSING_NAME
  names: __nanosleep __match_any_sync labeled_partition
  when: gpu<70
  cause: "{name} needs a GPU of 7.0 or later, and the GPU here is {gpu}. No flag or toolkit helps. Turn that part of the
    project off, or use a branch for older GPUs."
- id: missing-instruction
  missing: MISSING_NAME
  names: __dp4a __dp2a*
  when: gpu<61
  cause: "{name} needs a GPU of 6.1 or later, and the GPU here is {gpu}. No flag or toolkit helps. Turn that part of the
    project off, or use a branch for older GPUs."
- id: missing-instruction
  missing: MISSING_NAME
  names: __reduce_*_sync
  when: gpu<80
  cause: "{name} needs a GPU of 8.0 or later, and the GPU here is {gpu}. No flag or toolkit helps. Turn that part of the
    project off, or use a branch for older GPUs."
- id: target-too-old
  missing: MISSING_NAME
  names: __dp4a __dp2a* __nanosleep __match_any_sync __reduce_*_sync labeled_partition
  when: from_nvcc
  cause: *low_target_cause
  try: *low_target_try
- id: target-too-old
  missing: MISSING_NAME
  names: __shfl* __ldg __funnelshift_*
  with: |-
    .compute_20.cpp1.ii
    .compute_13.cpp1.ii
  cause: The build includes a target before sm_30, which lacks {name}. Build for the {gpu} GPU alone.
  try: "{only}"
- id: target-too-old
  missing: MISSING_NAME
  names: __*bfloat16*
  when: "!gpu<80 cuda>=11.0 cuda<12.2 from_nvcc"
  cause: "{name} needs the include <cuda_bf16.h> and, before CUDA 12.2, targets from sm_80 on. Build for the {gpu} GPU alone."
  try: *low_target_try
  otherwise: Add the include.
- id: missing-instruction
  signs: &needs_libcudacxx_target |-
    CUDA atomics are only supported for sm_{name} and up
    CUDA synchronization primitives are only supported for sm_{name} and up
  when: gpu<name
  cause: The source includes a header of libcu++ that needs a GPU of {capability} or later, and the GPU here is {gpu}. Turn
    that part of the project off, or use a branch for older GPUs.
- id: target-too-old
  signs: *needs_libcudacxx_target
  cause: *low_target_cause
  try: *low_target_try
- id: missing-instruction
  signs: &no_namespace |-
    name must be a namespace name
    name followed by "::" must be a class or namespace name
  with: &uses_wmma |-
    using namespace nvcuda
    nvcuda::wmma
  when: gpu<70
  cause: The source uses tensor cores (nvcuda::wmma), which need a GPU of 7.0 or later, and the GPU here is {gpu}. Turn that
    part of the project off, or use a branch for older GPUs.
- id: target-too-old
  signs: *no_namespace
  with: *uses_wmma
  when: "!cuda>=13.0"
  cause: nvcuda::wmma needs the include <mma.h>, and targets from sm_70 on. Build for the {gpu} GPU alone.
  try: *low_target_try
  otherwise: Add the include.
- id: target-too-old
  signs: &no_half_operator more than one conversion function from "*half" to a built-in type
  when: "!gpu<53 !torch_build !cuda>=12.2"
  cause: Before CUDA 12.2, half has operators only for targets from sm_53 on. Build for the {gpu} GPU alone.
  try: *low_target_try
  otherwise: &convert_half If the build defines __CUDA_NO_HALF_OPERATORS__, convert the value with __half2float.
- id: target-too-old
  signs: *no_half_operator
  when: gpu<53 !torch_build !cuda>=12.2
  from: "12.2"
  cause: Before CUDA 12.2, half has no operators for the {gpu} GPU.
  try: --cuda={toolkit} {again}
  otherwise: *convert_half
- id: target-too-old
  signs: no instance of overloaded function "{name}" matches
  names: atomicMin atomicMax atomicAnd atomicOr atomicXor
  with: "argument types are: (unsigned long long *, unsigned long long)"
  cause: The build includes a target before sm_35, which lacks {name} for 64 bits. Build for the {gpu} GPU alone.
  try: *low_target_try
- id: target-too-old
  signs: static assertion failed*__CUDA_ARCH__
  cause: A check in the source refuses one of the build's targets, which may be nvcc's default. Build for the {gpu} GPU alone.
  try: *low_target_try
  otherwise: The project does not support this GPU.
- id: launch-bounds
  signs: Value of threads per SM for entry * is out of range
  in: ptxas
  cause: A kernel's __launch_bounds__ asks for more threads than one of the targets has, and this build treats that as an
    error. Build for the {gpu} GPU alone.
  try: *low_target_try
  otherwise: Lower the second number of the kernel's __launch_bounds__.

- id: too-much-shared-memory
  signs: uses too much shared data
  cause: A kernel declares more shared memory than the target allows. The limit is 48 KB on most GPUs, and
    no flag raises it. Choose a smaller block or tile size in the project's options, or report the error
    to the project.
- id: too-much-constant-memory
  signs: uses too much global constant data
  cause: The __constant__ variables take more than the 64 KB that a GPU has for them, and no flag raises the limit. Choose
    smaller sizes in the project's options, or make the largest variable __device__ const.
- id: parameters-too-large
  signs: &over_4_kb Formal parameter space overflowed (* max 4096 bytes
  when: gpu<70
  cause: A kernel takes more than 4 KB of parameters. That needs a GPU of 7.0 or later, and the GPU here is {gpu}. Pass the
    large parameter as a pointer to device memory.
- id: parameters-too-large
  signs: *over_4_kb
  from: "12.1"
  cause: A kernel takes more than 4 KB of parameters. That needs CUDA 12.1 or later, and targets from sm_70 on.
  try: *newer_toolkit_try
