#include "diagnose/matches.h"

#include "base/pattern.h"
#include "base/version.h"
#include "diagnose/sign.h"
#include "target/catalog.h"

#include <string.h>

static const struct {
    const char *names, *last, *what;
} removed[] = {
#include "removed-names.inc"
};

static const struct {
    const char *names, *first;
} added[] = {
#include "added-names.inc"
};

static bool allows(const KnownError *error, const char *name)
{
    return !error->names || pattern_any_matches(error->names, name);
}

static bool misses_one_of(const ToolError *error, const char *names, Match *match)
{
    match->name = *error->file ? error->file : error->name;
    return tool_error_misses(error, names) || pattern_any_matches(names, error->file);
}

static bool is_removed_from_cuda(const ToolError *error, Match *match)
{
    for (size_t i = 0; i < COUNT_OF(removed); i++)
        if (misses_one_of(error, removed[i].names, match)) {
            match->what = removed[i].what;
            match->release = removed[i].last;
            return true;
        }
    return false;
}

static bool is_added_to_cuda(const ToolError *error, Match *match)
{
    for (size_t i = 0; i < COUNT_OF(added); i++)
        if (misses_one_of(error, added[i].names, match)) {
            match->release = added[i].first;
            return true;
        }
    return false;
}

static const char *release_before(int version)
{
    const char *before = "";
    for (size_t i = 0; catalog_at(i) && version_parse(catalog_at(i)->version) < version; i++)
        before = catalog_at(i)->version;
    return before;
}

static bool has_repair(const ToolError *error, int cuda_version, Match *match)
{
    const Repair *repair = match->repair = repair_for(error, cuda_version);
    if (!repair)
        return false;
    match->what = repair->says ? repair->says : "";
    match->release = repair->from ? release_before(version_parse(repair->from)) : "";
    return allows(match->error, repair->id);
}

static bool misses(const ToolError *error, int cuda_version, Match *match)
{
    MissingKind kind = match->error->missing;
    if (kind == MISSING_FROM_CUDA)
        return is_removed_from_cuda(error, match);
    if (kind == MISSING_FROM_OLD_CUDA)
        return is_added_to_cuda(error, match);
    if (kind == MISSING_REPAIR)
        return has_repair(error, cuda_version, match);
    match->name = kind == MISSING_NAME ? error->name : error->file;
    return kind && allows(match->error, match->name);
}

static bool has_sign(Signs signs, const Message *message, Match *match)
{
    const KnownError *row = match->error;
    FOR_EACH (Sign, sign, signs) {
        match->name = sign_find(sign, message->folded, message->text);
        if (match->name && (!strstr(sign->pattern, "{name}") || allows(row, match->name)))
            return !row->in || (message->error &&
                                signs_are_in(row->in, STRINGS(sign_fold(message->error->place))));
    }
    match->name = "";
    return false;
}

// False if the row knows none of the log's suspects.
static bool find_in_log(const BuildLog *log, int cuda_version, Match *match)
{
    const KnownError *row = match->error;
    Signs signs = signs_parse(row->signs);
    FOR_EACH (const Message, message, log->suspects)
        if (has_sign(signs, message, match) ||
            (message->error && misses(message->error, cuda_version, match))) {
            match->message = message;
            match->line = log->lines.items[message->place];
            return !row->with || signs_are_in(row->with, log->folded);
        }
    return false;
}

static bool find_in_failures(const BuildLog *log, Notes failures, Match *match)
{
    FOR_EACH (Note, note, failures)
        if (note->type == match->error->note) {
            // A repair that was not made leaves the compiler's error as it is.
            bool has_error = note->type == NOTE_NOT_REPAIRED && log->has_real_error;
            match->line = has_error ? log->lines.items[log->first_error] : note->text;
            match->what = note->text;
            match->release = note->version ? version_text(note->version) : "";
            return true;
        }
    return false;
}

Matches matches_in(const BuildLog *log, Notes failures, int cuda_version)
{
    Matches matches = {0};
    for (size_t i = 0; known_error_at(i); i++) {
        Match match = {known_error_at(i), .name = "", .what = "", .release = ""};
        if (match.error->note ? find_in_failures(log, failures, &match)
                              : find_in_log(log, cuda_version, &match))
            LIST_PUSH(&matches, match);
    }
    return matches;
}
