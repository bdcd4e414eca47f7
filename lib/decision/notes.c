#include "decision/notes.h"

#include "base/version.h"
#include "target/losses.h"

enum { TARGETS_LISTED = 4 };

static Image as_sass(Image image)
{
    image.kind = KIND_SASS;
    return image;
}

// -arch=sm_100a brings plain compute_100 along, but nobody wrote that.
static bool implies(Image written, Image image)
{
    return written.is_primary && image.is_primary && written.source.suffix && !image.source.suffix;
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

static Images missing_images(const Decision *decision)
{
    Images missing = {0};
    FOR_EACH (const Image, image, decision->reading.order.images) {
        Image asked = *image;
        // A -dlto compile makes LTO IR of any -arch, but the notice names what was written.
        if (asked.kind == KIND_LTO && decision->reading.order.is_lto_compile)
            asked.kind = decision->reading.arch_kind;
        if (!toolkit_has(&decision->toolkit, asked.kind, asked.code))
            images_add(&missing, asked);
        if (!toolkit_has(&decision->toolkit, KIND_PTX, asked.source))
            images_add(&missing, image_ptx(asked.source));
    }
    return missing;
}

static Note where_to_find(const Toolkit *installed, Image image)
{
    const Release *first = catalog_first_with(image.code), *last = catalog_last_with(image.code);
    if (toolkit_has(installed, KIND_SASS, image.code))
        return (Note){NOTE_HAS_NO_LTO, .image = image};
    if (!first)
        return (Note){NOTE_IN_NO_TOOLKIT, .image = image};
    if (installed->version > version_parse(last->version))
        return (Note){NOTE_LAST_IN, .image = image, .text = last->version};
    return (Note){NOTE_ADDED_IN, .image = image, .text = first->version};
}

// Many notes of one type become one, which names the release nearest to this one.
static Notes shortened(Notes notes, NoteType type)
{
    Note all = {.type = type == NOTE_LAST_IN ? NOTE_ALL_REMOVED : NOTE_ALL_TOO_NEW};
    Notes rest = {0};
    FOR_EACH (Note, note, notes) {
        if (note->type != type) {
            LIST_PUSH(&rest, *note);
            continue;
        }
        LIST_PUSH(&all.images, as_sass(note->image));
        bool is_later = all.text && version_parse(note->text) > version_parse(all.text);
        if (!all.text || is_later == (type == NOTE_LAST_IN))
            all.text = note->text;
    }
    LIST_PUSH(&rest, all);
    return all.images.count > TARGETS_LISTED ? rest : notes;
}

static void add_missing(Notes *notes, const Decision *decision)
{
    Note lacking = {decision->is_for_nvrtc ? NOTE_NVRTC_LACKING : NOTE_LACKING,
                    .version = decision->installed.version};
    Note capped = {NOTE_PAST_LIMIT, .number = decision->max_arch};
    Images missing = missing_images(decision);
    FOR_EACH (Image, image, missing) {
        if (is_named_by_another(missing, image))
            continue;
        if (!toolkit_has(&decision->installed, image->kind, image->code))
            LIST_PUSH(&lacking.parts, where_to_find(&decision->installed, *image));
        else if (decision->max_arch && image->code.number > decision->max_arch)
            LIST_PUSH(&capped.parts, (Note){NOTE_TARGET, .image = *image});
    }
    lacking.parts = shortened(shortened(lacking.parts, NOTE_LAST_IN), NOTE_ADDED_IN);
    if (lacking.parts.count)
        LIST_PUSH(notes, lacking);
    if (capped.parts.count)
        LIST_PUSH(notes, capped);
}

static void add_dropped(Notes *notes, const Decision *decision)
{
    notes_extend(notes, decision->reading.losses);
    FOR_EACH (const Replacement, replacement, decision->plan.replacements)
        if (replacement->is_dropped &&
            !images_contain(decision->steps.changes.added, image_ptx(replacement->asked.source)))
            LIST_PUSH(notes, (Note){NOTE_DROPPED, .image = as_sass(replacement->asked)});
}

// The program links NVRTC's LTO IR itself, and can do so for any later GPU.
static bool is_linked_later(const Decision *decision)
{
    return decision->is_for_nvrtc && decision->plan.container == CONTAINER_LTO_IR;
}

// What was dropped on request is no loss.
static Numbers lost_gpus(const Decision *decision, Images built)
{
    const Plan *plan = &decision->plan;
    return plan->is_pruned || plan->is_moved || is_linked_later(decision)
               ? (Numbers){0}
               : losses_gpus(decision_asked(decision), built);
}

Notes notes_of_losses(const Decision *decision)
{
    static const NoteType types[] = {[LOSS_LOWER_ARCH] = NOTE_WOULD_LOWER_ARCH,
                                     [LOSS_FEATURES] = NOTE_WOULD_LOSE_FEATURES,
                                     [LOSS_MACHINE_CODE] = NOTE_WOULD_LOSE_MACHINE_CODE};
    const Plan *plan = &decision->plan;
    Notes notes = {0};
    add_dropped(&notes, decision);
    FOR_EACH (const Replacement, replacement, plan->replacements) {
        NoteType type = types[losses_in(plan, *replacement)];
        if (type)
            LIST_PUSH(&notes, (Note){type, .image = replacement->asked,
                                     .number = replacement->built.source.number});
    }
    Numbers lost = lost_gpus(decision, plan_output(plan));
    if (lost.count)
        LIST_PUSH(&notes, (Note){NOTE_WOULD_LOSE_GPUS, .gpus = lost});
    return notes;
}

static bool relies_on_jit(const Decision *decision)
{
    // The other modes write nothing that is launched, or PTX on purpose.
    if (decision->plan.container != CONTAINER_FATBIN)
        return false;
    Images output = decision_output(decision);
    Lowerings lowerings = plan_lowerings(&decision->plan);
    FOR_EACH (Lowering, lowering, lowerings)
        if (images_run_on(output, lowering->asked) == RUNS_BY_JIT)
            return true;
    return false;
}

static bool has_note(Notes notes, NoteType type)
{
    FOR_EACH (const Note, note, notes)
        if (note->type == type)
            return true;
    return false;
}

// Before a compile, only the aim is known.
static void add_scheduling(Notes *parts, const Decision *decision)
{
    const Steps *steps = &decision->steps;
    bool keeps_step = has_note(steps->notes, NOTE_WITH_OLD_SCHEDULING);
    FOR_EACH (const Pass, pass, steps->passes)
        keeps_step |=
            pass->keeps_step && !steps->have_run && decision->request.mode != MODE_PREPROCESS;
    if (keeps_step || has_note(steps->notes, NOTE_WITH_REJOINS))
        LIST_PUSH(parts, (Note){.type = keeps_step ? NOTE_WITH_OLD_SCHEDULING : NOTE_WITH_REJOINS});
}

static Images without_assembled(const Decision *decision)
{
    Images images = {0}, output = decision_output(decision);
    FOR_EACH (const Image, image, output)
        if (!images_contain(decision->steps.assembled, *image))
            LIST_PUSH(&images, *image);
    return images;
}

static Note what_is_built(const Decision *decision)
{
    const Steps *steps = &decision->steps;
    Note note = {NOTE_BUILDING, .images = without_assembled(decision)};
    Note assembled = {NOTE_ALSO_ASSEMBLED, .images = steps->assembled,
                      .version = steps->assembler.toolkit.version};
    if (decision->request.mode == MODE_PREPROCESS) {
        note.type = NOTE_PREPROCESSING;
        return note;
    }
    if (steps->assembled.count && decision->request.mode == MODE_CUBIN) {
        assembled.type = NOTE_BUILDING_ASSEMBLED_CUBIN;
        return assembled;
    }
    if (decision->plan.container != decision->reading.order.container ||
        (decision->request.mode == MODE_CUBIN && steps->changes.added.count))
        note.type = decision->is_for_nvrtc ? NOTE_BUILDING_PTX_FOR_CUBIN : NOTE_BUILDING_FATBIN;
    if (steps->assembled.count)
        LIST_PUSH(&note.parts, assembled);
    add_scheduling(&note.parts, decision);
    if (relies_on_jit(decision))
        LIST_PUSH(&note.parts, (Note){.type = NOTE_BY_JIT});
    return note;
}

// Which virtual archs the source is read for, where that is not what nvcc is told.
static void add_views(Notes *notes, const Decision *decision)
{
    const Steps *steps = &decision->steps;
    Note views = {.type = NOTE_READ_FOR};
    FOR_EACH (const Note, note, steps->notes)
        if (note->type == NOTE_READ_FOR)
            images_add(&views.images, note->image);
    FOR_EACH (const Image, image, steps->changes.added)
        images_add(&views.images, *image);
    FOR_EACH (const Image, image, decision->plan.images)
        if (numbers_contain(steps->choice.own_arch_gpus, image->source.number))
            images_add(&views.images, image_ptx(image->source));
    if (views.images.count) {
        views.text = strings_join(images_names(views.images), ", ");
        LIST_PUSH(notes, views);
    }
}

// SASS runs on any driver of its own major release. With a driver at hand, that has been checked.
static void add_driver_needed(Notes *notes, const Decision *decision)
{
    int major = version_major(decision->steps.assembler.toolkit.version);
    const Release *first = catalog_find(VERSION(major, 0));
    if (decision->steps.assembled.count && !decision->gpus.driver_version && first &&
        major > version_major(decision->toolkit.version))
        LIST_PUSH(notes, (Note){NOTE_NEEDS_DRIVER, first->driver, .version = VERSION(major, 0)});
}

static void add_gpu_warnings(Notes *notes, const Decision *decision)
{
    Numbers gpus = gpus_numbers(&decision->gpus);
    FOR_EACH (int, gpu, gpus) {
        if (decision_runs_on(decision, *gpu))
            continue;
        bool has_code = images_run_on(decision_output(decision), *gpu);
        LIST_PUSH(notes, (Note){has_code ? NOTE_DRIVER_CANNOT_RUN : NOTE_GPU_CANNOT_RUN,
                                .number = *gpu, .version = decision->gpus.driver_version});
    }
}

static void add_warnings(Notes *notes, const Decision *decision)
{
    notes_extend(notes, decision->reading.warnings);
    FOR_EACH (const Replacement, each, decision->plan.replacements)
        if (!each->is_dropped && each->asked.source.suffix && !each->built.source.suffix &&
            passes_are_capped(decision->max_arch, each->asked.source))
            LIST_PUSH(notes, (Note){NOTE_FEATURES_LEFT_OUT, .image = as_sass(each->asked)});
    notes_extend(notes, decision->steps.warnings);
    const Replacement *misfit = plan_cubin_misfit(&decision->plan);
    if (misfit && !decision->steps.assembled.count)
        LIST_PUSH(notes, (Note){NOTE_CUBIN_MISFITS, .image = misfit->built,
                                .number = misfit->asked.code.number});
    if (!is_linked_later(decision))
        add_gpu_warnings(notes, decision);
}

static void add_fitting(Notes *notes, const Decision *decision)
{
    Note covering = {.type =
                         decision->request.targets.count ? NOTE_COVERING : NOTE_COVERING_DEFAULT};
    FOR_EACH (const Replacement, addition, decision->plan.additions)
        numbers_insert(&covering.gpus, addition->asked.code.number);
    if (covering.gpus.count && decision->is_only_fitted)
        LIST_PUSH(notes, covering);
    if (decision->plan.is_pruned)
        LIST_PUSH(notes, (Note){NOTE_KEEPING_ONLY, .gpus = gpus_numbers(&decision->gpus)});
    if (decision->targets == TARGETS_ONLY && !decision->gpus.devices.count &&
        decision->plan.images.count > 1 && request_compiles_cuda(&decision->request))
        LIST_PUSH(notes, (Note){.type = NOTE_ONLY_WITHOUT_GPU});
}

static Notes without_repair(const Decision *decision)
{
    Notes notes = {0};
    if (decision->objection.type) {
        LIST_PUSH(&notes, decision->objection);
    } else {
        notes_extend(&notes, decision->reading.repairs);
        add_missing(&notes, decision);
    }
    LIST_PUSH(&notes,
              (Note){.type = decision->is_for_nvrtc ? NOTE_NEEDS_OLDER_NVRTC : NOTE_LEFT_TO_NVCC});
    return notes;
}

static Notes notes_of_targets(const Decision *decision)
{
    Notes notes = {0};
    if (decision->verdict == VERDICT_NO_REPAIR)
        return without_repair(decision);
    if (decision->verdict == VERDICT_LEFT_ALONE ||
        (decision->keeps_targets && decision_builds(decision))) {
        if (decision->request.bad_file.type)
            LIST_PUSH(&notes, decision->request.bad_file);
        add_fitting(&notes, decision);
        return notes;
    }
    notes_extend(&notes, decision->reading.repairs);
    if (decision->objection.type)
        LIST_PUSH(&notes, decision->objection);
    add_missing(&notes, decision);
    if (decision->verdict == VERDICT_REFUSED) {
        LIST_PUSH(&notes, (Note){NOTE_STRICT, .parts = notes_of_losses(decision)});
        return notes;
    }
    add_fitting(&notes, decision);
    add_dropped(&notes, decision);
    LIST_PUSH(&notes, what_is_built(decision));
    add_views(&notes, decision);
    add_driver_needed(&notes, decision);
    Numbers lost = lost_gpus(decision, decision_output(decision));
    if (lost.count)
        LIST_PUSH(&notes, (Note){NOTE_GPUS_LOST, .gpus = lost});
    add_warnings(&notes, decision);
    return notes;
}

Notes notes_of(const Decision *decision)
{
    const Steps *steps = &decision->steps;
    Notes notes = {0};
    if (steps->refusal.type) {
        LIST_PUSH(&notes, steps->refusal);
        return notes;
    }
    notes = notes_of_targets(decision);
    if (decision_builds(decision))
        notes_extend(&notes, decision->changes.notes);
    FOR_EACH (const Note, note, steps->notes)
        if (note->type != NOTE_READ_FOR && note->type != NOTE_WITH_REJOINS &&
            note->type != NOTE_WITH_OLD_SCHEDULING)
            LIST_PUSH(&notes, *note);
    if (steps->changes.lacks_lto || (decision->leaves_out_lto && decision_builds(decision)))
        LIST_PUSH(&notes, (Note){.type = NOTE_WITHOUT_LTO});
    return notes;
}
