// The user's settings, and whether builds in this shell reach the shim.
#include "doctor.h"

#include "decision/decision.h"
#include "intercept/build_env.h"
#include "os/places.h"

static const char env_remedy[] = REMEDY_ENV "  # or: nvcc-shim run -- COMMAND";

static void add_mistake(Exam *exam, Mistake mistake)
{
    if (mistake.problem)
        exam_finding(exam, mistake.is_warning ? FINDING_SETTINGS_WARNING : FINDING_SETTINGS_ERROR,
                     mistake_text(mistake), remedy_setting(mistake.origin));
}

void check_settings(Exam *exam)
{
    const Settings *settings = &exam->settings;
    Strings changed = {0};
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        if (settings->values[id].origin.type != ORIGIN_DEFAULT)
            LIST_PUSH(&changed,
                      text_format("%s: %s", setting_at(id)->key, settings->values[id].written));
    exam_area(exam, "settings", changed.count ? strings_join(changed, ", ") : "defaults");
    if (exam_toolkit(exam))
        add_mistake(exam, decision_check_settings(exam_toolkit(exam), settings));
    FOR_EACH (const Mistake, mistake, settings->mistakes)
        add_mistake(exam, *mistake);
}

// In mode off nothing runs, so there it is enough that the toolkit has a target below the GPU.
static bool some_gpu_needs_the_shim(const Exam *exam)
{
    const Toolkit *toolkit = exam_toolkit(exam);
    FOR_EACH (const GpuRow, row, exam->gpu_rows) {
        int gpu = row->gpu.number;
        bool is_off = settings_is(&exam->settings, MODE_IS_OFF);
        if (toolkit && !toolkit_has(toolkit, KIND_SASS, arch_plain(gpu)) &&
            (is_off ? toolkit_numbers(toolkit).items[0] < gpu : row->runs != RUNS_NOT))
            return true;
    }
    return false;
}

static void check_shim_on_path(Exam *exam, const char *shim)
{
    const char *shaped_dir = shaped_link_of(shim).directory, *bypass = build_env_bypass();
    exam_area(exam, "shell", text_format("nvcc is the shim, at %s", shim));
    if (bypass || !shaped_dir)
        exam_finding(
            exam, FINDING_SHIM_BYPASSED,
            bypass ? text_format("%s names the real toolkit, so torch and many Makefiles will not "
                                 "use the shim",
                                 bypass)
                   : "torch and CMake will look for CUDA's headers next to the shim, and find none",
            env_remedy);
}

void check_shell(Exam *exam)
{
    const char *first = places_which("nvcc");
    bool is_reached = first && locate_is_shim(first), is_needed = some_gpu_needs_the_shim(exam);
    if (is_reached)
        check_shim_on_path(exam, first);
    else
        exam_area(exam, "shell", "builds reach the shim only under 'nvcc-shim run'");
    if (is_needed && !is_reached)
        exam_finding(
            exam, FINDING_SHIM_NOT_REACHED,
            "a build for this machine's GPU will stop with \"Unsupported gpu architecture\"",
            env_remedy);
    Mistake off = {exam->settings.values[SETTING_MODE].origin,
                   .problem = "mode is off, so nothing is rewritten"};
    if (settings_is(&exam->settings, MODE_IS_OFF) && (is_reached || is_needed))
        exam_finding(exam, FINDING_SHIM_OFF, mistake_text(off), remedy_setting(off.origin));
}
