// A compiler that does nothing, except to describe itself as CUDA 11.2 when the shim asks.
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--version") == 0)
        puts("Cuda compilation tools, release 11.2, V11.2.152");
    if (argc == 2 && strcmp(argv[1], "--help") == 0)
        puts("--gpu-architecture <arch> (-arch)\n  Allowed values for this option: "
             "'compute_35','compute_37','compute_50','compute_52','compute_53','compute_60','"
             "compute_61','compute_62','compute_70','compute_72','compute_75','compute_80','"
             "compute_86','lto_35','lto_37','lto_50','lto_52','lto_53','lto_60','lto_61','lto_62','"
             "lto_70','lto_72','lto_75','lto_80','lto_86','sm_35','sm_37','sm_50','sm_52','sm_53','"
             "sm_60','sm_61','sm_62','sm_70','sm_72','sm_75','sm_80','sm_86'.");
    return 0;
}
