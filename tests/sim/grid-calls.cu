/* SPDX-License-Identifier: MIT */
/* The kernels' heap, launches from a kernel, cooperative launches and groups: h100-grid-calls.txt.
 */
#include "sections.cuh"

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace cg = cooperative_groups;

/* In a kernel. */
#define ASK(...) printf("%s: %s\n", #__VA_ARGS__, cudaGetErrorName(__VA_ARGS__))
#define WAIT() CALL(cudaDeviceSynchronize())

__managed__ void *kept;
__managed__ int count, error, notes[32];
__managed__ unsigned lanes[20][32];
static int h[4];

static int *new_array(void)
{
    int *d = NULL;
    cudaMalloc(&d, 256);
    return d;
}

static size_t limit(cudaLimit which)
{
    size_t value = 0;
    cudaDeviceGetLimit(&value, which);
    return value;
}

__global__ void nothing(void)
{
}

__global__ void take(size_t bytes)
{
    kept = malloc(bytes);
}

__global__ void give_back(void *pointer)
{
    free(pointer);
}

static bool fits(size_t bytes)
{
    take<<<1, 1>>>(bytes);
    cudaDeviceSynchronize();
    void *pointer = kept;
    give_back<<<1, 1>>>(pointer);
    cudaDeviceSynchronize();
    return pointer;
}

SECTION(heap_limit)
{
    VALUE(limit(cudaLimitMallocHeapSize));
    for (size_t bytes : {0, 1000, 1 << 20, 4 << 20, (4 << 20) + 1, 10000000, 32 << 20}) {
        CALL(cudaDeviceSetLimit(cudaLimitMallocHeapSize, bytes));
        printf("%zu becomes %zu\n", bytes, limit(cudaLimitMallocHeapSize));
    }
    nothing<<<1, 1>>>();
    CALL(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 16 << 20));
    VALUE(fits(12 << 20));
    VALUE(fits(20 << 20));
    CALL(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 16 << 20));
    CALL(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 64 << 20));
    VALUE(limit(cudaLimitMallocHeapSize));
    CALL(cudaDeviceReset());
    VALUE(limit(cudaLimitMallocHeapSize));
    CALL(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 64 << 20));
}

__global__ void take_with_new(size_t n)
{
    kept = new int[n];
}

SECTION(heap_spent)
{
    VALUE(fits(0));
    VALUE(fits(6 << 20));
    VALUE(fits(6 << 20));
    VALUE(fits(9 << 20));
    VALUE(fits((size_t)1 << 40));
    take_with_new<<<1, 1>>>(1 << 24);
    WAIT();
    VALUE(kept == NULL);
}

__global__ void take_all(size_t bytes)
{
    void *last = NULL;
    count = 0;
    for (void **next; (next = (void **)malloc(bytes)); last = next, count++)
        *next = last;
    for (void *before; last; last = before) {
        before = *(void **)last;
        free(last);
    }
}

SECTION(heap_capacity)
{
    for (size_t bytes : {2000000, 1 << 20, 500000, 262144, 110000, 65536, 40000, 16384, 8192}) {
        take_all<<<1, 1>>>(bytes);
        cudaDeviceSynchronize();
        printf("%d of %zu bytes\n", count, bytes);
    }
}

SECTION(heap_on_the_host)
{
    cudaPointerAttributes attributes = {};
    int *d = new_array();
    take<<<1, 1>>>(64);
    WAIT();
    void *heap = kept;
    CALL(cudaMemset(heap, 0, 16));
    CALL(cudaMemcpy(heap, h, 16, cudaMemcpyHostToDevice));
    CALL(cudaMemcpy(h, heap, 16, cudaMemcpyDeviceToHost));
    CALL(cudaMemcpy(d, heap, 16, cudaMemcpyDeviceToDevice));
    CALL(cudaMemcpyAsync(h, heap, 16, cudaMemcpyDeviceToHost));
    CALL(cudaPointerGetAttributes(&attributes, heap));
    VALUE(attributes.type);
    CALL(cudaFree(heap));
    WAIT();
}

SECTION(heap_freed_twice)
{
    take<<<1, 1>>>(64);
    WAIT();
    void *heap = kept;
    give_back<<<1, 1>>>(heap);
    give_back<<<1, 1>>>(heap);
    WAIT();
}

