// Whether the driver and the GPUs can run what the toolkit in use makes.
#include "doctor.h"

#include "assembler.h"
#include "quote.h"
#include "version.h"

static bool serves_natively(const Exam *exam, const Toolkit *toolkit, int gpu)
{
    return toolkit_number_for(toolkit, KIND_SASS, gpu) &&
           gpu_driver_loads(&exam->gpus, toolkit->version, RUNS_NATIVELY);
}

const char *driver_remedy(const Exam *exam)
{
    FOR_EACH (const Nvcc, other, exam->other_toolkits)
        if (other->toolkit.version <= exam->gpus.driver_version)
            return exam_switch_command(other);
    const Release *release = catalog_find(exam->located.nvcc.toolkit.version);
    return text_format(
        "%s  # or update the driver%s",
        exam_install_command(version_parse(catalog_nearest(exam->gpus.driver_version)->version)),
        release ? text_format(" to %s or later", release->driver) : "");
}

void check_driver(Exam *exam)
{
    const Gpus *gpus = &exam->gpus;
    const Toolkit *toolkit = exam_toolkit(exam);
    bool jit = !toolkit || gpu_driver_loads(gpus, toolkit->version, RUNS_BY_JIT);
    exam_area(
        exam, "driver",
        !gpus->driver_version
            ? "none found"
            : text_format("runs code from toolkits up to CUDA %s (the number in nvidia-smi)%s",
                          version_text(gpus->driver_version),
                          toolkit && jit ? ", so it can compile this one's PTX" : ""));
    if (gpus->problem)
        exam_finding(exam, "driver-fails", gpus->problem, "nvidia-smi");
    if (jit)
        return;
    bool sass = gpu_driver_loads(gpus, toolkit->version, RUNS_NATIVELY);
    exam_finding(
        exam, sass ? "driver-cannot-jit" : "driver-too-old",
        text_format(sass ? "it cannot compile PTX from %s, so only SASS built for the GPU will run"
                         : "it cannot run anything built with %s",
                    toolkit_title(toolkit)),
        driver_remedy(exam));
}

// What a build for exactly this GPU comes to.
static Runs runs_through_shim(const Exam *exam, const Toolkit *toolkit, int gpu)
{
    const char *option = text_format("-arch=sm_%d", gpu);
    Request request = request_parse(STRINGS(option), "", "", toolkit);
    Settings settings = settings_defaults();
    Plan plan = plan_make(&request, toolkit, &exam->gpus, &settings);
    return plan_runs_on(&plan, gpu);
}

static GpuRow row_for(const Exam *exam, Gpu gpu)
{
    const Toolkit *toolkit = exam_toolkit(exam);
    const Release *first = catalog_first_with(arch_plain(gpu.number));
    const Release *last = catalog_last_with(arch_plain(gpu.number));
    return (GpuRow){gpu, toolkit ? runs_through_shim(exam, toolkit, gpu.number) : RUNS_NOT,
                    first ? first->version : NULL,
                    last && last != catalog_nearest(VERSION(999, 0)) ? last->version : NULL};
}

static void suggest_assembler(Exam *exam, const GpuRow *row)
{
    Numbers targets = {0};
    numbers_insert(&targets, row->gpu.number);
    const char *setting = exam->settings.assembler;
    int seconds = exam->settings.timeout;
    if (setting && assembler_find(setting, targets, &exam->gpus, seconds).ptxas)
        return;
    Assembler found = assembler_find("auto", targets, &exam->gpus, seconds);
    int driver = exam->gpus.driver_version;
    bool takes_13 =
        version_major(driver) > 12 ||
        version_parse(row->first_toolkit ? row->first_toolkit : "13.0") >= VERSION(13, 0);
    exam_finding(
        exam, "gpu-by-jit",
        text_format("code for the %s GPU is compiled at first launch, which can take seconds; "
                    "a newer ptxas can do that at build time",
                    arch_capability(row->gpu.number)),
        found.ptxas ? text_format("export NVCC_SHIM_ASSEMBLER=%s", quote_sh(found.ptxas))
                    : text_format("pip install %s && export NVCC_SHIM_ASSEMBLER=auto",
                                  takes_13 ? "nvidia-cuda-nvcc" : "nvidia-cuda-nvcc-cu12"));
}

static void advise(Exam *exam, const Toolkit *toolkit, const GpuRow *row)
{
    int gpu = row->gpu.number;
    const char *capability = arch_capability(gpu);
    if (toolkit_number_for(toolkit, KIND_SASS, gpu))
        return;
    FOR_EACH (const Nvcc, other, exam->other_toolkits)
        if (serves_natively(exam, &other->toolkit, gpu)) {
            exam_finding(exam, "better-toolkit",
                         text_format("%s does not know the %s GPU, but %s at %s does",
                                     toolkit_title(toolkit), capability,
                                     toolkit_title(&other->toolkit), other->path),
                         exam_switch_command(other));
            break;
        }
    if (row->runs == RUNS_BY_JIT)
        suggest_assembler(exam, row);
    else if (row->runs == RUNS_NOT && gpu < toolkit_numbers(toolkit).items[0])
        exam_finding(exam, "gpu-dropped",
                     text_format("%s has dropped the %s GPU, and no rewrite can help",
                                 toolkit_title(toolkit), capability),
                     exam_install_command(version_parse(
                         row->last_toolkit ? row->last_toolkit : catalog_at(0)->version)));
}

void check_gpus(Exam *exam)
{
    const Toolkit *toolkit = exam_toolkit(exam);
    size_t count = exam->gpus.devices.count;
    exam_area(exam, "gpus", count ? text_format("%zu visible", count) : "none visible");
    Numbers advised = {0};
    FOR_EACH (Gpu, gpu, exam->gpus.devices) {
        GpuRow row = row_for(exam, *gpu);
        LIST_PUSH(&exam->gpu_rows, row);
        if (toolkit && !numbers_contain(advised, gpu->number))
            advise(exam, toolkit, &row);
        numbers_insert(&advised, gpu->number);
    }
}
