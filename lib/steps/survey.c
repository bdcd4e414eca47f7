#include "steps/survey.h"

#include "base/version.h"
#include "steps/refusal.h"
#include "steps/results.h"

#include <string.h>

#define VERSION_MACROS "__CUDACC_VER_M CUDA_VERSION CUDART_VERSION __CUDA_API_VER_M"

// Of the archs whose warps move in step, CUB is fastest as 61. It needs 50 or more, and nearly all
// source for older archs reads the same as 52.
enum { FASTEST_OLD_ARCH = ARCH_LAST_IN_STEP, FIRST_TUNED_ARCH = 60, SAFE_OLD_ARCH = 52 };

typedef struct {
    const Assignment *assignment;
    const PreprocessCommand *command;
    Survey survey;
    ProjectText first; // of the first pass that has work
    Arch first_view;
    Strings *headers; // of the survey
    bool shares_thrust, uses_list;
} Surveyor;

static ProjectText text_for(const Surveyor *it, Arch arch, int version)
{
    if (!version && arch_equal(arch, it->first_view))
        return it->first;
    ProjectText text = preprocess_project_text(it->assignment, it->command,
                                               (Macros){arch, it->survey.list, version});
    if (!version)
        project_text_add_unshared_files(it->headers, &it->first, &text);
    return text;
}

static bool passes_preprocessor(const Surveyor *it, Arch arch)
{
    return preprocess(it->assignment, it->command, (Macros){arch, .list = it->survey.list})
        .has_passed;
}

static const char *difference(const Surveyor *it, Arch left, Arch right)
{
    if (arch_equal(left, right))
        return NULL;
    ProjectText one = text_for(it, left, 0), other = text_for(it, right, 0);
    return project_text_difference(&one, &other);
}

static const char *list_of(Passes passes, bool has_all)
{
    Numbers numbers = {0};
    FOR_EACH (const Pass, pass, passes) {
        if (pass->is_needed || has_all)
            numbers_insert(&numbers, pass->view.number);
        FOR_EACH (const Arch, newer, pass->newer)
            numbers_insert(&numbers, newer->number);
    }
    return preprocess_list(numbers);
}

static Arch safe_view(const Pass *pass)
{
    int safe = SAFE_OLD_ARCH < pass->arch.number ? SAFE_OLD_ARCH : pass->arch.number;
    return pass->view.number < safe ? arch_plain(safe) : pass->view;
}

// What source gets that reads the same for every arch.
static Arch ordinary_view(const Assignment *assignment, const Pass *pass)
{
    if (!pass_is_raised(pass) || choice_has_granted(assignment->choice, RERUN_NAMED_ARCH))
        return pass->view;
    if (!pass->keeps_step)
        return pass->arch;
    return pass->view.number < FIRST_TUNED_ARCH ? arch_plain(FASTEST_OLD_ARCH) : pass->view;
}

bool survey_may_use_own_arch(const Assignment *assignment, const Survey *survey, const Pass *pass)
{
    return pass->others.count && !survey->is_pinned &&
           !choice_has_granted(assignment->choice, RERUN_OWN_ARCH);
}

static bool wants_own_arch(const Surveyor *it, const Pass *planned, const Pass *pass)
{
    if (!planned->lacks_gpu || !survey_may_use_own_arch(it->assignment, &it->survey, planned) ||
        choice_has_granted(it->assignment->choice, RERUN_NAMED_ARCH))
        return false;
    bool differs = it->shares_thrust || it->uses_list;
    FOR_EACH (const Arch, own, planned->others)
        differs = differs || difference(it, pass->view, *own);
    return differs;
}

