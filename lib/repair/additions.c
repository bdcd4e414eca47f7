#include "repair/additions.h"

#include "os/fs.h"
#include "repair/actions.h"
#include "repair/dialect.h"
#include "repair/folder.h"

typedef struct {
    Additions *additions;
    const FailedCommand *command;
    const char *folder;
} Adder;

static bool has_pair(Strings options, const char *option, const char *value)
{
    for (size_t i = 1; i < options.count; i++)
        if (text_equal(options.items[i - 1], option) && text_equal(options.items[i], value))
            return true;
    return false;
}

static void add_paths(const Adder *adder, Strings *options, const char *option, const char *field)
{
    Strings names = repair_words(field);
    FOR_EACH (const char *, name, names) {
        const char *path = folder_path(adder->folder, *name);
        const char *value = command_value(adder->command, path);
        if (fs_exists(path) && !has_pair(*options, option, value))
            strings_extend(options, STRINGS(option, value));
    }
}

static void add_options(const Adder *adder, const char *field)
{
    strings_extend(&adder->additions->late,
                   command_host_options(adder->command, repair_words(field)));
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
    Strings headers = repair_words(repair->include);
    FOR_EACH (const char *, header, headers)
        strings_add_once(&additions->forced, folder_path(adder->folder, *header));
    add_options(adder, repair->options);
    strings_extend(&additions->let_through, repair_words(repair->lets_through));
}

static void add_for_link(const Adder *adder, const Repair *repair)
{
    const char *object = repair->link_source
                             ? folder_object(adder->folder, repair->link_source, adder->command)
                             : NULL;
    // After a -x, a compiler would take an object for source.
    if (object)
        strings_extend(&adder->additions->early,
                       STRINGS("-Xlinker", command_value(adder->command, object)));
    add_options(adder, repair->link_options);
    add_paths(adder, &adder->additions->late, "-L", repair->libraries);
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
    return additions->early.count + additions->late.count;
}

bool additions_add(Additions *additions, const Repair *repair, const FailedCommand *command,
                   const ToolError *error)
{
    if (repair->action && !actions_take(repair, additions, command, error))
        return false;
    Adder adder = {additions, command, .folder = ""};
    if (repair->first || repair->last || repair->include || repair->before_cuda ||
        repair->after_cuda || repair->link_source || repair->libraries)
        adder.folder = folder_ensure_for(repair, command);
    if (!adder.folder)
        return false;
    size_t before = count_of(additions);
    add_for_compile(&adder, repair);
    if (command->links)
        add_for_link(&adder, repair);
    if (!set_dialect(additions, repair, command) && count_of(additions) == before &&
        !repair->action)
        return false;
    bool is_told = !repair->says;
    FOR_EACH (const Note, note, additions->changes.notes)
        is_told = is_told || (note->text && text_equal(note->text, repair->says));
    if (!is_told)
        LIST_PUSH(&additions->changes.notes, (Note){NOTE_REPAIRED, .text = repair->says});
    return true;
}
