/* SPDX-License-Identifier: MIT */
/*
 * Shared memory that an asynchronous copy is still filling. Its writer's stamps name the thread
 * but have no serial, so it seems unwritten and no read of it can hurry. The wait gives them one:
 * from then on it is that thread's write, which the others may read after a barrier.
 */
#ifndef SIM_CHECKS_IN_FLIGHT_H
#define SIM_CHECKS_IN_FLIGHT_H

#include "order.h"

struct async_copy {
    uintptr_t to;
    uint64_t batch;
    uint16_t bytes;
    site_id site;
};

/* One for each worker. */
struct in_flight {
    stamp block;       /* the last that has started a copy */
    stamp too_late_in; /* the last that has used one too early */
    struct pipeline {
        stamp block;
        uint64_t committed;        /* how many batches */
        struct async_copy *copies; /* oldest first */
        size_t count, capacity;
    } of[MAX_BLOCK_THREADS];
};

/* Once the copy has been checked as the thread's write. */
void in_flight_start(struct in_flight *all, const struct order *order, unsigned thread,
                     struct async_copy copy);
void in_flight_commit(struct in_flight *all, const struct order *order, unsigned thread);

/* How many of the thread's copies it has not waited for. */
size_t in_flight_count(struct in_flight *all, const struct order *order, unsigned thread);

/* Ends all but the thread's latest `left` batches. */
void in_flight_wait(struct in_flight *all, const struct order *order, struct worker *worker,
                    unsigned left, site_id site);

/* For an access to open pages of shared memory. True if it comes too early, and is reported. */
bool check_in_flight(struct in_flight *all, const struct order *order, const struct access *access);

#endif
