// The examination behind `doctor`: each check adds one area, and a finding for what needs action.
#ifndef DOCTOR_H
#define DOCTOR_H

#include "gpu.h"
#include "locate.h"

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
    Gpus gpus;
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
// A command that makes builds use another toolkit on this machine.
const char *exam_switch_command(const Nvcc *nvcc);
// One that installs a CUDA release beside the others.
const char *exam_install_command(int version);

// doctor_toolkit.c
void check_nvcc(Exam *exam);
void check_other_toolkits(Exam *exam);
void check_host_compiler(Exam *exam);
// doctor_gpu.c
void check_driver(Exam *exam);
void check_gpus(Exam *exam);
// A command that gives the toolkit in use a driver which can run its code.
const char *driver_remedy(const Exam *exam);
// doctor_setup.c
void check_torch(Exam *exam);
void check_settings(Exam *exam);
void check_shell(Exam *exam);
// doctor_launch.c
void check_launch(Exam *exam);

#endif
