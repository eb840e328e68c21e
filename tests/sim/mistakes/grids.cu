/* SPDX-License-Identifier: MIT */
/* The kernels' heap, launches from a kernel, and cooperative launches. Each twin takes the advice. */
#include "../cases.cuh"

#include <cooperative_groups.h>

namespace cg = cooperative_groups;

__global__ void overrun_own_array(void)
{
    int *z = (int *)malloc(8 * sizeof(int));
    for (int i = 0; i < 8 + faulty; i++)
        /* heap_overrun error [out-of-bounds]: element 8 of an array of 8 | a kernel allocated the array here (32 bytes) */
        z[i] = i;
    free(z);
}

CASE(heap_overrun)
{
    overrun_own_array<<<2, 32>>>();
}

__global__ void read_new_array(int *out)
{
    int *z = faulty ? new int[4] : new int[4]();
    /* heap_unwritten error [uninitialized-read]: element 2 | what a kernel allocates is not zeroed */
    *out = z[2];
    delete[] z;
}

CASE(heap_unwritten)
{
    Array<int> out(1);
    read_new_array<<<1, 1>>>(out.d);
}

__global__ void read_after_delete(int *out)
{
    int *one = new int(5);
    if (faulty)
        delete one;
    int *other = new int(6);
    /* heap_use_after_delete error [use-after-free]: that has been freed | it was freed here */
    *out = *one;
    delete other;
    if (!faulty)
        delete one;
}

CASE(heap_use_after_delete)
{
    Array<int> out(1);
    read_after_delete<<<1, 1>>>(out.d);
}

enum how { WELL, TOO_EARLY, BY_ALL, WITHOUT_A_BARRIER };

__global__ void share_an_array(how how)
{
    __shared__ int *z;
    if (threadIdx.x == 0)
        z = (int *)malloc(blockDim.x * sizeof(int));
    __syncthreads();
    /* heap_race error [data-race]: writes it | which write lasts is luck */
    z[how == WITHOUT_A_BARRIER ? 0 : threadIdx.x] = threadIdx.x + 1;
    if (how != TOO_EARLY)
        __syncthreads();
    if (threadIdx.x == blockDim.x - 1 || how == BY_ALL)
        /* heap_freed_too_early error [use-after-free]: another thread of its block may still be using | put __syncthreads() before the free */
        /* heap_freed_by_all error [bad-free]: already freed | let one of them free it */
        free(z);
}

CASE(heap_freed_too_early)
{
    share_an_array<<<1, 32>>>(faulty ? TOO_EARLY : WELL);
}

CASE(heap_freed_by_all)
{
    share_an_array<<<1, 32>>>(faulty ? BY_ALL : WELL);
}

CASE(heap_race)
{
    share_an_array<<<1, 32>>>(faulty ? WITHOUT_A_BARRIER : WELL);
}

__global__ void give_back(char *pointer)
{
    /* heap_given_the_hosts_array error [bad-free]: an array that the host allocated | only the host can free it */
    /* heap_moved_pointer error [bad-free]: has moved from the start | keep the pointer */
    free(pointer);
}

CASE(heap_given_the_hosts_array)
{
    Array<char> z(4);
    give_back<<<1, 1>>>(faulty ? z.d : NULL);
}

__managed__ char *kept;

__global__ void take(size_t bytes)
{
    /* heap_leak warning [leak]: of 100 bytes, allocated here, is never freed | give it to free in a kernel */
    kept = (char *)malloc(bytes);
    /* heap_spent error [host-pointer-in-kernel]: through a null pointer | raise cudaLimitMallocHeapSize */
    kept[bytes - 1] = 1;
}

static char *taken(size_t bytes)
{
    take<<<1, 1>>>(bytes);
    return cudaDeviceSynchronize() ? NULL : kept;
}

CASE(heap_moved_pointer)
{
    give_back<<<1, 1>>>(taken(100) + faulty);
}

CASE(heap_leak)
{
    char *z = taken(100);
    give_back<<<1, 1>>>(faulty ? NULL : z);
}

CASE(heap_spent)
{
    give_back<<<1, 1>>>(taken(faulty ? 9 << 20 : 5 << 20));
}

CASE(heap_freed_by_the_host)
{
    char *z = taken(100);
    /* heap_freed_by_the_host error [bad-free]: only a kernel can free | a kernel allocated the array here */
    cudaFree(faulty ? z : NULL);
    give_back<<<1, 1>>>(z);
}

