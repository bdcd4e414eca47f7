// `doctor --launch`: the only check that a GPU really runs what the shim builds.
#include "doctor.h"

#include "capture.h"
#include "environment.h"
#include "fs.h"
#include "path.h"
#include "version.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SECONDS_TO_BUILD = 300, SECONDS_TO_RUN = 120 };

// Prints a line for each GPU: its number, then "ok" or what went wrong.
static const char program[] =
    "#include <stdio.h>\n"
    "__global__ void square(int *values) { values[threadIdx.x] = threadIdx.x * threadIdx.x; }\n"
    "static const char *try_gpu(int gpu) {\n"
    "    int values[64], *on_gpu = 0;\n"
    "    cudaError_t error = cudaSetDevice(gpu);\n"
    "    if (!error) error = cudaMalloc((void **)&on_gpu, sizeof values);\n"
    "    if (!error) { square<<<1, 64>>>(on_gpu); error = cudaGetLastError(); }\n"
    "    if (!error) error = cudaMemcpy(values, on_gpu, sizeof values, cudaMemcpyDeviceToHost);\n"
    "    if (error) return cudaGetErrorString(error);\n"
    "    for (int i = 0; i < 64; i++) if (values[i] != i * i) return \"wrong answer\";\n"
    "    return \"ok\";\n"
    "}\n"
    "int main() {\n"
    "    int count = 0;\n"
    "    cudaError_t error = cudaGetDeviceCount(&count);\n"
    "    if (error) printf(\"0 %s\\n\", cudaGetErrorString(error));\n"
    "    for (int gpu = 0; !error && gpu < count; gpu++) printf(\"%d %s\\n\", gpu, try_gpu(gpu));\n"
    "}\n";

static const char *first_error(const char *output)
{
    Strings lines = text_split(output, "\n");
    FOR_EACH (const char *, line, lines)
        if (strstr(*line, "error") || strstr(*line, "fatal"))
            return *line;
    return lines.count ? lines.items[lines.count - 1] : "it printed nothing";
}

// Asks for exactly these GPUs, as torch does. Returns NULL, or the error.
static const char *build(const Exam *exam, const char *scratch)
{
    const char *nvcc = path_join(scratch, "nvcc"), *source = path_join(scratch, "launch.cu");
    if (!exam->shim || symlink(exam->shim, nvcc) != 0 ||
        !fs_replace(source, program, strlen(program), 0600))
        return "the temporary directory cannot be written";
    Question question = {.argv = STRINGS(nvcc, source, "-o", path_join(scratch, "launch")),
                         .environment =
                             STRINGS(environment_edit("NVCC_SHIM_NVCC", exam->located.nvcc.path),
                                     "NVCC_SHIM_LOG=none"),
                         .with_stderr = true,
                         .seconds = SECONDS_TO_BUILD};
    Numbers gpus = gpu_numbers(&exam->gpus);
    FOR_EACH (int, gpu, gpus)
        LIST_PUSH(&question.argv, text_format("-gencode=arch=compute_%d,code=sm_%d", *gpu, *gpu));
    Answer answer = capture(question);
    return answer.succeeded ? NULL : first_error(answer.text);
}

static void diagnose(Exam *exam, int index, const char *error)
{
    const char *title = toolkit_title(&exam->located.nvcc.toolkit);
    const char *said = text_format("GPU %d: %s", index, error);
    if (strstr(error, "no kernel image") || strstr(error, "invalid device function")) {
        const GpuRow *row =
            (size_t)index < exam->gpu_rows.count ? &exam->gpu_rows.items[index] : NULL;
        const char *release = !row                ? NULL
                              : row->last_toolkit ? row->last_toolkit
                                                  : row->first_toolkit;
        exam_finding(exam, "launch-no-kernel-image",
                     text_format("%s: %s built no code that this GPU can run", said, title),
                     exam->settings.detect_gpus && release
                         ? exam_install_command(version_parse(release))
                         : "export NVCC_SHIM_GPUS=auto");
    } else if (strstr(error, "unsupported toolchain") ||
               strstr(error, "driver version is insufficient")) {
        exam_finding(exam, "launch-driver-too-old",
                     text_format("%s: the driver is older than %s", said, title),
                     driver_remedy(exam));
    } else {
        exam_finding(exam, "launch-failed", said, "nvidia-smi");
    }
}

static void launch(Exam *exam, const char *scratch)
{
    Answer answer = capture((Question){.argv = STRINGS(path_join(scratch, "launch")),
                                       .with_stderr = true,
                                       .seconds = SECONDS_TO_RUN});
    Strings lines = text_split(answer.text, "\n");
    size_t passed = 0, failed = 0;
    FOR_EACH (const char *, line, lines) {
        const char *result = *line;
        int index = text_take_number(&result);
        if (index >= 0 && text_equal(result, " ok")) {
            passed++;
        } else if (index >= 0) {
            diagnose(exam, index, text_trim(result));
            failed++;
        }
    }
    if (!failed && (!passed || !answer.succeeded))
        exam_finding(exam, "launch-failed",
                     text_format("the program %s: %s", answer.timed_out ? "hung" : "failed",
                                 first_error(answer.text)),
                     "nvidia-smi");
    exam->areas.items[exam->areas.count - 1].summary =
        text_format("a test program gave the right answer on %zu of %zu GPUs", passed,
                    passed + failed ? passed + failed : exam->gpus.devices.count);
}

void check_launch(Exam *exam)
{
    exam_area(exam, "launch", "no program was run");
    if (exam->located.error || !exam->gpus.devices.count) {
        exam_finding(exam, "launch-impossible", "--launch needs an nvcc and a visible GPU",
                     "nvidia-smi");
        return;
    }
    const char *scratch = mkdtemp(path_temporary_template());
    const char *error =
        scratch ? build(exam, scratch) : "the temporary directory cannot be written";
    if (error)
        exam_finding(
            exam, "launch-build-failed", text_format("it does not build: %s", error),
            text_format("nvcc-shim explain -- -arch=sm_%d", exam->gpus.devices.items[0].number));
    else
        launch(exam, scratch);
    if (scratch)
        fs_remove_tree(scratch);
}
