// Whether nvcc takes the host compiler.
#include "doctor.h"

#include "base/path.h"
#include "base/quote.h"
#include "machine/call.h"
#include "machine/host_compiler.h"
#include "nvcc/tool_output.h"
#include "os/child.h"
#include "os/environment.h"
#include "os/places.h"
#include "os/signals.h"

#include <string.h>

// As the shim would run it, since NVCC_APPEND_FLAGS may hold a target that this nvcc lacks.
static Answer try_compiler(const Exam *exam, const char *host_compiler)
{
    const Nvcc *nvcc = &exam->located.nvcc;
    const char *scratch = child_make_scratch();
    if (!scratch)
        return (Answer){.text = "the temporary directory cannot be written"};
    Strings arguments = strings_concat(text_split(HOST_COMPILER_TRIAL, " "),
                                       STRINGS(path_join(scratch, "empty.o")));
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

static const char *install_command(const char *complaint)
{
    const char *limit = text_after_marker(complaint, strlen(complaint), "gcc versions later than ");
    int major = limit ? text_take_number(&limit) : -1;
    return major > 0
               ? text_format("sudo apt install g++-%d  # or: conda install -c conda-forge gxx=%d",
                             major, major)
               : "sudo apt install g++";
}

static void advise(Exam *exam, const char *complaint)
{
    const char *accepted = find_accepted_compiler(exam);
    exam_area(exam, "host compiler", "rejected by nvcc");
    if (accepted)
        exam_finding(exam, FINDING_HOST_COMPILER,
                     text_format("%s It accepts %s", complaint, places_which(accepted)),
                     use_command(exam_toolkit(exam), accepted));
    else
        exam_finding(exam, FINDING_HOST_COMPILER,
                     text_format("%s It accepts none on PATH", complaint),
                     install_command(complaint));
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
    if (answer.succeeded) {
        exam_area(exam, "host compiler", "accepted by nvcc");
    } else if (tool_output_host_complaint(answer.text)) {
        advise(exam, tool_output_host_complaint(answer.text));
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
