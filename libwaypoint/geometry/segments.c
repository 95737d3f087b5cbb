/* A balanced tree of boxes over segments that are sorted along a Z-order curve. */
#include "geometry/segments.h"

#include "geometry/plane.h"

#include <stdlib.h>

enum {
    LEAF_SIZE = 4,
    BASE_ALLOWANCE = 20000000,
    ALLOWANCE_PER_SEGMENT = 500,
};

typedef struct search {
    segment_tree *tree;
    wpt_point start, span;
    wpt_rect box;
    size_t first; /* segments before this one are not wanted */
    segment_visitor visit;
    void *data;
} search;

typedef struct crossing_search {
    const segment *own;
    crossing_visitor visit;
    void *data;
} crossing_search;

static wpt_rect box_round(wpt_point a, wpt_point b, double margin)
{
    return (wpt_rect){fmin(a.x, b.x) - margin, fmin(a.y, b.y) - margin, fmax(a.x, b.x) + margin,
                      fmax(a.y, b.y) + margin};
}

static wpt_rect box_of_both(wpt_rect a, wpt_rect b)
{
    return (wpt_rect){fmin(a.min_x, b.min_x), fmin(a.min_y, b.min_y), fmax(a.max_x, b.max_x),
                      fmax(a.max_y, b.max_y)};
}

static wpt_rect box_of_run(const segment *run, size_t count)
{
    wpt_rect box = box_round(run->start, run->end, 0);
    for (size_t i = 1; i < count; i++)
        box = box_of_both(box, box_round(run[i].start, run[i].end, 0));
    return box;
}

/* Puts a zero bit before each of the low 32. */
static uint64_t spread_bits(uint64_t bits)
{
    bits = (bits | bits << 16) & 0x0000ffff0000ffffU;
    bits = (bits | bits << 8) & 0x00ff00ff00ff00ffU;
    bits = (bits | bits << 4) & 0x0f0f0f0f0f0f0f0fU;
    bits = (bits | bits << 2) & 0x3333333333333333U;
    return (bits | bits << 1) & 0x5555555555555555U;
}

static int compare_order(const void *left, const void *right)
{
    const segment *a = left;
    const segment *b = right;
    if (a->order != b->order)
        return a->order < b->order ? -1 : 1;
    return (a->item > b->item) - (a->item < b->item);
}

static void sort_by_place(segment *segments, size_t count)
{
    wpt_rect all = box_of_run(segments, count);
    double cells = UINT32_MAX / (fmax(all.max_x - all.min_x, all.max_y - all.min_y) + 1);
    for (size_t i = 0; i < count; i++) {
        wpt_point middle = point_between(segments[i].start, segments[i].end, 0.5);
        segments[i].order = spread_bits((uint64_t)fabs((middle.x - all.min_x) * cells)) << 1 |
                            spread_bits((uint64_t)fabs((middle.y - all.min_y) * cells));
    }
    array_sort(segments, count, sizeof *segments, compare_order);
}

/* Box n covers a run of segments, and boxes 2n and 2n + 1 cover its halves. */
static wpt_rect build_boxes(segment_tree *tree, size_t box, size_t first, size_t count)
{
    size_t half = count / 2;
    tree->boxes[box] =
        count <= LEAF_SIZE
            ? box_of_run(tree->segments.items + first, count)
            : box_of_both(build_boxes(tree, 2 * box, first, half),
                          build_boxes(tree, 2 * box + 1, first + half, count - half));
    return tree->boxes[box];
}

bool segment_tree_build(segment_tree *tree)
{
    size_t count = tree->segments.count;
    tree->allowance = BASE_ALLOWANCE + (uint64_t)ALLOWANCE_PER_SEGMENT * count;
    tree->boxes = calloc(count + 2, sizeof *tree->boxes);
    if (tree->boxes && count) {
        sort_by_place(tree->segments.items, count);
        build_boxes(tree, 1, 0, count);
    }
    return tree->boxes != NULL;
}

void segment_tree_free(segment_tree *tree)
{
    free(tree->segments.items);
    free(tree->boxes);
    *tree = (segment_tree){0};
}

/* A long slanting segment has a huge box, so its line must pass through the other box too. */
static bool may_meet(const search *wanted, const wpt_rect *box)
{
    if (box->min_x > wanted->box.max_x || box->max_x < wanted->box.min_x ||
        box->min_y > wanted->box.max_y || box->max_y < wanted->box.min_y)
        return false;
    wpt_point middle = {(box->min_x + box->max_x) / 2, (box->min_y + box->max_y) / 2, 0};
    double spread = fabs(wanted->span.x) * (box->max_y - middle.y + 1e-3) +
                    fabs(wanted->span.y) * (box->max_x - middle.x + 1e-3);
    return fabs(plane_cross(wanted->span, point_minus(middle, wanted->start))) <= spread;
}

static bool search_run(const search *wanted, size_t box, size_t first, size_t count)
{
    segment_tree *tree = wanted->tree;
    if (tree->allowance == 0) {
        tree->exhausted = true;
        return true;
    }
    tree->allowance--;
    if (first + count <= wanted->first || !may_meet(wanted, &tree->boxes[box]))
        return true;
    if (count > LEAF_SIZE)
        return search_run(wanted, 2 * box, first, count / 2) &&
               search_run(wanted, 2 * box + 1, first + count / 2, count - count / 2);
    for (size_t i = first; i < first + count; i++)
        if (i >= wanted->first && !wanted->visit(&tree->segments.items[i], wanted->data))
            return false;
    return true;
}

bool segment_tree_near(segment_tree *tree, wpt_point place, double reach, segment_visitor visit,
                       void *data)
{
    search wanted = {tree, place, {0, 0, 0}, box_round(place, place, reach), 0, visit, data};
    return search_run(&wanted, 1, 0, tree->segments.count);
}

static bool visit_if_crossed(const segment *other, void *data)
{
    const crossing_search *wanted = data;
    const segment *own = wanted->own;
    const segment *const pair[2] = {own, other};
    double along[2];
    for (size_t i = 0; i < 2; i++)
        if (own->ends[i] == other->ends[0] || own->ends[i] == other->ends[1])
            return true;
    return !plane_intersect(own->start, own->end, other->start, other->end, along) ||
           wanted->visit(pair, along, wanted->data);
}

bool segment_tree_crossings(segment_tree *tree, crossing_visitor visit, void *data)
{
    for (size_t i = 0; i < tree->segments.count; i++) {
        const segment *own = &tree->segments.items[i];
        crossing_search crossing = {own, visit, data};
        search wanted = {.tree = tree,
                         .start = own->start,
                         .span = point_minus(own->end, own->start),
                         .box = box_round(own->start, own->end, 1e-6),
                         .first = i + 1,
                         .visit = visit_if_crossed,
                         .data = &crossing};
        if (!search_run(&wanted, 1, 0, tree->segments.count))
            return false;
    }
    return true;
}

double crossing_rise(const segment *const pair[2], const double along[2])
{
    return point_between(pair[0]->start, pair[0]->end, along[0]).z -
           point_between(pair[1]->start, pair[1]->end, along[1]).z;
}
