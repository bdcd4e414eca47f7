#include "repair/link_inputs.h"

#include "base/path.h"
#include "base/pattern.h"
#include "binary/archive.h"
#include "os/environment.h"
#include "os/fs.h"

enum { SYMBOL_SIZE = 24, BIND_GLOBAL = 1, TYPE_OBJECT = 1, TYPE_FILE = 4, INDEX_COMMON = 0xfff2 };

Strings link_inputs_folders(const FailedCommand *command)
{
    return strings_concat(command_folders(command, "-L"),
                          text_split(environment_or("LIBRARY_PATH", ""), ":"));
}

// NULL if -l`name` is a shared library, or the system's.
static const char *archive_of(const char *name, Strings folders)
{
    FOR_EACH (const char *, folder, folders) {
        const char *archive = text_format("%s/lib%s.a", *folder, name);
        if (fs_exists(text_format("%s/lib%s.so", *folder, name)))
            return NULL;
        if (fs_exists(archive))
            return archive;
    }
    return NULL;
}

static Strings files_of(const FailedCommand *command)
{
    Strings files = {0}, inputs = command_inputs(command);
    FOR_EACH (const char *, input, inputs)
        if (pattern_any_matches(OBJECT_FILES, *input))
            LIST_PUSH(&files, *input);
    Strings libraries = command_folders(command, "-l"), folders = link_inputs_folders(command);
    FOR_EACH (const char *, library, libraries) {
        const char *archive = archive_of(*library, folders);
        if (archive && !fs_exists(path_join(path_parent(archive), "libcudart_static.a")))
            LIST_PUSH(&files, archive);
    }
    return files;
}

void link_inputs_visit(const FailedCommand *command, void (*visit)(const LinkObject *, void *),
                       void *state)
{
    Strings files = files_of(command), archives = {0};
    FOR_EACH (const char *, path, files) {
        Span file;
        if (strings_contain(archives, *path) || !span_open(*path, &file))
            continue;
        Members members = {0};
        if (archive_is(file) && archive_members(file, &members))
            LIST_PUSH(&archives, *path);
        else
            LIST_PUSH(&members, file);
        FOR_EACH (const Span, member, members) {
            LinkObject object = {*path, archive_is(file), .bytes = *member};
            if (elf_is(*member) && elf_read(*member, &object.elf))
                visit(&object, state);
        }
        span_close(file);
    }
}

static const char *contents(const LinkObject *object, uint64_t index, uint64_t *size)
{
    Span part;
    if (index >= object->elf.sections.count)
        return NULL;
    const Section *section = &object->elf.sections.items[index];
    *size = section->size;
    return span_part(object->bytes, section->offset, section->size, &part) ? span_copy(part) : NULL;
}

static SymbolKind kind_of(const Elf *elf, unsigned type, uint64_t index)
{
    if (!index)
        return SYMBOL_USED;
    if (type != TYPE_OBJECT || index >= elf->sections.count)
        return type == TYPE_FILE ? SYMBOL_SOURCE : SYMBOL_OTHER;
    return elf->sections.items[index].type == ELF_SECTION_WITHOUT_BYTES ? SYMBOL_ZEROED
                                                                        : SYMBOL_DATA;
}

LinkSymbols link_inputs_symbols(const LinkObject *object)
{
    LinkSymbols symbols = {0};
    const Elf *elf = &object->elf;
    size_t place = 0;
    while (place < elf->sections.count && elf->sections.items[place].type != ELF_SECTION_SYMBOLS)
        place++;
    uint64_t size = 0, names_size = 0;
    const unsigned char *table = (const unsigned char *)contents(object, place, &size);
    const char *names =
        table ? contents(object, elf->sections.items[place].link, &names_size) : NULL;
    for (uint64_t at = 0; names && at + SYMBOL_SIZE <= size; at += SYMBOL_SIZE) {
        const unsigned char *entry = table + at;
        uint64_t name = span_number(entry, 4), index = span_number(entry + 6, 2);
        unsigned type = entry[4] & 0xfU, binding = entry[4] >> 4U;
        if (name < names_size &&
            (type == TYPE_FILE || (binding == BIND_GLOBAL && index != INDEX_COMMON)))
            LIST_PUSH(&symbols, (LinkSymbol){names + name, kind_of(elf, type, index),
                                             span_number(entry + 16, 8)});
    }
    return symbols;
}
