/* SPDX-License-Identifier: MIT */
static const trial trials[] = {{{45}, 4}, {{1}, 4}, {{300}, 1}, {{5003}, 96}};

static double zero(int)
{
    return 0;
}

static void attempt(trial t)
{
    int n = t.size.x, b = t.block.x, tiles = t.grid.x;
    array<int> x = input<int>("x", t.size);
    array<int> ends = input<int>("ends", {tiles}, DEVICE, zero);
    /* Not one of the trial's arrays, since an answer may leave any number in it. */
    int *tickets;
    cudaMalloc(&tickets, sizeof(int));
    cudaMemset(tickets, 0, sizeof(int));
    forbid(
        "barrier-divergence",
        "a block waits for a tile that no running block has. Let one thread of each block draw a "
        "ticket as it starts, and share it in a __shared__ variable: that is the tile.");
    watch(x, READERS);
    watch(ends, NOBODY);
    for (int i = 0, sum = 0; i < n; i++)
        ends.want[i / b] = sum += (int)x[i];
    tile_ends<<<t.grid, t.block>>>(x.data, n, ends.data, tickets);
    cudaDeviceSynchronize();
    cudaFree(tickets);
    suspect(ends, "only thread 0 knows the ticket. Share it in a __shared__ variable.", [&](int k) {
        double sum = (k + 1) * (ends.want[0] - x[0]);
        for (int tile = 0; tile <= k; tile++)
            sum += x[tile * b];
        return sum;
    });
    blame(got(ends, tiles - 1) == ends.want[tiles - 1] && got(ends, 0) != ends.want[0],
          "the tiles are summed in another order. The ticket must choose a block's elements too.");
}