__global__ void tick(void)
{
    atomicAdd(&count, 1);
}

__global__ void recur(int depth, bool as_tail)
{
    count++;
    if (depth > 1)
        recur<<<1, 1, 0, as_tail ? cudaStreamTailLaunch : 0>>>(depth - 1, as_tail);
    if (cudaPeekAtLastError())
        error = cudaGetLastError();
}

__global__ void queue_tails(int n)
{
    for (int i = 0; i < n; i++)
        tick<<<1, 1, 0, cudaStreamTailLaunch>>>();
    error = cudaGetLastError();
}

static void show_count(const char *what)
{
    cudaError_t status = cudaDeviceSynchronize();
    printf("%s: %s, %d ran, %s\n", what, short_name(status), count,
           cudaGetErrorString((cudaError_t)error));
    count = error = 0;
}

SECTION(nested_limits)
{
    size_t value = 0;
    CALL(cudaDeviceGetLimit(&value, cudaLimitDevRuntimeSyncDepth));
    CALL(cudaDeviceSetLimit(cudaLimitDevRuntimeSyncDepth, 16));
    CALL(cudaDeviceSetLimit(cudaLimitDevRuntimePendingLaunchCount, 1));
    VALUE(limit(cudaLimitDevRuntimePendingLaunchCount));
    CALL(cudaDeviceSetLimit(cudaLimitDevRuntimePendingLaunchCount, 2048));
    recur<<<1, 1>>>(100, false);
    show_count("100 deep");
    recur<<<1, 1>>>(2100, false);
    show_count("2100 deep");
    recur<<<1, 1>>>(2100, true);
    show_count("2100 tails, one from another");
    queue_tails<<<1, 1>>>(2100);
    show_count("2100 tails at once");
    CALL(cudaDeviceSetLimit(cudaLimitDevRuntimePendingLaunchCount, 4096));
    queue_tails<<<1, 1>>>(2100);
    show_count("2100 tails at once");
}

__global__ void launch_badly(cudaStream_t hosts)
{
    if (threadIdx.x == 0)
        nothing<<<1, 2000>>>();
    __syncthreads();
    if (threadIdx.x == 1)
        ASK(cudaGetLastError());
    __syncthreads();
    if (threadIdx.x == 1)
        return;
    nothing<<<1, 1>>>();
    ASK(cudaPeekAtLastError());
    ASK(cudaGetLastError());
    ASK(cudaGetLastError());
    nothing<<<0, 1>>>();
    ASK(cudaGetLastError());
    nothing<<<1, 1, 49153>>>();
    ASK(cudaGetLastError());
    nothing<<<1, 1, 0, hosts>>>();
    ASK(cudaGetLastError());
    nothing<<<1, 0>>>();
}

SECTION(nested_errors)
{
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    launch_badly<<<1, 2>>>(stream);
    cudaError_t status = cudaDeviceSynchronize();
    CALL(status);
    CALL(cudaGetLastError());
}

__global__ void call_the_runtime(int *a)
{
    cudaStream_t stream, other;
    cudaEvent_t event;
    int value = -1;
    size_t bytes = 0;
    void *pointer;
    ASK(cudaStreamCreateWithFlags(&other, cudaStreamDefault));
    ASK(cudaStreamCreateWithFlags(&other, 7));
    ASK(cudaGetLastError());
    ASK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    ASK(cudaEventCreateWithFlags(&event, cudaEventDefault));
    ASK(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
    for (int i = 0; i < 4; i++)
        a[16 + i] = i;
    ASK(cudaMemsetAsync(a + 32, 0, 16, stream));
    ASK(cudaMemcpyAsync(a, a + 16, 16, cudaMemcpyDeviceToDevice, stream));
    ASK(cudaEventRecord(event, cudaStreamTailLaunch));
    ASK(cudaEventRecord(event, stream));
    ASK(cudaStreamWaitEvent(0, event, 0));
    ASK(cudaStreamWaitEvent(cudaStreamFireAndForget, event, 0));
    ASK(cudaMemcpyAsync(a + 4, a, 16, cudaMemcpyDeviceToDevice));
    ASK(cudaMemcpyAsync(a + 4, a, 16, cudaMemcpyHostToDevice));
    ASK(cudaMemcpyAsync(a + 8, a + 4, 16, cudaMemcpyDefault, cudaStreamTailLaunch));
    ASK(cudaEventDestroy(event));
    ASK(cudaStreamDestroy(stream));
    ASK(cudaStreamDestroy(0));
    ASK(cudaGetDevice(&value));
    ASK(cudaGetDeviceCount(&value));
    ASK(cudaDeviceGetAttribute(&value, cudaDevAttrWarpSize, 3));
    ASK(cudaDeviceGetAttribute(&value, cudaDevAttrWarpSize, 0));
    ASK(cudaDeviceGetLimit(&bytes, cudaLimitMallocHeapSize));
    printf("%d %d\n", value, (int)bytes);
    ASK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&value, nothing, 256, 0));
    printf("%d\n", value);
    ASK(cudaMalloc(&pointer, 64));
    ASK(cudaFree(pointer));
    ASK(cudaMalloc(&pointer, 1 << 30));
    ASK(cudaMalloc(&pointer, 0));
    ASK(cudaFree(NULL));
}

