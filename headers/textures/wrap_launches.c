/* Linked with --wrap, so that launches in files that were not repaired also see the fields of
   textures that were set after the bind. It needs none of CUDA's headers. */
#include <stddef.h>

/* See register.h. */
__attribute__((visibility("hidden"))) const char nvcc_shim_link_textures_under_fit = 0;
__attribute__((visibility("hidden"))) const char nvcc_shim_link_rdc_textures_under_fit = 0;
__attribute__((visibility("hidden"))) const char nvcc_shim_link_c_textures_under_fit = 0;
int nvcc_shim_tex_prepare_launch(void);

struct dim3 {
    unsigned x, y, z;
};

/* Protected, because each shared library may have its own copy of the runtime. */
#define WRAP(function, parameters, arguments)                                                      \
    int __real_##function parameters;                                                              \
    __attribute__((visibility("protected"))) int __wrap_##function parameters;                     \
    int __wrap_##function parameters                                                               \
    {                                                                                              \
        int error = nvcc_shim_tex_prepare_launch();                                                \
        return error ? error : __real_##function arguments;                                        \
    }

#define WRAP_LAUNCH(function)                                                                      \
    WRAP(function,                                                                                 \
         (void *kernel, struct dim3 grid, struct dim3 block, void **arguments, size_t shared,      \
          void *stream),                                                                           \
         (kernel, grid, block, arguments, shared, stream))
#define WRAP_CONFIGURED_LAUNCH(function)                                                           \
    WRAP(function, (void *config, void *kernel, void **arguments), (config, kernel, arguments))

WRAP_LAUNCH(cudaLaunchKernel)
WRAP_LAUNCH(cudaLaunchKernel_ptsz)
WRAP_LAUNCH(cudaLaunchCooperativeKernel)
WRAP_LAUNCH(cudaLaunchCooperativeKernel_ptsz)
WRAP_CONFIGURED_LAUNCH(cudaLaunchKernelExC)
WRAP_CONFIGURED_LAUNCH(cudaLaunchKernelExC_ptsz)

/* Every <<<>>> makes this call, which must happen even if the launch does not. */
int __real___cudaPopCallConfiguration(void *grid, void *block, void *shared, void *stream);
__attribute__((visibility("protected"))) int __wrap___cudaPopCallConfiguration(void *, void *,
                                                                               void *, void *);
int __wrap___cudaPopCallConfiguration(void *grid, void *block, void *shared, void *stream)
{
    int error = __real___cudaPopCallConfiguration(grid, block, shared, stream);
    return error ? error : nvcc_shim_tex_prepare_launch();
}
