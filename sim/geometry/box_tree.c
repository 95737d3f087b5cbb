/* The leaves lie along a Z-order curve, so that each subtree is a compact patch. */
#include "geometry/box_tree.h"

static uint64_t spread_bits(double share)
{
    uint64_t bits = (uint64_t)(CLAMP(share, 0, 1) * 65535);
    bits = (bits | bits << 8) & 0x00ff00ff;
    bits = (bits | bits << 4) & 0x0f0f0f0f;
    bits = (bits | bits << 2) & 0x33333333;
    return (bits | bits << 1) & 0x55555555;
}

/* By their upper halves, a byte at a time. `spare` is as long as `keys`. */
static void sort_keys(uint64_t *keys, uint64_t *spare, uint32_t count)
{
    for (int shift = 32; shift < 64; shift += 8) {
        uint32_t starts[257] = {0};
        for (uint32_t i = 0; i < count; i++)
            starts[(keys[i] >> shift & 255) + 1]++;
        for (int i = 0; i < 256; i++)
            starts[i + 1] += starts[i];
        for (uint32_t i = 0; i < count; i++)
            spare[starts[keys[i] >> shift & 255]++] = keys[i];
        uint64_t *sorted = spare;
        spare = keys;
        keys = sorted;
    }
}

static float widened(double edge, double outwards)
{
    return (float)(edge + outwards * fabs(edge) * 0x1p-22);
}

static packed_box pack(box own)
{
    return (packed_box){widened(own.low.x, -1), widened(own.low.y, -1), widened(own.high.x, 1),
                        widened(own.high.y, 1)};
}

static packed_box box_of(const box_tree *tree, uint32_t node)
{
    return node < tree->first_leaf + tree->count
               ? tree->boxes[node]
               : (packed_box){INFINITY, INFINITY, -INFINITY, -INFINITY};
}

static packed_box packed_union(packed_box a, packed_box b)
{
    return (packed_box){MIN(a.low_x, b.low_x), MIN(a.low_y, b.low_y), MAX(a.high_x, b.high_x),
                        MAX(a.high_y, b.high_y)};
}

bool box_tree_build(box_tree *tree, const box *boxes, uint32_t count)
{
    const wpt_allocator *allocator = tree->allocator;
    *tree = (box_tree){.first_leaf = 1, .count = count, .allocator = tree->allocator};
    while (tree->first_leaf < count)
        tree->first_leaf *= 2;
    tree->boxes = memory_alloc(allocator, ((size_t)tree->first_leaf + count) * sizeof *tree->boxes);
    tree->items = memory_alloc(allocator, (count + 1) * sizeof *tree->items);
    uint64_t *keys = memory_calloc(allocator, 2 * (size_t)count + 1, sizeof *keys);
    if (!tree->boxes || !tree->items || !keys) {
        memory_free(allocator, keys);
        return false;
    }
    tree->boxes[0] = (packed_box){0}; /* no node, but it is packed with the rest */
    box all = EMPTY_BOX;
    for (uint32_t i = 0; i < count; i++)
        all = box_union(all, boxes[i]);
    double size = MAX(MAX(all.high.x - all.low.x, all.high.y - all.low.y), 1);
    for (uint32_t i = 0; i < count; i++) {
        vector at = vector_scale(vector_add(boxes[i].low, boxes[i].high), 0.5);
        keys[i] = spread_bits((at.x - all.low.x) / size) << 32 |
                  spread_bits((at.y - all.low.y) / size) << 33 | i;
    }
    sort_keys(keys, keys + count, count);
    for (uint32_t i = 0; i < count; i++) {
        tree->items[i] = (uint32_t)keys[i];
        tree->boxes[tree->first_leaf + i] = pack(boxes[tree->items[i]]);
    }
    for (uint32_t node = tree->first_leaf - 1; node > 0; node--)
        tree->boxes[node] = packed_union(box_of(tree, 2 * node), box_of(tree, 2 * node + 1));
    memory_free(allocator, keys);
    return true;
}

void box_tree_free(box_tree *tree)
{
    memory_free(tree->allocator, tree->boxes);
    memory_free(tree->allocator, tree->items);
}

/* Without branches, which a search could not predict. */
static bool boxes_overlap(packed_box a, packed_box b)
{
    float low_x = MAX(a.low_x, b.low_x), high_x = MIN(a.high_x, b.high_x);
    float low_y = MAX(a.low_y, b.low_y), high_y = MIN(a.high_y, b.high_y);
    return (low_x <= high_x) & (low_y <= high_y);
}

void box_tree_query(const box_tree *tree, box area, void (*visit)(void *context, uint32_t item),
                    void *context)
{
    packed_box wanted = pack(area);
    uint32_t stack[40] = {1};
    for (int depth = boxes_overlap(box_of(tree, 1), wanted); depth > 0;) {
        uint32_t node = stack[--depth];
        if (node >= tree->first_leaf) {
            visit(context, tree->items[node - tree->first_leaf]);
            continue;
        }
        stack[depth] = 2 * node + 1;
        depth += boxes_overlap(box_of(tree, 2 * node + 1), wanted);
        stack[depth] = 2 * node;
        depth += boxes_overlap(box_of(tree, 2 * node), wanted);
    }
}

bool box_tree_pairs(const box_tree *tree, bool (*visit)(void *context, uint32_t a, uint32_t b),
                    void *context)
{
    /* Pairs of nodes that overlap, are equally deep, and are in order. Each level adds three. */
    uint32_t stack[3 * 32 + 2][2] = {{1, 1}};
    for (int depth = tree->count > 0; depth-- > 0;) {
        uint32_t a = stack[depth][0], b = stack[depth][1];
        if (a >= tree->first_leaf) {
            if (!visit(context, tree->items[a - tree->first_leaf],
                       tree->items[b - tree->first_leaf]))
                return false;
            continue;
        }
        for (uint32_t i = 2 * a + 2; i-- > 2 * a;) {
            packed_box first = box_of(tree, i);
            for (uint32_t k = 2 * b + 2; k-- > 2 * b;) {
                stack[depth][0] = i;
                stack[depth][1] = k;
                depth += (i <= k) & boxes_overlap(first, box_of(tree, k));
            }
        }
    }
    return true;
}

static double distance_to(packed_box area, vector point)
{
    if (area.low_x > area.high_x)
        return INFINITY;
    return vector_distance(point, (vector){CLAMP(point.x, area.low_x, area.high_x),
                                           CLAMP(point.y, area.low_y, area.high_y)});
}

void box_tree_nearest(const box_tree *tree, vector point,
                      double (*measure)(void *context, uint32_t item), void *context)
{
    double best = INFINITY;
    uint32_t stack[40] = {1};
    for (int depth = 1; depth > 0;) {
        uint32_t node = stack[--depth];
        if (!(distance_to(box_of(tree, node), point) < best))
            continue;
        if (node >= tree->first_leaf) {
            best = measure(context, tree->items[node - tree->first_leaf]);
        } else {
            uint32_t nearer = distance_to(box_of(tree, 2 * node + 1), point) <
                              distance_to(box_of(tree, 2 * node), point);
            stack[depth++] = 2 * node + !nearer;
            stack[depth++] = 2 * node + nearer;
        }
    }
}
