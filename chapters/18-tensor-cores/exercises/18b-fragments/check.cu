/* SPDX-License-Identifier: MIT */
/* Needs compute capability 7.0. `size` is that of c, and `extra` is k. */
static const trial trials[] = {{{16, 16}, 32, dim3(1, 1), 16},
                               {{16, 16}, 32, dim3(1, 1), 48},
                               {{48, 32}, 32, dim3(3, 2), 64},
                               {{48, 80}, 32, dim3(3, 5), 32}};

static double small(int number)
{
    return number % 47 - 15;
}

static void attempt(trial t)
{
    int n = t.size.x, m = t.size.y, k = t.extra;
    array<half> a = input<half>("a", {k, m}, DEVICE, small);
    array<half> w = input<half>("w", {k, n}, DEVICE, small);
    array<float> c = output<float>("c", t.size);
    auto product = [&](int at, int first, bool turned) {
        double sum = 0;
        for (int i = first, column = at % n; i < k; i++)
            sum += a[i + k * (at / n)] * (turned ? w[i + k * column] : w[column + n * i]);
        return sum;
    };
    /* With n for w's leading dimension, and perhaps with the corner that plain.cu gives b. */
    auto strided_by_n = [&](int at, bool corner_of_b) {
        double sum = 0;
        for (int i = 0, column = at % n; i < k; i++) {
            int first = i / 16 * 16, left = column / 16 * 16;
            int corner = corner_of_b ? left + n * first : first + k * left;
            sum += a[i + k * (at / n)] * w[corner + i % 16 + n * (column % 16)];
        }
        return sum;
    };
    about("m = %d, n = %d, k = %d", m, n, k);
    watch(c, NOBODY);
    for (int i = 0; i < m * n; i++)
        c.want[i] = product(i, 0, true);
    /* Twice the four requests of each of a step's two fragments. */
    at_most("load_requests", 2 * 8 * (m / 16) * (n / 16) * (k / 16),
            "the lanes fetch single elements. Let load_matrix_sync fetch whole fragments.");
    multiply<<<t.grid, t.block>>>(a.data, w.data, c.data, n, k);
    suspect(c, "this is a times w, and not times its transpose. Declare w's fragment col_major.",
            [&](int i) { return product(i, 0, false); });
    suspect(c, "w is addressed as b was. It has n rows of k: its corner is &w[first + k * column].",
            [&](int i) { return strided_by_n(i, true); });
    suspect(c, "w's leading dimension is taken to be n. Its rows are k long.",
            [&](int i) { return strided_by_n(i, false); });
    suspect(c, "only the last step counts. Fill the sum with zeros once, before the loop.",
            [&](int i) { return product(i, k - 16, true); });
    suspect(c, "each fragment of c is transposed. Store it with wmma::mem_row_major.", [&](int i) {
        int row = i / n, column = i % n;
        return c.want[column / 16 * 16 + row % 16 + n * (row / 16 * 16 + column % 16)];
    });
}
