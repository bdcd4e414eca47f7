// Which nvcc is in use, which others there are, and whether it takes the host compiler.
#include "doctor.h"

#include "capture.h"
#include "environment.h"
#include "fs.h"
#include "inventory.h"
#include "layout.h"
#include "path.h"
#include "quote.h"
#include "request.h"
#include "version.h"

#include <string.h>

enum { SECONDS_TO_PREPROCESS = 120 };

static bool same_compiler(const Nvcc *left, const Nvcc *right)
{
    return fs_same_file(*left->behind ? left->behind : left->path,
                        *right->behind ? right->behind : right->path);
}

static const char *describe(const Nvcc *nvcc)
{
    return text_format("%s at %s", toolkit_title(&nvcc->toolkit), nvcc->path);
}

static void compare_path_with_home(Exam *exam)
{
    const char *variable = environment_or("CUDA_HOME", NULL) ? "CUDA_HOME" : "CUDA_PATH";
    const char *home = environment_or(variable, NULL), *first = path_which("nvcc");
    const char *in_home = home ? path_join(home, "bin/nvcc") : NULL;
    Nvcc by_home, by_path;
    if (in_home && !fs_exists(in_home))
        exam_finding(
            exam, "home-without-nvcc",
            text_format("%s is %s, which has no bin/nvcc; torch will look there", variable, home),
            "eval \"$(nvcc-shim env)\"");
    else if (in_home && first && locate_at(in_home, exam->settings.timeout, &by_home) &&
             locate_at(first, exam->settings.timeout, &by_path) &&
             !same_compiler(&by_home, &by_path))
        exam_finding(exam, "path-and-home-disagree",
                     text_format("PATH has %s, but %s has %s; builds will mix the two",
                                 describe(&by_path), variable, describe(&by_home)),
                     text_format("export PATH=%s:\"$PATH\"", quote_sh(path_parent(in_home))));
}

void check_nvcc(Exam *exam)
{
    const Nvcc *nvcc = &exam->located.nvcc;
    if (exam->located.error) {
        exam_area(exam, "nvcc", "none found");
        exam_finding(
            exam, "no-nvcc", exam->located.error,
            "conda install -c conda-forge cuda-nvcc  # or: export NVCC_SHIM_NVCC=/path/to/nvcc");
        return;
    }
    exam_area(exam, "nvcc",
              text_format("%s, chosen by %s", describe(nvcc), exam->located.found_by));
    if (!*nvcc->toolkit.names)
        exam_finding(exam, "nvcc-unreadable",
                     "it does not say what it supports, so no command is rewritten",
                     text_format("%s --help", quote_sh(nvcc->path)));
    else if (!layout_of(nvcc, exam->settings.timeout).headers)
        exam_finding(exam, "no-headers", "its cuda_runtime.h is missing",
                     text_format("conda install -c conda-forge cuda-cudart-dev cuda-version=%s",
                                 version_text(nvcc->toolkit.version)));
    compare_path_with_home(exam);
}

static bool is_listed(const Exam *exam, const Nvcc *nvcc)
{
    FOR_EACH (const Nvcc, other, exam->other_toolkits)
        if (same_compiler(other, nvcc))
            return true;
    return !exam->located.error && same_compiler(&exam->located.nvcc, nvcc);
}

void check_other_toolkits(Exam *exam)
{
    Strings paths = inventory_find("nvcc", exam->module_directories), names = {0};
    FOR_EACH (const char *, path, paths) {
        Nvcc nvcc;
        if (locate_at(*path, exam->settings.timeout, &nvcc) && nvcc.toolkit.version &&
            !is_listed(exam, &nvcc)) {
            LIST_PUSH(&exam->other_toolkits, nvcc);
            LIST_PUSH(&names, describe(&nvcc));
        }
    }
    exam_area(exam, "toolkits",
              names.count ? text_format("also %s", strings_join(names, ", ")) : "no others");
}

// The rest advertises a flag that overrides the check.
static const char *first_two_sentences(const char *message)
{
    Strings sentences = text_split(message, "!");
    sentences.count = sentences.count > 2 ? 2 : sentences.count;
    return strings_join(sentences, ":");
}

// Asking nvcc beats a table of versions: the limit is in the toolkit's headers, which get patched.
// Returns NULL, or its complaint.
static const char *complaint_about(const Nvcc *nvcc, const char *host_compiler)
{
    Question question = {.argv =
                             STRINGS(nvcc->path, "-E", "-x", "cu", "/dev/null", "-o", "/dev/null"),
                         .file = nvcc->file,
                         .environment = STRINGS(probe_via_edit(nvcc->path)),
                         .with_stderr = true,
                         .seconds = SECONDS_TO_PREPROCESS};
    if (host_compiler)
        strings_extend(&question.argv, STRINGS("-ccbin", host_compiler));
    Answer answer = capture(question);
    Strings lines = text_split(answer.succeeded ? "" : answer.text, "\n");
    FOR_EACH (const char *, line, lines) {
        const char *unsupported = strstr(*line, "unsupported ");
        if (unsupported && strstr(*line, "#error"))
            return first_two_sentences(unsupported);
        if (strstr(*line, "host compiler"))
            return *line;
    }
    return answer.succeeded || !host_compiler ? NULL : "it fails";
}

// Newest first.
static const char *find_accepted_compiler(const Nvcc *nvcc)
{
    static const char *const families[] = {"g++", "clang++"};
    for (size_t i = 0; i < COUNT_OF(families); i++)
        for (int major = 40; major >= 3; major--) {
            const char *path =
                path_which(major > 3 ? text_format("%s-%d", families[i], major) : families[i]);
            if (path && !complaint_about(nvcc, path))
                return path;
        }
    return NULL;
}

void check_host_compiler(Exam *exam)
{
    const Nvcc *nvcc = &exam->located.nvcc;
    const Toolkit *toolkit = exam_toolkit(exam);
    const char *complaint = toolkit ? complaint_about(nvcc, NULL) : NULL;
    exam_area(exam, "host compiler",
              !toolkit    ? "not checked"
              : complaint ? "rejected by nvcc"
                          : "nvcc has no complaint");
    if (!complaint)
        return;
    const char *accepted = find_accepted_compiler(nvcc);
    if (!accepted) {
        const char *limit = text_after_marker(complaint, strlen(complaint), "later than ");
        int major = limit ? text_take_number(&limit) : -1;
        exam_finding(
            exam, "host-compiler", text_format("%s; no installed one is accepted", complaint),
            major > 0 && strstr(complaint, "GNU")
                ? text_format("sudo apt install g++-%d  # or: conda install -c conda-forge gxx=%d",
                              major, major)
                : "sudo apt install g++");
        return;
    }
    const char *flag = text_format("-ccbin=%s", accepted);
    exam_finding(
        exam, "host-compiler", text_format("%s; it accepts %s", complaint, accepted),
        toolkit_reads_variables(toolkit)
            ? text_format("export " APPEND_VARIABLE "=\"$" APPEND_VARIABLE "\"%s",
                          quote_sh(text_format(" %s", flag)))
            : text_format("export CUDAHOSTCXX=%s  # for CMake; elsewhere add %s to nvcc's flags",
                          quote_sh(accepted), quote_one_line(flag)));
}
