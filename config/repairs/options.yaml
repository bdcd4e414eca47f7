# Options that a newer or older toolkit, or this machine, cannot do with. See README.md.
repairs:
# Those that may be dropped are marked OPTION_HARMLESS in ../options.yaml.
- id: unknown_options
  signs: Unknown option '
  for: nvcc
  in_checks: CHECK_OF_COMPILER
  is_guess: "yes"
  action: ACTION_DROP_UNKNOWN_OPTIONS
  faithful: These options change only speed, size or messages.
- id: ptxas_options
  signs: Invalid value 'no' for option -abi
  for: nvcc
  in_checks: CHECK_OF_COMPILER
  drop: -abi=no --abi-compile=no
  action: ACTION_DROP_PTXAS_OPTIONS
  faithful: The option chose how device functions are called, not what they compute.
- id: dialect_name
  signs: |-
    Value 'c++98' is not defined for option 'std'
    Value 'c++0x' is not defined for option 'std'
    Value 'c++1y' is not defined for option 'std'
    Value 'c++1z' is not defined for option 'std'
    Value 'c++2a' is not defined for option 'std'
    Value 'gnu++*' is not defined for option 'std'
  for: nvcc
  in_checks: CHECK_OF_COMPILER
  action: ACTION_RENAME_DIALECT
  faithful: The dialect stays the same.

- id: dialect_20
  signs: |-
    C++20 or later compatible compiler is required
    You need C++20 to compile PyTorch
  dialect: c++20
  says: raised -std to c++20, which the headers demand
  faithful: &same_text The project's own code is checked to be the same under both dialects.
- id: dialect_17
  signs: |-
    requires at least C++17
    requires at least C++ 17
    C++17 or later compatible compiler is required
    You need C++17 to compile PyTorch
  dialect: c++17
  says: raised -std to c++17, which the headers demand
  faithful: *same_text
- id: dialect_14
  signs: |-
    requires at least C++14
    C++14 or later compatible compiler is required
    You need C++14 to compile PyTorch
  dialect: c++14
  says: raised -std to c++14, which the headers demand
  faithful: *same_text
- id: deprecations
  signs: |-
    [-Werror=deprecated-declarations]
    -Wdeprecated-declarations]
  condition: IS_DECLARED_BY_LIBRARY
  options: -Wno-error=deprecated-declarations
  lets_through: -Wdeprecated-declarations
  says: made a library's deprecations warnings again, despite -Werror
  faithful: A deprecation changes no code, and those of the project's own functions stay errors.

- id: host_compiler
  signs: |-
    unsupported GNU version!
    unsupported clang version!
    Failed to preprocess host compiler properties
  for: nvcc
  in_checks: CHECK_OF_FEATURE
  action: ACTION_REPLACE_HOST_COMPILER
  faithful: &same_abi The other compiler builds for the same processor and ABI.

- id: toolkit_headers
  # Not cuda_*.h: projects have headers such as cuda_utils.h of their own.
  files: cuda.h cuda_runtime.h cuda_*_api.h cuda_*_interop.h cuda_*_types.h cuda_fp*.h cuda_bf16.h cuda_tf32.h
    cuda_tile.h cuda_awbarrier*.h cuda_pipeline*.h cuda_occupancy.h cuda_stdint.h cublas.h cublasLt.h cublasXt.h
    cublas_api.h cublas_v2.h cufft.h cufftXt.h cufftw.h curand*.h cusolverDn.h cusolverMg.h cusolverRf.h cusolverSp*.h
    cusolver_common.h cusparse.h cusparse_v2.h nvrtc.h nvml.h npp*.h driver_functions.h driver_types.h
    vector_functions.h vector_types.h builtin_types.h device_launch_parameters.h cuComplex.h crt/* nvtx3/*
  for: host
  last: ../include
  after_cuda: system/mark_release.h
  action: ACTION_MATCH_RUNTIME
  says: gave the host compiler the toolkit's headers
  faithful: &marked The object is marked with the release, and a link with the runtime of another is refused.
- id: cccl_headers
  files: thrust/* cub/* cuda/* nv/target
  for: host
  last: ../include/cccl ../include
  after_cuda: system/mark_release.h
  action: ACTION_MATCH_RUNTIME
  says: gave the host compiler the toolkit's Thrust, CUB and libcu++
  faithful: *marked
# A guess, so that the toolkit's own folder is tried first.
- id: wheel_headers
  files: cublas*.h cusparse*.h curand*.h cufft*.h cusolver*.h cudnn*.h cupti*.h cufile.h nccl.h npp*.h nvjpeg.h
    nvJitLink.h nvml.h nvrtc.h nvtx3/*
  is_guess: "yes"
  action: ACTION_ADD_WHEEL_HEADERS
  says: took a library's headers from the NVIDIA wheels of this Python
  faithful: The wheels are of the toolkit's major release, and are searched only for headers that the toolkit lacks.
- id: relative_include
  files: "*"
  is_guess: "yes"
  action: ACTION_LOOK_BESIDE_SETUP
  says: read a relative -I from the folder of setup.py, as torch did before it used ninja
  faithful: The folders are those that setup.py names, and no other folder shares a name with them.
- id: letter_case
  files: "*"
  is_guess: "yes"
  action: ACTION_LOOK_IN_OTHER_CASE
  says: found a header that the source spells in another letter case
  faithful: Only one file nearby can be meant.
- id: driver_stub
  signs: |-
    cannot find -lcuda:
    unable to find library -lcuda:
    library not found: cuda:
  in_checks: CHECK_OF_COMPILER
  libraries: ../lib64/stubs
  says: linked -lcuda against the toolkit's stub, since this machine has no driver
  faithful: The program loads the real driver when it starts.
- id: toolkit_libraries
  signs: |-
    cannot find -l
    unable to find library -l
    library not found:
  with: |-
    -lcudart
    found: cudart
    -lcublas
    found: cublas
    -lcufft
    found: cufft
    -lcurand
    found: curand
    -lcusolver
    found: cusolver
    -lcusparse
    found: cusparse
    -lnvrtc
    found: nvrtc
  for: host
  libraries: ../lib64
  action: ACTION_MATCH_OBJECTS
  says: gave the linker the toolkit's libraries
  faithful: Objects that show a release which cannot use these libraries are refused.
- id: runtime_last
  names: __cuda* cudaMalloc* cudaFree cudaMemcpy* cudaLaunchKernel cudaGet* cuda*Synchronize
  with: undefined reference
  condition: NAMES_RUNTIME
  for: host
  is_guess: "yes"
  link_options: -lcudart
  says: named -lcudart again after the files that need it, as linkers did not use to demand
  faithful: It is the library that the command names.

# When nothing else helps. A host compiler that is too new fails in many ways, inside its own headers.
- id: any_host_compiler
  signs: "*"
  condition: IS_OUTSIDE_PROJECT
  for: nvcc
  in_checks: CHECK_OF_FEATURE
  is_guess: "yes"
  action: ACTION_REPLACE_HOST_COMPILER
  faithful: *same_abi
- id: targets_as_written
  signs: "*"
  condition: MAY_COME_FROM_TARGET
  for: nvcc
  in_checks: CHECK_OF_FEATURE
  is_guess: "yes"
  action: ACTION_SKIP_FITTING
  faithful: It runs the command as it was written.

- id: specific_target
  signs: not supported on .target 'sm_
  for: nvcc
  action: ACTION_USE_SPECIFIC_TARGET
  faithful: The source is still read for the plain target, and only ptxas takes more instructions.
