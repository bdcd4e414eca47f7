// Environment variables. An edit is "NAME=VALUE" to set a variable, or "NAME" to unset it.
#ifndef ENVIRONMENT_H
#define ENVIRONMENT_H

#include "base/text.h"

// Every variable, as edits that set it.
Strings environment_all(void);
// NULL if the variable is unset.
const char *environment_get(const char *name);
// The variable's value, or `otherwise` if it is unset or empty.
const char *environment_or(const char *name, const char *otherwise);

// An edit that unsets `name` if `value` is NULL.
const char *environment_edit(const char *name, const char *value);
const char *environment_edit_name(const char *edit);
// NULL if the edit unsets.
const char *environment_edit_value(const char *edit);
void environment_apply(Strings edits);

#endif
