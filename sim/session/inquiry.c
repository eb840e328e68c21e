/* SPDX-License-Identifier: MIT */
/* What the exercises' checker asks of the observers. */
#include "sim/include/primer/inquiry.h"
#include "observers.h"
#include "sim/machine/timeline.h"

int __sim_last_toucher(const void *address, int writer, unsigned long long *block, unsigned *thread)
{
    const struct array *array = array_at((uintptr_t)address);
    if (!array || !array_holds(array, (uintptr_t)address, 1))
        return 0;
    const stamp *stamps = writer ? array->shadow->writers.of : array->shadow->readers.of;
    stamp last = stamps ? stamps[((uintptr_t)address - array->base) >> array->shadow->shift] : 0;
    /* An asynchronous copy leaves stamps too. */
    const struct operation *latest = &timeline.current;
    if (!last || !latest->is_launch || stamp_serial(last) < latest->first ||
        last >= observed.order.spread || (!writer && (last & STAMP_ATOMIC)))
        return 0;
    *block = order_block_of(&observed.order, last);
    *thread = stamp_thread(last);
    return 1;
}

void __sim_name_array(const void *address, const char *name)
{
    struct array *array = array_at((uintptr_t)address);
    if (array)
        array->name = name;
}

size_t __sim_unfinished_on(cudaStream_t stream)
{
    size_t count = 0, slot = (size_t)(stream_find(stream) - stream_in(0));
    for (uint64_t serial = 1; serial <= timeline.now; serial++) {
        const struct operation *operation = unfinished_operation(serial);
        count += operation && operation->first == serial && operation->stream == slot;
    }
    return count;
}

size_t __sim_copies_under_way(void)
{
    const struct worker *worker = worker_here();
    struct worker_observers *own = worker->observers;
    return in_flight_count(&own->in_flight, &own->race.order, worker->thread);
}
