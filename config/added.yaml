# Names and headers that source often uses, and that older CUDA releases lack; compiled into the
# program. `first` is the first release that has them. A star stands for any text. The releases
# before 12.0 follow the tables of AMD's HIPIFY; later ones are tested against the toolkits' headers.
names:
- first: "9.0"
  names: __shfl*_sync __ballot_sync __any_sync __all_sync __activemask __syncwarp cooperative_groups.h
    cudaFuncSetAttribute cudaLaunchCooperativeKernel cublasSetMathMode CUBLAS_TENSOR_OP_MATH
- first: "10.0"
  names: cudaGraph_t cudaGraphExec_t cudaGraphNode_t cudaGraphInstantiate CUgraph CUgraphExec
    CUgraphNode cudaStreamBeginCapture cudaStreamEndCapture cudaStreamIsCapturing cudaStreamCaptureStatus
    cudaLaunchHostFunc cudaHostFn_t cudaExternalMemory_t cudaExternalSemaphore_t CUexternalMemory CUexternalSemaphore
- first: "10.1"
  names: cudaStreamCaptureMode* CUstreamCaptureMode CU_STREAM_CAPTURE_MODE_* cudaStreamGetCaptureInfo
    cudaThreadExchangeStreamCaptureMode cusparseSpMatDescr_t cusparseDnMatDescr_t cusparseCsr2cscEx2* cusparseSpMM
- first: "10.2"
  names: CUmemAllocationProp CUmemGenericAllocationHandle CUmemAccessDesc cuMemCreate cuMemMap cuMemUnmap cuMemRelease
    cuMemAddress* cuMemSetAccess cuMemGetAllocationGranularity CU_MEM_ALLOCATION_TYPE_PINNED
    CU_MEM_LOCATION_TYPE_DEVICE cudaGraphExecUpdateResult cusparseGetErrorString
- first: "11.0"
  names: cuda_bf16.h cuda_pipeline.h cooperative_groups/reduce.h cooperative_groups/memcpy_async.h CUDA_R_16BF
    cublasComputeType_t CUBLAS_COMPUTE_16F CUBLAS_COMPUTE_32F CUBLAS_COMPUTE_32F_FAST_* CUBLAS_COMPUTE_32I
    CUBLAS_COMPUTE_64F CUBLAS_TF32_TENSOR_OP_MATH CUSPARSE_SPMM_ALG_DEFAULT CUSPARSE_SPGEMM_DEFAULT
    cudaAccessPolicyWindow cudaStreamSetAttribute cudaStreamAttrValue
- first: "11.1"
  names: CU_EVENT_WAIT_* CU_EVENT_RECORD_* cudaEventRecordWithFlags cudaEventWaitDefault cudaGraphUpload
    cudaHostRegisterReadOnly cudaErrorUnsupportedPtxVersion cudaErrorStubLibrary nvrtcGetCUBIN* cusparseCreateCsc
- first: "11.2"
  names: cudaMallocAsync cudaFreeAsync cudaMallocFromPoolAsync cudaMemPool_t cudaMemPoolProps cudaMemPoolCreate
    cudaMemPoolSetAttribute cudaDeviceGetDefaultMemPool cuMemAllocAsync cuMemFreeAsync CUmemoryPool
    CUSPARSE_SPMV_ALG_DEFAULT nvrtcGetSupportedArchs nvrtcGetNumSupportedArchs
- first: "11.3"
  names: cudaTypedefs.h cuGetProcAddress cudaGetDriverEntryPoint cudaUserObject_t cudaGraphDebugDotPrint cusparseSpSV*
    cusparseSpSM*
- first: "11.4"
  names: cudaGraphInstantiateWithFlags cudaGraphInstantiateFlagAutoFreeOnLaunch cublasGetStatusString cublasGetStatusName
- first: "11.8"
  names: cuda_fp8.h CUDA_R_8F_E4M3 CUDA_R_8F_E5M2 cudaLaunchConfig_t cudaLaunchAttribute cudaLaunchKernelExC
    CUlaunchConfig CUlaunchAttribute cuLaunchKernelEx cudaFuncAttributeNonPortableClusterSizeAllowed
- first: "12.0"
  names: CUtensorMap CUtensorMapDataType CUtensorMapSwizzle cuTensorMapEncodeTiled PFN_cuTensorMapEncodeTiled CUkernel
    CUlibrary cuLibraryLoadData cudaGraphExecUpdateResultInfo cudaDriverEntryPointQueryResult
- first: "12.1"
  names: cuMulticastCreate cuMulticastAddDevice CUmulticastObjectProp CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED cudaKernel_t
- first: "12.2"
  names: CU_MEM_LOCATION_TYPE_HOST* cudaMemLocationTypeHost* CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID cudaGraphNodeParams
- first: "12.3"
  names: CUmemFabricHandle CU_MEM_HANDLE_TYPE_FABRIC cudaGraphConditionalHandle* cudaGraphEdgeData
    cudaStreamBeginCaptureToGraph
- first: "12.4"
  names: CUgreenCtx cuGreenCtxCreate CUdevResource cuDevSmResourceSplitByCount
- first: "12.5"
  names: cudaGetDriverEntryPointByVersion cuGreenCtxStreamCreate CUctxCreateParams
- first: "12.8"
  names: cuda_fp4.h cuda_fp6.h __nv_fp4* __nv_fp6* __nv_fp8*_e8m0 CUDA_R_4F_* CUDA_R_6F_* CUDA_R_8F_UE8M0
    cudaMemcpyBatchAsync cudaMemcpyAttributes cudaLibrary_t cudaLibraryLoadData cuCheckpointProcess*
