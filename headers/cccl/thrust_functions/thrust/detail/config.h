/* The function objects that Thrust 3 removed. */
#pragma once
#pragma GCC system_header
#include_next <thrust/detail/config.h>

#include "../../../macros.h"

THRUST_NAMESPACE_BEGIN
NVCC_SHIM_RESTORED_BEGIN
template <class Argument, class Result> struct unary_function {
    using argument_type = Argument;
    using result_type = Result;
};

template <class First, class Second, class Result> struct binary_function {
    using first_argument_type = First;
    using second_argument_type = Second;
    using result_type = Result;
};

/* clang-format off */
template <class T = void> struct identity : unary_function<T, T> {
    NVCC_SHIM_ANYWHERE constexpr const T &operator()(const T &value) const { return value; }
    NVCC_SHIM_ANYWHERE constexpr T &operator()(T &value) const { return value; }
    NVCC_SHIM_ANYWHERE constexpr T &&operator()(T &&value) const { return static_cast<T &&>(value); }
};

template <class T> struct identity<const T> : unary_function<const T, const T> {
    NVCC_SHIM_ANYWHERE constexpr const T &operator()(const T &value) const { return value; }
};

template <> struct identity<void> {
    using is_transparent = void;
    template <class T> NVCC_SHIM_ANYWHERE constexpr T &&operator()(T &&value) const { return static_cast<T &&>(value); }
};
/* clang-format on */

/* These ask for no argument_type, since Thrust's own predicates no longer have one. */
template <class Predicate> struct unary_negate {
    using result_type = bool;
    mutable Predicate pred;
    NVCC_SHIM_ANYWHERE explicit unary_negate(Predicate negated) : pred(negated)
    {
    }
#ifdef __NVCC__
#pragma nv_exec_check_disable
#endif
    template <class... Arguments> NVCC_SHIM_ANYWHERE bool operator()(const Arguments &...all) const
    {
        return !pred(all...);
    }
};

template <class Predicate> struct binary_negate : unary_negate<Predicate> {
    using unary_negate<Predicate>::unary_negate;
};

template <class Predicate> NVCC_SHIM_ANYWHERE unary_negate<Predicate> not1(const Predicate &negated)
{
    return unary_negate<Predicate>(negated);
}

template <class Predicate>
NVCC_SHIM_ANYWHERE binary_negate<Predicate> not2(const Predicate &negated)
{
    return binary_negate<Predicate>(negated);
}
NVCC_SHIM_RESTORED_END
THRUST_NAMESPACE_END
