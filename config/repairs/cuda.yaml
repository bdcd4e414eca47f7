# Names, parameters and headers that CUDA's runtime and driver have lost. See README.md.
repairs:
- id: thread_calls
  names: cudaThreadSynchronize cudaThreadExit cudaThread*etLimit cudaThread*etCacheConfig
    cudaSetDoubleForDevice cudaSetDoubleForHost
  from: "13.0"
  if_implicit: "yes"
  after_cuda: cuda/thread_calls.h
  link_source: cuda/thread_calls.c
  says: supplied cudaThreadSynchronize and related functions, which CUDA 13 removed
  faithful: They were other names for the cudaDevice functions that they now call.

# headers/cuda/device_fields/after.h tells how these three follow each other.
- id: device_properties
  names: cudaDeviceProp::clockRate cudaDeviceProp::memoryClockRate cudaDeviceProp::computeMode
    cudaDeviceProp::deviceOverlap cudaDeviceProp::kernelExecTimeoutEnabled
    cudaDeviceProp::maxTexture1DLinear cudaDeviceProp::singleToDoublePrecisionPerfRatio
    cudaDeviceProp::cooperativeMultiDeviceLaunch
  signs: |-
    cudaDeviceProp'*member named 'clockRate
    cudaDeviceProp'*member named 'memoryClockRate
    cudaDeviceProp'*member named 'computeMode
    cudaDeviceProp'*member named 'deviceOverlap
    cudaDeviceProp'*member named 'kernelExec
    cudaDeviceProp'*member named 'maxTexture1DLinear
    cudaDeviceProp'*member named 'singleToDouble
    cudaDeviceProp'*member named 'cooperativeMulti
  from: "13.0"
  before_cuda: cuda/device_fields/before.h
  after_cuda: cuda/device_fields/after.h
  action: ACTION_CHECK_DEVICE_FIELDS
  says: supplied clockRate and the other fields that CUDA 13 removed from cudaDeviceProp
  faithful: Each use asks the driver about the GPU that the struct describes; the struct is
    unchanged, and a write does not compile.
- id: number_device_fields
  signs: "*"
  after: device_properties
  is_guess: "yes"
  options: -DNVCC_SHIM_NUMBER_NAMES
  faithful: Its try cannot pass, since cudaDeviceProp has no member with a numbered name.
- id: pick_device_fields
  names: nvcc_shim_name_*
  options: -DNVCC_SHIM_PICK_NAMES
  action: ACTION_PICK_DEVICE_FIELDS
  faithful: Only names that the compiler looked for in cudaDeviceProp are changed.

- id: constants
  names: CUFFT_INCOMPLETE_PARAMETER_LIST CUFFT_PARSE_ERROR CUFFT_LICENSE_ERROR
    cudaDevAttrMaxTimelineSemaphoreInteropSupported
  from: "13.0"
  after_cuda: cuda/constants.h
  says: supplied constants that CUDA 13 removed, such as CUFFT_PARSE_ERROR
  faithful: They have their old numbers.

- id: runtime_parameters
  signs: |-
    cudaMemLocation
    cudaGraphEdgeData
    argument*'cudaMemAdvise
    argument*cudaMemPrefetchAsync
    function 'cudaMemAdvise'
    function 'cudaMemPrefetchAsync'
    call to 'cudaMemAdvise
    call to 'cudaMemPrefetchAsync
    call to 'cudaGraph*Dependen
    call to 'cudaGraphGetEdges
    call to 'cudaGraphAddNode
    call to 'cudaStream*Capture
    too few arguments to function*cudaGraph
    too few arguments to function*cudaStream*Capture
  from: "13.0"
  after_cuda: cuda/runtime_parameters.h
  says: supplied the old parameters of runtime calls that CUDA 13 changed, such as cudaMemAdvise
  faithful: A call gets the new form with the arguments that stand for the old behaviour, and a call
    of the new form is unchanged.
