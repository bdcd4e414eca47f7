// The examination behind `doctor`: each check adds one area, and a finding for what needs action.
#ifndef DOCTOR_H
#define DOCTOR_H

#include "decision/outcome.h"
#include "machine/driver.h"
#include "machine/python.h"
#include "os/capture.h"
#include "toolkits/choice.h"
#include "toolkits/locate.h"

// docs/commands.md describes each.
typedef enum {
    FINDING_NO_NVCC,
    FINDING_NVCC_UNREADABLE,
    FINDING_NO_HEADERS,
    FINDING_NO_CCCL,
    FINDING_HEADERS_DIFFER,
    FINDING_HOME_WITHOUT_NVCC,
    FINDING_PATH_AND_HOME_DISAGREE,
    FINDING_DRIVER_FAILS,
    FINDING_DRIVER_CANNOT_JIT,
    FINDING_DRIVER_TOO_OLD,
    FINDING_BETTER_TOOLKIT,
    FINDING_GPU_BY_JIT,
    FINDING_GPU_DROPPED,
    FINDING_STRICT_REFUSES,
    FINDING_HOST_COMPILER,
    FINDING_GLIBC_CLASH,
    FINDING_NVCC_FAILS,
    FINDING_TORCH_CUDA_MISMATCH,
    FINDING_TORCH_UNKNOWN_ARCH,
    FINDING_TORCH_LACKS_GPU,
    FINDING_NVRTC_TOO_OLD,
    FINDING_NVRTC_DROPPED_GPU,
    FINDING_SETTINGS_ERROR,
    FINDING_SETTINGS_WARNING,
    FINDING_SHIM_NOT_REACHED,
    FINDING_SHIM_BYPASSED,
    FINDING_SHIM_OFF,
    FINDING_LAUNCH_IMPOSSIBLE,
    FINDING_LAUNCH_BUILD_FAILED,
    FINDING_LAUNCH_NO_KERNEL_IMAGE,
    FINDING_LAUNCH_DRIVER_TOO_OLD,
    FINDING_LAUNCH_FAILED,
    FINDING_COUNT,
} FindingId;

typedef struct {
    FindingId id;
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
    DriverAnswer driver;
    Gpus gpus; // the driver's, unless the `gpus` setting replaces the devices
    Torch torch;
    Strings module_directories; // of the active Python
    Compilers other_toolkits;
    LIST(GpuRow) gpu_rows;
    LIST(Area) areas;
} Exam;

// exam.c
void exam_area(Exam *exam, const char *name, const char *summary);
// Adds to the newest area.
void exam_finding(Exam *exam, FindingId id, const char *problem, const char *command);
// The toolkit in use; NULL if there is none, or it does not say what it supports.
const Toolkit *exam_toolkit(const Exam *exam);
// The command of that finding if it has been made, or NULL.
const char *exam_earlier_command(const Exam *exam, FindingId id);
// Stable, for scripts.
const char *exam_finding_name(FindingId id);
// What the shim would make of a call, with the settings and the GPUs here.
Decision exam_decide(const Exam *exam, Call call);
// Runs a trial whose files are in `scratch`. An interruption removes that and ends the program.
Answer exam_try(Job job, const char *scratch);
// A job that compiles through the shim, with the nvcc in use. No argv if it cannot be set up.
Job exam_shim_job(const Exam *exam, const char *scratch, Strings arguments);
// The line of a failed program's output that says most.
const char *exam_first_error(const char *output);

// remedy.c: the commands that several findings share.
#define REMEDY_ENV "eval \"$(nvcc-shim env)\""
#define REMEDY_CUDA "eval \"$(nvcc-shim env --cuda %s)\""
// Adds a second choice to a command, as a comment.
const char *remedy_or(const char *command, const char *alternative);
// Makes builds use another toolkit on this machine.
const char *remedy_switch(const Nvcc *nvcc);
// Makes builds use that CUDA release, which is installed if need be.
const char *remedy_release(const Exam *exam, int version);
// The best toolkit but the one in use that knows `gpu` (0: any GPU).
Choice remedy_choice(const Exam *exam, int gpu, Reach reach);
// Switches to the best toolkit, installed or not.
const char *remedy_toolkit(const Exam *exam, int gpu);
// Gives the toolkit a driver that can run its code, or the other way round.
const char *remedy_driver(const Exam *exam);
// Leads to the file or variable that holds a setting.
const char *remedy_setting(Origin origin);

// toolkit.c
void check_nvcc(Exam *exam);
void check_other_toolkits(Exam *exam);
// host.c
void check_host_compiler(Exam *exam);
// gpu.c
void check_driver(Exam *exam);
void check_gpus(Exam *exam);
// python.c
void check_torch(Exam *exam);
void check_nvrtc(Exam *exam);
// setup.c
void check_settings(Exam *exam);
void check_shell(Exam *exam);
// launch.c
void check_launch(Exam *exam);

#endif
