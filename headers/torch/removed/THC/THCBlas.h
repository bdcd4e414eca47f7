/* THC's cuBLAS calls, on torch's current handle and stream. Matrices are stored by columns.
 * They are templates, so that a project's own function of the same name wins. */
#pragma once
#pragma GCC system_header

#include "THCGeneral.h"

#include <algorithm>
#include <c10/util/Half.h>
#include <cublas_v2.h>

namespace nvcc_shim_th
{
inline int narrowed(int64_t size)
{
    TORCH_CHECK(size >= INT_MIN && size <= INT_MAX, "cuBLAS takes sizes up to ", INT_MAX, ", not ",
                size);
    return static_cast<int>(size);
}

inline cublasOperation_t operation(char letter)
{
    TORCH_CHECK(letter && strchr("ntcNTC", letter), "a cuBLAS operation is n, t or c, not ",
                letter);
    return strchr("nN", letter) ? CUBLAS_OP_N : strchr("tT", letter) ? CUBLAS_OP_T : CUBLAS_OP_C;
}

/* A single stored column needs no leading dimension. THC let it be anything; cuBLAS does not. The
 * sizes are those after the operation. */
inline int leading(char letter, int64_t rows, int64_t columns, int64_t given)
{
    if (operation(letter) != CUBLAS_OP_N)
        std::swap(rows, columns);
    return narrowed(columns <= 1 ? std::max<int64_t>(rows, 1) : given);
}

inline int increment(int64_t length, int64_t given)
{
    return narrowed(length == 1 ? 1 : given);
}

/* The shape of a matrix product, as cuBLAS takes it. */
struct Product {
    cublasOperation_t op_a, op_b;
    int m, n, k, lda, ldb, ldc;
};

inline Product product(char op_a, char op_b, int64_t m, int64_t n, int64_t k, int64_t lda,
                       int64_t ldb, int64_t ldc)
{
    return {operation(op_a),
            operation(op_b),
            narrowed(m),
            narrowed(n),
            narrowed(k),
            leading(op_a, m, k, lda),
            leading(op_b, k, n, ldb),
            leading('n', m, n, ldc)};
}
} // namespace nvcc_shim_th

