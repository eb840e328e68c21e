/* SPDX-License-Identifier: MIT */
/* Makes the calls of the section of h100-calls.txt that its argument names, and prints that
 * section. */
#include "recorded.cuh"

#include <initializer_list>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#define CALL(...) show(#__VA_ARGS__, __VA_ARGS__)
#define VALUE(...) printf("%s = %lld\n", #__VA_ARGS__, (long long)(__VA_ARGS__))

static void show(const char *call, cudaError_t error)
{
    printf("%s: %s\n", call, cudaGetErrorName(error));
    cudaGetLastError();
}

__global__ void plain(void)
{
}

__global__ void other(void)
{
}

__global__ void __launch_bounds__(256) bounded(void)
{
}

template <int N> __global__ void tiled(float *z)
{
    __shared__ float tile[N];
    tile[threadIdx.x] = *z;
    __syncthreads();
    *z = tile[(int)z[1]];
}

__global__ void speak(void)
{
    printf("%s%s", "", "");
}

/* Runs until the host lets it end. The simulator runs a kernel at once, so there it never waits. */
__global__ void hold(const volatile int *released, bool waits)
{
    const long long give_up_at = clock64() + 8000000000LL; /* a few seconds */
    while (waits && !*released && clock64() < give_up_at)
        continue;
}

static cudaDeviceProp device;
static bool on_gpu;
static float *d;
static int *pinned;
static char host[16384];
static cudaStream_t stream;
static cudaEvent_t start, stop;

static int attribute(int number)
{
    int value = -1;
    cudaDeviceGetAttribute(&value, (cudaDeviceAttr)number, 0);
    return value;
}

static void properties(void)
{
    if (on_gpu && !strstr(device.name, "H100")) /* an H200's cache is larger */
        exit(77);
    VALUE(device.maxTexture2D[0]);
    VALUE(device.maxTexture2D[1]);
    VALUE(device.maxTexture3D[2]);
    VALUE(device.maxTexture1DLayered[0]);
    VALUE(device.maxTexture1DLayered[1]);
    VALUE(device.maxTexture2DLayered[1]);
    VALUE(device.maxTexture2DLayered[2]);
    VALUE(device.l2CacheSize);
    VALUE(device.cooperativeLaunch);
    VALUE(device.reservedSharedMemPerBlock);
    VALUE(device.persistingL2CacheMaxSize);
    VALUE(attribute(cudaDevAttrMaxTexture2DWidth));
    VALUE(attribute(cudaDevAttrMaxTexture3DDepth));
    VALUE(attribute(cudaDevAttrMaxTexture2DLayeredLayers));
    VALUE(attribute(cudaDevAttrMaxTexture1DLayeredWidth));
    VALUE(attribute(cudaDevAttrL2CacheSize));
    VALUE(attribute(0));
    VALUE(attribute(999));
}

template <class Kernel> static int resident(Kernel kernel, int threads, size_t shared_bytes)
{
    int blocks = -1;
    cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, threads, shared_bytes);
    return blocks;
}

template <class Kernel> static int best(Kernel kernel, size_t shared_bytes, int most)
{
    int blocks = -1, threads = -1;
    cudaOccupancyMaxPotentialBlockSize(&blocks, &threads, kernel, shared_bytes, most);
    printf("%d blocks a multiprocessor; ", blocks / device.multiProcessorCount);
    return threads;
}

static const cudaFuncAttribute DYNAMIC = cudaFuncAttributeMaxDynamicSharedMemorySize,
                               CARVEOUT = cudaFuncAttributePreferredSharedMemoryCarveout;

