#include "steps/preprocess.h"

#include "base/path.h"
#include "base/pattern.h"
#include "base/quote.h"
#include "base/version.h"
#include "os/fs.h"
#include "steps/tool.h"
#include "target/macros.h"

#include <string.h>

#define LIST_OPTION "-D__CUDA_ARCH_LIST__="
#define DEVICE_OPTION "-DCUDA_DOUBLE_MATH_FUNCTIONS"

const char *preprocess_list(Numbers archs)
{
    Strings words = {0};
    FOR_EACH (int, number, archs)
        LIST_PUSH(&words, text_format("%d0", *number));
    return strings_join(words, ",");
}

static void take_arch_macro(PreprocessCommand *command, const char *word)
{
    const char *number = text_after(word, "-D__CUDA_ARCH__=");
    if (text_after(word, LIST_OPTION))
        command->has_list = true;
    else
        LIST_PUSH(&command->arch_macros, word);
    if (number)
        command->arch.number = text_take_number(&number) / 10;
    if (text_after(word, "-D__CUDA_ARCH_FEAT_"))
        command->arch.suffix = 'a';
    if (text_after(word, "-D__CUDA_ARCH_FAMILY_") && !command->arch.suffix)
        command->arch.suffix = 'f';
}

// nvcc's macros for the arch come before -E, and the user's own after it.
bool preprocess_read_command(Strings argv, PreprocessCommand *command)
{
    *command = (PreprocessCommand){.output = ""};
    if (argv.count > 2 && text_equal(argv.items[argv.count - 2], "-o")) {
        command->output = argv.items[argv.count - 1];
        argv.count -= 2;
    }
    bool is_past_macros = false;
    FOR_EACH (const char *, word, argv) {
        is_past_macros |= text_equal(*word, "-E");
        if (!is_past_macros && text_after(*word, "-D__CUDA_ARCH_"))
            take_arch_macro(command, *word);
        else if (!text_equal(*word, DEVICE_OPTION))
            LIST_PUSH(&command->words, *word);
    }
    return is_past_macros && strings_contain(argv, "-D__CUDACC__");
}

const char *preprocess_source(const PreprocessCommand *command)
{
    return command->words.items[command->words.count - 1];
}

void record_preprocess_command(Record *record, PreprocessCommand *command)
{
    RECORD_LIST(record, &command->words, record_text);
    RECORD_LIST(record, &command->arch_macros, record_text);
    record_arch(record, &command->arch);
    record_bool(record, &command->has_list);
}

// CUDA_VERSION and CUDART_VERSION come from headers, so a header of ours follows each.
static Strings with_version(const Assignment *assignment, Strings words, int version)
{
    const char *folder = text_format("%s/cuda-%d", assignment->scratch, version);
    const char *runtime = path_join(folder, "runtime_version.h");
    fs_make_directory(folder, 0700);
    file_ensure(path_join(folder, "cuda.h"),
                text_format("#pragma GCC system_header\n#include_next <cuda.h>\n"
                            "#undef CUDA_VERSION\n#define CUDA_VERSION %d\n",
                            version),
                0600);
    file_ensure(runtime, text_format("#undef CUDART_VERSION\n#define CUDART_VERSION %d\n", version),
                0600);
    Strings changed = STRINGS(words.items[0], "-I", folder);
    for (const char **word = words.items + 1; *word; word++) {
        int part = pattern_any_matches("-D__CUDA*_VER_MAJOR__=*", *word)   ? version_major(version)
                   : pattern_any_matches("-D__CUDA*_VER_MINOR__=*", *word) ? version % 1000 / 10
                                                                           : -1;
        LIST_PUSH(&changed,
                  part < 0 ? *word : text_format("%.*s=%d", (int)strcspn(*word, "="), *word, part));
        if (text_equal(*word, "cuda_runtime.h"))
            strings_extend(&changed, STRINGS("-include", runtime));
    }
    return changed;
}

// A pipe can be read only once.
static Strings with_source_kept(const Assignment *assignment, const PreprocessCommand *command)
{
    const char *source = preprocess_source(command),
               *copy = record_path(assignment->scratch, "cu", source);
    File file;
    if (fs_status(source).type == FILE_SPECIAL && !fs_exists(copy) &&
        file_read_stream(source, ANY_SIZE, &file))
        file_ensure(copy, text_format("#line 1 %s\n%s", quote_json(source), file.bytes), 0600);
    return fs_exists(copy) ? tool_replace(command->words, source, copy) : command->words;
}

static Strings command_for(const Assignment *assignment, const PreprocessCommand *command,
                           Macros macros)
{
    Strings words = with_source_kept(assignment, command);
    if (macros.version)
        words = with_version(assignment, words, macros.version);
    Strings argv = STRINGS(words.items[0]);
    if (macros.arch.number) {
        strings_extend(&argv, arch_equal(macros.arch, command->arch)
                                  ? command->arch_macros
                                  : macros_for_arch(macros.arch, assignment->toolkit.version));
        LIST_PUSH(&argv, DEVICE_OPTION);
    }
    if (command->has_list)
        LIST_PUSH(&argv, text_format(LIST_OPTION "%s", macros.list));
    return strings_concat(argv, strings_from(words.items + 1));
}

// After an #error the compiler removes its output file, though the text is whole.
static const char *text_despite_errors(Strings argv)
{
    int output = file_open_nameless(), messages = file_open_nameless();
    File text = {.bytes = ""};
    process_wait(process_start((Job){argv, .stdout_to = output, .stderr_to = messages}));
    file_read_open(output, ANY_SIZE, &text);
    file_close(output);
    file_close(messages);
    return text.bytes;
}

static void record_preprocessed(Record *record, Preprocessed *answer)
{
    record_bool(record, &answer->has_passed);
    record_text(record, &answer->path);
    record_text(record, &answer->messages);
    record_text(record, &answer->text);
}

static Preprocessed run(const Assignment *assignment, Strings argv)
{
    const char *path = tool_new_file(assignment->scratch, "source.cpp1.ii");
    Attempt attempt = tool_try(strings_concat(argv, STRINGS("-o", path)));
    if (attempt.ending.signal)
        process_exit_like(tool_show(attempt));
    bool has_passed = process_succeeded(attempt.ending);
    return (Preprocessed){has_passed, path, has_passed ? "" : text_despite_errors(argv),
                          attempt.output};
}

Preprocessed preprocess(const Assignment *assignment, const PreprocessCommand *command,
                        Macros macros)
{
    Strings argv = command_for(assignment, command, macros);
    const char *memo = record_path(assignment->scratch, "preprocessed", strings_join(argv, "\n"));
    Record record = {0};
    bool is_known = record_open(memo, &record);
    Preprocessed answer = is_known ? (Preprocessed){0} : run(assignment, argv);
    record_preprocessed(&record, &answer);
    if (!is_known)
        record_save(memo, &record);
    if (answer.has_passed)
        answer.text = tool_read(answer.path);
    return answer;
}

ProjectText preprocess_project_text(const Assignment *assignment, const PreprocessCommand *command,
                                    Macros macros)
{
    return project_text_of(preprocess(assignment, command, macros).text);
}
