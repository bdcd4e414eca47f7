/* The variable behind "extern THCState *state;", under the name that THCGeneral.h gives it. */
static char nothing;
__attribute__((visibility("hidden"))) void *thc_state __asm__("_Z5stateB9nvcc_shim") = &nothing;