__global__ void copy_byte(char *to, const char *from)
{
    *to = *from;
}

CASE(heap_copied_by_the_host)
{
    Array<char> between(1);
    char *z = taken(1), host = 0;
    copy_byte<<<1, 1>>>(between.d, z);
    /* heap_copied_by_the_host error [bad-copy]: the source of cudaMemcpy is memory that a kernel allocated | Let a kernel copy */
    cudaMemcpy(&host, faulty ? z : between.d, 1, cudaMemcpyDeviceToHost);
    REQUIRE(host == !faulty);
    give_back<<<1, 1>>>(z);
}

CASE(heap_read_by_the_host)
{
    char *z = taken(100);
    /* heap_read_by_the_host error [device-pointer-on-host]: the host reads element 99 | Let a kernel copy the data */
    REQUIRE(!faulty || z[99] == 1);
    give_back<<<1, 1>>>(z);
}

__global__ void free_what_new_gave(void)
{
    int *z = new int[4];
    void *volatile same = z;
    /* heap_wrong_partner warning [bad-free]: free is given memory from new[] | it goes to delete[] */
    faulty ? free(same) : delete[] z;
}

CASE(heap_wrong_partner)
{
    free_what_new_gave<<<1, 1>>>();
}

__global__ void add_one(int *x)
{
    /* child_before_the_block error [data-race]: while the parent kernel 'fill_then_launch' writes it | before a __syncthreads() */
    /* child_before_the_grid error [data-race]: while the parent kernel 'fill_then_launch' writes it | launch 'add_one' into cudaStreamTailLaunch */
    /* children_of_two_blocks error [data-race]: the child 'add_one' | each block has a default stream of its own */
    /* children_in_two_streams error [data-race]: the child 'add_one' | children in different streams */
    /* child_after_the_free error [use-after-free]: that has been freed | it was freed here */
    x[threadIdx.x]++;
}

__global__ void copy_first(int *to, const int *from)
{
    *to = *from;
}

__global__ void launch_then_read(int *x, int *out)
{
    add_one<<<1, 1>>>(x);
    if (!faulty)
        copy_first<<<1, 1, 0, cudaStreamTailLaunch>>>(out, x);
    else
        /* parent_reads_the_result error [data-race]: the parent kernel 'launch_then_read' reads | a parent cannot wait for its child */
        *out = *x;
}

CASE(parent_reads_the_result)
{
    Array<int> x(1, 7, 0), out(1);
    launch_then_read<<<1, 1>>>(x.d, out.d);
    REQUIRE(faulty || out[0] == 8);
}

__global__ void fill_then_launch(int *x, bool waits, bool as_tail)
{
    x[THREAD] = THREAD;
    if (waits)
        __syncthreads();
    if (THREAD == 0)
        add_one<<<1, gridDim.x * blockDim.x, 0, as_tail ? cudaStreamTailLaunch : 0>>>(x);
}

CASE(child_before_the_block)
{
    Array<int> x(64);
    fill_then_launch<<<1, 64>>>(x.d, !faulty, false);
    REQUIRE(x[63] == 64);
}

CASE(child_before_the_grid)
{
    Array<int> x(64);
    fill_then_launch<<<2, 32>>>(x.d, true, !faulty);
    REQUIRE(x[63] == 64);
}

__global__ void launch_from_each_block(int *x)
{
    add_one<<<1, 1, 0, faulty ? 0 : cudaStreamTailLaunch>>>(x);
}

CASE(children_of_two_blocks)
{
    Array<int> x(1, 0, 0);
    launch_from_each_block<<<2, 1>>>(x.d);
    REQUIRE(x[0] == 2);
}

__global__ void launch_into_two_streams(int *x)
{
    cudaStream_t streams[2];
    cudaEvent_t done;
    cudaEventCreateWithFlags(&done, cudaEventDisableTiming);
    for (int i = 0; i < 2; i++) {
        cudaStreamCreateWithFlags(&streams[i], cudaStreamNonBlocking);
        cudaStreamWaitEvent(streams[i], done);
        if (faulty)
            cudaEventRecord(done, streams[i]);
        add_one<<<1, 1, 0, streams[i]>>>(x);
        if (!faulty)
            cudaEventRecord(done, streams[i]);
        cudaStreamDestroy(streams[i]);
    }
    cudaEventDestroy(done);
}

CASE(children_in_two_streams)
{
    Array<int> x(1, 0, 0);
    launch_into_two_streams<<<1, 1>>>(x.d);
    REQUIRE(x[0] == 2);
}

