// Picks the repairs for the next try from the errors of the last one.
#ifndef REPAIR_CHOICE_H
#define REPAIR_CHOICE_H

#include "repair/command.h"

typedef struct {
    const FailedCommand *command;
    CheckKind check;
    ToolErrors errors;
    bool has_passed; // the errors are then warnings of implicit declarations
} Failure;

typedef enum { CHOSE_NOTHING, CHOSE_REPAIRS, CHOSE_GUESS } Choice;

Choice choice_add_repairs(Additions *additions, Failure failure);

#endif
