#include "ptx/module.h"

#include "base/pattern.h"

#include <ctype.h>
#include <string.h>

const char *ptx_skip_blanks(const char *text)
{
    for (;;) {
        text += strspn(text, " \t\r\n");
        if (text_after(text, "//"))
            text += strcspn(text, "\n");
        else if (text_after(text, "/*") && strstr(text + 2, "*/"))
            text = strstr(text + 2, "*/") + 2;
        else
            return text;
    }
}

// The next of `wanted` outside comments and strings, or the end. They must include / and ".
static const char *find_in_code(const char *text, const char *wanted)
{
    for (;;) {
        text += strcspn(text, wanted);
        if (*text == '"') {
            text += 1 + strcspn(text + 1, "\"\n");
            text += *text != 0;
        } else if (*text == '/') {
            const char *next = ptx_skip_blanks(text);
            text = next + (next == text);
        } else {
            return text;
        }
    }
}

// Inline PTX has braces too, even in the first column, so they are counted.
static const char *closing_brace(const char *text)
{
    for (int depth = 1; *(text = find_in_code(text, "{}/\"")); text++) {
        depth += *text == '{' ? 1 : -1;
        if (!depth)
            break;
    }
    return text;
}

static size_t name_length(const char *text)
{
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || (text[length] && strchr("_$%", text[length])))
        length++;
    return length;
}

// Attributes and the returned value come before the name.
static const char *function_name(const char *text)
{
    while (*(text = ptx_skip_blanks(text)) == '(' || *text == '.' || *text == ')')
        text += *text == ')' ? 1 : strcspn(text, ")");
    return text_copy(text, name_length(text));
}

PtxModule ptx_module(const char *text)
{
    PtxModule module = {.text = text};
    PtxFunction next = {0};
    for (const char *at = text; *(at = find_in_code(at, ".;{/\"")); at += *at != 0) {
        if (*at == '{') {
            next.start = at + 1;
            at = closing_brace(next.start);
            if (next.name) {
                next.body = text_copy(next.start, (size_t)(at - next.start));
                LIST_PUSH(&module.functions, next);
            }
        }
        const char *directive = text_copy(at, *at == '.' ? 1 + name_length(at + 1) : 0);
        if (text_has_word(".entry .func", directive))
            next = (PtxFunction){function_name(at + strlen(directive)),
                                 .is_kernel = text_equal(directive, ".entry")};
        else if (*at != '.')
            next.name = NULL;
    }
    return module;
}

static Strings split_operands(const char *at, const char *end)
{
    Strings operands = {0};
    Buffer operand = {0};
    for (int depth = 0; (at = ptx_skip_blanks(at)) < end; at++) {
        depth += (strchr("[({", *at) != NULL) - (strchr("])}", *at) != NULL);
        if (*at != ',' || depth) {
            buffer_add_char(&operand, *at);
            continue;
        }
        LIST_PUSH(&operands, buffer_text(&operand));
        operand = (Buffer){0};
    }
    if (operand.length)
        LIST_PUSH(&operands, operand.bytes);
    return operands;
}

static const char *take_word(const char **at)
{
    const char *word = text_copy(*at, strcspn(*at, " \t\r\n;([{"));
    *at += strlen(word);
    return word;
}

static PtxStatement read_statement(const char *at)
{
    PtxStatement statement = {.start = at, .end = at + 1, .name = "", .guard = ""};
    const char *after_name = ptx_skip_blanks(at + name_length(at));
    if (*at == '{' || *at == '}') {
        statement.kind = *at == '{' ? PTX_OPEN : PTX_CLOSE;
    } else if (*after_name == ':') {
        statement.kind = PTX_LABEL;
        statement.name = text_copy(at, name_length(at));
        statement.end = after_name + 1;
    } else {
        if (*at == '@') {
            statement.guard = take_word(&at) + 1;
            at = ptx_skip_blanks(at);
        }
        statement.kind = *at == '.' ? PTX_DIRECTIVE : PTX_INSTRUCTION;
        statement.name = take_word(&at);
        const char *end =
            text_equal(statement.name, ".loc") ? at + strcspn(at, "\n") : find_in_code(at, ";/\"");
        statement.operands = split_operands(at, end);
        statement.end = end + (*end == ';');
    }
    return statement;
}

PtxStatements ptx_statements(PtxFunction *function)
{
    PtxStatements *all = &function->statements;
    if (all->count)
        return *all;
    size_t scope = 0;
    for (const char *at = function->body; *(at = ptx_skip_blanks(at));) {
        PtxStatement statement = read_statement(at);
        if (statement.kind == PTX_CLOSE && scope)
            scope = all->items[scope - 1].scope;
        statement.scope = scope;
        LIST_PUSH(all, statement);
        if (statement.kind == PTX_OPEN)
            scope = all->count;
        at = statement.end;
    }
    return *all;
}

void ptx_add_before(PtxStatement *statement, const char *text)
{
    statement->added = text_format("%s%s\n\t", statement->added ? statement->added : "", text);
}

const char *ptx_module_text(const PtxModule *module)
{
    Buffer text = {0};
    const char *copied = module->text;
    FOR_EACH (const PtxFunction, function, module->functions)
        FOR_EACH (const PtxStatement, statement, function->statements) {
            if (!statement->added && !statement->replacement)
                continue;
            const char *start = function->start + (statement->start - function->body);
            buffer_add_bytes(&text, copied, (size_t)(start - copied));
            buffer_add(&text, statement->added ? statement->added : "");
            buffer_add(&text, statement->replacement ? statement->replacement : "");
            copied = start + (statement->replacement ? statement->end - statement->start : 0);
        }
    buffer_add(&text, copied);
    return buffer_text(&text);
}

bool ptx_is(const PtxStatement *statement, const char *opcodes)
{
    return statement->kind == PTX_INSTRUCTION && pattern_any_matches(opcodes, statement->name);
}

const char *ptx_callee(const PtxStatement *statement)
{
    if (statement->kind != PTX_INSTRUCTION || !text_after(statement->name, "call"))
        return NULL;
    FOR_EACH (const char *, operand, statement->operands)
        if (**operand != '(')
            return *operand;
    return NULL;
}
