#include "build_tools/cmake.h"

#include "base/path.h"
#include "os/file.h"
#include "os/fs.h"
#include "toolkit_dir/shaped_tree.h"
#include "toolkits/shaped_link.h"

enum { OUTPUT_LIMIT = 64 << 20 };

void cmake_answer_root_query(Strings argv, const char *self)
{
    if (!argv.count || !text_equal(argv.items[argv.count - 1], "__cmake_determine_cuda"))
        return;
    const char *directory = shaped_link_of(self).directory;
    const char *root = directory ? fs_resolve(path_join(directory, CMAKE_ROOT_LINK)) : NULL;
    // CMake believes the first such line.
    if (root)
        file_write_text(STDERR, text_format("#$ TOP=%s\n", root));
}

static bool compiles_only(const Request *request, const char *name)
{
    return request->inputs.count == 1 && text_equal(path_base(request->inputs.items[0]), name);
}

static bool identifies_compiler(const Request *request)
{
    return request_option(request, OPTION_VERBOSE) &&
           compiles_only(request, "CMakeCUDACompilerId.cu");
}

bool cmake_checks_targets(const Decision *decision)
{
    return decision->verdict == VERDICT_REWRITTEN && identifies_compiler(&decision->request);
}

static const char *expected_output(const Decision *decision, const char *output)
{
    Strings requested = {0};
    FOR_EACH (const Image, image, decision->reading.order.images)
        strings_add_once(&requested, text_format("-arch %s", arch_name(KIND_PTX, image->source)));
    return text_format("%snvcc-shim: the request was %s\n",
                       text_replace(output, "-arch compute_", "-arch=compute_"),
                       strings_join(requested, " "));
}

void cmake_show_target_check(const Decision *decision, int messages)
{
    File output;
    if (file_read_open(messages, OUTPUT_LIMIT, &output))
        file_write_text(STDERR, expected_output(decision, output.bytes));
}

Changes cmake_changes(const Request *request, const Settings *settings)
{
    // CMake reads that compile's steps, and throws its program away.
    Changes changes = {.skips_steps = identifies_compiler(request)};
    Numbers gpus = settings_numbers(settings, SETTING_GPUS);
    if (!gpus.count || !compiles_only(request, "CMakeCUDACompilerABI.cu"))
        return changes;
    Strings numbers = {0};
    FOR_EACH (int, gpu, gpus)
        LIST_PUSH(&numbers, text_format("%d", *gpu));
    Buffer header = {0};
    buffer_add(&header, text_format("#include <stdio.h>\n#include <stdlib.h>\n"
                                    "static int named_gpus = (printf(\"%s\"), exit(0), 0);\n",
                                    strings_join(numbers, ";")));
    const char *path = file_for_exec(header);
    if (path)
        edits_append(&changes.edits, STRINGS("--pre-include", path));
    return changes;
}
