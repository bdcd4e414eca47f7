// The objects that a link takes, by themselves or in archives.
#ifndef LINK_INPUTS_H
#define LINK_INPUTS_H

#include "binary/elf.h"
#include "repair/command.h"

typedef struct {
    const char *path; // of the object, or of its archive
    bool is_member;
    Span bytes;
    Elf elf;
} LinkObject;

typedef enum {
    SYMBOL_USED,   // and not defined
    SYMBOL_ZEROED, // a variable with no bytes in the file
    SYMBOL_DATA,   // any other variable
    SYMBOL_OTHER,  // such as a function
    SYMBOL_SOURCE, // the name of the file that was compiled
} SymbolKind;

typedef struct {
    const char *name;
    SymbolKind kind;
    uint64_t size;
} LinkSymbol;

typedef LIST(LinkSymbol) LinkSymbols;

// The folders that the link searches for libraries, without the system's own.
Strings link_inputs_folders(const FailedCommand *command);
// In the order of the command. The toolkit's own archives are passed over.
void link_inputs_visit(const FailedCommand *command, void (*visit)(const LinkObject *, void *),
                       void *state);
// Its source, and the global symbols that are neither weak nor common.
LinkSymbols link_inputs_symbols(const LinkObject *object);

#endif