static void occupancy(void)
{
    VALUE(resident(plain, 32, 0));
    VALUE(resident(plain, 100, 0));
    VALUE(resident(plain, 1025, 0));
    VALUE(resident(plain, 0, 0));
    VALUE(resident(plain, 32, 6500));
    VALUE(resident(plain, 32, 7000));
    VALUE(resident(plain, 32, 49152));
    VALUE(resident(plain, 32, 49153));
    VALUE(resident(tiled<10000>, 128, 0));
    VALUE(resident(tiled<5000>, 128, 0));
    VALUE(resident(tiled<5000>, 128, 10000));
    VALUE(resident(tiled<10000>, 128, 10000));
    VALUE(resident(bounded, 512, 0));
    VALUE(best(plain, 0, 0));
    VALUE(best(plain, 0, 100));
    VALUE(best(plain, 0, 768));
    VALUE(best(plain, 0, 1000));
    VALUE(best(plain, 60000, 0));
    VALUE(best(bounded, 0, 0));
    VALUE(best(tiled<10000>, 0, 300));
    CALL(cudaFuncSetAttribute(plain, DYNAMIC, 100000));
    VALUE(resident(plain, 32, 100000));
    VALUE(resident(other, 32, 100000));
}

#define LAUNCH(...) show(#__VA_ARGS__, ((__VA_ARGS__), cudaGetLastError()))

static void shared_limits(void)
{
    LAUNCH(tiled<10000><<<1, 1, 9152>>>(d));
    LAUNCH(tiled<10000><<<1, 1, 9153>>>(d));
    LAUNCH(tiled<5000><<<1, 1, 20000>>>(d));
    CALL(cudaFuncSetAttribute(tiled<10000>, DYNAMIC, 192449));
    CALL(cudaFuncSetAttribute(tiled<10000>, DYNAMIC, 192448));
    LAUNCH(tiled<10000><<<1, 1, 192448>>>(d));
    LAUNCH(tiled<5000><<<1, 1, 40000>>>(d));
    LAUNCH(other<<<1, 1, 49153>>>());
    CALL(cudaFuncSetAttribute(plain, DYNAMIC, -1));
    CALL(cudaFuncSetAttribute(plain, DYNAMIC, 1024));
    LAUNCH(plain<<<1, 1, 1024>>>());
    LAUNCH(plain<<<1, 1, 1025>>>());
    CALL(cudaFuncSetAttribute(plain, CARVEOUT, -2));
    CALL(cudaFuncSetAttribute(plain, CARVEOUT, -1));
    CALL(cudaFuncSetAttribute(plain, CARVEOUT, 100));
    CALL(cudaFuncSetAttribute(plain, CARVEOUT, 101));
    CALL(cudaDeviceReset());
    LAUNCH(plain<<<1, 1, 1025>>>());
}

static void queries(void)
{
    float milliseconds = -1;
    cudaStream_t idle;
    cudaStreamCreate(&idle);
    cudaEventRecord(start, stream);
    hold<<<1, 1, 0, stream>>>(pinned, on_gpu);
    cudaEventRecord(stop, stream);
    VALUE(cudaEventElapsedTime(&milliseconds, start, stop));
    VALUE(cudaGetLastError());
    VALUE(milliseconds);
    VALUE(cudaEventQuery(stop));
    VALUE(cudaGetLastError());
    CALL(cudaStreamQuery(stream));
    CALL(cudaStreamQuery(idle));
    CALL(cudaStreamQuery(0));
    *(volatile int *)pinned = 1;
    CALL(cudaStreamSynchronize(0));
    CALL(cudaStreamQuery(stream));
    CALL(cudaEventElapsedTime(&milliseconds, start, stop));
}

static void idle_stream(void)
{
    hold<<<1, 1>>>(pinned, on_gpu);
    CALL(cudaStreamQuery(stream));
    CALL(cudaStreamSynchronize(stream));
    CALL(cudaStreamQuery(0));
    *(volatile int *)pinned = 1;
}

static void free_of_async_memory(void)
{
    void *p;
    cudaMallocAsync(&p, 4, stream);
    cudaStreamSynchronize(stream);
    hold<<<1, 1, 0, stream>>>(pinned, on_gpu);
    CALL(cudaFree(p));
    CALL(cudaStreamQuery(stream));
    *(volatile int *)pinned = 1;
}

