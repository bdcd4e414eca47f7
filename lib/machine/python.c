#include "machine/python.h"

#include "base/path.h"
#include "base/version.h"
#include "machine/cache.h"
#include "os/capture.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/places.h"

#include <string.h>

enum { VERSION_FILE_LIMIT = 1 << 20, SECONDS_TO_TRUST_A_LAUNCHER = 60, LAUNCHER_LIMIT = 64 << 10 };

// The "3.8" of "pip3.8". NULL for a name such as "python-build.sh", which must not be run twice.
static const char *release_in(const char *path, const char *program)
{
    const char *release = path ? text_after(path_base(path), program) : NULL;
    return release && !release[strspn(release, "0123456789.t")] ? release : NULL;
}

static const char *python_in(const char *environment)
{
    return environment ? places_which(path_join(environment, "bin/python")) : NULL;
}

// Of the environment with that name in the working directory, or in the nearest one above it.
static const char *nearest_python(const char *name)
{
    for (const char *directory = fs_resolve("."); directory;) {
        const char *python = python_in(*name == '/' ? name : path_join(directory, name));
        if (python)
            return python;
        directory = text_equal(directory, "/") ? NULL : path_parent(directory);
    }
    return NULL;
}

const char *python_option(Strings command, const char *names)
{
    FOR_EACH (const char *, word, command) {
        size_t length = strcspn(*word, "=");
        if (text_has_word(names, text_copy(*word, length)))
            return (*word)[length] ? *word + length + 1 : word[1];
    }
    return NULL;
}

// The Python that pip's or uv's --python names, as a program or as an environment.
static const char *named_python(Strings command)
{
    const char *value = python_option(command, "--python -p");
    return !value || python_in(value) ? python_in(value) : places_which(value);
}

// `uv pip` prefers the active environment. uv's other commands take the project's, active or not.
static const char *python_of_uv(Strings command)
{
    const char *active = python_in(environment_or("VIRTUAL_ENV", NULL));
    if (!strings_contain(command, "pip"))
        return active && strings_contain(command, "--active")
                   ? active
                   : nearest_python(environment_or("UV_PROJECT_ENVIRONMENT", ".venv"));
    if (named_python(command) || strings_contain(command, "--system"))
        return named_python(command);
    if (!active && !text_equal(environment_or("CONDA_DEFAULT_ENV", ""), "base"))
        active = python_in(environment_or("CONDA_PREFIX", NULL));
    return active ? active : nearest_python(".venv");
}

const char *python_of_command(Strings command)
{
    const char *path = command.count ? places_which(command.items[0]) : NULL;
    if (release_in(path, "python"))
        return path;
    const char *chosen = release_in(path, "uv")    ? python_of_uv(command)
                         : release_in(path, "pip") ? named_python(command)
                                                   : NULL;
    if (chosen)
        return chosen;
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

static Strings ask(const char *python, int seconds)
{
    // Runs on Python 2 as well, and imports nothing that a source tree could shadow.
    static const char program[] = "import sys; sys.stdout.write('\\n' + '\\n'.join(sys.path))";
    Answer answer = capture((Question){.argv = STRINGS(python, "-c", program), .seconds = seconds});
    Strings directories = {0}, lines = text_split(answer.text, "\n");
    FOR_EACH (const char *, line, lines)
        if (**line == '/')
            LIST_PUSH(&directories, *line);
    return directories;
}

// Changes with any package or .pth file that could add a directory.
static const char *stamp_of(Strings directories)
{
    Strings places =
        strings_concat(directories, fs_glob(environment_or("HOME", "/"), ".local/lib/python*"));
    FOR_EACH (const char *, place, places)
        *place = fs_identity(*place);
    return strings_join(places, " ");
}

// A launcher such as pyenv's goes by the working directory too, and by more than we can know.
static const char *cache_key(const char *python, bool is_launcher)
{
    static const char *const variables[] = {"PYTHONPATH",     "PYTHONHOME",    "PYTHONNOUSERSITE",
                                            "PYTHONUSERBASE", "PYENV_VERSION", "VIRTUAL_ENV"};
    Strings parts = STRINGS("python", fs_absolute(python), fs_identity(python),
                            fs_identity(path_join(path_parent(python), "../pyvenv.cfg")));
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        LIST_PUSH(&parts, environment_or(variables[i], ""));
    if (is_launcher || environment_get("PYTHONPATH"))
        strings_extend(&parts, STRINGS(fs_absolute("."), fs_identity(".python-version")));
    return strings_join(parts, "\n");
}

Strings python_module_directories(const char *python, int seconds)
{
    if (!python)
        return (Strings){0};
    File file;
    bool is_launcher = file_read(python, LAUNCHER_LIMIT, &file) && text_after(file.bytes, "#!");
    const char *key = cache_key(python, is_launcher);
    Strings fields = cache_load(key);
    if (fields.count && text_equal(fields.items[0], stamp_of(strings_from(fields.items + 1))))
        return strings_from(fields.items + 1);
    Strings directories = ask(python, seconds);
    if (directories.count)
        cache_store(key, strings_concat(STRINGS(stamp_of(directories)), directories),
                    is_launcher ? SECONDS_TO_TRUST_A_LAUNCHER : CACHE_FOREVER);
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

Package python_find_package(Strings directories, const char *name)
{
    FOR_EACH (const char *, directory, directories) {
        const char *package = path_join(*directory, name);
        if (!fs_is_directory(package))
            continue;
        File file;
        bool is_read = file_read(path_join(package, "__init__.py"), VERSION_FILE_LIMIT, &file);
        return (Package){
            package, is_read ? assigned_text(text_split(file.bytes, "\r\n"), "__version__") : ""};
    }
    return (Package){0};
}

Torch python_find_torch(Strings directories)
{
    FOR_EACH (const char *, directory, directories) {
        File file;
        if (!file_read(path_join(*directory, "torch/version.py"), VERSION_FILE_LIMIT, &file))
            continue;
        Strings lines = text_split(file.bytes, "\r\n");
        const char *release = assigned_text(lines, "__version__");
        return (Torch){release, version_parse(release), version_parse(assigned_text(lines, "cuda")),
                       path_join(*directory, "torch")};
    }
    return (Torch){0};
}

// The name of libnvrtc has only a part of the release, but that of its companion has all of it.
Numbers python_nvrtc_releases(Strings directories)
{
    static const char *const folders[] = {"nvidia/*/lib", "torch/lib", "../.."};
    Numbers releases = {0};
    FOR_EACH (const char *, directory, directories)
        for (size_t i = 0; i < COUNT_OF(folders); i++) {
            Strings paths =
                fs_glob(*directory, path_join(folders[i], "libnvrtc-builtins*.so.[1-9]*.[0-9]*"));
            FOR_EACH (const char *, path, paths)
                numbers_insert(&releases,
                               version_parse(strstr(path_base(*path), ".so.") + strlen(".so.")));
        }
    return releases;
}
