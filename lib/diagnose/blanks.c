#include "diagnose/blanks.h"

#include "base/path.h"
#include "base/quote.h"
#include "base/version.h"
#include "build_tools/python_install.h"
#include "build_tools/torch.h"
#include "os/fs.h"
#include "settings/cuda_library.h"

#include <string.h>

enum { EXAMPLE_GPU = 90 };

static const char *root_of(const Nvcc *nvcc)
{
    return path_parent(path_parent(nvcc->path));
}

// NULL if there is no toolkit to look into.
static const char *root_here(const Situation *situation)
{
    return situation->nvcc && !situation->is_elsewhere ? root_of(situation->nvcc) : NULL;
}

// Of a name such as 86; -1 for others.
static int number_named(Case of)
{
    const char *name = of.match->name;
    return text_take_number(&name);
}

// The example is never older than a target that the error asks for.
static int gpu_or_example(Case of)
{
    int gpu = situation_gpu(of.situation), named = number_named(of);
    if (gpu)
        return gpu;
    gpu = named > EXAMPLE_GPU && catalog_first_with(arch_plain(named)) ? named : EXAMPLE_GPU;
    strings_add_once(of.remarks,
                     text_format("No GPU is visible, so %s is an example; put in your own.",
                                 arch_capability(gpu)));
    return gpu;
}

static const char *fill_name(Case of)
{
    return of.match->name;
}

static const char *fill_what(Case of)
{
    return of.match->what;
}

static const char *fill_release(Case of)
{
    return of.match->release;
}

static const char *fill_gpu(Case of)
{
    return arch_capability(gpu_or_example(of));
}

static const char *fill_number(Case of)
{
    return text_format("%d", gpu_or_example(of));
}

static const char *fill_capability(Case of)
{
    return number_named(of) > 0 ? arch_capability(number_named(of)) : of.match->name;
}

static const char *fill_last_major(Case of)
{
    const Release *last = catalog_last_with(arch_plain(gpu_or_example(of)));
    return text_format("%d", version_major(version_parse((last ? last : catalog_at(0))->version)));
}

// Best is a torch that also builds extensions with the toolkit here.
static const char *fill_install_torch(Case of)
{
    Gpus gpus = of.situation->gpus;
    if (number_named(of) > 0) {
        gpus = (Gpus){.driver_version = gpus.driver_version};
        LIST_PUSH(&gpus.devices, (Gpu){number_named(of), ""});
    }
    const Nvcc *nvcc = of.situation->nvcc;
    const char *fitting = nvcc ? torch_install_command(nvcc->toolkit.version, &gpus) : NULL;
    return fitting ? fitting : torch_install_command(0, &gpus);
}

// The folder of the first file below `root` that is `name` in one of the `folders`.
static const char *folder_with(const char *root, const char *folders, const char *name)
{
    Strings patterns = text_split(folders, " ");
    FOR_EACH (const char *, pattern, patterns) {
        Strings found = fs_glob(root, *pattern);
        FOR_EACH (const char *, folder, found)
            if (fs_exists(path_join(*folder, name)))
                return *folder;
    }
    return NULL;
}

// The HPC SDK keeps cuBLAS and the other libraries of cuda/12.6 in math_libs/12.6.
static const char *folder_of_toolkit(const char *root, const char *folders, const char *name)
{
    if (!root)
        return NULL;
    const char *folder = folder_with(root, folders, name);
    const char *libraries = path_join(path_parent(path_parent(root)), "math_libs");
    return folder ? folder : folder_with(path_join(libraries, path_base(root)), folders, name);
}

#define LIBRARY_FOLDERS "lib64 targets/*/lib lib"

// To run a program any toolkit will do, but a link must keep to the one that compiled.
static const char *fill_holder(Case of)
{
    const Situation *situation = of.situation;
    const char *name = of.match->name, *root = root_here(situation);
    if (strstr(name, ".so")) {
        const char *folder = folder_of_toolkit(root, LIBRARY_FOLDERS, name);
        FOR_EACH (const Nvcc, other, situation->others)
            folder = folder ? folder : folder_with(root_of(other), LIBRARY_FOLDERS, name);
        FOR_EACH (const char *, modules, situation->modules)
            folder = folder ? folder : folder_with(*modules, "nvidia/*/lib", name);
        return folder;
    }
    const char *file =
        text_format("lib%s.%s", name, text_has_word("cudart_static cudadevrt", name) ? "a" : "so");
    return folder_of_toolkit(root, LIBRARY_FOLDERS " lib64/stubs targets/*/lib/stubs", file);
}

const char *blanks_header_folder(const Situation *situation, const char *name)
{
    return folder_of_toolkit(root_here(situation),
                             "include include/cccl targets/*/include targets/*/include/cccl", name);
}

static const char *fill_headers(Case of)
{
    return blanks_header_folder(of.situation, of.match->name);
}

static const char *fill_link(Case of)
{
    const char *name = of.match->name;
    bool is_here = !of.situation->is_elsewhere;
    bool is_vacant =
        fs_link_status(name).type == FILE_MISSING && fs_is_directory(path_parent(name));
    if (*name != '/' || (is_here && !is_vacant))
        return NULL;
    LIST_PUSH(of.remarks, "The command links that folder to your toolkit. Other builds will follow "
                          "the link too, so remove it when the program no longer needs it.");
    return text_format("%sln -s %s %s", is_here && fs_is_writable(path_parent(name)) ? "" : "sudo ",
                       quote_sh(root_of(of.situation->nvcc)), quote_sh(name));
}

static int release_in(Case of, const char *field)
{
    return field ? version_parse(blanks_fill(of, field)) : 0;
}

Choice blanks_toolkit(Case of)
{
    const KnownError *error = of.match->error;
    return toolkit_advice(of, release_in(of, error->from), release_in(of, error->to));
}

// NULL unless --cuda can add to the toolkit in use.
static const char *fill_in_use(Case of)
{
    int version = situation_cuda(of.situation, of.log);
    return ranking_why_not_installable(version, &of.situation->gpus) ? NULL : version_text(version);
}

static const char *fill_library(Case of)
{
    const CudaLibrary *library = cuda_library_with_header(of.match->name);
    library = library ? library : cuda_library_named(of.match->name);
    return library ? library->name : NULL;
}

static const char *fill_pip_install(Case of)
{
    return text_trim(python_install_command(of.situation->command, ""));
}

static const struct {
    char word[20];
    const char *(*fill)(Case of);
} blanks[] = {
    {"{name}", fill_name},
    {"{what}", fill_what},
    {"{release}", fill_release},
    {"{gpu}", fill_gpu},
    {"{number}", fill_number},
    {"{capability}", fill_capability},
    {"{last_major}", fill_last_major},
    {"{install_torch}", fill_install_torch},
    {"{holder}", fill_holder},
    {"{headers}", fill_headers},
    {"{link}", fill_link},
    {"{in_use}", fill_in_use},
    {"{library}", fill_library},
    {"{pip_install}", fill_pip_install},
};

// In one pass, since a name from the log may have braces of its own.
const char *blanks_fill(Case of, const char *text)
{
    Buffer filled = {0};
    while (*text) {
        size_t i = 0;
        while (i < COUNT_OF(blanks) && !text_after(text, blanks[i].word))
            i++;
        const char *value = i < COUNT_OF(blanks) ? blanks[i].fill(of) : text_copy(text, 1);
        if (!value)
            return NULL;
        buffer_add(&filled, value);
        text += i < COUNT_OF(blanks) ? strlen(blanks[i].word) : 1;
    }
    return buffer_text(&filled);
}
