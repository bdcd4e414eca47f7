#include "repair/additions.h"

#include "base/pattern.h"
#include "os/fs.h"
#include "repair/actions.h"
#include "repair/dialect.h"
#include "repair/folder.h"

#include <string.h>

typedef struct {
    Additions *additions;
    const FailedCommand *command;
    const char *folder;
} Adder;

// nvcc splits these values at commas.
static const char *as_value(const Adder *adder, const char *text)
{
    return adder->command->decision && strchr(text, ',') ? text_format("\"%s\"", text) : text;
}

static void add_paths(const Adder *adder, Strings *options, const char *option, const char *field)
{
    Strings names = repair_words(field);
    FOR_EACH (const char *, name, names) {
        const char *path = folder_path(adder->folder, *name), *value = as_value(adder, path);
        if (fs_exists(path) && !strings_contain(*options, value))
            strings_extend(options, STRINGS(option, value));
    }
}

// nvcc knows few of the host compiler's options, and hands on the rest when told to.
static void add_options(const Adder *adder, const char *field)
{
    Strings options = repair_words(field), *late = &adder->additions->late;
    FOR_EACH (const char *, option, options)
        if (!adder->command->decision || text_matches("-D* -U* -l*", *option))
            LIST_PUSH(late, *option);
        else if (text_after(*option, "-Wl,"))
            strings_extend(late, STRINGS("-Xlinker", text_after(*option, "-Wl,")));
        else
            strings_extend(late, STRINGS("-Xcompiler", *option));
}

static void add_for_compile(const Adder *adder, const Repair *repair)
{
    Additions *additions = adder->additions;
    add_paths(adder, &additions->early, "-I", repair->first);
    if (repair->before_cuda || repair->after_cuda)
        add_paths(adder, &additions->early, "-I", FORWARDERS_FOLDER);
    if (repair->before_cuda || repair->after_cuda || repair->include || repair->first)
        LIST_PUSH(&additions->late, text_format("-D%s", repair_macro(repair)));
    add_paths(adder, &additions->late, "-isystem", repair->last);
    add_paths(adder, &additions->late, "-include", repair->include);
    add_options(adder, repair->options);
    if (adder->command->decision)
        strings_extend(&additions->late, repair_words(repair->nvcc_options));
}

static void add_for_link(const Adder *adder, const Repair *repair)
{
    const char *object = repair->link_source
                             ? folder_object(adder->folder, repair->link_source, adder->command)
                             : NULL;
    // After a -x, a compiler would take an object for source.
    if (object)
        strings_extend(&adder->additions->early, STRINGS("-Xlinker", as_value(adder, object)));
    add_options(adder, repair->link_options);
    add_paths(adder, &adder->additions->late, "-L", repair->libraries);
}

static void add_dropped(const Adder *adder, const Repair *repair)
{
    FOR_EACH (const char *, word, adder->command->words)
        if (pattern_any_matches(repair->drop, *word))
            strings_add_once(&adder->additions->dropped, *word);
}

static bool set_dialect(Additions *additions, const Repair *repair, const FailedCommand *command)
{
    const char *current = additions->dialect ? additions->dialect : command->dialect;
    const char *wanted = repair->dialect ? repair->dialect : repair->older_dialect;
    if (!wanted || (!repair->dialect && additions->is_dialect_raised))
        return false;
    int order = current ? dialect_year(wanted) - dialect_year(current) : 0;
    if (current && (repair->dialect ? order <= 0 : order >= 0))
        return false;
    // nvcc always has GNU's extensions, and a host compiler has them by default.
    bool has_extensions = !command->decision && (!current || text_after(current, "gnu"));
    additions->dialect = has_extensions ? text_format("gnu%s", wanted + 1) : wanted;
    additions->is_dialect_raised = repair->dialect;
    return true;
}

static size_t count_of(const Additions *additions)
{
    return additions->early.count + additions->late.count + additions->dropped.count;
}

bool additions_add(Additions *additions, const Repair *repair, const FailedCommand *command,
                   const ToolError *error)
{
    Adder adder = {additions, command, .folder = ""};
    if (repair->first || repair->last || repair->include || repair->before_cuda ||
        repair->after_cuda || repair->link_source || repair->libraries)
        adder.folder = folder_ensure_for(repair, command);
    if (!adder.folder || (repair->action && !actions_take(repair, additions, command, error)))
        return false;
    size_t before = count_of(additions);
    add_for_compile(&adder, repair);
    if (command->links)
        add_for_link(&adder, repair);
    add_dropped(&adder, repair);
    if (!set_dialect(additions, repair, command) && count_of(additions) == before &&
        !repair->action)
        return false;
    if (repair->says)
        LIST_PUSH(&additions->changes.notes,
                  (Note){text_after(repair->says, "warning: ") ? NOTE_REPAIR_WARNS : NOTE_REPAIRED,
                         .text = repair->says});
    return true;
}
