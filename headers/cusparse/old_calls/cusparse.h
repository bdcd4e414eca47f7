/* cuSPARSE's own header, and its old products and conversions in terms of the generic API. */
#pragma once
#pragma GCC system_header
#include_next <cusparse.h>

#include <cuda_runtime_api.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    cusparseHandle_t handle;
    cudaDataType type;
    cusparseStatus_t status;
    cudaStream_t stream;
    cusparseSpMatDescr_t sparse;
    cusparseDnMatDescr_t matrices[2];
    cusparseDnVecDescr_t vectors[2];
    size_t bytes;
    void *workspace, *own_starts;
} nvcc_shim_sparse;

#include "pool.h"
#include "rows.h"

/* Each step is left out once one has failed. */
#define NVCC_SHIM_STEP(step) (call.status = call.status ? call.status : (step))
#define NVCC_SHIM_BEGIN                                                                            \
    nvcc_shim_sparse call = {handle, type};                                                        \
    NVCC_SHIM_STEP(cusparseGetStream(handle, &call.stream))

static __inline__ cusparseStatus_t nvcc_shim_sparse_workspace(nvcc_shim_sparse *call)
{
    return call->bytes && nvcc_shim_pool_allocate(&call->workspace, call->bytes, call->stream)
               ? CUSPARSE_STATUS_ALLOC_FAILED
               : CUSPARSE_STATUS_SUCCESS;
}

static __inline__ cusparseStatus_t nvcc_shim_sparse_end(nvcc_shim_sparse *call)
{
    int i;
    if (call->workspace)
        cudaFreeAsync(call->workspace, call->stream);
    if (call->own_starts)
        cudaFreeAsync(call->own_starts, call->stream);
    if (call->sparse)
        cusparseDestroySpMat(call->sparse);
    for (i = 0; i < 2; i++) {
        if (call->matrices[i])
            cusparseDestroyDnMat(call->matrices[i]);
        if (call->vectors[i])
            cusparseDestroyDnVec(call->vectors[i]);
    }
    return call->status;
}

/* The generic API would take the stored half of a symmetric matrix for the whole. The macros at
   the end of this file stop the compile, unless the type is set in another file. */
static __inline__ cusparseStatus_t nvcc_shim_sparse_csr(nvcc_shim_sparse *call, nvcc_shim_rows rows,
                                                        int columns, cusparseMatDescr_t form)
{
    if (cusparseGetMatType(form) != CUSPARSE_MATRIX_TYPE_GENERAL) {
        fputs("nvcc-shim: cuSPARSE now takes only CUSPARSE_MATRIX_TYPE_GENERAL in this call; build "
              "with CUDA 10.2\n",
              stderr);
        abort();
    }
    return cusparseCreateCsr(&call->sparse, rows.height, columns, rows.count, (void *)rows.starts,
                             (void *)rows.places, (void *)rows.values, CUSPARSE_INDEX_32I,
                             CUSPARSE_INDEX_32I, cusparseGetMatIndexBase(form), call->type);
}

static __inline__ cusparseStatus_t nvcc_shim_sparse_dense(nvcc_shim_sparse *call, int which,
                                                          int rows, int columns, const void *values,
                                                          int stride)
{
    return cusparseCreateDnMat(&call->matrices[which], rows, columns, stride, (void *)values,
                               call->type, CUSPARSE_ORDER_COL);
}

static __inline__ cusparseStatus_t
nvcc_shim_csrmv(cudaDataType type, cusparseHandle_t handle, cusparseOperation_t op, int m, int n,
                int count, const void *alpha, cusparseMatDescr_t form, const void *values,
                const int *starts, const int *places, const void *x, const void *beta, void *y)
{
    int is_plain = op == CUSPARSE_OPERATION_NON_TRANSPOSE;
    nvcc_shim_rows rows = {m, count, starts, places, values};
    NVCC_SHIM_BEGIN;
    NVCC_SHIM_STEP(nvcc_shim_rows_trim(&call, &rows, cusparseGetMatIndexBase(form)));
    NVCC_SHIM_STEP(nvcc_shim_sparse_csr(&call, rows, n, form));
    NVCC_SHIM_STEP(cusparseCreateDnVec(&call.vectors[0], is_plain ? n : m, (void *)x, type));
    NVCC_SHIM_STEP(cusparseCreateDnVec(&call.vectors[1], is_plain ? m : n, y, type));
    /* The second algorithm gives the same bits in every run, as csrmv did without a transpose. */
    cusparseSpMVAlg_t way = is_plain ? CUSPARSE_SPMV_CSR_ALG2 : CUSPARSE_SPMV_ALG_DEFAULT;
    NVCC_SHIM_STEP(cusparseSpMV_bufferSize(handle, op, alpha, call.sparse, call.vectors[0], beta,
                                           call.vectors[1], type, way, &call.bytes));
    NVCC_SHIM_STEP(nvcc_shim_sparse_workspace(&call));
    NVCC_SHIM_STEP(cusparseSpMV(handle, op, alpha, call.sparse, call.vectors[0], beta,
                                call.vectors[1], type, way, call.workspace));
    return nvcc_shim_sparse_end(&call);
}

