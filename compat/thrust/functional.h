/* Thrust's own, and the base classes that its release 3 dropped. */
#include_next <thrust/functional.h>

#if THRUST_VERSION >= 300000 && !defined(NVCC_SHIM_THRUST_FUNCTIONAL_H)
#define NVCC_SHIM_THRUST_FUNCTIONAL_H
THRUST_NAMESPACE_BEGIN
/* Apart, so that a project's own thrust::unary_function hides this one. */
namespace nvcc_shim_restored
{
template <class Argument, class Result> struct unary_function {
    typedef Argument argument_type;
    typedef Result result_type;
};

template <class First, class Second, class Result> struct binary_function {
    typedef First first_argument_type;
    typedef Second second_argument_type;
    typedef Result result_type;
};

template <class T> struct identity : unary_function<T, T> {
    __host__ __device__ const T &operator()(const T &value) const
    {
        return value;
    }
};
} // namespace nvcc_shim_restored
using namespace nvcc_shim_restored;
THRUST_NAMESPACE_END
#endif
