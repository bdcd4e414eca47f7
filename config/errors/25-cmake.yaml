# CMake and CUDA.
errors:
- id: cmake-lacks-target
  signs: |-
    links to target "CUDA::{name}" but the target was not found
    CUDA::{name} * target was not found
  names: cublas* cudart* cufft* curand* cusolver* cusparse* nvrtc* cuda_driver nvml npp*
  cause: CMake has not looked for CUDA's library {name}, or has not found it. Put find_package(CUDAToolkit) after the
    project() line; that needs CMake 3.17. If the line is there, the toolkit lacks the library, as one from conda or pip may.
  try: nvcc-shim doctor
- id: cmake-lacks-runtime
  signs: |-
    Could NOT find CUDA (missing:*CUDA_CUDART_LIBRARY
    Could NOT find CUDA (missing: CUDA_INCLUDE_DIRS
    Could NOT find CUDAToolkit (missing:*CUDA_CUDART
    Could NOT find CUDAToolkit (missing: CUDAToolkit_INCLUDE_DIR
    CUDA_CUDART_LIBRARY (ADVANCED)
    version uses CUDA but I cannot find the CUDA libraries
  cause: CMake does not find CUDA's headers or runtime library. It looks in the wrong folder, or the toolkit is
    incomplete. CMake remembers the folder, so delete CMakeCache.txt first.
  try: |-
    {again}
    nvcc-shim doctor
- id: cmake-compiler-is-not-nvcc
  signs: CMake Error*required internal CMake variable not set
  with: "_CMAKE_CUDA_WHOLE_FLAG"
  cause: CMake cannot run its CUDA compiler. CMAKE_CUDA_COMPILER and CUDACXX must name the nvcc program, such as
    /usr/local/cuda/bin/nvcc, not a folder. Correct or remove that setting, and delete CMakeCache.txt.
- id: cmake-needs-targets
  signs: CMAKE_CUDA_ARCHITECTURES must be non-empty if set
  when: "!configuring"
  cause: CMake has no GPU target to build for. An earlier try that found no nvcc leaves an empty one in CMakeCache.txt, so
    delete that file first.
  try: "{fit}"
- id: cmake-dialect
  signs: requires the language dialect "CUDA{name}"
  names: 20
  from: "12.0"
  cause: &dialect_cause The nvcc or the CMake in use is too old for C++{name} in CUDA files. C++17 needs CUDA 11.0
    and CMake 3.18, and C++20 needs CUDA 12.0 and CMake 3.25.2.
  try: &dialect_try |-
    --cuda={toolkit} {again}  # in a new build folder
    pip install --upgrade cmake
- id: cmake-dialect
  signs: requires the language dialect "CUDA{name}"
  names: 17
  from: "11.0"
  cause: *dialect_cause
  try: *dialect_try
- id: cmake-dialect
  signs: |-
    CUDA_STANDARD is set to invalid value '{name}'
  names: 17 20
  cause: This CMake is too old for C++{name} in CUDA files.
  try: pip install --upgrade cmake
- id: cmake-wants-nvtx
  signs: |-
    Failed to find nvToolsExt
    CUDA::nvToolsExt* target was not found
  to: "12.8"
  cause: The CMake files, often those of an older torch, want the library nvToolsExt, and this toolkit lacks it. Use a
    newer torch, or a whole toolkit that has the library.
  try: "--cuda={toolkit} {again}  # in a new build folder"
- id: cmake-too-new
  signs: Compatibility with CMake < 3.5 has been removed
  cause: CMake 4 refuses projects that were written for a CMake before 3.5. --fit sets the variable that lets them through.
  try: |-
    {fit}
    CMAKE_POLICY_VERSION_MINIMUM=3.5 {again}
- id: cmake-openmp-for-nvcc
  signs: CMake Error*Could NOT find OpenMP_CUDA
  cause: From CMake 3.31, find_package(OpenMP) also tries OpenMP with nvcc, and that trial failed. No package is missing. Change the
    call to find_package(OpenMP REQUIRED COMPONENTS CXX), or use an older CMake.
- id: no-findcuda
  signs: Unknown CMake command "{name}"
  names: cuda_* CUDA_*
  cause: "{name} comes from find_package(CUDA), which the project has not called, or which found no toolkit. If
    cmake_minimum_required names 3.27 or later, CMake has no such package. Then put cmake_policy(SET CMP0146 OLD) before
    the call."
- id: cmake-refuses-targets
  signs: &refused_list "CMAKE_CUDA_ARCHITECTURES: {name} is not one of the following"
  names: "*.* *_* *,*"
  cause: CMAKE_CUDA_ARCHITECTURES takes numbers with no dot and no sm_, separated by semicolons, such as "86;90".
- id: cmake-refuses-targets
  signs: *refused_list
  names: "*0a* *1a* *3a* *7a* *0f* *1f* *3f* *7f*"
  cause: This CMake is too old for a target with a suffix, such as 120f. A newer CMake takes it.
  try: pip install --upgrade cmake
