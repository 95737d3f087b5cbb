/* What the tree of boxes finds, against trying every box. */
#include "geometry/box_tree.h"
#include "base/random.h"
#include "support/array.h"
#include "support/support.h"

#include <string.h>

enum {
    MOST_BOXES = 300
};

/* Whole metres and halves, so that no two boxes only just touch. */
static box boxes[MOST_BOXES];
static int visits[MOST_BOXES][MOST_BOXES];
static random_stream stream;

static double whole_metres(double bound)
{
    return floor(bound * random_unit(&stream));
}

static box any_box(void)
{
    vector low = {whole_metres(200), whole_metres(200)};
    return (box){low, vector_add(low, (vector){whole_metres(20) + 0.5, 10.5})};
}

static bool overlap(box a, box b)
{
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

static void count_item(void *counts, uint32_t item)
{
    ((int *)counts)[item]++;
}

static bool count_pair(void *context, uint32_t a, uint32_t b)
{
    (void)context;
    visits[MIN(a, b)][MAX(a, b)]++;
    return true;
}

typedef struct corner_search {
    vector from;
    double least;
} corner_search;

static double measure_corner(void *context, uint32_t item)
{
    corner_search *search = context;
    search->least = MIN(search->least, vector_distance(search->from, boxes[item].low));
    return search->least;
}

static void check_searches(const box_tree *tree, box area)
{
    int counts[MOST_BOXES] = {0};
    corner_search found = {area.high, INFINITY}, expected = found;
    box_tree_query(tree, area, count_item, counts);
    box_tree_nearest(tree, found.from, measure_corner, &found);
    int wrong = 0, met = 0;
    for (uint32_t i = 0; i < tree->count; i++) {
        wrong += counts[i] != overlap(area, boxes[i]);
        met += counts[i];
        measure_corner(&expected, i);
    }
    ck_assert_int_eq(wrong, 0);
    ck_assert(box_tree_meets(tree, area) == (met > 0) && found.least == expected.least);
}

static const uint32_t box_counts[] = {0, 1, 2, 4, 5, 16, 17, 63, 64, 65, MOST_BOXES};

START_TEST(every_search_finds_just_what_trying_all_boxes_does)
{
    uint32_t count = box_counts[_i];
    stream = (random_stream){count, 1};
    for (uint32_t i = 0; i < count; i++)
        boxes[i] = any_box();
    box_tree tree = {0};
    ck_assert(box_tree_build(&tree, boxes, count));
    for (int i = 0; i < 50; i++)
        check_searches(&tree, any_box());
    check_searches(&tree, box_around((vector){0, 0}, 1e6));

    memset(visits, 0, sizeof visits);
    ck_assert(box_tree_pairs(&tree, count_pair, NULL));
    int wrong = 0;
    for (uint32_t a = 0; a < count; a++)
        for (uint32_t b = a; b < count; b++)
            wrong += visits[a][b] != overlap(boxes[a], boxes[b]);
    ck_assert_int_eq(wrong, 0);
    box_tree_free(&tree);
}

TEST_SUITE(box_tree)
{
    tcase_add_loop_test(tests, every_search_finds_just_what_trying_all_boxes_does, 0,
                        COUNT_OF(box_counts));
}
