#include "oracle.h"

#include <stdlib.h>
#include <string.h>

// For each GPU, the plain or family machine code that it loads. 101 and 110 are one chip.
static const struct {
    int gpu, loads[4];
} chips[] = {
    {11, {11}},
    {12, {11, 12}},
    {13, {11, 12, 13}},
    {20, {20}},
    {21, {20, 21}},
    {30, {30}},
    {32, {32}},
    {35, {30, 35}},
    {37, {30, 35, 37}},
    {50, {50}},
    {52, {50, 52}},
    {53, {53}},
    {60, {60}},
    {61, {60, 61}},
    {62, {62}},
    {70, {70}},
    {72, {72}},
    {75, {70, 75}},
    {80, {80}},
    {86, {80, 86}},
    {87, {87}},
    {88, {88}},
    {89, {80, 86, 89}},
    {90, {90}},
    {100, {100}},
    {101, {101, 110}},
    {103, {100, 103}},
    {110, {101, 110}},
    {120, {120}},
    {121, {120, 121}},
    {107, {100, 103, 107}},
    {130, {130}},
    {150, {150}},
};

int oracle_gpu(size_t index)
{
    return index < COUNT_OF(chips) ? chips[index].gpu : 0;
}

static bool is_thor(int number)
{
    return number == 101 || number == 110;
}

static bool runs(OracleName code, size_t chip)
{
    int gpu = chips[chip].gpu;
    if (gpu == code.number || (is_thor(gpu) && is_thor(code.number)))
        return true;
    if (code.suffix == 'a')
        return false;
    if (code.kind == 'c' && !code.suffix)
        return gpu > code.number;
    for (size_t i = 0; i < COUNT_OF(chips[chip].loads); i++)
        if (chips[chip].loads[i] == code.number)
            return true;
    return false;
}

GpuSet oracle_served_by(OracleName code)
{
    GpuSet set = 0;
    for (size_t i = 0; i < COUNT_OF(chips); i++)
        set |= (GpuSet)runs(code, i) << i;
    return set;
}

GpuSet oracle_only(int gpu)
{
    return oracle_served_by((OracleName){'s', gpu, 'a'});
}

GpuSet oracle_served(const OracleBuild *build, bool plain_only)
{
    GpuSet set = 0;
    FOR_EACH (const OracleImage, image, build->images) {
        OracleName code = build->ptx_only ? image->source : image->code;
        set |= plain_only && code.suffix ? 0 : oracle_served_by(code);
        // A linked cubin is for the first real target alone.
        if (build->cubin && code.kind == 's')
            return plain_only && code.suffix ? 0 : oracle_served_by(code);
    }
    return build->cubin && build->images.count ? oracle_served_by(build->images.items[0].code)
                                               : set;
}

GpuSet oracle_reach(const Release *release)
{
    return oracle_served_by((OracleName){'c', (int)strtol(release->targets, NULL, 10), 0});
}

static bool lists(const char *words, const char *word, size_t length)
{
    for (const char *at = words; *at; at += strspn(at, " ")) {
        size_t own = strcspn(at, " ");
        if (own == length && memcmp(at, word, length) == 0)
            return true;
        at += own;
    }
    return false;
}

typedef struct {
    OracleBuild build;
    const Release *release;
    double version;
    bool preprocesses;
    bool has_idle_nonsense; // a pair that only ptxas would refuse, where it does not run
} Model;

static OracleName read_name(Model *model, const char *text)
{
    const char *digits = strchr(text, '_') + 1;
    char *end;
    OracleName name = {*text, (int)strtol(digits, &end, 10), 0};
    name.suffix = (char)(*end == ',' ? 0 : *end);
    model->build.accepted &= lists(model->release->targets, digits, strcspn(digits, ",")) &&
                             (name.kind == 's' || name.number != 21) &&
                             (name.kind != 'l' || lists(model->release->features, "lto", 3));
    return name;
}

static bool same_name(OracleName left, OracleName right)
{
    return left.kind == right.kind && left.number == right.number && left.suffix == right.suffix;
}

static bool has_image(const OracleBuild *build, OracleImage image)
{
    FOR_EACH (const OracleImage, other, build->images)
        if (same_name(other->source, image.source) && same_name(other->code, image.code))
            return true;
    return false;
}

static bool can_feed(OracleName source, OracleName code)
{
    if (code.kind == 'c' || source.suffix == 'a')
        return source.number == code.number && source.suffix == code.suffix;
    if (source.suffix && (!(oracle_served_by(source) & oracle_only(code.number)) ||
                          (code.kind == 'l' && code.suffix != 'f')))
        return false;
    return source.number <= code.number;
}

static bool is_idle_nonsense(const Model *model, OracleName source, OracleName code)
{
    bool assembles =
        code.kind == 's' && !model->build.link && !model->build.ptx_only && !model->preprocesses;
    if (assembles || code.kind == 'c' || code.suffix != 'a' || source.number >= code.number)
        return false;
    return source.suffix == 'a' ||
           (code.kind == 's' && source.number != 101 && source.number / 10 != code.number / 10 &&
            model->version < 13.05);
}