static __inline__ cusparseStatus_t
nvcc_shim_csrmm(cudaDataType type, cusparseHandle_t handle, cusparseOperation_t op,
                cusparseOperation_t op_b, int m, int n, int k, int count, const void *alpha,
                cusparseMatDescr_t form, const void *values, const int *starts, const int *places,
                const void *b, int b_stride, const void *beta, void *c, int c_stride)
{
    int is_plain = op == CUSPARSE_OPERATION_NON_TRANSPOSE, inner = is_plain ? k : m;
    int is_b_plain = op_b == CUSPARSE_OPERATION_NON_TRANSPOSE;
    nvcc_shim_rows rows = {m, count, starts, places, values};
    NVCC_SHIM_BEGIN;
    NVCC_SHIM_STEP(nvcc_shim_rows_trim(&call, &rows, cusparseGetMatIndexBase(form)));
    NVCC_SHIM_STEP(nvcc_shim_sparse_csr(&call, rows, k, form));
    NVCC_SHIM_STEP(nvcc_shim_sparse_dense(&call, 0, is_b_plain ? inner : n, is_b_plain ? n : inner,
                                          b, b_stride));
    NVCC_SHIM_STEP(nvcc_shim_sparse_dense(&call, 1, is_plain ? m : k, n, c, c_stride));
    NVCC_SHIM_STEP(cusparseSpMM_bufferSize(handle, op, op_b, alpha, call.sparse, call.matrices[0],
                                           beta, call.matrices[1], type, CUSPARSE_SPMM_ALG_DEFAULT,
                                           &call.bytes));
    NVCC_SHIM_STEP(nvcc_shim_sparse_workspace(&call));
    NVCC_SHIM_STEP(cusparseSpMM(handle, op, op_b, alpha, call.sparse, call.matrices[0], beta,
                                call.matrices[1], type, CUSPARSE_SPMM_ALG_DEFAULT, call.workspace));
    return nvcc_shim_sparse_end(&call);
}

static __inline__ cusparseStatus_t nvcc_shim_csr2csc(cudaDataType type, cusparseHandle_t handle,
                                                     int m, int n, int count, const void *values,
                                                     const int *starts, const int *places,
                                                     void *new_values, int *new_places,
                                                     int *new_starts, cusparseAction_t action,
                                                     cusparseIndexBase_t base)
{
    nvcc_shim_rows rows = {m, count, starts, places, values};
    NVCC_SHIM_BEGIN;
    NVCC_SHIM_STEP(nvcc_shim_rows_trim(&call, &rows, base));
    NVCC_SHIM_STEP(cusparseCsr2cscEx2_bufferSize(
        handle, m, n, rows.count, rows.values, rows.starts, rows.places, new_values, new_starts,
        new_places, type, action, base, CUSPARSE_CSR2CSC_ALG1, &call.bytes));
    NVCC_SHIM_STEP(nvcc_shim_sparse_workspace(&call));
    NVCC_SHIM_STEP(cusparseCsr2cscEx2(handle, m, n, rows.count, rows.values, rows.starts,
                                      rows.places, new_values, new_starts, new_places, type, action,
                                      base, CUSPARSE_CSR2CSC_ALG1, call.workspace));
    return nvcc_shim_sparse_end(&call);
}

static __inline__ cusparseStatus_t nvcc_shim_csr2dense(cudaDataType type, cusparseHandle_t handle,
                                                       int m, int n, cusparseMatDescr_t form,
                                                       const void *values, const int *starts,
                                                       const int *places, void *dense, int stride)
{
    nvcc_shim_rows rows = {m, NVCC_SHIM_COUNT_UNKNOWN, starts, places, values};
    NVCC_SHIM_BEGIN;
    NVCC_SHIM_STEP(nvcc_shim_rows_trim(&call, &rows, cusparseGetMatIndexBase(form)));
    NVCC_SHIM_STEP(nvcc_shim_sparse_csr(&call, rows, n, form));
    NVCC_SHIM_STEP(nvcc_shim_sparse_dense(&call, 0, m, n, dense, stride));
    NVCC_SHIM_STEP(cusparseSparseToDense_bufferSize(
        handle, call.sparse, call.matrices[0], CUSPARSE_SPARSETODENSE_ALG_DEFAULT, &call.bytes));
    NVCC_SHIM_STEP(nvcc_shim_sparse_workspace(&call));
    NVCC_SHIM_STEP(cusparseSparseToDense(handle, call.sparse, call.matrices[0],
                                         CUSPARSE_SPARSETODENSE_ALG_DEFAULT, call.workspace));
    return nvcc_shim_sparse_end(&call);
}