SECTION(nested_calls)
{
    int *d = new_array();
    call_the_runtime<<<1, 1>>>(d);
    cudaError_t status = cudaMemcpy(h, d + 8, sizeof h, cudaMemcpyDeviceToHost);
    printf("%s %x\n", short_name(status), h[3]);
    CALL(cudaGetLastError());
}

__global__ void note(int value)
{
    notes[count++] = value;
}

__global__ void note_three(int value)
{
    notes[count++] = value;
    note<<<1, 1, 0, cudaStreamTailLaunch>>>(value + 2);
    note<<<1, 1>>>(value + 1);
}

__global__ void note_twelve(void)
{
    note_three<<<1, 1, 0, cudaStreamTailLaunch>>>(30);
    note_three<<<1, 1>>>(10);
    note_three<<<1, 1, 0, cudaStreamTailLaunch>>>(40);
    note_three<<<1, 1>>>(20);
}

SECTION(nested_order)
{
    note_twelve<<<1, 1>>>();
    note<<<1, 1>>>(50);
    WAIT();
    for (int i = 0; i < count; i++)
        printf("%d%c", notes[i], i + 1 < count ? ' ' : '\n');
}

__global__ void fetch(const int *from)
{
    count = *from;
}

__global__ void pass_on(bool is_local)
{
    int local = 7;
    int *volatile pointer = is_local ? &local : NULL;
    fetch<<<1, 1>>>(pointer);
}

SECTION(nested_local_pointer)
{
    pass_on<<<1, 1>>>(true);
    WAIT();
}

SECTION(nested_failure)
{
    pass_on<<<1, 1>>>(false);
    CALL(cudaGetLastError());
    WAIT();
}

__global__ void meet(void)
{
    cg::this_grid().sync();
}

__global__ void meet_with_a_tile(void)
{
    __shared__ int tile[10000];
    tile[threadIdx.x] = 1;
    cg::this_grid().sync();
    atomicAdd(&count, tile[0]);
}

__global__ void meet_the_first_forty(void)
{
    if (threadIdx.x >= 40)
        return;
    cg::this_grid().sync();
    atomicAdd(&count, 1);
}

SECTION(cooperative_sizes)
{
    CALL(cudaLaunchCooperativeKernel(meet, 32 * 132, 1, NULL));
    CALL(cudaLaunchCooperativeKernel(meet, 32 * 132 + 1, 1, NULL));
    CALL(cudaLaunchCooperativeKernel(meet, dim3(2, 133), 1024, NULL));
    CALL(cudaLaunchCooperativeKernel(meet, 11 * 132, 2, NULL, 20000));
    CALL(cudaLaunchCooperativeKernel(meet, 11 * 132 + 1, 2, NULL, 20000));
    CALL(cudaLaunchCooperativeKernel(meet, 1, 32, NULL, 60000));
    CALL(cudaLaunchCooperativeKernel(meet, 0, 32, NULL));
    CALL(cudaLaunchCooperativeKernel(meet, 1, 2000, NULL));
    CALL(cudaLaunchCooperativeKernel((void *)meet_with_a_tile, 5 * 132 + 1, 2, NULL));
    CALL(cudaLaunchCooperativeKernel((void *)meet_with_a_tile, 5 * 132, 2, NULL));
    show_count("a tile");
    CALL(cudaLaunchCooperativeKernel(meet_the_first_forty, 4, 128, NULL));
    show_count("forty of each block");
    puts(cudaGetErrorString(cudaErrorCooperativeLaunchTooLarge));
}

