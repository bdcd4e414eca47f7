# Names that the driver API, the runtime and the libraries renamed or no longer declare.
repairs:
- id: driver_function_types
  names: PFN_cu*
  from: "13.0"
  first: derived/function_types
  says: supplied the PFN_cu types without a version, which CUDA 13 removed
  faithful: Each is the type that it was in CUDA 12.9, and a function whose parameters have changed
    gets none.
- id: numbered_driver_calls
  names: cuCtxCreate_v2 cuCtxCreate_v3 cuGraphInstantiate_v2 cuStreamGetCaptureInfo_v2
  from: "12.0"
  if_implicit: "yes"
  after_cuda: driver/numbered_calls.h
  says: declared earlier forms of driver calls, such as cuCtxCreate_v2
  faithful: They link to the driver's own old functions.
- id: driver_calls_of_cuda_11
  signs: |
    argument*cuGetProcAddress_v2
    argument*cuGraphInstantiateWithFlags
    argument*cuGraphExecUpdate_v2
    call to 'cuGetProcAddress_v2
    call to 'cuGraphInstantiateWithFlags
    call to 'cuGraphExecUpdate_v2
    CUgraphExecUpdateResultInfo
    'CUgraphNode *' is incompatible with parameter of type 'unsigned long long'
    'CUgraphNode*' {aka 'CUgraphNode_st**'} to 'long long unsigned int'
  from: "12.0"
  after_cuda: driver/calls_of_cuda_11.h
  says: supplied the old parameters of driver calls that CUDA 12 changed, such as cuGetProcAddress
  faithful: A call with the old number of arguments links to the driver's own old function.
# nvcc and clang do not say which function has too few or too many.
- id: any_call_of_cuda_11
  signs: |
    too * arguments in function call
    too * arguments to function call
  with: |-
    cuGetProcAddress
    cuGraph
  is_guess: "yes"
  from: "12.0"
  after_cuda: driver/calls_of_cuda_11.h
  says: supplied the old parameters of driver calls that CUDA 12 changed, such as cuGetProcAddress
  faithful: A call with the old number of arguments links to the driver's own old function.
- id: numbered_runtime_calls
  names: cudaEventElapsedTime_v2 cudaGetDeviceProperties_v2 cudaGraph*Dependencies_v2
    cudaGraphAddNode_v2 cudaGraphGetEdges_v2 cudaGraphNodeGetDependentNodes_v2 cudaMemAdvise_v2
    cudaMemPrefetchAsync_v2 cuda*ExternalSemaphoresAsync_v2 cudaStreamGetCaptureInfo_v2
    cudaStreamGetCaptureInfo_v3 cudaStreamUpdateCaptureDependencies_v2
  from: "13.0"
  if_implicit: "yes"
  after_cuda: driver/numbered_runtime.h
  says: supplied the _v2 and _v3 names of runtime calls, which CUDA 13 removed
  faithful: Each stands for the same function under the name that it has now.
- id: fermi_jit_targets
  names: CU_TARGET_COMPUTE_20 CU_TARGET_COMPUTE_21
  from: "12.0"
  include: driver/jit_targets.h
  says: supplied CU_TARGET_COMPUTE_20 and CU_TARGET_COMPUTE_21, which CUDA 12 removed
  faithful: They have their old numbers.
- id: jit_target_101
  names: CU_TARGET_COMPUTE_101 CU_TARGET_COMPUTE_101A CU_TARGET_COMPUTE_101F
  from: "13.0"
  include: driver/jit_target_101.h
  says: supplied CU_TARGET_COMPUTE_101, which CUDA 13 removed
  faithful: They have their old numbers.
- id: stream_attributes
  names: CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS CU_DEVICE_ATTRIBUTE_CAN_USE_*_V2
  from: "12.0"
  include: driver/attributes.h
  says: supplied the old names of the CU_DEVICE_ATTRIBUTE_CAN_USE attributes
  faithful: They have their old numbers.
- id: device_arithmetic
  names: mulhi mul64hi mul24 umul24 saturate float2int float2uint int2float uint2float
  for: nvcc
  from: "12.0"
  include: device/arithmetic.h
  says: supplied mulhi, saturate, float2int and the other device functions that CUDA 12 removed
  faithful: They give the values of CUDA 11.8, and a project's own function takes the place of ours.
- id: compiler_version
  signs: __CUDACC_VER__ is no longer supported
  for: nvcc
  include: device/compiler_version.h
  says: supplied __CUDACC_VER__, which CUDA 9 removed
  faithful: It is made from this nvcc's version by the old formula.
- id: math_functions
  files: math_functions.hpp
  for: nvcc
  last: device/moved
  says: supplied math_functions.hpp, which CUDA 9.1 moved
  faithful: It includes the toolkit's header that now has its declarations.
- id: cusparse_algorithms
  names: CUSPARSE_MV_ALG_DEFAULT CUSPARSE_COOMV_ALG CUSPARSE_CSRMV_ALG1 CUSPARSE_CSRMV_ALG2
    CUSPARSE_MM_ALG_DEFAULT CUSPARSE_COOMM_ALG1 CUSPARSE_COOMM_ALG2 CUSPARSE_COOMM_ALG3
    CUSPARSE_CSRMM_ALG1
  from: "12.0"
  include: cusparse/algorithms.h
  says: supplied the old names of cuSPARSE's algorithms, such as CUSPARSE_CSRMM_ALG1
  faithful: They have their old numbers.
- id: cusparse_old_calls
  names: cusparse*csrmv cusparse*csrmv_mp cusparse*csrmm cusparse*csrmm2 cusparse*csr2csc
    cusparse*csr2dense cusparse*dense2csr
  from: "12.0"
  if_implicit: "yes"
  first: cusparse/old_calls
  says: supplied cuSPARSE's old csrmv, csrmm and conversions through its generic API
  faithful: They give the values of plain loops over the rows, and refuse a matrix of which half is
    stored.
- id: sample_helpers
  files: helper_cuda.h helper_functions.h helper_string.h helper_timer.h
  last: samples
  says: supplied the common parts of helper_cuda.h and helper_functions.h from NVIDIA's samples
  faithful: They return what the samples' functions return; only their messages differ.
