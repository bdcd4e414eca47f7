#include "python.h"

#include "capture.h"
#include "path.h"

const char *python_for(const char *command)
{
    const char *path = command ? path_which(command) : NULL;
    if (path && text_after(path_base(path), "python"))
        return path;
    Strings candidates = {0};
    const char *release = path ? text_after(path_base(path), "pip") : NULL;
    if (release)
        candidates = STRINGS(text_format("%s/python%s", path_parent(path), release),
                             path_join(path_parent(path), "python3"));
    strings_extend(&candidates, STRINGS("python", "python3"));
    FOR_EACH (const char *, candidate, candidates)
        if ((path = path_which(*candidate)))
            return path;
    return NULL;
}

Strings python_module_directories(const char *python, int seconds)
{
    // Runs on Python 2 as well, and imports nothing that a source tree could shadow.
    static const char program[] = "import sys; sys.stdout.write('\\n' + '\\n'.join(sys.path))";
    Strings directories = {0};
    if (!python)
        return directories;
    Answer answer = capture((Question){.argv = STRINGS(python, "-c", program), .seconds = seconds});
    Strings lines = text_split(answer.text, "\n");
    FOR_EACH (const char *, line, lines)
        if (**line == '/')
            LIST_PUSH(&directories, *line);
    return directories;
}
