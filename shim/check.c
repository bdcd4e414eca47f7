#include "cli.h"

#include "base/quote.h"
#include "binary/scan.h"
#include "binary/service.h"
#include "machine/driver.h"
#include "os/report.h"
#include "report/phrase.h"
#include "target/gpus.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Each verdict is printed at once, so that memory does not grow with the number of files.
typedef struct {
    Numbers gpus;
    int driver; // 0 if unknown, as for named GPUs
    bool is_json, is_ok;
    size_t files, errors;
    char *errors_json; // from malloc, since all else is released after each file
    size_t errors_length;
} Check;

static Numbers gpus_that_run(const DeviceCode *code, Runs how)
{
    Numbers found = {0}, gpus = catalog_gpus();
    FOR_EACH (int, gpu, gpus)
        if (device_code_service(code, *gpu).runs == how)
            LIST_PUSH(&found, *gpu);
    return found;
}

// The first later release whose driver lets the GPU run the code, or NULL.
static const char *release_that_helps(const DeviceCode *code, int gpu, int driver)
{
    const Release *release;
    for (size_t i = 0; (release = catalog_at(i)); i++) {
        int version = version_parse(release->version);
        if (version > driver && device_code_service_with(code, gpu, version).runs)
            return release->version;
    }
    return NULL;
}

static const char *describe_service(const DeviceCode *code, int gpu, int driver)
{
    Service service = device_code_service_with(code, gpu, driver);
    const char *name = arch_capability(gpu);
    if (service.runs && service.awaits_link)
        return text_format("the %s GPU runs it after a link with -dlto for that GPU", name);
    if (service.runs)
        return text_format(
            "the %s GPU runs it %s%s", name, service.runs == RUNS_NATIVELY ? "natively" : "by JIT",
            service.served < code->fatbins.count ? " (this library also has kernels for other GPUs)"
                                                 : "");
    const char *release = release_that_helps(code, gpu, driver);
    if (release)
        return text_format(
            "the %s GPU runs it only with a driver for CUDA %s or later%s", name, release,
            driver ? text_format(", and this one is for %s", version_text(driver)) : "");
    if (service.served)
        return text_format("the %s GPU runs only %zu of its %zu fatbins", name, service.served,
                           code->fatbins.count);
    return text_format("the %s GPU cannot run it, as it has %s", name,
                       phrase_images(device_code_images(code)));
}

static const char *describe(const DeviceCode *code, Numbers gpus, int driver)
{
    Strings parts = {0};
    FOR_EACH (int, gpu, gpus)
        LIST_PUSH(&parts, describe_service(code, *gpu, driver));
    if (gpus.count)
        return strings_join(parts, "; ");
    Numbers native = gpus_that_run(code, RUNS_NATIVELY), by_jit = gpus_that_run(code, RUNS_BY_JIT);
    if (native.count)
        LIST_PUSH(&parts, text_format("native on %s", phrase_gpus(native)));
    if (by_jit.count)
        LIST_PUSH(&parts, text_format("by JIT on %s", phrase_gpus(by_jit)));
    return parts.count ? strings_join(parts, "; ")
                       : text_format("no one GPU runs all of it; it has %s",
                                     phrase_images(device_code_images(code)));
}

static const char *json_gpus(Numbers gpus)
{
    Strings names = {0};
    FOR_EACH (int, gpu, gpus)
        LIST_PUSH(&names, arch_capability(*gpu));
    return quote_json_list(names);
}

static const char *json_file(const char *path, const DeviceCode *code, Numbers gpus, int driver)
{
    Strings services = {0};
    FOR_EACH (int, gpu, gpus) {
        Service service = device_code_service_with(code, *gpu, driver);
        LIST_PUSH(&services, text_format("{\"capability\":\"%s\",\"runs\":\"%s\",\"served\":%zu}",
                                         arch_capability(*gpu), phrase_runs_word(service.runs),
                                         service.served));
    }
    return text_format(
        "{\"path\":%s,\"fatbins\":%zu,\"images\":%s,\"native\":%s,\"jit\":%s,\"gpus\":[%s]}",
        quote_json(path), code->fatbins.count,
        quote_json_list(images_names(device_code_images(code))),
        json_gpus(gpus_that_run(code, RUNS_NATIVELY)), json_gpus(gpus_that_run(code, RUNS_BY_JIT)),
        strings_join(services, ","));
}

