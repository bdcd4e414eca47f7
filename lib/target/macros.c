#include "target/macros.h"

#include "base/version.h"
#include "target/catalog.h"

Strings macros_for_arch(Arch arch, int version)
{
    const Release *first = catalog_first_with(arch);
    bool is_specific = !first || !catalog_has_quirk(version, QUIRK_NO_SPECIFIC_MACROS) ||
                       !catalog_has_quirk(version_parse(first->version), QUIRK_NO_SPECIFIC_MACROS);
    Strings macros = STRINGS(text_format("-D__CUDA_ARCH__=%d0", arch.number));
    if (arch.suffix == 'a')
        LIST_PUSH(&macros, text_format("-D__CUDA_ARCH_FEAT_SM%d_ALL", arch.number));
    if (arch.suffix == 'a' && is_specific)
        LIST_PUSH(&macros, text_format("-D__CUDA_ARCH_SPECIFIC__=%d0", arch.number));
    if (arch.suffix && is_specific)
        LIST_PUSH(&macros, text_format("-D__CUDA_ARCH_FAMILY_SPECIFIC__=%d0", arch.number));
    return macros;
}
