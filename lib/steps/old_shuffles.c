#include "steps/old_shuffles.h"

#include "steps/project_text.h"

#include <ctype.h>
#include <string.h>

// The last operand of the instruction holds the mask of a segment, and the lane at which to stop.
static const struct {
    char name[12], mode[8], lane_type[12];
    int last_lane;
} shuffles[] = {
    {"__shfl", "idx", "int", 31},
    {"__shfl_up", "up", "unsigned", 0},
    {"__shfl_down", "down", "unsigned", 31},
    {"__shfl_xor", "bfly", "int", 31},
};

#define TYPES "int,unsigned,long,unsigned long,long long,unsigned long long,float,double"

static const char halves[] =
    "struct __half; struct __half2; template <class T> struct nvcc_shim_if_half {};\n"
    "template <> struct nvcc_shim_if_half<__half> { typedef __half type; };\n"
    "template <> struct nvcc_shim_if_half<__half2> { typedef __half2 type; };\n";

// Templates give way to a project's own function for the same type.
static void declare(Buffer *text, size_t index)
{
    const char *name = shuffles[index].name;
    buffer_add(
        text,
        text_format("template <class T> __attribute__((device)) inline T nvcc_shim%s(T value, int "
                    "lane, int width) {\n"
                    "  unsigned words[(sizeof(T) + 3) / 4] = {0};\n"
                    "  __builtin_memcpy(words, &value, sizeof value);\n"
                    "  for (unsigned i = 0; i < (sizeof(T) + 3) / 4; i++)\n"
                    "    __asm__ volatile(\"shfl.%s.b32 %%0, %%0, %%1, %%2;\" : \"+r\"(words[i])\n"
                    "                     : \"r\"(lane), \"r\"((32 - width) << 8 | %d));\n"
                    "  __builtin_memcpy((void *)&value, words, sizeof value);\n"
                    "  return value; }\n",
                    name, shuffles[index].mode, shuffles[index].last_lane));
    const char *rest =
        text_format("value, %s lane, int width = 32) { return nvcc_shim%s(value, lane, width); }",
                    shuffles[index].lane_type, name);
    Strings types = text_split(TYPES, ",");
    FOR_EACH (const char *, type, types)
        buffer_add(text,
                   text_format("template <int = 0> __attribute__((device)) inline %s %s(%s %s\n",
                               *type, name, *type, rest));
    buffer_add(text, text_format("template <class T> __attribute__((device)) inline\n"
                                 "typename nvcc_shim_if_half<T>::type %s(T %s\n",
                                 name, rest));
}

// Whether the parameters at `text` are followed by a body that uses the _sync form.
static bool is_ported_definition(const char *text)
{
    for (int depth = 0; *text && (depth += (*text == '(') - (*text == ')')) > 0;)
        text++;
    text += *text ? 1 + strspn(text + 1, " \t\n") : 0;
    const char *body = text_copy(text, *text == '{' ? strcspn(text, "}") : 0);
    return strstr(body, "_sync") || strstr(body, ".sync");
}

// A project that has ported a shuffle itself keeps its own.
static bool needs(const char *project, const char *name)
{
    bool is_called = false;
    for (const char *at = project; (at = strstr(at, name)); at++) {
        const char *next = at + strlen(name) + strspn(at + strlen(name), " \t\n");
        if (*next != '(' || (at > project && (isalnum((unsigned char)at[-1]) || at[-1] == '_')))
            continue;
        if (is_ported_definition(next))
            return false;
        is_called = true;
    }
    return is_called;
}

static bool may_call_one(const char *preprocessed)
{
    for (const char *at = preprocessed; (at = strstr(at, "__shfl")); at++)
        if (!strstr(text_copy(at, strcspn(at, "( \n")), "_sync"))
            return true;
    return false;
}

const char *old_shuffles_supply(const char *preprocessed)
{
    if (!may_call_one(preprocessed))
        return NULL;
    ProjectText text = project_text_of(preprocessed);
    const char *project = project_text_joined(&text);
    Buffer supplied = {0};
    for (size_t i = 0; i < COUNT_OF(shuffles); i++) {
        // CUDA's own, also under the name that own_shuffles_before.h gives it.
        const char *declaration = text_format("%s(int var,", shuffles[i].name);
        if (needs(project, shuffles[i].name) &&
            text_count(preprocessed, declaration) == text_count(project, declaration))
            declare(&supplied, i);
    }
    // The first line names the source file, and is repeated to return to it.
    int length = (int)strcspn(preprocessed, "\n");
    return supplied.length ? text_format("%.*s\n# 1 \"<nvcc-shim>\" 3\n%s%s%s", length,
                                         preprocessed, halves, supplied.bytes, preprocessed)
                           : NULL;
}
