#include "doctor.h"

#include "base/quote.h"
#include "base/version.h"
#include "cli.h"
#include "os/environment.h"
#include "os/file.h"
#include "os/fs.h"
#include "os/host.h"
#include "report/phrase.h"
#include "toolkits/provide.h"

#include <stdio.h>

static const char *paint(const char *colour, const char *text)
{
    bool wanted = host_is_terminal(STDOUT) && !environment_or("NO_COLOR", NULL) &&
                  !text_equal(environment_or("TERM", "dumb"), "dumb");
    return wanted ? text_format("\033[%sm%s\033[0m", colour, text) : text;
}

static const char *toolkit_range(const GpuRow *row)
{
    if (!row->first_toolkit)
        return "none known here";
    if (!row->last_toolkit)
        return text_format("%s and later", row->first_toolkit);
    // The table does not reach back to the first CUDA.
    if (text_equal(row->first_toolkit, catalog_at(0)->version))
        return text_format("up to %s", row->last_toolkit);
    return text_format("%s to %s", row->first_toolkit, row->last_toolkit);
}

static void print_gpu_table(const Exam *exam)
{
    static const char runs[][12] = {
        [RUNS_NOT] = "not at all", [RUNS_BY_JIT] = "by JIT", [RUNS_NATIVELY] = "native"};
    printf("%17s%-5s %-11s %-16s %s\n", "", "arch", "runs", "toolkits", "name");
    FOR_EACH (const GpuRow, row, exam->gpu_rows)
        printf("%17s%-5s %-11s %-16s %s\n", "", arch_capability(row->gpu.number),
               exam_toolkit(exam) ? runs[row->runs] : "unknown", toolkit_range(row),
               *row->gpu.name ? quote_one_line(row->gpu.name) : "-");
}

static void print_text(const Exam *exam)
{
    FOR_EACH (const Area, area, exam->areas) {
        printf("%s %-13s %s\n", area->findings.count ? paint("31", "!!") : paint("32", "ok"),
               area->name, quote_one_line(area->summary));
        if (text_equal(area->name, "gpus") && exam->gpu_rows.count)
            print_gpu_table(exam);
        FOR_EACH (const Finding, finding, area->findings)
            printf("   - %s\n     %s\n", quote_one_line(finding->problem),
                   paint("1", text_format("$ %s", quote_one_line(finding->command))));
    }
}

static const char *json_version(int version)
{
    return quote_json(version ? version_text(version) : NULL);
}

static const char *json_nvcc(const Nvcc *nvcc)
{
    return text_format("{\"path\":%s,\"version\":%s}", quote_json(nvcc->path),
                       json_version(nvcc->toolkit.version));
}

static void print_json(const Exam *exam, bool healthy)
{
    Strings areas = {0}, findings = {0}, toolkits = {0}, gpus = {0};
    FOR_EACH (const Area, area, exam->areas) {
        LIST_PUSH(&areas, text_format("{\"name\":\"%s\",\"summary\":%s}", area->name,
                                      quote_json(area->summary)));
        FOR_EACH (const Finding, finding, area->findings)
            LIST_PUSH(&findings,
                      text_format("{\"area\":\"%s\",\"id\":\"%s\",\"problem\":%s,\"command\":%s}",
                                  area->name, exam_finding_name(finding->id),
                                  quote_json(finding->problem), quote_json(finding->command)));
    }
    FOR_EACH (const Nvcc, nvcc, exam->other_toolkits)
        LIST_PUSH(&toolkits, json_nvcc(nvcc));
    FOR_EACH (const GpuRow, row, exam->gpu_rows)
        LIST_PUSH(&gpus,
                  text_format("{\"name\":%s,\"capability\":\"%s\",\"runs\":%s,"
                              "\"first_toolkit\":%s,\"last_toolkit\":%s}",
                              quote_json(row->gpu.name), arch_capability(row->gpu.number),
                              quote_json(exam_toolkit(exam) ? phrase_runs_word(row->runs) : NULL),
                              quote_json(row->first_toolkit), quote_json(row->last_toolkit)));
    printf("{\"ok\":%s,\"nvcc\":%s,\"other_toolkits\":[%s],\"driver\":%s,\"gpus\":[%s],"
           "\"areas\":[%s],\"findings\":[%s]}\n",
           quote_json_bool(healthy),
           exam->located.failure ? "null" : json_nvcc(&exam->located.nvcc),
           strings_join(toolkits, ","), json_version(exam->gpus.driver_version),
           strings_join(gpus, ","), strings_join(areas, ","), strings_join(findings, ","));
}

static Exam begin_exam(const char *self)
{
    Exam exam = {.shim = self ? fs_resolve(self) : NULL, .settings = settings_load()};
    exam.located =
        locate(locate_as_typed((Search){.settings = &exam.settings, .homes_first = true}));
    flags_apply(flags_parse(exam.located.own.flags), &exam.settings);
    exam.driver = driver_ask(settings_number(&exam.settings, SETTING_TIMEOUT));
    exam.gpus = exam.driver.gpus;
    if (!settings_is(&exam.settings, GPUS_IS_AUTO))
        exam.gpus.devices = driver_gpus(&exam.settings).devices;
    exam.module_directories = python_module_directories(
        python_of_command((Strings){0}), settings_number(&exam.settings, SETTING_TIMEOUT));
    exam.torch = python_find_torch(exam.module_directories);
    bool must_choose = exam.located.failure == LOCATE_NOTHING || provide_is_asked(&exam.settings);
    const char *remark = must_choose ? provide_preview(&exam.located, &exam.settings) : NULL;
    if (remark)
        cli_remark(&exam.settings, remark);
    exam.other_toolkits =
        choice_others(exam.located.failure ? NULL : &exam.located.nvcc, exam.module_directories,
                      settings_number(&exam.settings, SETTING_TIMEOUT));
    return exam;
}

static int run(Invocation invocation)
{
    static const struct option options[] = {
        {"json", no_argument, NULL, 'j'}, {"launch", no_argument, NULL, 'l'}, CLI_LAST_OPTIONS};
    bool json = false, launch = false, healthy = true;
    for (int option; (option = cli_next_option(invocation, options)) != -1;) {
        json |= option == 'j';
        launch |= option == 'l';
    }
    cli_expect_no_operands(invocation);
    Exam exam = begin_exam(invocation.self);
    check_nvcc(&exam);
    check_other_toolkits(&exam);
    check_driver(&exam);
    check_gpus(&exam);
    check_host_compiler(&exam);
    check_torch(&exam);
    check_nvrtc(&exam);
    check_settings(&exam);
    check_shell(&exam);
    if (launch)
        check_launch(&exam);
    FOR_EACH (Area, area, exam.areas)
        healthy &= !area->findings.count;
    if (json)
        print_json(&exam, healthy);
    else
        print_text(&exam);
    return healthy ? 0 : EXIT_FINDING;
}

const Command doctor_command = {
    "doctor", " [--json] [--launch]", "Check toolkit, driver, GPUs, host compiler and torch",
    "Each finding comes with a command to type. The exit status is 1 if there is one.\n\n"
    "Options:\n"
    "  --json    print one JSON object\n"
    "  --launch  also build a small program through the shim and run it on each GPU\n\n"
    "Examples:\n"
    "  nvcc-shim doctor\n"
    "  nvcc-shim doctor --launch\n",
    run};
