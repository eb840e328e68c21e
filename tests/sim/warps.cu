/* SPDX-License-Identifier: MIT */
/* Runs the kernel of the section of h100-warps.txt that its argument names, and prints that. */
#include "recorded.cuh"

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <stdio.h>
#include <string.h>

namespace cg = cooperative_groups;

enum { ANSWERS = 4, MOST_THREADS = 1024 };

/* A kernel leaves each thread's answers here. Its `n` is 8, which the compiler must not know. */
__device__ unsigned answers[MOST_THREADS][ANSWERS];
#define OWN answers[threadIdx.x]

__device__ unsigned active(void)
{
    return __activemask();
}

template <class T> __device__ T sum_of_active(T value)
{
#if defined __CUDA_ARCH__ && __CUDA_ARCH__ < 800
    return value * __popc(active());
#else
    return __reduce_add_sync(active(), value);
#endif
}

__global__ void mask_in_each_branch(unsigned n)
{
    if (threadIdx.x < n)
        OWN[0] = active();
    else
        OWN[1] = active();
    OWN[2] = __activemask();
}

__global__ void sum_in_each_branch(unsigned n)
{
    if (threadIdx.x < n)
        OWN[0] = sum_of_active(1u);
    else if (sum_of_active(2u) > 64)
        __trap();
}

__global__ void mask_in_nested_branches(unsigned n)
{
    if (threadIdx.x < 2 * n) {
        if (threadIdx.x >= n)
            OWN[0] = active();
        OWN[1] = active();
    }
    OWN[2] = active();
}

__global__ void mask_in_an_uneven_loop(unsigned n)
{
    for (unsigned turn = 0; turn < threadIdx.x / n; turn++)
        OWN[turn] = active();
    OWN[3] = active();
}

__global__ void mask_after_a_return(unsigned n)
{
    if (threadIdx.x % 32 >= 2 * n)
        return;
    OWN[0] = active();
    OWN[1] = __ballot_sync(active(), threadIdx.x % 2 == 0);
}

__global__ void partial_tile(unsigned)
{
    cg::thread_block block = cg::this_thread_block();
    cg::thread_block_tile<32> warp = cg::tiled_partition<32>(block);
    OWN[0] = cg::tiled_partition(block, 32).size();
    OWN[1] = cg::tiled_partition(block, 16).size();
    OWN[2] = warp.meta_group_size();
    OWN[3] = cg::reduce(warp, 1, cg::plus<int>());
}

__global__ void shared_bytes_left_out(unsigned)
{
    extern __shared__ unsigned cells[];
    cells[threadIdx.x] = threadIdx.x;
    __syncthreads();
    OWN[0] = cells[MOST_THREADS - 1 - threadIdx.x];
}

static const struct section {
    const char *name;
    void (*kernel)(unsigned);
    unsigned threads;
} sections[] = {{"mask_in_each_branch", mask_in_each_branch, 32},
                {"sum_in_each_branch", sum_in_each_branch, 32},
                {"mask_in_nested_branches", mask_in_nested_branches, 32},
                {"mask_in_an_uneven_loop", mask_in_an_uneven_loop, 32},
                {"mask_after_a_return", mask_after_a_return, 40},
                {"partial_tile", partial_tile, 40},
                {"shared_bytes_left_out", shared_bytes_left_out, MOST_THREADS}};

/* A line for each thread whose answers are not those of the thread before. */
static void run(const struct section *section)
{
    static unsigned got[MOST_THREADS][ANSWERS];
    section->kernel<<<1, section->threads>>>(8);
    cudaError_t error = cudaMemcpyFromSymbol(got, answers, sizeof got);
    puts(cudaGetErrorName(error));
    for (unsigned t = 0; !error && t < section->threads; t++)
        if (t == 0 || memcmp(got[t], got[t - 1], sizeof got[t]) != 0)
            printf("from thread %u: %x %x %x %x\n", t, got[t][0], got[t][1], got[t][2], got[t][3]);
}

int main(int, char **argv)
{
    recorded_device_or_exit();
    for (const section &s : sections)
        if (strcmp(s.name, argv[1]) == 0)
            run(&s);
    return 0;
}
