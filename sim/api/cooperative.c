/* SPDX-License-Identifier: MIT */
#include "cooperative.h"

#include "launch.h"
#include "occupancy.h"
#include "sim/machine/describe.h"
#include "sim/machine/resident.h"

/* The device says that it has fewer, but programs also come with an H100's numbers written in. */
enum { H100_MULTIPROCESSORS = 132 };

struct phrase residency_fault(const struct __sim_config *config, const struct kernel_facts *facts)
{
    size_t threads = (size_t)config->block.x * config->block.y * config->block.z;
    double blocks = (double)config->grid.x * config->grid.y * config->grid.z;
    if (threads == 0 || threads > MAX_BLOCK_THREADS)
        return (struct phrase){""};
    size_t each = resident_blocks(facts, threads, config->shared_bytes);
    if (blocks <= (double)each * H100_MULTIPROCESSORS)
        return (struct phrase){""};
    if (each == 0)
        return shared_fault(facts, config->shared_bytes);
    return phrase("a cooperative launch needs all its %.0f blocks resident, and an H100 holds %zu. "
                  "Launch cudaOccupancyMaxActiveBlocksPerMultiprocessor times multiProcessorCount, "
                  "with a grid-stride loop",
                  blocks, each * H100_MULTIPROCESSORS);
}

int __sim_grid_is_cooperative(void)
{
    require_kernel("grid_group::is_valid");
    return this_worker->launch->config.is_cooperative;
}

static void report_plain_launch(const struct worker *worker, site_id site)
{
    struct finding *finding = finding_error(
        BAD_LAUNCH, site, "%s waits for the whole grid, but the launch of '%s' is not cooperative",
        running_thread(worker).text, worker->launch->kernel);
    mark_running_thread(finding, worker, NULL);
    finding_note(finding, worker->launch->site,
                 "the blocks of this launch may run one after another. Launch with "
                 "cudaLaunchCooperativeKernel, or split the kernel in two: chapter 9.");
}

void __sim_grid_sync(void)
{
    require_kernel("grid_group::sync");
    struct worker *worker = worker_here();
    site_id site = KERNEL_SITE(worker);
    if (!worker->launch->config.is_cooperative) {
        report_plain_launch(worker, site);
        worker_fail(worker, cudaErrorLaunchFailure);
    }
    resident_wait_for_grid(worker, site);
}

void __sim_grid_as_thread_group(void)
{
    require_kernel("thread_group");
    finding_fatal(KERNEL_SITE(worker_here()),
                  "this thread_group was made from the grid. On a GPU its size() and thread_rank() "
                  "are then 0, and its sync() does not wait. Declare it a grid_group, or make its "
                  "type a template's parameter: chapter 11");
}
