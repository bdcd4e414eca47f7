// Reads the output of `--help`, `--version` and `--dryrun`. Every function takes any text.
#ifndef HELP_TEXT_H
#define HELP_TEXT_H

#include "text.h"

// The allowed values of `option`, separated by spaces. Empty unless the list is whole and names a
// real target, since a partial list would make us rewrite valid commands.
const char *help_text_targets(const char *help, const char *option);
// The long and short names of the options that show a placeholder, separated by spaces.
const char *help_text_value_options(const char *help);

// "12.4.131" from the output of --version or --dryrun; empty if it has none.
const char *help_text_version(const char *output);
// The "#$ NAME=VALUE" lines of a verbose run, as environment edits.
Strings help_text_variables(const char *output);
// The last value that those lines give `name`; empty if there is none.
const char *help_text_variable(Strings variables, const char *name);

#endif
