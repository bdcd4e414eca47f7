#include "ptx/kernels.h"

#include "ptx/module.h"

#include <string.h>

static bool is_empty(PtxFunction *kernel)
{
    enum { LONGEST = 4096 }; // spares the parsing of real kernels
    if (strlen(kernel->body) > LONGEST)
        return false;
    PtxStatements statements = ptx_statements(kernel);
    FOR_EACH (const PtxStatement, statement, statements) {
        // Under -G a kernel copies its parameters to the stack.
        bool uses_stack =
            statement->operands.count && text_after(statement->operands.items[0], "[%SP");
        if (statement->kind == PTX_INSTRUCTION && !uses_stack &&
            !ptx_is(statement, "ret exit trap bra* mov* cvta* ld.param*"))
            return false;
    }
    return true;
}

static Strings kernels_that(const char *ptx, bool are_empty)
{
    Strings names = {0};
    PtxModule module = ptx_module(ptx);
    FOR_EACH (PtxFunction, function, module.functions)
        if (function->is_kernel && is_empty(function) == are_empty &&
            !strstr(function->name, "11EmptyKernel"))
            LIST_PUSH(&names, function->name);
    return names;
}

Strings kernels_empty(const char *ptx)
{
    return kernels_that(ptx, true);
}

Strings kernels_emptied(const char *ptx, const char *other)
{
    Strings emptied = {0}, empty = kernels_empty(ptx), busy = kernels_that(other, false);
    FOR_EACH (const char *, name, empty)
        if (strings_contain(busy, *name))
            LIST_PUSH(&emptied, *name);
    return emptied;
}

const char *kernels_trapping(const char *ptx, Strings names)
{
    PtxModule module = ptx_module(ptx);
    FOR_EACH (PtxFunction, function, module.functions) {
        PtxStatements statements =
            strings_contain(names, function->name) ? ptx_statements(function) : (PtxStatements){0};
        FOR_EACH (PtxStatement, statement, statements)
            if (ptx_is(statement, "ret exit"))
                statement->replacement = "trap;";
    }
    return ptx_module_text(&module);
}