#define NVCC_SHIM_CUBLAS(function, ...)                                                            \
    nvcc_shim_th::check_status(function(at::cuda::getCurrentCUDABlasHandle(), __VA_ARGS__),        \
                               #function, __FILE__, __LINE__)

#define NVCC_SHIM_THC_BLAS(L, T)                                                                   \
    template <class = void>                                                                        \
    T(THCudaBlas_##L##dot)                                                                         \
    (THCState *, int64_t n, const T *x, int64_t incx, const T *y, int64_t incy)                    \
    {                                                                                              \
        using namespace nvcc_shim_th;                                                              \
        T sum;                                                                                     \
        NVCC_SHIM_CUBLAS(cublas##L##dot, narrowed(n), x, increment(n, incx), y,                    \
                         increment(n, incy), &sum);                                                \
        return sum;                                                                                \
    }                                                                                              \
    template <class = void>                                                                        \
    void(THCudaBlas_##L##gemv)(THCState *, char op, int64_t m, int64_t n, T alpha, const T *a,     \
                               int64_t lda, const T *x, int64_t incx, T beta, T *y, int64_t incy)  \
    {                                                                                              \
        using namespace nvcc_shim_th;                                                              \
        NVCC_SHIM_CUBLAS(cublas##L##gemv, operation(op), narrowed(m), narrowed(n), &alpha, a,      \
                         leading('n', m, n, lda), x, narrowed(incx), &beta, y, narrowed(incy));    \
    }                                                                                              \
    template <class = void>                                                                        \
    void(THCudaBlas_##L##ger)(THCState *, int64_t m, int64_t n, T alpha, const T *x, int64_t incx, \
                              const T *y, int64_t incy, T *a, int64_t lda)                         \
    {                                                                                              \
        using namespace nvcc_shim_th;                                                              \
        NVCC_SHIM_CUBLAS(cublas##L##ger, narrowed(m), narrowed(n), &alpha, x, narrowed(incx), y,   \
                         narrowed(incy), a, leading('n', m, n, lda));                              \
    }                                                                                              \
    template <class = void>                                                                        \
    void(THCudaBlas_##L##gemm)(THCState *, char op_a, char op_b, int64_t m, int64_t n, int64_t k,  \
                               T alpha, const T *a, int64_t lda, const T *b, int64_t ldb, T beta,  \
                               T *c, int64_t ldc)                                                  \
    {                                                                                              \
        auto p = nvcc_shim_th::product(op_a, op_b, m, n, k, lda, ldb, ldc);                        \
        NVCC_SHIM_CUBLAS(cublas##L##gemm, p.op_a, p.op_b, p.m, p.n, p.k, &alpha, a, p.lda, b,      \
                         p.ldb, &beta, c, p.ldc);                                                  \
    }                                                                                              \
    template <class = void>                                                                        \
    void(THCudaBlas_##L##gemmBatched)(THCState *, char op_a, char op_b, int64_t m, int64_t n,      \
                                      int64_t k, T alpha, const T *a[], int64_t lda, const T *b[], \
                                      int64_t ldb, T beta, T *c[], int64_t ldc, int64_t count)     \
    {                                                                                              \
        auto p = nvcc_shim_th::product(op_a, op_b, m, n, k, lda, ldb, ldc);                        \
        NVCC_SHIM_CUBLAS(cublas##L##gemmBatched, p.op_a, p.op_b, p.m, p.n, p.k, &alpha, a, p.lda,  \
                         b, p.ldb, &beta, c, p.ldc, nvcc_shim_th::narrowed(count));                \
    }                                                                                              \
    template <class = void>                                                                        \
    void(THCudaBlas_##L##gemmStridedBatched)(                                                      \
        THCState *, char op_a, char op_b, int64_t m, int64_t n, int64_t k, T alpha, const T *a,    \
        int64_t lda, int64_t stride_a, const T *b, int64_t ldb, int64_t stride_b, T beta, T *c,    \
        int64_t ldc, int64_t stride_c, int64_t count)                                              \
    {                                                                                              \
        auto p = nvcc_shim_th::product(op_a, op_b, m, n, k, lda, ldb, ldc);                        \
        NVCC_SHIM_CUBLAS(cublas##L##gemmStridedBatched, p.op_a, p.op_b, p.m, p.n, p.k, &alpha, a,  \
                         p.lda, stride_a, b, p.ldb, stride_b, &beta, c, p.ldc, stride_c,           \
                         nvcc_shim_th::narrowed(count));                                           \
    }

NVCC_SHIM_THC_BLAS(S, float)
NVCC_SHIM_THC_BLAS(D, double)

/* As in THC, the calls for halves add up in float. */
template <class = void>
at::Half(THCudaBlas_Hdot)(THCState *, int64_t n, const at::Half *x, int64_t incx, const at::Half *y,
                          int64_t incy)
{
    using namespace nvcc_shim_th;
    at::Half sum;
    NVCC_SHIM_CUBLAS(cublasDotEx, narrowed(n), x, CUDA_R_16F, increment(n, incx), y, CUDA_R_16F,
                     increment(n, incy), &sum, CUDA_R_16F, CUDA_R_32F);
    return sum;
}

template <class = void>
void(THCudaBlas_Hgemm)(THCState *, char op_a, char op_b, int64_t m, int64_t n, int64_t k,
                       at::Half alpha, const at::Half *a, int64_t lda, const at::Half *b,
                       int64_t ldb, at::Half beta, at::Half *c, int64_t ldc)
{
    auto p = nvcc_shim_th::product(op_a, op_b, m, n, k, lda, ldb, ldc);
    float wide_alpha = alpha, wide_beta = beta;
    NVCC_SHIM_CUBLAS(cublasGemmEx, p.op_a, p.op_b, p.m, p.n, p.k, &wide_alpha, a, CUDA_R_16F, p.lda,
                     b, CUDA_R_16F, p.ldb, &wide_beta, c, CUDA_R_16F, p.ldc, CUDA_R_32F,
                     CUBLAS_GEMM_DEFAULT);
}

template <class = void>
void(THCudaBlas_HgemmStridedBatched)(THCState *, char op_a, char op_b, int64_t m, int64_t n,
                                     int64_t k, at::Half alpha, const at::Half *a, int64_t lda,
                                     int64_t stride_a, const at::Half *b, int64_t ldb,
                                     int64_t stride_b, at::Half beta, at::Half *c, int64_t ldc,
                                     int64_t stride_c, int64_t count)
{
    auto p = nvcc_shim_th::product(op_a, op_b, m, n, k, lda, ldb, ldc);
    float wide_alpha = alpha, wide_beta = beta;
    NVCC_SHIM_CUBLAS(cublasGemmStridedBatchedEx, p.op_a, p.op_b, p.m, p.n, p.k, &wide_alpha, a,
                     CUDA_R_16F, p.lda, stride_a, b, CUDA_R_16F, p.ldb, stride_b, &wide_beta, c,
                     CUDA_R_16F, p.ldc, stride_c, nvcc_shim_th::narrowed(count), CUDA_R_32F,
                     CUBLAS_GEMM_DEFAULT);
}

#undef NVCC_SHIM_THC_BLAS
#undef NVCC_SHIM_CUBLAS
