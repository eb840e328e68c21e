/* SPDX-License-Identifier: MIT */
/*
 * One reading of the row
 *
 * RMS normalization is layer normalization without the mean: it divides a row by
 * the root of its mean square. Each block is one warp, and has one row of at most
 * 32 * EACH numbers.
 *
 * This kernel is right, but reads its row twice. Keep the row in registers, and
 * read it once. The checker counts your reads of global memory, but cannot see
 * where you keep the row: an array stays in registers only if its loops have a
 * fixed count.
 */

enum { EACH = 8 };

__global__ void rms_norm(const float *in, float *out, int width)
{
    in += (size_t)width * blockIdx.x;
    out += (size_t)width * blockIdx.x;

    float squares = 0;
    for (int x = threadIdx.x; x < width; x += 32)
        squares += in[x] * in[x];
    for (int bit = 16; bit > 0; bit /= 2)
        squares += __shfl_xor_sync(0xffffffff, squares, bit);
    float scale = rsqrtf(squares / width + 1e-5f);
    for (int x = threadIdx.x; x < width; x += 32)
        out[x] = in[x] * scale; /* TODO */
}
