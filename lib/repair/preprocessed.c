#include "repair/preprocessed.h"

#include "base/pattern.h"
#include "os/child.h"
#include "os/held_stream.h"
#include "repair/project_files.h"

#include <string.h>

// Options that say what to make, and where. Those of the first kind have a value.
#define OUTPUT_OPTIONS                                                                             \
    "-o --output --output-file -odir --output-directory -MF --dependency-output -MT -MQ -MJ "      \
    "--dependency-target-name -rdc --relocatable-device-code"
#define OUTPUT_FLAGS                                                                               \
    "-c --compile -S -E --preprocess -P -M* --generate-*dependencies* --dependency-* -Wp,-M* "     \
    "-o=* --output*=* -odir=* -save-temps* -dM -fsyntax-only -dc --device-c -dw --device-w "       \
    "-ptx --ptx -cubin --cubin -fatbin --fatbin -cuda --cuda -lib --lib -run --run -link --link "  \
    "-dlink --device-link -dlto --dlink-time-opt -optix-ir --optix-ir -ltoir --ltoir -dryrun "     \
    "--dryrun -keep --keep --save-temps"

static bool covers(size_t position, size_t length, size_t place)
{
    return place >= position && place < position + length;
}

// Options files are spelled out, and the host's reading has no target.
static bool is_left_out_for_nvcc(const Request *request, const Additions *additions, size_t place)
{
    bool is = request->arguments.items[place].names_files;
    FOR_EACH (const Option, target, request->targets)
        is |= covers(target->position, target->length, place);
    FOR_EACH (const Option, other, request->others)
        is |= other->meaning == OPTION_DIALECT && additions->dialect &&
              covers(other->position, other->length, place);
    FOR_EACH (const Edit, edit, additions->changes.edits)
        is |= covers(edit->position, edit->length, place);
    return is;
}

static Strings own_arguments(const FailedCommand *command, const Additions *additions,
                             const char *source)
{
    Strings arguments = {0}, inputs = command_inputs(command);
    for (size_t i = 0; i < command->words.count; i++) {
        const char *word = command->words.items[i];
        bool is_handed_on =
            i && pattern_any_matches("-X* --*-options", command->words.items[i - 1]);
        if ((command->decision &&
             is_left_out_for_nvcc(&command->decision->request, additions, i)) ||
            (strings_contain(inputs, word) && !text_equal(word, source)))
            continue;
        // Only a host compiler joins -o to its value.
        bool is_output = pattern_any_matches(OUTPUT_FLAGS, word) ||
                         (!command->decision && text_after(word, "-o"));
        if (!is_handed_on && text_has_word(OUTPUT_OPTIONS, word))
            i++;
        else if (is_handed_on || !is_output)
            LIST_PUSH(&arguments, word);
    }
    return arguments;
}

static Strings arguments_for(const FailedCommand *command, const Additions *additions,
                             const char *source)
{
    Strings all = strings_concat(additions->early, own_arguments(command, additions, source));
    strings_extend(&all, additions->late);
    strings_extend(&all, command_forcing(command, additions->forced));
    Strings options = STRINGS("-dD", "-w", "-Wno-fatal-errors");
    if (additions->dialect)
        LIST_PUSH(&options, text_format("-std=%s", additions->dialect));
    strings_extend(&all, command_host_options(command, options));
    if (command->decision)
        strings_extend(&all, STRINGS("-Xcompiler", "-U__CUDA_ARCH__"));
    LIST_PUSH(&all, "-E");
    return all;
}

typedef struct {
    Preprocessed *result;
    Strings forced, own_files;
    const char *file;
    int number;
    bool is_own, is_forced;
} Reader;

// As in: # 12 "a.h" 2
static bool read_marker(Reader *reader, const char *line)
{
    const char *rest = text_after(line, "# "), *end = strrchr(line, '"');
    int number = rest ? text_take_number(&rest) : -1;
    if (number < 0 || !text_after(rest, " \"") || end < rest + 2)
        return false;
    const char *file = text_copy(rest + 2, (size_t)(end - rest - 2));
    reader->number = number;
    if (text_equal(file, reader->file))
        return true;
    reader->file = file;
    reader->is_forced =
        *file != '<' && (reader->is_forced || strings_contain(reader->forced, file));
    if (!strings_contain(reader->result->files, file)) {
        LIST_PUSH(&reader->result->files, file);
        if (reader->is_forced)
            LIST_PUSH(&reader->result->forced, file);
        if (project_files_include(file))
            LIST_PUSH(&reader->own_files, file);
    }
    reader->is_own = strings_contain(reader->own_files, file);
    return true;
}

static void read_text(Preprocessed *result, const char *text, Strings forced)
{
    Reader reader = {result, forced, .file = ""};
    for (size_t length; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        if (text_after(text, "# ") && read_marker(&reader, text_copy(text, length)))
            continue;
        if (reader.is_own && strspn(text, " \t") < length)
            LIST_PUSH(&result->lines, (OwnLine){reader.file, text_copy(text, length), reader.number,
                                                result->files.count});
        reader.number++;
    }
}

Preprocessed preprocessed_read(const FailedCommand *command, const Additions *additions,
                               const char *source, Job surroundings)
{
    Job job = command->compiler;
    job.argv = strings_concat(job.argv, arguments_for(command, additions, source));
    surroundings.environment = STRINGS("LANGUAGE=en");
    HeldStream messages = held_stream_begin(STDERR);
    surroundings.stderr_to = messages.entrance;
    surroundings.stdout_to = held_stream_open_store();
    Preprocessed result = {.ending = child_run((Child){.job = process_in(surroundings, job),
                                                       .may_get_signals_twice = true})};
    result.messages = held_stream_end(messages);
    File text = {.bytes = ""};
    file_read_open(surroundings.stdout_to, ANY_SIZE, &text);
    file_close(surroundings.stdout_to);
    read_text(&result, text.bytes, additions->forced);
    result.is_whole = result.files.count && !result.ending.signal &&
                      !strstr(result.messages.bytes, "fatal error");
    return result;
}
