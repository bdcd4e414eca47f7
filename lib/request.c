#include "request.h"

#include "fs.h"
#include "path.h"
#include "spelling.h"

#include <errno.h>
#include <string.h>

typedef struct {
    Request request;
    const Toolkit *toolkit;
    size_t bytes_left, words_left, files_left;
    unsigned groups;
} Parser;

// A run of words that nvcc reads as one list.
typedef struct {
    Words words;
    size_t next;
    size_t argv_start, argv_end; // the words before and after these come from the variables
    Argument context;            // what each argument inherits from the file that it is in
    int depth;
} Stream;

static void parse_stream(Parser *parser, Stream stream);

static Argument take(Parser *parser, Stream *stream, Role role)
{
    size_t index = stream->next++;
    Argument argument = stream->context;
    if (!argument.from_file)
        argument.origin = index < stream->argv_start ? FROM_PREPEND
                          : index < stream->argv_end ? FROM_ARGV
                                                     : FROM_APPEND;
    argument.word = stream->words.items[index];
    argument.role = role;
    LIST_PUSH(&parser->request.arguments, argument);
    return argument;
}

static const char *peek(const Stream *stream)
{
    return stream->next < stream->words.count ? stream->words.items[stream->next].text : NULL;
}

static const char *take_separate_value(Parser *parser, Stream *stream, Role role)
{
    if (peek(stream))
        return take(parser, stream, role).word.text;
    parser->request.broken = true;
    return "";
}

static bool value_is_separate(const Parser *parser, const char *attached)
{
    return !attached || (!*attached && toolkit_empty_value_takes_next(parser->toolkit));
}

static const char *take_option(Parser *parser, Stream *stream, const char *attached, Role role)
{
    take(parser, stream, role);
    return value_is_separate(parser, attached) ? take_separate_value(parser, stream, role)
                                               : attached;
}

static void parse_target(Parser *parser, Stream *stream, TargetOptionName name,
                         const char *attached)
{
    TargetOption option = {.name = name,
                           .separate = value_is_separate(parser, attached),
                           .position = parser->request.arguments.count};
    option.value = take_option(parser, stream, attached, ROLE_TARGET);
    if (!option.separate && !*option.value && peek(stream) &&
        spelling_is_stray_value(peek(stream))) {
        option.value = take_separate_value(parser, stream, ROLE_TARGET);
        option.misplaced = true;
    }
    LIST_PUSH(&parser->request.targets, option);
}

// Keeps the file's name among the arguments, in case the file around it gets replaced.
static void leave_unread(Parser *parser, Argument context, const char *path)
{
    context.word = (Word){.text = "--options-file"};
    LIST_PUSH(&parser->request.arguments, context);
    context.word.text = strpbrk(path, ",[") ? text_format("\"%s\"", path) : path;
    LIST_PUSH(&parser->request.arguments, context);
}

static const char *skip_byte_order_mark(Request *request, const char *text, const char *path,
                                        unsigned group)
{
    const char *rest = text_after(text, "\xef\xbb\xbf");
    bool is_utf16 = text_after(text, "\xff\xfe") || text_after(text, "\xfe\xff");
    if (!rest && !is_utf16)
        return text;
    request->bad_file =
        text_format("nvcc cannot read the options file %s, which %s; save it as plain UTF-8", path,
                    rest ? "starts with a byte-order mark" : "is in UTF-16");
    // With a second such group, one mark would outlive the rewrite.
    request->broken |= is_utf16 || (request->marked_group && request->marked_group != group);
    request->marked_group = group;
    return rest ? rest : "";
}

static void parse_file(Parser *parser, Stream stream, const char *path)
{
    Request *request = &parser->request;
    File file;
    if (!parser->files_left || !fs_read(path, parser->bytes_left, &file)) {
        request->broken |= parser->files_left && errno == ENOENT;
        leave_unread(parser, stream.context, path);
        return;
    }
    parser->files_left--;
    parser->bytes_left -= file.length;
    const char *text = skip_byte_order_mark(request, file.bytes, path, stream.context.group);
    WordsResult result = words_of_file(text, toolkit_groups_brackets(parser->toolkit),
                                       parser->words_left, &stream.words);
    parser->words_left -= stream.words.count;
    request->broken |= result == WORDS_UNCLOSED;
    if (result == WORDS_OK)
        parse_stream(parser, stream);
    else
        leave_unread(parser, stream.context, path);
}

