#include "repair/function_types.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

enum { CUDA_12_0 = 12000 };

typedef struct {
    const char *name, *parameters;
    int version;
} Form;

typedef LIST(Form) Forms;

// "(CUstream hStream, int *out)" as "CUstream,int*": two forms may name their parameters apart.
static const char *types_in(const char *parameters)
{
    Buffer types = {0};
    Strings each = text_split(text_copy(parameters, strcspn(parameters, ")")), "(,");
    FOR_EACH (const char *, parameter, each) {
        size_t end = strlen(*parameter);
        while (end &&
               (isalnum((unsigned char)(*parameter)[end - 1]) || (*parameter)[end - 1] == '_'))
            end--;
        buffer_add(&types, text_format("%s,", text_replace(text_copy(*parameter, end), " ", "")));
    }
    return buffer_text(&types);
}

// Each is spelled "*PFN_cuInit_v2000)(unsigned int Flags)". Those for per-thread streams have a
// suffix after the version, and the same parameters.
static Forms forms_in(const char *header)
{
    Forms forms = {0};
    for (const char *at = header; (at = strstr(at, "*PFN_")); at++) {
        const char *whole = text_copy(at + 1, strcspn(at + 1, ")")), *suffix = strrchr(whole, '_');
        const char *rest = text_after(suffix, "_v"), *parameters = strchr(at, '(');
        int version = rest ? text_take_number(&rest) : -1;
        if (version > 0 && !*rest && parameters)
            LIST_PUSH(&forms, (Form){text_copy(whole, (size_t)(suffix - whole)),
                                     types_in(parameters), version});
    }
    return forms;
}

// The newest form up to CUDA 12.0, or else the first.
static bool comes_before(const Form *form, const Form *other)
{
    return form->version <= CUDA_12_0 && other->version <= CUDA_12_0
               ? form->version > other->version
               : form->version < other->version;
}

static bool has_plain_name(const Form *form, Forms forms)
{
    FOR_EACH (const Form, other, forms) {
        if (!text_equal(other->name, form->name))
            continue;
        bool has_changed =
            other->version > form->version && !text_equal(other->parameters, form->parameters);
        if (has_changed || comes_before(other, form))
            return false;
    }
    // In CUDA 12 this name stood for another function, cuGraphInstantiateWithFlags.
    return !text_equal(form->name, "PFN_cuGraphInstantiate");
}

// Macros, as in CUDA 12. They do no harm where g++ reads an earlier toolkit, which lacks some
// types.
const char *function_types_of(const char *header)
{
    Buffer text = {0};
    Forms forms = forms_in(header);
    FOR_EACH (const Form, form, forms)
        if (has_plain_name(form, forms))
            buffer_add(&text, text_format("#ifndef %s\n#define %s %s_v%d\n#endif\n", form->name,
                                          form->name, form->name, form->version));
    return buffer_text(&text);
}
