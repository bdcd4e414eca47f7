// Replaces the targets that the toolkit lacks.
#include "plan_steps.h"

typedef enum { FATE_PLAIN, FATE_SUFFIXED, FATE_DROPPED } Fate;

// What becomes of one image of the request.
typedef struct {
    Image asked, plain, suffixed;
    Fate fate;
} Choice;

typedef LIST(Choice) Choices;

static int nearest(const Toolkit *toolkit, Kind kind, int number)
{
    int known = toolkit_number_for(toolkit, kind, number);
    return known ? known : toolkit_substitute(toolkit, kind, number);
}

// Where there is no LTO at all, SASS does the job.
static Kind available_kind(const Toolkit *toolkit, Kind kind)
{
    Arch some = arch_plain(toolkit_default(toolkit));
    return kind == KIND_LTO && !toolkit_has(toolkit, KIND_LTO, some) ? KIND_SASS : kind;
}

// A virtual arch that the toolkit has and that can feed `code`.
static Arch plain_source(const Toolkit *toolkit, int source, int code)
{
    int number = nearest(toolkit, KIND_PTX, source);
    if (number > code)
        number = source < code ? toolkit_substitute(toolkit, KIND_PTX, source)
                               : nearest(toolkit, KIND_PTX, code);
    return arch_plain(number);
}

static Image as_plain(const Toolkit *toolkit, Image image)
{
    image.kind = available_kind(toolkit, image.kind);
    image.code = arch_plain(nearest(toolkit, image.kind, image.code.number));
    image.source = image.kind == KIND_PTX
                       ? image.code
                       : plain_source(toolkit, image.source.number, image.code.number);
    return image;
}

static bool find_suffixed(const Toolkit *toolkit, Kind kind, Arch asked, Arch *found)
{
    for (int step = 0; step < (asked.suffix == 'f' ? 4 : 2); step++) {
        *found = (Arch){step % 2 ? arch_other_name(asked.number) : asked.number,
                        (char)(step < 2 ? asked.suffix : 'a')};
        if (toolkit_has(toolkit, kind, *found))
            return true;
    }
    return false;
}

static Choice choose(const Toolkit *toolkit, Image asked)
{
    Choice choice = {asked, as_plain(toolkit, asked), asked, FATE_PLAIN};
    Image *image = &choice.suffixed;
    if (image_is_plain(asked))
        return choice;
    bool found = find_suffixed(toolkit, asked.kind, asked.code, &image->code);
    choice.fate = found ? FATE_SUFFIXED : FATE_DROPPED;
    if (!asked.source.suffix)
        image->source = plain_source(toolkit, asked.source.number, image->code.number);
    else if (!find_suffixed(toolkit, KIND_PTX, asked.source, &image->source) ||
             image->source.suffix == 'a')
        image->source = image->code;
    return choice;
}

static Image outcome(const Choice *choice)
{
    return choice->fate == FATE_PLAIN ? choice->plain : choice->suffixed;
}

// The GPUs that would have nothing to run if the choices stood. Rule 7 adds PTX to plain code.
static Numbers stranded_gpus(const Plan *plan, Choices choices)
{
    Images images = {0};
    FOR_EACH (Choice, choice, choices) {
        if (choice->fate == FATE_DROPPED)
            continue;
        Image image = outcome(choice);
        images_add(&images, image);
        if (image_is_plain(image) && plan_takes_more_images(plan))
            images_add(&images, plan_ptx_of(image.source));
    }
    Numbers stranded = {0}, gpus = gpu_numbers(plan->gpus);
    FOR_EACH (int, gpu, gpus)
        if (!images_run_on(plan_output_of(plan, images), *gpu))
            LIST_PUSH(&stranded, *gpu);
    return stranded;
}

static void rescue_stranded(const Plan *plan, Choices choices, Fate fate)
{
    Numbers stranded = stranded_gpus(plan, choices);
    FOR_EACH (Choice, choice, choices)
        FOR_EACH (int, gpu, stranded)
            if (choice->fate == fate && image_runs_on(choice->asked, *gpu) &&
                (fate == FATE_DROPPED || !image_runs_on(choice->suffixed, *gpu)))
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

static void settle_suffixed(const Plan *plan, Choices choices)
{
    rescue_stranded(plan, choices, FATE_SUFFIXED);
    rescue_stranded(plan, choices, FATE_DROPPED);
    follow_plain_siblings(choices);
    bool suffixed_remains = false;
    FOR_EACH (Choice, choice, choices)
        suffixed_remains |= choice->fate == FATE_SUFFIXED;
    FOR_EACH (Choice, choice, choices)
        if (choice->fate == FATE_DROPPED && !suffixed_remains)
            choice->fate = FATE_PLAIN;
}

// Images that shared a virtual arch still do, so that nvcc makes no more front-end passes.
static Image with_shared_source(const Plan *plan, Choices choices, const Choice *choice)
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
    if (toolkit_refuses_family_code(plan->toolkit, image))
        image.code.suffix = 0;
    return image;
}

static void note_missing(Plan *plan, Image asked)
{
    // A -dlto compile makes LTO IR of any -arch, but the notice names what was written.
    if (asked.kind == KIND_LTO && plan->lto_compile)
        asked.kind = plan->arch_kind;
    if (!toolkit_has(plan->toolkit, asked.kind, asked.code))
        images_add(&plan->missing, asked);
    if (!toolkit_has(plan->toolkit, KIND_PTX, asked.source))
        images_add(&plan->missing, plan_ptx_of(asked.source));
}

static bool is_lower(Arch built, Arch asked)
{
    return built.number < asked.number && !arch_same_chip(built.number, asked.number);
}

static void note_change(Plan *plan, Image asked, Image built)
{
    if (asked.source.suffix && !built.source.suffix)
        strings_add_once(&plan->warnings,
                         text_format("code behind the feature macros of %s is left out and may "
                                     "abort at launch",
                                     arch_name(KIND_SASS, asked.code)));
    if (asked.kind == KIND_PTX || !is_lower(built.code, asked.code))
        return;
    FOR_EACH (Lowering, lowering, plan->lowerings)
        if (lowering->asked == asked.code.number)
            return;
    LIST_PUSH(&plan->lowerings, (Lowering){asked.code.number, built.code.number});
}

void plan_retarget(Plan *plan)
{
    Choices choices = {0};
    FOR_EACH (Image, asked, plan->asked) {
        note_missing(plan, *asked);
        LIST_PUSH(&choices, choose(plan->toolkit, *asked));
    }
    settle_suffixed(plan, choices);
    FOR_EACH (Choice, choice, choices) {
        Image asked = choice->asked;
        if (choice->fate == FATE_DROPPED) {
            strings_add_once(&plan->losses,
                             text_format("dropped %s", arch_name(KIND_SASS, asked.code)));
            continue;
        }
        Image built = with_shared_source(plan, choices, choice);
        images_add(&plan->images, built);
        LIST_PUSH(&plan->replacements, (Replacement){asked, built});
        note_change(plan, asked, built);
        bool needs_ptx = is_lower(built.code, asked.code) && image_is_plain(built);
        if (needs_ptx && plan_takes_more_images(plan))
            images_add(&plan->images, plan_ptx_of(built.source));
    }
}
