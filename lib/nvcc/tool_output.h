// Reads the output of `--help`, `--version` and `--dryrun`. Every function takes any text.
#ifndef TOOL_OUTPUT_H
#define TOOL_OUTPUT_H

#include "base/text.h"

// The allowed values of `option`, separated by spaces. Empty unless the list is whole and names a
// real target, since a partial list would make us rewrite valid commands.
const char *tool_output_targets(const char *help, const char *option);
// The long and short names of the options that show a placeholder, separated by spaces.
const char *tool_output_value_options(const char *help);

// The line of a failed program's output that says most; NULL if it printed nothing.
const char *tool_output_first_error(const char *output);

// Whether a trial compile of an empty file failed for its host compiler, so that another may do.
bool tool_output_host_complaint(const char *output);
// "12.4.131" from the output of --version or --dryrun; empty if it has none.
const char *tool_output_version(const char *output);
// The "#$ NAME=VALUE" lines of a verbose run, as environment edits.
Strings tool_output_variables(const char *output);
// The last value that those lines give `name`; empty if there is none.
const char *tool_output_variable(Strings variables, const char *name);

#endif
