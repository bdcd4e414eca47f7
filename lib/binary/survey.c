#include "binary/survey.h"

#include "base/path.h"
#include "binary/archive.h"
#include "os/fs.h"

#include <errno.h>
#include <string.h>

static void add_problem(Survey *survey, const char *path, const char *problem)
{
    LIST_PUSH(survey, (Surveyed){path, .code.problem = problem});
}

static void add_file(Survey *survey, const char *path, bool is_named)
{
    Span file;
    if (!span_open(path, &file)) {
        add_problem(survey, path, errno == ESPIPE ? "not a regular file" : strerror(errno));
        return;
    }
    DeviceCode code = device_code_read(file);
    if (code.fatbins.count || code.problem)
        LIST_PUSH(survey, (Surveyed){path, code});
    else if (is_named && archive_is_thin(file))
        add_problem(survey, path, "a thin archive holds no code; name its members");
    span_close(file);
}

static void add_folder(Survey *survey, const char *folder)
{
    if (!fs_is_readable(folder))
        add_problem(survey, folder, strerror(errno));
    Strings names = fs_list(folder);
    FOR_EACH (const char *, name, names) {
        const char *path = path_join(folder, *name);
        FileType type = fs_link_status(path).type;
        if (type == FILE_DIRECTORY)
            add_folder(survey, path);
        else if (type == FILE_REGULAR)
            add_file(survey, path, false);
    }
}

void survey_add(Survey *survey, const char *path)
{
    if (fs_is_directory(path))
        add_folder(survey, path);
    else
        add_file(survey, path, true);
}
