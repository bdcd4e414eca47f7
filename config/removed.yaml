# Names and headers that CUDA removed and that no repair supplies; compiled into the program.
# `last` is the last release that has them. A star stands for any text, and a name with a scope
# counts only in that scope. tools/removed_names.py lists what belongs here.
names:
# The runtime and the driver
- names: cudaLaunchCooperativeKernelMultiDevice cudaLaunchParams cudaCooperativeLaunchMultiDevice*
    cudaDevAttrCooperativeMultiDeviceLaunch cudaCGScopeMultiGrid multi_grid_group this_multi_grid
  last: "12.9"
  what: the cooperative launch on several devices
- names: cudaExternalSemaphoreSignalParams_v1 cudaExternalSemaphoreWaitParams_v1
  last: "12.9"
  what: the first form of the parameters of external semaphores
- names: CUdevSmResourceSplit_flags RESOURCE_ABI_EXTERNAL_BYTES RESOURCE_ABI_VERSION
  last: "12.9"
  what: an early part of the driver's green contexts
- names: CUDA_BATCH_MEM_OP_NODE_PARAMS_st CUDA_MEM_ALLOC_NODE_PARAMS_st
  last: "12.1"
  what: an old struct tag of the driver's graph nodes
- names: cudaTextureDesc_v2 cudaCreateTextureObject_v2 cudaGetTextureObjectTextureDesc_v2
  last: "11.8"
  what: the second form of the description of a texture object
- names: cudaOutputMode cudaOutputMode_t cudaCSV cudaKeyValuePair cudaProfilerInitialize
  last: "11.8"
  what: the profiler's configuration by cudaProfilerInitialize
- names: cudaDevicePropDontCare
  last: "11.8"
  what: the initializer of cudaDeviceProp for cudaChooseDevice
- names: PFN_cuCtxCreate PFN_cuCtxGetDevice PFN_cuCtxSynchronize PFN_cuGraph*Dependencies
    PFN_cuGraphAddNode PFN_cuGraphGetEdges PFN_cuGraphInstantiate PFN_cuGraphNodeGetDependentNodes
    PFN_cuLaunchHostFunc PFN_cuMemAdvise PFN_cuMemPrefetchAsync PFN_cuMemcpy*BatchAsync
    PFN_cuMulticastBindAddr PFN_cuMulticastBindMem PFN_cuStreamGetCaptureInfo PFN_cuStreamGetCtx
    PFN_cuStreamUpdateCaptureDependencies PFN_cu*_v2 PFN_cu*_v3 PFN_GraphConditionalHandleCreate
  last: "12.9"
  what: the type, without a version, of a driver function that has several forms
- names: PFN_cuGraphInstantiate_v11000
  last: "11.8"
  what: the type of the old form of cuGraphInstantiate
- names: cudaConfigureCall cudaSetupArgument cudaLaunch
  last: "10.0"
  what: the launch of a kernel in three calls
- names: cutil.h cutil_inline.h cutil_math.h cutil_gl_inline.h shrUtils.h
  last: "4.2"
  what: the utility library of NVIDIA's GPU Computing SDK

# CUB
- names: DeviceSpmv cub/device/device_spmv.cuh
  last: "12.9"
  what: CUB's product of a sparse matrix and a vector
- names: cub::GridBarrier cub::GridBarrierLifetime cub/grid/grid_barrier.cuh
  last: "12.9"
  what: CUB's barrier for a whole grid
- names: cub::AliasTemporaries cub::IterateThreadLoad cub::IterateThreadStore cub::KernelConfig
    cub::EmptyKernel cub::MemBoundScaling cub::RegBoundScaling cub::PolicyWrapper
    cub::MakePolicyWrapper cub::ValueCache cub/host/mutex.cuh cub/util_compiler.cuh
    CUB_DEVICE_COMPILER* CUB_HOST_COMPILER* CUB_GCC_VERSION CUB_IS_INT128_ENABLED
    CUB_USE_COOPERATIVE_GROUPS
  last: "12.9"
  what: an internal part of CUB
- names: cub/agent/agent_segment_fixup.cuh cub/agent/agent_spmv_orig.cuh
    cub/detail/device_synchronize.cuh cub/device/dispatch/dispatch_spmv_orig.cuh
  last: "12.9"
  what: an internal part of CUB
- names: CUB_DEPRECATED CUB_DEPRECATED_BECAUSE cub/util_deprecated.cuh
  last: "12.8"
  what: CUB's marks for deprecated names
- names: CUB_CAT CUB_CAT_ CUB_PREVENT_MACRO_SUBSTITUTION
  last: "12.6"
  what: an internal part of CUB
- names: cub::Mutex
  last: "12.1"
  what: CUB's mutex for host threads
- names: CUB_INCLUDE_DEVICE_CODE CUB_INCLUDE_HOST_CODE CUB_IS_DEVICE_CODE CUB_IS_HOST_CODE
    CUB_RUNTIME_ENABLED CUB_TARGET_ALLOWS_DEVICE_SYNC cub::DebugSyncStream
  last: "11.8"
  what: CUB's way to tell host code from device code

