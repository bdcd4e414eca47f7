// Input: all that an nvcc prints. Whatever is made of it must do for planning.
#include "harness.h"

#include "base/version.h"
#include "nvcc/tool_output.h"

#include <string.h>

void fuzz_one(const char *bytes, size_t length)
{
    (void)length;
    const char *version = tool_output_version(bytes);
    REQUIRE(!*version || version_parse(version));
    Strings variables = tool_output_variables(bytes);
    FOR_EACH (const char *, edit, variables)
        REQUIRE(strchr(*edit, '=') && **edit != '=');
    REQUIRE(strstr(bytes, tool_output_variable(variables, "TOP")));

    Toolkit toolkit = {version_parse(version), version,
                       tool_output_targets(bytes, "--gpu-architecture")};
    Scene scene = {{toolkit, tool_output_value_options(bytes)}, .settings = settings_defaults()};
    REQUIRE(!*toolkit.names || toolkit_numbers(&toolkit).count);
    harness_check(&scene, STRINGS("k.cu", "-arch=sm_90a"), "", "");
    harness_check(&scene, STRINGS("k.cu", "-gencode", "arch=compute_30,code=sm_35"), "", "");
    harness_check(&scene, STRINGS("k.cu", "-arch=ALL-MAJOR"), "", "");
}