static bool runs_on_all(const DeviceCode *code, Numbers gpus, int driver)
{
    bool runs = true;
    FOR_EACH (int, gpu, gpus)
        runs = runs && device_code_service_with(code, *gpu, driver).runs;
    return runs;
}

// The errors follow the files in the JSON, so they have to wait.
static void keep_error(Check *check, const char *path, const char *problem)
{
    const char *json = text_format("%s{\"path\":%s,\"problem\":%s}", check->errors ? "," : "",
                                   quote_json(path), quote_json(problem));
    size_t length = strlen(json);
    char *larger = realloc(check->errors_json, check->errors_length + length + 1);
    if (!larger) {
        report("out of memory");
        exit(EXIT_FINDING);
    }
    memcpy(larger + check->errors_length, json, length + 1);
    check->errors_json = larger;
    check->errors_length += length;
}

static void print_verdict(void *context, const char *path, const DeviceCode *code)
{
    Check *check = context;
    bool is_sound = !code->problem && runs_on_all(code, check->gpus, check->driver);
    const char *mark = !check->gpus.count ? "--" : is_sound ? "ok" : "!!";
    if (code->problem && check->is_json)
        keep_error(check, path, code->problem);
    else if (code->problem)
        report("cannot check %s: %s", quote_one_line(path), code->problem);
    else if (check->is_json)
        printf("%s%s", check->files ? "," : "", json_file(path, code, check->gpus, check->driver));
    else
        printf("%s %s: %s\n", mark, quote_one_line(path),
               describe(code, check->gpus, check->driver));
    check->is_ok &= is_sound;
    ++*(code->problem ? &check->errors : &check->files);
}

static int run(Invocation invocation)
{
    static const struct option options[] = {
        {"json", no_argument, NULL, 'j'}, CLI_GPU_OPTION, CLI_LAST_OPTIONS};
    Flags flags = {0};
    Check check = {.is_ok = true};
    for (int option; (option = cli_next_flag(invocation, options, &flags)) != -1;)
        check.is_json |= option == 'j';
    Strings paths = cli_operands(invocation);
    if (!paths.count)
        cli_usage_error(invocation, "no file or folder to check");
    Settings settings = cli_settings();
    flags_apply(cli_flags_or_inherited(flags), &settings);
    Gpus here = driver_gpus(&settings);
    check.gpus = gpus_numbers(&here);
    check.driver = here.driver_version;
    if (check.is_json)
        printf("{\"gpus\":%s,\"files\":[", json_gpus(check.gpus));
    FOR_EACH (const char *, path, paths)
        scan_path((Visitor){print_verdict, &check}, *path);
    if (check.is_json)
        printf("],\"errors\":[%s],\"ok\":%s}\n", check.errors ? check.errors_json : "",
               quote_json_bool(check.is_ok));
    else if (!check.files && !check.errors)
        puts("no device code found");
    free(check.errors_json);
    return check.is_ok ? 0 : EXIT_FINDING;
}

const Command check_command = {
    "check", " [--gpu LIST] [--json] PATH...", "Say whether your GPUs can run compiled files",
    "Reads programs, libraries, wheels, objects, archives, fatbins, cubins, PTX files and whole\n"
    "folders. It needs no CUDA. The exit status is 1 if a GPU cannot run a file, or if a file\n"
    "cannot be read.\n\n"
    "Options:\n"
    "  --gpu LIST  check for these GPUs, such as 8.9,9.0, and not for this machine's\n"
    "  --json      print one JSON object\n\n"
    "Examples:\n"
    "  nvcc-shim check build/\n"
    "  nvcc-shim check dist/*.whl --gpu 8.6,9.0\n"
    "  nvcc-shim check --gpu 12.0 .venv/lib\n",
    run};
