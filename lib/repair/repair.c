#include "repair/repair.h"

#include "base/pattern.h"
#include "base/version.h"

// C has a meaning for the table's word.
#define for compiler
static const Repair repairs[] = {
#include "repairs-repairs.inc"
};
#undef for

const Repair *repair_at(size_t index)
{
    return index < COUNT_OF(repairs) ? &repairs[index] : NULL;
}

static bool has_sign(const Repair *repair, const char *message)
{
    Strings signs = text_split(repair->signs ? repair->signs : "", "\n");
    FOR_EACH (const char *, sign, signs)
        if (pattern_matches(text_format("*%s*", text_replace(*sign, "\"", "'")), message))
            return true;
    return false;
}

// g++ and nvcc word these errors in other ways. clang has one wording for types in C and C++.
static bool is_from_c_or_linker(const ToolError *error)
{
    Strings signs =
        STRINGS("implicit*declar*", "*' undeclared *", "call to undeclared *", "undefined *");
    FOR_EACH (const char *, sign, signs)
        if (pattern_matches(*sign, error->message))
            return true;
    return text_after(error->message, "unknown type name") &&
           pattern_matches("*.c:*", error->place);
}

bool repair_answers(const Repair *repair, const ToolError *error, int cuda_version)
{
    if (repair->only_cxx && is_from_c_or_linker(error))
        return false;
    if (cuda_version && ((repair->from && cuda_version < version_parse(repair->from)) ||
                         (repair->to && cuda_version > version_parse(repair->to))))
        return false;
    // A link may have thousands of errors, and each is held against every row.
    MemMark mark = mem_mark();
    bool does = tool_error_misses(error, repair->names) || has_sign(repair, error->message) ||
                (*error->file && pattern_any_matches(repair->files, error->file));
    mem_release_to(mark);
    return does;
}

const Repair *repair_for(const ToolError *error, int cuda_version)
{
    for (size_t i = 0; i < COUNT_OF(repairs); i++)
        if (!repairs[i].is_guess && repair_answers(&repairs[i], error, cuda_version))
            return &repairs[i];
    return NULL;
}

Strings repair_words(const char *field)
{
    return text_split(field ? field : "", " \n");
}

const char *repair_macro(const Repair *repair)
{
    return text_format("NVCC_SHIM_REPAIR_%s", repair->id);
}
