/* SPDX-License-Identifier: MIT */
/*
 * A program of named sections, whose output on an H100 is recorded: `program SECTION` runs one, and
 * with no argument it lists them. Valid for nvcc and the simulator alike.
 */
#include "recorded.cuh"

#include <initializer_list>
#include <stdio.h>
#include <string.h>

#define CALL(...) show(#__VA_ARGS__, __VA_ARGS__)
#define VALUE(...) printf("%s = %lld\n", #__VA_ARGS__, (long long)(__VA_ARGS__))

static const char *short_name(cudaError_t error)
{
    return cudaGetErrorName(error) + strlen(error ? "cudaError" : "cuda");
}

static void show(const char *call, cudaError_t error)
{
    printf("%s: %s\n", call, short_name(error));
    cudaGetLastError();
}

static struct section {
    const char *name;
    void (*run)(void);
} sections[64];
static size_t section_count;

static bool add_section(const char *name, void (*run)(void))
{
    sections[section_count++] = {name, run};
    return true;
}

#define SECTION(name)                                          \
    static void name(void);                                    \
    static const bool name##_added = add_section(#name, name); \
    static void name(void)

int main(int argc, char **argv)
{
    for (size_t i = 0; i < section_count; i++) {
        if (argc == 1)
            puts(sections[i].name);
        if (argc == 1 || strcmp(sections[i].name, argv[1]) != 0)
            continue;
        recorded_device_or_exit();
        setvbuf(stdout, NULL, _IOLBF, 0);
        sections[i].run();
        cudaDeviceSynchronize();
    }
    return 0;
}
