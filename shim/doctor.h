// The examination behind `doctor`: each check adds one area, and a finding for what needs action.
#ifndef DOCTOR_H
#define DOCTOR_H

#include "gpu.h"
#include "locate.h"
#include "torch.h"

typedef struct {
    const char *id; // stable, for scripts
    const char *problem, *command;
} Finding;

typedef struct {
    const char *name, *summary;
    LIST(Finding) findings;
} Area;

typedef struct {
    Gpu gpu;
    Runs runs;                                // with the toolkit in use, through the shim
    const char *first_toolkit, *last_toolkit; // NULL where unknown, or still supported
} GpuRow;

typedef struct {
    const char *shim; // this program's absolute path
    Settings settings;
    Located located;
    Gpus detected; // what the driver says
    Gpus gpus;     // the same, unless the `gpus` setting replaces the devices
    Torch torch;
    Strings module_directories; // of the active Python
    LIST(Nvcc) other_toolkits;
    LIST(GpuRow) gpu_rows;
    LIST(Area) areas;
} Exam;

void exam_area(Exam *exam, const char *name, const char *summary);
// Adds to the newest area.
void exam_finding(Exam *exam, const char *id, const char *problem, const char *command);
// The toolkit in use; NULL if there is none, or it does not say what it supports.
const Toolkit *exam_toolkit(const Exam *exam);
// The command of the first finding so far with one of the space-separated `ids`, or NULL.
const char *exam_earlier_command(const Exam *exam, const char *ids);
// The line of a failed program's output that says most.
const char *exam_first_error(const char *output);

// doctor_remedy.c: the commands that several findings share.
#define REMEDY_ENV "eval \"$(nvcc-shim env)\""
// Makes builds use another toolkit on this machine.
const char *remedy_switch(const Nvcc *nvcc);
// Installs conda `packages` of a CUDA release, or else leads to the whole toolkit.
const char *remedy_install(const char *packages, int version);
// The best other toolkit here that knows `gpu` (0: any GPU) and suits the driver, or NULL.
const Nvcc *remedy_other_toolkit(const Exam *exam, int gpu);
// Switches to that one, or else installs the best release.
const char *remedy_toolkit(const Exam *exam, int gpu);
// Gives the toolkit a driver that can run its code, or the other way round.
const char *remedy_driver(const Exam *exam);
// Leads to the file or variable that a message about the settings names.
const char *remedy_setting(const char *message);

// doctor_toolkit.c
void find_other_toolkits(Exam *exam);
void check_nvcc(Exam *exam);
void check_other_toolkits(Exam *exam);
// doctor_host.c
void check_host_compiler(Exam *exam);
// doctor_gpu.c
void check_driver(Exam *exam);
void check_gpus(Exam *exam);
// doctor_setup.c
void check_torch(Exam *exam);
void check_settings(Exam *exam);
void check_shell(Exam *exam);
// doctor_launch.c
void check_launch(Exam *exam);

#endif
