/* SPDX-License-Identifier: MIT */
static const trial trials[] = {
    {{6}, 4, dim3(0), 5}, {{3}, 4, dim3(0), 1}, {{2100}, 128, dim3(0), 9}};

static void attempt(trial t)
{
    int queries = t.size.x, keys = t.extra;
    about("%d queries and %d keys", queries, keys);
    array<float> scores =
        input<float>("scores", {keys, queries}, DEVICE, [](int n) { return 200.0 + n % 7; });
    array<float> values = input<float>("values", {keys}), out = output<float>("out", t.size);
    /* The sum and the mix are each multiplied by the right factor to some power. */
    auto mean = [&](int query, int sum_power, int mix_power) {
        double top = scores[query * keys], sum = 0, mix = 0;
        for (int key = 0; key < keys; key++) {
            double score = scores[query * keys + key], rise = fmax(score - top, 0);
            top += rise;
            sum = sum * exp2(-rise * sum_power) + exp2(score - top);
            mix = mix * exp2(-rise * mix_power) + exp2(score - top) * values[key];
        }
        return mix / sum;
    };
    watch(out, NOBODY);
    for (int query = 0; query < queries; query++)
        out.want[query] = mean(query, 1, 1);
    attend<<<t.grid, t.block>>>(scores.data, values.data, keys, out.data, queries);
    suspect(out, "every key has the same weight, whatever its score.",
            [&](int) { return (keys + 1) / 2.0; });
    suspect(out, "the sum shrinks when the top rises, but the mix does not.",
            [&](int query) { return mean(query, 1, 0); });
    suspect(out, "the mix shrinks when the top rises, but the sum does not.",
            [&](int query) { return mean(query, 0, 1); });
    suspect(out, "nothing shrinks when the top rises. Work out the factor before r.top changes.",
            [&](int query) { return mean(query, 0, 0); });
    suspect(out, "only the last key counts. Store the new top in r.top.",
            [&](int) { return values[keys - 1]; });
    blame(isnan(got(out, 0)), "a power of 2 is infinite, or all are 0. Each must be of a score or "
                              "the old top, less the new top.");
}
