/* The iterators that CUB 3 removed. Thrust's will not do: over a plain pointer, its
   transform_iterator makes an algorithm run on the host. */
#pragma once
#pragma GCC system_header
#include_next <cub/config.cuh>

#include "../../macros.h"
#include <cuda/std/cstddef>
#include <cuda/std/iterator>
#include <iterator>
#include <thrust/iterator/detail/any_system_tag.h>
#include <thrust/iterator/detail/iterator_category_with_system_and_traversal.h>
#if __has_include(<thrust/iterator/iterator_traversal_tags.h>)
#include <thrust/iterator/iterator_traversal_tags.h>
#else
#include <thrust/iterator/detail/iterator_traversal_tags.h>
#endif

CUB_NAMESPACE_BEGIN
NVCC_SHIM_RESTORED_BEGIN
/* The operators of an iterator that has a `position` to which a distance can be added. */
template <class Self, class Value, class Offset> struct PositionIterator {
    using self_type = Self;
    using difference_type = Offset;
    using value_type = Value;
    using pointer = Value *;
    using reference = Value;
#ifdef NVCC_SHIM_ITERATORS_BEFORE_THRUST
    using iterator_category = ::std::random_access_iterator_tag;
#else
    using iterator_category =
        THRUST_NS_QUALIFIER::detail::iterator_category_with_system_and_traversal<
            ::cuda::std::random_access_iterator_tag, THRUST_NS_QUALIFIER::any_system_tag,
            THRUST_NS_QUALIFIER::random_access_traversal_tag>;
#endif

    template <class Distance>
    using IfDistance = ::cuda::std::enable_if_t<!::cuda::std::is_same_v<Distance, Self>, int>;

    /* clang-format off */
    template <class D> NVCC_SHIM_ANYWHERE Self &operator+=(D n) { self().position += n; return self(); }
    template <class D> NVCC_SHIM_ANYWHERE Self &operator-=(D n) { self().position -= n; return self(); }
    template <class D> NVCC_SHIM_ANYWHERE Self operator+(D n) const { return Self(self()) += n; }
    template <class D, IfDistance<D> = 0> NVCC_SHIM_ANYWHERE Self operator-(D n) const { return Self(self()) -= n; }
    template <class D> NVCC_SHIM_ANYWHERE Value operator[](D n) const { return *(self() + n); }
    NVCC_SHIM_ANYWHERE Self &operator++() { return *this += 1; }
    NVCC_SHIM_ANYWHERE Self &operator--() { return *this -= 1; }
    NVCC_SHIM_ANYWHERE Self operator++(int) { Self before = self(); ++*this; return before; }
    NVCC_SHIM_ANYWHERE Offset operator-(const Self &other) const { return Offset(self().position - other.position); }
    friend NVCC_SHIM_ANYWHERE bool operator==(const Self &a, const Self &b) { return a.equals(b); }
    friend NVCC_SHIM_ANYWHERE bool operator!=(const Self &a, const Self &b) { return !a.equals(b); }
    NVCC_SHIM_ANYWHERE bool equals(const Self &other) const { return self().position == other.position; }

  private:
    NVCC_SHIM_ANYWHERE Self &self() { return static_cast<Self &>(*this); }
    NVCC_SHIM_ANYWHERE const Self &self() const { return static_cast<const Self &>(*this); }
    /* clang-format on */
};

/* clang-format off */
template <class Value, class Offset = ::cuda::std::ptrdiff_t>
struct CountingInputIterator : PositionIterator<CountingInputIterator<Value, Offset>, Value, Offset> {
    Value position;
    NVCC_SHIM_ANYWHERE CountingInputIterator(const Value &first) : position(first) {}
    NVCC_SHIM_ANYWHERE Value operator*() const { return position; }
    NVCC_SHIM_ANYWHERE Value *operator->() { return &position; }
};

template <class Value, class Offset = ::cuda::std::ptrdiff_t>
struct ConstantInputIterator : PositionIterator<ConstantInputIterator<Value, Offset>, Value, Offset> {
    Value value;
    Offset position;
    NVCC_SHIM_ANYWHERE ConstantInputIterator(Value each, Offset start = 0) : value(each), position(start) {}
    NVCC_SHIM_ANYWHERE Value operator*() const { return value; }
    NVCC_SHIM_ANYWHERE Value *operator->() { return &value; }
    NVCC_SHIM_ANYWHERE bool equals(const ConstantInputIterator &other) const { return position == other.position && value == other.value; }
};

template <class Value, class Convert, class Input, class Offset = ::cuda::std::ptrdiff_t>
struct TransformInputIterator : PositionIterator<TransformInputIterator<Value, Convert, Input, Offset>, Value, Offset> {
    Convert convert;
    Input position;
    NVCC_SHIM_ANYWHERE TransformInputIterator(Input input, Convert function) : convert(function), position(input) {}
#ifdef __NVCC__
#pragma nv_exec_check_disable
#endif
    NVCC_SHIM_ANYWHERE Value operator*() const { return convert(*position); }
};

template <class Offset = ::cuda::std::ptrdiff_t>
struct DiscardOutputIterator : PositionIterator<DiscardOutputIterator<Offset>, void, Offset> {
    Offset position;
    NVCC_SHIM_ANYWHERE DiscardOutputIterator(Offset start = 0) : position(start) {}
    NVCC_SHIM_ANYWHERE DiscardOutputIterator &operator*() { return *this; }
    template <class D> NVCC_SHIM_ANYWHERE DiscardOutputIterator &operator[](D) { return *this; }
    template <class T> NVCC_SHIM_ANYWHERE void operator=(const T &) {}
};
/* clang-format on */
NVCC_SHIM_RESTORED_END
CUB_NAMESPACE_END
