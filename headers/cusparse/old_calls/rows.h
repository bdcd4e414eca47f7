/* The old calls went by the starts of the rows alone, so a program could give them a block of a
   taller matrix, or a count with room to spare. The generic API goes by the count, from value 0. */
#pragma once
#pragma GCC system_header

typedef struct {
    int height, count;
    const int *starts, *places;
    const void *values;
} nvcc_shim_rows;

enum { NVCC_SHIM_COUNT_UNKNOWN = -1 };

static __inline__ int nvcc_shim_rows_fetch_ends(const nvcc_shim_sparse *call,
                                                const nvcc_shim_rows *rows, int *ends)
{
    return cudaMemcpyAsync(ends, rows->starts, sizeof *ends, cudaMemcpyDefault, call->stream) ||
           cudaMemcpyAsync(ends + 1, rows->starts + rows->height, sizeof *ends, cudaMemcpyDefault,
                           call->stream);
}

/* Its argument has the two ends as they are, and then as they must be. */
static __inline__ void nvcc_shim_rows_check(void *argument)
{
    const int *ends = (const int *)argument;

    if (ends[0] == ends[2] && ends[1] == ends[3])
        return;
    fputs("nvcc-shim: in a CUDA graph, cuSPARSE now takes only a whole matrix with its exact nnz; "
          "build with CUDA 10.2\n",
          stderr);
    abort();
}

/* A stream that is being captured cannot be waited for, so the graph checks at each launch. The
   memory is never freed, since the graph may be launched at any later time. */
static __inline__ int nvcc_shim_rows_check_later(const nvcc_shim_sparse *call,
                                                 const nvcc_shim_rows *rows, int base)
{
    enum cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed;
    int *ends = NULL, fails;

    cudaThreadExchangeStreamCaptureMode(&mode);
    fails = cudaMallocHost((void **)&ends, 4 * sizeof *ends);
    cudaThreadExchangeStreamCaptureMode(&mode);
    if (fails)
        return fails;
    ends[2] = base;
    ends[3] = base + rows->count;
    return nvcc_shim_rows_fetch_ends(call, rows, ends) ||
           cudaLaunchHostFunc(call->stream, nvcc_shim_rows_check, ends);
}

/* Leaves out the first values, which belong to rows above the block. */
static __inline__ int nvcc_shim_rows_skip(nvcc_shim_sparse *call, nvcc_shim_rows *rows, int skipped)
{
    size_t bytes = (rows->height + (size_t)1) * sizeof(int);
    size_t value_bytes = call->type == CUDA_R_32F ? 4 : call->type == CUDA_C_64F ? 16 : 8;
    int *starts = (int *)malloc(bytes), row;
    int fails = !starts ||
                cudaMemcpyAsync(starts, rows->starts, bytes, cudaMemcpyDefault, call->stream) ||
                cudaStreamSynchronize(call->stream);

    for (row = 0; !fails && row <= rows->height; row++)
        starts[row] -= skipped;
    fails = fails || nvcc_shim_pool_allocate(&call->own_starts, bytes, call->stream) ||
            cudaMemcpyAsync(call->own_starts, starts, bytes, cudaMemcpyDefault, call->stream) ||
            cudaStreamSynchronize(call->stream);
    free(starts);
    rows->starts = (const int *)call->own_starts;
    rows->places += skipped;
    rows->values = rows->values ? (const char *)rows->values + skipped * value_bytes : NULL;
    return fails;
}

/* Makes `rows` describe exactly the values that the rows use. This waits for the stream. */
static __inline__ cusparseStatus_t nvcc_shim_rows_trim(nvcc_shim_sparse *call, nvcc_shim_rows *rows,
                                                       int base)
{
    enum cudaStreamCaptureStatus capture;
    int ends[2] = {0, 0}, fails;

    if (rows->height <= 0)
        return rows->count = 0, CUSPARSE_STATUS_SUCCESS;
    if (cudaStreamIsCapturing(call->stream, &capture))
        return CUSPARSE_STATUS_EXECUTION_FAILED;
    if (capture && rows->count != NVCC_SHIM_COUNT_UNKNOWN) {
        fails = nvcc_shim_rows_check_later(call, rows, base);
    } else {
        fails = nvcc_shim_rows_fetch_ends(call, rows, ends) || cudaStreamSynchronize(call->stream);
        if (!fails && (ends[0] < base || ends[1] < ends[0]))
            return CUSPARSE_STATUS_INVALID_VALUE;
        rows->count = ends[1] - ends[0];
        fails = fails || (ends[0] > base && nvcc_shim_rows_skip(call, rows, ends[0] - base));
    }
    return fails ? CUSPARSE_STATUS_EXECUTION_FAILED : CUSPARSE_STATUS_SUCCESS;
}
