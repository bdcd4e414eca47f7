# Headers of CUDA's libraries, and headers that nvcc cannot read. Torch has a file of its own.
errors:
- id: old-pybind11
  signs: expected template-name before '<' token
  in: "/pybind11/cast.h:"
  from: "12.4"
  cause: An older nvcc cannot read this line of pybind11 with g++ 12 or later. Use g++ 11 or a newer toolkit.
    Newer releases of pybind11, and of torch, lack the line.
  try: --cuda={toolkit} {again}
- id: noinline-clash
  signs: missing binary operator before token "("
  with: in expansion of macro '__noinline__'
  cause: "CUDA defines __noinline__ as a macro, and a header such as GLib's uses the word as a name. Put #undef __noinline__
    before that header's include, or use a newer release of the library."
- id: no-cutlass
  missing: MISSING_FILE
  names: cutlass/cutlass.h cutlass/numeric_types.h cutlass/array.h cutlass/half.h cutlass/bfloat16.h cutlass/gemm/device/gemm.h
    cute/tensor.hpp cute/algorithm/copy.hpp
  cause: "{name} belongs to CUTLASS, which is not part of the toolkit. Most projects have CUTLASS as a git submodule, which a zip
    archive lacks."
  try: git submodule update --init --recursive
  otherwise: Add the include folder of CUTLASS to CPATH.
- id: header-for-device-only
  signs: "'::cuda' has not been declared"
  in: .stub.c
  cause: "A header from the toolkit's cuda/ folder, such as <cuda/atomic>, is included only under __CUDA_ARCH__. Newer releases
    of those headers define variables that the host's part of the compile must see too. Move the include out of the #if."
