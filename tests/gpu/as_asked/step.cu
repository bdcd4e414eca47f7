#if defined(NO_VOLATILE)
#define SLOTS __shared__ unsigned s[NT + 32];
#define FENCE __threadfence_block()
#elif defined(IN_GLOBAL)
#define SLOTS volatile unsigned *s = scratch + blockIdx.x * (NT + 32);
#elif defined(ONE_SYNCWARP)
#define TAIL __syncwarp();
#endif
#include "step.cuh"
int main()
{
    int bad = check_step();
    puts("");
    return bad;
}
