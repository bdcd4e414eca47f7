// Turns the target options into the order that they place, by the rules "Keywords" and "Spelling".
#ifndef READ_H
#define READ_H

#include "nvcc/request.h"
#include "target/gpus.h"
#include "target/order.h"

typedef struct {
    Order order;
    Note failure;   // why there is no order, or no way to rewrite it
    bool is_whole;  // the order is known all the same
    Notes repairs;  // what nvcc would refuse in the spelling
    Notes losses;   // what the order leaves out
    Notes warnings; // what it had to assume

    ImageKind arch_kind;      // how the -arch that counts was spelled
    const char *kept_keyword; // an -arch keyword that nvcc can expand itself, or NULL
    Images keyword_images;    // what it expands to
} Reading;

// `toolkit` is `installed` without what max_arch rules out.
Reading read_targets(const Request *request, const Toolkit *installed, const Toolkit *toolkit,
                     const Gpus *gpus);

#endif
