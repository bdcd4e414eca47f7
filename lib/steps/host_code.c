#include "steps/host_code.h"

#include "os/file.h"
#include "steps/tool.h"

#include <string.h>

#define QUERY "cudaFuncGetAttributes"

// binaryVersion is the target of the SASS, or after JIT that of the GPU.
const char *host_code_source_arch(Images images)
{
    const char *expression = "all->ptxVersion";
    Numbers ptx = {0};
    FOR_EACH (Image, image, images)
        if (image->kind == KIND_PTX)
            numbers_insert(&ptx, image->code.number);
    FOR_EACH (int, arch, ptx)
        expression = text_format("all->binaryVersion >= %d ? %d : %s", *arch, *arch, expression);
    FOR_EACH (Image, image, images)
        if (image->kind == KIND_SASS)
            expression = text_format("all->binaryVersion == %d ? %d : %s", image->code.number,
                                     image->source.number, expression);
    return expression;
}

// The host compiler preprocesses this again, so a macro reaches every call. Files with other
// targets get another name, since the linker keeps one function of each.
static File with_corrected_query(File code, const char *source_arch)
{
    const char *name = text_format("nvcc_shim_attributes_%s", text_hash_name(source_arch));
    Buffer text = {0};
    buffer_add(&text, text_format("#define " QUERY " %s\n", name));
    buffer_add_bytes(&text, code.bytes, code.length);
    buffer_add(&text,
               text_format("\n#undef " QUERY "\n"
                           "extern \"C\" cudaError_t " QUERY
                           "(cudaFuncAttributes *, const void *);\n"
                           "inline cudaError_t %s(cudaFuncAttributes *all, const void *kernel) {\n"
                           "    cudaError_t error = " QUERY "(all, kernel);\n"
                           "    if (error == cudaSuccess && all->ptxVersion < %d)\n"
                           "        all->ptxVersion = %s;\n"
                           "    return error;\n"
                           "}\n",
                           name, ARCH_INDEPENDENT_THREADS, source_arch));
    return (File){text.bytes, text.length};
}

// Also in a file that keeps its own target: a device link gives all its inputs the lowest.
Ending host_code_cudafe(const Assignment *assignment, Strings argv)
{
    const char *output = tool_next(argv, "--gen_c_file_name");
    Ending ending = tool_run(argv);
    File code;
    if (!process_succeeded(ending) || !file_read(output, ANY_SIZE, &code) ||
        (!strstr(code.bytes, ".ptxVersion") && !strstr(code.bytes, "->ptxVersion")))
        return ending;
    return tool_write_output(output, with_corrected_query(code, assignment->source_arch));
}
