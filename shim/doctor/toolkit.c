// Which nvcc is in use, and which others there are.
#include "doctor.h"

#include "base/path.h"
#include "base/quote.h"
#include "base/version.h"
#include "os/environment.h"
#include "os/fs.h"
#include "os/places.h"
#include "report/phrase.h"
#include "toolkits/install.h"
#include "toolkits/layout.h"

static const char *describe(const Nvcc *nvcc)
{
    return text_format("%s at %s", toolkit_title(&nvcc->toolkit), nvcc->path);
}

static void compare_path_with_home(Exam *exam)
{
    const char *variable = environment_or("CUDA_HOME", NULL) ? "CUDA_HOME" : "CUDA_PATH";
    const char *home = environment_or(variable, NULL), *first = places_which("nvcc");
    const char *in_home = home ? path_join(home, "bin/nvcc") : NULL;
    Nvcc by_home, by_path;
    if (in_home && !fs_exists(in_home))
        exam_finding(exam, FINDING_HOME_WITHOUT_NVCC,
                     text_format("%s is %s, which has no bin/nvcc; torch will look for nvcc there",
                                 variable, home),
                     REMEDY_ENV);
    else if (in_home && first &&
             locate_at(in_home, settings_number(&exam->settings, SETTING_TIMEOUT), &by_home) &&
             locate_at(first, settings_number(&exam->settings, SETTING_TIMEOUT), &by_path) &&
             !choice_same_compiler(&by_home, &by_path))
        exam_finding(exam, FINDING_PATH_AND_HOME_DISAGREE,
                     text_format("PATH has %s, but %s has %s; builds will mix the two",
                                 describe(&by_path), variable, describe(&by_home)),
                     text_format("export PATH=%s:\"$PATH\"", quote_sh(path_parent(in_home))));
}

static const char *remedy_for_no_nvcc(const Exam *exam)
{
    if (exam->located.failure == LOCATE_BAD_SETTING)
        return remedy_setting(exam->settings.values[SETTING_NVCC].origin);
    if (exam->located.failure == LOCATE_GONE)
        return "eval \"$(nvcc-shim env --undo)\"";
    return remedy_toolkit(exam, 0);
}

static const char *install_wheels(const char *parts, int version)
{
    return text_format("pip install %s", quote_sh(install_wheel_requirement(parts, version)));
}

static void check_headers(Exam *exam)
{
    const Nvcc *nvcc = &exam->located.nvcc;
    int version = nvcc->toolkit.version;
    Layout layout = layout_of(nvcc, settings_number(&exam->settings, SETTING_TIMEOUT));
    Defect defect = layout_defect(&layout, nvcc);
    if (defect == DEFECT_NO_HEADERS) {
        exam_finding(exam, FINDING_NO_HEADERS, "the toolkit has no cuda_runtime.h",
                     layout_is_wheel(nvcc->path) ? install_wheels("cudart,cccl", version)
                                                 : remedy_release(exam, version));
    } else if (defect == DEFECT_NO_CCCL) {
        exam_finding(exam, FINDING_NO_CCCL,
                     "nvidia-cuda-cccl is not installed; cuda_fp16.h, Thrust and CUB need it",
                     install_wheels("cccl", version));
    } else if (defect == DEFECT_OTHER_HEADERS) {
        // Torch pins the headers, so it is nvcc that must change.
        int headers = layout_header_version(&layout);
        exam_finding(
            exam, FINDING_HEADERS_DIFFER,
            text_format("nvcc is %s, but its headers are CUDA %s; Thrust and CUB refuse that",
                        toolkit_title(&nvcc->toolkit), version_text(headers)),
            install_wheels("nvcc,cccl", headers));
    }
}

void check_nvcc(Exam *exam)
{
    const Nvcc *nvcc = &exam->located.nvcc;
    if (exam->located.failure) {
        exam_area(exam, "nvcc", "none found");
        exam_finding(exam, FINDING_NO_NVCC, phrase_locate_failure(&exam->located, &exam->settings),
                     remedy_for_no_nvcc(exam));
        return;
    }
    exam_area(exam, "nvcc",
              text_format("%s, chosen by %s", describe(nvcc), exam->located.found_by));
    if (!*nvcc->toolkit.names)
        exam_finding(exam, FINDING_NVCC_UNREADABLE,
                     "nvcc does not list its targets, so the shim cannot rewrite any command",
                     text_format("%s --help", quote_sh(nvcc->path)));
    else
        check_headers(exam);
    compare_path_with_home(exam);
}

void check_other_toolkits(Exam *exam)
{
    Strings names = {0};
    FOR_EACH (const Nvcc, other, exam->other_toolkits)
        LIST_PUSH(&names, describe(other));
    exam_area(exam, "toolkits",
              names.count ? text_format("also %s", strings_join(names, ", ")) : "no others");
}
