#include "render.h"

#include "fs.h"

#include <unistd.h>

// Linux guarantees 128 KiB for arguments and environment together.
enum { INLINE_BYTE_LIMIT = 32 << 10 };

typedef struct {
    bool *groups;
    bool origins[FROM_APPEND + 1];
} Touched;

static bool is_replaced(const Plan *plan, const Argument *argument)
{
    return argument->role == ROLE_TARGET ||
           (argument->role == ROLE_CUBIN && plan_made_fatbin(plan));
}

static bool is_spelled_out(const Touched *touched, const Argument *argument)
{
    return argument->group && touched->groups[argument->group];
}

static Touched find_touched(const Plan *plan)
{
    const Request *request = plan->request;
    Touched touched = {.groups = mem_alloc(request->arguments.count + 1, sizeof(bool))};
    touched.groups[request->marked_group] = true;
    FOR_EACH (const Argument, argument, request->arguments)
        touched.groups[argument->group] |= is_replaced(plan, argument);
    FOR_EACH (const Argument, argument, request->arguments)
        touched.origins[argument->origin] |=
            is_replaced(plan, argument) || is_spelled_out(&touched, argument);
    touched.origins[FROM_ARGV] = true;
    return touched;
}

static void add_words(Words *words, Strings texts)
{
    FOR_EACH (const char *, text, texts)
        LIST_PUSH(words, (Word){.text = *text});
}

static void add_new_options(Words *words, const Plan *plan)
{
    if (plan_made_fatbin(plan))
        add_words(words, STRINGS("--fatbin"));
    if (plan->cubin_output)
        add_words(words, STRINGS("-o", plan->cubin_output));
    add_words(words, plan->target_arguments);
}

Rendering render(const Plan *plan, Strings argv)
{
    Rendering rendering = {0};
    if (plan->verdict != PLAN_REWRITTEN) {
        add_words(&rendering.words, argv);
        return rendering;
    }
    const Request *request = plan->request;
    const TargetOption *arch = request_last_arch(request);
    size_t position = (arch ? arch : request->targets.items)->position;
    Touched touched = find_touched(plan);
    FOR_EACH (const Argument, argument, request->arguments) {
        if (argument == &request->arguments.items[position])
            add_new_options(&rendering.words, plan);
        bool kept = is_spelled_out(&touched, argument) ? argument->role != ROLE_FILES
                                                       : !argument->from_file;
        if (kept && touched.origins[argument->origin] && !is_replaced(plan, argument))
            LIST_PUSH(&rendering.words, argument->word);
    }
    if (touched.origins[FROM_PREPEND])
        LIST_PUSH(&rendering.environment, PREPEND_VARIABLE);
    if (touched.origins[FROM_APPEND])
        LIST_PUSH(&rendering.environment, APPEND_VARIABLE);
    return rendering;
}

Strings render_arguments(Rendering rendering)
{
    Strings arguments = {0};
    FOR_EACH (Word, word, rendering.words)
        LIST_PUSH(&arguments, word->text);
    return arguments;
}

static const char *write_nameless(Buffer contents)
{
    int descriptor = fs_open_nameless();
    if (descriptor < 0)
        return NULL;
    const char *path = text_format("/dev/fd/%d", descriptor);
    if (fs_write(descriptor, contents.bytes, contents.length) && fs_exists(path)) {
        lseek(descriptor, 0, SEEK_SET);
        return path;
    }
    close(descriptor);
    return NULL;
}

Strings render_arguments_to_fit(Rendering rendering)
{
    Strings arguments = {0};
    Words words = rendering.words;
    for (size_t start = 0, end; start < words.count; start = end) {
        Buffer run = {0};
        for (end = start; end < words.count && words.items[end].raw; end++) {
            buffer_add_bytes(&run, words.items[end].raw, words.items[end].raw_length);
            buffer_add_char(&run, '\n');
        }
        end += end == start;
        const char *file = run.length > INLINE_BYTE_LIMIT ? write_nameless(run) : NULL;
        if (file)
            strings_extend(&arguments, STRINGS("--options-file", file));
        for (size_t i = start; i < end && !file; i++)
            LIST_PUSH(&arguments, words.items[i].text);
    }
    return arguments;
}
