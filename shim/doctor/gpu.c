// Whether the driver and the GPUs can run what the toolkit in use makes.
#include "doctor.h"

#include "base/quote.h"
#include "base/version.h"
#include "os/environment.h"
#include "report/sentence.h"

static const char *describe_fault(const Exam *exam)
{
    switch (exam->driver.fault) {
    case DRIVER_ERROR:
        return text_format("the driver fails to start (error %d)", exam->driver.error);
    case DRIVER_HANGS:
        return text_format("the driver did not answer in %d s",
                           settings_number(&exam->settings, SETTING_TIMEOUT));
    case DRIVER_CRASHES:
        return "the driver library crashed";
    default:
        return "the driver reports an impossible compute capability";
    }
}

static void add_fault(Exam *exam)
{
    static const struct {
        const char *code, *problem, *command;
    } known[] = {
#include "driver-errors.inc"
    };
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (text_equal(known[i].code, text_format("%d", exam->driver.error))) {
            exam_finding(exam, FINDING_DRIVER_FAILS,
                         text_format("%s (error %s)", known[i].problem, known[i].code),
                         known[i].command);
            return;
        }
    exam_finding(exam, FINDING_DRIVER_FAILS, describe_fault(exam), "nvidia-smi");
}

void check_driver(Exam *exam)
{
    const Gpus *gpus = &exam->gpus;
    const Toolkit *toolkit = exam_toolkit(exam);
    bool jit = !toolkit || gpus_driver_loads(gpus, toolkit->version, RUNS_BY_JIT);
    if (gpus->driver_version)
        exam_area(exam, "driver",
                  text_format("for CUDA %s and older (the number in nvidia-smi)%s",
                              version_text(gpus->driver_version),
                              toolkit && jit ? ", so it can compile this toolkit's PTX" : ""));
    else
        exam_area(exam, "driver",
                  exam->driver.fault ? "unusable" : "none found; building needs none");
    if (exam->driver.fault)
        add_fault(exam);
    if (jit)
        return;
    bool sass = gpus_driver_loads(gpus, toolkit->version, RUNS_NATIVELY);
    exam_finding(exam, sass ? FINDING_DRIVER_CANNOT_JIT : FINDING_DRIVER_TOO_OLD,
                 text_format(sass ? "the driver cannot compile PTX from %s, so a program runs only "
                                    "if it has SASS for the GPU"
                                  : "the driver cannot run anything built with %s",
                             toolkit_title(toolkit)),
                 remedy_driver(exam));
}

// What a build for exactly this GPU comes to.
static Decision build_for(const Exam *exam, int gpu)
{
    Strings argv = STRINGS("-c", "k.cu", text_format("-arch=sm_%d", gpu));
    return exam_decide(exam, (Call){.argv = argv});
}

static GpuRow row_for(const Exam *exam, Gpu gpu)
{
    const Toolkit *toolkit = exam_toolkit(exam);
    const Release *first = catalog_first_with(arch_plain(gpu.number));
    const Release *last = catalog_last_with(arch_plain(gpu.number));
    Decision decision = toolkit ? build_for(exam, gpu.number) : (Decision){0};
    return (GpuRow){gpu, decision_runs_on(&decision, gpu.number), first ? first->version : NULL,
                    last && last != catalog_nearest(VERSION(999, 0)) ? last->version : NULL};
}

// NVIDIA has a wheel for each major release from 11, and each has the last ptxas of that major.
static const char *install_assembler(const Exam *exam, int gpu)
{
    const Release *last = catalog_last_with(arch_plain(gpu));
    int major = version_major(exam->gpus.driver_version);
    if (last && (!major || major > version_major(version_parse(last->version))))
        major = version_major(version_parse(last->version));
    if (major && major < 11)
        return remedy_toolkit(exam, gpu);
    return text_format("pip install %s && export NVCC_SHIM_ASSEMBLER=auto",
                       !major       ? "nvidia-cuda-nvcc"
                       : major < 13 ? text_format("nvidia-cuda-nvcc-cu%d", major)
                                    : text_format("'nvidia-cuda-nvcc==%d.*'", major));
}

static void suggest_assembler(Exam *exam, int gpu)
{
    Numbers targets = {0};
    numbers_insert(&targets, gpu);
    Assembler found = assembler_find("auto", targets, &exam->gpus,
                                     settings_number(&exam->settings, SETTING_TIMEOUT));
    exam_finding(
        exam, FINDING_GPU_BY_JIT,
        text_format("the driver must compile code for the %s GPU at first launch, which can take "
                    "seconds; a newer ptxas can compile it during the build instead",
                    arch_capability(gpu)),
        found.ptxas ? text_format("export NVCC_SHIM_ASSEMBLER=%s", quote_sh(found.ptxas))
                    : install_assembler(exam, gpu));
}

static void suggest_other_toolkit(Exam *exam, const Toolkit *toolkit, int gpu)
{
    Choice best = remedy_choice(exam, gpu, REACH_INSTALLED);
    const Nvcc *other = best.nvcc;
    // Torch or the driver would send the user back.
    if (other && best.flaw >= FLAW_GPU_UNKNOWN)
        exam_finding(exam, FINDING_BETTER_TOOLKIT,
                     text_format("%s does not know the %s GPU, but %s at %s does",
                                 toolkit_title(toolkit), arch_capability(gpu),
                                 toolkit_title(&other->toolkit), other->path),
                     remedy_switch(other));
}

static void advise(Exam *exam, const GpuRow *row)
{
    int gpu = row->gpu.number;
    Toolkit toolkit = exam->located.nvcc.toolkit;
    if (toolkit_number_for(&toolkit, KIND_SASS, gpu))
        return;
    if (gpu < toolkit_numbers(&toolkit).items[0]) {
        exam_finding(
            exam, FINDING_GPU_DROPPED,
            text_format("%s has dropped the %s GPU; only an older toolkit can build for that GPU",
                        toolkit_title(&toolkit), arch_capability(gpu)),
            remedy_toolkit(exam, gpu));
        return;
    }
    suggest_other_toolkit(exam, &toolkit, gpu);
    Decision decision = build_for(exam, gpu);
    if (decision.verdict == VERDICT_REFUSED)
        exam_finding(exam, FINDING_STRICT_REFUSES, sentences_line(&decision),
                     remedy_setting(exam->settings.values[SETTING_MODE].origin));
    if (row->runs == RUNS_BY_JIT)
        suggest_assembler(exam, gpu);
}

static const char *summarise_gpus(const Exam *exam)
{
    size_t count = exam->gpus.devices.count;
    const char *amount = count ? text_format("%zu", count) : "none";
    const char *filter = environment_get("CUDA_VISIBLE_DEVICES");
    if (!settings_is(&exam->settings, GPUS_IS_AUTO))
        return text_format("%s, as set by %s", amount,
                           origin_text(exam->settings.values[SETTING_GPUS].origin));
    return filter ? text_format("%s visible with CUDA_VISIBLE_DEVICES=%s", amount, quote_sh(filter))
                  : text_format("%s visible", amount);
}

void check_gpus(Exam *exam)
{
    exam_area(exam, "gpus", summarise_gpus(exam));
    Numbers advised = {0};
    FOR_EACH (Gpu, gpu, exam->gpus.devices) {
        GpuRow row = row_for(exam, *gpu);
        LIST_PUSH(&exam->gpu_rows, row);
        if (exam_toolkit(exam) && !numbers_contain(advised, gpu->number))
            advise(exam, &row);
        numbers_insert(&advised, gpu->number);
    }
}
