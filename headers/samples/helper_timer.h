/* The stopwatch of NVIDIA's samples. Its times are milliseconds. */
#pragma once
#pragma GCC system_header
#include <stddef.h>
#include <sys/time.h>

class StopWatchInterface
{
    double started, total;
    int laps;
    bool is_running;

    static double now()
    {
        timeval time;
        gettimeofday(&time, NULL);
        return time.tv_sec * 1e3 + time.tv_usec / 1e3;
    }

  public:
    /* clang-format off */
    StopWatchInterface() : started(0), total(0), laps(0), is_running(false) {}
    void start() { started = now(), is_running = true; }
    void stop() { total += now() - started, laps++, is_running = false; }
    void reset() { total = 0, laps = 0, started = is_running ? now() : started; }
    float getTime() { return float(total + (is_running ? now() - started : 0)); }
    float getAverageTime() { return laps ? float(total / laps) : 0; }
};

inline bool sdkCreateTimer(StopWatchInterface **timer) { return *timer = new StopWatchInterface; }
inline bool sdkDeleteTimer(StopWatchInterface **timer) { delete *timer; *timer = NULL; return true; }
inline bool sdkStartTimer(StopWatchInterface **timer) { if (*timer) (*timer)->start(); return true; }
inline bool sdkStopTimer(StopWatchInterface **timer) { if (*timer) (*timer)->stop(); return true; }
inline bool sdkResetTimer(StopWatchInterface **timer) { if (*timer) (*timer)->reset(); return true; }
inline float sdkGetTimerValue(StopWatchInterface **timer) { return *timer ? (*timer)->getTime() : 0; }
inline float sdkGetAverageTimerValue(StopWatchInterface **timer) { return *timer ? (*timer)->getAverageTime() : 0; }
/* clang-format on */
