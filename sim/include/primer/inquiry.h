/* SPDX-License-Identifier: MIT */
/* What the exercises' checker and the ladders may ask a checked program's runtime. Private to the
 * package. */
#ifndef __SIM_INQUIRY_H
#define __SIM_INQUIRY_H

#include "abi.h"

#ifdef __cplusplus
extern "C" {
#endif

/*
 * Straight after a launch: the last of its threads to write `address`, or one that read it. Blocks
 * and threads are numbered with x varying fastest. Returns 0 if there is none. It needs
 * CUDA_PRIMER_JOBS=1.
 */
int __sim_last_toucher(const void *address, int writer, unsigned long long *block,
                       unsigned *thread);

/* Gives an allocation a name for findings and the trace. The text must last. */
void __sim_name_array(const void *address, const char *name);

/* How many copies and launches on a live stream the host has not yet waited for. */
size_t __sim_unfinished_on(cudaStream_t stream);

/* In a kernel: how many asynchronous copies the thread has started and not yet waited for. */
size_t __sim_copies_under_way(void);

/*
 * Around work whose time on an H100 is to be estimated. The last returns what limits it, or NULL
 * if there is no estimate.
 */
int __sim_can_estimate(void);
void __sim_start_estimate(void);
const char *__sim_stop_estimate(double *microseconds);

#ifdef __cplusplus
}
#endif

#endif
