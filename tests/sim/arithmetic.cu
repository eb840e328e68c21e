/* SPDX-License-Identifier: MIT */
/* Prints the section of h100-arithmetic.txt that its argument names. */
#include "recorded.cuh"

#include <math_constants.h>
#include <stdio.h>
#include <string.h>

/* `one` keeps the compiler from working the answers out. */
#define SECTION(name) __global__ void name(int one)
#define SHOW(format, ...) printf("%s = " format "\n", #__VA_ARGS__, __VA_ARGS__)

SECTION(casts)
{
    SHOW("%d", (int)(1e20f * one));
    SHOW("%u", (unsigned)(-1.f * one));
    SHOW("%d", (int)(NAN * one));
    SHOW("%u", (unsigned)(1e20f * one));
}

__global__ void shifts(int n)
{
    printf("(1u<<32)-1 %x\n~0u>>32 %x\n-8>>33 %d\n1ull<<64 %llx\n", (1u << n) - 1, ~0u >> n,
           -8 >> (n + 1), 1ull << 2 * n);
}

SECTION(least_by_minus_one)
{
    SHOW("%d", (-INT_MAX - one) / -one);
    SHOW("%d", (-INT_MAX - one) % -one);
}

SECTION(fast_functions)
{
    SHOW("%g", __powf(-2.f * one, 2));
    SHOW("%g", __powf(one - 1.f, one - 1.f));
    SHOW("%.3f", __powf(2.f * one, 3));
    SHOW("%g", __fdividef(1e38f * one, 1e38f / one));
    SHOW("%.3f", __fdividef(2e37f * one, 1e37f * one));
    SHOW("%.2f", __sinf(1e8f * one));
    SHOW("%.2f", __cosf(1e8f * one));
    SHOW("%.2f", __sinf(1e7f * one));
    SHOW("%.2f", __sinf(-3e6f * one));
    SHOW("%.2f", __cosf(1e6f * one));
    SHOW("%.2f", __sinf(100.f * one));
}

__device__ float total;

SECTION(tiny_atomic_sums)
{
    __shared__ float block_total;
    block_total = 0;
    atomicAdd(&total, 1e-40f * one);
    atomicAdd(&block_total, 1e-40f * one);
    SHOW("%g", total);
    SHOW("%g", block_total);
}

SECTION(special_values)
{
    SHOW("%x", __float2int_rn(NAN * one));
    SHOW("%x", __float2uint_rn(NAN * one));
    SHOW("%llx", __float2ll_rn(NAN * one));
    SHOW("%x", __double2int_rn((double)NAN * one));
    SHOW("%x", __double2uint_rn((double)NAN * one));
    SHOW("%llx", __double2ll_rn((double)NAN * one));
    SHOW("%g", sinpif(-1.f * one));
    SHOW("%g", cospif(1.5f * one));
    SHOW("%x", __float_as_uint(CUDART_NAN_F));
}

SECTION(atomic_on_a_local)
{
    int counts[2] = {0, 0};
    atomicAdd(one < 2 ? &counts[one] : (int *)&total, 1);
    SHOW("%d", counts[0] + counts[1]);
}

__device__ __noinline__ int sum_down(int n)
{
    volatile int kept[8];
    kept[n & 7] = n;
    return n ? sum_down(n - 1) + kept[n & 7] : 0;
}

SECTION(shallow_recursion)
{
    SHOW("%d", sum_down(10 * one));
}

SECTION(deep_recursion)
{
    SHOW("%d", sum_down(200 * one));
}

struct Shape {
    __host__ __device__ virtual int corners(void) const
    {
        return 4;
    }
};

__device__ const Shape *shape;

SECTION(object_from_the_host)
{
    SHOW("%d", shape->corners());
}

static void upload_shape(void)
{
    Shape built_here, *copy;
    cudaMalloc(&copy, sizeof *copy);
    cudaMemcpy(copy, &built_here, sizeof *copy, cudaMemcpyHostToDevice);
    cudaMemcpyToSymbol(shape, &copy, sizeof(void *));
}

#define RUN_IF_NAMED(name)           \
    if (strcmp(argv[1], #name) == 0) \
    name<<<1, 1>>>(1)

int main(int, char **argv)
{
    recorded_device_or_exit();
    upload_shape();
    RUN_IF_NAMED(casts);
    RUN_IF_NAMED(least_by_minus_one);
    RUN_IF_NAMED(fast_functions);
    RUN_IF_NAMED(tiny_atomic_sums);
    RUN_IF_NAMED(special_values);
    RUN_IF_NAMED(atomic_on_a_local);
    RUN_IF_NAMED(shallow_recursion);
    RUN_IF_NAMED(deep_recursion);
    RUN_IF_NAMED(object_from_the_host);
    if (strcmp(argv[1], "shifts") == 0)
        shifts<<<1, 1>>>(32);
    if (cudaDeviceSynchronize())
        puts("the kernel fails");
    cudaDeviceReset();
    return 0;
}
