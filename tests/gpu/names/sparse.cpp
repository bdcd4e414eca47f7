// Compares cuSPARSE's old products and conversions with plain loops. Every value is a small whole
// number, so the order of a sum does not matter.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cuda_runtime.h>
#include <cusparse_v2.h>
#include <vector>

enum { ROWS = 37, COLUMNS = 21, WIDTH = 5, STRIDE = 41 };
static int failures;

template <class T> static T *on_gpu(const std::vector<T> &values)
{
    T *copy = nullptr;
    cudaMalloc(&copy, values.size() * sizeof(T));
    cudaMemcpy(copy, values.data(), values.size() * sizeof(T), cudaMemcpyDefault);
    return copy;
}

template <class T>
static void expect(const char *call, int status, const T *got, const std::vector<T> &wanted)
{
    std::vector<T> copy(wanted.size());
    bool is_read = !cudaMemcpy(copy.data(), got, copy.size() * sizeof(T), cudaMemcpyDefault);
    if (status || !is_read || copy != wanted)
        failures++, printf("%s is wrong, with status %d\n", call, status);
}

static int element(int row, int column)
{
    return row == 3 || (row * 7 + column * 3) % 5 ? 0 : row - 2 * column;
}

template <class T> struct Sparse {
    std::vector<T> values;
    std::vector<int> starts, places;

    // The matrix is a block of a taller one if other rows have `others` values before and after it.
    Sparse(bool by_columns, int base, int others = 0)
        : values(others, 7), starts(1, base + others), places(others, base)
    {
        for (int line = 0; line < (by_columns ? COLUMNS : ROWS); line++) {
            for (int place = 0; place < (by_columns ? ROWS : COLUMNS); place++)
                if (int value = by_columns ? element(place, line) : element(line, place))
                    values.push_back(value), places.push_back(place + base);
            starts.push_back(values.size() + base);
        }
        values.resize(values.size() + others, 7), places.resize(values.size(), base);
    }
};

// 2 * A * B + 3 * C, where C is all ones.
template <class T>
static std::vector<T> product(bool turns_a, bool turns_b, const std::vector<T> &b, int width)
{
    std::vector<T> c(STRIDE * width, 1);
    for (int j = 0; j < width; j++)
        for (int i = 0; i < (turns_a ? COLUMNS : ROWS); i++) {
            T sum = 0;
            for (int k = 0; k < (turns_a ? ROWS : COLUMNS); k++)
                sum += (turns_a ? element(k, i) : element(i, k)) *
                       b[turns_b ? k * STRIDE + j : j * STRIDE + k];
            c[j * STRIDE + i] = 2 * sum + 3;
        }
    return c;
}

#define CALL(name, ...) call<T>(cusparseS##name, cusparseD##name, handle, __VA_ARGS__)
template <class T, class Single, class Double, class... All>
static int call(Single for_floats, Double for_doubles, All... all)
{
    if constexpr (sizeof(T) == sizeof(float))
        return for_floats(all...);
    else
        return for_doubles(all...);
}

// The calls are told of `spare` more values than the rows have.
template <class T>
static void check(cusparseHandle_t handle, cusparseIndexBase_t base, int others, int spare)
{
    cusparseMatDescr_t form;
    cusparseCreateMatDescr(&form), cusparseSetMatIndexBase(form, base);
    Sparse<T> rows(false, base, others), columns(true, base);
    rows.values.resize(rows.values.size() + spare, 7), rows.places.resize(rows.values.size(), base);
    int count = columns.values.size() + spare, *starts = on_gpu(rows.starts),
        *places = on_gpu(rows.places);
    T *values = on_gpu(rows.values), two = 2, three = 3;
    std::vector<T> b, ones(STRIDE * WIDTH, 1), dense(STRIDE * COLUMNS, 9);
    for (int i = 0; i < STRIDE * STRIDE; i++)
        b.push_back(i % 11 - 5);
    for (int turns = 0; turns < 2; turns++) {
        cusparseOperation_t op = cusparseOperation_t(turns),
                            plain = CUSPARSE_OPERATION_NON_TRANSPOSE;
        T *y = on_gpu(ones), *c = on_gpu(ones), *c2 = on_gpu(ones);
        expect("csrmv",
               CALL(csrmv, op, ROWS, COLUMNS, count, &two, form, values, starts, places, on_gpu(b),
                    &three, y),
               y, product(turns, false, b, 1));
        expect("csrmm",
               CALL(csrmm, op, ROWS, WIDTH, COLUMNS, count, &two, form, values, starts, places,
                    on_gpu(b), STRIDE, &three, c, STRIDE),
               c, product(turns, false, b, WIDTH));
        expect("csrmm2",
               CALL(csrmm2, plain, op, ROWS, WIDTH, COLUMNS, count, &two, form, values, starts,
                    places, on_gpu(b), STRIDE, &three, c2, STRIDE),
               c2, product(false, turns, b, WIDTH));
    }
    T *new_values = on_gpu(b), *full = on_gpu(dense);
    int *new_starts = on_gpu(rows.places), *new_places = on_gpu(rows.places);
    auto expect_sparse = [&](const char *name, int status, const Sparse<T> &wanted) {
        expect(name, status, new_values, wanted.values);
        expect(name, status, new_starts, wanted.starts);
        expect(name, status, new_places, wanted.places);
    };
    expect_sparse("csr2csc",
                  CALL(csr2csc, ROWS, COLUMNS, count, values, starts, places, new_values,
                       new_places, new_starts, CUSPARSE_ACTION_NUMERIC, base),
                  columns);
    for (int i = 0; i < ROWS * COLUMNS; i++)
        dense[i / ROWS * STRIDE + i % ROWS] = element(i % ROWS, i / ROWS);
    expect("csr2dense", CALL(csr2dense, ROWS, COLUMNS, form, values, starts, places, full, STRIDE),
           full, dense);
    int *row_counts = on_gpu(rows.starts), total;
    CALL(nnz, CUSPARSE_DIRECTION_ROW, ROWS, COLUMNS, form, full, STRIDE, row_counts, &total);
    expect_sparse("dense2csr",
                  CALL(dense2csr, ROWS, COLUMNS, form, full, STRIDE, row_counts, new_values,
                       new_starts, new_places),
                  Sparse<T>(false, base));
}

