// Input: a scene, then PREPEND|APPEND|one argument on each line.
#include "harness.h"

void fuzz_one(const char *bytes, size_t length)
{
    Scene scene = harness_scene(bytes, length);
    const char *prepend = harness_cut(&scene.text, '|');
    const char *append = harness_cut(&scene.text, '|');
    harness_set_files("-DA=\"1 2\" -arch sm_90", "-O2");
    harness_check(&scene, harness_lines(scene.text), prepend, append);
}
