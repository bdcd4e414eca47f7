#include "build_tools/triton.h"

#include "base/version.h"
#include "machine/python.h"
#include "os/environment.h"
#include "os/fs.h"
#include "report/phrase.h"
#include "toolkits/assembler.h"

// Triton asks for sm_90a, which no earlier ptxas has.
enum { OLDEST_PTXAS = VERSION(12, 0), FIRST_BLACKWELL = 100 };

typedef struct {
    char version[8], newest_ptxas[8], blackwell_variable[32];
} Row;

static const Row rows[] = {
#include "clients-triton.inc"
};

// One of Triton's ptxas programs, and the GPUs that it is used for.
typedef struct {
    const char *variable, *bundled;
    Numbers targets;
} Slot;

typedef struct {
    Package package;
    const Row *row;
    Strings modules;
    const Gpus *gpus;
    int seconds;
} Triton;

// A Triton of unknown version counts as the newest.
static const Row *row_for(int version)
{
    const Row *row = &rows[COUNT_OF(rows) - 1];
    while (version && row > rows && version_parse(row->version) > version)
        row--;
    return row;
}

// The release of a ptxas that can serve all the targets, or 0.
static int release_serving(const Triton *triton, const char *ptxas, Numbers targets)
{
    Assembler assembler = assembler_find(ptxas, targets, triton->gpus, triton->seconds);
    FOR_EACH (int, target, targets)
        if (!assembler_knows(&assembler, *target))
            return 0;
    return assembler.toolkit.version;
}

static bool is_too_new(const Triton *triton, int release)
{
    return *triton->row->newest_ptxas && release > version_parse(triton->row->newest_ptxas);
}

static const char *find_replacement(const Triton *triton, Slot slot, bool *has_seen_too_new)
{
    Strings usable = {0};
    Strings candidates = assembler_installed(triton->modules);
    FOR_EACH (const char *, ptxas, candidates) {
        int release = release_serving(triton, *ptxas, slot.targets);
        if (is_too_new(triton, release))
            *has_seen_too_new = true;
        else if (release >= OLDEST_PTXAS)
            LIST_PUSH(&usable, *ptxas);
    }
    return assembler_find_among(usable, slot.targets, triton->gpus, triton->seconds).ptxas;
}

static void fill_slot(Setup *setup, const Triton *triton, Slot slot)
{
    if (!slot.targets.count || !*slot.variable)
        return;
    // Triton passes over a value that names no file.
    const char *given = environment_or(slot.variable, "");
    int in_use = release_serving(triton, fs_is_program(given) ? given : slot.bundled, slot.targets);
    if (in_use && !is_too_new(triton, in_use))
        return;
    const char *problem =
        in_use ? text_format("Triton %s cannot use the ptxas of CUDA %s", triton->package.release,
                             version_text(in_use))
               : text_format("Triton's ptxas does not know the %s GPU%s", phrase_gpus(slot.targets),
                             triton->gpus->driver_version ? ", or is too new for the driver" : "");
    bool has_seen_too_new = false;
    const char *found = find_replacement(triton, slot, &has_seen_too_new);
    if (found) {
        LIST_PUSH(&setup->edits, environment_edit(slot.variable, found));
        LIST_PUSH(&setup->remarks,
                  text_format("%s; setting %s='%s'", problem, slot.variable, found));
    } else if (has_seen_too_new) {
        LIST_PUSH(&setup->remarks,
                  text_format("%s, and Triton %s takes no ptxas after CUDA %s. To compile Triton "
                              "kernels, install a newer Triton",
                              problem, triton->package.release, triton->row->newest_ptxas));
    }
}

void triton_add_ptxas(Setup *setup, Strings modules, const Gpus *gpus, int seconds)
{
    Package package = python_find_package(modules, "triton");
    if (!package.directory)
        return;
    Strings bundled = strings_concat(fs_glob(package.directory, "backends/nvidia/bin/ptxas"),
                                     fs_glob(package.directory, "third_party/cuda/bin/ptxas"));
    if (!bundled.count)
        return;
    Triton triton = {package, row_for(version_parse(package.release)), modules, gpus, seconds};
    Slot first = {"TRITON_PTXAS_PATH", .bundled = bundled.items[0]};
    Slot second = {triton.row->blackwell_variable,
                   .bundled = text_format("%s-blackwell", first.bundled)};
    Numbers targets = gpus_numbers(gpus);
    FOR_EACH (int, target, targets) {
        bool uses_second = *target >= FIRST_BLACKWELL && fs_exists(second.bundled);
        numbers_insert(uses_second ? &second.targets : &first.targets, *target);
    }
    fill_slot(setup, &triton, first);
    fill_slot(setup, &triton, second);
}
