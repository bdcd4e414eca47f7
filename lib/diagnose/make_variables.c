#include "diagnose/make_variables.h"

#include "base/path.h"
#include "os/file.h"
#include "os/fs.h"

#include <string.h>

enum { MAKEFILE_LIMIT = 4 << 20 };

static const char *option_value(Strings command, const char *option, const char *otherwise)
{
    for (size_t i = 1; i < command.count; i++) {
        const char *value = text_after(command.items[i], option);
        if (value)
            return *value || i + 1 == command.count ? value : command.items[i + 1];
    }
    return otherwise;
}

// Settings are often in a file that the Makefile includes, such as Makefile.config.
static Strings makefiles(Strings command)
{
    const char *folder = option_value(command, "-C", "."), *named = option_value(command, "-f", "");
    Strings files = strings_concat(fs_glob(folder, "*[Mm]akefile*"), fs_glob(folder, "*.mk"));
    return *named ? STRINGS(*named == '/' ? named : path_join(folder, named)) : files;
}

// NULL unless the line is an assignment of such a path.
static const char *moved(const char *line, const char *old_root, const char *new_root)
{
    Strings words = text_split(text_copy(line, strcspn(line, "#")), " \t:?=\"");
    const char *rest = words.count == 2 && strchr(line, '=') && *line != '\t'
                           ? text_after(words.items[1], old_root)
                           : NULL;
    return rest && (!*rest || *rest == '/') ? text_format("%s=%s%s", words.items[0], new_root, rest)
                                            : NULL;
}

Strings make_variables_moved(Strings command, const char *old_root, const char *new_root)
{
    Strings arguments = {0};
    if (command.count && !text_has_word("make gmake", path_base(command.items[0])))
        return arguments;
    Strings files = makefiles(command);
    FOR_EACH (const char *, path, files) {
        File file = {.bytes = ""};
        file_read(*path, MAKEFILE_LIMIT, &file);
        Strings lines = text_split(file.bytes, "\r\n");
        FOR_EACH (const char *, line, lines)
            if (moved(*line, old_root, new_root))
                strings_add_once(&arguments, moved(*line, old_root, new_root));
    }
    return arguments;
}
