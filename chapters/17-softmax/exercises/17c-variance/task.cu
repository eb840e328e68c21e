/* SPDX-License-Identifier: MIT */
/*
 * A variance below zero
 *
 * Each block is one warp, and finds the variance of one row: the mean of the
 * squared distances from the row's mean.
 *
 * The algebra is right, and so are the results for numbers near 0. For numbers
 * near 10000 they are nonsense, and some are negative. Mend it, with floats only.
 * (Doubles would pass the checker, but they only put the trouble off.)
 */

__device__ float warp_sum(float value)
{
    for (int bit = 16; bit > 0; bit /= 2)
        value += __shfl_xor_sync(0xffffffff, value, bit);
    return value;
}

__global__ void row_variances(const float *in, float *variances, int width)
{
    in += (size_t)width * blockIdx.x;
    float sum = 0, squares = 0;
    for (int x = threadIdx.x; x < width; x += 32) {
        sum += in[x];
        squares += in[x] * in[x];
    }
    float mean = warp_sum(sum) / width;
    float variance = warp_sum(squares) / width - mean * mean; /* TODO */
    if (threadIdx.x == 0)
        variances[blockIdx.x] = variance;
}
