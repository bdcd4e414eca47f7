# What is CUDA's own in a folder that it shares with other software; compiled into the program. A
# star stands for any ending.
names:
  NAMES_TOOLS:
    patterns: __nvcc* bin2c compute-sanitizer computeprof crt ctadvisor cu++filt cuda* cuobjdump
      fatbinary ncu ncu-ui nsight* nsys* nv-nsight* nvcc* nvdisasm nvlink nvprof nvprune nvvp ptxas
      tileiras
  NAMES_HEADERS:
    patterns: cu* cccl crt thrust nccl* npp* nv* Nv* builtin_types.h channel_descriptor.h
      common_functions.h cooperative_groups* device_* driver_* fatbinary* fatBinaryCtl.h
      generated_* host_config.h host_defines.h library_types.h math_constants.h math_functions* mma.h
      sanitizer.h sanitizer_* sm_* surface_* texture_* vector_*
