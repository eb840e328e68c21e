/* SPDX-License-Identifier: MIT */
/* The kernels' heap, launches from a kernel, cooperative launches and coalesced groups. */
#include "../cases.cuh"
#include "primer.h"

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <initializer_list>

namespace cg = cooperative_groups;

/* Large enough for several cores, which have joined before the late blocks run. */
enum { BLOCKS = 1200, THREADS = 128, N = BLOCKS * THREADS, LATE = 1100 };

struct Shape {
    __device__ virtual int area() const = 0;
    __device__ virtual ~Shape()
    {
    }
};

struct Square : Shape {
    int *side;
    __device__ explicit Square(int length) : side(new int(length))
    {
    }
    __device__ int area() const override
    {
        return *side * *side;
    }
    __device__ ~Square() override
    {
        delete side;
    }
};

__global__ void make_squares(Shape **shapes)
{
    shapes[THREAD] = new Square(THREAD);
}

__global__ void sum_areas(Shape **shapes, int *total)
{
    if (threadIdx.x < 10)
        atomicAdd(total, shapes[threadIdx.x]->area());
}

__global__ void delete_shapes(Shape **shapes)
{
    delete shapes[THREAD];
}

CASE(objects_outlive_the_kernel_that_made_them)
{
    Array<Shape *> shapes(10);
    Array<int> total(1, 0, 0);
    make_squares<<<2, 5>>>(shapes.d);
    sum_areas<<<BLOCKS, THREADS>>>(shapes.d, total.d);
    delete_shapes<<<1, 10>>>(shapes.d);
    REQUIRE(total[0] == 285 * BLOCKS);
}

__global__ void make_counters(int **counters)
{
    *counters = (int *)memset(malloc(BLOCKS * sizeof(int)), 0, BLOCKS * sizeof(int));
}

/* In all they take far more than the heap holds. */
__global__ void count_through_the_heap(int **counters)
{
    if (threadIdx.x == 0)
        (*counters)[blockIdx.x]++;
    if (blockIdx.x < LATE)
        return;
    char *own = (char *)malloc(2000);
    if (own)
        own[1999] = 1;
    free(own);
}

__global__ void sum_counters(int **counters, int *total)
{
    for (int i = 0; i < BLOCKS; i++)
        *total += (*counters)[i];
    free(*counters);
}

CASE(late_blocks_allocate_and_nothing_runs_twice)
{
    Array<int *> counters(1);
    Array<int> total(1, 0, 0);
    make_counters<<<1, 1>>>(counters.d);
    count_through_the_heap<<<BLOCKS, THREADS>>>(counters.d);
    sum_counters<<<1, 1>>>(counters.d, total.d);
    REQUIRE(total[0] == BLOCKS);
}

template <class T> __global__ void quicksort(T *x, int n)
{
    int low = 0, high = n - 1;
    for (T pivot = x[n / 2]; low <= high;) {
        while (x[low] < pivot)
            low++;
        while (x[high] > pivot)
            high--;
        if (low <= high) {
            T kept = x[low];
            x[low++] = x[high];
            x[high--] = kept;
        }
    }
    if (high > 0)
        quicksort<<<1, 1, 0, cudaStreamFireAndForget>>>(x, high + 1);
    if (low < n - 1)
        quicksort<<<1, 1, 0, cudaStreamFireAndForget>>>(x + low, n - low);
}

__global__ void scramble(int *x)
{
    x[THREAD] = THREAD * 37 % 101;
}

CASE(a_kernel_launches_itself)
{
    Array<int> x(101);
    scramble<<<1, 101>>>(x.d);
    quicksort<<<1, 1>>>(x.d, 101);
    for (int i = 0; i < 101; i++)
        REQUIRE(x[i] == i);
}

struct Step {
    int *x;
    int factor, addend;
};

__global__ void apply(Step step)
{
    step.x[THREAD] = step.x[THREAD] * step.factor + step.addend;
}

__device__ void launch_step(void (*kernel)(Step), Step step, unsigned blocks, cudaStream_t stream)
{
    kernel<<<blocks, THREADS, 0, stream>>>(step);
    step.factor = -1;
}

__global__ void launch_late(int *x)
{
    x[THREAD] += 1;
    __syncthreads();
    if (blockIdx.x < LATE || threadIdx.x != 5)
        return;
    int *own = x + blockIdx.x * THREADS;
    if (blockIdx.x == LATE)
        launch_step(apply, Step{x, 10, 0}, BLOCKS, cudaStreamTailLaunch);
    launch_step(apply, Step{own, 2, 1}, 1, 0);
    launch_step(apply, Step{own, 3, 0}, 1, 0);
}

