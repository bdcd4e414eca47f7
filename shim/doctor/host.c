// Whether nvcc can use the host compiler and its C library.
#include "doctor.h"

#include "base/path.h"
#include "base/quote.h"
#include "base/version.h"
#include "diagnose/trial.h"
#include "machine/call.h"
#include "nvcc/tool_output.h"
#include "os/child.h"
#include "os/environment.h"
#include "os/places.h"
#include "os/signals.h"
#include "toolkits/host_compiler.h"
#include "toolkits/package_manager.h"

#include <string.h>

static Strings trial_arguments(const char *scratch)
{
    return strings_concat(text_split(HOST_COMPILER_TRIAL, " "),
                          STRINGS(path_join(scratch, "empty.o")));
}

// As the shim would run it, since NVCC_APPEND_FLAGS may hold a target that this nvcc lacks.
static Answer try_compiler(const Exam *exam, const char *host_compiler)
{
    const Nvcc *nvcc = &exam->located.nvcc;
    const char *scratch = child_make_scratch();
    if (!scratch)
        return (Answer){.text = "the temporary directory cannot be written"};
    Strings arguments = trial_arguments(scratch);
    Decision decision = exam_decide(exam, call_here(arguments));
    Edited edited = edits_apply(&decision.request, decision.edits);
    Job job = locate_job(&(Located){.nvcc = *nvcc}, edited_arguments(edited), edited.unset);
    job.seconds = HOST_COMPILER_SECONDS;
    // The last -ccbin wins, and nothing comes after that variable.
    if (host_compiler && !toolkit_has_quirk(&nvcc->toolkit, QUIRK_IGNORES_VARIABLES) &&
        strstr(environment_or(APPEND_VARIABLE, ""), "-ccbin"))
        LIST_PUSH(&job.environment, APPEND_VARIABLE);
    if (host_compiler)
        strings_extend(&job.argv, STRINGS("-ccbin", host_compiler));
    Answer answer = exam_try(job, scratch);
    child_remove_scratch(scratch);
    signals_release();
    return answer;
}

// The name on PATH of the newest one, or NULL.
static const char *find_accepted_compiler(const Exam *exam)
{
    Strings candidates = host_compiler_candidates();
    FOR_EACH (const char *, name, candidates)
        if (try_compiler(exam, *name).succeeded)
            return *name;
    return NULL;
}

static const char *use_command(const Toolkit *toolkit, const char *name)
{
    if (!toolkit_has_quirk(toolkit, QUIRK_IGNORES_VARIABLES))
        return text_format("export " APPEND_VARIABLE "=\"$" APPEND_VARIABLE " -ccbin=%s\"", name);
    // Torch and FindCUDA pass CC to nvcc, and CMake's own CUDA support passes CUDAHOSTCXX.
    return text_format("export CC=%s CXX=%s CUDAHOSTCXX=%s  # or give nvcc -ccbin=%s",
                       text_replace(text_replace(name, "clang++", "clang"), "g++", "gcc"), name,
                       name, name);
}

// conda-forge has no older g++.
enum { OLDEST_GXX_TO_FETCH = 8 };

static const char *install_command(const Exam *exam)
{
    const Nvcc *nvcc = &exam->located.nvcc;
    int major = host_compiler_newest_gcc(nvcc, settings_number(&exam->settings, SETTING_TIMEOUT));
    if (!major || !places_which("g++"))
        return "sudo apt install g++";
    bool can_fetch = major >= OLDEST_GXX_TO_FETCH && package_manager_find(SOURCE_CONDA);
    // Those that are installed have been tried.
    while (major > 1 && places_which(text_format("g++-%d", major)))
        major--;
    const char *with_apt = text_format("sudo apt install g++-%d", major);
    return can_fetch
               ? remedy_or(text_format(REMEDY_CUDA, version_text(nvcc->toolkit.version)), with_apt)
               : with_apt;
}

static void advise(Exam *exam, const char *complaint)
{
    const char *accepted = find_accepted_compiler(exam);
    exam_area(exam, "host compiler", "rejected by nvcc");
    if (accepted)
        exam_finding(exam, FINDING_HOST_COMPILER,
                     text_format("%s; nvcc accepts %s", complaint, places_which(accepted)),
                     use_command(exam_toolkit(exam), accepted));
    else
        exam_finding(exam, FINDING_HOST_COMPILER,
                     text_format("%s; nvcc accepts no compiler on PATH", complaint),
                     install_command(exam));
}

static bool compiles_with_repairs(const Exam *exam)
{
    const char *scratch = child_make_scratch();
    if (!scratch)
        return false;
    Job job = exam_shim_job(exam, scratch, trial_arguments(scratch));
    LIST_PUSH(&job.environment, "NVCC_SHIM_COMPAT=on");
    job.seconds = HOST_COMPILER_SECONDS;
    bool succeeded = job.argv.count && exam_try(job, scratch).succeeded;
    child_remove_scratch(scratch);
    signals_release();
    return succeeded;
}

// No other g++ helps, since they all read the same glibc.
static void advise_on_glibc(Exam *exam, const char *problem, bool has_repairs)
{
    const char *command = "eval \"$(nvcc-shim env --fit)\"  # or: nvcc-shim run --fit -- COMMAND";
    if (has_repairs || !compiles_with_repairs(exam))
        command = text_format("%s %s \"$(mktemp)\"  # shows the whole error",
                              quote_sh(exam->located.nvcc.path), HOST_COMPILER_TRIAL);
    exam_area(exam, "host compiler", "its C library clashes with the toolkit");
    exam_finding(exam, FINDING_GLIBC_CLASH, problem, command);
}

void check_host_compiler(Exam *exam)
{
    const Toolkit *toolkit = exam_toolkit(exam);
    if (!toolkit) {
        exam_area(exam, "host compiler", "not checked");
        return;
    }
    const char *chosen = !toolkit_has_quirk(toolkit, QUIRK_IGNORES_VARIABLES)
                             ? NULL
                             : environment_or("CUDAHOSTCXX", NULL);
    Answer answer = try_compiler(exam, chosen);
    TrialError error = trial_error_in(answer.text);
    bool has_repairs = settings_is(&exam->settings, COMPAT_IS_ON);
    if (answer.succeeded) {
        exam_area(exam, "host compiler", "accepted by nvcc");
    } else if (has_repairs && compiles_with_repairs(exam)) {
        exam_area(exam, "host compiler", "works with the repairs of --fit");
    } else if (text_equal(error.id, "glibc-clash")) {
        advise_on_glibc(exam, error.problem, has_repairs);
    } else if (tool_output_host_complaint(answer.text)) {
        advise(exam, error.problem);
    } else {
        exam_area(exam, "host compiler", "not checked");
        if (!exam_earlier_command(exam, FINDING_NO_HEADERS))
            exam_finding(
                exam, FINDING_NVCC_FAILS,
                text_format("nvcc fails even on an empty file: %s", exam_first_error(answer.text)),
                text_format("%s %s \"$(mktemp)\"", quote_sh(exam->located.nvcc.path),
                            HOST_COMPILER_TRIAL));
    }
}
