// Splits PTX into functions and statements, and joins it again with the edits made to them.
#ifndef PTX_MODULE_H
#define PTX_MODULE_H

#include "base/text.h"

typedef enum { PTX_INSTRUCTION, PTX_LABEL, PTX_DIRECTIVE, PTX_OPEN, PTX_CLOSE } PtxStatementKind;

typedef struct {
    PtxStatementKind kind;
    const char *start, *end; // in the function's body
    const char *name;        // the opcode with its modifiers, the label, or the directive
    const char *guard;       // "%p1" or "!%p1"; empty if it has none
    Strings operands;
    size_t scope;            // the index of the brace around it, plus one; 0 in the body itself
    const char *added;       // to go before it, or NULL
    const char *replacement; // or NULL
} PtxStatement;

typedef LIST(PtxStatement) PtxStatements;

typedef struct {
    const char *name;
    bool is_kernel;
    const char *start;        // of its body in the module, after the brace
    const char *body;         // a copy
    PtxStatements statements; // empty until ptx_statements is called
} PtxFunction;

typedef struct {
    const char *text;
    LIST(PtxFunction) functions; // those with a body
} PtxModule;

PtxModule ptx_module(const char *text);
PtxStatements ptx_statements(PtxFunction *function);
// After whatever has been added there already.
void ptx_add_before(PtxStatement *statement, const char *text);
const char *ptx_module_text(const PtxModule *module);

// Whether it is an instruction, and `opcodes`, patterns separated by spaces, have its opcode.
bool ptx_is(const PtxStatement *statement, const char *opcodes);
// The function that a call names, or its register. NULL for any other statement.
const char *ptx_callee(const PtxStatement *statement);
// Moves past white space and comments.
const char *ptx_skip_blanks(const char *text);

#endif
