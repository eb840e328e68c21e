/* SPDX-License-Identifier: MIT */
/* Cooperative groups: the block, its tiles of up to 32 threads, coalesced groups and the grid. */
#ifndef __SIM_COOPERATIVE_GROUPS_H
#define __SIM_COOPERATIVE_GROUPS_H
#pragma GCC system_header

#include "cuda_runtime.h"

/* NVIDIA's header brings these in, and programs rely on it. */
#include <assert.h>
#include <float.h>
#include <stdint.h>
#include <stdio.h>

namespace cooperative_groups
{

class grid_group;

/* Some lanes of the thread's warp or, when there is no mask, the whole block. */
class thread_group
{
  public:
    __SIM_INLINE explicit thread_group(unsigned lanes) : mask(lanes)
    {
    }
    __SIM_INLINE thread_group(const grid_group &) : mask(0), is_grid(true)
    {
    }
    __SIM_INLINE unsigned size() const
    {
        refuse_grid();
        return mask ? __popc(mask) : block_size();
    }
    __SIM_INLINE unsigned num_threads() const
    {
        return size();
    }
    __SIM_INLINE unsigned thread_rank() const
    {
        refuse_grid();
        return mask ? __popc(mask & ((1u << block_rank() % 32) - 1)) : block_rank();
    }
    __SIM_INLINE void sync() const
    {
        refuse_grid();
        mask ? __syncwarp(mask) : __syncthreads();
    }

  protected:
    unsigned mask;
    bool is_grid = false;

    /* nvcc converts a grid too, but only tiled_partition then works on it. */
    __SIM_INLINE void refuse_grid() const
    {
        if (is_grid)
            __sim_grid_as_thread_group();
    }
    static __SIM_INLINE unsigned block_size()
    {
        return blockDim.x * blockDim.y * blockDim.z;
    }
    static __SIM_INLINE unsigned block_rank()
    {
        return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
    }
    static __SIM_INLINE unsigned tile_mask(unsigned size)
    {
        return 0xffffffffu >> (32 - size) << (block_rank() % 32 / size * size);
    }

    /* Any small plain type travels as its bits, eight bytes at a time. */
    template <class T>
    __SIM_INLINE T shuffle(__sim_warp_op op, T value, int argument, int width) const
    {
        static_assert(sizeof(T) <= 32, "a group shuffles at most 32 bytes at once");
        __sim_u64 words[(sizeof(T) + 7) / 8] = {};
        __builtin_memcpy(words, (void *)&value, sizeof value);
        for (__sim_u64 &word : words)
            word = __sim_warp(op, mask, word, argument, width);
        __builtin_memcpy((void *)&value, words, sizeof value);
        return value;
    }

