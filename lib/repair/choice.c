#include "repair/choice.h"

#include "base/pattern.h"
#include "repair/additions.h"
#include "repair/conditions.h"
#include "repair/project_files.h"

#include <string.h>

// A try gets the repairs of the first of these that has any.
typedef enum {
    ROUND_OWN_CAUSE, // for the errors that no earlier error can explain
    ROUND_DIALECT,
    ROUND_ANY_CAUSE,
    ROUND_LENIENT, // what is left once all names are there
    ROUND_GUESS,   // one at a time
    ROUND_COUNT,
} Round;

static bool sets_dialect(const Repair *repair)
{
    return repair->dialect || repair->older_dialect ||
           (repair->options && text_after(repair->options, "-std="));
}

static bool is_of_round(const Repair *repair, Round round)
{
    Round own = repair->is_guess       ? ROUND_GUESS
                : sets_dialect(repair) ? ROUND_DIALECT
                : repair->lets_through ? ROUND_LENIENT
                                       : ROUND_ANY_CAUSE;
    return round == own || (round == ROUND_OWN_CAUSE && own == ROUND_ANY_CAUSE);
}

// As with -Werror=narrowing, or with -pedantic-errors.
static bool is_asked_for(const ToolError *error, Strings options)
{
    const char *tag = strrchr(error->message, '[');
    if (!tag || tag[1] != '-')
        return false;
    FOR_EACH (const char *, option, options) {
        const char *warning = text_after(*option, "-Werror=");
        if (warning ? strstr(tag, warning) != NULL
                    : pattern_matches("-*pedantic-errors", *option) && !strstr(tag, "deprecated"))
            return project_files_have_place(error->place);
    }
    return false;
}

typedef struct {
    Failure failure;
    Additions *additions;
    Strings options;
    bool has_error_asked_for;
    // How many errors the dialect cannot have caused. One that is too old may cause any.
    size_t trusted;
} Chooser;

static bool suits(const Chooser *chooser, const Repair *repair)
{
    const Failure *failure = &chooser->failure;
    bool allows_more = repair->lets_through || (sets_dialect(repair) && !repair->dialect);
    FOR_EACH (const char *, option, chooser->options)
        if (pattern_any_matches(repair->unless, *option))
            return false;
    return !strings_contain(chooser->additions->ids, repair->id) &&
           (!repair->after || strings_contain(chooser->additions->ids, repair->after)) &&
           failure->check <= repair->in_checks && (repair->if_implicit || !failure->has_passed) &&
           !(allows_more && chooser->has_error_asked_for) &&
           (!repair->compiler ||
            text_equal(repair->compiler, failure->command->decision ? "nvcc" : "host"));
}

// NULL if none calls for it.
static const ToolError *first_error_for(const Chooser *chooser, const Repair *repair)
{
    const FailedCommand *command = chooser->failure.command;
    FOR_EACH (const ToolError, error, chooser->failure.errors) {
        if (repair_answers(repair, error, command->nvcc->toolkit.version))
            return conditions_allow_repair(repair, error, command) ? error : NULL;
    }
    return NULL;
}

// In "std::vector<int> time;" with no <vector>, `time` goes missing too.
static bool may_follow_another(const Chooser *chooser, const ToolError *error)
{
    const ToolError *first = chooser->failure.errors.items;
    for (const ToolError *earlier = first; earlier < error && *error->name && !*error->scope;
         earlier++)
        if (project_files_find_word(earlier->details, earlier->details, error->name))
            return true;
    return error >= first + chooser->trusted;
}

static void survey_errors(Chooser *chooser)
{
    ToolErrors errors = chooser->failure.errors;
    FOR_EACH (const ToolError, error, errors)
        chooser->has_error_asked_for |= is_asked_for(error, chooser->options);
    chooser->trusted = errors.count;
    const Repair *repair;
    for (size_t i = 0; (repair = repair_at(i)); i++) {
        const ToolError *error = sets_dialect(repair) && suits(chooser, repair)
                                     ? first_error_for(chooser, repair)
                                     : NULL;
        if (error && error < errors.items + chooser->trusted)
            chooser->trusted = repair->dialect ? 0 : (size_t)(error - errors.items);
    }
}

static bool add_round(const Chooser *chooser, Round round)
{
    bool has_added = false;
    const Repair *repair;
    for (size_t i = 0; (repair = repair_at(i)) && !(round == ROUND_GUESS && has_added); i++) {
        const ToolError *error = is_of_round(repair, round) && suits(chooser, repair)
                                     ? first_error_for(chooser, repair)
                                     : NULL;
        if (!error || (round == ROUND_OWN_CAUSE && may_follow_another(chooser, error)))
            continue;
        LIST_PUSH(&chooser->additions->ids, repair->id);
        has_added |= additions_add(chooser->additions, repair, chooser->failure.command, error);
    }
    return has_added;
}

Choice choice_add_repairs(Additions *additions, Failure failure)
{
    Chooser chooser = {failure, additions, .options = command_options(failure.command)};
    survey_errors(&chooser);
    for (Round round = 0; round < ROUND_COUNT; round++)
        if (add_round(&chooser, round))
            return round == ROUND_GUESS ? CHOSE_GUESS : CHOSE_REPAIRS;
    return CHOSE_NOTHING;
}
