// An nvcc of CUDA 10.2 that prints what it inherited.
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

extern char **environ;

int main(int argc, char **argv)
{
    if (argc == 2 && strncmp(argv[1], "--", 2) == 0)
        return puts("Cuda compilation tools, release 10.2, V10.2.89") < 0;
    sigset_t blocked, pending;
    sigprocmask(SIG_BLOCK, NULL, &blocked);
    sigpending(&pending);
    for (int number = 1; number < 32; number++) {
        struct sigaction action;
        sigaction(number, NULL, &action);
        printf("signal %d: ignored %d, blocked %d, pending %d\n", number,
               action.sa_handler == SIG_IGN, sigismember(&blocked, number),
               sigismember(&pending, number));
    }
    for (int descriptor = 0; descriptor < 256; descriptor++)
        if (fcntl(descriptor, F_GETFD) >= 0)
            printf("descriptor %d\n", descriptor);
    for (char **variable = environ; *variable; variable++)
        puts(*variable);
    for (int byte; (byte = getchar()) != EOF;)
        putchar(byte);
    return 0;
}
