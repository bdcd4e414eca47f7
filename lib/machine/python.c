#include "machine/python.h"

#include "base/path.h"
#include "base/version.h"
#include "os/capture.h"
#include "os/file.h"
#include "os/places.h"

#include <string.h>

enum { VERSION_FILE_LIMIT = 1 << 20 };

// The "3.8" of "pip3.8". NULL for a name such as "python-build.sh", which must not be run twice.
static const char *release_in(const char *path, const char *program)
{
    const char *release = path ? text_after(path_base(path), program) : NULL;
    return release && !release[strspn(release, "0123456789.t")] ? release : NULL;
}

const char *python_for(const char *command)
{
    const char *path = command ? places_which(command) : NULL;
    if (release_in(path, "python"))
        return path;
    Strings candidates = {0};
    const char *release = release_in(path, "pip");
    if (release)
        candidates = STRINGS(text_format("%s/python%s", path_parent(path), release),
                             path_join(path_parent(path), "python3"));
    strings_extend(&candidates, STRINGS("python", "python3"));
    FOR_EACH (const char *, candidate, candidates)
        if ((path = places_which(*candidate)))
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

// The quoted text in a line such as "cuda: Optional[str] = '12.1'"; empty if there is none.
static const char *assigned_text(Strings lines, const char *variable)
{
    FOR_EACH (const char *, line, lines) {
        const char *rest = text_after(*line, variable);
        const char *quote = rest && strspn(rest, " :=") ? strpbrk(rest, "'\"") : NULL;
        if (quote)
            return text_copy(quote + 1, strcspn(quote + 1, "'\""));
    }
    return "";
}

Torch python_find_torch(Strings directories)
{
    FOR_EACH (const char *, directory, directories) {
        File file;
        if (!file_read(path_join(*directory, "torch/version.py"), VERSION_FILE_LIMIT, &file))
            continue;
        Strings lines = text_split(file.bytes, "\r\n");
        const char *release = assigned_text(lines, "__version__");
        return (Torch){release, version_parse(release),
                       version_parse(assigned_text(lines, "cuda"))};
    }
    return (Torch){0};
}
