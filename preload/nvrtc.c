#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "nvrtc.h"

#include "nvrtc_programs.h"
#include "question.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

typedef int (*Create)(void **, const char *, const char *, int, const char *const *,
                      const char *const *);
typedef int (*Compile)(void *program, int count, const char *const *options);
typedef int (*GetSize)(void *program, size_t *size);
typedef int (*GetBytes)(void *program, char *bytes);
typedef int (*GetNumbers)(int *numbers);

enum { ARCH_COUNT_LIMIT = 128, ARCH_TEXT_SIZE = sizeof "-2147483648 " };

static Function beside(Function real, const char *name)
{
    return objects_beside((uintptr_t)real, name);
}

static bool log_blames_target(Function real, void *program)
{
    GetSize get_size = (GetSize)beside(real, "nvrtcGetProgramLogSize");
    GetBytes get_log = (GetBytes)beside(real, "nvrtcGetProgramLog");
    size_t size;
    if (!get_size || !get_log || get_size(program, &size) != NVRTC_SUCCESS)
        return false;
    char *log = calloc(size + 1, 1);
    bool is_blamed = log && get_log(program, log) == NVRTC_SUCCESS &&
                     strstr(log, "invalid value for --gpu-architecture");
    free(log);
    return is_blamed;
}

// NVRTC before 11.2 cannot list its targets, and the text then stays empty.
static void list_targets(Function real, char *text)
{
    GetNumbers get_count = (GetNumbers)beside(real, "nvrtcGetNumSupportedArchs");
    GetNumbers get_numbers = (GetNumbers)beside(real, "nvrtcGetSupportedArchs");
    int count, numbers[ARCH_COUNT_LIMIT];
    if (!get_count || !get_numbers || get_count(&count) != NVRTC_SUCCESS ||
        count > ARCH_COUNT_LIMIT || get_numbers(numbers) != NVRTC_SUCCESS)
        return;
    for (int i = 0; i < count; i++)
        text += snprintf(text, ARCH_TEXT_SIZE, "%d ", numbers[i]);
}

static bool ask_for_target(Function real, Question question, Answer *answer)
{
    int (*get_version)(int *, int *) = (int (*)(int *, int *))beside(real, "nvrtcVersion");
    int major, minor;
    if (!get_version || get_version(&major, &minor) != NVRTC_SUCCESS)
        return false;
    char release[2 * ARCH_TEXT_SIZE], targets[ARCH_COUNT_LIMIT * ARCH_TEXT_SIZE] = "";
    snprintf(release, sizeof release, "%d.%d", major, minor);
    list_targets(real, targets);
    question.library = objects_file((uintptr_t)real);
    question.release = release;
    question.supported = targets;
    *answer = question_ask(question);
    return *answer->target;
}

// Copies the options but for those that name a target, and returns the last target named. NVRTC
// takes "-arch=sm_90" and the two options "-arch" "sm_90", and ignores spaces around them.
static const char *take_target(const char *const *options, int count, const char **others,
                               int *kept)
{
    const char *target = NULL;
    for (int i = 0; i < count; i++) {
        const char *option = options[i] ? options[i] + strspn(options[i], " \t") : "";
        const char *rest =
            after(option, option[0] && option[1] == '-' ? "--gpu-architecture" : "-arch");
        if (rest && *rest == '=')
            target = rest + 1;
        else if (rest && !*rest && i + 1 < count)
            target = options[++i];
        else
            others[(*kept)++] = options[i];
    }
    return target;
}

static bool asks_for_lto(const char *const *options, int count)
{
    for (int i = 0; i < count; i++)
        if (options[i] && (equal(options[i], "-dlto") || equal(options[i], "--dlink-time-opt")))
            return true;
    return false;
}

// LTO IR and OptiX IR come without PTX, and never had a cubin.
static size_t ptx_size(Function real, void *program)
{
    GetSize get_size = (GetSize)beside(real, "nvrtcGetPTXSize");
    size_t size;
    return get_size && get_size(program, &size) == NVRTC_SUCCESS && size > 1 ? size : 0;
}

// NULL for want of memory.
static char *renamed_ptx(Function real, void *program, const Answer *answer)
{
    char *ptx = calloc(ptx_size(real, program) + 1, 1), *renamed = NULL;
    if (!ptx || ((GetBytes)beside(real, "nvrtcGetPTX"))(program, ptx) != NVRTC_SUCCESS) {
        free(ptx);
        return NULL;
    }
    const char *version = strstr(ptx, "\n.version "), *target = strstr(ptx, "\n.target sm_");
    if (!*answer->ptx_target || !version || !target)
        return ptx;
    const char *rest = target + 1 + strcspn(target + 1, ",\n");
    if (asprintf(&renamed, "%.*s\n.version %s\n.target %s%s", (int)(version - ptx), ptx,
                 answer->ptx_version, answer->ptx_target, rest) < 0)
        renamed = NULL;
    free(ptx);
    return renamed;
}

