/* SPDX-License-Identifier: MIT */
/* Which devices the h100-* recordings speak for. Status 77 makes the test a skip. */
#include <cuda_runtime.h>
#include <stdlib.h>
#include <string.h>

static inline bool is_simulator(const cudaDeviceProp *device)
{
    return strcmp(device->name, "cuda-primer simulator") == 0;
}

/* The SXM H100's chip, which an H200 has too. The PCIe card has fewer multiprocessors. */
static inline cudaDeviceProp recorded_device_or_exit(void)
{
    cudaDeviceProp device;
    if (cudaGetDeviceProperties(&device, 0))
        exit(3);
    const bool same_chip = device.major == 9 && device.multiProcessorCount == 132;
    if (!is_simulator(&device) && (!same_chip || CUDART_VERSION != 13000))
        exit(77);
    return device;
}
