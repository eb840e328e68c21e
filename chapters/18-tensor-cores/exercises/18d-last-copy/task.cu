/* SPDX-License-Identifier: MIT */
/*
 * The copy that nobody waits for
 *
 * One block of TILE threads reverses each tile of `in`. While it works on one
 * tile, the next is on its way into the other stage.
 *
 * On a GPU this is right nearly always, which is the worst kind of wrong. Find
 * the tile that is read too early. Mend that, and keep the next tile's copy
 * under way during work().
 */
#include <cuda_pipeline.h>

enum { TILE = 64 };

/* work() is the checker's, and stands for a long calculation. */
__global__ void mirror(const int *in, int *out, int tiles, int (*work)(int))
{
    __shared__ int stages[2][TILE];
    int t = threadIdx.x;
    __pipeline_memcpy_async(&stages[0][t], &in[t], sizeof(int));
    __pipeline_commit();
    for (int i = 0; i < tiles; i++) {
        if (i + 1 < tiles) { /* TODO */
            __pipeline_memcpy_async(&stages[(i + 1) % 2][t], &in[(i + 1) * TILE + t], sizeof(int));
            __pipeline_commit();
        }
        __pipeline_wait_prior(1);
        __syncthreads(); /* tile i is whole */
        out[i * TILE + t] = work(stages[i % 2][TILE - 1 - t]);
        __syncthreads(); /* its stage is free */
    }
}
