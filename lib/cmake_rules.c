#include "cmake_rules.h"

#include "fs.h"
#include "locate.h"
#include "overlay.h"
#include "path.h"

#include <unistd.h>

enum { OUTPUT_LIMIT = 64 << 20 };

void cmake_answer_root_query(Strings argv, const char *self)
{
    if (argv.count != 2 || !text_equal(argv.items[1], "__cmake_determine_cuda") || !self)
        return;
    const char *overlay = locate_overlay(self);
    // CMake believes the first such line.
    if (overlay && overlay_is_complete(overlay))
        fs_write_text(STDERR_FILENO, text_format("#$ TOP=%s\n", overlay));
}

bool cmake_checks_targets(const Plan *plan)
{
    const Request *request = plan->request;
    return plan->verdict == PLAN_REWRITTEN && request->verbose && request->inputs.count == 1 &&
           text_equal(path_base(request->inputs.items[0]), "CMakeCUDACompilerId.cu");
}

const char *cmake_expected_output(const Plan *plan, const char *output)
{
    Strings requested = {0};
    FOR_EACH (const Image, image, plan->asked)
        strings_add_once(&requested, text_format("-arch %s", arch_name(KIND_PTX, image->source)));
    return text_format("%snvcc-shim: the request was %s\n",
                       text_replace(output, "-arch compute_", "-arch=compute_"),
                       strings_join(requested, " "));
}

int cmake_run_target_check(const Plan *plan, Job job)
{
    int capture = fs_make_private(fs_open_nameless());
    job.stderr_to = capture < 0 ? 0 : capture;
    int status = process_supervise(job);
    File output;
    if (fs_read_open(capture, OUTPUT_LIMIT, &output))
        fs_write_text(STDERR_FILENO, cmake_expected_output(plan, output.bytes));
    return status;
}