# Thrust
- names: thrust/async/*.h thrust/event.h thrust/future.h thrust/system/cuda/future.h thrust::async
    thrust::event thrust::future thrust::device_event thrust::device_future thrust::*unique_eager_*
    thrust::new_stream thrust::new_stream_t thrust::when_all
  last: "12.9"
  what: Thrust's asynchronous algorithms
- names: thrust/type_traits/is_operator_*_function_object.h THRUST_MONOSTATE_INPLACE_MUTEX
    THRUST_OPTIONAL_CPP* THRUST_OPTIONAL_VERSION_* THRUST_TRAITS_MUTEX thrust::voider
    thrust::conjunction_value* thrust::disjunction_value* thrust::negation_value*
    thrust::is_operator_*_function_object* detail::integer_traits detail::integer_difference
    detail::numeric_difference detail::numeric_distance
  last: "12.9"
  what: an internal part of Thrust
- names: thrust/detail/config/compiler_fence.h thrust/detail/config/cpp_compatibility.h
    thrust/detail/config/global_workarounds.h thrust/detail/cpp14_required.h
    thrust/detail/dependencies_aware_execution_policy.h thrust/detail/execute_with_dependencies.h
    thrust/detail/minmax.h thrust/detail/modern_gcc_required.h
    thrust/detail/tuple_algorithms.h thrust/detail/tuple_transform.h
    thrust/iterator/detail/constant_iterator_base.h thrust/iterator/detail/discard_iterator_base.h
    thrust/iterator/detail/distance_from_result.h thrust/iterator/detail/is_iterator_category.h
    thrust/iterator/detail/join_iterator.h thrust/iterator/detail/minimum_category.h
    thrust/iterator/detail/permutation_iterator_base.h
    thrust/iterator/detail/reverse_iterator_base.h thrust/iterator/detail/universal_categories.h
    thrust/iterator/detail/zip_iterator_base.h thrust/system/*/async/*.h
  last: "12.9"
  what: an internal header of Thrust
- names: thrust/detail/config/deprecated.h thrust/detail/swap.h
    thrust/detail/type_traits/result_of_adaptable_function.h
  last: "12.8"
  what: an internal header of Thrust
- names: thrust/detail/allocator/default_construct_range.h thrust/detail/config/debug.h
    thrust/detail/cpp11_required.h thrust/detail/functional/argument.h
    thrust/detail/functional/composite.h thrust/detail/functional/operators/*.h
    thrust/detail/functional/placeholder.h thrust/detail/functional/value.h
    thrust/detail/type_traits/function_traits.h thrust/system/cuda/detail/core/alignment.h
  last: "12.6"
  what: an internal header of Thrust
- names: THRUST_OPTIONAL_IS_TRIVIALLY_*
  last: "12.5"
  what: an internal part of Thrust
- names: thrust::is_trivial_relocatable_sequence_copy_v
  last: "11.8"
  what: an internal part of Thrust

# Libraries
- names: nvgraph.h
  last: "10.2"
  what: the library nvGRAPH
- names: CUBLASLT_*_ATOMIC_SYNC*
  last: "12.9"
  what: cuBLASLt's atomic synchronization
- names: cusparse*csrsv2_* cusparse*Csrsv2Info csrsv2Info_t cusparse*csrsm2_* cusparse*Csrsm2Info
    csrsm2Info_t
  last: "11.8"
  what: cuSPARSE's triangular solvers csrsv2 and csrsm2
- names: cusparse*csrgemm2* cusparse*Csrgemm2Info csrgemm2Info_t cusparse*gemmi cusparseCsrmvEx*
    cusparseAlgMode_t CUSPARSE_ALG_MERGE_PATH cusparseConstrainedGeMM*
  last: "11.8"
  what: an old matrix product of cuSPARSE
- names: cusparse*axpyi cusparse*gthr cusparse*gthrz cusparse*roti cusparse*sctr
  last: "11.8"
  what: an old function of cuSPARSE for sparse vectors
- names: cusparse*csc2dense cusparse*dense2csc cusparse*CooAoS* CUSPARSE_FORMAT_COO_AOS
    CUSPARSE_CSR2CSC_ALG2
  last: "11.8"
  what: an old conversion or format of cuSPARSE
- names: cusparseHybMat_t cusparse*HybMat cusparse*hybmv cusparse*2hyb cusparse*hyb2* cusparse*hybsv_*
    CUSPARSE_HYB_PARTITION_*
  last: "10.2"
  what: cuSPARSE's HYB format
- names: cusparse*SolveAnalysisInfo cusparseSolveAnalysisInfo_t cusparse*csrsv_* cusparse*csrsm_*
    cusparse*csrilu0 cusparse*csric0 cusparse*gtsv cusparse*gtsv_nopivot cusparse*gtsvStridedBatch
  last: "10.2"
  what: an old solver of cuSPARSE
- names: cusparse*csrgemm cusparseXcsrgemmNnz cusparse*csrgeam cusparseXcsrgeamNnz cusparse*doti
  last: "10.2"
  what: an old matrix function of cuSPARSE
