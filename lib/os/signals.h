// Holds back the signals that would end or stop us, so that we can pass them on and clean up.
#ifndef SIGNALS_H
#define SIGNALS_H

#include "base/text.h"

void signals_hold(void);
// Back to the signal state that we inherited. Does nothing unless they are held.
void signals_release(void);
// Waits for a held signal or for SIGCHLD, and returns its number.
int signals_next(void);
// The same, but on Linux it gives up after a tenth of a second, and returns 0.
int signals_next_soon(void);
// Whether that signal is waiting.
bool signals_is_pending(int number);
// The same, but it then no longer is.
bool signals_consume(int number);
// Lets the signal do to us what it usually does.
void signals_take(int number);
// Whether its usual effect is to stop a process, or to let it go on.
bool signals_is_job_control(int number);

// Makes the next program start with the fatal signals held, so that it outlives them. Returns what
// that program's own child must give to signals_inherit.
const char *signals_block_for_child(void);
void signals_inherit(const char *blocked_list);

#endif
