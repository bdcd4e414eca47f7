#include "steps/newer_ptx.h"

#include "base/version.h"
#include "ptx/header.h"
#include "steps/tool.h"
#include "toolkits/assembler.h"

#include <string.h>

// PTX that is the output itself is only read, as nvcc would assemble none of it.
static Attempt check(const Assignment *assignment, const char *ptxas, const char *ptx)
{
    ImageKind kind = assignment->container == CONTAINER_PTX ? KIND_PTX : KIND_SASS;
    Strings argv = STRINGS(ptxas, "-O0", text_format("-arch=%s", arch_name(kind, ptx_target(ptx))),
                           tool_save(assignment->scratch, "device.ptx", ptx), "-o",
                           tool_new_file(assignment->scratch, "unused.cubin"));
    if (assignment->is_relocatable || kind == KIND_PTX)
        LIST_PUSH(&argv, "--compile-only");
    return tool_try(argv);
}

// It need not suit the driver, since its SASS is not kept.
static const char *find_checker(const Assignment *assignment, Arch target)
{
    Strings candidates =
        strings_concat(assembler_candidates(assignment->assembler_setting, assignment->seconds),
                       assembler_candidates("auto", assignment->seconds));
    return assembler_newest_with(candidates, target, assignment->seconds);
}

// Inline PTX may be newer than its target, and ptxas names the version that it needs.
static int version_needed(const char *messages)
{
    static const char marker[] = "requires PTX ISA .version ";
    int highest = 0;
    for (const char *at = messages; (at = strstr(at, marker)); at++) {
        int version = version_parse(at + strlen(marker));
        highest = version > highest ? version : highest;
    }
    return highest;
}

NewerPtx newer_ptx_make(const Assignment *assignment, const char *ptx, Arch target)
{
    const Release *first = catalog_first_with(target);
    const char *renamed = first ? ptx_relabelled(ptx, target, version_parse(first->ptx)) : ptx;
    Attempt attempt = check(assignment, "ptxas", ptx);
    if (process_succeeded(attempt.ending))
        return (NewerPtx){.ptx = renamed};
    const char *checker = first ? find_checker(assignment, target) : NULL;
    if (!checker)
        return (NewerPtx){.messages = attempt.output, .reason = NOTE_NO_PTXAS_CHECKS};
    for (;;) {
        attempt = check(assignment, checker, renamed);
        if (process_succeeded(attempt.ending))
            return (NewerPtx){.ptx = renamed};
        if (version_needed(attempt.output) <= ptx_version(renamed))
            return (NewerPtx){.messages = attempt.output};
        renamed = ptx_relabelled(renamed, target, version_needed(attempt.output));
    }
}
