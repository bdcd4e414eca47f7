#include "steps/outputs.h"

#include "os/fs.h"

static void add_output(Outputs *outputs, const char *path)
{
    LIST_PUSH(outputs, (Output){path, fs_identity(path)});
}

Outputs outputs_before(const Request *request)
{
    static const char endings[][8] = {"o", "fatbin", "cubin", "ptx"};
    Outputs outputs = {0};
    if (request_option(request, OPTION_OUTPUT)) {
        add_output(&outputs, request_value(request, OPTION_OUTPUT));
        return outputs;
    }
    FOR_EACH (const char *, input, request->inputs)
        for (size_t i = 0; i < COUNT_OF(endings) && text_ends_with(*input, ".cu"); i++)
            add_output(&outputs, request_default_output(request, *input, endings[i]));
    return outputs;
}

void outputs_remove_changed(Outputs outputs)
{
    FOR_EACH (Output, output, outputs)
        if (fs_link_status(output->path).type == FILE_REGULAR &&
            !text_equal(fs_identity(output->path), output->identity))
            fs_remove(output->path);
}
