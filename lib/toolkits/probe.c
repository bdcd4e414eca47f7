#include "toolkits/probe.h"

#include "base/path.h"
#include "base/version.h"
#include "machine/cache.h"
#include "nvcc/request.h"
#include "nvcc/tool_output.h"
#include "os/capture.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/fs.h"
#include "toolkits/shaped_link.h"

#include <string.h>

// A current nvcc is larger than this, and no build of the shim is.
enum { SHIM_SIZE_LIMIT = 16 << 20, SECONDS_TO_REMEMBER_FAILURE = 60 };

// Every release of the shim holds this text, which is how copies know each other.
static const char shim_marker[] = "nvcc-shim: this file is not a compiler (5f0c9a1e)";

typedef enum {
    FIELD_TYPE,
    FIELD_FILE,
    FIELD_BEHIND,
    FIELD_VARIABLES,
    FIELD_STAMP,
    FIELD_VERSION,
    FIELD_NAMES,
    FIELD_VALUE_OPTIONS,
    FIELD_COUNT,
} Field;

const char *probe_via_edit(const char *path)
{
    return text_format(VIA_VARIABLE "=%s:%s", environment_or(VIA_VARIABLE, ""),
                       text_hash_name(path));
}

size_t probe_times_via(const char *path)
{
    Strings hops = text_split(environment_or(VIA_VARIABLE, ""), ":");
    size_t times = 0;
    FOR_EACH (const char *, hop, hops)
        times += text_equal(*hop, text_hash_name(path));
    return times;
}

Answer probe_ask(const Nvcc *nvcc, Strings arguments, Strings environment, int seconds)
{
    // A bad target in either variable makes even --help fail.
    Question question = {.argv = STRINGS(nvcc->path),
                         .file = nvcc->file,
                         .environment = STRINGS(PREPEND_VARIABLE, APPEND_VARIABLE,
                                                probe_via_edit(nvcc->path), (INSIDE_VARIABLE "=1")),
                         .with_stderr = true,
                         .seconds = seconds};
    strings_extend(&question.argv, arguments);
    strings_extend(&question.environment, environment);
    return capture(question);
}

static Answer ask(const Nvcc *nvcc, Strings arguments, int seconds)
{
    return probe_ask(nvcc, arguments, (Strings){0}, seconds);
}

NvccSyntax probe_syntax(const Nvcc *nvcc)
{
    return (NvccSyntax){nvcc->toolkit, nvcc->value_options ? nvcc->value_options : ""};
}

static Strings dry_run_arguments(void)
{
    return STRINGS("--dryrun", "-E", "-x", "cu", "/dev/null");
}

Strings probe_profile(const Nvcc *nvcc, Strings options, Strings environment, int seconds)
{
    Strings arguments = strings_concat(options, dry_run_arguments());
    return tool_output_variables(probe_ask(nvcc, arguments, environment, seconds).text);
}

// A script may choose its compiler by the variables that it mentions.
static const char *variables_in(const char *script)
{
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz0123456789";
    Strings names = {0};
    for (const char *at = script; (at = strchr(at, '$')) && names.count < 100;) {
        at += 1 + (at[1] == '{');
        if (*at >= 'A' && strspn(at, letters))
            strings_add_once(&names, text_copy(at, strspn(at, letters)));
    }
    return strings_join(names, " ");
}

// Changes when a wrapper would now start another compiler.
static const char *stamp_of(const char *behind, const char *variables)
{
    if (!*behind && !*variables)
        return "";
    Strings parts = STRINGS(fs_identity(behind)), names = text_split(variables, " ");
    FOR_EACH (const char *, name, names)
        LIST_PUSH(&parts, environment_or(*name, ""));
    return text_hash_name(strings_join(parts, "\n"));
}

bool probe_is_shim(const char *path)
{
    File file;
    return file_read(path, SHIM_SIZE_LIMIT, &file) &&
           text_after_marker(file.bytes, file.length, shim_marker);
}

