// The least that a wrapper can do.
#include <unistd.h>

#ifndef COMPILER
#define COMPILER "nvcc"
#endif

int main(int argc, char **argv)
{
    (void)argc;
    argv[0] = COMPILER;
    return execv(argv[0], argv);
}
