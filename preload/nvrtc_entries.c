// The two ways by which a program's NVRTC calls reach nvrtc.c: a program that links NVRTC finds the
// functions exported here, and one that uses dlopen is handed a wrapper by dlsym.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "nvrtc.h"

#include <dlfcn.h>
#include <pthread.h>

#define FAMILY "nvrtc"
#define CALLER ((uintptr_t)__builtin_return_address(0))
#define UNWRAP(...) __VA_ARGS__

// NVRTC's name, ours, the parameters and the arguments.
#define EACH_FUNCTION(X)                                                                           \
    X(nvrtcCreateProgram, nvrtc_create,                                                            \
      (void **program, const char *source, const char *name, int count,                            \
       const char *const *headers, const char *const *names),                                      \
      (program, source, name, count, headers, names))                                              \
    X(nvrtcCompileProgram, nvrtc_compile, (void *program, int count, const char *const *options),  \
      (program, count, options))                                                                   \
    X(nvrtcGetPTXSize, nvrtc_ptx_size, (void *program, size_t *size), (program, size))             \
    X(nvrtcGetPTX, nvrtc_ptx, (void *program, char *ptx), (program, ptx))                          \
    X(nvrtcGetCUBINSize, nvrtc_cubin_size, (void *program, size_t *size), (program, size))         \
    X(nvrtcGetCUBIN, nvrtc_cubin, (void *program, char *cubin), (program, cubin))                  \
    X(nvrtcDestroyProgram, nvrtc_destroy, (void **program), (program))

// C has no closures, so each NVRTC in the process needs wrappers of its own. One that comes after
// all are taken is left as it is.
// clang-format off
#define EACH_SLOT(X, ...) \
    X(0, __VA_ARGS__) X(1, __VA_ARGS__) X(2, __VA_ARGS__) X(3, __VA_ARGS__) \
    X(4, __VA_ARGS__) X(5, __VA_ARGS__) X(6, __VA_ARGS__) X(7, __VA_ARGS__)
// clang-format on

enum { SLOT_COUNT = 8 };

static pthread_mutex_t slots_lock = PTHREAD_MUTEX_INITIALIZER;

static size_t slot_for(Function *slots, Function real)
{
    pthread_mutex_lock(&slots_lock);
    size_t slot = 0;
    while (slot < SLOT_COUNT && slots[slot] && slots[slot] != real)
        slot++;
    if (slot < SLOT_COUNT && !slots[slot])
        slots[slot] = real;
    pthread_mutex_unlock(&slots_lock);
    return slot;
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define DEFINE_WRAPPER(slot, name, ours, parameters, arguments)                                    \
    static int name##_##slot parameters                                                            \
    {                                                                                              \
        return ours(name##_slots[slot], UNWRAP arguments);                                         \
    }

#define RETURN_WRAPPER(slot, name)                                                                 \
    case slot:                                                                                     \
        return (Function)name##_##slot;

#define DEFINE_ENTRIES(name, ours, parameters, arguments)                                          \
    int name parameters                                                                            \
    {                                                                                              \
        Function real = objects_linked(CALLER, #name, FAMILY);                                     \
        return real ? ours(real, UNWRAP arguments) : NVRTC_INTERNAL_ERROR;                         \
    }                                                                                              \
    static Function name##_slots[SLOT_COUNT];                                                      \
    EACH_SLOT(DEFINE_WRAPPER, name, ours, parameters, arguments)                                   \
    static Function wrap_##name(Function real)                                                     \
    {                                                                                              \
        switch (slot_for(name##_slots, real)) {                                                    \
            EACH_SLOT(RETURN_WRAPPER, name)                                                        \
        }                                                                                          \
        return real;                                                                               \
    }
// NOLINTEND(bugprone-macro-parentheses)

EACH_FUNCTION(DEFINE_ENTRIES)

typedef Function (*Wrap)(Function real);

static Wrap wrap_for(const char *wanted)
{
#define RETURN_IF_WANTED(name, ...)                                                                \
    if (equal(wanted, #name))                                                                      \
        return wrap_##name;
    EACH_FUNCTION(RETURN_IF_WANTED)
    return NULL;
}

static __typeof__(&dlsym) real_dlsym(void)
{
    static Function next;
    return (__typeof__(&dlsym))objects_next_cached("dlsym", &next);
}

// What a search of the whole process finds after our exports: an NVRTC that was loaded for all to
// see, or else for RTLD_DEFAULT one that the caller links. If neither, dlerror tells of it.
static void *behind_exports(void *handle, const char *name, uintptr_t caller)
{
    void *found = real_dlsym()(RTLD_NEXT, name);
    const char *file = found || handle != RTLD_DEFAULT ? "" : objects_file(caller);
    void *own =
        *file ? ((__typeof__(&dlopen))objects_next("dlopen"))(file, RTLD_LAZY | RTLD_NOLOAD) : NULL;
    if (own) {
        found = real_dlsym()(own, name);
        ((__typeof__(&dlclose))objects_next("dlclose"))(own);
    }
    return found ? found : real_dlsym()(RTLD_NEXT, name);
}

__attribute__((noinline)) static void *find_wrapped(void *handle, const char *name, Wrap wrap,
                                                    uintptr_t caller)
{
    void *found = real_dlsym()(handle, name);
    if (found && objects_is_ours((uintptr_t)found))
        found = behind_exports(handle, name, caller);
    return found ? (void *)wrap((Function)found) : NULL;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
void *dlsym(void *handle, const char *name)
{
    Wrap wrap = handle == RTLD_NEXT ? NULL : wrap_for(name);
    if (wrap)
        return find_wrapped(handle, name, wrap, CALLER);
    // This must be a tail call: RTLD_NEXT and RTLD_DEFAULT go by the return address.
    return real_dlsym()(handle, name);
}
