// How the library in preload/ asks the program about NVRTC.
#ifndef NVRTC_PROTOCOL_H
#define NVRTC_PROTOCOL_H

// nvcc-shim --refused-by-nvrtc LIBRARY RELEASE SUPPORTED-NUMBERS TARGET [-dlto]
// Prints one line: the target to compile for, or nothing if the refusal stands.
#define PRELOAD_NVRTC_COMMAND "--refused-by-nvrtc"
enum { PRELOAD_NVRTC_LEAST_WORDS = 4 };

#endif
