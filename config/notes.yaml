# The sentence for each type of note in lib/notes/note.h; compiled into the program. A name in braces
# stands for a field of the note. `between` joins its parts, which are notes themselves. A note
# with no `role` is a reason.
sentences:
  NOTE_MALFORMED: {text: "'{text}' is malformed"}
  NOTE_TAKEN_AS_NATIVE: {text: "'{text}' names no GPU, so it is taken as native"}
  NOTE_KEYWORD_REFUSED: {text: "'{text}' has a keyword that {toolkit} does not take there"}
  NOTE_KEYWORD_PAST_LIMIT: {text: "'{text}' goes past max_arch"}
  NOTE_KEYWORD_CRASHES: {text: "'{text}' crashes {toolkit} in a -dlto compile"}
  NOTE_REAL_ARCH_BESIDE_CODE: {text: "'{text}' must be a virtual arch beside -code"}
  NOTE_OVERRIDDEN_BUT_CHECKED: {text: "'{text}' is refused, though a later -arch overrides it"}
  NOTE_COLLISION: {text: "nvcc refuses one target built from both an f arch and another"}
  NOTE_FAMILY_FROM_PLAIN: {text: "{toolkit} cannot build {image} from {source}"}
  NOTE_TILES_NEED_MORE: {text: "Tile code needs compute_{number} or later"}
  NOTE_NATIVE_IS_NAMED: {text: "native stands for {gpus}, as the gpus setting says"}
  NOTE_LACKING: {text: "{toolkit} has no {parts}", between: ", "}
  NOTE_NVRTC_LACKING: {text: "NVRTC {version} has no {parts}"}
  NOTE_ADDED_IN: {text: "{image} (added in {text})"}
  NOTE_LAST_IN: {text: "{image} (last in {text})"}
  NOTE_IN_NO_TOOLKIT: {text: "{image} (not in any toolkit known here)"}
  NOTE_HAS_NO_LTO: {text: "{image} (it has no LTO)"}
  NOTE_ALL_REMOVED: {text: "support for {images} (the last of them in {text})"}
  NOTE_ALL_TOO_NEW: {text: "support for {images} (the first of them in {text})"}
  NOTE_PAST_LIMIT: {text: "max_arch {number} rules out {parts}", between: ", "}
  NOTE_TARGET: {text: "{image}"}
  NOTE_COVERING: {text: "the command's targets do not include the {gpus} GPU"}
  NOTE_COVERING_DEFAULT: {text: "nvcc's default target gives no SASS for the {gpus} GPU"}
  NOTE_KEEPING_ONLY: {text: "keeping only what runs on {gpus}"}
  NOTE_ONLY_WITHOUT_GPU: {text: "no GPU is visible, so no target is dropped; name one, as in --gpu 8.6"}
  NOTE_BYTE_ORDER_MARK:
    text: nvcc cannot read the options file {text}, which starts with a byte-order mark; save it as
      plain UTF-8
  NOTE_UTF16:
    text: nvcc cannot read the options file {text}, which is in UTF-16; save it as plain UTF-8
  NOTE_BROKEN:
    text: "nvcc will refuse it whatever the targets are: an option lacks its value, a quote is left
      open, or an options file is unusable"

  NOTE_SUFFIX_WITHOUT_GPU: {text: "'{text}' pairs a suffixed arch with no particular GPU"}
  NOTE_KEYWORD_WITH_TARGET: {text: "'{text}' pairs a keyword with one target"}
  NOTE_IMPOSSIBLE_IMAGE: {text: "'{text}' asks for {image}, which cannot be built from {source}"}
  NOTE_SEVERAL_SOURCES: {text: "'{text}' has several virtual archs"}
  NOTE_NOT_A_PAIR: {text: "'{text}' is not of the form arch=compute_N,code=sm_N"}
  NOTE_LTO_SEVERAL_TARGETS: {text: "'{text}' lists several targets, and a -dlto compile takes one"}
  NOTE_SWALLOWED_ARGUMENT:
    text: "'{text}' seems to have taken the next argument for its missing value"
  NOTE_NOT_IN_LTO_COMPILE: {text: "'{text}' cannot be used in a -dlto compile"}
  NOTE_LTO_NEEDS_RDC: {text: "{toolkit} builds LTO IR only with -dc or -rdc=true"}
  NOTE_CODE_WITHOUT_ARCH: {text: "'{text}' needs an -arch"}
  NOTE_TOO_MANY_IMAGES: {text: "more than {number} different targets"}
  NOTE_NOTHING_TO_BUILD: {text: "the target options leave nothing to build"}
  NOTE_NO_GPU_FOR_NONSENSE:
    text: "{text} names no GPU, and none is visible to take its place (name one, as in
      NVCC_SHIM_GPUS=8.6)"
  NOTE_SEVERAL_TARGETS: {text: "this output mode takes one target, and several are named"}
  NOTE_CUBIN_WITHOUT_SASS: {text: "--cubin needs a real target, not a virtual one"}
  NOTE_UNBUILDABLE: {text: "{toolkit} lists no way to build {image}"}
  NOTE_LEFT_TO_NVCC: {text: "leaving the command to nvcc"}
  NOTE_NEEDS_OLDER_NVRTC: {text: "nothing is built: use an NVRTC that has the target"}

  NOTE_NEEDS_NEWER_TOOLKIT:
    text: "nothing is built: {text} needs {image}, and {parts}; use CUDA {version}, or set max_arch to
      {gpu} to accept the code for a lower arch"
  NOTE_NEEDS_OLDER_TOOLKIT:
    text: "nothing is built: {text} needs {image}, and {parts}; CUDA {version} is the last with that target"
  NOTE_NEEDS_FUTURE_TOOLKIT:
    text: "nothing is built: {text} needs {image}, and {parts}; use a toolkit that has it, or set
      max_arch to {gpu} to accept the code for a lower arch"
  NOTE_NEEDS_OLD_SCHEDULING:
    text: "nothing is built: {text} may count on the threads of a warp moving in step, and {parts}; CUDA
      {version} is the last that keeps them so"
  NOTE_DOES_NOT_COMPILE: {text: "{toolkit} cannot compile the source as it reads for that target"}
  NOTE_BEHIND_VERSION: {text: "only CUDA {version} would compile that code, which the host code does not allow for"}
  NOTE_NO_PTXAS_CHECKS: {text: "no ptxas on this machine can check its PTX"}
  NOTE_UNKNOWN_PTX_VERSION: {text: "it reads a ptxVersion, which cannot name a target that no known release has"}
  NOTE_LINK_TAKES_LOWER: {text: "a device link would give it the code or the ptxVersion of a lower target"}
  NOTE_TARGET_MUST_BE_NEW: {text: "{toolkit} gives it instructions that the target lacks"}
  NOTE_IR_LOSES_STEP: {text: "LTO IR cannot keep the threads of a warp in step"}
  NOTE_TOOLKIT_TOO_OLD: {text: "before CUDA 11.2 the source cannot be read for another target"}

  NOTE_DROPPED: {role: ROLE_OUTCOME, text: "dropped {image}"}
  NOTE_DROPPED_NONSENSE: {role: ROLE_OUTCOME, text: "dropped {text}, which names no GPU"}
  NOTE_LTO_TAKES_LOWEST: {role: ROLE_OUTCOME, text: "a -dlto compile takes one target, so the lowest is built"}
  NOTE_GPUS_LOST: {role: ROLE_OUTCOME, text: "it no longer runs on {gpus}"}
  NOTE_STRICT: {text: "mode is strict, so nothing is built: {parts}", between: ", and "}
  NOTE_WOULD_LOWER_ARCH: {text: "the compiler would optimize for compute_{number}, not {source}"}
  NOTE_WOULD_LOSE_FEATURES: {text: "the compiler would not know the features of {image}"}
  NOTE_WOULD_LOSE_MACHINE_CODE: {text: "there would be no {image} code"}
  NOTE_WOULD_LOSE_GPUS: {text: "it would not run on {gpus}"}

  NOTE_PREPROCESSING: {role: ROLE_OUTCOME, text: "preprocessing for {images}"}
  NOTE_BUILDING: {role: ROLE_OUTCOME, text: "building {images}{parts}"}
  NOTE_BUILDING_FATBIN: {role: ROLE_OUTCOME, text: "building a fatbin (not a cubin) of {images}{parts}"}
  NOTE_BUILDING_PTX_FOR_CUBIN:
    role: ROLE_OUTCOME
    text: building {images} (not a cubin), which the driver compiles at first launch
  NOTE_BUILDING_ASSEMBLED_CUBIN: {role: ROLE_OUTCOME, text: "building a cubin for {images} with ptxas {version}"}
  NOTE_ALSO_ASSEMBLED: {text: ", and {images} with ptxas {version}"}
  NOTE_WITH_OLD_SCHEDULING: {text: ", with the warp scheduling of the old target"}
  NOTE_WITH_REJOINS: {text: ", with warps rejoined where the old target joined them"}
  NOTE_READ_FOR: {role: ROLE_OUTCOME, text: "the source is read for {text}"}
  NOTE_WITHOUT_LTO: {role: ROLE_OUTCOME, text: "it is built without LTO, which cannot keep its warps in step"}
  NOTE_NEEDS_DRIVER: {role: ROLE_OUTCOME, text: "the assembled code needs a driver for CUDA {version} ({text} or later)"}
  NOTE_BY_JIT: {text: ", which the driver compiles at first launch"}

  NOTE_REPAIRED: {role: ROLE_REPAIR, text: "{text}"}
  NOTE_OPTION_DROPPED: {role: ROLE_REPAIR, text: "dropped {text}, which {toolkit} lacks"}
  NOTE_DIALECT_RENAMED: {role: ROLE_REPAIR, text: "changed -std to {text}, which is nvcc's name for the dialect"}
  NOTE_HOST_COMPILER_REPLACED: {role: ROLE_REPAIR, text: "nvcc cannot use {parts}, so it gets {text}"}
  NOTE_EXCHANGES_REJOINED:
    role: ROLE_REPAIR
    text: rejoined the warps of functions that exchange values through volatile memory
  NOTE_OLD_INSTRUCTIONS_REPLACED:
    role: ROLE_REPAIR
    text: gave old shuffles or votes their _sync forms, and rejoined their warps
  NOTE_SPECIFIC_TARGET:
    role: ROLE_REPAIR
    text: built sm_{number}a for an instruction that sm_{number} lacks; that code runs on {gpu} GPUs alone
  NOTE_PACKING_DROPPED:
    role: ROLE_REPAIR
    text: dropped {text}, whose output this driver for CUDA {version} cannot load
  NOTE_NOT_REPAIRED: {role: ROLE_LOUD_WARNING, text: "not repaired: {text}"}

  NOTE_NATIVE_WITHOUT_GPU:
    role: ROLE_WARNING
    text: "warning: no GPU is visible, so native means nvcc's default target"
  NOTE_FEATURES_LEFT_OUT:
    role: ROLE_LOUD_WARNING
    text: "warning: as max_arch asks, code behind the feature macros of {image} is left out"
  NOTE_EMPTY_KERNELS_TRAP:
    role: ROLE_LOUD_WARNING
    text: "warning: kernels that are empty for {image}, and not for another arch, trap when launched"
  NOTE_CUBIN_MISFITS: {role: ROLE_WARNING, text: "warning: a cubin for {image} will not load on a {gpu} GPU"}
  NOTE_GPU_CANNOT_RUN: {role: ROLE_WARNING, text: "warning: the {gpu} GPU here cannot run the result"}
  NOTE_DRIVER_CANNOT_RUN:
    role: ROLE_WARNING
    text: "warning: the {gpu} GPU here cannot run the result, since its driver is for CUDA {version}"
  NOTE_NOT_ASSEMBLED: {role: ROLE_WARNING, text: "warning: no native code for sm_{number}: {parts}"}
  NOTE_TARGETS_AS_WRITTEN:
    role: ROLE_WARNING
    text: "warning: the command fails with the targets for the {gpus} GPU, so it is built as without
      --fit, and may not run there ({text})"

  NOTE_NO_ASSEMBLER_KNOWS: {text: "no ptxas on this machine knows it"}
  NOTE_NO_ASSEMBLER_AT: {text: "no ptxas at {text}"}
  NOTE_NAMED_ASSEMBLER_LACKS: {text: "{text} does not know it"}
  NOTE_ASSEMBLER_LACKS: {text: "ptxas {version} does not know it"}
  NOTE_ASSEMBLER_TOO_NEW: {text: "the driver is for CUDA {version}, too old for the code of {text}"}
  NOTE_IS_LTO: {text: "it cannot be made from LTO IR"}
  NOTE_IS_DRY_RUN: {text: "the steps that --dryrun lists cannot include it"}
  NOTE_NO_SCRATCH: {text: "the temporary directory cannot be written"}
  NOTE_NO_STAND_INS: {text: "the shim's links cannot be put into the temporary directory"}
  NOTE_NO_PROFILE: {text: "nvcc does not show its profile"}
  NOTE_STEPS_HIDDEN: {text: "a script in front of nvcc keeps the shim out of its steps"}
  NOTE_NO_NVLINK: {text: "there is no nvlink beside the assembler"}
  NOTE_LINK_NOT_WHOLE: {text: "the link would lack {text}, since an input has no code for it"}
  NOTE_TOOL_FAILED: {text: "the newer tool failed"}
  NOTE_TOOL_SAYS: {text: "{text}"}
