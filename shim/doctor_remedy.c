// The commands that several findings share. One that cured its finding but caused another would
// send the user in a circle, so a toolkit is chosen with driver, GPUs and torch all in view.
#include "doctor.h"

#include "environment.h"
#include "fs.h"
#include "path.h"
#include "quote.h"
#include "version.h"

#include <string.h>
#include <unistd.h>

const char *remedy_switch(const Nvcc *nvcc)
{
    return text_format("export NVCC_SHIM_NVCC=%s; " REMEDY_ENV, quote_sh(nvcc->path));
}

const char *remedy_install(const char *packages, int version)
{
    Strings installers = STRINGS("conda", "mamba", "micromamba");
    // conda-forge has the compiler from 12.0.
    FOR_EACH (const char *, installer, installers)
        if (version >= VERSION(12, 0) && path_which(*installer))
            return text_format("%s install -c conda-forge %s cuda-version=%s", *installer, packages,
                               version_text(version));
    return text_format("xdg-open https://developer.nvidia.com/cuda-toolkit-archive  # install %s",
                       toolkit_title(&(Toolkit){.version = version}));
}

// 0 if it cannot serve. What counts, in order: torch's major release, a driver that takes its PTX,
// the most GPUs, torch's very release, and being new.
static long long merit(const Exam *exam, const Toolkit *toolkit, int gpu)
{
    bool loads = gpu_driver_loads(&exam->gpus, toolkit->version, gpu ? RUNS_NATIVELY : RUNS_BY_JIT);
    if (!loads || (gpu && !toolkit_number_for(toolkit, KIND_SASS, gpu)))
        return 0;
    Numbers gpus = gpu_numbers(&exam->gpus);
    long long known = 0;
    FOR_EACH (int, each, gpus)
        known += toolkit_number_for(toolkit, KIND_SASS, *each) != 0;
    long long score = version_major(toolkit->version) == version_major(exam->torch.cuda_version);
    score = score * 2 + gpu_driver_loads(&exam->gpus, toolkit->version, RUNS_BY_JIT);
    score = score * ARCH_HIGHEST + known;
    score = score * 2 + (toolkit->version == exam->torch.cuda_version);
    return score * VERSION(1000, 0) + toolkit->version;
}

// A toolkit too new for every GPU here is no way out, whatever else speaks for it.
static bool has_dropped_all(const Exam *exam, const Toolkit *toolkit)
{
    Numbers gpus = gpu_numbers(&exam->gpus), targets = toolkit_numbers(toolkit);
    return !targets.count || (gpus.count && gpus.items[gpus.count - 1] < targets.items[0]);
}

const Nvcc *remedy_other_toolkit(const Exam *exam, int gpu)
{
    const Nvcc *best = NULL;
    FOR_EACH (const Nvcc, other, exam->other_toolkits)
        if (!has_dropped_all(exam, &other->toolkit) &&
            merit(exam, &other->toolkit, gpu) > (best ? merit(exam, &best->toolkit, gpu) : 0))
            best = other;
    return best;
}

const char *remedy_toolkit(const Exam *exam, int gpu)
{
    const Nvcc *other = remedy_other_toolkit(exam, gpu);
    if (other)
        return remedy_switch(other);
    int version = version_parse(catalog_at(0)->version);
    long long best = 0;
    for (size_t i = 0; catalog_at(i); i++) {
        Toolkit toolkit = toolkit_from_release(catalog_at(i));
        if (!has_dropped_all(exam, &toolkit) && merit(exam, &toolkit, gpu) > best) {
            best = merit(exam, &toolkit, gpu);
            version = toolkit.version;
        }
    }
    // With no release for that GPU, any will do.
    return !best && gpu ? remedy_toolkit(exam, 0) : remedy_install("cuda-nvcc", version);
}

const char *remedy_driver(const Exam *exam)
{
    const Release *release = catalog_find(exam->located.nvcc.toolkit.version);
    const char *command = remedy_toolkit(exam, 0);
    return text_format("%s%s or update the driver%s", command,
                       strstr(command, "  # install ") ? "," : "  #",
                       release ? text_format(" to %s or later", release->driver) : "");
}

static const char *edit_command(const char *path, int line)
{
    return text_format("%s${EDITOR:-vi} %s%s", access(path, W_OK) == 0 ? "" : "sudo ",
                       line > 0 ? text_format("+%d ", line) : "", quote_sh(path_absolute(path)));
}

const char *remedy_setting(const char *message)
{
    // A file's name may hold colons too, so the longest start that names one wins.
    for (size_t length = strlen(message); length--;) {
        const char *path = message[length] == ':' ? text_copy(message, length) : NULL;
        const char *rest = message + length + 1;
        if (path && fs_exists(path) && !fs_is_directory(path))
            return edit_command(path, text_take_number(&rest));
    }
    const char *config = environment_or("NVCC_SHIM_CONFIG", NULL);
    if (config && text_after(message, config))
        return "unset NVCC_SHIM_CONFIG";
    const char *name = text_after(message, "unknown variable ");
    name = name ? name : message;
    if (text_after(name, "NVCC_SHIM_"))
        return text_format("unset %s", quote_sh(text_copy(name, strcspn(name, ":;"))));
    return text_format("ls -ld %s", quote_sh(text_copy(message, strcspn(message, ":"))));
}
