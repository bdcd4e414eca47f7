# What CUB, Thrust and cooperative groups removed. headers/cccl/macros.h tells how the names get in.
repairs:
- id: cub_operators
  names: cub::Max cub::Min cub::Sum cub::Difference cub::Division cub::Equality cub::Inequality
    BinaryFlip MakeBinaryFlip
  signs: |
    identifier 'Max' is undefined
    identifier 'Min' is undefined
    identifier 'Sum' is undefined
    identifier 'Equality' is undefined
  from: "13.0"
  first: cccl/cub_operators
  says: supplied cub::Max, cub::Sum and the other operators that CUDA 13 removed
  faithful: They give the values of CUDA 12.6, for NaN too, and a project's own names hide them.
- id: cub_iterators
  names: ConstantInputIterator CountingInputIterator TransformInputIterator DiscardOutputIterator
  files: cub/iterator/constant_input_iterator.cuh cub/iterator/counting_input_iterator.cuh
    cub/iterator/transform_input_iterator.cuh cub/iterator/discard_output_iterator.cuh
  from: "13.0"
  first: cccl/cub_iterators
  says: supplied cub::TransformInputIterator and the other iterators that CUDA 13 removed
  faithful: They give the values of CUDA 12.6, and Thrust runs an algorithm on them where it did
    then.
- id: cub_texture_iterator
  names: TexRefInputIterator
  files: cub/iterator/tex_ref_input_iterator.cuh
  from: "12.8"
  first: cccl/cub_texture
  says: supplied cub::TexRefInputIterator, which CUDA 12.8 removed
  faithful: It is the same alias that CUDA 12.0 to 12.6 had.
- id: cub_instructions
  names: LaneId WarpId LaneMaskLt LaneMaskLe LaneMaskGt LaneMaskGe CTA_SYNC CTA_SYNC_AND CTA_SYNC_OR
    WARP_SYNC WARP_ANY WARP_ALL WARP_BALLOT SHFL_IDX_SYNC SHL_ADD SHR_ADD IADD3 FMUL_RZ FFMA_RZ
    ThreadTrap cub::PRMT cub::BAR cub::BFI
  for: nvcc
  from: "13.0"
  first: cccl/cub_instructions
  says: supplied cub::LaneId, cub::CTA_SYNC and the other device functions that CUDA 13 removed
  faithful: Each is the one GPU instruction that it was in CUDA 12.6.
- id: cub_arithmetic
  names: CUB_MAX CUB_MIN CUB_QUOTIENT_FLOOR CUB_QUOTIENT_CEILING CUB_ROUND_UP_NEAREST
    CUB_ROUND_DOWN_NEAREST DivideAndRoundUp cub::max cub::min cub::Swap
  from: "13.0"
  first: cccl/cub_arithmetic
  says: supplied CUB_MAX, cub::DivideAndRoundUp and the other helpers that CUDA 13 removed
  faithful: They give the values of CUDA 12.6, and a project's own names hide them.
- id: cub_types
  names: Int2Type FpLimits cub::ArrayWrapper
  from: "13.0"
  first: cccl/cub_types
  says: supplied cub::Int2Type, cub::FpLimits and cub::ArrayWrapper, which CUDA 13 removed
  faithful: They give the values of CUDA 12.6, and FpLimits stops the compile for a type without
    limits.
- id: cub_traits
  names: cub::If cub::Equals cub::EnableIf cub::IsPointer cub::IsVolatile RemoveQualifiers CUB_ALIGN
    CUB_STATIC_ASSERT
  signs: |
    If is not a template
    Equals is not a template
  from: "12.8"
  first: cccl/cub_traits
  says: supplied cub::If, cub::Equals and the other traits that CUDA 12.8 removed
  faithful: They give the types of CUDA 12.6, and a project's own names hide them.
- id: own_cub
  signs: |
    The version of CUB in your include path is not compatible with this release of Thrust
    CUB requires a definition of CUB_NS_QUALIFIER
    'cub::*' is ambiguous
  except: "'cub::cub' is ambiguous"
  first: cccl/own_cub derived/renamed_cub
  last: cccl/internal_headers
  says: gave Thrust a renamed copy of the toolkit's CUB, so that the project keeps its own
  faithful: The project's calls reach its own CUB, and Thrust's reach the CUB that it was released
    with.
# Two copies of CUB clash in many other ways, as with THRUST_IGNORE_CUB_VERSION_CHECK.
- id: any_own_cub
  signs: "*"
  is_guess: "yes"
  first: cccl/own_cub derived/renamed_cub
  last: cccl/internal_headers
  action: ACTION_FIND_OWN_CUB
  says: gave Thrust a renamed copy of the toolkit's CUB, so that the project keeps its own
  faithful: The project's calls reach its own CUB, and Thrust's reach the CUB that it was released
    with.

- id: thrust_namespaces
  signs: &two_namespaces |
    'cuda' is ambiguous
    'cub' is ambiguous
  with: "namespace thrust::"
  from: "12.0"
  first: derived/thrust_namespaces
  says: &one_namespace made thrust::cuda and thrust::cub aliases, so that `using namespace thrust` works
  faithful: &only_repeated The two only repeated names from elsewhere, and a name that is lost does not compile.
# Only g++ says which namespaces clash.
- id: any_thrust_namespaces
  signs: *two_namespaces
  is_guess: "yes"
  from: "12.0"
  first: derived/thrust_namespaces
  says: *one_namespace
  faithful: *only_repeated

