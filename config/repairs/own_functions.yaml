# Functions that a project defines itself, from before CUDA had them.
repairs:
# Goes with own_atomic_add in cuda.yaml, which tells the user.
- id: other_atomics
  signs: "'atomicAdd(double *, double)' has already been defined"
  for: nvcc
  after_cuda: device/other_atomics.h
  faithful: it declares CUDA's other atomics as they are, and the project's atomicAdd comes first

# Shuffles for double or long long.
- id: own_shfl
  signs: "'__shfl(*)' has already been defined"
  for: nvcc
  before_cuda: device/own_shuffles_before.h
  after_cuda: device/own_shuffles_after.h
  says: used the project's own __shfl where CUDA has one for the same type
  faithful: the project's function is the one that it had before CUDA gained its own, and CUDA's serve every other type
- id: own_shfl_up
  signs: "'__shfl_up(*)' has already been defined"
  for: nvcc
  before_cuda: device/own_shuffles_before.h
  after_cuda: device/own_shuffles_after.h
  says: used the project's own __shfl_up where CUDA has one for the same type
  faithful: the project's function is the one that it had before CUDA gained its own, and CUDA's serve every other type
- id: own_shfl_down
  signs: "'__shfl_down(*)' has already been defined"
  for: nvcc
  before_cuda: device/own_shuffles_before.h
  after_cuda: device/own_shuffles_after.h
  says: used the project's own __shfl_down where CUDA has one for the same type
  faithful: the project's function is the one that it had before CUDA gained its own, and CUDA's serve every other type
- id: own_shfl_xor
  signs: "'__shfl_xor(*)' has already been defined"
  for: nvcc
  before_cuda: device/own_shuffles_before.h
  after_cuda: device/own_shuffles_after.h
  says: used the project's own __shfl_xor where CUDA has one for the same type
  faithful: the project's function is the one that it had before CUDA gained its own, and CUDA's serve every other type
