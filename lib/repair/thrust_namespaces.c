#include "repair/thrust_namespaces.h"

#include <ctype.h>
#include <string.h>

#define OPENING "\nnamespace cuda"
#define CUB_IN_THRUST "namespace cub\n{\nusing namespace CUB_NS_QUALIFIER;\n}"
#define ALIASES                                                                                    \
    "namespace cub = CUB_NS_QUALIFIER;\n"                                                          \
    "THRUST_NAMESPACE_END namespace cuda {} THRUST_NAMESPACE_BEGIN\n"                              \
    "namespace cuda = ::cuda;\n"
// The two names of thrust::cuda that programs use. Any other then fails to compile.
#define POLICIES                                                                                   \
    "\nnamespace cuda {\nusing THRUST_NS_QUALIFIER::cuda_cub::par;\n"                              \
    "using THRUST_NS_QUALIFIER::cuda_cub::par_nosync;\n}\n"

// thrust::system::cuda is opened right after its parent's brace.
static bool opens_cuda_in_thrust(const char *text, const char *opening)
{
    const char *before = opening;
    while (before > text && isspace((unsigned char)*before))
        before--;
    return *before != '{' && isspace((unsigned char)opening[strlen(OPENING)]);
}

// thrust::cuda only repeats the names of thrust::system::cuda, so no type or function moves.
static const char *with_aliases(const char *name, const char *text)
{
    (void)name;
    Buffer result = {0};
    const char *rest = text;
    for (const char *at; (at = strstr(rest, OPENING)); rest = at + strlen(OPENING)) {
        buffer_add_bytes(&result, rest, (size_t)(at - rest));
        buffer_add(&result, opens_cuda_in_thrust(text, at) ? OPENING "_unused" : OPENING);
    }
    buffer_add(&result, rest);
    if (strstr(text, "using thrust::cuda_cub::par;"))
        buffer_add(&result, POLICIES);
    const char *edited = text_replace(buffer_text(&result), CUB_IN_THRUST, ALIASES);
    edited = text_replace(edited, "thrust::cuda::", "thrust::system::cuda::");
    edited = text_replace(edited, " cuda::tag", " thrust::system::cuda::tag");
    return text_equal(edited, text) ? NULL : edited;
}

GeneratedFiles thrust_namespaces_files(const char *cccl)
{
    return derived_copies(cccl, STRINGS("thrust/system/cuda"), with_aliases);
}
