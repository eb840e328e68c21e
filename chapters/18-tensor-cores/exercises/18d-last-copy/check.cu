/* SPDX-License-Identifier: MIT */
/* Needs compute capability 7.0. */
static const trial trials[] = {{{128}, 64, 1}, {{64}, 64, 1}, {{2240}, 64, 1}};

static __device__ int overlapped; /* calls of work() that hid a copy */

static __device__ int work(int x)
{
    if (copies_under_way() != 0)
        atomicAdd(&overlapped, 1);
    return x + 1000;
}

static __device__ int (*work_on_device)(int) = work;

static void attempt(trial t)
{
    array<int> in = input<int>("in", t.size), out = output<int>("out", t.size);
    watch(out, NOBODY);
    for (int i = 0; i < t.size.x; i++)
        out.want[i] = in[i / 64 * 64 + 63 - i % 64] + 1000;
    forbid("missing-sync",
           "a tile is read before its copy is waited for. The wait leaves out the newest batch, so "
           "commit one in every turn; and the barrier must come after the wait.");
    int calls = 0, (*function)(int);
    cudaMemcpyFromSymbol(&function, work_on_device, sizeof function);
    cudaMemcpyToSymbol(overlapped, &calls, sizeof calls);
    mirror<<<t.grid, t.block>>>(in.data, out.data, t.size.x / 64, function);
    cudaMemcpyFromSymbol(&calls, overlapped, sizeof calls);
    suspect(out, "the tiles are reversed, but work() is not called.",
            [&](int i) { return out.want[i] - 1000; });
    require(calls >= t.size.x - 64,
            "no copy is under way while work() runs, so nothing is hidden. A wait with 0 waits for "
            "the next tile too: leave the newest batch out.");
}
