# Options that a newer or older toolkit, or this machine, cannot do with. See README.md.
repairs:
# Those that may be dropped are marked OPTION_HARMLESS in ../options.yaml.
- id: unknown_options
  signs: Unknown option '
  for: nvcc
  in_checks: "yes"
  is_guess: "yes"
  action: ACTION_DROP_UNKNOWN_OPTIONS
- id: ptxas_options
  signs: Invalid value 'no' for option -abi
  for: nvcc
  in_checks: "yes"
  drop: -abi=no --abi-compile=no
  action: ACTION_DROP_PTXAS_OPTIONS
- id: dialect_name
  signs: |-
    Value 'c++98' is not defined for option 'std'
    Value 'c++0x' is not defined for option 'std'
    Value 'c++1y' is not defined for option 'std'
    Value 'c++1z' is not defined for option 'std'
    Value 'c++2a' is not defined for option 'std'
    Value 'gnu++*' is not defined for option 'std'
  for: nvcc
  in_checks: "yes"
  action: ACTION_RENAME_DIALECT

- id: dialect_20
  error_id: old-dialect
  signs: |-
    C++20 or later compatible compiler is required
    You need C++20 to compile PyTorch
  dialect: c++20
  says: raised -std to c++20, which the headers demand
- id: dialect_17
  error_id: old-dialect
  signs: |-
    requires at least C++17
    requires at least C++ 17
    C++17 or later compatible compiler is required
    You need C++17 to compile PyTorch
  dialect: c++17
  says: raised -std to c++17, which the headers demand
- id: dialect_14
  error_id: old-dialect
  signs: |-
    requires at least C++14
    C++14 or later compatible compiler is required
    You need C++14 to compile PyTorch
  dialect: c++14
  says: raised -std to c++14, which the headers demand
- id: deprecations
  signs: |-
    [-Werror=deprecated-declarations]
    [-Werror,-Wdeprecated-declarations]
  options: -Wno-error=deprecated-declarations
  says: made deprecations warnings again, despite -Werror

- id: host_compiler
  signs: |-
    unsupported GNU version!
    unsupported clang version!
    Failed to preprocess host compiler properties
  for: nvcc
  in_checks: "yes"
  action: ACTION_REPLACE_HOST_COMPILER

- id: toolkit_headers
  # Not cuda_*.h: projects have headers such as cuda_utils.h of their own.
  files: cuda.h cuda_runtime.h cuda_*_api.h cuda_*_interop.h cuda_*_types.h cuda_fp*.h cuda_bf16.h cuda_tf32.h
    cuda_tile.h cuda_awbarrier*.h cuda_pipeline*.h cuda_occupancy.h cuda_stdint.h cublas.h cublasLt.h cublasXt.h
    cublas_api.h cublas_v2.h cufft.h cufftXt.h cufftw.h curand*.h cusolverDn.h cusolverMg.h cusolverRf.h cusolverSp*.h
    cusolver_common.h cusparse.h cusparse_v2.h nvrtc.h nvml.h npp*.h driver_functions.h driver_types.h
    vector_functions.h vector_types.h builtin_types.h device_launch_parameters.h cuComplex.h crt/* nvtx3/*
  for: host
  last: ../include
  says: gave the host compiler the toolkit's headers
- id: cccl_headers
  error_id: no-cccl
  files: thrust/* cub/* cuda/* nv/target
  for: host
  last: ../include/cccl ../include
  says: gave the host compiler the toolkit's Thrust, CUB and libcu++
- id: driver_stub
  signs: |-
    cannot find -lcuda:
    unable to find library -lcuda
  in_checks: "yes"
  libraries: ../lib64/stubs
  says: linked -lcuda against the toolkit's stub, since this machine has no driver
- id: toolkit_libraries
  signs: |-
    cannot find -lcudart
    cannot find -lcublas
    cannot find -lcufft
    cannot find -lcurand
    cannot find -lcusolver
    cannot find -lcusparse
    cannot find -lnvrtc
  for: host
  libraries: ../lib64
  says: gave the linker the toolkit's libraries

# When nothing else helps. A host compiler that is too new fails in many ways.
- {id: any_host_compiler, signs: "*", for: nvcc, in_checks: "yes", is_guess: "yes",
  action: ACTION_REPLACE_HOST_COMPILER}
- {id: targets_as_written, signs: "*", for: nvcc, in_checks: "yes", is_guess: "yes",
  action: ACTION_SKIP_FITTING}
