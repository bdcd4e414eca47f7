// How the library in preload/ asks the program about NVRTC.
#ifndef NVRTC_PROTOCOL_H
#define NVRTC_PROTOCOL_H

// nvcc-shim --refused-by-nvrtc LIBRARY RELEASE SUPPORTED-NUMBERS TARGET ordinary|as-asked [-dlto]
// Prints the target to compile for on one line, which is empty if the refusal stands. The next line
// has the .version and the .target to give its PTX, or is empty. The rest is a header to read
// first.
#define PRELOAD_NVRTC_COMMAND "--refused-by-nvrtc"
enum { PRELOAD_NVRTC_LEAST_WORDS = 5 };

#endif