static void host_to_host(void)
{
    pinned[1] = 7;
    plain<<<1, 1, 0, stream>>>();
    CALL(cudaMemcpyAsync(pinned + 2, pinned + 1, 4, cudaMemcpyHostToHost, stream));
    VALUE(pinned[2]);
    CALL(cudaMemcpyAsync(pinned + 3, pinned + 1, 4, cudaMemcpyDefault, stream));
    VALUE(pinned[3]);
}

static void CUDART_CB call_back(void *main_thread)
{
    void *p;
    int number;
    VALUE(pthread_equal(pthread_self(), *(pthread_t *)main_thread) != 0);
    CALL(cudaGetDevice(&number));
    CALL(cudaMalloc(&p, 4));
    CALL(cudaMemcpyAsync(d, pinned, 4, cudaMemcpyHostToDevice, stream));
    CALL(cudaStreamQuery(stream));
    CALL(cudaEventRecord(start, stream));
    LAUNCH(plain<<<1, 1>>>());
    CALL(cudaFree(d));
    CALL(cudaFreeHost(pinned));
    CALL(cudaDeviceSynchronize());
}

static void host_function(void)
{
    pthread_t self = pthread_self();
    cudaLaunchHostFunc(stream, call_back, &self);
    CALL(cudaStreamSynchronize(stream));
    CALL(cudaLaunchHostFunc(stream, NULL, NULL));
}

__constant__ const int fixed = 5;
__device__ int table[4];

static void symbols(void)
{
    int value = 0;
    size_t bytes = 0;
    CALL(cudaMemcpyFromSymbol(&value, fixed, sizeof value));
    VALUE(value);
    CALL(cudaGetSymbolSize(&bytes, fixed));
    VALUE(bytes);
    CALL(cudaMemcpyToSymbol(table[1], &value, sizeof value));
    CALL(cudaMemcpyToSymbol(table, &value, 0, 100));
    CALL(cudaMemcpyToSymbol(table, &value, 4, 13));
    CALL(cudaMemcpyToSymbol(value, &value, 0));
}

static cudaError_t texture_over(void *memory, size_t bytes,
                                cudaTextureReadMode mode = cudaReadModeElementType)
{
    cudaTextureObject_t texture;
    cudaResourceDesc resource = {};
    cudaTextureDesc sampling = {};
    resource.resType = cudaResourceTypeLinear;
    resource.res.linear.desc = cudaCreateChannelDesc<float>();
    resource.res.linear.devPtr = memory;
    resource.res.linear.sizeInBytes = bytes;
    sampling.readMode = mode;
    return cudaCreateTextureObject(&texture, &resource, &sampling, NULL);
}

static void textures(void)
{
    alignas(512) static float pageable[256];
    float *managed;
    cudaMallocManaged(&managed, 1024);
    CALL(texture_over(d, 1024));
    CALL(texture_over(d + 1, 1024));
    CALL(texture_over(d + 4, 1024));
    CALL(texture_over(d + 8, 1024));
    CALL(texture_over(d + 64, 1024));
    CALL(texture_over(d + 128, 1024));
    CALL(texture_over(pageable, 1024));
    CALL(texture_over(pinned, 1024));
    CALL(texture_over(managed, 1024));
    CALL(texture_over(NULL, 1024));
    CALL(texture_over(d, 0));
    CALL(texture_over(d, 8192));
    CALL(texture_over(d, 1024, cudaReadModeNormalizedFloat));
}

