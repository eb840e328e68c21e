/* SPDX-License-Identifier: MIT */
/* `size` is that of c, and `extra` is k. A block of (8,4) covers 32 columns and 16 rows. */
static const trial trials[] = {{{8, 4}, dim3(8, 4), dim3(1, 1), 3},
                               {{32, 16}, dim3(8, 4), dim3(1, 1), 9},
                               {{7, 5}, dim3(8, 4), dim3(1, 1), 2},
                               {{67, 35}, dim3(8, 4), dim3(3, 3), 5}};

static double small(int number)
{
    return number % 23 - 9;
}

static void attempt(trial t)
{
    int m = t.size.y, n = t.size.x, k = t.extra;
    array<float> a = input<float>("a", {k, m}, DEVICE, small);
    array<float> b = input<float>("b", {n, k}, DEVICE, small);
    array<float> c = output<float>("c", t.size);
    auto product = [&](int row, int column, int first) {
        double sum = 0;
        for (int i = first; i < k; i++)
            sum += a[i + k * row] * b[column + n * i];
        return sum;
    };
    forbid("out-of-bounds", "a patch may reach beyond the matrices, or lie wholly outside them. "
                            "Guard each load and each store: row < m, column < n.");
    watch(c, NOBODY);
    about("m = %d, n = %d, k = %d", m, n, k);
    for (int at = 0; at < m * n; at++)
        c.want[at] = product(at / n, at % n, 0);
    if (n == 32)
        at_most("load_requests", 8 * k,
                "a float is loaded again for another sum. For each i, load 4 of a and 4 of b into "
                "variables, and make all 16 terms from those.");
    multiply<<<t.grid, t.block>>>(a.data, b.data, c.data, m, n, k);
    suspect(c,
            "each patch is transposed. The floats of a go with its rows, and those of b with its "
            "columns.",
            [&](int at) {
                int row = at / n, column = at % n;
                return product(row / 4 * 4 + column % 4, column / 4 * 4 + row % 4, 0);
            });
    suspect(c, "only the last term counts. Zero the sums once, before the loop, and add with +=.",
            [&](int at) { return product(at / n, at % n, k - 1); });
}
