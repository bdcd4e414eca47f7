#include "build_tools/torch.h"

#include "base/version.h"
#include "nvcc/spelling.h"

#include <string.h>

typedef struct {
    char version[8], targets[192], names[160], capped[4];
} Row;

static const Row rows[] = {
#include "torch-releases.inc"
};

typedef struct {
    const Row *row;
    bool is_newer; // than the table, so its numbers are unknown
} Knowledge;

static const char *torch_name(Arch arch)
{
    return text_format("%s%.1s", arch_capability(arch.number), (char[]){arch.suffix, 0});
}

static bool knows(Knowledge torch, Arch arch)
{
    return torch.is_newer || text_has_word(torch.row->targets, torch_name(arch));
}

static int substitute(Knowledge torch, int number)
{
    if (knows(torch, arch_plain(arch_other_name(number))))
        return arch_other_name(number);
    for (int lower = number; lower >= ARCH_LOWEST; lower--)
        if (!arch_is_tegra(lower) && knows(torch, arch_plain(lower)))
            return lower;
    return text_take_number(&(const char *){text_replace(torch.row->targets, ".", "")});
}

// Keeps one entry for each target, with +PTX if any asks for it.
static void add_entry(Strings *entries, const char *target, bool with_ptx)
{
    const char *with = text_format("%s+PTX", target);
    FOR_EACH (const char *, entry, *entries)
        if (text_equal(*entry, target) || text_equal(*entry, with)) {
            *entry = with_ptx ? with : *entry;
            return;
        }
    LIST_PUSH(entries, with_ptx ? with : target);
}

static void add_target(Strings *entries, Knowledge torch, Arch arch, bool with_ptx)
{
    Arch exact = {arch.number, 'a'};
    if (knows(torch, arch)) {
        add_entry(entries, torch_name(arch), with_ptx);
    } else if (arch.suffix && knows(torch, exact)) {
        add_entry(entries, torch_name(exact), with_ptx);
    } else {
        int number =
            knows(torch, arch_plain(arch.number)) ? arch.number : substitute(torch, arch.number);
        add_entry(entries, arch_capability(number),
                  with_ptx || (number < arch.number && !arch_same_chip(number, arch.number)));
    }
}

static const char *known_family(Knowledge torch, const char *word)
{
    Strings names = text_split(torch.row->names, " ");
    FOR_EACH (const char *, name, names)
        if (text_equal(text_lower(*name), text_lower(word)))
            return *name;
    return NULL;
}

// The first GPU of each family that only a later torch knows by name.
static const char *family_as_target(const char *word)
{
    static const char families[][2][16] = {{"volta+tegra", "7.2"},      {"ampere+tegra", "8.7"},
                                           {"blackwell+tegra", "11.0"}, {"ampere", "8.0+PTX"},
                                           {"ada", "8.9+PTX"},          {"hopper", "9.0+PTX"},
                                           {"blackwell", "10.0+PTX"},   {"rubin", "10.7+PTX"}};
    for (size_t i = 0; i < COUNT_OF(families); i++)
        if (text_equal(families[i][0], text_lower(word)))
            return families[i][1];
    return word;
}

// False if the word has no clear meaning. The GPUs then take its place.
static bool add_word(Strings *entries, Knowledge torch, const char *word, Numbers gpus)
{
    const char *family = known_family(torch, word);
    TargetName name = spelling_names(family_as_target(word)).items[0];
    if (family) {
        strings_add_once(entries, family);
    } else if (name.type == NAME_TARGET) {
        add_target(entries, torch, name.arch, name.with_ptx);
    } else if (name.type == NAME_ALL || name.type == NAME_ALL_MAJOR) {
        TargetNames all = spelling_names(torch.row->targets);
        int highest = 0;
        FOR_EACH (TargetName, each, all)
            if (!each->arch.suffix && !arch_is_tegra(each->arch.number)) {
                add_target(entries, torch, each->arch, false);
                highest = each->arch.number;
            }
        add_target(entries, torch, arch_plain(highest), true);
    } else {
        FOR_EACH (int, gpu, gpus)
            add_target(entries, torch, arch_plain(*gpu), false);
        return gpus.count && (name.type == NAME_NATIVE || text_equal(text_lower(word), "auto"));
    }
    return true;
}

// Torch splits at single spaces and semicolons, and takes no empty piece.
static bool accepts(Knowledge torch, const char *list)
{
    do {
        size_t length = strcspn(list, "; ");
        const char *word = text_copy(list, length);
        const char *target = text_ends_with(word, "+PTX") ? text_copy(word, length - 4) : word;
        Arch arch;
        bool is_target = arch_parse_number(target, &arch) && text_equal(torch_name(arch), target);
        if (is_target ? !knows(torch, arch) : !text_has_word(torch.row->names, word))
            return false;
        list += length;
    } while (*list++);
    return true;
}

