#include "repair/guards.h"

#include "base/path.h"
#include "repair/conditions.h"
#include "repair/dialect.h"
#include "repair/folder.h"
#include "repair/forced_headers.h"

#include <string.h>

// A row sets the dialect of C among its options, since nvcc's own -std takes only C++.
static const char *changed_dialect(const FailedCommand *command, const Additions *additions)
{
    FOR_EACH (const char *, option, additions->late)
        if (text_after(*option, "-std="))
            return text_after(*option, "-std=");
    bool is_renamed = additions->dialect && command->dialect &&
                      dialect_year(additions->dialect) == dialect_year(command->dialect);
    return is_renamed ? NULL : additions->dialect;
}

static Additions with_own_dialect(const FailedCommand *command, Additions additions)
{
    Strings late = {0};
    FOR_EACH (const char *, option, additions.late)
        LIST_PUSH(&late, text_after(*option, "-std=") ? "-w" : *option);
    additions.late = late;
    // nvcc may not know the command's own name for it.
    additions.dialect = command->decision && command->dialect
                            ? text_format("c++%02d", dialect_year(command->dialect) % 100)
                            : NULL;
    return additions;
}

// Then all of the program gets the same dialect.
static bool builds_whole_program(const FailedCommand *command)
{
    return command->links && command_sources(command).count == command_inputs(command).count &&
           !command_folders(command, "-L").count && !strings_contain(command->words, "-shared");
}

typedef struct {
    const FailedCommand *command;
    const Additions *additions;
    Job surroundings;
    const char *source;
    Preprocessed repaired;
} GuardedSource;

static const char *dialect_refusal(const GuardedSource *it, const char *dialect)
{
    Additions own = with_own_dialect(it->command, *it->additions);
    Preprocessed plain = preprocessed_read(it->command, &own, it->source, it->surroundings);
    const OwnLine *line = dialect_difference(&plain, &it->repaired);
    return line ? text_format("%s needs -std=%s, but that changes the code at %s:%d, on which the "
                              "build's other files must agree. Give the whole build -std=%s",
                              it->source, dialect, line->file, line->number, dialect)
                : NULL;
}

static EarlyMacros early_macros(const GuardedSource *it)
{
    bool brings_library = false;
    FOR_EACH (const char *, file, it->repaired.forced)
        brings_library |= !strstr(*file, "/" REPAIRS_FOLDER "/");
    if (!brings_library)
        return (EarlyMacros){0};
    Additions unforced = *it->additions;
    unforced.forced = (Strings){0};
    Preprocessed plain = preprocessed_read(it->command, &unforced, it->source, it->surroundings);
    return forced_headers_macros(&plain, it->repaired.forced);
}

// Empty if it cannot be written.
static Strings wrapper_of(Strings headers, Strings directives, const FailedCommand *command)
{
    const char *text = forced_headers_wrapped(headers, directives);
    const char *path = folder_path(path_join(command->toolkit_dir, REPAIRS_FOLDER),
                                   text_format("forced-%s.h", text_hash_name(text)));
    return file_ensure(path, text, 0644) ? STRINGS(path) : (Strings){0};
}

// One command has one list of forced headers, so its sources must agree.
static const char *macros_refusal(const GuardedSource *it, Strings *directives, bool is_first)
{
    EarlyMacros early = early_macros(it);
    if (early.conflict)
        return text_format("%s lacks an #include, and a header cannot be added before the macro at "
                           "%s:%d. Add the #include to the source",
                           it->source, early.conflict->file, early.conflict->number);
    if (!is_first &&
        !text_equal(strings_join(*directives, "\n"), strings_join(early.directives, "\n")))
        return text_format("an #include is missing, and %s sets up the headers in another way than "
                           "the source before it. Compile each by itself, or add the #include",
                           it->source);
    *directives = early.directives;
    return NULL;
}

