#include "repair/command.h"

#include "base/pattern.h"

#include <string.h>

// Those of gcc and clang whose value may be the next argument.
#define HOST_VALUE_OPTIONS                                                                         \
    "-o --output -x -MF -MT -MQ -MJ -I -L -D -U -l -B -T -u -z -e -include -imacros -isystem "     \
    "-iquote -idirafter -iprefix -iwithprefix* -isysroot --sysroot -Xlinker -Xpreprocessor "       \
    "-Xassembler -Xclang -mllvm -target -arch -aux-info -dumpbase -dumpbase-ext -dumpdir --param " \
    "-wrapper -include-pch"

Strings command_host_inputs(Strings arguments)
{
    Strings inputs = {0};
    for (size_t i = 0; i < arguments.count; i++) {
        const char *argument = arguments.items[i];
        if (*argument != '-' || !argument[1])
            LIST_PUSH(&inputs, argument);
        else if (pattern_any_matches(HOST_VALUE_OPTIONS, argument))
            i++;
    }
    return inputs;
}

Strings command_inputs(const FailedCommand *command)
{
    return command->decision ? command->decision->request.inputs
                             : command_host_inputs(command->words);
}

Strings command_sources(const FailedCommand *command)
{
    Strings sources = {0}, inputs = command_inputs(command);
    FOR_EACH (const char *, input, inputs)
        if (!pattern_any_matches(OBJECT_FILES " *.so *.so.*", *input))
            LIST_PUSH(&sources, *input);
    return sources;
}

Strings command_options(const FailedCommand *command)
{
    Strings options = {0};
    FOR_EACH (const char *, word, command->words) {
        bool is_list = pattern_any_matches("-Xcompiler=* --compiler-options=*", *word);
        strings_extend(&options, text_split(is_list ? strchr(*word, '=') + 1 : *word, ", \"'"));
    }
    return options;
}

Strings command_folders(const FailedCommand *command, const char *option)
{
    Strings folders = {0};
    FOR_EACH (const char *, word, command->words) {
        const char *value = text_after(*word, option);
        value = value && !*value ? word[1] : value;
        if (value)
            strings_extend(&folders,
                           text_split(value + (*value == '='), command->decision ? "," : ""));
    }
    return folders;
}

const char *command_value(const FailedCommand *command, const char *text)
{
    return command->decision && strchr(text, ',') ? text_format("\"%s\"", text) : text;
}

// nvcc knows few of the host compiler's options, and hands on the rest when told to.
Strings command_host_options(const FailedCommand *command, Strings options)
{
    Strings words = {0};
    FOR_EACH (const char *, option, options)
        if (!command->decision || pattern_any_matches("-D* -U* -l*", *option))
            LIST_PUSH(&words, *option);
        else if (text_after(*option, "-Wl,"))
            strings_extend(&words, STRINGS("-Xlinker", text_after(*option, "-Wl,")));
        else
            strings_extend(&words, STRINGS("-Xcompiler", *option));
    return words;
}

Strings command_forcing(const FailedCommand *command, Strings headers)
{
    Strings words = {0};
    FOR_EACH (const char *, header, headers)
        strings_extend(&words, STRINGS("-include", command_value(command, *header)));
    return words;
}
