/* SPDX-License-Identifier: MIT */
#include "in_flight.h"

#include "sim/machine/describe.h"

#include <string.h>

static struct pipeline *pipeline_of(struct in_flight *all, const struct order *order,
                                    unsigned thread)
{
    struct pipeline *pipeline = &all->of[thread];
    if (pipeline->block != order->block)
        *pipeline = (struct pipeline){
            .block = order->block, .copies = pipeline->copies, .capacity = pipeline->capacity};
    return pipeline;
}

struct units {
    stamp *first, *end;
};

static struct units writers_of(const struct array *array, uintptr_t address, size_t bytes)
{
    const struct shadow *shadow = array->shadow;
    size_t offset = address - array->base;
    return (struct units){&shadow->writers.of[offset >> shadow->shift],
                          &shadow->writers.of[(offset + bytes) >> shadow->shift]};
}

static stamp without_serial(unsigned thread, site_id site)
{
    return (stamp)thread << THREAD_SHIFT | (stamp)site << SITE_SHIFT;
}

void in_flight_start(struct in_flight *all, const struct order *order, unsigned thread,
                     struct async_copy copy)
{
    const struct array *array = array_at(copy.to);
    if (!array || array->space != SPACE_SHARED || !array_holds(array, copy.to, copy.bytes))
        return;
    struct pipeline *pipeline = pipeline_of(all, order, thread);
    pipeline->copies = grow(pipeline->copies, pipeline->count, &pipeline->capacity, sizeof copy);
    copy.batch = pipeline->committed;
    pipeline->copies[pipeline->count++] = copy;
    all->block = order->block;
    struct units units = writers_of(array, copy.to, copy.bytes);
    for (stamp *writer = units.first; writer < units.end; writer++)
        *writer = without_serial(thread, copy.site);
}

void in_flight_commit(struct in_flight *all, const struct order *order, unsigned thread)
{
    pipeline_of(all, order, thread)->committed++;
}

size_t in_flight_count(struct in_flight *all, const struct order *order, unsigned thread)
{
    return pipeline_of(all, order, thread)->count;
}

static void note_cure(struct finding *finding, const struct access *access, unsigned owner,
                      const struct pipeline *pipeline, const struct async_copy *copy)
{
    if (copy->batch == pipeline->committed)
        finding_note(finding, access->site,
                     "that copy has not been committed, and no wait covers it until it is. Call "
                     "__pipeline_commit() after it, then __pipeline_wait_prior(0), then "
                     "__syncthreads(): chapter 18.");
    else
        finding_note(finding, access->site,
                     "a barrier does not wait for a copy. Before this line, call "
                     "__pipeline_wait_prior(%llu)%s; for a group's copy, wait_prior<%llu>(group): "
                     "chapter 18.",
                     (unsigned long long)(pipeline->committed - 1 - copy->batch),
                     owner == access->thread ? "" : " and then __syncthreads()",
                     (unsigned long long)(pipeline->committed - 1 - copy->batch));
}

static void report_early(const struct access *access, unsigned owner,
                         const struct pipeline *pipeline, const struct async_copy *copy)
{
    const struct worker *worker = access->worker;
    struct finding *finding = finding_open(MISSING_SYNC, ERROR, access->site, 0);
    if (!finding)
        return;
    finding_say(finding, "%s %s %s before the copy into it has been waited for",
                describe_thread(worker->launch, access->thread, worker->block.number).text,
                access_verb(access->flags),
                describe_element(access->array, access->address, access->bytes).text);
    finding_note(finding, copy->site, "%s starts that copy here",
                 describe_thread(worker->launch, owner, worker->block.number).text);
    note_cure(finding, access, owner, pipeline, copy);
    mark_thread(finding, worker->launch, access->thread, worker->block.number, access);
    struct access copying = *access;
    copying.site = copy->site;
    copying.flags = ACCESS_WRITE;
    mark_thread(finding, worker->launch, owner, worker->block.number, &copying);
}

/*
 * A plain write may hurry, so it shows only now, by the stamp that it has left. Where the waits
 * are known to come too late, they are backdated, or the same reads would seem to race with them.
 */
static void arrive(stamp when, struct worker *worker, const struct pipeline *pipeline,
                   const struct async_copy *copy, site_id site)
{
    struct array *array = array_at(copy->to);
    struct units units = writers_of(array, copy->to, copy->bytes);
    size_t unit_bytes = (size_t)1 << array->shadow->shift;
    for (stamp *writer = units.first; writer < units.end; writer++) {
        if (stamp_serial(*writer) && stamp_site(*writer) != site) {
            struct access write = {.array = array,
                                   .address =
                                       copy->to + (size_t)(writer - units.first) * unit_bytes,
                                   .bytes = unit_bytes,
                                   .flags = ACCESS_WRITE,
                                   .site = stamp_site(*writer),
                                   .thread = stamp_thread(*writer),
                                   .worker = worker};
            report_early(&write, worker->thread, pipeline, copy);
        }
        *writer = when | without_serial(worker->thread, site);
    }
}

void in_flight_wait(struct in_flight *all, const struct order *order, struct worker *worker,
                    unsigned left, site_id site)
{
    struct pipeline *pipeline = pipeline_of(all, order, worker->thread);
    stamp when = all->too_late_in == order->block ? order->block : order->now;
    size_t done = 0;
    while (done < pipeline->count && pipeline->copies[done].batch + left < pipeline->committed)
        arrive(when, worker, pipeline, &pipeline->copies[done++], site);
    pipeline->count -= done;
    if (done > 0)
        memmove(pipeline->copies, pipeline->copies + done,
                pipeline->count * sizeof *pipeline->copies);
}

static const struct async_copy *copy_into(const struct pipeline *pipeline,
                                          const struct access *access)
{
    for (size_t i = pipeline->count; i-- > 0;) {
        const struct async_copy *copy = &pipeline->copies[i];
        if (copy->to < access->address + access->bytes && access->address < copy->to + copy->bytes)
            return copy;
    }
    return NULL;
}

bool check_in_flight(struct in_flight *all, const struct order *order, const struct access *access)
{
    struct units units = writers_of(access->array, access->address, access->bytes);
    for (stamp *writer = units.first; writer < units.end; writer++) {
        unsigned owner = stamp_thread(*writer);
        if (stamp_serial(*writer) || !*writer)
            continue;
        const struct async_copy *copy = copy_into(pipeline_of(all, order, owner), access);
        if (!copy)
            continue;
        /* Two threads of one call that copy to one place are a matter for the race check. */
        if (copy->site == access->site && owner != access->thread &&
            copy->batch == pipeline_of(all, order, access->thread)->committed) {
            *writer |= order->now;
            continue;
        }
        report_early(access, owner, &all->of[owner], copy);
        all->too_late_in = order->block;
        return true;
    }
    return false;
}
