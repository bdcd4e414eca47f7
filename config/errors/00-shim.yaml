# The shim's own refusals, and the names that CUDA has removed.
errors:
- id: no-faithful-repair
  signs: "nvcc-shim: "
  in: .
  cause: The shim has a stand-in for this removed feature, but here the stand-in would not give the original's
    results. The error says why, and what to change.
- id: no-samples
  missing: MISSING_FILE
  names: helper_math.h helper_cuda_*.h helper_gl.h helper_image.h helper_cusolver.h
  cause: "{name} belongs to NVIDIA's samples, which are not part of the toolkit."
  try: git clone --depth 1 --branch v12.9 https://github.com/NVIDIA/cuda-samples && CPATH=$PWD/cuda-samples/Common {fit}
- id: removed-names
  missing: MISSING_FROM_CUDA
  when: "!cuda<=release"
  to: "{release}"
  cause: The source uses {name}. CUDA has removed {what}, and nothing can stand in for it.
  try: --cuda={toolkit} {fit}
  otherwise: The source must change.
- id: old-shuffles-refused
  note: NOTE_OLD_INSTRUCTIONS_REFUSED
  to: "{release}"
  cause: One file has both old shuffles and code that only later targets have, such as Thrust's sort. Built
    anyway, it could give wrong results.
  try: --cuda={toolkit} {fit}
- id: old-shuffles-relocatable
  note: NOTE_OLD_INSTRUCTIONS_RELOCATABLE
  cause: With -rdc or -dc, no toolkit keeps a warp in step on a GPU from 7.0 on. Build without those options, or
    change __shfl(x, n) to __shfl_sync(mask, x, n), and so on. The command lists the places.
  try: grep -rnE '__(shfl(_up|_down|_xor)?|any|all|ballot) *\(' .
