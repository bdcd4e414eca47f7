# Compilers that crash or are killed.
errors:
- id: out-of-memory
  signs: |-
    Killed signal terminated program
    internal compiler error: Killed
    died due to signal 9
    virtual memory exhausted
    out of memory allocating
    Catastrophic error: out of memory
    LLVM ERROR: out of memory
    Memory allocation failure
  cause: &memory_cause The compiler was killed or ran out of memory. One CUDA compile can take several GB, so run fewer at
    once. Also lower any -j in the command.
  try: &memory_try MAX_JOBS=1 CMAKE_BUILD_PARALLEL_LEVEL=1 {again}
- id: out-of-memory
  signs: |-
    ^Killed
    .o] Error 137
    .o] Killed
    FAILED: [code=137]
  with: |-
    nvcc
    .cu.o
  cause: *memory_cause
  try: *memory_try
- id: compiler-crash
  signs: |-
    '{name}' died due to signal 11
    '{name}' died due to signal 6
  cause: "{name}, a part of nvcc, crashed. Unless memory or the disk ran out, that is a bug in this CUDA release, and another
    release usually builds the file."
  try: --cuda={toolkit} {again}
- id: compiler-crash
  signs: Internal Compiler Error (codegen)
  cause: nvcc crashed. That is a bug in this CUDA release, and another release usually builds the file.
  try: --cuda={toolkit} {again}
- id: compiler-crash
  signs: "internal error: assertion failed"
  with: catastrophic error detected in the compilation
  cause: nvcc's front end crashed. That is a bug in this CUDA release, and another release usually builds the file.
  try: --cuda={toolkit} {again}
- id: too-much-code
  signs: ".fatbin.c:*: internal compiler error: "
  cause: gcc crashed on the file that holds the device code, which is very large. Many targets are the usual reason, so
    build for your GPU alone.
  try: "{only}  # after a clean"
