/* Old programs list these in tables of GPUs. The driver refuses to compile for them. */
#pragma GCC system_header
#define CU_TARGET_COMPUTE_20 ((CUjit_target)20)
#define CU_TARGET_COMPUTE_21 ((CUjit_target)21)