// NVRTC 11.7 ignores -U and -D for __CUDA_ARCH__, so the macros come in a header with no name.
static int open_header(const char *text)
{
    enum { CLOSE_ON_EXEC = 1 };
    int header = (int)syscall(SYS_memfd_create, "nvcc-shim.h", CLOSE_ON_EXEC);
    if (header >= 0 && write(header, text, strlen(text)) != (ssize_t)strlen(text)) {
        close(header);
        return -1;
    }
    return header;
}

static bool may_name_the_arch(const char *text)
{
    return text && (strstr(text, "ARCH") || strstr(text, "include"));
}

static bool is_ordinary(void *program, int count, const char *const *options)
{
    for (int i = 0; i < count; i++)
        if (may_name_the_arch(options[i]))
            return false;
    return nvrtc_programs_get(program).is_ordinary;
}

int nvrtc_create(Function real, void **program, const char *source, const char *name, int count,
                 const char *const *headers, const char *const *names)
{
    int result = ((Create)real)(program, source, name, count, headers, names);
    if (result == NVRTC_SUCCESS)
        nvrtc_programs_set(*program, (NvrtcProgram){.is_ordinary = !may_name_the_arch(source)});
    return result;
}

// `retried` has room for one option more than there are.
static int compile_again(Function real, void *program, int count, const char *const *options,
                         const char **retried)
{
    int kept = 0;
    const char *named = take_target(options, count, retried + 1, &kept);
    Answer answer;
    char asked[sizeof answer.target] = "";
    Question question = {.target = asked,
                         .is_lto = asks_for_lto(options, count),
                         .is_ordinary = is_ordinary(program, count, options)};
    if (!named || sscanf(named, "%31s", asked) != 1 || !ask_for_target(real, question, &answer))
        return NVRTC_INVALID_OPTION;
    int header = *answer.header ? open_header(answer.header) : -1, skipped = header < 0;
    if (*answer.header && header < 0)
        return NVRTC_INTERNAL_ERROR;
    char include[sizeof "--pre-include=/proc/self/fd/" + ARCH_TEXT_SIZE];
    char option[sizeof "--gpu-architecture=" + sizeof answer.target];
    snprintf(include, sizeof include, "--pre-include=/proc/self/fd/%d", header);
    snprintf(option, sizeof option, "--gpu-architecture=%s", answer.target);
    retried[0] = include;
    retried[1 + kept] = option;
    int result = ((Compile)real)(program, kept + 2 - skipped, retried + skipped);
    if (header >= 0)
        close(header);
    if (result != NVRTC_SUCCESS || !ptx_size(real, program))
        return result;
    NvrtcProgram known = {nvrtc_programs_get(program).is_ordinary,
                          renamed_ptx(real, program, &answer),
                          after(asked, "sm_") && after(answer.target, "compute_")};
    return known.ptx && nvrtc_programs_set(program, known) ? result : NVRTC_INTERNAL_ERROR;
}

int nvrtc_compile(Function real, void *program, int count, const char *const *options)
{
    nvrtc_programs_set(program,
                       (NvrtcProgram){.is_ordinary = nvrtc_programs_get(program).is_ordinary});
    int result = ((Compile)real)(program, count, options);
    if (result != NVRTC_INVALID_OPTION || count < 1 || !log_blames_target(real, program))
        return result;
    const char **retried = calloc((size_t)count + 1, sizeof *retried);
    if (retried)
        result = compile_again(real, program, count, options, retried);
    free(retried);
    return result;
}

// `ptx` is ours for the program, or NULL.
static int give_size(Function real, void *program, const char *ptx, size_t *size)
{
    if (!ptx || !size)
        return ((GetSize)real)(program, size);
    *size = strlen(ptx) + 1;
    return NVRTC_SUCCESS;
}

static int give_bytes(Function real, void *program, const char *ptx, char *bytes)
{
    if (!ptx || !bytes)
        return ((GetBytes)real)(program, bytes);
    memcpy(bytes, ptx, strlen(ptx) + 1);
    return NVRTC_SUCCESS;
}

static const char *ptx_for_cubin(void *program)
{
    NvrtcProgram known = nvrtc_programs_get(program);
    return known.lacks_cubin ? known.ptx : NULL;
}

int nvrtc_ptx_size(Function real, void *program, size_t *size)
{
    return give_size(real, program, nvrtc_programs_get(program).ptx, size);
}

int nvrtc_ptx(Function real, void *program, char *ptx)
{
    return give_bytes(real, program, nvrtc_programs_get(program).ptx, ptx);
}

int nvrtc_cubin_size(Function real, void *program, size_t *size)
{
    return give_size(real, program, ptx_for_cubin(program), size);
}

int nvrtc_cubin(Function real, void *program, char *cubin)
{
    return give_bytes(real, program, ptx_for_cubin(program), cubin);
}

int nvrtc_destroy(Function real, void **program)
{
    if (program)
        nvrtc_programs_set(*program, (NvrtcProgram){0});
    return ((int (*)(void **))real)(program);
}