// Fills in what the file itself tells, and returns the variables that it mentions.
static const char *inspect(Nvcc *nvcc)
{
    File file;
    bool is_script = false;
    if (file_read(nvcc->path, SHIM_SIZE_LIMIT, &file)) {
        nvcc->is_shim = text_after_marker(file.bytes, file.length, shim_marker);
        is_script = text_after(file.bytes, "#!");
    }
    const char *bound = is_script ? text_after_marker(file.bytes, file.length, BOUND_MARKER) : NULL;
    if (bound) {
        nvcc->file = bound;
        is_script = file_read(bound, SHIM_SIZE_LIMIT, &file) && text_after(file.bytes, "#!");
    }
    nvcc->is_wrapper = is_script || !fs_exists(path_join(path_parent(nvcc->path), "nvcc.profile"));
    return is_script ? variables_in(file.bytes) : "";
}

static void ask_version(Nvcc *nvcc, bool may_hang, int seconds)
{
    Toolkit *toolkit = &nvcc->toolkit;
    // A dry run tells both the version and which compiler is behind, but needs a host compiler.
    if (nvcc->is_wrapper && !may_hang) {
        const char *output = ask(nvcc, dry_run_arguments(), seconds).text;
        const char *here = tool_output_variable(tool_output_variables(output), "_HERE_");
        nvcc->behind = *here ? fs_absolute(path_join(here, "nvcc")) : "";
        toolkit->full_version = tool_output_version(output);
    }
    if (!*toolkit->full_version)
        toolkit->full_version = tool_output_version(ask(nvcc, STRINGS("--version"), seconds).text);
    toolkit->version = version_parse(toolkit->full_version);
}

// False if the answer is incomplete, and so worth asking for again soon.
static bool interrogate(Nvcc *nvcc, int seconds)
{
    Toolkit *toolkit = &nvcc->toolkit;
    Answer help = ask(nvcc, STRINGS("--help"), seconds);
    toolkit->names = tool_output_targets(help.text, "--gpu-architecture");
    nvcc->value_options =
        help.succeeded && *toolkit->names ? tool_output_value_options(help.text) : "";
    ask_version(nvcc, help.timed_out, seconds);
    bool complete = help.succeeded && toolkit->version && (!nvcc->is_wrapper || *nvcc->behind);
    const Release *release = catalog_find(toolkit->version);
    if (!*toolkit->names && release)
        toolkit->names = catalog_names(release);
    return complete && *toolkit->names;
}

static Nvcc from_fields(const char *path, const char **fields)
{
    return (Nvcc){.path = path,
                  .file = fields[FIELD_FILE],
                  .is_shim = text_equal(fields[FIELD_TYPE], "shim"),
                  .is_wrapper = text_equal(fields[FIELD_TYPE], "wrapper"),
                  .behind = fields[FIELD_BEHIND],
                  .toolkit = {.version = version_parse(fields[FIELD_VERSION]),
                              .full_version = fields[FIELD_VERSION],
                              .names = fields[FIELD_NAMES]},
                  .value_options = fields[FIELD_VALUE_OPTIONS]};
}

static Strings to_fields(const Nvcc *nvcc, const char *variables)
{
    const char *type = nvcc->is_shim ? "shim" : nvcc->is_wrapper ? "wrapper" : "compiler";
    return STRINGS(type, nvcc->file, nvcc->behind, variables, stamp_of(nvcc->behind, variables),
                   nvcc->toolkit.full_version, nvcc->toolkit.names, nvcc->value_options);
}

Nvcc probe_nvcc(const char *path, int seconds)
{
    const char *key = text_format("nvcc %s %s", fs_identity(path), path);
    Strings fields = cache_load(key);
    if (fields.count == FIELD_COUNT &&
        text_equal(fields.items[FIELD_STAMP],
                   stamp_of(fields.items[FIELD_BEHIND], fields.items[FIELD_VARIABLES])))
        return from_fields(path, fields.items);
    Nvcc nvcc = {.path = path,
                 .file = path,
                 .behind = "",
                 .toolkit = {.full_version = "", .names = ""},
                 .value_options = ""};
    const char *variables = inspect(&nvcc);
    if (!seconds && !nvcc.is_shim)
        return nvcc;
    bool complete = nvcc.is_shim || interrogate(&nvcc, seconds);
    cache_store(key, to_fields(&nvcc, variables),
                complete ? CACHE_FOREVER : SECONDS_TO_REMEMBER_FAILURE);
    return nvcc;
}
