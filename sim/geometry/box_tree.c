/* The leaves lie along a Z-order curve, so that each subtree is a compact patch. */
#include "geometry/box_tree.h"

/* One box of a group. */
typedef struct packed_box {
    float low_x, low_y, high_x, high_y;
} packed_box;

typedef struct tree_node {
    uint32_t level, index; /* of a group */
} tree_node;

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

static packed_box box_in(const box_group *group, uint32_t k)
{
    return (packed_box){group->low_x[k], group->low_y[k], group->high_x[k], group->high_y[k]};
}

static packed_box packed_union(packed_box a, packed_box b)
{
    return (packed_box){MIN(a.low_x, b.low_x), MIN(a.low_y, b.low_y), MAX(a.high_x, b.high_x),
                        MAX(a.high_y, b.high_y)};
}

/* Round the first two of a group, or the last two. */
static packed_box half_of(const box_group *group, uint32_t half)
{
    return packed_union(box_in(group, 2 * half), box_in(group, 2 * half + 1));
}

static box_group *group_at(const box_tree *tree, uint32_t level, uint32_t index)
{
    return &tree->groups[tree->first_groups[level] + index];
}

static void set_box(const box_tree *tree, uint32_t level, uint32_t index, packed_box area)
{
    box_group *group = group_at(tree, level, index / TREE_BRANCHES);
    uint32_t k = index % TREE_BRANCHES;
    group->low_x[k] = area.low_x;
    group->low_y[k] = area.low_y;
    group->high_x[k] = area.high_x;
    group->high_y[k] = area.high_y;
}

static uint32_t groups_for(uint32_t boxes)
{
    return boxes / TREE_BRANCHES + (boxes % TREE_BRANCHES > 0);
}

void box_tree_plan(box_tree *tree)
{
    tree->top = tree->group_count = 0;
    for (uint32_t boxes = tree->count;; tree->top++) {
        tree->first_groups[tree->top] = tree->group_count;
        tree->box_counts[tree->top] = boxes;
        boxes = groups_for(boxes);
        tree->group_count += boxes;
        if (boxes <= 1)
            return;
    }
}

static void fill_levels(const box_tree *tree, const box *boxes)
{
    for (uint32_t i = 0; i < tree->count; i++)
        set_box(tree, 0, i, pack(boxes[tree->items[i]]));
    for (uint32_t level = 0; level <= tree->top; level++) {
        uint32_t count = tree->box_counts[level];
        for (uint32_t i = 0; level > 0 && i < count; i++) {
            const box_group *below = group_at(tree, level - 1, i);
            set_box(tree, level, i, packed_union(half_of(below, 0), half_of(below, 1)));
        }
        for (uint32_t i = count; i < groups_for(count) * TREE_BRANCHES; i++)
            set_box(tree, level, i, (packed_box){INFINITY, INFINITY, -INFINITY, -INFINITY});
    }
}

bool box_tree_build(box_tree *tree, const box *boxes, uint32_t count)
{
    const wpt_allocator *allocator = tree->allocator;
    *tree = (box_tree){.count = count, .allocator = allocator};
    box_tree_plan(tree);
    tree->groups = memory_alloc(allocator, tree->group_count * sizeof *tree->groups);
    tree->items = memory_alloc(allocator, (count + 1) * sizeof *tree->items);
    uint64_t *keys = memory_calloc(allocator, 2 * (size_t)count + 1, sizeof *keys);
    if (!tree->groups || !tree->items || !keys) {
        memory_free(allocator, keys);
        return false;
    }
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
    for (uint32_t i = 0; i < count; i++)
        tree->items[i] = (uint32_t)keys[i];
    fill_levels(tree, boxes);
    memory_free(allocator, keys);
    return true;
}

void box_tree_free(box_tree *tree)
{
    memory_free(tree->allocator, tree->groups);
    memory_free(tree->allocator, tree->items);
}

/* A bit for each box that a group really has. A packed tree's spare ones may hold anything. */
static inline uint32_t boxes_in_use(const box_tree *tree, tree_node node)
{
    return (1U << MIN(tree->box_counts[node.level] - node.index * TREE_BRANCHES, TREE_BRANCHES)) -
           1;
}

/* A bit for each box of a group that overlaps an area. It has no branch for a search to mispredict.
 */
static inline uint32_t overlaps(const box_tree *tree, tree_node node, packed_box area)
{
    static const uint32_t bits[TREE_BRANCHES] = {1, 2, 4, 8};
    const box_group *group = group_at(tree, node.level, node.index);
    uint32_t found = 0;
    for (int k = 0; k < TREE_BRANCHES; k++) {
        float low_x = MAX(group->low_x[k], area.low_x), high_x = MIN(group->high_x[k], area.high_x);
        float low_y = MAX(group->low_y[k], area.low_y), high_y = MIN(group->high_y[k], area.high_y);
        found |= bits[k] & (0 - (uint32_t)((low_x <= high_x) & (low_y <= high_y)));
    }
    return found & boxes_in_use(tree, node);
}

