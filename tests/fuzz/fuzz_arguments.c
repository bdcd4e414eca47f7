// Input: a scene, then one argument on each line.
#include "harness.h"

void fuzz_one(const char *bytes, size_t length)
{
    Scene scene = harness_scene(bytes, length);
    harness_set_files("-DA=\"1 2\" -arch sm_90 -optf b", "-gencode arch=compute_35,code=sm_35");
    harness_check(&scene, harness_lines(scene.text), "", "");
}