static void choose_old_view(const Surveyor *it, const Pass *planned, Pass *pass)
{
    bool is_free = !it->shares_thrust && !it->survey.is_pinned;
    if (it->uses_list || choice_has_granted(it->assignment->choice, RERUN_NAMED_ARCH)) {
        pass->view = planned->view;
    } else if (is_free && planned->lacks_gpu) {
        // It reads like the GPUs' own arch, so the second reading is the one that was named.
        pass->others = (Archs){0};
        LIST_PUSH(&pass->others, planned->view);
    } else if (!is_free || difference(it, pass->view, planned->view)) {
        Arch safe = safe_view(planned);
        pass->view = difference(it, safe, planned->view) ? planned->view : safe;
    }
}

// Device code that only a newer toolkit would have, while the host code counts on having it.
static const char *place_behind_version(const Surveyor *it, Arch base, Arch newer)
{
    const Release *release = catalog_first_with(newer);
    ProjectText now = text_for(it, newer, 0);
    if (!release || !project_text_mentions(&now, VERSION_MACROS))
        return NULL;
    int version = version_parse(release->version);
    ProjectText later = text_for(it, newer, version);
    if (!project_text_difference(&now, &later))
        return NULL;
    ProjectText host = text_for(it, arch_plain(0), 0),
                later_host = text_for(it, arch_plain(0), version);
    if (project_text_difference(&host, &later_host))
        return NULL;
    ProjectText lower = text_for(it, base, 0), later_lower = text_for(it, base, version);
    Strings anyway = project_text_changes(&lower, &later_lower);
    Strings changes = project_text_changes(&now, &later);
    FOR_EACH (const char *, place, changes)
        if (!strings_contain(anyway, *place))
            return *place;
    return NULL;
}

static Ending refuse(const Surveyor *it, Arch target, const char *place, NoteType reason)
{
    place = place ? place : preprocess_source(it->command);
    return results_refuse(it->assignment,
                          refusal_for(&it->assignment->toolkit, target, place, reason));
}

static bool is_hidden_by_sass(const Assignment *assignment, Arch newer)
{
    FOR_EACH (const Image, image, assignment->images)
        if (image->kind != KIND_PTX && image_runs_on(*image, newer.number))
            return true;
    return false;
}

// A device link is another command, and makes SASS of the pass whatever the file holds. Where that
// SASS would be loaded for a newer target, or cannot be compiled, the pass reads the newer source.
static Ending fit_to_device_link(const Surveyor *it, Pass *pass)
{
    const Assignment *assignment = it->assignment;
    Arch inside = pass->is_needed ? arch_plain(0) : pass->newer.items[0];
    Archs beside = {0};
    FOR_EACH (const Arch, newer, pass->newer)
        if (is_hidden_by_sass(assignment, *newer) && !(pass->is_asked && *assignment->nvlink))
            inside = *newer;
        else
            LIST_PUSH(&beside, *newer);
    pass->is_needed = true;
    const char *place = difference(it, pass->arch, inside.number ? inside : pass->newer.items[0]);
    if (place && (project_text_reads_ptx_version(&it->first) || (inside.number && pass->is_asked)))
        return refuse(it, inside.number ? inside : pass->newer.items[0], place,
                      NOTE_LINK_TAKES_LOWER);
    pass->view = inside.number ? inside : pass->view;
    pass->newer = beside;
    return (Ending){0};
}

