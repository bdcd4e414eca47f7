#include "toolkit.h"

#include "version.h"

#include <string.h>

// Options that take a value although --help hides them or shows no placeholder.
static const char unlisted_value_options[] =
    "-MF --dependency-output -qpp-config --qpp-config -Xcudafe --cudafe-options -Xcicc "
    "--cicc-options -Xfatbin --fatbin-options -Xnvasm --nvasm-options -Xnvdisasm "
    "--nvdisasm-options -dQ --version-ident --cl-version -nvvm-version --nvvm-version -tool-name "
    "--tool-name -cuda-api-version --cuda-api-version -use-cubin --use-cubin -no-libdevice "
    "--no-libdevice --all-prefix --cpp-prefix --cudafe-prefix --cicc-prefix --ptxas-prefix "
    "--nvlink-prefix --export-dir --extern-mode --intern-mode --device-compilation";

// These show a placeholder, but leave a following option alone.
static const char optional_value_options[] = "-Ofc --Ofast-compile -hls --host-linker-script";

// Stands in for --help where that is not at hand.
static const char usual_value_options[] =
    "-o --output-file -include --pre-include -l --library -D --define-macro -U --undefine-macro -I "
    "--include-path -isystem --system-include -L --library-path -odir --output-directory -ccbin "
    "--compiler-bindir -arbin --archiver-binary -cudart --cudart -cudadevrt --cudadevrt -ldir "
    "--libdevice-directory -target-dir --target-directory -opt-info --optimization-info -O "
    "--optimize -ftemplate-backtrace-limit --ftemplate-backtrace-limit -ftemplate-depth "
    "--ftemplate-depth -x --x -std --std -m --machine -Xcompiler --compiler-options -Xlinker "
    "--linker-options -Xarchive --archive-options -Xptxas --ptxas-options -Xnvlink "
    "--nvlink-options -t --threads -keep-dir --keep-dir -time --time -run-args --run-args -idp "
    "--input-drive-prefix -ddp --dependency-drive-prefix -dp --drive-prefix -MT "
    "--dependency-target-name -rdc --relocatable-device-code -e --entries -maxrregcount "
    "--maxrregcount -ftz --ftz -prec-div --prec-div -prec-sqrt --prec-sqrt -fmad --fmad "
    "-default-stream --default-stream -Werror --Werror -diag-error --diag-error -diag-suppress "
    "--diag-suppress -diag-warn --diag-warn -dopt --dopt -split-compile --split-compile "
    "-split-compile-extended --split-compile-extended -brief-diag --brief-diagnostics -jtd "
    "--jump-table-density -static-global-template-stub --static-global-template-stub "
    "-device-entity-has-hidden-visibility --device-entity-has-hidden-visibility "
    "-fdevice-time-trace --fdevice-time-trace -device-stack-protector --device-stack-protector "
    "-compress-mode --compress-mode -frandom-seed --frandom-seed -fdevice-sanitize "
    "--fdevice-sanitize";

Toolkit toolkit_from_release(const Release *release)
{
    return (Toolkit){.version = version_parse(release->version),
                     .full_version = release->version,
                     .names = catalog_names(release),
                     .value_options = ""};
}

const char *toolkit_title(const Toolkit *toolkit)
{
    return toolkit->version ? text_format("CUDA %s", version_text(toolkit->version)) : "this nvcc";
}

static bool is_within_limit(const Toolkit *toolkit, int number)
{
    return !toolkit->max_arch || number <= toolkit->max_arch;
}

// Every listed plain SASS target, whatever max_arch says.
static Numbers listed_numbers(const Toolkit *toolkit)
{
    Numbers numbers = {0};
    for (const char *at = toolkit->names; (at = strstr(at, "sm_"));) {
        at += strlen("sm_");
        int number = text_take_number(&at);
        if (number >= ARCH_LOWEST && number <= ARCH_HIGHEST && (*at == ' ' || !*at))
            numbers_insert(&numbers, number);
    }
    return numbers;
}

