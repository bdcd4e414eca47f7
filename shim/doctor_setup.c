// The user's side: torch, the settings and this shell.
#include "doctor.h"

#include "build_env.h"
#include "decision.h"
#include "environment.h"
#include "path.h"
#include "quote.h"
#include "version.h"

static const char env_remedy[] = REMEDY_ENV "  # or: nvcc-shim run -- COMMAND";

static void compare_cuda_versions(Exam *exam, Torch torch)
{
    const Toolkit *toolkit = exam_toolkit(exam);
    int major = version_major(torch.cuda_version);
    if (!toolkit || !toolkit->version || version_major(toolkit->version) == major)
        return;
    const Nvcc *match = NULL;
    FOR_EACH (const Nvcc, other, exam->other_toolkits)
        if (match ? other->toolkit.version == torch.cuda_version
                  : version_major(other->toolkit.version) == major)
            match = other;
    exam_finding(exam, "torch-cuda-mismatch",
                 text_format("extensions need an nvcc of CUDA %d, and this is %s", major,
                             toolkit_title(toolkit)),
                 match ? remedy_switch(match) : remedy_install("cuda-nvcc", torch.cuda_version));
}

void check_torch(Exam *exam)
{
    Torch torch = exam->torch;
    if (!torch.cuda_version) {
        exam_area(exam, "torch",
                  torch.release ? text_format("%s, built without CUDA", torch.release)
                                : "not in the active Python");
        return;
    }
    exam_area(
        exam, "torch",
        text_format("%s, built for CUDA %s", torch.release, version_text(torch.cuda_version)));
    compare_cuda_versions(exam, torch);
    const char *list = environment_or(TORCH_LIST_VARIABLE, "");
    const char *repaired = torch_repair_list(torch.version, list, gpu_numbers(&exam->gpus));
    if (repaired)
        exam_finding(
            exam, "torch-unknown-arch",
            text_format("it will stop with \"Unknown CUDA arch\", since it does not know %s",
                        *list ? text_format("'%s'", list) : "this GPU"),
            text_format("export " TORCH_LIST_VARIABLE "=%s", quote_sh(repaired)));
}

void check_settings(Exam *exam)
{
    const Settings *settings = &exam->settings;
    Strings changed = {0};
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (!text_equal(settings->origins[id], "default"))
            LIST_PUSH(&changed,
                      text_format("%s: %s", settings_describe(id)->key, settings->values[id]));
    exam_area(exam, "settings", changed.count ? strings_join(changed, ", ") : "defaults");
    const char *misfit =
        exam->located.error ? NULL : decision_settings_error(&exam->located.nvcc.toolkit, settings);
    if (misfit)
        exam_finding(exam, "settings-error", misfit, remedy_setting(misfit));
    FOR_EACH (const char *, error, settings->errors)
        exam_finding(exam, "settings-error", *error, remedy_setting(*error));
    FOR_EACH (const char *, warning, settings->warnings)
        exam_finding(exam, "settings-warning", *warning, remedy_setting(*warning));
}

static bool some_gpu_needs_the_shim(const Exam *exam)
{
    Toolkit bare = exam->located.nvcc.toolkit;
    bare.max_arch = 0;
    FOR_EACH (const GpuRow, row, exam->gpu_rows)
        if (row->runs && !toolkit_has(&bare, KIND_SASS, arch_plain(row->gpu.number)))
            return true;
    return false;
}

static void check_shim_on_path(Exam *exam, const char *shim)
{
    const char *overlay = locate_overlay(shim), *bypass = build_env_bypass(overlay ? overlay : "");
    exam_area(exam, "shell", text_format("nvcc is the shim, at %s", shim));
    if (bypass || !overlay)
        exam_finding(exam, "shim-bypassed",
                     bypass ? text_format("%s leads torch and many Makefiles around it", bypass)
                            : "torch and CMake will look for the toolkit beside it, and find none",
                     env_remedy);
}

void check_shell(Exam *exam)
{
    const char *first = path_which("nvcc");
    bool is_reached = first && locate_is_shim(first), is_needed = some_gpu_needs_the_shim(exam);
    if (is_reached)
        check_shim_on_path(exam, first);
    else
        exam_area(exam, "shell", "builds reach the shim only under 'nvcc-shim run'");
    if (is_needed && !is_reached)
        exam_finding(
            exam, "shim-not-reached",
            "a build for this machine's GPU will stop with \"Unsupported gpu architecture\"",
            env_remedy);
    if (exam->settings.mode == SHIM_OFF && (is_reached || is_needed)) {
        const char *problem = text_format("%s: mode is off, so nothing is rewritten",
                                          exam->settings.origins[SETTING_MODE]);
        exam_finding(exam, "shim-off", problem, remedy_setting(problem));
    }
}
