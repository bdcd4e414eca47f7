#include "target/catalog.h"

#include "base/version.h"

static const Release releases[] = {
#include "toolkits-releases.inc"
};

// The first and last release that have each; empty for no bound.
static const struct {
    char from[8], to[8];
} quirks[QUIRK_COUNT] = {
#include "toolkits-quirks.inc"
};

bool catalog_has_quirk(int version, Quirk quirk)
{
    int last = version_parse(quirks[quirk].to);
    if (!version)
        return !last;
    return version >= version_parse(quirks[quirk].from) && (!last || version <= last);
}

const Release *catalog_at(size_t index)
{
    return index < COUNT_OF(releases) ? &releases[index] : NULL;
}

const Release *catalog_nearest(int version)
{
    const Release *release = &releases[COUNT_OF(releases) - 1];
    while (release > releases && version_parse(release->version) > version)
        release--;
    return release;
}

const Release *catalog_find(int version)
{
    const Release *release = catalog_nearest(version);
    return version_parse(release->version) == version ? release : NULL;
}

static const Release *search(Arch arch, bool newest_first)
{
    const char *target = text_after(arch_name(KIND_SASS, arch), "sm_");
    for (size_t i = 0; i < COUNT_OF(releases); i++) {
        const Release *release = &releases[newest_first ? COUNT_OF(releases) - 1 - i : i];
        if (text_has_word(release->targets, target))
            return release;
    }
    return NULL;
}

const Release *catalog_first_with(Arch arch)
{
    return search(arch, false);
}

const Release *catalog_last_with(Arch arch)
{
    return search(arch, true);
}

int catalog_driver_for_ptx(int ptx_version)
{
    const Release *release = releases;
    while (release < &releases[COUNT_OF(releases) - 1] && version_parse(release->ptx) < ptx_version)
        release++;
    bool is_older =
        release == releases || (!*release[-1].ptx && version_parse(release->ptx) > ptx_version);
    return is_older ? 0 : version_parse(release->version);
}

Numbers catalog_gpus(void)
{
    bool is_listed[ARCH_HIGHEST + 1] = {false};
    for (size_t i = 0; i < COUNT_OF(releases); i++) {
        if (i && text_equal(releases[i].targets, releases[i - 1].targets))
            continue;
        for (const char *at = releases[i].targets; *at;) {
            if (*at >= '0' && *at <= '9')
                is_listed[text_take_number(&at)] = true;
            else
                at++;
        }
    }
    Numbers gpus = {0};
    for (int number = ARCH_LOWEST; number <= ARCH_HIGHEST; number++)
        if (is_listed[number])
            LIST_PUSH(&gpus, number);
    return gpus;
}

const char *catalog_names(const Release *release)
{
    Strings names = {0}, targets = text_split(release->targets, " ");
    Strings features = text_split(release->features, " ");
    FOR_EACH (const char *, target, targets) {
        LIST_PUSH(&names, text_format("sm_%s", *target));
        if (!text_equal(*target, "21"))
            LIST_PUSH(&names, text_format("compute_%s", *target));
        if (strings_contain(features, "lto"))
            LIST_PUSH(&names, text_format("lto_%s", *target));
    }
    FOR_EACH (const char *, feature, features)
        if (!text_equal(*feature, "lto"))
            LIST_PUSH(&names, *feature);
    return strings_join(names, " ");
}
