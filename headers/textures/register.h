/* What the host code that nvcc generates calls: at start-up for each reference, and at each <<<>>>.
 */
#pragma GCC system_header
#ifndef NVCC_SHIM_TEXTURES_REGISTER_H
#define NVCC_SHIM_TEXTURES_REGISTER_H

#include "launch.h"

/* The runtime gives out no modules, but it gives out kernels, and a kernel knows its module. */
static __global__ void nvcc_shim_tex_anchor()
{
}

static cudaError_t nvcc_shim_tex_find_anchor(cudaFunction_t *kernel)
{
    return cudaGetFuncBySymbol(kernel, (const void *)nvcc_shim_tex_anchor);
}

#ifndef __CUDA_ARCH__
extern "C" {

/* Some programs launch their texture kernels from files that were not repaired. Their link must
   fail, so that it gets wrap_launches.c, which defines these symbols. Without -rdc, a repaired file
   that uses <<<>>> defines the symbol too, so the usual program links with no help. */
#ifdef __CUDACC_RDC__
#define NVCC_SHIM_TEX_LINK_CHECK nvcc_shim_link_rdc_textures_under_fit
#else
#define NVCC_SHIM_TEX_LINK_CHECK nvcc_shim_link_textures_under_fit
#endif
extern __attribute__((visibility("hidden"))) volatile const char NVCC_SHIM_TEX_LINK_CHECK;

NVCC_SHIM_TEX_LOCAL unsigned nvcc_shim_tex_push(dim3 grid, dim3 block, size_t shared,
                                                cudaStream_t stream)
{
    NVCC_SHIM_TEX_REAL(push, __cudaPushCallConfiguration);
    __asm__(".ifndef nvcc_shim_link_textures_under_fit\n"
            ".pushsection .rodata\n"
            ".weak nvcc_shim_link_textures_under_fit\n"
            ".hidden nvcc_shim_link_textures_under_fit\n"
            "nvcc_shim_link_textures_under_fit: .byte 0\n"
            ".popsection\n"
            ".endif");
    return push(grid, block, shared, stream);
}

NVCC_SHIM_TEX_HOOK unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t shared,
                                                        cudaStream_t stream)
{
    return nvcc_shim_tex_push(grid, block, shared, stream);
}

/* A kernel's own file makes this call, whichever file has the <<<>>>. */
NVCC_SHIM_TEX_HOOK cudaError_t __cudaPopCallConfiguration(dim3 *, dim3 *, size_t *, void *);

NVCC_SHIM_TEX_LOCAL cudaError_t nvcc_shim_tex_pop(dim3 *grid, dim3 *block, size_t *shared,
                                                  void *stream)
{
    NVCC_SHIM_TEX_REAL(pop, __cudaPopCallConfiguration);
    NVCC_SHIM_TEX_TRY(pop(grid, block, shared, stream));
    return nvcc_shim_tex_before_launch();
}

NVCC_SHIM_TEX_HOOK cudaError_t __cudaPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared,
                                                          void *stream)
{
    return nvcc_shim_tex_pop(grid, block, shared, stream);
}

NVCC_SHIM_TEX_LOCAL void nvcc_shim_tex_add(const void *variable, const void **device_name,
                                           int is_surface, int reads_normalized)
{
    nvcc_shim_tex_reference *ref = (nvcc_shim_tex_reference *)__builtin_calloc(1, sizeof *ref);

    /* Without memory, a bind reports that the reference is unknown. */
    if (!ref)
        return;
    ref->variable = variable;
    ref->device_name = (const char *)device_name;
    ref->find_kernel = nvcc_shim_tex_find_anchor;
    ref->is_surface = is_surface;
    ref->reads_normalized = reads_normalized;
    ref->next = nvcc_shim_tex_lock();
    nvcc_shim_tex_state_1.references = ref;
    nvcc_shim_tex_unlock();
}

/* The runtime has lost these two. nvcc declares them later, and so accepts that ours are static. */
static __attribute__((unused)) void __cudaRegisterTexture(void **, const textureReference *variable,
                                                          const void **device_name, const char *,
                                                          int, int reads_normalized, int)
{
    char link_check __attribute__((unused)) = NVCC_SHIM_TEX_LINK_CHECK;
    nvcc_shim_tex_add(variable, device_name, 0, reads_normalized);
}

static __attribute__((unused)) void __cudaRegisterSurface(void **, const surfaceReference *variable,
                                                          const void **device_name, const char *,
                                                          int, int)
{
    nvcc_shim_tex_add(variable, device_name, 1, 0);
}

/* After dlclose, a launch elsewhere must not read this file's variables. */
static __attribute__((destructor)) void nvcc_shim_tex_forget_file(void)
{
    nvcc_shim_tex_lock();
    for (nvcc_shim_tex_reference **link = &nvcc_shim_tex_state_1.references; *link;) {
        nvcc_shim_tex_reference *ref = *link;
        if (ref->find_kernel != nvcc_shim_tex_find_anchor) {
            link = &ref->next;
            continue;
        }
        while (nvcc_shim_tex_binding *binding = ref->bindings) {
            ref->bindings = binding->next;
            __builtin_free(binding);
        }
        *link = ref->next;
        __builtin_free(ref);
    }
    nvcc_shim_tex_unlock();
}
}
#endif

#endif
