// A fact about a command that its user may be told. config/notes.yaml has the words for each.
#ifndef NOTE_H
#define NOTE_H

#include "target/arch.h"

typedef enum {
    NOTE_NONE,

    // Why nvcc would refuse the command as it is. `text` is an option, or a file.
    NOTE_MALFORMED,
    NOTE_TAKEN_AS_NATIVE,
    NOTE_KEYWORD_REFUSED,
    NOTE_KEYWORD_PAST_LIMIT,
    NOTE_KEYWORD_CRASHES,
    NOTE_REAL_ARCH_BESIDE_CODE,
    NOTE_OVERRIDDEN_BUT_CHECKED,
    NOTE_COLLISION,
    NOTE_FAMILY_FROM_PLAIN,
    NOTE_TILES_NEED_MORE,
    NOTE_NATIVE_IS_NAMED,
    NOTE_LACKING,
    NOTE_NVRTC_LACKING,
    NOTE_ADDED_IN,
    NOTE_LAST_IN,
    NOTE_IN_NO_TOOLKIT,
    NOTE_HAS_NO_LTO,
    NOTE_ALL_REMOVED,
    NOTE_ALL_TOO_NEW,
    NOTE_PAST_LIMIT,
    NOTE_TARGET,
    NOTE_COVERING,
    NOTE_COVERING_DEFAULT,
    NOTE_KEEPING_ONLY,
    NOTE_ONLY_WITHOUT_GPU,
    NOTE_BYTE_ORDER_MARK,
    NOTE_UTF16,
    NOTE_BROKEN,

    // Why it cannot be mended.
    NOTE_SUFFIX_WITHOUT_GPU,
    NOTE_KEYWORD_WITH_TARGET,
    NOTE_IMPOSSIBLE_IMAGE,
    NOTE_SEVERAL_SOURCES,
    NOTE_NOT_A_PAIR,
    NOTE_LTO_SEVERAL_TARGETS,
    NOTE_SWALLOWED_ARGUMENT,
    NOTE_NOT_IN_LTO_COMPILE,
    NOTE_LTO_NEEDS_RDC,
    NOTE_CODE_WITHOUT_ARCH,
    NOTE_TOO_MANY_IMAGES,
    NOTE_NOTHING_TO_BUILD,
    NOTE_NO_GPU_FOR_NONSENSE,
    NOTE_SEVERAL_TARGETS,
    NOTE_CUBIN_WITHOUT_SASS,
    NOTE_UNBUILDABLE,
    NOTE_LEFT_TO_NVCC,
    NOTE_NEEDS_OLDER_NVRTC,

    // Why source cannot be built as asked. `text` is its place, and the part is one of the rest.
    NOTE_NEEDS_NEWER_TOOLKIT,
    NOTE_NEEDS_OLDER_TOOLKIT,
    NOTE_NEEDS_FUTURE_TOOLKIT,
    NOTE_NEEDS_OLD_SCHEDULING,
    NOTE_DOES_NOT_COMPILE,
    NOTE_BEHIND_VERSION,
    NOTE_NO_PTXAS_CHECKS,
    NOTE_UNKNOWN_PTX_VERSION,
    NOTE_LINK_TAKES_LOWER,
    NOTE_TARGET_MUST_BE_NEW,
    NOTE_IR_LOSES_STEP,
    NOTE_TOOLKIT_TOO_OLD,

    // What is given up.
    NOTE_DROPPED,
    NOTE_DROPPED_NONSENSE,
    NOTE_LTO_TAKES_LOWEST,
    NOTE_GPUS_LOST,
    NOTE_STRICT,
    NOTE_WOULD_LOWER_ARCH,
    NOTE_WOULD_LOSE_FEATURES,
    NOTE_WOULD_LOSE_MACHINE_CODE,
    NOTE_WOULD_LOSE_GPUS,

    // What is built.
    NOTE_PREPROCESSING,
    NOTE_BUILDING,
    NOTE_BUILDING_FATBIN,
    NOTE_BUILDING_PTX_FOR_CUBIN,
    NOTE_BUILDING_ASSEMBLED_CUBIN,
    NOTE_ALSO_ASSEMBLED,
    NOTE_WITH_OLD_SCHEDULING,
    NOTE_WITH_REJOINS,
    NOTE_READ_FOR,
    NOTE_WITHOUT_LTO,
    NOTE_BY_JIT,
    NOTE_NEEDS_DRIVER,

    // The repairs of `compat`.
    NOTE_REPAIRED,
    NOTE_OPTION_DROPPED,
    NOTE_DIALECT_RENAMED,
    NOTE_HOST_COMPILER_REPLACED,
    NOTE_EXCHANGES_REJOINED,
    NOTE_OLD_INSTRUCTIONS_REPLACED,
    NOTE_SPECIFIC_TARGET,
    NOTE_PACKING_DROPPED,
    NOTE_NOT_REPAIRED,

    // Warnings.
    NOTE_NATIVE_WITHOUT_GPU,
    NOTE_FEATURES_LEFT_OUT,
    NOTE_EMPTY_KERNELS_TRAP,
    NOTE_CUBIN_MISFITS,
    NOTE_GPU_CANNOT_RUN,
    NOTE_DRIVER_CANNOT_RUN,
    NOTE_NOT_ASSEMBLED,
    NOTE_TARGETS_AS_WRITTEN,

    // Why a step of ours is not taken.
    NOTE_NO_ASSEMBLER_KNOWS,
    NOTE_NO_ASSEMBLER_AT,
    NOTE_NAMED_ASSEMBLER_LACKS,
    NOTE_ASSEMBLER_LACKS,
    NOTE_ASSEMBLER_TOO_NEW,
    NOTE_IS_LTO,
    NOTE_IS_DRY_RUN,
    NOTE_NO_SCRATCH,
    NOTE_NO_STAND_INS,
    NOTE_NO_PROFILE,
    NOTE_STEPS_HIDDEN,
    NOTE_NO_NVLINK,
    NOTE_LINK_NOT_WHOLE,
    NOTE_TOOL_FAILED,
    NOTE_TOOL_SAYS,

    NOTE_COUNT,
} NoteType;

// What a note is to its reader, which decides where it is shown. The summary of `run` stores these
// letters, and may be read by another release.
typedef enum {
    ROLE_REASON = 'r',  // why the targets change
    ROLE_OUTCOME = 'o', // what is built instead
    ROLE_REPAIR = 'p',
    ROLE_WARNING = 'w',
    ROLE_LOUD_WARNING = '!', // one that nothing may hide
} NoteRole;

typedef struct Note Note;

typedef LIST(Note) Notes;

// Each type uses only some of these.
struct Note {
    NoteType type;
    const char *text;
    int number, version;
    Image image;
    Images images;
    Numbers gpus;
    Notes parts; // the notes that complete this one's sentence
};

// `note`, with `part` as its only part.
Note note_with(Note note, Note part);
void notes_extend(Notes *notes, Notes more);

#endif
