// The commands that several findings share.
#include "doctor.h"

#include "base/quote.h"
#include "base/version.h"
#include "os/environment.h"
#include "os/fs.h"

#include <string.h>

const char *remedy_or(const char *command, const char *alternative)
{
    return text_format("%s%s or %s", command, strstr(command, "  # install ") ? "," : "  #",
                       alternative);
}

const char *remedy_switch(const Nvcc *nvcc)
{
    return text_format("export NVCC_SHIM_NVCC=%s; " REMEDY_ENV, quote_sh(nvcc->path));
}

const char *remedy_release(const Exam *exam, int version)
{
    if (!ranking_why_not_installable(version, &exam->gpus))
        return text_format(REMEDY_CUDA, version_text(version));
    return text_format("xdg-open https://developer.nvidia.com/cuda-toolkit-archive  # install %s",
                       toolkit_title(&(Toolkit){.version = version}));
}

Choice remedy_choice(const Exam *exam, int gpu, Reach reach)
{
    const Nvcc *in_use = exam->located.failure ? NULL : &exam->located.nvcc;
    return ranking_best((Wish){&exam->gpus, exam->torch.cuda_version, in_use, exam->other_toolkits,
                               reach, .ruled_out = in_use ? in_use->toolkit.version : 0,
                               .native_gpu = gpu});
}

const char *remedy_toolkit(const Exam *exam, int gpu)
{
    Choice best = remedy_choice(exam, gpu, REACH_ANY);
    // With no release for that GPU, any will do.
    if (!best.toolkit.version)
        best = remedy_choice(exam, 0, REACH_ANY);
    return best.nvcc ? remedy_switch(best.nvcc) : remedy_release(exam, best.toolkit.version);
}

const char *remedy_driver(const Exam *exam)
{
    const Release *release = catalog_find(exam->located.nvcc.toolkit.version);
    return remedy_or(remedy_toolkit(exam, 0),
                     release && *release->driver
                         ? text_format("update the driver to %s or later", release->driver)
                         : "update the driver");
}

static const char *edit_command(const char *path, int line)
{
    return text_format("%s${EDITOR:-vi} %s%s", fs_is_writable(path) ? "" : "sudo ",
                       line > 0 ? text_format("+%d ", line) : "", quote_sh(fs_absolute(path)));
}

const char *remedy_setting(Origin origin)
{
    if (origin.type == ORIGIN_FLAG)
        return REMEDY_ENV;
    if (origin.type == ORIGIN_VARIABLE)
        return text_format("unset %s", quote_sh(origin.name));
    if (fs_exists(origin.name) && !fs_is_directory(origin.name))
        return edit_command(origin.name, origin.line);
    if (text_equal(origin.name, environment_or(CONFIG_VARIABLE, "")))
        return "unset " CONFIG_VARIABLE;
    return text_format("ls -ld %s", quote_sh(origin.name));
}