static bool accepts_gpus(Knowledge torch, Numbers gpus)
{
    FOR_EACH (int, gpu, gpus) {
        bool capped = *torch.row->capped && *gpu > substitute(torch, ARCH_HIGHEST);
        if (!capped && !knows(torch, arch_plain(*gpu)))
            return false;
    }
    return true;
}

static Knowledge knowledge_of(int version)
{
    Knowledge torch = {.is_newer = version > torch_newest_known()};
    for (size_t i = 0; i < COUNT_OF(rows) && version_parse(rows[i].version) <= version; i++)
        torch.row = &rows[i];
    return torch;
}

// Also splits at what a web page, a word processor or a Chinese keyboard puts between entries.
static Strings words_of(const char *list)
{
    static const char *const separators[] = {"\uff1b", "\uff0c", "\u3001", "\u3000",
                                             "\u00a0", "\u200b", "\ufeff", "\u2018",
                                             "\u2019", "\u201c", "\u201d"};
    for (size_t i = 0; i < COUNT_OF(separators); i++)
        list = text_replace(list, separators[i], " ");
    const char *spaced = strings_join(text_split(list, ",;:/| \t\r\n\"'`\\[](){}"), " ");
    return text_split(text_replace(text_replace(spaced, " +", "+"), "+ ", "+"), " ");
}

static TorchGuess read_list(Knowledge torch, const char *list, Numbers gpus)
{
    Strings entries = {0}, words = words_of(list);
    TorchGuess guess = {0};
    if (!words.count)
        LIST_PUSH(&words, list);
    FOR_EACH (const char *, word, words)
        if (!add_word(&entries, torch, *word, gpus) && !guess.unreadable)
            guess.unreadable = *word;
    guess.list = !guess.unreadable || gpus.count ? strings_join(entries, ";") : NULL;
    return guess;
}

static const char *accepted_form(Knowledge torch, const char *list, Numbers gpus)
{
    TorchGuess guess = read_list(torch, list, gpus);
    return guess.unreadable ? NULL : guess.list;
}

int torch_newest_known(void)
{
    return version_parse(rows[COUNT_OF(rows) - 1].version);
}

bool torch_detects_gpus(int version, const char *list)
{
    // From 2.9 torch takes "native" to mean unset.
    return !*list || (version >= VERSION(2, 9) && text_equal(list, "native"));
}

const char *torch_list_for(int version, Numbers gpus)
{
    Knowledge torch = knowledge_of(version);
    return torch.row ? accepted_form(torch, "native", gpus) : NULL;
}

const char *torch_repair_list(int version, const char *list, Numbers gpus)
{
    Knowledge torch = knowledge_of(version);
    bool detects = torch_detects_gpus(version, list);
    if (!torch.row || (detects ? accepts_gpus(torch, gpus) : accepts(torch, list)))
        return NULL;
    return accepted_form(torch, detects ? "native" : list, gpus);
}

TorchGuess torch_guess_list(int version, const char *list, Numbers gpus)
{
    Knowledge torch = knowledge_of(version);
    // A torch that is newer than the table may know more family names.
    if (!torch.row || torch.is_newer || torch_detects_gpus(version, list))
        return (TorchGuess){0};
    return read_list(torch, list, gpus);
}

bool torch_lowers_nvrtc_target(int version, int nvrtc_version)
{
    return nvrtc_version < (version < VERSION(1, 13) ? VERSION(11, 1) : VERSION(11, 8));
}

typedef struct {
    char cuda[8], lowest[8], highest[8];
} Build;

static bool build_runs_on(const Build *build, const Gpus *gpus)
{
    Arch lowest, highest;
    arch_parse_number(build->lowest, &lowest);
    arch_parse_number(build->highest, &highest);
    FOR_EACH (const Gpu, gpu, gpus->devices)
        // Jetson boards before Thor need NVIDIA's own builds.
        if (gpu->number < lowest.number || gpu->number > highest.number ||
            (arch_is_tegra(gpu->number) && gpu->number < 100))
            return false;
    return gpus_driver_loads(gpus, version_parse(build->cuda), RUNS_NATIVELY);
}

const char *torch_install_command(int toolkit_version, const Gpus *gpus)
{
    static const Build builds[] = {
#include "torch-builds.inc"
    };
    const Build *best = NULL;
    for (size_t i = 0; i < COUNT_OF(builds); i++) {
        int cuda = version_parse(builds[i].cuda);
        // Any build of the same major release will do, but torch warns unless the minor one
        // matches.
        bool is_nearer =
            !toolkit_version || (version_major(cuda) == version_major(toolkit_version) &&
                                 (!best || cuda <= toolkit_version));
        if (is_nearer && build_runs_on(&builds[i], gpus))
            best = &builds[i];
    }
    // Without the first option, pip would keep a torch of a higher version.
    return best ? text_format("pip install --force-reinstall torch --index-url "
                              "https://download.pytorch.org/whl/cu%s",
                              text_replace(best->cuda, ".", ""))
                : NULL;
}