Guarded guards_read_source(Guards *guards, const FailedCommand *command, const Additions *additions,
                           Job surroundings)
{
    const char *dialect = changed_dialect(command, additions);
    bool checks_dialect = dialect && !(guards->dialect && text_equal(dialect, guards->dialect)) &&
                          !builds_whole_program(command);
    bool has_new_headers = additions->forced.count > guards->forced_count;
    bool checks_headers = has_new_headers && forced_headers_include_others(additions->forced);
    Strings sources = checks_dialect || checks_headers ? command_sources(command) : (Strings){0};
    Strings directives = {0};
    FOR_EACH (const char *, source, sources) {
        GuardedSource *it = mem_alloc(1, sizeof *it);
        *it = (GuardedSource){command, additions, surroundings, *source,
                              preprocessed_read(command, additions, *source, surroundings)};
        // Assembly and PTX give no text, and no failure.
        if (!it->repaired.is_whole && !process_succeeded(it->repaired.ending))
            return (Guarded){.stopped = &it->repaired};
        const char *refusal = checks_dialect ? dialect_refusal(it, dialect) : NULL;
        if (!refusal && checks_headers)
            refusal = macros_refusal(it, &directives, source == sources.items);
        if (refusal)
            return (Guarded){.refusal = refusal};
    }
    guards->dialect = dialect;
    guards->forced_count = additions->forced.count;
    if (has_new_headers)
        guards->forced = directives.count ? wrapper_of(additions->forced, directives, command)
                                          : strings_concat(additions->forced, (Strings){0});
    return (Guarded){0};
}

Additions guards_for_warnings(const FailedCommand *command, Additions additions)
{
    Strings options = STRINGS("-fsyntax-only", "-Wno-error");
    // What -fpermissive lets through in a system header is otherwise not shown.
    if (strings_contain(additions.let_through, "-fpermissive"))
        LIST_PUSH(&options, "-Wsystem-headers");
    additions.late = strings_concat(additions.late, command_host_options(command, options));
    additions.changes.edits = edits_copy(additions.changes.edits);
    if (!command->decision) {
        additions.dropped = strings_concat(additions.dropped, STRINGS("-w"));
        return additions;
    }
    // An option takes its place, in case it follows -Xcompiler.
    for (size_t i = 0; i < command->words.count; i++)
        if (text_has_word("-w --disable-warnings -Xcompiler=-w", command->words.items[i]))
            LIST_PUSH(&additions.changes.edits, (Edit){i, 1, STRINGS("-UNVCC_SHIM_QUIET")});
    if (command->links) {
        Options others = command->decision->request.others;
        edits_remove_all(&additions.changes.edits, others, OPTION_OUTPUT);
        edits_remove_all(&additions.changes.edits, others, OPTION_RUN);
        LIST_PUSH(&additions.late, "-c");
    }
    return additions;
}

static bool is_known_to_be_harmless(const ToolError *warning, const FailedCommand *command)
{
    const Repair *repair;
    for (size_t i = 0; (repair = repair_at(i)); i++)
        if (repair->lets_through && repair_answers(repair, warning, 0) &&
            conditions_allow_repair(repair, warning, command))
            return true;
    return false;
}

const char *guards_judge_warnings(const FailedCommand *command, const Additions *additions,
                                  const char *messages)
{
    bool has_seen_any = false;
    ToolErrors warnings = tool_warnings_in(messages);
    FOR_EACH (const ToolError, warning, warnings)
        FOR_EACH (const char *, option, additions->let_through) {
            if (!text_ends_with(warning->message, text_format("[%s]", *option)))
                continue;
            if (!is_known_to_be_harmless(warning, command))
                return text_format("the option that allows this old code would also allow \"%s\" "
                                   "at %s. Correct that line first",
                                   warning->message, warning->place);
            has_seen_any = true;
        }
    return has_seen_any ? NULL
                        : "the command hides its warnings, so what an option for this old code "
                          "would let through cannot be seen. Remove its -w";
}
