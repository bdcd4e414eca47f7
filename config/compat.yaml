# What `compat: on` repairs besides the headers in compat/; compiled into the program. The options
# that it may drop are marked OPTION_HARMLESS in options.yaml.

# Options for ptxas that it no longer takes, and that no longer change anything.
ptxas:
- {option: -abi=no}
- {option: --abi-compile=no}

# A -std that nvcc refuses by that name, and its name today.
dialects:
- {old: c++98, now: c++03}
- {old: c++0x, now: c++11}
- {old: c++1y, now: c++14}
- {old: c++1z, now: c++17}

# What a failed compile prints, and the later -std or the option with which it is tried again. Only
# the compile can tell: most source needs none of these, and each would break some.
retries:
- {sign: C++20 or later compatible compiler is required, dialect: c++20}
- {sign: requires at least C++17, dialect: c++17}
- {sign: requires at least C++ 17, dialect: c++17}
- {sign: C++17 or later compatible compiler is required, dialect: c++17}
- {sign: You need C++17 to compile PyTorch, dialect: c++17}
- sign: namespace "thrust" has no member
  option: --pre-include=nvcc-shim/thrust.h
  says: included the parts of Thrust that its headers no longer bring along
- sign: experimental::block_tile_memory
  option: --pre-include=nvcc-shim/groups.h
  says: supplied the experimental names of cooperative groups
- sign: '"atomicAdd(double *, double)" has already been defined'
  option: -D__SM_60_ATOMIC_FUNCTIONS_H__
  says: left atomicAdd for doubles to the project's own
- sign: __half2 &)" has already been defined
  option: -D__CUDA_NO_HALF2_OPERATORS__
  says: left the operators of half2 to the project's own
- sign: __half &)" has already been defined
  option: -D__CUDA_NO_HALF_OPERATORS__
  says: left the operators of half to the project's own
- sign: "[-Werror=deprecated-declarations]"
  option: -Xcompiler=-Wno-error=deprecated-declarations
  says: made deprecations warnings again

# Headers that are gone, and one that has what they declared.
headers:
- {old: cuda_surface_types.h, now: cuda_runtime.h}
- {old: cuda_texture_types.h, now: cuda_runtime.h}
- {old: surface_functions.h, now: cuda_runtime.h}
- {old: texture_fetch_functions.h, now: cuda_runtime.h}
- {old: nvToolsExt.h, now: nvtx3/nvToolsExt.h}
- {old: nvToolsExtCuda.h, now: nvtx3/nvToolsExtCuda.h}
- {old: nvToolsExtCudaRt.h, now: nvtx3/nvToolsExtCudaRt.h}