__global__ void lend_from_the_heap(void)
{
    int *x = (int *)malloc(sizeof(int));
    *x = 0;
    add_one<<<1, 1>>>(x);
    if (faulty)
        free(x);
    else
        give_back<<<1, 1, 0, cudaStreamTailLaunch>>>((char *)x);
}

CASE(child_after_the_free)
{
    lend_from_the_heap<<<1, 1>>>();
}

struct Span {
    int *first;
    size_t count;
};

__global__ void ignore(Span)
{
}

enum place { LOCAL, SHARED, IN_A_STRUCT };

__global__ void lend(int *global, place place)
{
    __shared__ int tile[1];
    int own = tile[0] = 1;
    int *volatile lent = !faulty ? global : place == SHARED ? tile : &own;
    if (place == IN_A_STRUCT)
        /* local_in_a_struct warning [bad-launch]: passes 'ignore' a struct with a pointer to a local variable | keep the data in global memory */
        ignore<<<1, 1>>>(Span{lent, 1});
    else
        /* local_for_a_child error [bad-launch]: passes 'add_one' a pointer to a local variable | keep the data in global memory */
        /* shared_for_a_child error [bad-launch]: a pointer to the shared variable 'tile' | keep the data in global memory */
        add_one<<<1, 1>>>(lent);
}

CASE(local_for_a_child)
{
    lend<<<1, 1>>>(Array<int>(1, 0, 0).d, LOCAL);
}

CASE(shared_for_a_child)
{
    lend<<<1, 1>>>(Array<int>(1, 0, 0).d, SHARED);
}

CASE(local_in_a_struct)
{
    lend<<<1, 1>>>(Array<int>(1, 0, 0).d, IN_A_STRUCT);
}

__global__ void nothing(void)
{
}

__global__ void launch(unsigned threads, cudaStream_t stream, int times, bool fetches)
{
    for (int i = 0; i < times; i++)
        /* child_too_large error [bad-launch]: is 2000 threads | the host never hears of it */
        /* child_too_large_and_fetched warning [bad-launch]: is 2000 threads | fetches this as cudaErrorInvalidConfiguration */
        /* child_in_the_hosts_stream error [bad-launch]: not created by this grid | cudaGetLastError() */
        /* many_children warning [bad-launch]: 2048 launches may be unfinished | raise cudaLimitDevRuntimePendingLaunchCount */
        /* too_many_tails error [bad-launch]: 2048 launches are unfinished | raise cudaLimitDevRuntimePendingLaunchCount */
        nothing<<<1, threads, 0, stream>>>();
    if (fetches)
        cudaGetLastError();
}

CASE(child_too_large)
{
    launch<<<1, 1>>>(faulty ? 2000 : 1024, 0, 1, false);
}

CASE(child_too_large_and_fetched)
{
    launch<<<2, 2>>>(faulty ? 2000 : 1024, 0, 1, true);
}

CASE(child_in_the_hosts_stream)
{
    cudaStream_t stream;
    CUDA_CHECK(cudaStreamCreate(&stream));
    launch<<<1, 1, 0, stream>>>(1, faulty ? stream : 0, 1, false);
    CUDA_CHECK(cudaStreamDestroy(stream));
}

static void launch_2049(cudaStream_t stream)
{
    CUDA_CHECK(cudaDeviceSetLimit(cudaLimitDevRuntimePendingLaunchCount, 2049 - faulty));
    launch<<<1, 1>>>(1, stream, 2049, false);
    CUDA_CHECK(cudaDeviceSynchronize());
}

CASE(many_children)
{
    launch_2049(cudaStreamFireAndForget);
}

CASE(too_many_tails)
{
    launch_2049(cudaStreamTailLaunch);
}

__global__ void copy_on_the_device(int *to, const int *from)
{
    /* child_copy_too_long error [bad-copy]: covers 8 bytes from byte 0 of its destination | allocated here */
    cudaMemcpyAsync(to, from, (1 + faulty) * sizeof(int), cudaMemcpyDeviceToDevice);
}

CASE(child_copy_too_long)
{
    Array<int> to(1), from(2, 5, 1);
    copy_on_the_device<<<1, 1>>>(to.d, from.d);
    REQUIRE(faulty || to[0] == 5);
}