__global__ void ask_validity(void)
{
    count = cg::this_grid().is_valid();
}

SECTION(cooperative_or_not)
{
    ask_validity<<<2, 1>>>();
    show_count("valid in a plain launch");
    cudaLaunchAttribute attribute = {};
    attribute.id = cudaLaunchAttributeCooperative;
    attribute.val.cooperative = 1;
    cudaLaunchConfig_t config = {1, 1, 0, 0, &attribute, 1};
    CALL(cudaLaunchKernelEx(&config, ask_validity));
    show_count("valid in a cooperative launch");
}

/* After a cooperative launch in the same process, it may work by luck. */
SECTION(cooperative_barrier_in_a_plain_launch)
{
    meet<<<1, 32>>>();
    CALL(cudaGetLastError());
    WAIT();
}

/* Its result tells the order of the steps, as a sum of floats would. */
struct Mix {
    __device__ unsigned operator()(unsigned a, unsigned b) const
    {
        return (a * a + 5 * b) % 97;
    }
};

template <class Group> __device__ void use(Group group)
{
    unsigned t = threadIdx.x, value = t + 50, row = 0;
    int all_equal;
    lanes[row++][t] = group.size();
    lanes[row++][t] = group.thread_rank();
    lanes[row++][t] = group.meta_group_rank() * 100 + group.meta_group_size();
    lanes[row++][t] = group.shfl(value, group.size() / 2);
    lanes[row++][t] = group.shfl_up(value, 2);
    lanes[row++][t] = (unsigned)group.shfl_down((double)value, 2);
    lanes[row++][t] = group.ballot(t % 2) % 1000;
    lanes[row++][t] = group.any(t == 4) * 10 + group.all(t != 4);
    lanes[row++][t] = group.match_any(t / 8) % 1000;
    lanes[row++][t] = group.match_all(t / 16, all_equal) % 1000;
    lanes[row++][t] = cg::reduce(group, value, Mix());
    lanes[row++][t] = cg::inclusive_scan(group, value, Mix());
    lanes[row++][t] = cg::exclusive_scan(group, value);
    lanes[row++][t] = cg::invoke_one_broadcast(group, [=] { return value; });
    if (group.thread_rank() == 0)
        atomicMax(&count, (int)row);
}

__global__ void use_group(int which)
{
    unsigned t = threadIdx.x;
    cg::thread_block_tile<32> warp = cg::tiled_partition<32>(cg::this_thread_block());
    if (which == 0 && t % 3 == 1)
        use(cg::coalesced_threads());
    if (which == 1)
        use(cg::coalesced_threads());
    if (which == 2)
        use(cg::labeled_partition(warp, (t + 2) % 3));
    if (which == 3)
        use(cg::binary_partition(cg::tiled_partition<16>(warp), t % 5 == 0 && t < 16));
    if (which == 4)
        use(cg::tiled_partition<8>(warp));
    if (which == 5 && t % 3 != 1)
        use(cg::tiled_partition(cg::coalesced_threads(), 4));
}

SECTION(groups)
{
    for (int which = 0; which < 6; which++) {
        memset(lanes, 0, sizeof lanes);
        use_group<<<1, 32>>>(which);
        WAIT();
        for (int row = 0; row < count; row++) {
            printf("%d.%d:", which, row);
            for (int t = 0; t < 32; t++)
                if (lanes[0][t])
                    printf(" %u", lanes[row][t]);
            putchar('\n');
        }
    }
}

__global__ void ask_plain_group(void)
{
    cg::thread_group group = cg::this_grid();
    notes[0] = (int)group.size();
    notes[1] = (int)group.thread_rank();
}

SECTION(grid_as_thread_group)
{
    CALL(cudaLaunchCooperativeKernel(ask_plain_group, 2, 32, NULL));
    WAIT();
    printf("size %d, rank %d\n", notes[0], notes[1]);
}
