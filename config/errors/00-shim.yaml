# The shim's own refusals, and the names that CUDA has removed.
errors:
- id: source-needs-newer-toolkit
  note: NOTE_NEEDS_NEWER_TOOLKIT
  from: "{release}"
  cause: This toolkit cannot build the source as it reads for the target, and CUDA {release} can.
  try: --cuda={toolkit} {again}
- id: source-needs-newer-toolkit
  note: NOTE_NEEDS_FUTURE_TOOLKIT
  cause: This toolkit cannot build the source as it reads for the target, and the shim knows no release that can.
- id: source-needs-older-toolkit
  note: NOTE_NEEDS_OLDER_TOOLKIT
  to: "{release}"
  cause: This toolkit cannot build the source as it reads for the old target.
  try: --cuda={toolkit} {again}
- id: source-needs-older-toolkit
  note: NOTE_NEEDS_OLD_SCHEDULING
  to: "{release}"
  cause: Built with this toolkit, the source could give wrong results.
  try: --cuda={toolkit} {again}
- id: not-repaired
  note: NOTE_NOT_REPAIRED
  cause: "{what}"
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
