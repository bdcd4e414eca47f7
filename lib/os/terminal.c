#include "os/terminal.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

void terminal_copy_size(int from, int to)
{
    struct winsize size = {0};
    ioctl(from, TIOCGWINSZ, &size);
    ioctl(to, TIOCSWINSZ, &size);
}

bool terminal_open_like(int real, int ends[2])
{
    ends[0] = posix_openpt(O_RDWR | O_NOCTTY);
    const char *name = grantpt(ends[0]) == 0 && unlockpt(ends[0]) == 0 ? ptsname(ends[0]) : "";
    ends[1] = open(name ? name : "", O_RDWR | O_NOCTTY);
    if (ends[1] < 0) {
        close(ends[0]);
        return false;
    }
    struct termios modes = {0};
    tcgetattr(real, &modes);
    // The real terminal adds the carriage returns.
    modes.c_oflag &= ~(tcflag_t)OPOST;
    tcsetattr(ends[1], TCSANOW, &modes);
    terminal_copy_size(real, ends[1]);
    return true;
}
