// What the active Python brings: torch, and copies of NVRTC.
#include "doctor.h"

#include "base/quote.h"
#include "base/version.h"
#include "binary/service.h"
#include "build_tools/torch.h"
#include "intercept/preload_protocol.h"
#include "os/environment.h"
#include "os/fs.h"

#include <string.h>

// NULL if no build of torch suits the toolkit, the GPUs and the driver.
static const char *torch_for_toolkit(const Exam *exam)
{
    const Toolkit *toolkit = exam_toolkit(exam);
    return toolkit ? torch_install_command(toolkit->version, &exam->gpus) : NULL;
}

static const char *torch_for_gpus(const Exam *exam)
{
    const char *command = torch_for_toolkit(exam);
    if (!command)
        command = torch_install_command(0, &exam->gpus);
    return command ? command
                   : "xdg-open https://pytorch.org/get-started/  # install a build for this GPU";
}

// Torch has some kernels for particular GPUs alone, so it is enough that most fatbins run.
static void check_torch_kernels(Exam *exam)
{
    LIST(DeviceCode) codes = {0};
    Strings libraries = fs_glob(exam->torch.directory, "lib/libtorch_cuda*.so");
    FOR_EACH (const char *, library, libraries) {
        Span file;
        if (span_open(*library, &file)) {
            LIST_PUSH(&codes, device_code_read(file));
            span_close(file);
        }
    }
    Numbers gpus = gpus_numbers(&exam->gpus);
    FOR_EACH (int, gpu, gpus) {
        size_t all = 0, served = 0;
        FOR_EACH (const DeviceCode, code, codes) {
            all += code->fatbins.count;
            served += device_code_service_with(code, *gpu, exam->gpus.driver_version).served;
        }
        if (served * 2 < all)
            exam_finding(exam, FINDING_TORCH_LACKS_GPU,
                         text_format("torch's own kernels were not built for the %s GPU, which "
                                     "runs %zu of its %zu fatbins",
                                     arch_capability(*gpu), served, all),
                         torch_for_gpus(exam));
    }
}

static void compare_cuda_versions(Exam *exam)
{
    const Toolkit *toolkit = exam_toolkit(exam);
    int major = version_major(exam->torch.cuda_version);
    if (!toolkit || !toolkit->version || version_major(toolkit->version) == major)
        return;
    const char *other_torch = torch_for_toolkit(exam), *command = remedy_toolkit(exam, 0);
    // Another toolkit is no help to a torch that cannot run here.
    bool torch_cannot_run =
        exam_earlier_command(exam, FINDING_TORCH_LACKS_GPU) ||
        !gpus_driver_loads(&exam->gpus, exam->torch.cuda_version, RUNS_NATIVELY);
    if (torch_cannot_run)
        command = torch_for_gpus(exam);
    else if (other_torch)
        command =
            remedy_or(command, text_format("keep %s: %s", toolkit_title(toolkit), other_torch));
    exam_finding(exam, FINDING_TORCH_CUDA_MISMATCH,
                 text_format("this torch builds extensions only with CUDA %d, but nvcc is %s",
                             major, toolkit_title(toolkit)),
                 command);
}

static void check_torch_list(Exam *exam)
{
    const char *list = environment_or(TORCH_LIST_VARIABLE, "");
    Numbers gpus = gpus_numbers(&exam->gpus);
    const char *accepted = torch_repair_list(exam->torch.version, list, gpus);
    const char *refused = *list ? text_format(TORCH_LIST_VARIABLE "='%s'", list) : "this GPU";
    TorchGuess guess = torch_guess_list(exam->torch.version, list, gpus);
    if (guess.unreadable) {
        refused = text_format("'%s' in " TORCH_LIST_VARIABLE, guess.unreadable);
        accepted = guess.list ? guess.list : TORCH_LIST_EXAMPLE;
    }
    if (accepted)
        exam_finding(exam, FINDING_TORCH_UNKNOWN_ARCH,
                     text_format("torch does not accept %s, so building an extension will stop "
                                 "with \"Unknown CUDA arch\"",
                                 refused),
                     text_format("export " TORCH_LIST_VARIABLE "=%s", quote_sh(accepted)));
}

