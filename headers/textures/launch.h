/* CUDA 11 read filterMode and the other fields at each launch, so programs may set them after the
   bind. register.h does the same for <<<>>>, and wrap_launches.c for files that were not repaired.
 */
#pragma GCC system_header
#ifndef NVCC_SHIM_TEXTURES_LAUNCH_H
#define NVCC_SHIM_TEXTURES_LAUNCH_H

#include "binding.h"
#include "errors.h"

NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_refresh_all(struct nvcc_shim_tex_reference *ref)
{
    struct nvcc_shim_tex_binding *binding;

    for (; ref; ref = ref->next) {
        /* Most launches change nothing, and so ask nothing of the driver. */
        binding = ref->bindings;
        while (binding && !(binding->is_bound && nvcc_shim_tex_is_stale(ref, binding)))
            binding = binding->next;
        if (!binding)
            continue;
        NVCC_SHIM_TEX_TRY(nvcc_shim_tex_current(ref, &binding));
        NVCC_SHIM_TEX_TRY(nvcc_shim_tex_refresh(ref, binding));
    }
    return cudaSuccess;
}

NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_before_launch(void)
{
    cudaError_t error = nvcc_shim_tex_refresh_all(nvcc_shim_tex_lock());

    nvcc_shim_tex_unlock();
    return nvcc_shim_tex_report(error);
}

/* A bad field is an error of the next launch. */
NVCC_SHIM_TEX_LOCAL void nvcc_shim_tex_send_change(const struct nvcc_shim_tex_reference *ref,
                                                   struct nvcc_shim_tex_binding *binding)
{
    unsigned long long id;
    void *context;

    if (!binding->is_bound || !nvcc_shim_tex_is_stale(ref, binding) ||
        nvcc_shim_cuCtxGetId(binding->context, &id) || id != binding->context_id ||
        nvcc_shim_cuCtxPushCurrent(binding->context))
        return;
    nvcc_shim_tex_refresh(ref, binding);
    nvcc_shim_cuCtxPopCurrent(&context);
}

#ifndef __CUDA_ARCH__
#ifdef __cplusplus
extern "C" {
#endif
/* For watched.h. It serves every context that is still alive. */
NVCC_SHIM_TEX_SHARED void nvcc_shim_tex_send_changes_1(void)
{
    const struct nvcc_shim_tex_reference *ref;
    struct nvcc_shim_tex_binding *binding;

    for (ref = nvcc_shim_tex_lock(); ref; ref = ref->next)
        for (binding = ref->bindings; binding; binding = binding->next)
            nvcc_shim_tex_send_change(ref, binding);
    nvcc_shim_tex_unlock();
}

/* For wrap_launches.c. */
__attribute__((weak, visibility("hidden"))) int nvcc_shim_tex_prepare_launch(void)
{
    return nvcc_shim_tex_before_launch();
}
#ifdef __cplusplus
}
#else
/* C has no watched fields, so the link of a C file must wrap the launches. See register.h. */
extern
    __attribute__((visibility("hidden"))) volatile const char nvcc_shim_link_c_textures_under_fit;
__attribute__((constructor)) static void nvcc_shim_tex_demand_wrap(void)
{
    char link_check __attribute__((unused)) = nvcc_shim_link_c_textures_under_fit;
}
#endif
#endif

/* Two functions, because clang drops a hook that names itself. The type picks the C function from
   among its overloads. */
#define NVCC_SHIM_TEX_LAUNCH(function, parameters, arguments)                                      \
    NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_##function parameters                                \
    {                                                                                              \
        cudaError_t(*volatile launch) parameters = function;                                       \
        NVCC_SHIM_TEX_TRY(nvcc_shim_tex_before_launch());                                          \
        return launch arguments;                                                                   \
    }                                                                                              \
    NVCC_SHIM_TEX_HOOK cudaError_t function parameters                                             \
    {                                                                                              \
        return nvcc_shim_##function arguments;                                                     \
    }

#ifndef __CUDA_ARCH__
NVCC_SHIM_TEX_LAUNCH(cudaLaunchKernel,
                     (const void *kernel, dim3 grid, dim3 block, void **arguments, size_t shared,
                      cudaStream_t stream),
                     (kernel, grid, block, arguments, shared, stream))
NVCC_SHIM_TEX_LAUNCH(cudaLaunchCooperativeKernel,
                     (const void *kernel, dim3 grid, dim3 block, void **arguments, size_t shared,
                      cudaStream_t stream),
                     (kernel, grid, block, arguments, shared, stream))
NVCC_SHIM_TEX_LAUNCH(cudaLaunchKernelExC,
                     (const cudaLaunchConfig_t *config, const void *kernel, void **arguments),
                     (config, kernel, arguments))
#endif

#endif