static const float one = 1;

static int multiply(cusparseHandle_t handle, const Sparse<float> &a, int count, float beta,
                    float *y)
{
    cusparseMatDescr_t form;
    cusparseCreateMatDescr(&form);
    return cusparseScsrmv(handle, CUSPARSE_OPERATION_NON_TRANSPOSE, ROWS, COLUMNS, count, &one,
                          form, on_gpu(a.values), on_gpu(a.starts), on_gpu(a.places),
                          on_gpu(std::vector<float>(COLUMNS + 1, 1)) + 1, &beta, y);
}

static std::vector<float> row_sums()
{
    std::vector<float> sums(ROWS);
    for (int i = 0; i < ROWS * COLUMNS; i++)
        sums[i % ROWS] += element(i % ROWS, i / ROWS);
    return sums;
}

static void check_odd_operands(cusparseHandle_t handle)
{
    Sparse<float> a(false, 0);
    float *y = on_gpu(std::vector<float>(ROWS + 1, NAN)) + 1;
    expect("csrmv into NaN", multiply(handle, a, a.values.size(), 0, y), y, row_sums());
    for (int row = 0; row < ROWS; row++) {
        std::reverse(a.values.begin() + a.starts[row], a.values.begin() + a.starts[row + 1]);
        std::reverse(a.places.begin() + a.starts[row], a.places.begin() + a.starts[row + 1]);
    }
    expect("csrmv of unsorted rows", multiply(handle, a, a.values.size(), 0, y), y, row_sums());
    a.starts.assign(ROWS + 1, 0);
    y = on_gpu(std::vector<float>(ROWS, 3));
    expect("csrmv of no values", multiply(handle, a, 0, 2, y), y, std::vector<float>(ROWS, 6));
}

static void check_graph(cusparseHandle_t handle, int spare)
{
    Sparse<float> a(false, 0);
    int count = a.values.size() + spare;
    a.values.resize(count), a.places.resize(count);
    float *y = on_gpu(std::vector<float>(ROWS));
    cudaStream_t stream;
    cudaGraph_t graph;
    cudaGraphExec_t runnable;
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), cusparseSetStream(handle, stream);
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed);
    int status = multiply(handle, a, count, 0, y) || cudaStreamEndCapture(stream, &graph) ||
                 cudaGraphInstantiateWithFlags(&runnable, graph, 0) || cudaDeviceSynchronize() ||
                 cudaGraphLaunch(runnable, stream) || cudaStreamSynchronize(stream);
    expect("csrmv in a graph", status, y, row_sums());
}

// With an argument, the graph's call has spare values.
int main(int argc, char **)
{
    cusparseHandle_t handle;
    if (cusparseCreate(&handle))
        return puts("no GPU"), 1;
    for (cusparseIndexBase_t base : {CUSPARSE_INDEX_BASE_ZERO, CUSPARSE_INDEX_BASE_ONE})
        for (int others : {0, 1001})
            for (int spare : {0, 5000})
                check<float>(handle, base, others, spare),
                    check<double>(handle, base, others, spare);
    check_odd_operands(handle);
    check_graph(handle, argc - 1);
    return failures ? 1 : (puts("right answer"), 0);
}
