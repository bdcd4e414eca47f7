// `doctor --launch`: the only check that a GPU really runs what the shim builds.
#include "doctor.h"

#include "base/path.h"
#include "diagnose/trial.h"
#include "os/child.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/signals.h"

#include <string.h>

enum { SECONDS_TO_BUILD = 300, SECONDS_TO_RUN = 120 };

static const char other_temporary_directory[] = "TMPDIR=\"$HOME\" nvcc-shim doctor --launch";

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
    "    if (error) { puts(cudaGetErrorString(error)); return 1; }\n"
    "    for (int gpu = 0; gpu < count; gpu++) printf(\"%d %s\\n\", gpu, try_gpu(gpu));\n"
    "}\n";

// Exactly the GPUs that are here, as torch would ask for them.
static Strings target_options(const Exam *exam)
{
    Strings options = {0};
    Numbers gpus = gpus_numbers(&exam->driver.gpus);
    FOR_EACH (int, gpu, gpus)
        LIST_PUSH(&options, text_format("-gencode=arch=compute_%d,code=sm_%d", *gpu, *gpu));
    return options;
}

// No argv if the source cannot be written.
static Job prepare(const Exam *exam, const char *scratch)
{
    const char *source = path_join(scratch, "launch.cu");
    if (!file_replace(source, program, strlen(program), 0600))
        return (Job){0};
    Strings arguments = STRINGS(source, "-o", path_join(scratch, "launch"));
    Job job = exam_shim_job(exam, scratch, strings_concat(arguments, target_options(exam)));
    job.seconds = SECONDS_TO_BUILD;
    return job;
}

static const char *remedy_for_build(const Exam *exam)
{
    static const FindingId causes[] = {FINDING_NO_HEADERS, FINDING_HOST_COMPILER,
                                       FINDING_GLIBC_CLASH, FINDING_NVCC_FAILS,
                                       FINDING_SETTINGS_ERROR};
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        if (exam_earlier_command(exam, causes[i]))
            return exam_earlier_command(exam, causes[i]);
    if (!settings_is(&exam->settings, MODE_IS_REWRITE))
        return "NVCC_SHIM_MODE=rewrite nvcc-shim doctor --launch";
    return text_format("(cd \"$(mktemp -d)\" && echo '__global__ void k() {} int main() {}' >k.cu "
                       "&& nvcc-shim run -- nvcc k.cu %s)  # shows the whole error",
                       strings_join(target_options(exam), " "));
}

static bool build(Exam *exam, Job job, const char *scratch)
{
    Answer answer = exam_try(job, scratch);
    if (!answer.succeeded)
        exam_finding(
            exam, FINDING_LAUNCH_BUILD_FAILED,
            text_format("the test program does not build: %s", exam_first_error(answer.text)),
            remedy_for_build(exam));
    return answer.succeeded;
}

// `error` ends in the words of the CUDA runtime. `gpu` is 0 if it is about no one GPU.
static void diagnose(Exam *exam, const char *error, int gpu)
{
    TrialError known = trial_error_in(error);
    if (text_equal(known.id, "no-kernel-image"))
        exam_finding(exam, FINDING_LAUNCH_NO_KERNEL_IMAGE, known.problem,
                     remedy_toolkit(exam, gpu));
    else if (text_equal(known.id, "driver-too-old"))
        exam_finding(exam, FINDING_LAUNCH_DRIVER_TOO_OLD, known.problem, remedy_driver(exam));
    else if (strstr(error, "JIT compilation was disabled"))
        exam_finding(exam, FINDING_LAUNCH_FAILED, error,
                     "unset CUDA_DISABLE_PTX_JIT CUDA_DISABLE_JIT");
    else
        exam_finding(exam, FINDING_LAUNCH_FAILED, error,
                     strstr(error, "Permission denied") ? other_temporary_directory : "nvidia-smi");
}

static void launch(Exam *exam, const char *scratch)
{
    Job job = {.argv = STRINGS(path_join(scratch, "launch")), .seconds = SECONDS_TO_RUN};
    Answer answer = exam_try(job, scratch);
    Strings lines = text_split(answer.text, "\n");
    size_t passed = 0, failed = 0, count = exam->driver.gpus.devices.count;
    FOR_EACH (const char *, line, lines) {
        const char *result = *line;
        int index = text_take_number(&result);
        if (index < 0 || (size_t)index >= count)
            continue;
        if (text_equal(result, " ok")) {
            passed++;
        } else {
            diagnose(exam, text_format("GPU %d:%s", index, result),
                     exam->driver.gpus.devices.items[index].number);
            failed++;
        }
    }
    if (answer.timed_out)
        diagnose(exam, text_format("the program hung for %d s", SECONDS_TO_RUN), 0);
    else if (passed + failed < count || !answer.succeeded)
        diagnose(exam, text_format("the program failed: %s", exam_first_error(answer.text)), 0);
    exam->areas.items[exam->areas.count - 1].summary =
        text_format("a test program gave the right answer on %zu of %zu GPU%s", passed, count,
                    count == 1 ? "" : "s");
}

void check_launch(Exam *exam)
{
    exam_area(exam, "launch", "no program was run");
    if (exam->located.failure) {
        exam_finding(exam, FINDING_LAUNCH_IMPOSSIBLE, "there is no nvcc to build the test program",
                     exam_earlier_command(exam, FINDING_NO_NVCC));
        return;
    }
    if (!exam->driver.gpus.devices.count) {
        exam_finding(
            exam, FINDING_LAUNCH_IMPOSSIBLE, "there is no visible GPU to run the test program",
            environment_get("CUDA_VISIBLE_DEVICES") ? "unset CUDA_VISIBLE_DEVICES" : "nvidia-smi");
        return;
    }
    const char *scratch = child_make_scratch();
    Job job = scratch ? prepare(exam, scratch) : (Job){0};
    if (!job.argv.count)
        exam_finding(exam, FINDING_LAUNCH_IMPOSSIBLE, "the temporary directory cannot be written",
                     other_temporary_directory);
    else if (build(exam, job, scratch))
        launch(exam, scratch);
    child_remove_scratch(scratch);
    signals_release();
}