- id: thrust_functions
  names: thrust::unary_function thrust::binary_function thrust::identity thrust::not1 thrust::not2
    thrust::unary_negate thrust::binary_negate
  from: "13.0"
  first: cccl/thrust_functions
  says: supplied thrust::unary_function and the other function objects that CUDA 13 removed
  faithful: They give the values of CUDA 12.6, and a project's own names hide them.
- id: thrust_null_type
  names: thrust::null_type
  from: "13.0"
  first: cccl/thrust_null_type
  says: supplied thrust::null_type, which CUDA 13 removed
  faithful: It compares, and counts in a tuple's size, as in CUDA 12.6.
- id: thrust_optional
  names: thrust::optional thrust::make_optional thrust::nullopt thrust::nullopt_t thrust::in_place
    thrust::in_place_t thrust::monostate thrust::bad_optional_access
  files: thrust/optional.h
  from: "13.0"
  first: cccl/thrust_optional
  says: supplied thrust::optional, which CUDA 13 removed
  faithful: Thrust's was a copy of the standard one, and a member that the standard one lacks does
    not compile.
- id: thrust_traits
  names: thrust::numeric_limits thrust::void_t thrust::remove_cvref thrust::remove_cvref_t
  files: thrust/limits.h thrust/type_traits/void_t.h thrust/type_traits/remove_cvref.h
  from: "13.0"
  first: cccl/thrust_traits
  says: supplied thrust::numeric_limits and the other traits that CUDA 13 removed
  faithful: Thrust's were copies of the standard ones.
- id: thrust_pinned_allocator
  files: thrust/system/cuda/experimental/pinned_allocator.h
  from: "12.0"
  last: cccl/pinned
  says: supplied Thrust's pinned_allocator, which CUDA 12 removed
  faithful: It makes the same calls, and throws the same exceptions, as in CUDA 11.8.
- id: thrust_internal_headers
  files: thrust/system/cuda/detail/detail/launch_calculator.h thrust/system/*/detail/par.h
    thrust/detail/cstdint.h thrust/detail/integer_traits.h thrust/detail/numeric_traits.h
  from: "11.0"
  last: cccl/internal_headers
  says: supplied internal headers that Thrust removed, such as launch_calculator.h
  faithful: The runtime says how many blocks fit on this GPU, and the headers' other names stay
    missing.
- id: thrust_internal_traits
  names: detail::is_same detail::is_different detail::is_floating_point detail::enable_if
    detail::enable_if_convertible detail::remove_const detail::identity_ detail::minimum_system
    THRUST_DEPRECATED
  with: |-
    thrust
    THRUST
  from: "12.5"
  first: cccl/thrust_internal_traits
  says: supplied internal traits that Thrust removed, such as thrust::detail::is_same
  faithful: Thrust's were copies of the standard ones.
- id: thrust_parts
  names: thrust::host thrust::device thrust::seq cuda::par thrust::advance thrust::distance
    thrust::copy* thrust::count* thrust::equal thrust::*_element thrust::min thrust::max
    thrust::fill* thrust::find* thrust::for_each* thrust::gather* thrust::generate*
    thrust::*_iterator thrust::merge* thrust::mismatch thrust::pair thrust::make_pair
    thrust::*partition* thrust::reduce* thrust::remove thrust::remove_if thrust::remove_copy*
    thrust::replace* thrust::reverse* thrust::*_scan* thrust::scatter* thrust::sequence
    thrust::*sort* thrust::swap* thrust::tabulate thrust::transform* thrust::tuple*
    thrust::make_tuple thrust::get thrust::tie thrust::uninitialized_fill* thrust::unique
    thrust::unique_copy thrust::unique_by_key* thrust::plus thrust::minus thrust::multiplies
    thrust::maximum thrust::minimum thrust::less thrust::greater thrust::equal_to
    thrust::placeholders thrust::conjunction thrust::disjunction thrust::negation
    thrust::host_vector thrust::device_vector thrust::device_ptr thrust::device_pointer_cast
    thrust::raw_pointer_cast thrust::device_malloc thrust::device_free thrust::system_error
    thrust::inner_product thrust::adjacent_difference thrust::*_bound thrust::binary_search
  include: cccl/thrust_parts.h
  says: included the parts of Thrust that its headers no longer bring along
  faithful: These are the toolkit's own headers, and they are read under the source's own macros.
- id: math_constants
  names: CUDART_*_F CUDART_*_HI CUDART_*_LO CUDART_INF CUDART_NAN CUDART_ZERO CUDART_NEG_ZERO
    CUDART_ONE CUDART_*THIRD CUDART_*PI* CUDART_L* CUDART_SQRT_* CUDART_TWO_TO_* CUDART_MIN_DENORM
    CUDART_TRIG_PLOSS CUDART_DBL2INT_CVT
  from: "12.8"
  include: cccl/math_constants.h
  says: included math_constants.h, which Thrust no longer brings along
  faithful: It is the toolkit's own header, and has only constants.

# nvcc does not say which namespace is missing.
- id: experimental_tiles
  names: cooperative_groups::experimental experimental::block_tile_memory
    experimental::this_thread_block experimental::tiled_partition
  signs: name followed by '::' must be a class or namespace name
  with: experimental
  is_guess: "yes"
  for: nvcc
  from: "12.0"
  include: cccl/groups.h
  says: supplied the experimental names of cooperative groups
  faithful: They are other names for the toolkit's own tiles.