static void parse_files(Parser *parser, Stream *stream, const char *attached)
{
    Request *request = &parser->request;
    unsigned outer_group = stream->context.group;
    if (!outer_group)
        stream->context.group = ++parser->groups;
    const char *value = take_option(parser, stream, attached, ROLE_FILES);
    Stream inner = {
        .depth = stream->depth + 1,
        .context = {.origin = request->arguments.items[request->arguments.count - 1].origin,
                    .group = stream->context.group,
                    .from_file = true}};
    stream->context.group = outer_group;
    Strings paths = {0};
    request->broken |= !words_of_list(value, toolkit_groups_brackets(parser->toolkit), &paths) ||
                       inner.depth > OPTIONS_DEPTH_LIMIT;
    for (size_t i = 0; i < paths.count && !request->broken; i++)
        parse_file(parser, inner, paths.items[i]);
}

typedef enum {
    MEANS_ARCH = OPTION_ARCH,
    MEANS_CODE = OPTION_CODE,
    MEANS_GENCODE = OPTION_GENCODE,
    MEANS_FILES,
    MEANS_OUTPUT,
    MEANS_OUTPUT_DIRECTORY,
    MEANS_LANGUAGE,
    MEANS_MODE,
    MEANS_DEVICE_LINK,
    MEANS_LTO,
    MEANS_DRY_RUN,
    MEANS_VERBOSE,
    MEANS_RUN,
} Meaning;

typedef struct {
    char short_name[12], long_name[36];
    Meaning meaning;
    Mode mode;
} KnownOption;

static const KnownOption known_options[] = {
    {"-arch", "--gpu-architecture", MEANS_ARCH, MODE_BUILD},
    {"-code", "--gpu-code", MEANS_CODE, MODE_BUILD},
    {"-gencode", "--generate-code", MEANS_GENCODE, MODE_BUILD},
    {"-optf", "--options-file", MEANS_FILES, MODE_BUILD},
    {"-o", "--output-file", MEANS_OUTPUT, MODE_BUILD},
    {"-odir", "--output-directory", MEANS_OUTPUT_DIRECTORY, MODE_BUILD},
    {"-x", "--x", MEANS_LANGUAGE, MODE_BUILD},
    {"-cubin", "--cubin", MEANS_MODE, MODE_CUBIN},
    {"-ltoir", "--ltoir", MEANS_MODE, MODE_LTOIR},
    {"-ptx", "--ptx", MEANS_MODE, MODE_PTX},
    {"-optix-ir", "--optix-ir", MEANS_MODE, MODE_PTX},
    {"-E", "--preprocess", MEANS_MODE, MODE_PREPROCESS},
    {"-M", "--generate-dependencies", MEANS_MODE, MODE_PREPROCESS},
    {"-MM", "--generate-nonsystem-dependencies", MEANS_MODE, MODE_PREPROCESS},
    {"-V", "--version", MEANS_MODE, MODE_INFORMATION},
    {"-h", "--help", MEANS_MODE, MODE_INFORMATION},
    {"-arch-ls", "--list-gpu-arch", MEANS_MODE, MODE_INFORMATION},
    {"-code-ls", "--list-gpu-code", MEANS_MODE, MODE_INFORMATION},
    {"-dlink", "--device-link", MEANS_DEVICE_LINK, MODE_BUILD},
    {"-dlto", "--dlink-time-opt", MEANS_LTO, MODE_BUILD},
    {"-lto", "--lto", MEANS_LTO, MODE_BUILD},
    {"-dryrun", "--dryrun", MEANS_DRY_RUN, MODE_BUILD},
    {"-v", "--verbose", MEANS_VERBOSE, MODE_BUILD},
    {"-run", "--run", MEANS_RUN, MODE_BUILD},
};

static const KnownOption *find_known(const char *name, const Toolkit *toolkit)
{
    // Where they are not options yet, these two name the libraries "toir" and "to".
    if (text_equal(name, "-ltoir") ? !toolkit_has_ltoir_mode(toolkit)
                                   : text_equal(name, "-lto") && !toolkit_has_lto_flag(toolkit))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(known_options); i++) {
        const KnownOption *known = &known_options[i];
        const char *candidate = name[1] == '-' ? known->long_name : known->short_name;
        if (name[1] == candidate[1] && text_equal(name, candidate))
            return known;
    }
    return NULL;
}

