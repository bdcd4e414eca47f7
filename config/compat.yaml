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

# What a failed compile prints when its -std is too old, and the one to try instead. Only the
# compile can tell: most old source includes none of these headers, and some breaks under C++17.
demands:
- {sign: requires at least C++17, dialect: c++17}
- {sign: requires at least C++ 17, dialect: c++17}
- {sign: C++17 or later compatible compiler is required, dialect: c++17}
- {sign: You need C++17 to compile PyTorch, dialect: c++17}
- {sign: C++20 or later compatible compiler is required, dialect: c++20}

# Headers that are gone, and one that has what they declared.
headers:
- {old: cuda_surface_types.h, now: cuda_runtime.h}
- {old: cuda_texture_types.h, now: cuda_runtime.h}
- {old: surface_functions.h, now: cuda_runtime.h}
- {old: texture_fetch_functions.h, now: cuda_runtime.h}
- {old: nvToolsExt.h, now: nvtx3/nvToolsExt.h}
- {old: nvToolsExtCuda.h, now: nvtx3/nvToolsExtCuda.h}
- {old: nvToolsExtCudaRt.h, now: nvtx3/nvToolsExtCudaRt.h}
