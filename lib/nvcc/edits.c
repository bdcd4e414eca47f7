#include "nvcc/edits.h"

// Linux guarantees 128 KiB for arguments and environment together.
enum { INLINE_BYTE_LIMIT = 32 << 10 };

Edits edits_copy(Edits edits)
{
    Edits copy = {0};
    FOR_EACH (const Edit, edit, edits)
        LIST_PUSH(&copy, *edit);
    return copy;
}

void edits_replace(Edits *edits, const Option *option, Strings words)
{
    LIST_PUSH(edits, (Edit){option->position, option->length, words});
}

void edits_remove_all(Edits *edits, Options options, Meaning meaning)
{
    FOR_EACH (const Option, option, options)
        if (option->meaning == meaning)
            edits_replace(edits, option, (Strings){0});
}

void edits_prepend(Edits *edits, Strings words)
{
    LIST_PUSH(edits, (Edit){.words = words});
}

void edits_append(Edits *edits, Strings words)
{
    LIST_PUSH(edits, (Edit){.position = SIZE_MAX, .words = words});
}

// What the edits come to, by argument, by group and by source.
typedef struct {
    bool *is_removed;
    const Edit **inserted;
    bool *is_group_opened;
    bool is_source_opened[SOURCE_COUNT];
} Marks;

static bool is_spelled_out(const Marks *marks, const Argument *argument)
{
    return argument->group && marks->is_group_opened[argument->group];
}

// An option may find its value across the border between a variable and the arguments. Added words
// must not come between the two.
static void open_straddled_variables(Marks *marks, const Request *request, Edits edits)
{
    bool adds[SOURCE_COUNT] = {false};
    FOR_EACH (const Edit, edit, edits)
        adds[edit->position ? FROM_APPEND : FROM_PREPEND] |= !edit->length;
    for (size_t i = 1; i < request->arguments.count; i++) {
        const Argument *before = &request->arguments.items[i - 1], *after = before + 1;
        if (before->source == after->source || *before->word.text != '-')
            continue;
        marks->is_source_opened[before->source] |= adds[before->source];
        marks->is_source_opened[after->source] |= adds[after->source];
    }
}

static Marks mark(const Request *request, Edits edits)
{
    size_t count = request->arguments.count;
    Marks marks = {.is_removed = mem_alloc(count + 1, sizeof(bool)),
                   .inserted = mem_alloc(count + 1, sizeof(void *)),
                   .is_group_opened = mem_alloc(count + 1, sizeof(bool)),
                   .is_source_opened = {[FROM_ARGV] = true}};
    marks.is_group_opened[request->marked_group] = true;
    FOR_EACH (const Edit, edit, edits)
        for (size_t i = edit->position; i < count && i - edit->position < edit->length; i++) {
            marks.is_removed[i] = true;
            marks.is_group_opened[request->arguments.items[i].group] = true;
            if (i == edit->position && edit->words.count)
                marks.inserted[i] = edit;
        }
    for (size_t i = 0; i < count; i++) {
        const Argument *argument = &request->arguments.items[i];
        marks.is_source_opened[argument->source] |=
            marks.is_removed[i] || is_spelled_out(&marks, argument);
    }
    open_straddled_variables(&marks, request, edits);
    return marks;
}

static void add_words(Words *words, Strings texts)
{
    FOR_EACH (const char *, text, texts)
        LIST_PUSH(words, (Word){.text = *text});
}

Edited edits_apply(const Request *request, Edits edits)
{
    Edited edited = {0};
    if (!edits.count) {
        add_words(&edited.words, request->argv);
        return edited;
    }
    Marks marks = mark(request, edits);
    FOR_EACH (const Edit, edit, edits)
        if (!edit->length && !edit->position)
            add_words(&edited.words, edit->words);
    for (size_t i = 0; i < request->arguments.count; i++) {
        const Argument *argument = &request->arguments.items[i];
        if (marks.inserted[i])
            add_words(&edited.words, marks.inserted[i]->words);
        bool stays =
            is_spelled_out(&marks, argument) ? !argument->names_files : !argument->from_file;
        if (stays && marks.is_source_opened[argument->source] && !marks.is_removed[i])
            LIST_PUSH(&edited.words, argument->word);
    }
    FOR_EACH (const Edit, edit, edits)
        if (!edit->length && edit->position)
            add_words(&edited.words, edit->words);
    if (marks.is_source_opened[FROM_PREPEND])
        LIST_PUSH(&edited.unset, PREPEND_VARIABLE);
    if (marks.is_source_opened[FROM_APPEND])
        LIST_PUSH(&edited.unset, APPEND_VARIABLE);
    return edited;
}

Strings edited_arguments(Edited edited)
{
    Strings arguments = {0};
    FOR_EACH (Word, word, edited.words)
        LIST_PUSH(&arguments, word->text);
    return arguments;
}

Strings edited_arguments_to_fit(Edited edited, const char *(*save)(Buffer contents))
{
    Strings arguments = {0};
    Words words = edited.words;
    for (size_t start = 0, end; start < words.count; start = end) {
        Buffer run = {0};
        for (end = start; end < words.count && words.items[end].raw; end++) {
            buffer_add_bytes(&run, words.items[end].raw, words.items[end].raw_length);
            buffer_add_char(&run, '\n');
        }
        end += end == start;
        const char *file = run.length > INLINE_BYTE_LIMIT ? save(run) : NULL;
        if (file)
            strings_extend(&arguments, STRINGS("--options-file", file));
        for (size_t i = start; i < end && !file; i++)
            LIST_PUSH(&arguments, words.items[i].text);
    }
    return arguments;
}
