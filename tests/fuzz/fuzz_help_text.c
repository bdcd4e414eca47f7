// Input: all that an nvcc prints. Whatever is made of it must do for planning.
#include "harness.h"

#include "help_text.h"
#include "version.h"

#include <string.h>

void fuzz_one(const char *bytes, size_t length)
{
    (void)length;
    const char *version = help_text_version(bytes);
    REQUIRE(!*version || version_parse(version));
    Strings variables = help_text_variables(bytes);
    FOR_EACH (const char *, edit, variables)
        REQUIRE(strchr(*edit, '=') && **edit != '=');
    REQUIRE(strstr(bytes, help_text_variable(variables, "TOP")));

    Scene scene = {.toolkit = {.version = version_parse(version),
                               .full_version = version,
                               .names = help_text_targets(bytes, "--gpu-architecture"),
                               .value_options = help_text_value_options(bytes)}};
    REQUIRE(!*scene.toolkit.names || toolkit_numbers(&scene.toolkit).count);
    harness_check(&scene, STRINGS("k.cu", "-arch=sm_90a"), "", "");
    harness_check(&scene, STRINGS("k.cu", "-gencode", "arch=compute_30,code=sm_35"), "", "");
    harness_check(&scene, STRINGS("k.cu", "-arch=ALL-MAJOR"), "", "");
}