__global__ void fill_on_the_device(int *z)
{
    cudaMemsetAsync(z, 0, sizeof *z);
    if (faulty)
        /* child_fill_with_a_value warning [bad-copy]: is to write 0xff, but may write zeros | Use memset */
        cudaMemsetAsync(z + 1, -1, sizeof *z);
    else
        memset(z + 1, -1, sizeof *z);
}

CASE(child_fill_with_a_value)
{
    Array<int> z(2, 5, 0);
    fill_on_the_device<<<1, 1>>>(z.d);
    REQUIRE(z[0] == 0 && z[1] == -1);
}

__global__ void rotate(int *x, int blocks_that_wait, bool waits_again)
{
    cg::grid_group grid = cg::this_grid();
    __shared__ int tile[2];
    unsigned next = (blockIdx.x + 1) % gridDim.x;
    x[blockIdx.x] = tile[0] = blockIdx.x;
    if ((int)blockIdx.x >= blocks_that_wait)
        return;
    /* grid_sync_in_a_plain_launch error [bad-launch]: the launch of 'rotate' is not cooperative | Launch with cudaLaunchCooperativeKernel */
    /* grid_sync_skipped error [barrier-divergence]: thread (0,0,0) of block (3,0,0) ends without coming | guard the work, not the barrier */
    grid.sync();
    /* grid_sync_missing error [data-race]: reads element | Put grid.sync() between the two */
    int theirs = x[next];
    if (waits_again)
        grid.sync();
    /* shared_unwritten_after_grid_sync error [uninitialized-read]: element 1 of the shared array 'tile' | garbage in every block */
    x[blockIdx.x] = 10 * theirs + tile[blocks_that_wait > (int)gridDim.x];
}

static void rotate_four(int blocks_that_wait, bool waits_again)
{
    Array<int> x(4);
    void *arguments[] = {&x.d, &blocks_that_wait, &waits_again};
    CUDA_CHECK(cudaLaunchCooperativeKernel((void *)rotate, 4, 1, arguments));
    REQUIRE(faulty || (x[0] == 10 && x[3] == 3));
}

CASE(grid_sync_in_a_plain_launch)
{
    if (faulty)
        rotate<<<4, 1>>>(Array<int>(4).d, 4, true);
    else
        rotate_four(4, true);
}

CASE(grid_sync_skipped)
{
    rotate_four(4 - faulty, true);
}

CASE(grid_sync_missing)
{
    rotate_four(4, !faulty);
}

CASE(shared_unwritten_after_grid_sync)
{
    rotate_four(4 + faulty, true);
}

__global__ void keep_a_local(int *out)
{
    int own[2];
    if (blockIdx.x != 1 || !faulty)
        own[1] = 1;
    cg::this_grid().sync();
    /* local_unset_after_grid_sync error [uninitialized-read]: block (1,0,0) reads element 1 of the local array 'own' | Give it a first value */
    out[THREAD] = own[1];
}

CASE(local_unset_after_grid_sync)
{
    Array<int> out(3 * 40);
    void *arguments[] = {&out.d};
    CUDA_CHECK(cudaLaunchCooperativeKernel(keep_a_local, 3, 40, arguments));
}

__global__ void meet(void)
{
    cg::this_grid().sync();
}

CASE(grid_too_large)
{
    int each, processors;
    CUDA_CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&each, meet, 256, 0));
    CUDA_CHECK(cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, 0));
    /* grid_too_large error [bad-launch]: all its 4096 blocks resident, and an H100 holds 1056 | cudaOccupancyMaxActiveBlocksPerMultiprocessor */
    cudaLaunchCooperativeKernel(meet, faulty ? 4096 : each * processors, 256, NULL);
}

template <class Group> __device__ int last_rank(Group group, int *last)
{
    /* grid_as_thread_group error [invalid-program]: this thread_group was made from the grid | Declare it a grid_group */
    if (group.thread_rank() == group.size() - 1)
        *last = group.thread_rank();
    group.sync();
    return *last;
}

__global__ void ask_any_group(int *last, int *seen)
{
    cg::grid_group grid = cg::this_grid();
    seen[grid.thread_rank()] =
        faulty ? last_rank<cg::thread_group>(grid, last) : last_rank(grid, last);
}

CASE(grid_as_thread_group)
{
    Array<int> last(1), seen(240);
    void *arguments[] = {&last.d, &seen.d};
    CUDA_CHECK(cudaLaunchCooperativeKernel(ask_any_group, dim3(3, 2), 40, arguments));
    for (int i = 0; i < 240; i++)
        REQUIRE(seen[i] == 239);
}