Numbers toolkit_numbers(const Toolkit *toolkit)
{
    Numbers numbers = listed_numbers(toolkit);
    while (numbers.count && !is_within_limit(toolkit, numbers.items[numbers.count - 1]))
        numbers.count--;
    return numbers;
}

bool toolkit_has_name(const Toolkit *toolkit, const char *name)
{
    if (!text_has_word(toolkit->names, name))
        return false;
    if (!toolkit->max_arch)
        return true;
    Kind kind;
    Arch arch;
    if (arch_parse_name(name, &kind, &arch))
        return is_within_limit(toolkit, arch.number);
    return !text_after(name, "all") ||
           toolkit_numbers(toolkit).count == listed_numbers(toolkit).count;
}

bool toolkit_has(const Toolkit *toolkit, Kind kind, Arch arch)
{
    return toolkit_has_name(toolkit, arch_name(kind, arch));
}

int toolkit_number_for(const Toolkit *toolkit, Kind kind, int gpu)
{
    if (toolkit_has(toolkit, kind, arch_plain(gpu)))
        return gpu;
    int other = arch_other_name(gpu);
    return other != gpu && toolkit_has(toolkit, kind, arch_plain(other)) ? other : 0;
}

int toolkit_substitute(const Toolkit *toolkit, Kind kind, int number)
{
    Numbers numbers = toolkit_numbers(toolkit);
    for (size_t i = numbers.count; i-- > 1;) {
        int candidate = numbers.items[i];
        if (candidate <= number && !arch_is_tegra(candidate) &&
            toolkit_has(toolkit, kind, arch_plain(candidate)))
            return candidate;
    }
    return numbers.count ? numbers.items[0] : number;
}

int toolkit_default(const Toolkit *toolkit)
{
    const char *initial = catalog_nearest(toolkit->version)->initial;
    return toolkit_substitute(toolkit, KIND_SASS, text_take_number(&initial));
}

bool toolkit_takes_value(const Toolkit *toolkit, const char *option)
{
    // Spares a search for each of a command's -I and -L paths.
    if (strchr(option, '/'))
        return false;
    const char *listed = *toolkit->value_options ? toolkit->value_options : usual_value_options;
    if (text_has_word(listed, option))
        return !text_has_word(optional_value_options, option);
    return text_has_word(unlisted_value_options, option);
}

// An unknown version counts as the newest.
static bool is_up_to(const Toolkit *toolkit, int version)
{
    return toolkit->version && toolkit->version <= version;
}

bool toolkit_reads_variables(const Toolkit *toolkit)
{
    return !is_up_to(toolkit, VERSION(10, 2));
}

bool toolkit_empty_value_takes_next(const Toolkit *toolkit)
{
    return is_up_to(toolkit, VERSION(11, 8));
}

bool toolkit_groups_brackets(const Toolkit *toolkit)
{
    return is_up_to(toolkit, VERSION(12, 0));
}

bool toolkit_checks_every_arch(const Toolkit *toolkit)
{
    return is_up_to(toolkit, VERSION(12, 4));
}

bool toolkit_has_ltoir_mode(const Toolkit *toolkit)
{
    return !is_up_to(toolkit, VERSION(12, 6));
}

bool toolkit_has_lto_flag(const Toolkit *toolkit)
{
    return !is_up_to(toolkit, VERSION(11, 8));
}

bool toolkit_crashes_on_lto_keyword(const Toolkit *toolkit)
{
    return toolkit->version == VERSION(12, 0);
}

bool toolkit_refuses_family_code(const Toolkit *toolkit, Image image)
{
    return is_up_to(toolkit, VERSION(13, 0)) && image.code.suffix == 'f' && !image.source.suffix &&
           image.source.number / 10 < image.code.number / 10 &&
           toolkit_has(toolkit, image.kind, image.code);
}
