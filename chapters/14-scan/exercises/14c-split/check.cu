/* SPDX-License-Identifier: MIT */
static const trial trials[] = {{{11}, 4}, {{1}, 4}, {{64}, 32}, {{5003}, 256}};

static void attempt(trial t)
{
    int n = t.size.x, count = 0;
    array<int> x = input<int>("x", t.size);
    /* An input is shuffled, so the sums are put in an array of our own. */
    int *odds;
    cudaMallocManaged(&odds, n * sizeof(int));
    for (int i = 0; i < n; i++)
        odds[i] = count += (int)x[i] % 2;
    array<int> out = output<int>("out", t.size);
    watch(x, READERS);
    watch(out, NOBODY);
    for (int i = 0, odd = 0, even = count; i < n; i++)
        out.want[(int)x[i] % 2 ? odd++ : even++] = x[i];
    split<<<t.grid, t.block>>>(x.data, odds, n, out.data);
    cudaDeviceSynchronize();
    cudaFree(odds);
    if (count < 3)
        return;
    suspect(out,
            "the odd ones are one place late. odds[i] is inclusive: it counts x[i] itself, and a "
            "place is the number of those before.",
            [&](int k) { return k == 0      ? UNSET
                                : k < count ? out.want[k - 1]
                                            : NAN; });
    suspect(out, "the even ones are one place early. Before an even x[i] come i - odds[i] others.",
            [&](int k) { return k < count   ? NAN
                                : k < n - 1 ? out.want[k + 1]
                                            : UNSET; });
    if (got(out, 0) != UNSET)
        suspect(out, "nothing is put after the odd ones. The even ones begin at odds[n - 1].",
                [&](int k) { return k < count ? NAN : UNSET; });
}
