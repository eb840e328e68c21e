/* SPDX-License-Identifier: MIT */
/*
 * A program of sections prints the one that its argument names, or with no argument all of them,
 * as they are kept in a recording. A second argument turns a section into its faulty twin, whose
 * findings are announced as in ../cases.c.
 */
#include "../recorded.cuh"

#include <stdio.h>
#include <string.h>

static bool faulty;

/* A section with a faulty twin, and one that makes bad calls or earns a note on purpose. */
#define TWINS(name) \
    {               \
#name, name \
    }
#define NOISY(name, function) \
    {                         \
        name, function        \
    }

struct section {
    const char *name;
    void (*print)(void);
};

template <size_t N> static int print_sections(const section (&all)[N], int argc, char **argv)
{
    recorded_device_or_exit();
    faulty = argc > 2;
    for (size_t i = 0; i < N; i++) {
        if (argc < 2)
            printf("\n[%s]\n", all[i].name);
        if (argc < 2 || strcmp(argv[1], all[i].name) == 0)
            all[i].print();
    }
    return 0;
}
