// CUDA declares __shfl and its kin only below sm_70. Source that lacks them fails to compile, or
// worse, a project's overload for another type calls itself in their place.
#ifndef OLD_SHUFFLES_H
#define OLD_SHUFFLES_H

// Preprocessed source with those that it calls and lacks. NULL if it lacks none.
const char *old_shuffles_supply(const char *preprocessed);

#endif