static void parse_flag(Parser *parser, Stream *stream, const KnownOption *known)
{
    Request *request = &parser->request;
    take(parser, stream, known->mode == MODE_CUBIN ? ROLE_CUBIN : ROLE_OTHER);
    request->mode = known->mode > request->mode ? known->mode : request->mode;
    request->device_link |= known->meaning == MEANS_DEVICE_LINK;
    request->lto |= known->meaning == MEANS_LTO;
    request->dry_run |= known->meaning == MEANS_DRY_RUN;
    request->verbose |= known->meaning == MEANS_VERBOSE;
    request->runs_program |= known->meaning == MEANS_RUN;
}

static void parse_option(Parser *parser, Stream *stream, const char *text)
{
    Request *request = &parser->request;
    const char *equals = strchr(text, '='), *attached = equals ? equals + 1 : NULL;
    const char *name = equals ? text_copy(text, (size_t)(equals - text)) : text;
    const KnownOption *known = find_known(name, parser->toolkit);
    if (!known && value_is_separate(parser, attached) && toolkit_takes_value(parser->toolkit, name))
        take_option(parser, stream, attached, ROLE_OTHER);
    else if (!known)
        take(parser, stream, ROLE_OTHER);
    else if (known->meaning <= MEANS_GENCODE)
        parse_target(parser, stream, (TargetOptionName)known->meaning, attached);
    else if (known->meaning == MEANS_FILES)
        parse_files(parser, stream, attached);
    else if (known->meaning == MEANS_OUTPUT)
        request->output = take_option(parser, stream, attached, ROLE_OTHER);
    else if (known->meaning == MEANS_OUTPUT_DIRECTORY)
        request->output_directory = take_option(parser, stream, attached, ROLE_OTHER);
    else if (known->meaning == MEANS_LANGUAGE)
        request->language = take_option(parser, stream, attached, ROLE_OTHER);
    else
        parse_flag(parser, stream, known);
}

static void parse_stream(Parser *parser, Stream stream)
{
    for (const char *text; (text = peek(&stream));) {
        if (text[0] == '-' && text[1])
            parse_option(parser, &stream, text);
        else
            LIST_PUSH(&parser->request.inputs, take(parser, &stream, ROLE_OTHER).word.text);
    }
}

static void add_variable(Parser *parser, Stream *stream, const char *value)
{
    if (toolkit_reads_variables(parser->toolkit))
        parser->request.broken |= words_of_variable(value, toolkit_groups_brackets(parser->toolkit),
                                                    &stream->words) != WORDS_OK;
}

Request request_parse(Strings argv, const char *prepend, const char *append, const Toolkit *toolkit)
{
    Parser parser = {.toolkit = toolkit,
                     .bytes_left = OPTIONS_BYTE_LIMIT,
                     .words_left = OPTIONS_WORD_LIMIT,
                     .files_left = OPTIONS_FILE_LIMIT};
    Stream stream = {0};
    add_variable(&parser, &stream, prepend);
    stream.argv_start = stream.words.count;
    FOR_EACH (const char *, text, argv)
        LIST_PUSH(&stream.words, (Word){.text = *text});
    stream.argv_end = stream.words.count;
    add_variable(&parser, &stream, append);
    parse_stream(&parser, stream);
    return parser.request;
}

const TargetOption *request_last_arch(const Request *request)
{
    for (size_t i = request->targets.count; i--;)
        if (request->targets.items[i].name == OPTION_ARCH)
            return &request->targets.items[i];
    return NULL;
}

bool request_is_lto_compile(const Request *request)
{
    bool compiles = request->language && text_equal(request->language, "cu");
    FOR_EACH (const char *, input, request->inputs)
        compiles |= text_ends_with(*input, ".cu");
    return request->lto && compiles;
}

const char *request_default_output(const Request *request, const char *input, const char *ending)
{
    const char *base = path_base(input), *dot = strrchr(base, '.');
    const char *name = text_format("%.*s.%s", dot ? (int)(dot - base) : -1, base, ending);
    return request->output_directory ? path_join(request->output_directory, name) : name;
}
