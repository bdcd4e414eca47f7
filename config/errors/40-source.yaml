# Errors in CUDA source that no repair answers.
errors:
- id: old-shuffles
  signs: Instruction '*' without '.sync' is not supported
  missing: MISSING_NAME
  names: __shfl __shfl_up __shfl_down __shfl_xor __any __all __ballot
  cause: The source uses shuffles or votes without _sync, which targets from compute_70 lack. --fit supplies them, from CUDA
    11.2 on.
  try: "{fit}"
  otherwise: Change __shfl(x, n) to __shfl_sync(mask, x, n), and so on.

- id: pointer-attributes
  signs: |-
    cudaPointerAttributes* has no member*memoryType
    cudaPointerAttributes* has no member*isManaged
    no member named 'memoryType' in *cudaPointerAttributes
    no member named 'isManaged' in *cudaPointerAttributes
  to: "10.2"
  native: yes
  cause: CUDA 11 replaced memoryType and isManaged with the field 'type', which has values of its own for managed
    and for unregistered memory.
  try: --cuda={toolkit} {fit}
  otherwise: Change the source to read 'type', and to handle those two values.
- id: device-synchronize
  signs: &device_wait __host__ function("cudaDeviceSynchronize") from a __
  when: gpu>=90
  cause: A kernel waits for the kernels that it launched. GPUs from 9.0 on cannot do that, with any toolkit. The
    source must launch the rest of its work into cudaStreamTailLaunch instead.
- id: device-synchronize
  signs: *device_wait
  to: "11.8"
  native: yes
  cause: A kernel waits for the kernels that it launched. CUDA 12 no longer allows the wait, and GPUs from 9.0 on cannot do it.
  try: --cuda={toolkit} {fit}
  otherwise: The source must launch the rest of its work into cudaStreamTailLaunch instead.
- id: old-device-properties
  signs: nvcc_shim_kernels_cannot_read_old_fields_of_cudaDeviceProp
  to: "12.9"
  cause: A kernel reads a field of cudaDeviceProp that CUDA 13 removed, such as clockRate. --fit supplies those fields only to host
    code.
  try: --cuda={toolkit} {again}
  otherwise: Read the value with cudaDeviceGetAttribute, and pass it to the kernel.
- id: textures-linked-elsewhere
  missing: MISSING_NAME
  names: nvcc_shim_link_*textures_under_fit
  cause: The objects use texture references and were compiled under --fit, so their link must go through --fit too.
  try: "{fit}"
  otherwise: This link went around the shim. Let nvcc, cc or c++ do it, not ld.
- id: texture-in-inline-ptx
  signs: Arguments mismatch for instruction 'tex'
  with: Unknown symbol '
  to: "12.0"
  cause: Only inline PTX names this texture reference, so the compiler has dropped it. Fetch from the texture once in C++,
    or use an older toolkit.
  try: --cuda={toolkit} {fit}
- id: 32-bit-address
  signs: |-
    32-Bit compilation is no longer supported
    32-Bit ABI * is not supported on sm_
  cause: The PTX has a 32-bit address, which this ptxas rejects. In inline PTX, pass each address in global memory as a
    pointer with the constraint "l", not "r". A PTX file with .address_size 32 must be made again for 64 bits.
- id: old-cudnn
  missing: MISSING_NAME
  names: CUDNN_CONVOLUTION_*_SPECIFY_WORKSPACE_LIMIT CUDNN_CONVOLUTION_*_PREFER_FASTEST CUDNN_CONVOLUTION_*_NO_WORKSPACE
    cudnnGetConvolution*Algorithm cudnnConvolution*Preference_t
  cause: The source is for cuDNN 7, and cuDNN 8 removed {name}. cuDNN 7 serves no GPU after 7.5. Turn cuDNN off in the
    project's options, or use a newer branch of the project.
- id: constexpr-on-device
  signs: The experimental flag '--expt-relaxed-constexpr' can be used
  cause: Device code calls a constexpr function of the host, which nvcc allows only on request.
  try: NVCC_APPEND_FLAGS=--expt-relaxed-constexpr {again}
- id: device-lambda
  signs: annotation on lambda requires --e*-lambda
  cause: The source has a __device__ lambda, which nvcc allows only on request.
  try: NVCC_APPEND_FLAGS=--expt-extended-lambda {again}
- id: removed-names
  signs: |-
    name followed by '::' must be a class or namespace name
  with: experimental::block_tile_memory
  cause: The source uses the experimental names of cooperative groups, which CUDA 12 removed. --fit supplies them.
  try: "{fit}"
  otherwise: Here that was not enough, so change the source.
- id: cuda-in-host-file
  missing: MISSING_NAME
  names: __global__ __shared__ threadIdx blockIdx blockDim gridDim __syncthreads
  cause: &host_file_cause The file has kernels or launches, but the host compiler got it. nvcc takes only files that end in .cu
    for CUDA. Rename the file, or compile it with nvcc -x cu. If the code is in a header, include the header only from
    .cu files.
- id: cuda-in-host-file
  signs: expected primary-expression before '<' token
  with: <<<*>>>
  cause: *host_file_cause
- id: cuda-in-host-file
  missing: MISSING_NAME
  names: __host__ __device__ __forceinline__
  cause: The host compiler got a file that uses CUDA's {name}. If the file has no kernel, include <cuda_runtime.h> first.
    If it has one, rename the file to .cu, or compile it with nvcc -x cu.
- id: own-definitions
  signs: more than one operator "*" matches these operands
  with: function "operator*(const __half &, const __half &)"
  cause: The project defines operators for half, and CUDA 9 and later have their own. This option turns CUDA's off.
  try: NVCC_APPEND_FLAGS=-D__CUDA_NO_HALF_OPERATORS__ {again}
  otherwise: Remove the project's operators.