static Ending choose_newer(const Surveyor *it, const Pass *planned, Pass *pass)
{
    const Assignment *assignment = it->assignment;
    bool compiles = pass->is_asked || (!choice_has_granted(assignment->choice, RERUN_ONLY_NEWER) &&
                                       passes_preprocessor(it, pass->view));
    Arch lower = pass->view;
    FOR_EACH (const Arch, newer, planned->newer) {
        const char *place = place_behind_version(it, pass->view, *newer);
        if (place)
            return refuse(it, *newer, place, NOTE_BEHIND_VERSION);
        if (!it->uses_list && (compiles || pass->newer.count) && !difference(it, lower, *newer) &&
            passes_preprocessor(it, *newer))
            continue;
        if (!catalog_first_with(*newer) && project_text_reads_ptx_version(&it->first))
            return refuse(it, *newer, difference(it, lower, *newer), NOTE_UNKNOWN_PTX_VERSION);
        LIST_PUSH(&pass->newer, *newer);
        lower = newer->suffix ? lower : *newer;
    }
    if (!pass->newer.count)
        return (Ending){0};
    bool replaces_pass = arch_equal(pass->newer.items[0], planned->newer.items[0]);
    pass->is_needed = compiles && assignment->container == CONTAINER_FATBIN &&
                      (assignment->is_relocatable || planned->is_needed || !replaces_pass);
    // Outside a fatbin, such code has no place for the newer target's name.
    if (assignment->task == TASK_BUILD_IR || (assignment->container != CONTAINER_FATBIN &&
                                              !catalog_first_with(survey_main_view(pass)))) {
        *pass = (Pass){pass->arch, survey_main_view(pass), .is_needed = true};
        return (Ending){0};
    }
    return assignment->is_relocatable && assignment->container == CONTAINER_FATBIN
               ? fit_to_device_link(it, pass)
               : (Ending){0};
}

static Ending settle_pass(const Surveyor *it, const Pass *planned, Pass *pass)
{
    if (wants_own_arch(it, planned, pass))
        return results_rerun(it->assignment, RERUN_OWN_ARCH);
    if (!arch_equal(planned->view, planned->arch) && !pass_is_raised(planned) && !it->uses_list &&
        !difference(it, planned->view, planned->arch))
        pass->view = planned->arch;
    if (pass_is_raised(planned))
        choose_old_view(it, planned, pass);
    return planned->newer.count ? choose_newer(it, planned, pass) : (Ending){0};
}

// With Thrust's types in common, all files need one list, whatever each of them builds.
static const char *final_list(const Surveyor *it)
{
    Passes passes = {0};
    for (size_t i = 0; i < it->survey.passes.count; i++) {
        Pass pass = it->survey.passes.items[i];
        if (it->shares_thrust)
            pass.newer = it->assignment->passes.items[i].newer;
        // CUB looks for the arch that the driver reports.
        FOR_EACH (const Arch, newer, pass.newer)
            pass.is_needed |= !catalog_first_with(*newer) && it->survey.reads_ptx_version;
        if (!pass_is_raised(&pass))
            pass.view = it->uses_list ? pass.view : pass.arch;
        LIST_PUSH(&passes, pass);
    }
    return list_of(passes, it->shares_thrust);
}

// As opposed to a view that only serves the scheduling, and that the project cannot tell apart.
static bool is_read_for_its_view(const Surveyor *it, const Pass *planned, const Pass *pass)
{
    if (!pass_is_raised(planned))
        return !arch_equal(pass->view, pass->arch);
    return arch_equal(pass->view, planned->view) && project_text_mentions(&it->first, "ARCH") &&
           difference(it, pass->view, pass->arch);
}

static void report_plan(Surveyor *it, bool has_other_list)
{
    const Assignment *assignment = it->assignment;
    bool needs_steps = has_other_list;
    for (size_t i = 0; i < it->survey.passes.count; i++) {
        const Pass *pass = &it->survey.passes.items[i], *planned = &assignment->passes.items[i];
        needs_steps |= pass->newer.count || pass->keeps_step || !arch_equal(pass->view, pass->arch);
        FOR_EACH (const Arch, newer, pass->newer)
            results_add(assignment, (Result){RESULT_ADDED_PTX, .image = image_ptx(*newer)});
        if (!pass->is_needed)
            results_add(assignment, (Result){RESULT_DROPPED_PASS, .image = image_ptx(pass->arch)});
        if (!is_read_for_its_view(it, planned, pass))
            continue;
        it->survey.names_old_arch |= pass_is_raised(pass);
        results_add(assignment,
                    (Result){RESULT_NOTE, .note = {NOTE_READ_FOR, .image = image_ptx(pass->view)}});
    }
    if (assignment->task == TASK_SURVEY &&
        (needs_steps ||
         (assignment->repairs_warps && project_text_may_count_on_lock_step(&it->first))))
        results_add(assignment, (Result){.type = RESULT_NEEDS_STEPS});
}

