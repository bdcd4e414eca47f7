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

// `lines` has one pattern on each.
static bool has_any(const char *lines, const char *text)
{
    Strings signs = text_split(lines ? lines : "", "\n");
    FOR_EACH (const char *, sign, signs)
        if (pattern_matches(text_format("*%s*", text_replace(*sign, "\"", "'")), text))
            return true;
    return false;
}

bool repair_answers(const Repair *repair, const ToolError *error, int cuda_version)
{
    if (repair->not_in_links && text_after(error->message, "undefined "))
        return false;
    if (cuda_version && repair->from && cuda_version < version_parse(repair->from))
        return false;
    // A link may have thousands of errors, and each is held against every row.
    MemMark mark = mem_mark();
    // Only some linkers put a colon after the name of a library.
    const char *message = text_format("%s:", error->message);
    bool does =
        (tool_error_misses(error, repair->names) || has_any(repair->signs, message) ||
         (*error->file && pattern_any_matches(repair->files, error->file))) &&
        !has_any(repair->except, message) &&
        (!repair->with || has_any(repair->with, text_format("%s\n%s", message,
                                                            error->details ? error->details : "")));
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

const Repair *repair_for_first(ToolErrors errors)
{
    return errors.count ? repair_for(errors.items, 0) : NULL;
}

Strings repair_words(const char *field)
{
    return text_split(field ? field : "", " \n");
}

const char *repair_macro(const Repair *repair)
{
    return text_format("NVCC_SHIM_REPAIR_%s", repair->id);
}
