# Errors that config/repairs answers. They come late, so that a row with a better cause counts first.
errors:
- id: removed-names
  missing: MISSING_NAME
  names: cusparse*csrmv cusparse*csrmv_mp cusparse*csrmm cusparse*csrmm2 cusparse*csr2csc
  when: cuda>=11.0 cuda<12.0
  from: "12.0"
  cause: CUDA 11 removed {name}. With a toolkit from CUDA 12 on, --fit supplies it. With this one, the source must change to
    cuSPARSE's generic API.
  try: --cuda={toolkit} {fit}
- id: fit-repairs
  missing: MISSING_REPAIR
  when: repairable !fit !sure_repair
  cause: --fit may repair this error, if it finds that the repair leaves the program's meaning as it is.
  try: "{fit}"
- id: fit-repairs
  missing: MISSING_REPAIR
  when: repairable !fit what
  cause: "--fit repairs this error, with no change to the project. Its summary will say: {what}."
  try: "{fit}"
- id: fit-repairs
  missing: MISSING_REPAIR
  when: repairable !fit
  cause: --fit repairs this error, with no change to the project.
  try: "{fit}"
- id: repair-did-not-help
  missing: MISSING_REPAIR
  when: repairable cuda>release
  to: "{release}"
  cause: The source uses a part of CUDA that this toolkit no longer has. The repair of --fit was not enough for this source, or the
    compile did not go through the shim.
  try: --cuda={toolkit} {fit}
  otherwise: The source must change.
