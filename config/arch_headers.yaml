# Headers that are left out when a project's text is compared for two archs; compiled into the
# program. A star stands for any text. Add a row only after reading each use of __CUDA_ARCH__ in it.
harmless:
# The C and C++ libraries know nothing of GPUs.
- {paths: "*/include/c++/* */lib*/gcc/* */lib*/clang/* */include/*bits/* */include/*sys/* /usr/include/*linux*/*"}
# Read in torch 1.6, 1.11 and 2.13: launch bounds, and atomics, loads and conversions that give the
# same values on every arch. The exceptions hold kernels that are empty outside a range.
- paths: "*/include/ATen/* */include/c10/* */include/THC/* */include/torch/*"
  except: "*/cutlass* */transformers/*"
# What repairs and steps supply.
- {paths: "*/nvcc-shim.repairs/* <*>"}
