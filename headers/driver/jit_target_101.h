/* Old programs list these in tables of GPUs. From CUDA 13, that GPU is sm_110. */
#pragma GCC system_header
#define CU_TARGET_COMPUTE_101 ((CUjit_target)101)
#define CU_TARGET_COMPUTE_101A ((CUjit_target)(CU_COMPUTE_ACCELERATED_TARGET_BASE + 101))
#define CU_TARGET_COMPUTE_101F ((CUjit_target)(CU_COMPUTE_FAMILY_TARGET_BASE + 101))
