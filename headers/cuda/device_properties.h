/* derived/driver_types.h has given the removed fields of cudaDeviceProp a place. Whichever file
   calls cudaGetDeviceProperties must now fill them, and that file may have compiled with no repair.
   So the link does the filling, and this file makes sure that no link can leave the repair out. */
#if !defined(__CUDA_ARCH__) && !defined(NVCC_SHIM_DEVICE_PROPERTIES_H)
#define NVCC_SHIM_DEVICE_PROPERTIES_H
#pragma GCC system_header

#ifdef __cplusplus
extern "C" {
#endif
/* Hidden, so that the link of a shared library fails without them too. Only device_properties.c
   defines them, and a link gets that file only if something in the link needs the second. */
__attribute__((visibility("hidden"))) void nvcc_shim_old_device_properties_are_filled(void);
__attribute__((visibility("hidden"), weak)) void __wrap_cudaGetDeviceProperties(void);
#ifdef __cplusplus
}
#endif

/* A constructor, since a linker may drop other code along with its references. */
__attribute__((constructor)) static void nvcc_shim_require_filled_properties(void)
{
    nvcc_shim_old_device_properties_are_filled();
    __asm__ volatile("" : : "r"(__wrap_cudaGetDeviceProperties));
}
#endif
