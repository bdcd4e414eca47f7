#include "nvcc/grammar.h"

#include <string.h>

static bool is_code(const char *name, const Toolkit *toolkit)
{
    // The keywords of -arch have no underscore.
    return strchr(name, '_') && toolkit_has_name(toolkit, name);
}

static bool accepts_codes(const char *value, const Toolkit *toolkit)
{
    Strings names = {0};
    bool accepted = words_of_list(value, toolkit_has_quirk(toolkit, QUIRK_BRACKETS_GROUP), &names);
    FOR_EACH (const char *, name, names)
        accepted &= is_code(*name, toolkit);
    return accepted;
}

// Unlike every other list, this one is not trimmed and may have no empty piece.
static bool accepts_gencode_codes(const char *codes, const Toolkit *toolkit)
{
    do {
        size_t length = strcspn(codes, ",");
        if (!is_code(text_copy(codes, length), toolkit))
            return false;
        codes += length;
    } while (*codes++);
    return true;
}

static bool accepts_gencode(const char *value, const Toolkit *toolkit)
{
    Strings items = {0};
    if (!words_of_list(value, true, &items) || items.count != 2)
        return false;
    size_t arch_index = text_after(items.items[0], "arch=") ? 0 : 1;
    const char *arch = text_after(items.items[arch_index], "arch=");
    const char *codes = text_after(items.items[1 - arch_index], "code=");
    return arch && codes && is_code(arch, toolkit) && !text_after(arch, "sm_") &&
           accepts_gencode_codes(codes, toolkit);
}

bool grammar_accepts_option(const Option *option, const Toolkit *toolkit)
{
    if (option->misplaced)
        return false;
    if (option->meaning == OPTION_ARCH)
        return toolkit_has_name(toolkit, option->value);
    return option->meaning == OPTION_CODE ? accepts_codes(option->value, toolkit)
                                          : accepts_gencode(option->value, toolkit);
}

static bool has_item_without_key(const char *value)
{
    Strings items = {0};
    bool found = !words_of_list(value, true, &items);
    FOR_EACH (const char *, item, items)
        found |= !strchr(*item, '=');
    return found;
}

// Before it prints its version or help, nvcc checks only what it checks while parsing.
static bool is_checked(const Request *request, const Option *option, const Option *last_arch,
                       const Toolkit *toolkit)
{
    // An empty -code is valid, and the word after it a file that this mode never looks at.
    if (option->meaning == OPTION_CODE)
        return !option->misplaced || request->mode != MODE_INFORMATION;
    if (option->meaning == OPTION_ARCH && toolkit_has_quirk(toolkit, QUIRK_CHECKS_EVERY_ARCH))
        return true;
    if (request->mode == MODE_INFORMATION)
        return option->meaning == OPTION_GENCODE && !option->misplaced &&
               has_item_without_key(option->value);
    return option->meaning == OPTION_GENCODE || option == last_arch || option->misplaced;
}

bool grammar_accepts(const Request *request, const Toolkit *toolkit)
{
    const Option *last_arch = request_option(request, OPTION_ARCH);
    bool real_arch = last_arch && text_after(last_arch->value, "sm_");
    if (last_arch && text_after(last_arch->value, "all") && request->mode != MODE_INFORMATION &&
        toolkit_has_quirk(toolkit, QUIRK_LTO_KEYWORD_CRASHES) && request_is_lto_compile(request))
        return false;
    FOR_EACH (const Option, option, request->targets) {
        if (!is_checked(request, option, last_arch, toolkit))
            continue;
        if (!grammar_accepts_option(option, toolkit))
            return false;
        bool has_codes = option->meaning == OPTION_CODE && strchr(option->value, '_');
        if (has_codes && real_arch && request->mode != MODE_INFORMATION)
            return false;
    }
    return true;
}
