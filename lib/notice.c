#include "notice.h"

#include "losses.h"
#include "version.h"

const char *notice_where_to_find(const Toolkit *toolkit, Arch arch)
{
    const Release *first = catalog_first_with(arch), *last = catalog_last_with(arch);
    if (!first)
        return "not in any toolkit known here";
    if (toolkit->version > version_parse(last->version))
        return text_format("last in %s", last->version);
    return text_format("added in %s", first->version);
}

// -arch=sm_100a brings plain compute_100 along, but nobody wrote that.
static bool implies(Image written, Image image)
{
    return written.from_arch && image.from_arch && written.source.suffix && !image.source.suffix;
}

// Each target is named once: as SASS or LTO IR if it was asked for as that, else as PTX.
static bool is_named_by_another(Images missing, const Image *image)
{
    static const int ranks[] = {[KIND_SASS] = 0, [KIND_LTO] = 1, [KIND_PTX] = 2};
    FOR_EACH (const Image, other, missing) {
        bool precedes =
            other->kind == image->kind ? other < image : ranks[other->kind] < ranks[image->kind];
        if (arch_equal(other->code, image->code) ? precedes : implies(*other, *image))
            return true;
    }
    return false;
}

static void add_missing(const Plan *plan, Strings *notes)
{
    Toolkit unlimited = *plan->toolkit;
    unlimited.max_arch = 0;
    Strings lacking = {0}, capped = {0};
    FOR_EACH (Image, image, plan->missing) {
        if (is_named_by_another(plan->missing, image))
            continue;
        const char *name = image_name(*image);
        if (toolkit_has(&unlimited, image->kind, image->code))
            LIST_PUSH(&capped, name);
        else if (toolkit_has(&unlimited, KIND_SASS, image->code))
            LIST_PUSH(&lacking, text_format("%s (it has no LTO)", name));
        else
            LIST_PUSH(&lacking,
                      text_format("%s (%s)", name, notice_where_to_find(&unlimited, image->code)));
    }
    if (lacking.count)
        LIST_PUSH(notes, text_format("%s has no %s", toolkit_title(&unlimited),
                                     strings_join(lacking, ", ")));
    if (capped.count)
        LIST_PUSH(notes, text_format("max_arch %d rules out %s", plan->toolkit->max_arch,
                                     strings_join(capped, ", ")));
}

static const char *describe_images(Images images)
{
    Images binary = {0}, ptx = {0};
    FOR_EACH (Image, image, images)
        LIST_PUSH(image->kind == KIND_PTX ? &ptx : &binary, *image);
    const char *binary_names = strings_join(images_names(binary), ", ");
    const char *ptx_names = strings_join(images_names(ptx), ", ");
    if (!ptx.count)
        return binary_names;
    if (!binary.count)
        return text_format("%s PTX", ptx_names);
    if (ptx.count == 1 && arch_equal(ptx.items[0].code, binary.items[binary.count - 1].code))
        return text_format("%s + PTX", binary_names);
    return text_format("%s + %s PTX", binary_names, ptx_names);
}

static bool relies_on_jit(const Plan *plan)
{
    // The other modes write nothing that is launched, or PTX on purpose.
    if (plan->mode != MODE_BUILD)
        return false;
    Images output = plan_output(plan);
    FOR_EACH (Lowering, lowering, plan->lowerings)
        if (images_run_on(output, lowering->asked) == RUNS_BY_JIT)
            return true;
    return false;
}

static const char *describe_build(const Plan *plan)
{
    const char *built = describe_images(plan_output_of(plan, plan->images));
    if (plan->mode == MODE_PREPROCESS)
        return text_format("preprocessing for %s", built);
    if (plan->assembled.count) {
        const char *native = describe_images(plan->assembled);
        if (plan->request->mode == MODE_CUBIN)
            return text_format("building a cubin for %s with %s", native, plan->assembler);
        built = text_format("%s, and %s with %s", built, native, plan->assembler);
    }
    return text_format("building %s%s%s",
                       plan_made_fatbin(plan) ? "a fatbin (not a cubin) of " : "", built,
                       relies_on_jit(plan) ? ", which the driver compiles at first launch" : "");
}

static void add_warnings(const Plan *plan, Strings *notes)
{
    Strings warnings = {0};
    strings_extend(&warnings, plan->warnings);
    if (plan->cubin_misfits && !plan->assembled.count) {
        Replacement first = plan_first_replacement(plan);
        LIST_PUSH(&warnings,
                  text_format("a cubin for %s will not load on a %s GPU", image_name(first.built),
                              arch_capability(first.asked.code.number)));
    }
    const char *lost = losses_gpus(plan);
    if (*lost)
        LIST_PUSH(notes, text_format("it no longer runs on %s", lost));
    Numbers gpus = gpu_numbers(plan->gpus);
    FOR_EACH (int, gpu, gpus) {
        if (plan_runs_on(plan, *gpu))
            continue;
        const char *why = "";
        if (images_run_on(plan_output(plan), *gpu))
            why = text_format(", since its driver is for CUDA %s",
                              version_text(plan->gpus->driver_version));
        LIST_PUSH(&warnings, text_format("the %s GPU here cannot run the result%s",
                                         arch_capability(*gpu), why));
    }
    FOR_EACH (const char *, warning, warnings)
        LIST_PUSH(notes, text_format("warning: %s", *warning));
}

Strings notice_notes(const Plan *plan)
{
    Strings notes = {0};
    const char *bad_file = plan->request->bad_file;
    if (plan->verdict == PLAN_LEFT_ALONE)
        return bad_file ? STRINGS(bad_file) : notes;
    strings_extend(&notes, plan->reasons);
    if (plan->verdict == PLAN_NO_REPAIR) {
        LIST_PUSH(&notes, "leaving the command to nvcc");
        return notes;
    }
    add_missing(plan, &notes);
    if (plan->verdict == PLAN_REFUSED) {
        LIST_PUSH(&notes, text_format("mode is strict, so nothing is built: %s",
                                      strings_join(losses_of(plan), ", and ")));
        return notes;
    }
    strings_extend(&notes, plan->losses);
    LIST_PUSH(&notes, describe_build(plan));
    add_warnings(plan, &notes);
    return notes;
}

const char *notice_line(const Plan *plan)
{
    return strings_join(notice_notes(plan), "; ");
}