CASE(late_blocks_launch_and_the_tail_comes_after_all)
{
    Array<int> x(N, 0, 1);
    launch_late<<<BLOCKS, THREADS>>>(x.d);
    for (int i : {0, LATE * THREADS - 1, LATE * THREADS, N - 1})
        REQUIRE(x[i] == 10 * (i < LATE * THREADS ? i + 1 : 3 * (2 * (i + 1) + 1)));
}

__global__ void add_up(int *parts, int n)
{
    for (int i = 1; i < n; i++)
        parts[0] += parts[i];
}

__global__ void launch_from_the_last_block(int *parts, unsigned *done)
{
    parts[blockIdx.x] = blockIdx.x;
    __threadfence();
    if (atomicInc(done, gridDim.x) == gridDim.x - 1)
        add_up<<<1, 1>>>(parts, gridDim.x);
}

CASE(the_last_block_hands_all_the_work_to_its_child)
{
    Array<int> parts(10);
    Array<unsigned> done(1, 0, 0);
    launch_from_the_last_block<<<10, 1>>>(parts.d, done.d);
    REQUIRE(parts[0] == 45);
}

/* Each round, every block takes the next one's row. A sum in each kind of memory follows along. */
__global__ void pass_rows_round(int *x, int *sums, int rounds)
{
    cg::grid_group grid = cg::this_grid();
    __shared__ int fixed[64];
    extern __shared__ short dynamic[];
    unsigned t = cg::this_thread_block().thread_rank(), size = cg::this_thread_block().size();
    unsigned i = grid.thread_rank();
    int own[2] = {0, 0};
    fixed[t] = dynamic[t] = 0;
    for (int round = 0; round < rounds; round++) {
        int taken = x[(i + size) % grid.size()];
        own[round % 2] += taken;
        fixed[t] += taken;
        dynamic[t] += (short)taken;
        grid.sync();
        x[i] = taken;
        cg::sync(grid);
    }
    sums[i] = own[0] + own[1] + fixed[size - 1 - t] + 2 * dynamic[t];
}

CASE(locals_and_shared_memory_outlast_a_grid_sync)
{
    enum { SIZE = 40, ALL = 6 * SIZE };
    int rounds = 3;
    Array<int> x(ALL, 0, 1), sums(ALL);
    void *arguments[] = {&x.d, &sums.d, &rounds};
    CUDA_CHECK(cudaLaunchCooperativeKernel((void *)pass_rows_round, dim3(3, 2), dim3(8, 5),
                                           arguments, SIZE * sizeof(short)));
    for (int i = 0; i < ALL; i++) {
        int mirror = i / SIZE * SIZE + SIZE - 1 - i % SIZE, want = 0;
        for (int round = 1; round <= rounds; round++)
            want += 3 * ((i + round * SIZE) % ALL) + (mirror + round * SIZE) % ALL;
        REQUIRE(x[i] == (i + rounds * SIZE) % ALL && sums[i] == want);
    }
}

__device__ int next_ticket(int *counter)
{
    cg::coalesced_group active = cg::coalesced_threads();
    int first = 0;
    if (active.thread_rank() == 0)
        first = atomicAdd(counter, active.size());
    return active.shfl(first, 0) + active.thread_rank();
}

__global__ void sort_by_threes(int *counters, int *seen)
{
    if (THREAD % 3 == 0)
        seen[next_ticket(&counters[0])]++;
    else
        seen[100 + next_ticket(&counters[1])]++;
}

CASE(the_threads_of_each_branch_share_one_atomic)
{
    Array<int> counters(2, 0, 0), seen(300, 0, 0);
    sort_by_threes<<<3, 100>>>(counters.d, seen.d);
    for (int i = 0; i < 300; i++)
        REQUIRE(seen[i] == 1);
}

__global__ void total_by_label(float *before, float *totals)
{
    cg::thread_block_tile<32> warp = cg::tiled_partition<32>(cg::this_thread_block());
    cg::coalesced_group same = cg::labeled_partition(warp, threadIdx.x % 5);
    before[threadIdx.x] = cg::exclusive_scan(same, (float)threadIdx.x);
    totals[threadIdx.x] = cg::reduce(same, (float)threadIdx.x, cg::plus<float>());
}

CASE(lanes_with_one_label_scan_together)
{
    Array<float> before(64), totals(64);
    total_by_label<<<1, 64>>>(before.d, totals.d);
    for (int i = 0; i < 64; i++) {
        int earlier = 0, all = 0;
        for (int j = i / 32 * 32; j < i / 32 * 32 + 32; j++) {
            all += j % 5 == i % 5 ? j : 0;
            earlier += j % 5 == i % 5 && j < i ? j : 0;
        }
        REQUIRE(before[i] == earlier && totals[i] == all);
    }
}
