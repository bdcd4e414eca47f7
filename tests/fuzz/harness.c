#include "harness.h"

#include "base/quote.h"
#include "decision/decision.h"
#include "decision/facts.h"
#include "report/sentence.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *files[2];
static size_t files_read;

// No fuzzed path reaches the file system.
static ContentsResult read_file(const char *path, size_t limit, const char **text, size_t *length)
{
    *text = text_has_word("a b", path) ? files[*path - 'a'] : NULL;
    if (!*text)
        return text_equal(path, "pipe") ? CONTENTS_UNREADABLE : CONTENTS_MISSING;
    *length = strlen(*text);
    files_read += *length <= limit;
    return *length <= limit ? CONTENTS_READ : CONTENTS_UNREADABLE;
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
    static const char *const limits[] = {"none", "none", "75", "100"};
    unsigned char choices[3] = {0};
    size_t used = length < sizeof choices ? length : sizeof choices, releases = 1;
    memcpy(choices, bytes, used);
    while (catalog_at(releases))
        releases++;
    Scene scene = {.syntax = {toolkit_from_release(catalog_at(choices[0] % releases)), ""},
                   .settings = settings_defaults(),
                   .text = bytes + used};
    const int *visible = gpus[choices[1] % COUNT_OF(gpus)];
    for (size_t i = 0; i < COUNT_OF(*gpus) && visible[i]; i++)
        LIST_PUSH(&scene.gpus.devices, (Gpu){visible[i], ""});
    settings_set(&scene.settings, SETTING_MAX_ARCH, limits[choices[2] % COUNT_OF(limits)],
                 (Origin){0});
    settings_set(&scene.settings, SETTING_MODE, choices[2] & 4 ? "strict" : "rewrite", (Origin){0});
    settings_set(&scene.settings, SETTING_CUBIN, choices[2] & 8 ? "keep" : "fatbin", (Origin){0});
    static const char *const policies[] = {"keep", "keep", "cover", "only"};
    settings_set(&scene.settings, SETTING_TARGETS, policies[choices[2] >> 4 & 3], (Origin){0});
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
    bool *is_target = mem_alloc(request->arguments.count + 1, sizeof(bool));
    FOR_EACH (const Option, option, request->targets)
        for (size_t i = 0; i < option->length; i++)
            is_target[option->position + i] = true;
    Strings words = {0};
    for (size_t i = 0; i < request->arguments.count; i++)
        if (!is_target[i] && !request->arguments.items[i].names_files)
            LIST_PUSH(&words, request->arguments.items[i].word.text);
    return words;
}

// A device link of old code gains one option. The words of NVCC_APPEND_FLAGS may follow it.
static bool keeps_other_words(const Request *asked, const Request *rewritten)
{
    Strings before = other_words(asked), after = other_words(rewritten);
    for (size_t at = 0; after.count == before.count + 2 && at <= before.count; at++) {
        Strings head = {after.items, at, 0}, tail = {after.items + at + 2, before.count - at, 0};
        if (text_equal(after.items[at], "-Xnvlink") &&
            text_equal(after.items[at + 1], "--ignore-host-info") &&
            same_strings(before, strings_concat(head, tail)))
            return true;
    }
    return same_strings(before, after);
}

static Decision decide_in(const Scene *scene, Strings argv, const char *prepend, const char *append)
{
    return decide(facts_gather((Call){argv, prepend, append, read_file}, &scene->syntax,
                               &scene->settings, &scene->gpus));
}

static void check_second_pass(const Decision *first, const Decision *second)
{
    REQUIRE(!second->request.broken && !second->request.bad_file.type);
    REQUIRE(second->verdict == VERDICT_LEFT_ALONE);
    bool made_fatbin = first->plan.container != first->reading.order.container;
    REQUIRE(made_fatbin || keeps_other_words(&first->request, &second->request));
    if (first->request.mode == MODE_INFORMATION)
        return;
    REQUIRE(second->plan.container == first->plan.container);
    REQUIRE(images_include(decision_output(second), decision_output(first)));
    REQUIRE(images_include(decision_output(first), decision_output(second)));
}

void harness_check(const Scene *scene, Strings argv, const char *prepend, const char *append)
{
    Decision decision = decide_in(scene, argv, prepend, append);
    Edited edited = edits_apply(&decision.request, decision.edits);
    Strings arguments = edited_arguments(edited);
    bool has_no_choice = decision.targets == TARGETS_ONLY && !scene->gpus.devices.count;
    REQUIRE(has_no_choice || (decision.verdict == VERDICT_LEFT_ALONE &&
                              !decision.request.bad_file.type) == !*sentences_line(&decision));
    if (decision.verdict != VERDICT_REWRITTEN) {
        REQUIRE(same_strings(arguments, argv) && !edited.unset.count);
        return;
    }
    // A second pass would get further into files that the first had to leave unread.
    if (files_read >= OPTIONS_FILE_LIMIT)
        return;
    Decision again =
        decide_in(scene, arguments, strings_contain(edited.unset, PREPEND_VARIABLE) ? "" : prepend,
                  strings_contain(edited.unset, APPEND_VARIABLE) ? "" : append);
    check_second_pass(&decision, &again);
}