static void flags(void)
{
    int *managed;
    cudaEvent_t event;
    cudaMallocManaged(&managed, 4096);
    CALL(cudaSetDeviceFlags(0xffff));
    CALL(cudaSetDeviceFlags(0x10));
    CALL(cudaSetDeviceFlags(0x20));
    CALL(cudaSetDeviceFlags(0x80));
    CALL(cudaSetDeviceFlags(cudaDeviceScheduleSpin | cudaDeviceScheduleYield));
    CALL(cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync | cudaDeviceMapHost));
    CALL(cudaStreamWaitEvent(0, start, 77));
    CALL(cudaStreamWaitEvent(0, start, 1));
    CALL(cudaEventCreateWithFlags(&event, 4));
    CALL(cudaEventCreateWithFlags(&event, 6));
    CALL(cudaEventCreateWithFlags(&event, 8));
    CALL(cudaStreamAttachMemAsync(0, managed));
    CALL(cudaStreamAttachMemAsync(0, managed, 0, cudaMemAttachGlobal));
    CALL(cudaStreamAttachMemAsync(stream, managed, 8, cudaMemAttachGlobal));
    CALL(cudaStreamAttachMemAsync(stream, managed, 4096, cudaMemAttachHost));
    CALL(cudaStreamAttachMemAsync(stream, managed + 1));
    CALL(cudaStreamAttachMemAsync(stream, managed, 0, 3));
    CALL(cudaStreamAttachMemAsync(stream, managed));
#if CUDART_VERSION >= 13000
    cudaMemLocation nowhere = {cudaMemLocationTypeInvalid, 0}, gpu = {cudaMemLocationTypeDevice, 0};
    CALL(cudaMemPrefetchAsync(managed, 4096, nowhere, 0, 0));
    CALL(cudaMemPrefetchAsync(managed, 0, gpu, 0, 0));
    CALL(cudaMemAdvise(managed, 4096, (cudaMemoryAdvise)7, gpu));
    CALL(cudaMemAdvise(managed, 4096, cudaMemAdviseSetReadMostly, nowhere));
#endif
    CALL(cudaFreeAsync(managed, 0));
    CALL(cudaFreeAsync(d, 0));
    CALL(cudaStreamDestroy(0));
}

static void registration(void)
{
    void *managed, *mapped;
    cudaMallocManaged(&managed, 4096);
    CALL(cudaHostRegister(host, 8192, 0));
    CALL(cudaHostUnregister(host + 64));
    CALL(cudaHostUnregister(host));
    CALL(cudaHostUnregister(host));
    CALL(cudaHostUnregister(NULL));
    CALL(cudaHostRegister(pinned, 4096, 0));
    CALL(cudaHostUnregister(pinned));
    CALL(cudaHostUnregister(d));
    CALL(cudaHostGetDevicePointer(&mapped, managed, 0));
}

static size_t limit(int which)
{
    size_t value = 0;
    cudaDeviceGetLimit(&value, (cudaLimit)which);
    return value;
}

static void limits(void)
{
    unsigned device_flags;
    CALL(cudaDeviceSetLimit(cudaLimitStackSize, 513));
    VALUE(limit(cudaLimitStackSize));
    VALUE(limit(cudaLimitMallocHeapSize));
    VALUE(limit(3));
    VALUE(limit(4));
    VALUE(limit(5));
    plain<<<1, 1>>>();
    CALL(cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 1 << 24));
    speak<<<1, 1>>>();
    CALL(cudaDeviceSynchronize());
    CALL(cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 1 << 20));
    CALL(cudaSetDeviceFlags(cudaDeviceScheduleYield));
    CALL(cudaDeviceReset());
    VALUE(limit(cudaLimitStackSize));
    CALL(cudaGetDeviceFlags(&device_flags));
    VALUE(device_flags);
}

static cudaError_t copy_3d(size_t x, size_t y, size_t width, size_t height, size_t depth)
{
    cudaMemcpy3DParms copy = {};
    copy.srcPtr = make_cudaPitchedPtr(host, 16, 16, 4);
    copy.dstPtr = make_cudaPitchedPtr(d, 16, 16, 4);
    copy.dstPos = make_cudaPos(x, y, 0);
    copy.extent = make_cudaExtent(width, height, depth);
    copy.kind = cudaMemcpyHostToDevice;
    return cudaMemcpy3D(&copy);
}

