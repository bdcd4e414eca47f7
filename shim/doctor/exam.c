#include "doctor.h"

#include "base/path.h"
#include "decision/decision.h"
#include "decision/facts.h"
#include "nvcc/tool_output.h"
#include "os/child.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/fs.h"

const char *exam_finding_name(FindingId id)
{
    static const char *const names[FINDING_COUNT] = {
        [FINDING_NO_NVCC] = "no-nvcc",
        [FINDING_NVCC_UNREADABLE] = "nvcc-unreadable",
        [FINDING_NO_HEADERS] = "no-headers",
        [FINDING_NO_CCCL] = "no-cccl",
        [FINDING_HEADERS_DIFFER] = "headers-differ",
        [FINDING_HOME_WITHOUT_NVCC] = "home-without-nvcc",
        [FINDING_PATH_AND_HOME_DISAGREE] = "path-and-home-disagree",
        [FINDING_DRIVER_FAILS] = "driver-fails",
        [FINDING_DRIVER_CANNOT_JIT] = "driver-cannot-jit",
        [FINDING_DRIVER_TOO_OLD] = "driver-too-old",
        [FINDING_BETTER_TOOLKIT] = "better-toolkit",
        [FINDING_GPU_BY_JIT] = "gpu-by-jit",
        [FINDING_GPU_DROPPED] = "gpu-dropped",
        [FINDING_STRICT_REFUSES] = "strict-refuses",
        [FINDING_HOST_COMPILER] = "host-compiler",
        [FINDING_GLIBC_CLASH] = "glibc-clash",
        [FINDING_NVCC_FAILS] = "nvcc-fails",
        [FINDING_TORCH_CUDA_MISMATCH] = "torch-cuda-mismatch",
        [FINDING_TORCH_UNKNOWN_ARCH] = "torch-unknown-arch",
        [FINDING_TORCH_LACKS_GPU] = "torch-lacks-gpu",
        [FINDING_NVRTC_TOO_OLD] = "nvrtc-too-old",
        [FINDING_NVRTC_DROPPED_GPU] = "nvrtc-dropped-gpu",
        [FINDING_SETTINGS_ERROR] = "settings-error",
        [FINDING_SETTINGS_WARNING] = "settings-warning",
        [FINDING_SHIM_NOT_REACHED] = "shim-not-reached",
        [FINDING_SHIM_BYPASSED] = "shim-bypassed",
        [FINDING_SHIM_OFF] = "shim-off",
        [FINDING_LAUNCH_IMPOSSIBLE] = "launch-impossible",
        [FINDING_LAUNCH_BUILD_FAILED] = "launch-build-failed",
        [FINDING_LAUNCH_NO_KERNEL_IMAGE] = "launch-no-kernel-image",
        [FINDING_LAUNCH_DRIVER_TOO_OLD] = "launch-driver-too-old",
        [FINDING_LAUNCH_FAILED] = "launch-failed",
    };
    return names[id];
}

void exam_area(Exam *exam, const char *name, const char *summary)
{
    LIST_PUSH(&exam->areas, (Area){.name = name, .summary = summary});
}

void exam_finding(Exam *exam, FindingId id, const char *problem, const char *command)
{
    LIST_PUSH(&exam->areas.items[exam->areas.count - 1].findings, (Finding){id, problem, command});
}

const Toolkit *exam_toolkit(const Exam *exam)
{
    const Toolkit *toolkit = &exam->located.nvcc.toolkit;
    return !exam->located.failure && toolkit_numbers(toolkit).count ? toolkit : NULL;
}

const char *exam_earlier_command(const Exam *exam, FindingId id)
{
    FOR_EACH (const Area, area, exam->areas)
        FOR_EACH (const Finding, finding, area->findings)
            if (finding->id == id)
                return finding->command;
    return NULL;
}

Decision exam_decide(const Exam *exam, Call call)
{
    NvccSyntax syntax = probe_syntax(&exam->located.nvcc);
    return decide(facts_gather(call, &syntax, &exam->settings, &exam->gpus));
}

const char *exam_first_error(const char *output)
{
    const char *line = tool_output_first_error(output);
    return line ? line : "it printed nothing";
}

Answer exam_try(Job job, const char *scratch)
{
    job.environment = strings_concat(job.environment, STRINGS(environment_edit("TMPDIR", scratch)));
    job.stdout_to = job.stderr_to = file_open_nameless();
    Ending ending = child_run((Child){.job = job});
    if (child_interruption()) {
        child_remove_scratch(scratch);
        process_exit_like((Ending){.signal = child_interruption()});
    }
    File output = {.bytes = ""};
    file_read_open(job.stdout_to, ANY_SIZE, &output);
    file_close(job.stdout_to);
    return (Answer){output.bytes, process_succeeded(ending), process_timed_out(ending)};
}

Job exam_shim_job(const Exam *exam, const char *scratch, Strings arguments)
{
    const char *link = path_join(scratch, "nvcc");
    if (!exam->shim || !fs_make_link(exam->shim, link))
        return (Job){0};
    // The setting may come from a flag of `run` or `env`, which the link does not have.
    const char *compat = exam->settings.values[SETTING_COMPAT].meaning;
    return (Job){.argv = strings_concat(STRINGS(link), arguments),
                 .environment =
                     STRINGS(environment_edit("NVCC_SHIM_NVCC", exam->located.nvcc.path),
                             environment_edit("NVCC_SHIM_COMPAT", compat), "NVCC_SHIM_LOG=none")};
}