void check_torch(Exam *exam)
{
    Torch torch = exam->torch;
    if (!torch.cuda_version) {
        exam_area(exam, "torch",
                  torch.release ? text_format("%s, built without CUDA", torch.release)
                                : "not in the active Python");
        return;
    }
    exam_area(
        exam, "torch",
        text_format("%s, built for CUDA %s", torch.release, version_text(torch.cuda_version)));
    check_torch_kernels(exam);
    compare_cuda_versions(exam);
    check_torch_list(exam);
}

static bool belongs_to_torch(const Exam *exam, int nvrtc)
{
    return version_major(nvrtc) == version_major(exam->torch.cuda_version);
}

static void advise_on_dropped_gpu(Exam *exam, int nvrtc, int gpu)
{
    const Release *last = catalog_last_with(arch_plain(gpu));
    int major = last ? version_major(version_parse(last->version)) : 0;
    // NVIDIA's wheels start with CUDA 11.
    const char *for_others =
        major < 11 ? remedy_toolkit(exam, gpu)
                   : text_format("pip install nvidia-cuda-nvrtc-cu%d  # and the CUDA %d build of "
                                 "each package that uses it, such as cupy-cuda%dx",
                                 major, major, major);
    exam_finding(exam, FINDING_NVRTC_DROPPED_GPU,
                 text_format("NVRTC %s has dropped the %s GPU, so kernels that are compiled at run "
                             "time will fail, also under --fit",
                             version_text(nvrtc), arch_capability(gpu)),
                 belongs_to_torch(exam, nvrtc) ? torch_for_gpus(exam) : for_others);
}

static void advise_on_new_gpu(Exam *exam, int nvrtc, int gpu)
{
    const char *command = "nvcc-shim run --fit -- python your_script.py";
    // Under `run --fit`, our library lowers the target.
    if (strstr(environment_or("LD_PRELOAD", ""), PRELOAD_NAME))
        return;
    if (belongs_to_torch(exam, nvrtc)) {
        if (torch_lowers_nvrtc_target(exam->torch.version, nvrtc))
            return;
        command =
            exam_earlier_command(exam, FINDING_TORCH_LACKS_GPU)
                ? torch_for_gpus(exam)
                : remedy_or(command, text_format("get a newer torch: %s", torch_for_gpus(exam)));
    }
    exam_finding(exam, FINDING_NVRTC_TOO_OLD,
                 text_format("NVRTC %s does not know the %s GPU, so kernels that are compiled at "
                             "run time can fail with \"invalid value for --gpu-architecture\"",
                             version_text(nvrtc), arch_capability(gpu)),
                 command);
}

// An NVRTC has the targets of the nvcc of its release.
static void check_nvrtc_release(Exam *exam, int nvrtc)
{
    Toolkit toolkit = toolkit_from_release(catalog_nearest(nvrtc));
    Numbers gpus = gpus_numbers(&exam->gpus);
    FOR_EACH (int, gpu, gpus) {
        if (toolkit_number_for(&toolkit, KIND_SASS, *gpu))
            continue;
        if (*gpu < toolkit_numbers(&toolkit).items[0])
            advise_on_dropped_gpu(exam, nvrtc, *gpu);
        else if (catalog_find(nvrtc))
            advise_on_new_gpu(exam, nvrtc, *gpu);
    }
}

void check_nvrtc(Exam *exam)
{
    Numbers releases = python_nvrtc_releases(exam->module_directories);
    bool has_torchs = false;
    FOR_EACH (int, release, releases)
        has_torchs |= belongs_to_torch(exam, *release);
    if (exam->torch.cuda_version && !has_torchs)
        numbers_insert(&releases, exam->torch.cuda_version);
    Strings names = {0};
    FOR_EACH (int, release, releases)
        LIST_PUSH(&names, version_text(*release));
    if (names.count)
        exam_area(exam, "nvrtc", text_format("%s in the active Python", strings_join(names, ", ")));
    FOR_EACH (int, release, releases)
        check_nvrtc_release(exam, *release);
}