static void pitches(void)
{
    void *rows;
    size_t pitch = 1;
    CALL(cudaMemcpy2D(d, 8, host, 8, 16, 1, cudaMemcpyHostToDevice));
    CALL(cudaMemcpy2D(d, 8, host, 8, 16, 2, cudaMemcpyHostToDevice));
    CALL(cudaMemcpy2D(d, 16, host, 8, 16, 2, cudaMemcpyHostToDevice));
    CALL(cudaMemcpy2D(d, 0, host, 0, 16, 1, cudaMemcpyHostToDevice));
    CALL(cudaMemcpy2D(d, (size_t)1 << 32, host, 16, 16, 1, cudaMemcpyHostToDevice));
    CALL(cudaMemset2D(d, 8, 0, 16, 1));
    CALL(cudaMemset2D(d, 8, 0, 16, 2));
    CALL(cudaMallocPitch(&rows, &pitch, 100, 0));
    VALUE(pitch);
    CALL(copy_3d(0, 0, 16, 4, 2));
    CALL(copy_3d(0, 0, 16, 8, 2));
    CALL(copy_3d(0, 0, 16, 8, 1));
    CALL(copy_3d(0, 1, 16, 4, 2));
    CALL(copy_3d(0, 1, 16, 4, 1));
    CALL(copy_3d(8, 0, 16, 4, 2));
    CALL(copy_3d(0, 0, 32, 4, 2));
    CALL(cudaMemcpy(d, host, 0, (cudaMemcpyKind)7));
    CALL(cudaMemcpy(d, host, 4, (cudaMemcpyKind)7));
}

/* Each shared array lies after the one before, at the next multiple of its own alignment. */
template <int BYTES> __global__ void place(float *z)
{
    __shared__ char first[BYTES];
    __shared__ float loose[8];
    __shared__ __align__(16) float aligned[8];
    int i = (int)*z;
    first[i] = 1;
    loose[i] = aligned[i] = 2;
    __syncthreads();
    z[1] = (float)((size_t)loose % 16);
    z[2] = (float)((size_t)aligned % 16);
    z[3] = first[(int)z[4]] + loose[(int)z[4]] + aligned[(int)z[4]];
}

static void shared_alignment(void)
{
    for (auto kernel : {place<1>, place<6>, place<16>, place<44>}) {
        float z[3];
        kernel<<<1, 1>>>(d);
        cudaMemcpy(z, d, sizeof z, cudaMemcpyDeviceToHost);
        printf("%g and %g past a multiple of 16\n", z[1], z[2]);
    }
}

#define SECTION(name) \
    {                 \
#name, name   \
    }

static const struct section {
    const char *name;
    void (*run)(void);
} sections[] = {SECTION(properties),   SECTION(occupancy),     SECTION(shared_limits),
                SECTION(queries),      SECTION(idle_stream),   SECTION(free_of_async_memory),
                SECTION(host_to_host), SECTION(host_function), SECTION(symbols),
                SECTION(textures),     SECTION(flags),         SECTION(registration),
                SECTION(limits),       SECTION(pitches),       SECTION(shared_alignment)};

int main(int, char **argv)
{
    device = recorded_device_or_exit();
    on_gpu = !is_simulator(&device);
    if (cudaMalloc(&d, 4096) || cudaMemset(d, 0, 4096) || cudaMallocHost(&pinned, 4096) ||
        cudaStreamCreate(&stream) || cudaEventCreate(&start) || cudaEventCreate(&stop))
        return 3;
    memset(pinned, 0, 4096);
    cudaDeviceSynchronize();
    for (const section &s : sections)
        if (strcmp(s.name, argv[1]) == 0)
            s.run();
    cudaDeviceSynchronize();
    return 0;
}
