#include "build_tools/cmake.h"

#include "base/path.h"
#include "base/pattern.h"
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

// The newest Meson gives it the name that a project's own checks have, so its text must tell.
static bool is_mesons_detector(const Request *request)
{
    File source;
    return request->inputs.count == 1 &&
           pattern_any_matches("sanity*cuda.cu testfile.cu", path_base(request->inputs.items[0])) &&
           file_read(request->inputs.items[0], OUTPUT_LIMIT, &source) &&
           pattern_matches("*void kernel (void) {}*(stdout, *prop.major, prop.minor)*",
                           source.bytes);
}

// What the command's program would print if it saw those GPUs, as the text of a C string. NULL
// unless it is the program by which CMake learns what `native` means, or Meson what `Auto` means.
static const char *answer_of_detector(const Request *request, Numbers gpus)
{
    bool is_mesons = is_mesons_detector(request);
    if (!is_mesons && !compiles_only(request, "CMakeCUDACompilerABI.cu"))
        return NULL;
    Strings names = {0};
    FOR_EACH (int, gpu, gpus)
        LIST_PUSH(&names, is_mesons ? arch_capability(*gpu) : text_format("%d", *gpu));
    return strings_join(names, is_mesons ? "\\n" : ";");
}

Changes cmake_changes(const Request *request, const Settings *settings)
{
    // CMake reads that compile's steps, and throws its program away.
    Changes changes = {.skips_steps = identifies_compiler(request)};
    Numbers gpus = settings_numbers(settings, SETTING_GPUS);
    const char *answer = gpus.count ? answer_of_detector(request, gpus) : NULL;
    if (!answer)
        return changes;
    Buffer header = {0};
    buffer_add(&header, text_format("#include <stdio.h>\n#include <stdlib.h>\n"
                                    "static int named_gpus = (printf(\"%s\"), exit(0), 0);\n",
                                    answer));
    const char *path = file_for_exec(header);
    if (path)
        edits_append(&changes.edits, STRINGS("--pre-include", path));
    return changes;
}
