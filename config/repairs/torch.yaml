# Names that torch has removed; see docs/repairs.md. A compile with torch's headers is slow, so each
# row brings the wrappers, and one more try is often enough. They change no file that does not use torch.
repairs:
- id: torch_dispatch
  names: "AT_DISPATCH_ALL_TYPES_AND_HALF"
  signs: |
    DeprecatedTypeProperties*ScalarType
    no matching function for call to 'scalar_type'
  first: torch/wrappers
  says: supplied old forms of torch's AT_DISPATCH macros, such as the one that takes x.type()
  faithful: The macros dispatch on the tensor's scalar type, as they did.

- id: torch_checks
  names: >-
    AT_CHECK AT_WARN AT_INDEX_ERROR
    CHECK_EQ CHECK_NE CHECK_LT CHECK_LE CHECK_GT CHECK_GE CHECK_NOTNULL
    DCHECK_EQ DCHECK_NE DCHECK_LT DCHECK_LE DCHECK_GT DCHECK_GE DCHECK_NOTNULL
  first: torch/wrappers
  says: supplied checks that torch has renamed, such as AT_CHECK and CHECK_EQ
  faithful: Each is the same check under its new name.

- id: torch_thc_headers
  files: >-
    TH/TH.h TH/THGeneral.h TH/THBlas.h TH.h
    THC/THC.h THC/THCGeneral.h THC/THCBlas.h THC/THCTensor.h THC/THCAtomics.cuh
    THC/THCDeviceUtils.cuh THC/THCNumerics.cuh THC/THCThrustAllocator.cuh
    THC.h THCGeneral.h THCAtomics.cuh THCDeviceUtils.cuh
  first: torch/wrappers
  last: torch/removed torch/removed/TH torch/removed/THC
  says: supplied the TH and THC headers that torch has removed
  faithful: &thc Each call is tested against the real TH or torch's operators, and what has no exact twin is left out.

- id: torch_moved_headers
  files: >-
    ATen/CUDAGeneratorImpl.h ATen/SparseTensorUtils.h ATen/cuda/CUDAGuard.h ATen/cuda/CUDAStream.h
  first: torch/wrappers
  last: torch/removed torch/removed/TH torch/removed/THC
  says: supplied ATen headers under their old paths
  faithful: They are torch's own headers.

# Headers that torch still has used to include THC.h.
- id: torch_thc_names
  names: >-
    THCudaCheck THCudaCheckWarn THCublasCheck THCState THCState_getCurrentStream THCudaMalloc
    THCudaFree THCudaBlas_*
  first: torch/wrappers
  include: torch/thc.h
  says: supplied THC's calls, such as THCudaCheck, which torch has removed
  faithful: *thc

- id: torch_thc_numerics
  names: ScalarConvert scalar_cast THCNumerics
  signs: name followed by '::' must be a class or namespace name
  with: |
    ScalarConvert
    scalar_cast
    THCNumerics
  first: torch/wrappers
  include: torch/thc_numerics.h
  says: supplied THC's ScalarConvert and THCNumerics, which torch has removed
  faithful: They are the casts, limits and operators that they were.

- id: torch_cuda_context
  names: >-
    cuda::getCurrentCUDAStream cuda::getDefaultCUDAStream
    cuda::getCurrentDeviceProperties cuda::getCurrentCUDABlasHandle
  first: torch/wrappers
  include: torch/cuda_context.h
  says: included ATen/cuda/CUDAContext.h, which torch's other headers no longer bring along
  faithful: It is torch's own header, read under the source's own macros.

- id: torch_th_errors
  names: THError THArgCheck THAssert THAssertMsg
  first: torch/wrappers
  include: torch/removed/TH/THGeneral.h
  says: supplied TH's checks, such as THArgCheck, which torch has removed
  faithful: They raise the error that they raised, on the same condition.

- id: torch_thc_rounding
  names: THCCeilDiv THCRoundUp
  first: torch/wrappers
  include: torch/thc_rounding.h
  says: supplied THCCeilDiv and THCRoundUp, which torch has removed
  faithful: They have THC's formulas.

- id: torch_thc_state
  signs: |
    state[abi:nvcc_shim]
    _Z5stateB9nvcc_shim
  link_source: torch/thc_state.c
  says: supplied THC's variable named state, which torch has removed
  faithful: No supplied call reads the state.

- id: torch_own_state
  signs: |
    'state' was declared 'extern' and later 'static'
    conflicting declaration '* state'
    static declaration of 'state' follows non-static
    of 'state' with a different type
    incompatible with previous 'state'
  options: -DNVCC_SHIM_OWN_STATE
  says: used the project's own variable named state, not THC's
  faithful: It only leaves out our declaration.

# ATen.h says which dialect it needs, but torch's smaller headers only fail.
- id: torch_dialect
  names: std::is_*_v
  dialect: c++17
  says: raised -std to c++17, which the headers demand
  faithful: *same_text
