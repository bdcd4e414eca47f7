#include "harness.h"

#include "fs.h"
#include "notice.h"
#include "quote.h"
#include "render.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *files[2];
static size_t files_read;

// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker chooses this name
bool __wrap_fs_read(const char *path, size_t limit, File *file)
{
    const char *text = text_has_word("a b", path) ? files[*path - 'a'] : NULL;
    errno = text ? EFBIG : text_equal(path, "pipe") ? ESPIPE : ENOENT;
    if (!text || strlen(text) > limit)
        return false;
    files_read++;
    *file = (File){.bytes = text, .length = strlen(text)};
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    harness_set_files(NULL, NULL);
    fuzz_one(text_copy((const char *)bytes, length), length);
    mem_release_all();
    return 0;
}

void harness_fail(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: does not hold: %s\n", file, line, condition);
    abort();
}

Scene harness_scene(const char *bytes, size_t length)
{
    static const int gpus[][2] = {{0},   {90},  {35},  {86},      {87},     {103},
                                  {110}, {120}, {130}, {61, 121}, {21, 100}};
    static const int limits[] = {0, 0, 75, 100};
    unsigned char choices[3] = {0};
    size_t used = length < sizeof choices ? length : sizeof choices, releases = 1;
    memcpy(choices, bytes, used);
    while (catalog_at(releases))
        releases++;
    Scene scene = {.toolkit = toolkit_from_release(catalog_at(choices[0] % releases)),
                   .text = bytes + used};
    const int *visible = gpus[choices[1] % COUNT_OF(gpus)];
    for (size_t i = 0; i < COUNT_OF(*gpus) && visible[i]; i++)
        LIST_PUSH(&scene.gpus.devices, (Gpu){visible[i], ""});
    scene.toolkit.max_arch = limits[choices[2] % COUNT_OF(limits)];
    scene.settings.mode = choices[2] & 4 ? SHIM_STRICT : SHIM_REWRITE;
    scene.settings.keep_cubin = choices[2] & 8;
    return scene;
}

const char *harness_cut(const char **text, char separator)
{
    const char separators[] = {separator, '\0'};
    size_t length = strcspn(*text, separators);
    const char *piece = text_copy(*text, length);
    *text += length + ((*text)[length] != '\0');
    return piece;
}

Strings harness_lines(const char *text)
{
    Strings lines = {0};
    while (*text)
        LIST_PUSH(&lines, harness_cut(&text, '\n'));
    return lines;
}

void harness_set_files(const char *a, const char *b)
{
    files[0] = a;
    files[1] = b;
    files_read = 0;
}

static bool same_strings(Strings left, Strings right)
{
    return text_equal(quote_json_list(left), quote_json_list(right));
}

static Strings other_words(const Request *request)
{
    Strings words = {0};
    FOR_EACH (const Argument, argument, request->arguments)
        if (argument->role == ROLE_OTHER)
            LIST_PUSH(&words, argument->word.text);
    return words;
}

static bool includes(Images images, Images some)
{
    FOR_EACH (Image, image, some)
        if (!images_contain(images, *image))
            return false;
    return true;
}

static void check_second_pass(const Scene *scene, const Plan *first, const Request *again)
{
    Plan second = plan_make(again, &scene->toolkit, &scene->gpus, &scene->settings);
    REQUIRE(!again->broken && !again->bad_file);
    REQUIRE(second.verdict == PLAN_LEFT_ALONE);
    REQUIRE(again->mode == first->mode);
    REQUIRE(includes(plan_output(&second), plan_output(first)));
    REQUIRE(includes(plan_output(first), plan_output(&second)));
    REQUIRE(plan_made_fatbin(first) ||
            same_strings(other_words(first->request), other_words(again)));
}

void harness_check(const Scene *scene, Strings argv, const char *prepend, const char *append)
{
    Request request = request_parse(argv, prepend, append, &scene->toolkit);
    Plan plan = plan_make(&request, &scene->toolkit, &scene->gpus, &scene->settings);
    Rendering rendering = render(&plan, argv);
    Strings arguments = render_arguments(rendering);
    const char *notice = notice_line(&plan);
    REQUIRE(plan_is_needed(&request, &scene->toolkit) || plan.verdict == PLAN_LEFT_ALONE);
    REQUIRE((plan.verdict == PLAN_LEFT_ALONE && !request.bad_file) == !*notice);
    if (plan.verdict != PLAN_REWRITTEN) {
        REQUIRE(same_strings(arguments, argv) && !rendering.environment.count);
        return;
    }
    // A second pass would get further into files that the first had to leave unread.
    if (files_read >= OPTIONS_FILE_LIMIT)
        return;
    Request again = request_parse(
        arguments, strings_contain(rendering.environment, PREPEND_VARIABLE) ? "" : prepend,
        strings_contain(rendering.environment, APPEND_VARIABLE) ? "" : append, &scene->toolkit);
    check_second_pass(scene, &plan, &again);
}
