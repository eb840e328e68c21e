/* SPDX-License-Identifier: MIT */
/*
 * Chapter 18: a product of halves on the tensor cores, with its sums in floats.
 * Needs compute capability 7.0, so build it with nvcc -arch=native.
 */
#include <cuda_fp16.h>
#include <mma.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(call) check(call, __LINE__)
static void check(cudaError_t error, int line)
{
    if (error != cudaSuccess) {
        fprintf(stderr, "line %d: %s\n", line, cudaGetErrorString(error));
        exit(1);
    }
}

__device__ bool too_old; /* set if the kernel was compiled for a card with no tensor cores */

/* a is m by k, b is k by n, and c is m by n: all multiples of 16. A block is one warp. */
__global__ void multiply(const half *a, const half *b, float *c, int n, int k)
{
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 700 /* nvcc is compiling for less than 7.0 */
    too_old = true;
#else
    namespace wmma = nvcuda::wmma;
    wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> from_a;
    wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::row_major> from_b;
    wmma::fragment<wmma::accumulator, 16, 16, 16, float> sum;
    int row = blockIdx.y * 16, column = blockIdx.x * 16; /* the same in all 32 lanes */

    wmma::fill_fragment(sum, 0);
    for (int first = 0; first < k; first += 16) {
        wmma::load_matrix_sync(from_a, &a[first + k * row], k);
        wmma::load_matrix_sync(from_b, &b[column + n * first], n);
        wmma::mma_sync(sum, from_a, from_b, sum); /* sum = from_a * from_b + sum */
    }
    wmma::store_matrix_sync(&c[column + n * row], sum, n, wmma::mem_row_major);
#endif
}

/* Each side is rounded up to whole fragments. A static array begins as zeros, which add nothing. */
enum { M = 40, N = 50, K = 70 };
enum { WHOLE_M = (M + 15) / 16 * 16, WHOLE_N = (N + 15) / 16 * 16, WHOLE_K = (K + 15) / 16 * 16 };
static half h_a[WHOLE_M][WHOLE_K], h_b[WHOLE_K][WHOLE_N];
static float h_c[WHOLE_M][WHOLE_N];

/* The inputs are small whole numbers, so a float holds each sum exactly. */
static int count_wrong(void)
{
    int wrong = 0;
    for (int row = 0; row < M; row++)
        for (int column = 0; column < N; column++) {
            double want = 0;
            for (int i = 0; i < K; i++)
                want += (double)__half2float(h_a[row][i]) * __half2float(h_b[i][column]);
            wrong += h_c[row][column] != want;
        }
    return wrong;
}

int main(void)
{
    for (int i = 0; i < K; i++) {
        for (int row = 0; row < M; row++)
            h_a[row][i] = __float2half((float)(i + 2 * row));
        for (int column = 0; column < N; column++)
            h_b[i][column] = __float2half((float)(i - 3 * column));
    }

    half *d_a, *d_b;
    float *d_c;
    CHECK(cudaMalloc(&d_a, sizeof h_a));
    CHECK(cudaMalloc(&d_b, sizeof h_b));
    CHECK(cudaMalloc(&d_c, sizeof h_c));
    CHECK(cudaMemcpy(d_a, h_a, sizeof h_a, cudaMemcpyHostToDevice));
    CHECK(cudaMemcpy(d_b, h_b, sizeof h_b, cudaMemcpyHostToDevice));
    CHECK(cudaMemset(d_c, 0xff, sizeof h_c));

    multiply<<<dim3(WHOLE_N / 16, WHOLE_M / 16), 32>>>(d_a, d_b, d_c, WHOLE_N, WHOLE_K);
    CHECK(cudaGetLastError());
    bool h_too_old;
    CHECK(cudaMemcpyFromSymbol(&h_too_old, too_old, sizeof h_too_old));
    CHECK(cudaMemcpy(h_c, d_c, sizeof h_c, cudaMemcpyDeviceToHost));
    CHECK(cudaFree(d_a));
    CHECK(cudaFree(d_b));
    CHECK(cudaFree(d_c));
    if (h_too_old) {
        fputs("this needs a card of compute capability 7.0, and nvcc -arch=native\n", stderr);
        return 77;
    }

    int wrong = count_wrong();
    printf("c[0][0] = %.0f; %d of %d elements are wrong\n", h_c[0][0], wrong, M * N);
    puts(wrong ? "FAIL" : "PASS");
    return wrong ? 1 : 0;
}