static __inline__ cusparseStatus_t nvcc_shim_dense2csr(cudaDataType type, cusparseHandle_t handle,
                                                       int m, int n, cusparseMatDescr_t form,
                                                       const void *dense, int stride, void *values,
                                                       int *starts, int *places)
{
    nvcc_shim_rows rows = {m, 0, starts, NULL, NULL};
    NVCC_SHIM_BEGIN;
    NVCC_SHIM_STEP(nvcc_shim_sparse_csr(&call, rows, n, form));
    NVCC_SHIM_STEP(nvcc_shim_sparse_dense(&call, 0, m, n, dense, stride));
    NVCC_SHIM_STEP(cusparseDenseToSparse_bufferSize(
        handle, call.matrices[0], call.sparse, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT, &call.bytes));
    NVCC_SHIM_STEP(nvcc_shim_sparse_workspace(&call));
    NVCC_SHIM_STEP(cusparseDenseToSparse_analysis(
        handle, call.matrices[0], call.sparse, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT, call.workspace));
    NVCC_SHIM_STEP(cusparseCsrSetPointers(call.sparse, starts, places, values));
    NVCC_SHIM_STEP(cusparseDenseToSparse_convert(
        handle, call.matrices[0], call.sparse, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT, call.workspace));
    return nvcc_shim_sparse_end(&call);
}

/* clang-format off */
#define NVCC_SHIM_CSR(T) cusparseMatDescr_t form, const T *values, const int *starts, const int *places
#define NVCC_SHIM_CSRMV(name, T, type) \
    static __inline__ cusparseStatus_t name(cusparseHandle_t handle, cusparseOperation_t op, \
        int m, int n, int count, const T *alpha, NVCC_SHIM_CSR(T), const T *x, const T *beta, T *y) \
    { return nvcc_shim_csrmv(type, handle, op, m, n, count, alpha, form, values, starts, places, x, beta, y); }
#define NVCC_SHIM_CALLS(letter, T, type) \
    NVCC_SHIM_CSRMV(cusparse##letter##csrmv, T, type) \
    NVCC_SHIM_CSRMV(cusparse##letter##csrmv_mp, T, type) \
    static __inline__ cusparseStatus_t cusparse##letter##csrmm2(cusparseHandle_t handle, \
        cusparseOperation_t op, cusparseOperation_t op_b, int m, int n, int k, int count, const T *alpha, \
        NVCC_SHIM_CSR(T), const T *b, int b_stride, const T *beta, T *c, int c_stride) \
    { return nvcc_shim_csrmm(type, handle, op, op_b, m, n, k, count, alpha, form, values, starts, places, \
        b, b_stride, beta, c, c_stride); } \
    static __inline__ cusparseStatus_t cusparse##letter##csrmm(cusparseHandle_t handle, \
        cusparseOperation_t op, int m, int n, int k, int count, const T *alpha, \
        NVCC_SHIM_CSR(T), const T *b, int b_stride, const T *beta, T *c, int c_stride) \
    { return nvcc_shim_csrmm(type, handle, op, CUSPARSE_OPERATION_NON_TRANSPOSE, m, n, k, count, alpha, \
        form, values, starts, places, b, b_stride, beta, c, c_stride); } \
    static __inline__ cusparseStatus_t cusparse##letter##csr2csc(cusparseHandle_t handle, int m, int n, \
        int count, const T *values, const int *starts, const int *places, T *new_values, int *new_places, \
        int *new_starts, cusparseAction_t action, cusparseIndexBase_t base) \
    { return nvcc_shim_csr2csc(type, handle, m, n, count, values, starts, places, new_values, new_places, \
        new_starts, action, base); } \
    static __inline__ cusparseStatus_t cusparse##letter##csr2dense(cusparseHandle_t handle, int m, int n, \
        NVCC_SHIM_CSR(T), T *dense, int stride) \
    { return nvcc_shim_csr2dense(type, handle, m, n, form, values, starts, places, dense, stride); } \
    static __inline__ cusparseStatus_t cusparse##letter##dense2csr(cusparseHandle_t handle, int m, int n, \
        cusparseMatDescr_t form, const T *dense, int stride, const int *row_counts, T *values, int *starts, \
        int *places) \
    { return nvcc_shim_dense2csr(type, handle, m, n, form, dense, stride, values, starts, places); }
NVCC_SHIM_CALLS(S, float, CUDA_R_32F)
NVCC_SHIM_CALLS(D, double, CUDA_R_64F)
NVCC_SHIM_CALLS(C, cuComplex, CUDA_C_32F)
NVCC_SHIM_CALLS(Z, cuDoubleComplex, CUDA_C_64F)
#undef NVCC_SHIM_CALLS
#undef NVCC_SHIM_CSRMV
#undef NVCC_SHIM_CSR
#undef NVCC_SHIM_BEGIN
#undef NVCC_SHIM_STEP

#define NVCC_SHIM_NO_HALF_MATRIX _Pragma("GCC error \"nvcc-shim: csrmv for a matrix of which half is stored needs CUDA 10.2\"")
#define CUSPARSE_MATRIX_TYPE_SYMMETRIC NVCC_SHIM_NO_HALF_MATRIX CUSPARSE_MATRIX_TYPE_SYMMETRIC
#define CUSPARSE_MATRIX_TYPE_HERMITIAN NVCC_SHIM_NO_HALF_MATRIX CUSPARSE_MATRIX_TYPE_HERMITIAN
/* clang-format on */
