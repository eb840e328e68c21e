/* SPDX-License-Identifier: MIT */
/*
 * Which row is mine?
 *
 * One warp holds a mix in the fragment `tile`. Multiply each element by
 * shrink[r], where r is its row, while it stays in the fragment.
 *
 * An accumulator may also be 8 by 32, or 32 by 8. The kernel is tried with all
 * three shapes, and each hands its elements to the lanes in another way: a lane
 * holds tile.num_elements of them. `scratch` and `numbers` are yours to use.
 */
#include <mma.h>

namespace wmma = nvcuda::wmma;

template <int ROWS, int COLUMNS> __global__ void rescale(float *mix, const float *shrink)
{
    __shared__ __align__(32) float scratch[ROWS * COLUMNS];
    wmma::fragment<wmma::accumulator, ROWS, COLUMNS, 16, float> tile, numbers;
    wmma::load_matrix_sync(tile, mix, COLUMNS, wmma::mem_row_major);
    for (int i = 0; i < tile.num_elements; i++)
        tile.x[i] *= shrink[0]; /* TODO */
    wmma::store_matrix_sync(mix, tile, COLUMNS, wmma::mem_row_major);
}
