#include "nvcc/request.h"

#include "base/path.h"
#include "nvcc/spelling.h"

#include <string.h>

typedef struct {
    Request request;
    Call call;
    const NvccSyntax *syntax;
    bool brackets; // they group like quotes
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

static Argument take(Parser *parser, Stream *stream, Meaning meaning)
{
    size_t index = stream->next++;
    Argument argument = stream->context;
    if (!argument.from_file)
        argument.source = index < stream->argv_start ? FROM_PREPEND
                          : index < stream->argv_end ? FROM_ARGV
                                                     : FROM_APPEND;
    argument.word = stream->words.items[index];
    argument.names_files = meaning == OPTION_FILES;
    LIST_PUSH(&parser->request.arguments, argument);
    return argument;
}

static const char *peek(const Stream *stream)
{
    return stream->next < stream->words.count ? stream->words.items[stream->next].text : NULL;
}

static void take_separate_value(Parser *parser, Stream *stream, Option *option)
{
    parser->request.broken |= !peek(stream);
    option->value = peek(stream) ? take(parser, stream, option->meaning).word.text : "";
}

// `attached` is what follows an equals sign, or NULL.
static Option take_option(Parser *parser, Stream *stream, OptionKind kind, const char *attached)
{
    Option option = {kind.meaning, attached ? attached : "",
                     .position = parser->request.arguments.count};
    take(parser, stream, kind.meaning);
    bool is_empty = attached && !*attached;
    kind.takes_value |= kind.may_take_value && !attached && peek(stream) && *peek(stream) != '-';
    option.separate = kind.takes_value &&
                      (!attached || (is_empty && toolkit_has_quirk(&parser->syntax->toolkit,
                                                                   QUIRK_EMPTY_VALUE_TAKES_NEXT)));
    option.misplaced = option_is_target(kind.meaning) && is_empty && !option.separate &&
                       peek(stream) && spelling_is_stray_value(peek(stream));
    if (option.separate || option.misplaced)
        take_separate_value(parser, stream, &option);
    option.length = parser->request.arguments.count - option.position;
    return option;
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
    request->bad_file = (Note){rest ? NOTE_BYTE_ORDER_MARK : NOTE_UTF16, .text = path};
    // With a second such group, one mark would outlive the rewrite.
    request->broken |= is_utf16 || (request->marked_group && request->marked_group != group);
    request->marked_group = group;
    return rest ? rest : "";
}

// False if there is no such file.
static bool parse_file(Parser *parser, Stream stream, const char *path)
{
    Request *request = &parser->request;
    const char *text = "";
    size_t length = 0;
    ContentsResult contents = parser->files_left
                                  ? parser->call.read_file(path, parser->bytes_left, &text, &length)
                                  : CONTENTS_UNREADABLE;
    if (contents == CONTENTS_UNREADABLE)
        leave_unread(parser, stream.context, path);
    if (contents != CONTENTS_READ)
        return contents != CONTENTS_MISSING;
    parser->files_left--;
    parser->bytes_left -= length;
    text = skip_byte_order_mark(request, text, path, stream.context.group);
    WordsResult result = words_of_file(text, parser->brackets, parser->words_left, &stream.words);
    parser->words_left -= stream.words.count;
    request->broken |= result == WORDS_UNCLOSED;
    if (result == WORDS_OK)
        parse_stream(parser, stream);
    else
        leave_unread(parser, stream.context, path);
    return true;
}

static Option parse_files(Parser *parser, Stream *stream, OptionKind kind, const char *attached)
{
    Request *request = &parser->request;
    unsigned outer_group = stream->context.group;
    if (!outer_group)
        stream->context.group = ++parser->groups;
    Option option = take_option(parser, stream, kind, attached);
    Stream inner = {
        .depth = stream->depth + 1,
        .context = {.source = request->arguments.items[request->arguments.count - 1].source,
                    .group = stream->context.group,
                    .from_file = true}};
    stream->context.group = outer_group;
    Strings paths = {0};
    request->broken |=
        !words_of_list(option.value, parser->brackets, &paths) || inner.depth > OPTIONS_DEPTH_LIMIT;
    for (size_t i = 0; i < paths.count && !request->broken && !option.missing_file; i++)
        if (!parse_file(parser, inner, paths.items[i]))
            option.missing_file = paths.items[i];
    return option;
}

static void parse_option(Parser *parser, Stream *stream, const char *text)
{
    const char *equals = strchr(text, '='), *attached = equals ? equals + 1 : NULL;
    OptionKind kind =
        option_look_up(parser->syntax, equals ? text_copy(text, (size_t)(equals - text)) : text);
    Option option = kind.meaning == OPTION_FILES ? parse_files(parser, stream, kind, attached)
                                                 : take_option(parser, stream, kind, attached);
    Request *request = &parser->request;
    if (kind.meaning != OPTION_OTHER)
        LIST_PUSH(option_is_target(kind.meaning) ? &request->targets : &request->others, option);
}

static void parse_stream(Parser *parser, Stream stream)
{
    for (const char *text; (text = peek(&stream));) {
        if (text[0] == '-' && text[1])
            parse_option(parser, &stream, text);
        else
            LIST_PUSH(&parser->request.inputs, take(parser, &stream, OPTION_OTHER).word.text);
    }
}

static void add_variable(Parser *parser, Stream *stream, const char *value)
{
    if (value && !toolkit_has_quirk(&parser->syntax->toolkit, QUIRK_IGNORES_VARIABLES))
        parser->request.broken |= words_of_variable(value, parser->brackets,
                                                    toolkit_has_quirk(&parser->syntax->toolkit,
                                                                      QUIRK_VARIABLES_HAVE_ESCAPES),
                                                    &stream->words) != WORDS_OK;
}

// Of several modes, nvcc obeys the one that stops earliest.
static OutputMode mode_of(const Request *request)
{
    static const struct {
        Meaning flag;
        OutputMode mode;
    } earliest_first[] = {{OPTION_INFORMATION, MODE_INFORMATION},
                          {OPTION_PREPROCESS, MODE_PREPROCESS},
                          {OPTION_DEPENDENCIES, MODE_PREPROCESS},
                          {OPTION_PTX, MODE_PTX},
                          {OPTION_OPTIX_IR, MODE_PTX},
                          {OPTION_TILE_BITCODE, MODE_PTX},
                          {OPTION_TILE_CUBIN, MODE_TILE_CUBIN},
                          {OPTION_LTOIR, MODE_LTOIR},
                          {OPTION_CUBIN, MODE_CUBIN}};
    for (size_t i = 0; i < COUNT_OF(earliest_first); i++)
        if (request_option(request, earliest_first[i].flag))
            return earliest_first[i].mode;
    return MODE_BUILD;
}

Request request_parse(Call call, const NvccSyntax *syntax)
{
    Parser parser = {.request.argv = call.argv,
                     .call = call,
                     .syntax = syntax,
                     .brackets = toolkit_has_quirk(&syntax->toolkit, QUIRK_BRACKETS_GROUP),
                     .bytes_left = OPTIONS_BYTE_LIMIT,
                     .words_left = OPTIONS_WORD_LIMIT,
                     .files_left = OPTIONS_FILE_LIMIT};
    Stream stream = {0};
    add_variable(&parser, &stream, call.prepend);
    stream.argv_start = stream.words.count;
    FOR_EACH (const char *, text, call.argv)
        LIST_PUSH(&stream.words, (Word){.text = *text});
    stream.argv_end = stream.words.count;
    add_variable(&parser, &stream, call.append);
    parse_stream(&parser, stream);
    parser.request.mode = mode_of(&parser.request);
    FOR_EACH (const Option, option, parser.request.others)
        parser.request.broken |= option->missing_file != NULL;
    return parser.request;
}

const Option *request_option(const Request *request, Meaning meaning)
{
    Options options = option_is_target(meaning) ? request->targets : request->others;
    for (size_t i = options.count; i--;)
        if (options.items[i].meaning == meaning)
            return &options.items[i];
    return NULL;
}

const char *request_value(const Request *request, Meaning meaning)
{
    const Option *option = request_option(request, meaning);
    return option ? option->value : NULL;
}

Strings request_words(const Request *request, const Option *option)
{
    Strings words = {0};
    for (size_t i = 0; option && i < option->length; i++)
        LIST_PUSH(&words, request->arguments.items[option->position + i].word.text);
    return words;
}

bool request_compiles_cuda(const Request *request)
{
    const char *language = request_value(request, OPTION_LANGUAGE);
    bool compiles = language && text_equal(language, "cu");
    FOR_EACH (const char *, input, request->inputs)
        compiles |= text_ends_with(*input, ".cu");
    return compiles;
}

bool request_input_is_source(const char *input)
{
    return strchr(input, '.') && text_has_word(".cu .c .cc .cpp .cxx", strrchr(input, '.'));
}

bool request_compiles_source(const Request *request)
{
    bool compiles = request_option(request, OPTION_LANGUAGE);
    FOR_EACH (const char *, input, request->inputs)
        compiles |= request_input_is_source(*input);
    return compiles;
}

bool request_makes_object(const Request *request)
{
    return request->mode == MODE_BUILD && !request_option(request, OPTION_FATBIN);
}

bool request_links(const Request *request)
{
    return request_makes_object(request) && !request_option(request, OPTION_LAST_STEP) &&
           !request_option(request, OPTION_DEVICE_C) &&
           !request_option(request, OPTION_DEVICE_LINK);
}

bool request_is_tile_only(const Request *request)
{
    return request_option(request, OPTION_TILE_ONLY) ||
           request_option(request, OPTION_TILE_CUBIN) ||
           request_option(request, OPTION_TILE_BITCODE);
}

bool request_uses_lto(const Request *request)
{
    return request_option(request, OPTION_DLTO) || request_option(request, OPTION_LTO);
}

bool request_is_relocatable(const Request *request)
{
    const char *rdc = request_value(request, OPTION_RDC);
    return request_option(request, OPTION_DEVICE_C) || (rdc && text_equal(rdc, "true"));
}

bool request_needs_device_link(const Request *request)
{
    return request_is_relocatable(request) || request_uses_lto(request);
}

bool request_is_lto_compile(const Request *request)
{
    return request_uses_lto(request) && request_compiles_cuda(request);
}

const char *request_default_output(const Request *request, const char *input, const char *ending)
{
    const char *base = path_base(input), *dot = strrchr(base, '.');
    const char *name = text_format("%.*s.%s", dot ? (int)(dot - base) : -1, base, ending);
    const char *directory = request_value(request, OPTION_OUTPUT_DIRECTORY);
    return directory ? path_join(directory, name) : name;
}
