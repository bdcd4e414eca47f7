#include "repair/common_symbols.h"

#include "base/path.h"
#include "base/pattern.h"
#include "repair/c_declarations.h"
#include "repair/link_inputs.h"

#include <stdlib.h>
#include <string.h>

enum { ELF_MACHINE_X86_64 = 62 };

#define NEVER_MERGED ""

typedef struct {
    const char *path, *source;
    bool is_member, is_x86;
    Strings texts; // of the files that may be its source, once they have been looked for
} Owner;

typedef struct {
    LinkSymbol symbol;
    Owner *owner;
    size_t order;
} Definition;

typedef LIST(Definition) Definitions;

static void add_definitions(const LinkObject *object, void *state)
{
    Definitions *all = state;
    Owner *owner = mem_alloc(1, sizeof *owner);
    *owner = (Owner){object->path, "", object->is_member,
                     .is_x86 = object->elf.machine == ELF_MACHINE_X86_64};
    LinkSymbols symbols = link_inputs_symbols(object);
    FOR_EACH (const LinkSymbol, symbol, symbols)
        if (symbol->kind == SYMBOL_SOURCE)
            owner->source = path_base(symbol->name);
        else if (symbol->kind != SYMBOL_USED)
            LIST_PUSH(all, (Definition){*symbol, owner, all->count});
}

static int compare_definitions(const void *left, const void *right)
{
    const Definition *one = left, *other = right;
    int order = strcmp(one->symbol.name, other->symbol.name);
    return order ? order : (one->order > other->order) - (one->order < other->order);
}

// Sorted, with one for each error. mold names the files first.
static Strings reported_names(const ToolError *errors)
{
    Strings names = {0};
    for (const ToolError *error = errors; error->line; error++) {
        const char *name =
            text_after(error->message, "duplicate symbol: ")
                ? strrchr(error->message, ' ') + 1
                : pattern_capture("*multiple definition of '{name}'*", error->message, "{name}");
        if (name)
            LIST_PUSH(&names, name);
    }
    return strings_sorted(names);
}

static const char *with_advice(const Definition *definition, const char *reason)
{
    return text_format("%s is defined twice, and %s. If a C header defines it, build again from "
                       "clean with -fcommon in CFLAGS",
                       definition->symbol.name, reason);
}

// An object does not tell "int n;" from "int n = 0;", so its source must.
static const char *obstacle_of(const Definition *definition, bool may_have_value)
{
    Owner *owner = definition->owner;
    if (!text_ends_with(owner->source, ".c") || definition->symbol.kind == SYMBOL_OTHER)
        return NEVER_MERGED;
    // Elsewhere a file reaches its variables by their places in its own section.
    if (!owner->is_x86)
        return with_advice(definition, "each file could keep its own copy on this processor");
    if (may_have_value)
        return NULL;
    if (definition->symbol.kind == SYMBOL_DATA)
        return with_advice(definition, text_format("its value in %s would be lost", owner->source));
    if (!owner->texts.count)
        owner->texts = c_declarations_sources_near(path_parent(owner->path), owner->source);
    FOR_EACH (const char *, text, owner->texts)
        if (c_declarations_initialize(*text, definition->symbol.name))
            return with_advice(definition, text_format("%s gives it a value", owner->source));
    return owner->texts.count
               ? NULL
               : with_advice(definition, text_format("%s is not found", owner->source));
}

// Later definitions must have no value, and must fit in the first. The linker takes the members of
// an archive in an order of its own, so there any may be the first.
static const char *obstacle_among(const Definition *first, size_t count)
{
    bool is_ordered = !first->owner->is_member;
    for (const Definition *definition = first; definition < first + count; definition++) {
        const char *obstacle = obstacle_of(definition, definition == first && is_ordered);
        if (obstacle)
            return obstacle;
        if (is_ordered ? definition->symbol.size > first->symbol.size
                       : definition->symbol.size != first->symbol.size)
            return with_advice(definition, "its sizes differ");
    }
    return NULL;
}

const char *common_symbols_obstacle(const FailedCommand *command, const ToolError *errors)
{
    Definitions all = {0};
    link_inputs_visit(command, add_definitions, &all);
    Strings reported = reported_names(errors);
    if (!all.count || !reported.count)
        return NEVER_MERGED;
    qsort(all.items, all.count, sizeof *all.items, compare_definitions);
    // lld stops after twenty errors.
    bool is_list_whole = true;
    for (const ToolError *error = errors; error->line; error++)
        is_list_whole &= !text_after(error->message, "too many errors");
    size_t explained = 0;
    for (size_t at = 0, count; at < all.count; at += count) {
        const Definition *first = &all.items[at];
        size_t loose = 0, errors_about = 0;
        for (count = 0;
             at + count < all.count && text_equal(first[count].symbol.name, first->symbol.name);
             count++)
            loose += !first[count].owner->is_member;
        while (explained < reported.count &&
               text_equal(reported.items[explained], first->symbol.name)) {
            explained++;
            errors_about++;
        }
        // The rest would be in a library that is out of sight.
        if (errors_about >= count)
            return NEVER_MERGED;
        const char *obstacle = errors_about || loose > 1 || (count > 1 && !is_list_whole)
                                   ? obstacle_among(first, count)
                                   : NULL;
        if (obstacle)
            return obstacle;
    }
    return explained == reported.count ? NULL : NEVER_MERGED;
}
