/* SPDX-License-Identifier: MIT */
/*
 * One barrier a step
 *
 * c = a times b, where a is m by k, b is k by n, and c is m by n. One thread
 * computes one element of c, in blocks of TILE by TILE.
 *
 * This kernel is right, but each step has two barriers, and nothing to do while
 * its loads are on their way. Give it two buffers. Fetch the next step's floats
 * before this step's arithmetic, and put them into the other buffer after it.
 * The checker allows one barrier for each step, and one more. It cannot see
 * whether you fetch ahead: check that yourself.
 */

enum { TILE = 16 };

__device__ float element(const float *matrix, int rows, int columns, int row, int column)
{
    return row < rows && column < columns ? matrix[column + columns * row] : 0;
}

__global__ void multiply(const float *a, const float *b, float *c, int m, int n, int k)
{
    __shared__ float a_tile[TILE][TILE], b_tile[TILE][TILE]; /* TODO */
    int x = threadIdx.x, y = threadIdx.y;
    int column = blockIdx.x * TILE + x, row = blockIdx.y * TILE + y;
    float sum = 0;
    for (int first = 0; first < k; first += TILE) {
        a_tile[y][x] = element(a, m, k, row, first + x);
        b_tile[y][x] = element(b, k, n, first + y, column);
        __syncthreads();
        for (int i = 0; i < TILE; i++)
            sum += a_tile[y][i] * b_tile[i][x];
        __syncthreads();
    }
    if (row < m && column < n)
        c[column + n * row] = sum;
}
