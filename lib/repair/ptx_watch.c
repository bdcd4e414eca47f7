#include "repair/ptx_watch.h"

#include "base/quote.h"
#include "decision/choose_steps.h"
#include "ptx/ptx.h"
#include "steps/tool.h"

#include <string.h>

#define FOR_OLD_INSTRUCTIONS "--watch-ptx"
#define FOR_LOCK_STEP_TOO "--watch-ptx-for-lock-step"

// ptxas refuses old shuffles and votes itself, but only in PTX that it makes SASS of.
static bool has_unassembled_ptx(const Decision *decision)
{
    Numbers assembled = {0};
    FOR_EACH (Image, image, decision->plan.images)
        if (image->kind == KIND_SASS)
            numbers_insert(&assembled, image->source.number);
    FOR_EACH (Image, image, decision->plan.images)
        if (image->source.number >= ARCH_INDEPENDENT_THREADS &&
            (decision->request.mode == MODE_PTX ||
             !numbers_contain(assembled, image->source.number)))
            return true;
    return false;
}

// Until CUDA 12.9 the default target had the old scheduling.
static bool has_new_default_target(const Decision *decision)
{
    Images ordered = decision->reading.order.images;
    return !decision->request.targets.count && ordered.count &&
           ordered.items[0].source.number >= ARCH_INDEPENDENT_THREADS;
}

Strings ptx_watch_options(const Decision *decision, const char *shim)
{
    // nvcc would not pass these characters on as they are.
    if (!shim || strpbrk(shim, "\"\\[]") || !steps_can_keep_scheduling(decision) ||
        decision->steps.accepts_old_instructions)
        return (Strings){0};
    const char *mode = has_new_default_target(decision) ? FOR_LOCK_STEP_TOO
                       : has_unassembled_ptx(decision)  ? FOR_OLD_INSTRUCTIONS
                                                        : NULL;
    // As one word, which a cache behind the shim takes for an option and no input.
    return mode ? STRINGS(text_format("--cicc-prefix=%s %s", quote_sh(shim), mode)) : (Strings){0};
}

void ptx_watch_run(Strings arguments)
{
    if (arguments.count < 2 ||
        !text_has_word(FOR_OLD_INSTRUCTIONS " " FOR_LOCK_STEP_TOO, arguments.items[0]))
        return;
    Strings argv = strings_from(arguments.items + 1);
    Ending ending = tool_run(argv);
    File ptx;
    if (!process_succeeded(ending) || !file_read(tool_next(argv, "-o"), ANY_SIZE, &ptx) ||
        ptx_target(ptx) < ARCH_INDEPENDENT_THREADS)
        process_exit_like(ending);
    const char *finding = NULL;
    if (ptx_has_old_instructions(ptx))
        finding = "has shuffles or votes without .sync";
    else if (text_equal(arguments.items[0], FOR_LOCK_STEP_TOO) && ptx_counts_on_lock_step(ptx))
        finding = "counts on the threads of a warp moving in step";
    if (finding)
        file_write_text(STDERR, text_format("%s: error: the device code %s\n",
                                            tool_next(argv, "--orig_src_file_name"), finding));
    process_exit_like((Ending){.code = finding != NULL});
}
