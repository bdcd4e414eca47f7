/* In C++, a field of a reference tells the driver when it is assigned. A launch that we never see,
   as by cudaLaunchKernel in another library, then has the new value too. */
#pragma GCC system_header
#ifndef NVCC_SHIM_TEXTURES_WATCHED_H
#define NVCC_SHIM_TEXTURES_WATCHED_H

/* launch.h defines it. A process without it has bound nothing. */
extern "C" __attribute__((weak, visibility("default"))) void nvcc_shim_tex_send_changes_1(void);

struct textureReference;

extern "C++" {
#define NVCC_SHIM_TEX_WATCH(Self, Type)                                                            \
    Type value;                                                                                    \
    operator const Type &() const                                                                  \
    {                                                                                              \
        return value;                                                                              \
    }                                                                                              \
    Self &operator=(Type new_value)                                                                \
    {                                                                                              \
        value = new_value;                                                                         \
        if (nvcc_shim_tex_send_changes_1)                                                          \
            nvcc_shim_tex_send_changes_1();                                                        \
        return *this;                                                                              \
    }                                                                                              \
    Self &operator=(const Self &other)                                                             \
    {                                                                                              \
        return *this = other.value;                                                                \
    }

#define NVCC_SHIM_TEX_WATCHED(Type) nvcc_shim_tex_watched<Type>
template <class Type> struct nvcc_shim_tex_watched {
    NVCC_SHIM_TEX_WATCH(nvcc_shim_tex_watched, Type)
};

struct nvcc_shim_tex_watched_float {
    NVCC_SHIM_TEX_WATCH(nvcc_shim_tex_watched_float, float)
#if __cplusplus >= 201103L
    nvcc_shim_tex_watched_float() = default;

  private:
    /* printf would get a copy that is no double, so such a call must not compile. */
    nvcc_shim_tex_watched_float(const nvcc_shim_tex_watched_float &) = default;
    friend struct textureReference;
#endif
};
}

#endif
