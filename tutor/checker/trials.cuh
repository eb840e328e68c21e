/* SPDX-License-Identifier: MIT */
/*
 * What an exercise's check.cu is written with; doc/writing-exercises.md is the guide. It is
 * compiled with the learner's file, and only writes down what happened. The verdict is reached in
 * another process, which no mistake in that file can disturb. record.c reads what this writes.
 */
#ifndef CHECKER_TRIALS_CUH
#define CHECKER_TRIALS_CUH

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __CUDA_PRIMER_CHECKS__
#include <primer/inquiry.h>
#endif

extern "C" {
#include "cuda_check.h"
}

namespace checker
{

/* What an output holds at first. */
enum { UNSET = -7777 };
enum memory { DEVICE, HOST, PINNED, MANAGED };

/* An omitted y or z is 1. */
struct extent {
    int x, y, z;
};

struct trial {
    extent size;
    dim3 block = dim3(0); /* omitted if the learner chooses the launch */
    dim3 grid = dim3(0);  /* if omitted, just large enough to cover `size` */
    int extra = 0;        /* for the exercise's own use */
};

inline extent whole(extent size)
{
    return {size.x, size.y ? size.y : 1, size.z ? size.z : 1};
}

inline int volume(extent size)
{
    return whole(size).x * whole(size).y * whole(size).z;
}

inline int pieces(int length, int piece)
{
    return (length + piece - 1) / piece;
}

enum watched { NOBODY, WRITERS, READERS };

/* Both are -1 if there is none. */
struct toucher {
    long long block, thread;
};

struct values {
    const char *name;
    extent size;
    int count;
    enum memory memory;
    enum watched watched;
    void *data;
    size_t item_bytes;
    double tolerance;
    double (*load)(const void *data, int i);
    double *start, *want, *got;
    struct toucher *writers, *readers;
};

enum { MAX_ARRAYS = 8, NO_GPU = 77 };
static values arrays[MAX_ARRAYS];
static int array_count;
static bool fetched, broken, error_is_due;
static FILE *record;

template <class T> struct array {
    T *data;      /* for the learner's code */
    double *want; /* what it must hold afterwards; at first, what it holds now */
    values *all;

    /* What element i held before the learner's code ran; NaN outside the array. */
    double operator[](int i) const
    {
        return i >= 0 && i < all->count ? all->start[i] : NAN;
    }
};

inline void write_line(const char *key, const char *format, va_list arguments)
{
    fprintf(record, "%s ", key);
    vfprintf(record, format, arguments);
    fputc('\n', record);
}

#define CHECKER_WRITE(key)              \
    va_list arguments;                  \
    va_start(arguments, format);        \
    write_line(key, format, arguments); \
    va_end(arguments)

/* Adds to the trial's description. */
inline void about(const char *format, ...)
{
    CHECKER_WRITE("about");
}

/* The learner's code must print this line; the order of lines is free. */
inline void want_line(const char *format, ...)
{
    CHECKER_WRITE("line");
}

/* Fails the trial with this message unless `right`. */
inline void require(bool right, const char *format, ...)
{
    if (!right) {
        CHECKER_WRITE("fault");
    }
}

/* Names the cause, if the trial fails and `seen` holds. The first such call wins. */
inline void blame(bool seen, const char *format, ...)
{
    if (seen) {
        CHECKER_WRITE("cause");
    }
}

/* The learner's launch must have this shape. */
inline void want_launch(dim3 grid, dim3 block)
{
    fprintf(record, "launch %u %u %u %u %u %u\n", grid.x, grid.y, grid.z, block.x, block.y,
            block.z);
}

/* A count of the simulator's report, summed over the trial's launches, must not exceed `most`. */
inline void at_most(const char *count, int most, const char *cause)
{
    fprintf(record, "limit %s %d %s\n", count, most, cause);
}

/* Fails the trial if the simulator gives even a warning of this kind. */
inline void forbid(const char *kind, const char *cause)
{
    fprintf(record, "forbid %s %s\n", kind, cause);
}

/* A sticky error is this trial's purpose, so it is no fault. No trial can follow it. */
inline void allow_sticky_error(void)
{
    error_is_due = true;
}

/* Work on the stream that the host has not waited for; -1 on a GPU, which cannot tell. */
inline int unfinished_on(cudaStream_t stream)
{
#ifdef __CUDA_PRIMER_CHECKS__
    return (int)__sim_unfinished_on(stream);
#else
    (void)stream;
    return -1;
#endif
}

/* In a kernel: the thread's copies that it has not waited for; -1 on a GPU. */
inline __device__ int copies_under_way(void)
{
#ifdef __CUDA_PRIMER_CHECKS__
    return (int)__sim_copies_under_way();
#else
    return -1;
#endif
}

inline void *allocate(enum memory memory, size_t bytes)
{
    void *data = NULL;
    if (memory == HOST)
        data = malloc(bytes);
    else if (memory == PINNED)
        CUDA_CHECK(cudaMallocHost(&data, bytes));
    else if (memory == MANAGED)
        CUDA_CHECK(cudaMallocManaged(&data, bytes));
    else
        CUDA_CHECK(cudaMalloc(&data, bytes));
    return data;
}

inline void release(values *a)
{
    if (a->memory == HOST)
        free(a->data);
    else if (a->memory == PINNED)
        cudaFreeHost(a->data);
    else
        cudaFree(a->data);
    free(a->start);
    free(a->writers);
}

/* The numbers from 1 to count, in an order that differs from one array to the next. */
inline void shuffle(double *numbers, int count, unsigned state)
{
    for (int i = 0; i < count; i++) {
        state = state * 1664525 + 1013904223;
        int other = (int)(state >> 8) % (i + 1);
        numbers[i] = numbers[other];
        numbers[other] = i + 1;
    }
}

inline values *new_values(const char *name, extent size, enum memory memory, size_t item_bytes)
{
    if (array_count == MAX_ARRAYS) {
        fprintf(stderr, "a trial has at most %d arrays\n", MAX_ARRAYS);
        exit(1);
    }
    values *a = &arrays[array_count++];
    size_t count = volume(size);
    *a = {name, whole(size), (int)count, memory, WRITERS};
    a->item_bytes = item_bytes;
    a->data = allocate(memory, count ? count * item_bytes : 1);
#ifdef __CUDA_PRIMER_CHECKS__
    __sim_name_array(a->data, name);
#endif
    a->start = (double *)calloc(3 * count + 1, sizeof(double));
    a->want = a->start + count;
    a->got = a->want + count;
    a->writers = (toucher *)calloc(2 * count + 1, sizeof(toucher));
    a->readers = a->writers + count;
    shuffle(a->start, a->count, 2654435761U * array_count);
    return a;
}

/* Distinct whole numbers from 1 up, in no order, each passed through `change` if it is given. */
template <class T>
array<T> input(const char *name, extent size, enum memory memory = DEVICE,
               double (*change)(int number) = NULL)
{
    values *a = new_values(name, size, memory, sizeof(T));
    T *first = (T *)calloc(a->count + 1, sizeof(T));
    a->tolerance = (double)(T)0.5 > 0 ? 2e-6 : 0;
    a->load = [](const void *data, int i) { return (double)((const T *)data)[i]; };
    for (int i = 0; i < a->count; i++)
        a->want[i] = a->start[i] = first[i] = (T)(change ? change((int)a->start[i]) : a->start[i]);
    if (memory == DEVICE)
        CUDA_CHECK(cudaMemcpy(a->data, first, a->count * sizeof(T), cudaMemcpyHostToDevice));
    else
        memcpy(a->data, first, a->count * sizeof(T));
    CUDA_CHECK(cudaDeviceSynchronize());
    free(first);
    return {(T *)a->data, a->want, a};
}

/* T must be able to hold UNSET. */
template <class T> array<T> output(const char *name, extent size, enum memory memory = DEVICE)
{
    return input<T>(name, size, memory, [](int) { return (double)UNSET; });
}

/* Whose work must be spread over the launch: by default, that of an array's WRITERS. */
template <class T> void watch(array<T> a, enum watched whom)
{
    a.all->watched = whom;
}

inline toucher toucher_of(const void *address, bool writer)
{
#ifdef __CUDA_PRIMER_CHECKS__
    unsigned long long block;
    unsigned thread;
    if (__sim_last_toucher(address, writer, &block, &thread))
        return {(long long)block, thread};
#endif
    (void)address;
    (void)writer;
    return {-1, -1};
}

inline void find_touchers(values *a)
{
    for (int i = 0; i < a->count; i++) {
        a->writers[i] = toucher_of((char *)a->data + i * a->item_bytes, true);
        a->readers[i] = toucher_of((char *)a->data + i * a->item_bytes, false);
    }
}

inline void fetch_values(values *a)
{
    void *copy = calloc(a->count + 1, a->item_bytes);
    if (a->memory != DEVICE)
        memcpy(copy, a->data, a->count * a->item_bytes);
    else if (cudaError_t error =
                 cudaMemcpy(copy, a->data, a->count * a->item_bytes, cudaMemcpyDeviceToHost)) {
        fprintf(record, "broken A kernel was stopped by %s, so there is no result\n",
                cudaGetErrorName(error));
        broken = true;
    }
    for (int i = 0; i < a->count; i++)
        a->got[i] = a->load(copy, i);
    free(copy);
}

/* Memory that the host can see comes first, since a copy would do the learner's waiting. */
inline void fetch(void)
{
    if (fetched)
        return;
    fetched = true;
    for (int i = 0; i < array_count; i++)
        find_touchers(&arrays[i]);
    for (int on_device = 0; on_device < 2; on_device++)
        for (int i = 0; i < array_count; i++)
            if ((arrays[i].memory == DEVICE) == on_device)
                fetch_values(&arrays[i]);
}

inline bool matches(const values *a, double got, double want)
{
    return isinf(want) ? got == want : fabs(got - want) <= a->tolerance * fabs(want);
}

/* What the learner's code left in element i. Call it, and suspect(), only after that code. */
template <class T> double got(array<T> a, int i)
{
    fetch();
    return a.all->got[i];
}

/* Names the cause if each element i is `mistaken(i)`, where NaN stands for any value. */
template <class T, class Function> void suspect(array<T> a, const char *cause, Function mistaken)
{
    bool fits = true, differs = false;
    for (int i = 0; i < a.all->count; i++) {
        double value = mistaken(i);
        fits = fits && (isnan(value) || matches(a.all, got(a, i), value));
        differs = differs || !(isnan(value) || matches(a.all, value, a.want[i]));
    }
    blame(fits && differs && !broken, "%s", cause);
}

inline void write_values(const values *a)
{
    fprintf(record, "array %d %d %d %d %s\n", a->size.x, a->size.y, a->size.z, a->watched, a->name);
    for (int i = 0; i < a->count; i++) {
        toucher watched = a->watched == READERS ? a->readers[i] : a->writers[i];
        fprintf(record, "%d %.17g %.17g %.17g %lld %lld", matches(a, a->got[i], a->want[i]),
                a->start[i], a->want[i], a->got[i], watched.block, watched.thread);
        if (a->memory == DEVICE)
            fprintf(record, " %lld %lld", a->readers[i].block, a->readers[i].thread);
        fputc('\n', record);
    }
}

inline void run_trial(trial t, void (*attempt)(trial))
{
    t.size = whole(t.size);
    if (t.block.x && !t.grid.x)
        t.grid = dim3(t.size.x ? pieces(t.size.x, t.block.x) : 1, pieces(t.size.y, t.block.y),
                      pieces(t.size.z, t.block.z));
    fprintf(record, "trial %d %d %d %u %u %u %u %u %u\n", t.size.x, t.size.y, t.size.z, t.grid.x,
            t.grid.y, t.grid.z, t.block.x, t.block.y, t.block.z);
    fflush(record);
    fetched = false;
    array_count = 0;
    attempt(t);
    fetch();
#ifndef __CUDA_PRIMER_CHECKS__
    /* On the simulator, these two calls would hide the findings that explain their errors. */
    cudaError_t launched = cudaGetLastError(), error = cudaDeviceSynchronize();
    require(error_is_due || (!launched && !error), "CUDA reports: %s",
            cudaGetErrorString(error ? error : launched));
#endif
    for (int i = 0; i < array_count; i++) {
        write_values(&arrays[i]);
        release(&arrays[i]);
    }
    fputs("done\n", record);
}

/* The arguments are the record's path, the first trial to run and how many at most. */
inline int run_trials(const trial *trials, long count, void (*attempt)(trial), char **argv)
{
    long first = strtol(argv[2], NULL, 10), most = strtol(argv[3], NULL, 10);
    int devices = 0;
    if (!(record = fopen(argv[1], "w")))
        return 1;
    if (cudaError_t error = cudaGetDeviceCount(&devices)) {
        fputs(cudaGetErrorString(error), stderr);
        return NO_GPU;
    }
    fprintf(record, "trials %ld\n", count);
    for (long i = first; i < count && i - first < most; i++)
        run_trial(trials[i], attempt);
    fputs("end\n", record);
    return fclose(record) != 0;
}

} /* namespace checker */

/* The lessons' CUDA_CHECK, without the time that compiling all of common would take. */
void cuda_check(cudaError_t error, const char *call, const char *file, int line)
{
    if (error == cudaSuccess)
        return;
    bool refused = error != cudaErrorIllegalAddress && strcmp(call, "the kernel launch") == 0;
    fprintf(checker::record ? checker::record : stderr, "halt %s:%d: %s failed: %s%s\n", file, line,
            call, cudaGetErrorString(error),
            refused ? ". A block holds at most 1024 threads, and a grid needs a block" : "");
    exit(1);
}

#endif
