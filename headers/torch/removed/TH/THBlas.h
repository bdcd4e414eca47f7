/* TH's BLAS calls for float and double, carried out by ATen on views of the caller's memory.
 * Matrices are stored by columns. A negative increment raises an error. */
#pragma once
#pragma GCC system_header

#include "THGeneral.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/from_blob.h>

namespace nvcc_shim_th
{
template <class T> at::Tensor view(const T *first, at::IntArrayRef sizes, at::IntArrayRef steps)
{
    return at::from_blob(const_cast<T *>(first), sizes, steps, at::dtype<T>());
}

template <class T> at::Tensor vector(const T *first, int64_t length, int64_t step)
{
    return view(first, {length}, {length > 1 ? step : 1});
}

inline bool is_transposed(char operation)
{
    return operation != 'n' && operation != 'N';
}

/* The sizes are those after the operation. */
template <class T>
at::Tensor matrix(char operation, const T *first, int64_t rows, int64_t columns, int64_t leading)
{
    if (is_transposed(operation))
        return matrix('n', first, columns, rows, leading).t();
    TORCH_CHECK(columns <= 1 || leading >= rows, "the leading dimension is ", leading,
                ", but must be at least ", rows);
    return view(first, {rows, columns}, {1, columns > 1 ? leading : rows});
}
} // namespace nvcc_shim_th

/* Templates, so that a project's own function of the same name wins. */
#define NVCC_SHIM_TH_BLAS(Name, T)                                                                 \
    template <class = void>                                                                        \
    void TH##Name##Blas_swap(int64_t n, T *x, int64_t incx, T *y, int64_t incy)                    \
    {                                                                                              \
        at::Tensor old_x = nvcc_shim_th::vector(x, n, incx).clone();                               \
        nvcc_shim_th::vector(x, n, incx).copy_(nvcc_shim_th::vector(y, n, incy));                  \
        nvcc_shim_th::vector(y, n, incy).copy_(old_x);                                             \
    }                                                                                              \
    template <class = void> void TH##Name##Blas_scal(int64_t n, T alpha, T *x, int64_t incx)       \
    {                                                                                              \
        at::Tensor all = nvcc_shim_th::vector(x, n, incx);                                         \
        alpha == 0 ? all.zero_() : all.mul_(alpha);                                                \
    }                                                                                              \
    template <class = void>                                                                        \
    void TH##Name##Blas_copy(int64_t n, const T *x, int64_t incx, T *y, int64_t incy)              \
    {                                                                                              \
        nvcc_shim_th::vector(y, n, incy).copy_(nvcc_shim_th::vector(x, n, incx));                  \
    }                                                                                              \
    template <class = void>                                                                        \
    void TH##Name##Blas_axpy(int64_t n, T alpha, const T *x, int64_t incx, T *y, int64_t incy)     \
    {                                                                                              \
        nvcc_shim_th::vector(y, n, incy).add_(nvcc_shim_th::vector(x, n, incx), alpha);            \
    }                                                                                              \
    template <class = void>                                                                        \
    T TH##Name##Blas_dot(int64_t n, const T *x, int64_t incx, const T *y, int64_t incy)            \
    {                                                                                              \
        return nvcc_shim_th::vector(x, n, incx).dot(nvcc_shim_th::vector(y, n, incy)).item<T>();   \
    }                                                                                              \
    template <class = void>                                                                        \
    void TH##Name##Blas_gemv(char op, int64_t m, int64_t n, T alpha, const T *a, int64_t lda,      \
                             const T *x, int64_t incx, T beta, T *y, int64_t incy)                 \
    {                                                                                              \
        if (nvcc_shim_th::is_transposed(op))                                                       \
            std::swap(m, n);                                                                       \
        nvcc_shim_th::vector(y, m, incy)                                                           \
            .addmv_(nvcc_shim_th::matrix(op, a, m, n, lda), nvcc_shim_th::vector(x, n, incx),      \
                    beta, alpha);                                                                  \
    }                                                                                              \
    template <class = void>                                                                        \
    void TH##Name##Blas_ger(int64_t m, int64_t n, T alpha, const T *x, int64_t incx, const T *y,   \
                            int64_t incy, T *a, int64_t lda)                                       \
    {                                                                                              \
        nvcc_shim_th::matrix('n', a, m, n, lda)                                                    \
            .addr_(nvcc_shim_th::vector(x, m, incx), nvcc_shim_th::vector(y, n, incy), 1, alpha);  \
    }                                                                                              \
    template <class = void>                                                                        \
    void TH##Name##Blas_gemm(char op_a, char op_b, int64_t m, int64_t n, int64_t k, T alpha,       \
                             const T *a, int64_t lda, const T *b, int64_t ldb, T beta, T *c,       \
                             int64_t ldc)                                                          \
    {                                                                                              \
        nvcc_shim_th::matrix('n', c, m, n, ldc)                                                    \
            .addmm_(nvcc_shim_th::matrix(op_a, a, m, k, lda),                                      \
                    nvcc_shim_th::matrix(op_b, b, k, n, ldb), beta, alpha);                        \
    }

NVCC_SHIM_TH_BLAS(Float, float)
NVCC_SHIM_TH_BLAS(Double, double)
#undef NVCC_SHIM_TH_BLAS
