#include "settings/cuda_request.h"

#include "base/version.h"

#include <string.h>

enum { HIGHEST_PART = 99 };

static bool parse_release(const char *text, CudaRequest *request)
{
    int major = text_take_number(&text), minor = 0;
    const char *after_dot = text_after(text, ".");
    if (after_dot) {
        text = after_dot;
        minor = text_take_number(&text);
    }
    if (*text || major < 1 || major > HIGHEST_PART || minor < 0 || minor > HIGHEST_PART)
        return false;
    request->from = VERSION(major, minor);
    request->to = VERSION(major, after_dot ? minor : HIGHEST_PART);
    return true;
}

bool cuda_request_parse(const char *text, CudaRequest *request)
{
    *request = (CudaRequest){0};
    const char *release = text_copy(text, strcspn(text, "+, "));
    if (!text_equal(release, "auto") && !parse_release(release, request))
        return false;
    Strings names = text_split(text + strlen(release), "+, ");
    FOR_EACH (const char *, name, names) {
        const CudaLibrary *library = cuda_library_named(*name);
        if (!library)
            return false;
        LIST_PUSH(&request->libraries, *library);
    }
    return true;
}