- id: driver_parameters
  signs: |-
    CUctxCreateParams
    CUmemLocation
    CUgraphEdgeData
    argument*cuCtxCreate_v4
    argument*cuMemAdvise_v2
    argument*cuMemPrefetchAsync_v2
    call to 'cuCtxCreate_v4
    call to 'cuMemAdvise_v2
    call to 'cuMemPrefetchAsync_v2
    call to 'cuGraph*_v2
    call to 'cuStream*Capture*_v
    too few arguments to function*cuGraph*_v2
    too few arguments to function*cuStream*Capture*_v
  from: "13.0"
  after_cuda: cuda/driver_parameters.h
  says: supplied the old parameters of driver calls that CUDA 13 changed, such as cuCtxCreate
  faithful: A call gets the new form with the arguments that stand for the old behaviour, and a call
    of the new form is unchanged.
# nvcc and clang do not say which function has too few.
- id: any_parameters
  signs: |-
    too few arguments in function call
    too few arguments to function call
  with: |-
    cuCtxCreate
    cu*Mem
    cu*Graph
    cu*Capture
  is_guess: "yes"
  from: "13.0"
  after_cuda: cuda/runtime_parameters.h cuda/driver_parameters.h
  says: supplied the old parameters of calls that CUDA 13 changed, such as cuCtxCreate
  faithful: A call gets the new form with the arguments that stand for the old behaviour, and a call
    of the new form is unchanged.

- id: moved_headers
  files: cuda_surface_types.h cuda_texture_types.h surface_functions.h texture_fetch_functions.h
  from: "12.0"
  last: cuda/moved
  says: supplied texture_fetch_functions.h and related headers, which CUDA removed
  faithful: Each includes the toolkit's header that now has its declarations.
- id: nvtx_headers
  files: nvToolsExt*.h
  from: "12.0"
  last: cuda/nvtx
  says: used the headers in nvtx3/ for nvToolsExt.h, which CUDA removed
  faithful: They include the toolkit's own NVTX 3, which has the same calls.
- id: nvtx_library
  signs: |-
    cannot find -lnvToolsExt:
    unable to find library -lnvToolsExt:
    library not found: nvToolsExt:
  from: "12.0"
  libraries: cuda/nvtx
  says: supplied an empty library for -lnvToolsExt, since NVTX is now all in its headers
  faithful: The library is empty, so an object that needs the old one still fails to link.

- id: bit_casts
  names: int_as_float uint_as_float float_as_int float_as_uint
  for: nvcc
  from: "12.0"
  include: cuda/bit_casts.h
  says: supplied int_as_float and related functions, which CUDA 12 removed
  faithful: They were other names for the intrinsics that they now call.
- id: cxx_library
  names: __cxa_guard_acquire __cxa_guard_release __cxa_guard_abort __gxx_personality_v0
  signs: |-
    undefined reference to symbol '__cxa_guard_
    undefined reference to symbol '__gxx_personality_v0
  from: "13.0"
  link_options: -lstdc++
  says: linked the C++ library, which kernel launches need from CUDA 13 on
  faithful: It supplies only symbols that are still undefined at the end of the link.

# The project's own definition, from before CUDA had one.
- id: own_atomic_add
  signs: "'atomicAdd(double *, double)' has already been defined"
  for: nvcc
  options: -D__SM_60_ATOMIC_FUNCTIONS_H__
  says: used the project's atomicAdd(double) instead of CUDA's
  faithful: The project's definition is used as it was before CUDA had one.
- id: own_half2_operators
  signs: __half2 &)' has already been defined
  for: nvcc
  options: -D__CUDA_NO_HALF2_OPERATORS__
  says: used the project's operators for half2 instead of CUDA's
  faithful: Such source compiled only where CUDA had none of these operators, and now it has none
    again.
- id: own_half_operators
  signs: __half &)' has already been defined
  for: nvcc
  options: -D__CUDA_NO_HALF_OPERATORS__
  says: used the project's operators for half instead of CUDA's
  faithful: Such source compiled only where CUDA had none of these operators, and now it has none
    again.
