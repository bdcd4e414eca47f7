#include "clients/cmake.h"

#include "base/path.h"
#include "clients/shaped_dir.h"
#include "machine/shaped_link.h"
#include "os/child.h"
#include "os/file.h"

enum { OUTPUT_LIMIT = 64 << 20 };

void cmake_answer_root_query(Strings argv, const char *self)
{
    if (argv.count != 2 || !text_equal(argv.items[1], "__cmake_determine_cuda") || !self)
        return;
    const char *shaped_dir = shaped_link_of(self).directory;
    // CMake believes the first such line.
    if (shaped_dir && shaped_dir_is_complete(shaped_dir))
        file_write_text(STDERR, text_format("#$ TOP=%s\n", shaped_dir));
}

bool cmake_checks_targets(const Decision *decision)
{
    const Request *request = &decision->request;
    return decision->verdict == VERDICT_REWRITTEN && request_option(request, OPTION_VERBOSE) &&
           request->inputs.count == 1 &&
           text_equal(path_base(request->inputs.items[0]), "CMakeCUDACompilerId.cu");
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

Ending cmake_run_target_check(const Decision *decision, Job job)
{
    job.stderr_to = file_open_nameless();
    Ending ending = child_run((Child){.job = job});
    File output;
    if (file_read_open(job.stderr_to, OUTPUT_LIMIT, &output))
        file_write_text(STDERR, expected_output(decision, output.bytes));
    return ending;
}
