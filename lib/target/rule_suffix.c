// A missing `a` or `f` target takes another name for its chip, or else a lower `f` of its family.
// If there is none it is dropped, unless that would leave nothing of its kind or strand a GPU: then
// it turns plain.
#include "target/rules.h"

typedef enum { FATE_PLAIN, FATE_SUFFIXED, FATE_DROPPED } Fate;

typedef struct {
    Image asked;
    Image plain, suffixed; // what either fate would build
    Fate fate;
} Choice;

typedef LIST(Choice) Choices;

// The names that have all the features of `asked` come first.
static bool find_suffixed(const Toolkit *toolkit, ImageKind kind, Arch asked, Arch *found)
{
    int renamed = arch_other_name(asked.number);
    const Arch candidates[] = {asked, {renamed, asked.suffix}, {asked.number, 'a'}, {renamed, 'a'}};
    for (size_t i = 0; i < COUNT_OF(candidates); i++)
        if (toolkit_has(toolkit, kind, candidates[i])) {
            *found = candidates[i];
            return true;
        }
    for (Arch lower = asked; asked.suffix == 'f' && lower.number-- % 10;)
        if (toolkit_has(toolkit, kind, lower) && image_runs_on(image_ptx(lower), asked.number)) {
            *found = lower;
            return true;
        }
    return false;
}

static Choice choose(const Toolkit *toolkit, Image asked)
{
    Choice choice = {asked, rule_nearest(toolkit, asked), asked, FATE_PLAIN};
    Image *image = &choice.suffixed;
    if (image_is_plain(asked))
        return choice;
    bool found = find_suffixed(toolkit, asked.kind, asked.code, &image->code);
    choice.fate = found ? FATE_SUFFIXED : FATE_DROPPED;
    if (!asked.source.suffix)
        image->source = rule_nearest_source(toolkit, asked.source.number, image->code.number);
    else if (!find_suffixed(toolkit, KIND_PTX, asked.source, &image->source) ||
             image->source.suffix == 'a')
        image->source = image->code;
    return choice;
}

static Image outcome(const Choice *choice)
{
    return choice->fate == FATE_PLAIN ? choice->plain : choice->suffixed;
}

// The GPUs that would have nothing to run if the choices stood. "Finish" adds PTX to plain code.
static Numbers stranded_gpus(Circumstances given, Choices choices)
{
    Images images = {0};
    FOR_EACH (Choice, choice, choices) {
        if (choice->fate == FATE_DROPPED)
            continue;
        Image image = outcome(choice);
        images_add(&images, image);
        if (image_is_plain(image) && given.container == CONTAINER_FATBIN)
            images_add(&images, image_ptx(image.source));
    }
    Numbers stranded = {0};
    FOR_EACH (int, gpu, given.gpus)
        if (!images_run_on(container_contents(given.container, images), *gpu))
            LIST_PUSH(&stranded, *gpu);
    return stranded;
}

// Whether the request served this GPU and the choice no longer does, as when sm_100f, which a 10.3
// GPU loads, becomes sm_100a, which it does not.
static bool strands(const Choice *choice, int gpu)
{
    return image_runs_on(choice->asked, gpu) &&
           (choice->fate == FATE_DROPPED || !image_runs_on(outcome(choice), gpu));
}

// Plain code has PTX, so it brings such a GPU back.
static void rescue_stranded(Circumstances given, Choices choices, Fate fate)
{
    Numbers stranded = stranded_gpus(given, choices);
    FOR_EACH (Choice, choice, choices)
        FOR_EACH (int, gpu, stranded)
            if (choice->fate == fate && strands(choice, *gpu))
                choice->fate = FATE_PLAIN;
}

// A suffixed arch that turns plain does so for all of its code, or it would be compiled twice.
static void follow_plain_siblings(Choices choices)
{
    FOR_EACH (Choice, plain, choices)
        FOR_EACH (Choice, sibling, choices)
            if (plain->fate == FATE_PLAIN && plain->asked.source.suffix &&
                arch_equal(plain->asked.source, sibling->asked.source))
                sibling->fate = FATE_PLAIN;
}

static void drop_only_beside_a_survivor(Choices choices)
{
    FOR_EACH (Choice, choice, choices)
        if (choice->fate == FATE_SUFFIXED)
            return;
    FOR_EACH (Choice, choice, choices)
        choice->fate = FATE_PLAIN;
}

// Images that shared a virtual arch still do, so that nvcc makes no more front-end passes.
static Image with_shared_source(const Toolkit *toolkit, Choices choices, const Choice *choice)
{
    Image image = outcome(choice);
    FOR_EACH (Choice, other, choices) {
        if (image.source.suffix || other->fate == FATE_DROPPED ||
            !arch_equal(other->asked.source, choice->asked.source))
            continue;
        Arch source = outcome(other).source;
        if (!source.suffix && source.number < image.source.number)
            image.source = source;
    }
    if (image.kind == KIND_PTX)
        image.code = image.source;
    // From a plain arch, plain code has the same features and runs on the same GPUs.
    if (toolkit_refuses_family_code(toolkit, image))
        image.code.suffix = 0;
    return image;
}

Replacements rule_suffixes(Circumstances given, Images asked)
{
    Choices choices = {0};
    FOR_EACH (Image, image, asked)
        LIST_PUSH(&choices, choose(given.toolkit, *image));
    // Renamed images first: one that turns plain may rescue the GPU of a dropped one as well.
    rescue_stranded(given, choices, FATE_SUFFIXED);
    rescue_stranded(given, choices, FATE_DROPPED);
    follow_plain_siblings(choices);
    drop_only_beside_a_survivor(choices);
    Replacements replacements = {0};
    FOR_EACH (Choice, choice, choices)
        LIST_PUSH(&replacements,
                  (Replacement){choice->asked, with_shared_source(given.toolkit, choices, choice),
                                .is_dropped = choice->fate == FATE_DROPPED});
    return replacements;
}
