#include "ptx/instructions.h"

#include <string.h>

#define TANH "tanh.approx.f32"

bool instructions_may_be_old(const char *ptx)
{
    static const char stems[][8] = {"shfl.", "vote."};
    for (size_t i = 0; i < COUNT_OF(stems); i++)
        for (const char *at = ptx; (at = strstr(at, stems[i])); at++)
            if (!text_after_marker(at, strcspn(at, " \t\n"), ".sync"))
                return true;
    return false;
}

static const char *guard_of(const PtxStatement *statement)
{
    return *statement->guard ? text_format("@%s ", statement->guard) : "";
}

void instructions_make_new(PtxFunction *function)
{
    PtxStatements statements = ptx_statements(function);
    FOR_EACH (PtxStatement, statement, statements) {
        if (!ptx_is(statement, PTX_OLD_INSTRUCTIONS))
            continue;
        const char *modifiers = strchr(statement->name, '.');
        const char *narrowing = *statement->guard
                                    ? text_format("vote.sync.ballot.b32 nvcc_shim_active, %s, "
                                                  "nvcc_shim_active; ",
                                                  statement->guard)
                                    : "";
        statement->replacement =
            text_format("{ .reg .b32 nvcc_shim_active; activemask.b32 nvcc_shim_active; "
                        "%s%s%.*s.sync%s %s, nvcc_shim_active; }",
                        narrowing, guard_of(statement), (int)(modifiers - statement->name),
                        statement->name, modifiers, strings_join(statement->operands, ", "));
    }
}

// 1 - 2 / (exp(2x) + 1), which loses digits near zero; below 0.3 the Taylor series takes over.
static const char *tanh_formula(const PtxStatement *statement)
{
    static const char formula[] =
        "mul.f32 $far, $x, 2.885390082; ex2.approx.f32 $far, $far;"
        " add.f32 $far, $far, 1.0; rcp.approx.f32 $far, $far;"
        " fma.rn.f32 $far, $far, -2.0, 1.0; mul.f32 $square, $x, $x;"
        " fma.rn.f32 $near, $square, 0.021869489, -0.053968254;"
        " fma.rn.f32 $near, $near, $square, 0.133333333;"
        " fma.rn.f32 $near, $near, $square, -0.333333333;"
        " fma.rn.f32 $near, $near, $square, 1.0; mul.f32 $near, $near, $x;"
        " setp.lt.f32 $is_near, $square, 0.09;";
    return text_format("{ .reg .f32 $x, $square, $near, $far; .reg .pred $is_near; mov.f32 $x, %s; "
                       "%s %sselp.f32 %s, $near, $far, $is_near; }",
                       statement->operands.items[1], formula, guard_of(statement),
                       statement->operands.items[0]);
}

const char *instructions_for_old_target(const char *ptx)
{
    if (!strstr(ptx, TANH))
        return ptx;
    PtxModule module = ptx_module(ptx);
    FOR_EACH (PtxFunction, function, module.functions) {
        PtxStatements statements = ptx_statements(function);
        FOR_EACH (PtxStatement, statement, statements)
            if (ptx_is(statement, TANH) && statement->operands.count == 2)
                statement->replacement = tanh_formula(statement);
    }
    return ptx_module_text(&module);
}
