#include "diagnose/situation.h"

#include "os/fs.h"
#include "toolkits/layout.h"

void situation_add_machine(Situation *situation, const Settings *settings)
{
    int seconds = settings_number(settings, SETTING_TIMEOUT);
    const char *python = python_of_command(situation->command);
    situation->modules = python_module_directories(python, seconds);
    situation->knows_python = situation->modules.count;
    situation->torch = python_find_torch(situation->modules);
    situation->others = choice_others(situation->nvcc, situation->modules, seconds);
    if (situation->nvcc) {
        Layout layout = layout_of(situation->nvcc, seconds);
        situation->is_incomplete = layout_defect(&layout, situation->nvcc);
    }
}

int situation_gpu(const Situation *situation)
{
    return situation->gpus.devices.count ? situation->gpus.devices.items[0].number : 0;
}

const char *situation_variable(const Situation *situation, const char *name)
{
    const char *start = text_format("%s=", name);
    FOR_EACH (const char *, variable, situation->variables)
        if (text_after(*variable, start))
            return text_after(*variable, start);
    return "";
}

// A build may call another toolkit by its path than the one that `run` chose.
int situation_cuda(const Situation *situation, const BuildLog *log)
{
    FOR_EACH (const Nvcc, other, situation->others)
        if (*log->nvcc == '/' && fs_same_file(log->nvcc, other->path))
            return other->toolkit.version;
    if (log->cuda_version && !situation->is_run)
        return log->cuda_version;
    return situation->nvcc ? situation->nvcc->toolkit.version : 0;
}
