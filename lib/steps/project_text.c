#include "steps/project_text.h"

#include "base/path.h"
#include "base/pattern.h"
#include "os/file.h"
#include "os/fs.h"

#include <string.h>

// A toolkit's include folder may be /usr/include, so not all that is below it counts.
#define TOOLKIT_FOLDERS "crt/* cccl/* cooperative_groups/* cub/* cuda/* nv/* thrust/*"

static const struct {
    char paths[160], except[40];
} harmless[] = {
#include "arch_headers-harmless.inc"
};

enum { VERDICT_SLOTS = 1 << 12 };

typedef struct {
    const char *path;
    bool is_project;
} FileVerdict;

typedef struct {
    ProjectText text;
    const char *toolkit_folder; // with a slash at its end; NULL until cuda_runtime.h is read
    FileVerdict *verdicts;      // a cache, since a file is named at each return to it
} Reader;

static bool is_project_file(Reader *reader, const char *path)
{
    for (size_t i = 0; i < COUNT_OF(harmless); i++)
        if (pattern_any_matches(harmless[i].paths, path) &&
            !pattern_any_matches(harmless[i].except, path))
            return false;
    const char *resolved = fs_resolve(path);
    if (resolved && !reader->toolkit_folder && text_ends_with(path, "/cuda_runtime.h"))
        reader->toolkit_folder = text_format("%s/", path_parent(resolved));
    const char *inside =
        resolved && reader->toolkit_folder ? text_after(resolved, reader->toolkit_folder) : NULL;
    return !inside || (strchr(inside, '/') && !pattern_any_matches(TOOLKIT_FOLDERS, inside));
}

// Moves past a line such as: # 12 "k.cu" 2
static const FileVerdict *read_marker(Reader *reader, const char *at, int *number)
{
    *number = text_take_number(&at);
    Buffer path = {0};
    for (at += text_after(at, " \"") ? 2 : 0; *at && *at != '"' && *at != '\n'; at++) {
        at += at[0] == '\\' && at[1];
        buffer_add_char(&path, *at);
    }
    FileVerdict *verdict =
        &reader->verdicts[text_hash(buffer_text(&path), path.length) % VERDICT_SLOTS];
    if (!verdict->path || !text_equal(verdict->path, buffer_text(&path))) {
        *verdict = (FileVerdict){buffer_text(&path), is_project_file(reader, buffer_text(&path))};
        if (verdict->is_project)
            strings_add_once(&reader->text.files, verdict->path);
    }
    return verdict;
}

ProjectText project_text_of(const char *preprocessed)
{
    Reader reader = {.text.whole = preprocessed,
                     .verdicts = mem_alloc(VERDICT_SLOTS, sizeof(FileVerdict))};
    FileVerdict file = {"", true};
    int number = 1;
    for (const char *at = preprocessed, *end; *at; at = end + (*end != 0)) {
        end = strchr(at, '\n');
        end = end ? end : at + strlen(at);
        if (at[0] == '#' && at[1] == ' ' && at[2] >= '0' && at[2] <= '9') {
            file = *read_marker(&reader, at + 2, &number);
            continue;
        }
        const char *start = file.is_project ? at + strspn(at, " \t") : end;
        if (start < end)
            LIST_PUSH(&reader.text.lines,
                      (SourceLine){file.path, number, start, (size_t)(end - start)});
        number++;
    }
    return reader.text;
}

static const char *place_of(const SourceLine *line)
{
    return text_format("%s:%d", line->file, line->number);
}

const char *project_text_difference(const ProjectText *left, const ProjectText *right)
{
    for (size_t i = 0; i < left->lines.count || i < right->lines.count; i++) {
        if (i == left->lines.count || i == right->lines.count)
            return place_of(&(i == left->lines.count ? right : left)->lines.items[i]);
        const SourceLine *one = &left->lines.items[i], *other = &right->lines.items[i];
        if (one->length != other->length || memcmp(one->text, other->text, one->length) != 0)
            return place_of(
                text_equal(one->file, other->file) && one->number < other->number ? one : other);
    }
    return NULL;
}

static Strings sorted_lines(const ProjectText *text)
{
    Strings lines = {0};
    FOR_EACH (const SourceLine, line, text->lines)
        LIST_PUSH(&lines, text_format("%s\n%.*s", place_of(line), (int)line->length, line->text));
    return strings_sorted(lines);
}

Strings project_text_changes(const ProjectText *left, const ProjectText *right)
{
    Strings changes = {0}, ones = sorted_lines(left), others = sorted_lines(right);
    for (size_t i = 0, j = 0; i < ones.count || j < others.count;) {
        int order = i == ones.count     ? 1
                    : j == others.count ? -1
                                        : strcmp(ones.items[i], others.items[j]);
        const char *line = order < 0 ? ones.items[i] : others.items[j];
        if (order)
            LIST_PUSH(&changes, text_copy(line, strcspn(line, "\n")));
        i += order <= 0;
        j += order >= 0;
    }
    return changes;
}

void project_text_add_unshared_files(Strings *files, const ProjectText *left,
                                     const ProjectText *right)
{
    Strings all = strings_concat(left->files, right->files);
    FOR_EACH (const char *, file, all)
        if (strings_contain(left->files, *file) != strings_contain(right->files, *file))
            strings_add_once(files, *file);
}

const char *project_text_joined(const ProjectText *text)
{
    Buffer joined = {0};
    FOR_EACH (const SourceLine, line, text->lines) {
        buffer_add_bytes(&joined, line->text, line->length);
        buffer_add_char(&joined, '\n');
    }
    return buffer_text(&joined);
}

static bool has_any(const char *text, const char *words)
{
    Strings list = text_split(words, " ");
    FOR_EACH (const char *, word, list)
        if (strstr(text, *word))
            return true;
    return false;
}

bool project_text_mentions(const ProjectText *text, const char *words)
{
    File file;
    FOR_EACH (const char *, path, text->files)
        if (file_read(*path, ANY_SIZE, &file) && has_any(file.bytes, words))
            return true;
    return false;
}

bool project_text_shares_thrust(const ProjectText *text)
{
    FOR_EACH (const SourceLine, line, text->lines)
        if (text->files.count && !text_equal(line->file, text->files.items[0]) &&
            text_after_marker(line->text, line->length, "thrust"))
            return true;
    return false;
}

// In its files, since the text of a device pass may lack the host code.
bool project_text_reads_ptx_version(const ProjectText *text)
{
    return project_text_mentions(text, "ptxVersion");
}

bool project_text_has_cub(const ProjectText *text)
{
    return strstr(text->whole, "PtxVersion(");
}

bool project_text_may_count_on_lock_step(const ProjectText *text)
{
    return has_any(text_replace(project_text_joined(text), " (", "("),
                   "volatile __shfl( __shfl_up( __shfl_down( __shfl_xor( __any( __all( __ballot( "
                   "shfl. vote.");
}
