/* SPDX-License-Identifier: MIT */
static const trial trials[] = {
    {{7, 6}, dim3(4, 2)}, {{3, 3}, dim3(4, 2)}, {{6, 12}, dim3(2, 3)}, {{45, 67}, dim3(32, 8)}};

enum border { MIRRORED, EDGE_TWICE, FAR_EDGE_TWICE, CLAMPED, ZERO };
enum order { AS_GIVEN, SWAPPED, TURNED };

static int inside(int place, int length, enum border border)
{
    int edge = min(max(place, 0), length - 1), beyond = place - edge;
    if (beyond == 0 || border == CLAMPED)
        return edge;
    if (border == FAR_EDGE_TWICE)
        return edge - beyond + (beyond > 0);
    return border == ZERO ? -1 : edge - beyond + (border == EDGE_TWICE) * (beyond < 0 ? -1 : 1);
}

static void attempt(trial t)
{
    int width = t.size.x, height = t.size.y;
    array<float> in = input<float>("in", t.size), weights = input<float>("weights", {5, 5});
    array<float> out = output<float>("out", t.size);
    auto filtered = [&](int i, enum border border, enum order order) {
        double sum = 0;
        for (int k = 0; k < 25; k++) {
            int x = inside(i % width + k % 5 - 2, width, border);
            int y = inside(i / width + k / 5 - 2, height, border);
            int weight = order == SWAPPED ? k / 5 + 5 * (k % 5) : order == TURNED ? 24 - k : k;
            sum += x < 0 || y < 0 ? 0 : weights[weight] * in[x + width * y];
        }
        return sum;
    };
    for (int i = 0; i < width * height; i++)
        out.want[i] = filtered(i, MIRRORED, AS_GIVEN);
    filter<<<t.grid, t.block>>>(in.data, out.data, width, height, weights.data);
    suspect(out, "the edge's own pixel is repeated. Place -1 stands for 1, not for 0.",
            [&](int i) { return filtered(i, EDGE_TWICE, AS_GIVEN); });
    suspect(out, "the last pixel is repeated. Place `length` stands for length - 2.",
            [&](int i) { return filtered(i, FAR_EDGE_TWICE, AS_GIVEN); });
    suspect(out, "this border is clamped, as in the lesson. It must be mirrored.",
            [&](int i) { return filtered(i, CLAMPED, AS_GIVEN); });
    suspect(out, "pixels beyond the edge count as 0. They must be mirrored.",
            [&](int i) { return filtered(i, ZERO, AS_GIVEN); });
    suspect(out, "the weights' rows and columns are swapped. Along a row of them, x varies.",
            [&](int i) { return filtered(i, MIRRORED, SWAPPED); });
    suspect(out, "the weights are turned half round. The first is for the top left neighbour.",
            [&](int i) { return filtered(i, MIRRORED, TURNED); });
}