/* The group beneath one of its boxes. Beneath a leaf, only the index counts: it is the leaf's. */
static inline tree_node child_of(tree_node node, uint32_t k)
{
    return (tree_node){node.level - 1, node.index * TREE_BRANCHES + k};
}

static void query(const box_tree *tree, tree_node node, const packed_box *area,
                  void (*visit)(void *context, uint32_t item), void *context)
{
    for (uint32_t left = overlaps(tree, node, *area); left; left &= left - 1) {
        tree_node child = child_of(node, lowest_bit(left));
        if (node.level == 0)
            visit(context, tree->items[child.index]);
        else
            query(tree, child, area, visit, context);
    }
}

void box_tree_query(const box_tree *tree, box area, void (*visit)(void *context, uint32_t item),
                    void *context)
{
    packed_box wanted = pack(area);
    if (tree->count > 0)
        query(tree, (tree_node){tree->top, 0}, &wanted, visit, context);
}

static bool meets(const box_tree *tree, tree_node node, const packed_box *area)
{
    for (uint32_t left = overlaps(tree, node, *area); left; left &= left - 1)
        if (node.level == 0 || meets(tree, child_of(node, lowest_bit(left)), area))
            return true;
    return false;
}

bool box_tree_meets(const box_tree *tree, box area)
{
    packed_box wanted = pack(area);
    return tree->count > 0 && meets(tree, (tree_node){tree->top, 0}, &wanted);
}

/* Between two groups of one level, the first of which is not after the second. */
static bool visit_pairs(const box_tree *tree, tree_node a, tree_node b,
                        bool (*visit)(void *context, uint32_t a, uint32_t b), void *context)
{
    const box_group *group = group_at(tree, a.level, a.index);
    uint32_t pairs = 0;
    for (uint32_t i = 0; i < TREE_BRANCHES && boxes_in_use(tree, a) >> i; i++) {
        uint32_t wanted = a.index == b.index ? UINT32_MAX << i : UINT32_MAX;
        pairs |= (overlaps(tree, b, box_in(group, i)) & wanted) << i * TREE_BRANCHES;
    }
    for (; pairs; pairs &= pairs - 1) {
        tree_node first = child_of(a, lowest_bit(pairs) / TREE_BRANCHES);
        tree_node second = child_of(b, lowest_bit(pairs) % TREE_BRANCHES);
        if (a.level == 0 ? !visit(context, tree->items[first.index], tree->items[second.index])
                         : !visit_pairs(tree, first, second, visit, context))
            return false;
    }
    return true;
}

bool box_tree_pairs(const box_tree *tree, bool (*visit)(void *context, uint32_t a, uint32_t b),
                    void *context)
{
    tree_node root = {tree->top, 0};
    return tree->count == 0 || visit_pairs(tree, root, root, visit, context);
}

static double distance_to(packed_box area, vector point)
{
    if (area.low_x > area.high_x)
        return INFINITY;
    return vector_distance(point, (vector){CLAMP(point.x, area.low_x, area.high_x),
                                           CLAMP(point.y, area.low_y, area.high_y)});
}

typedef struct nearest_search {
    const box_tree *tree;
    vector point;
    double (*measure)(void *context, uint32_t item);
    void *context;
    double best;
} nearest_search;

/* The nearer half of the group goes first, and in each half the nearer box. */
static void seek_nearest(nearest_search *search, tree_node node)
{
    const box_group *group = group_at(search->tree, node.level, node.index);
    double halves[2];
    for (uint32_t half = 0; half < 2; half++)
        halves[half] = distance_to(half_of(group, half), search->point);
    for (uint32_t turn = 0, half = halves[1] < halves[0]; turn < 2 && halves[half] < search->best;
         turn++, half ^= 1) {
        double distances[2] = {distance_to(box_in(group, 2 * half), search->point),
                               distance_to(box_in(group, 2 * half + 1), search->point)};
        for (uint32_t i = 0, k = distances[1] < distances[0]; i < 2; i++, k ^= 1) {
            tree_node child = child_of(node, 2 * half + k);
            if (!(distances[k] < search->best) ||
                child.index >= search->tree->box_counts[node.level])
                continue;
            if (node.level == 0)
                search->best = search->measure(search->context, search->tree->items[child.index]);
            else
                seek_nearest(search, child);
        }
    }
}

void box_tree_nearest(const box_tree *tree, vector point,
                      double (*measure)(void *context, uint32_t item), void *context)
{
    if (tree->count > 0)
        seek_nearest(&(nearest_search){tree, point, measure, context, INFINITY},
                     (tree_node){tree->top, 0});
}