static void add_image(Model *model, OracleName source, OracleName code)
{
    OracleBuild *build = &model->build;
    source.kind = 'c';
    source.number -= source.number == 21;
    code.number -= code.number == 21 && code.kind != 's';
    if (!can_feed(source, code) && is_idle_nonsense(model, source, code))
        model->has_idle_nonsense = true;
    else
        build->sensible &= can_feed(source, code);
    if (code.suffix == 'f' && source.number / 10 != code.number / 10 && model->version < 13.05)
        build->accepted = false;
    if (source.suffix == 'f' && !code.suffix)
        code.suffix = 'f';
    FOR_EACH (OracleImage, other, build->images)
        if (code.kind == 's' && other->code.kind == 's' && other->code.number == code.number &&
            (other->code.suffix == 'a') == (code.suffix == 'a') &&
            (other->source.suffix == 'f') != (source.suffix == 'f'))
            build->accepted = false;
    if (!has_image(build, (OracleImage){source, code}))
        LIST_PUSH(&build->images, (OracleImage){source, code});
}

static void add_own(Model *model, char kind, int number, char suffix)
{
    add_image(model, (OracleName){'c', number, suffix}, (OracleName){kind, number, suffix});
}

static void add_codes(Model *model, OracleName source, const char *codes)
{
    for (; codes; codes = strchr(codes, ',') ? strchr(codes, ',') + 1 : NULL)
        add_image(model, source, read_name(model, codes));
}

static void add_shorthand(Model *model, OracleName name)
{
    const OracleBuild *build = &model->build;
    bool lto_compile = build->lto && !build->link;
    char kind = (char)(lto_compile ? 'l' : name.kind);
    model->build.sensible &= !(lto_compile && name.kind == 'l' && model->version < 12);
    add_own(model, kind, name.number, name.suffix);
    if (build->cubin || build->ptx_only || build->ltoir)
        return;
    if (kind == 'l')
        add_own(model, 'l', name.number, 0);
    if (name.kind != 'l') {
        add_own(model, 'c', name.number, name.suffix);
        add_own(model, 'c', name.number, 0);
    }
}

static void add_all(Model *model, const char *keyword)
{
    OracleBuild *build = &model->build;
    bool lto_compile = build->lto && !build->link;
    build->accepted &= !lto_compile || model->version < 12 || model->version > 12.25;
    int top = 0;
    for (char *at = (char *)model->release->targets; *at; at += strspn(at, "af ")) {
        bool is_first = at == model->release->targets;
        int number = (int)strtol(at, &at, 10);
        if (is_first || number % 10 == 0 || text_equal(keyword, "all"))
            add_own(model, lto_compile ? 'l' : 's', number, 0);
        top = number % 10 ? top : number;
    }
    if (!build->cubin)
        add_own(model, 'c', top, 0);
}

static void add_arch(Model *model, const char *value, const char *codes, int gpu)
{
    if (strchr(value, '_')) {
        OracleName name = read_name(model, value);
        if (codes)
            add_codes(model, name, codes);
        else
            add_shorthand(model, name);
        return;
    }
    model->build.accepted &= lists(model->release->features, value, strlen(value));
    if (*value == 'a') {
        add_all(model, value);
        return;
    }
    const char *number = gpu ? text_format("%d", gpu) : model->release->initial;
    OracleName name = read_name(model, text_format("sm_%s", number));
    if (!gpu || (model->build.lto && !model->build.link))
        add_shorthand(model, name);
    else
        add_own(model, 's', gpu, 0);
}

static bool fits_mode(const OracleBuild *build)
{
    if (build->cubin && !build->link)
        return build->images.count == 1 && build->images.items[0].code.kind == 's';
    return !(build->ptx_only || build->ltoir) || oracle_passes(build) == 1;
}

OracleBuild oracle_build(const Release *release, Strings argv, int gpu)
{
    Model model = {
        {.sensible = true, .accepted = true}, release, .version = strtod(release->version, NULL)};
    OracleBuild *build = &model.build;
    const char *arch = NULL, *codes = NULL;
    build->link = true;
    FOR_EACH (const char *, word, argv) {
        build->ptx_only |= text_equal(*word, "-ptx");
        build->cubin |= text_equal(*word, "-cubin");
        build->ltoir |= text_equal(*word, "-ltoir") && model.version > 12.7;
        build->lto |= text_equal(*word, "-dlto");
        model.preprocesses |= text_equal(*word, "-M") || text_equal(*word, "-E");
        build->link &= !text_equal(*word, "k.cu");
        const char *new_arch = text_after(*word, "-arch="),
                   *new_codes = text_after(*word, "-code=");
        arch = new_arch ? new_arch : arch;
        codes = new_codes ? new_codes : codes;
    }
    if (arch)
        add_arch(&model, arch, codes, gpu);
    FOR_EACH (const char *, word, argv) {
        if (!text_after(*word, "arch="))
            continue;
        OracleName source = read_name(&model, *word + strlen("arch="));
        add_codes(&model, source, strstr(*word, "code=") + strlen("code="));
        codes = *word;
    }
    // For a keyword, nvcc makes the LTO IR of one target and says nothing.
    bool takes_keyword = build->ltoir && arch && *arch == 'a';
    build->sensible &=
        (takes_keyword || fits_mode(build)) && !(build->lto && !build->link && codes);
    build->accepted &= build->sensible;
    build->sensible &= !model.has_idle_nonsense;
    return *build;
}

size_t oracle_passes(const OracleBuild *build)
{
    size_t passes = 0;
    FOR_EACH (const OracleImage, image, build->images) {
        const OracleImage *first = build->images.items;
        while (!same_name(first->source, image->source))
            first++;
        passes += first == image;
    }
    return passes;
}

bool oracle_same_images(const OracleBuild *left, const OracleBuild *right)
{
    FOR_EACH (const OracleImage, image, left->images)
        if (!has_image(right, *image))
            return false;
    return left->images.count == right->images.count;
}