static Ending take_survey(Surveyor *it)
{
    const Assignment *assignment = it->assignment;
    Passes own = {0};
    FOR_EACH (const Pass, planned, assignment->passes) {
        Pass pass = *planned;
        pass.view = ordinary_view(assignment, planned);
        pass.newer = (Archs){0};
        pass.is_needed = true;
        LIST_PUSH(&it->survey.passes, pass);
        LIST_PUSH(&own, (Pass){pass.arch, .view = pass.arch});
        if (!it->first_view.number || passes_have_work((Passes){&pass, 1, 1}) ||
            planned->newer.count)
            it->first_view = pass.view;
    }
    it->survey.list = list_of(it->survey.passes, true);
    it->first = preprocess_project_text(assignment, it->command,
                                        (Macros){it->first_view, .list = it->survey.list});
    it->shares_thrust = project_text_shares_thrust(&it->first);
    it->uses_list =
        it->command->has_list && project_text_mentions(&it->first, "__CUDA_ARCH_LIST__");
    it->survey.reads_ptx_version =
        project_text_has_cub(&it->first) || project_text_reads_ptx_version(&it->first);
    it->survey.is_pinned = assignment->is_relocatable && it->survey.reads_ptx_version;
    for (size_t i = 0; i < it->survey.passes.count; i++) {
        Ending ending = settle_pass(it, &assignment->passes.items[i], &it->survey.passes.items[i]);
        if (!process_succeeded(ending))
            return ending;
    }
    const char *list = final_list(it);
    report_plan(it, it->command->has_list && !text_equal(list, list_of(own, true)));
    it->survey.list = list;
    return (Ending){0};
}

static void record_survey(Record *record, Survey *survey)
{
    RECORD_LIST(record, &survey->passes, record_pass);
    RECORD_LIST(record, &survey->headers, record_text);
    record_text(record, &survey->list);
    record_bool(record, &survey->names_old_arch);
    record_bool(record, &survey->reads_ptx_version);
    record_bool(record, &survey->is_pinned);
}

Ending survey_of(const Assignment *assignment, const PreprocessCommand *command, Survey *survey)
{
    const char *source = preprocess_source(command);
    const char *path = record_path(assignment->scratch, "survey", source);
    Record record = {0};
    *survey = (Survey){0};
    if (record_open(path, &record)) {
        record_survey(&record, survey);
        return (Ending){0};
    }
    Surveyor surveyor = {assignment, .command = command};
    surveyor.headers = &surveyor.survey.headers;
    Ending ending = take_survey(&surveyor);
    *survey = surveyor.survey;
    record_survey(&record, survey);
    if (process_succeeded(ending))
        record_save(path, &record);
    return ending;
}

Rerun survey_after_failure(const Assignment *assignment, const Survey *survey, const Pass *pass)
{
    const Pass *planned = passes_find(assignment->passes, pass->arch);
    ArchChoice choice = assignment->choice;
    if (!planned)
        return RERUN_NONE;
    if (planned->newer.count && !planned->is_asked && !choice_has_granted(choice, RERUN_ONLY_NEWER))
        return RERUN_ONLY_NEWER;
    bool may_name = choice.own_arch_gpus.count
                        ? planned->others.count
                        : pass_is_raised(planned) && !arch_equal(pass->view, planned->view);
    if (may_name && !choice_has_granted(choice, RERUN_NAMED_ARCH))
        return RERUN_NAMED_ARCH;
    return pass_is_raised(planned) && survey_may_use_own_arch(assignment, survey, planned)
               ? RERUN_OWN_ARCH
               : RERUN_NONE;
}

Arch survey_main_view(const Pass *pass)
{
    return pass->is_needed ? pass->view : pass->newer.items[pass->newer.count - 1];
}