    friend thread_group tiled_partition(const thread_group &parent, unsigned size);
};

class thread_block : public thread_group
{
  public:
    __SIM_INLINE thread_block() : thread_group(0)
    {
    }
    static __SIM_INLINE void sync()
    {
        __syncthreads();
    }
    static __SIM_INLINE unsigned size()
    {
        return block_size();
    }
    static __SIM_INLINE unsigned num_threads()
    {
        return block_size();
    }
    static __SIM_INLINE unsigned thread_rank()
    {
        return block_rank();
    }
    static __SIM_INLINE dim3 group_index()
    {
        return blockIdx;
    }
    static __SIM_INLINE dim3 thread_index()
    {
        return threadIdx;
    }
    static __SIM_INLINE dim3 group_dim()
    {
        return blockDim;
    }
    static __SIM_INLINE dim3 dim_threads()
    {
        return blockDim;
    }
};

template <unsigned Size, class Parent = void> class thread_block_tile : public thread_group
{
    static_assert(Size > 0 && Size <= 32 && (Size & (Size - 1)) == 0,
                  "the simulator's tiles have 1, 2, 4, 8, 16 or 32 threads");

  public:
    __SIM_INLINE explicit thread_block_tile(const thread_group &parent)
        : thread_group(tile_mask(Size)), rank(parent.thread_rank() / Size),
          count((parent.size() + Size - 1) / Size)
    {
    }
    thread_block_tile(const grid_group &) = delete;
    template <class Other>
    __SIM_INLINE thread_block_tile(const thread_block_tile<Size, Other> &tile)
        : thread_group(tile), rank(tile.meta_group_rank()), count(tile.meta_group_size())
    {
    }

    static constexpr unsigned size()
    {
        return Size;
    }
    static constexpr unsigned num_threads()
    {
        return Size;
    }
    __SIM_INLINE unsigned meta_group_rank() const
    {
        return rank;
    }
    __SIM_INLINE unsigned meta_group_size() const
    {
        return count;
    }
    template <class T> __SIM_INLINE T shfl(T value, int from) const
    {
        return shuffle(__SIM_SHFL, value, from, Size);
    }
    template <class T> __SIM_INLINE T shfl_up(T value, unsigned delta) const
    {
        return shuffle(__SIM_SHFL_UP, value, (int)delta, Size);
    }
    template <class T> __SIM_INLINE T shfl_down(T value, unsigned delta) const
    {
        return shuffle(__SIM_SHFL_DOWN, value, (int)delta, Size);
    }
    template <class T> __SIM_INLINE T shfl_xor(T value, int lanes) const
    {
        return shuffle(__SIM_SHFL_XOR, value, lanes, Size);
    }
    __SIM_INLINE int any(int predicate) const
    {
        return __any_sync(mask, predicate);
    }
    __SIM_INLINE int all(int predicate) const
    {
        return __all_sync(mask, predicate);
    }
    __SIM_INLINE unsigned ballot(int predicate) const
    {
        return __ballot_sync(mask, predicate) >> (__ffs(mask) - 1);
    }
    template <class T> __SIM_INLINE unsigned match_any(T value) const
    {
        return __match_any_sync(mask, value) >> (__ffs(mask) - 1);
    }
    template <class T> __SIM_INLINE unsigned match_all(T value, int &all_equal) const
    {
        return __match_all_sync(mask, value, &all_equal) >> (__ffs(mask) - 1);
    }

  private:
    unsigned rank, count;
};

#include "primer/coalesced_groups.h"

class grid_group
{
  public:
    static __SIM_INLINE __sim_u64 num_blocks()
    {
        return (__sim_u64)gridDim.x * gridDim.y * gridDim.z;
    }
    static __SIM_INLINE __sim_u64 block_rank()
    {
        return blockIdx.x + gridDim.x * (blockIdx.y + (__sim_u64)gridDim.y * blockIdx.z);
    }
    static __SIM_INLINE __sim_u64 size()
    {
        return num_blocks() * thread_block().size();
    }
    static __SIM_INLINE __sim_u64 num_threads()
    {
        return size();
    }
    static __SIM_INLINE __sim_u64 thread_rank()
    {
        return block_rank() * thread_block().size() + thread_block().thread_rank();
    }
    static __SIM_INLINE dim3 block_index()
    {
        return blockIdx;
    }
    static __SIM_INLINE dim3 dim_blocks()
    {
        return gridDim;
    }
    static __SIM_INLINE dim3 group_dim()
    {
        return gridDim;
    }
    static __SIM_INLINE dim3 dim_threads()
    {
        return dim3(gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z);
    }
    static __SIM_INLINE dim3 thread_index()
    {
        return dim3(blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
                    blockIdx.z * blockDim.z + threadIdx.z);
    }
    static __SIM_INLINE bool is_valid()
    {
        return __sim_grid_is_cooperative();
    }
    static __SIM_INLINE void sync()
    {
        __sim_grid_sync();
    }
};

__SIM_INLINE thread_block this_thread_block()
{
    return thread_block();
}

__SIM_INLINE grid_group this_grid()
{
    return grid_group();
}

template <unsigned Size, class Parent>
__SIM_INLINE thread_block_tile<Size, Parent> tiled_partition(const Parent &parent)
{
    return thread_block_tile<Size, Parent>(parent);
}

inline thread_group tiled_partition(const thread_group &, unsigned size)
{
    if (size == 0 || size > 32 || (size & (size - 1)) != 0)
        __trap();
    /* The last tile has only the threads that are left. */
    unsigned left = thread_group::block_size() - thread_group::block_rank() / 32 * 32;
    return thread_group(thread_group::tile_mask(size) & (left < 32 ? (1u << left) - 1 : ~0u));
}

__SIM_INLINE thread_block_tile<1> this_thread()
{
    return thread_block_tile<1>(thread_block());
}

template <class Group> __SIM_INLINE auto thread_rank(const Group &group)
{
    return group.thread_rank();
}

template <class Group> __SIM_INLINE auto group_size(const Group &group)
{
    return group.size();
}

template <class Group> __SIM_INLINE void sync(const Group &group)
{
    group.sync();
}

template <class Group, class Function, class... Arguments>
__SIM_INLINE void invoke_one(const Group &group, Function &&function, Arguments &&...arguments)
{
    if (group.thread_rank() == 0)
        function(static_cast<Arguments &&>(arguments)...);
}

template <class Group, class Function, class... Arguments>
__SIM_INLINE auto invoke_one_broadcast(const Group &group, Function &&function,
                                       Arguments &&...arguments)
{
    typename std::decay<decltype(function(static_cast<Arguments &&>(arguments)...))>::type result{};
    if (group.thread_rank() == 0)
        result = function(static_cast<Arguments &&>(arguments)...);
    return group.shfl(result, 0);
}

} /* namespace cooperative_groups */

#endif
