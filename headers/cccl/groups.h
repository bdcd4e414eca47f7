/* Tiles of several warps, under the names that they had while they were experimental. */
#pragma once
#pragma GCC system_header
#if defined(__CUDACC__) && defined(__cplusplus)
#include <cooperative_groups.h>

namespace cooperative_groups
{
namespace experimental
{
template <unsigned CommunicationSize = 8, unsigned MaxBlockSize = 1024>
using block_tile_memory = cooperative_groups::block_tile_memory<MaxBlockSize>;
using cooperative_groups::this_thread_block;
using cooperative_groups::tiled_partition;
} // namespace experimental
} // namespace cooperative_groups
#endif
