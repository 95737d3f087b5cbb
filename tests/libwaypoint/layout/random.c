/* What must hold on any network, tried on ugly ones that are made from a seed. */
#include "layout/clusters.h"
#include "libwaypoint/layout/survey.h"

#include <stdlib.h>

static uint64_t state;

static double draw(double low, double high)
{
    state = state * 6364136223846793005U + 1442695040888963407U;
    return low + (high - low) * (double)(state >> 11) * 0x1p-53;
}

static wpt_id add_point(vector at, double z)
{
    wpt_waypoint values;
    wpt_waypoint_defaults(&values, sizeof values);
    values.position = (wpt_point){at.x, at.y, z};
    values.speed = draw(5, 35);
    values.rank = (int)draw(0, 3);
    values.has_signal = draw(0, 1) < 0.05;
    values.has_stop = draw(0, 1) < 0.05;
    values.kind = draw(0, 1) < 0.03 ? WPT_KIND_FOOTPATH : WPT_KIND_ROAD;
    wpt_id id;
    OK(wpt_network_add_waypoint(network, &values, &id, &error));
    return id;
}

/* Each way starts on an earlier one. Links are of any length from none, and turn by any angle. */
static void grow_network(int seed, int ways)
{
    state = (uint64_t)seed;
    sketch("0,0", "");
    set_convention((wpt_drive)(seed % 2), 1, false);
    for (int way = 0; way < ways; way++) {
        wpt_id last = (wpt_id)draw(1, (double)wpt_network_waypoint_count(network) + 1);
        double heading = draw(-2, 2);
        double stride = pow(10, draw(0, 2.2));
        double wiggle = pow(10, draw(-1.5, 0.5));
        bool is_two_way = draw(0, 1) < 0.6;
        int lanes = 1;
        for (int links = (int)draw(1, 12); links > 0; links--) {
            wpt_point from = wpt_network_position(network, last);
            double length = draw(0, 1) < 0.03 ? 0 : stride * draw(0.3, 1.5);
            heading += draw(-wiggle, wiggle);
            wpt_id next = add_point(
                vector_along((vector){from.x, from.y}, vector_from_angle(heading), length),
                from.z + length * draw(-0.1, 0.1));
            OK(wpt_network_connect(network, last, next, is_two_way, &error));
            lanes = draw(0, 1) < 0.2 ? (int)draw(1, 4) : lanes;
            set_lanes(last, next, lanes,
                      (lanes + is_two_way) * (draw(0, 1) < 0.8 ? 3.5 : draw(2, 5)));
            last = next;
        }
    }
}

static void assert_lane_is_sound(wpt_id from, wpt_id to, int lane)
{
    piece pieces[MOST_PIECES];
    size_t count = laid_lane(from, to, lane, pieces);
    for (size_t i = 0; i < count; i++) {
        pose end = piece_pose(&pieces[i], pieces[i].length);
        if (i + 1 < count && !(vector_distance(end.at, pieces[i + 1].start.at) < 0.003 &&
                               fabs(end.z - pieces[i + 1].start.z) < 0.003))
            ck_abort_msg("lane %d from %d to %d has a gap", lane, (int)from, (int)to);
    }
    /* Within a junction, the outline may cut across lanes that nobody follows there. */
    bool is_covered = arm_covered(laid, layout_arm(laid, from, to)) > 0 ||
                      arm_covered(laid, layout_arm(laid, to, from)) > 0;
    for (size_t i = 0;
         i < count && (!is_covered || (lane == WPT_CENTRE_LINE && pieces[i].length > 1)); i++) {
        vector middle = piece_pose(&pieces[i], pieces[i].length / 2).at;
        if (!covers(WPT_PARTS_SURFACE, middle.x, middle.y))
            ck_abort_msg("lane %d from %d to %d is off the road", lane, (int)from, (int)to);
    }
}

START_TEST(lanes_are_unbroken_and_on_the_road)
{
    grow_network(_i, 12);
    survey();
    for (wpt_id id = 1; id <= (wpt_id)wpt_network_waypoint_count(network); id++) {
        const wpt_id *others;
        for (size_t i = wpt_network_neighbours(network, id, &others); i-- > 0;) {
            wpt_link link = link_from(id, others[i]);
            for (int lane = WPT_CENTRE_LINE; link.kind == WPT_KIND_ROAD && lane < link.lanes;
                 lane++)
                assert_lane_is_sound(id, others[i], lane);
        }
    }
}

static double distance_to_link(wpt_point at, wpt_id from, wpt_id to)
{
    wpt_point a = wpt_network_position(network, from);
    wpt_point b = wpt_network_position(network, to);
    vector ends[2] = {{a.x, a.y}, {b.x, b.y}};
    vector point = {at.x, at.y};
    return vector_distance(
        vector_between(ends[0], ends[1], segment_nearest(ends[0], ends[1], point)), point);
}

START_TEST(shapes_are_finite_and_near_the_links)
{
    grow_network(_i, 12);
    survey();
    for (const wpt_layout_shape *shape = shapes.items; shape < shapes.items + shapes.count;
         shape++) {
        for (const wpt_point *at = shape->points; at < shape->points + shape->point_count; at++) {
            wpt_link_place place;
            if (!isfinite(at->x + at->y + at->z) ||
                !wpt_network_nearest_link(network, at->x, at->y, WPT_LAYOUT_MARGIN, NULL, NULL,
                                          &place))
                ck_abort_msg("a shape of waypoint %d has strayed", (int)shape->from);
        }
        if (shape->part & (WPT_PART_WAY | WPT_PART_ARROW) && signed_area(shape) < -1e-3)
            ck_abort_msg("a polygon of waypoint %d runs clockwise", (int)shape->from);
    }
}

static bool is_near_links_of(const wpt_layout_shape *shape, wpt_id id, double reach)
{
    for (wpt_id other = 1; other <= (wpt_id)wpt_network_waypoint_count(network); other++)
        if (wpt_network_has_link(network, id, other) || wpt_network_has_link(network, other, id))
            for (size_t i = 0; i < shape->point_count; i++)
                if (distance_to_link(shape->points[i], id, other) < reach)
                    return true;
    return false;
}

static uint64_t hash_shape(const wpt_layout_shape *shape)
{
    uint64_t hash = (uint64_t)shape->part << 32 | (uint32_t)shape->from;
    const unsigned char *bytes = (const unsigned char *)shape->points;
    for (size_t i = 0; i < shape->point_count * sizeof *shape->points; i++)
        hash = (hash ^ bytes[i]) * 0x100000001b3U;
    return hash;
}

static int compare_hashes(const void *first, const void *second)
{
    uint64_t a = *(const uint64_t *)first;
    uint64_t b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

static ARRAY(uint64_t) known;

static void remember_shapes(void)
{
    known.count = 0;
    ck_assert(ARRAY_RESERVE(known, shapes.count));
    for (size_t i = 0; i < shapes.count; i++)
        known.items[known.count++] = hash_shape(&shapes.items[i]);
    array_sort(known.items, known.count, sizeof *known.items, compare_hashes);
}

static bool is_known(const wpt_layout_shape *shape)
{
    uint64_t hash = hash_shape(shape);
    return bsearch(&hash, known.items, known.count, sizeof hash, compare_hashes) != NULL;
}

START_TEST(a_part_is_laid_out_as_it_is_in_the_whole)
{
    grow_network(_i, 12);
    survey();
    remember_shapes();
    wpt_layout_query query;
    wpt_layout_query_defaults(&query, sizeof query);
    query.id_count = 1;
    for (wpt_id id = (wpt_id)wpt_network_waypoint_count(network); id > 0; id -= 3) {
        query.ids = &id;
        survey_part(&query);
        for (size_t i = 0; i < shapes.count; i++)
            if (!is_known(&shapes.items[i]))
                ck_abort_msg("waypoint %d has a shape of its own", (int)id);
    }
}

START_TEST(an_edit_changes_nothing_beyond_its_reach)
{
    grow_network(_i, 40);
    survey();
    for (int edit = 0; edit < 4; edit++) {
        remember_shapes();
        wpt_id id = (wpt_id)draw(1, (double)wpt_network_waypoint_count(network));
        wpt_point at = wpt_network_position(network, id);
        at = (wpt_point){at.x + draw(-9, 9), at.y + draw(-9, 9), at.z + draw(-1, 1)};
        OK(wpt_network_set_position(network, id, at, &error));
        survey();
        size_t changed = 0;
        for (size_t i = 0; i < shapes.count; i++) {
            changed += !is_known(&shapes.items[i]);
            if (!is_known(&shapes.items[i]) &&
                !is_near_links_of(&shapes.items[i], id, WPT_LAYOUT_REACH))
                ck_abort_msg("moving waypoint %d reached %d", (int)id, (int)shapes.items[i].from);
        }
        ck_assert_uint_gt(changed, 0);
    }
}

START_TEST(a_query_reads_only_its_neighbourhood)
{
    sketch("0,0", "");
    for (wpt_id id = 1; id < 2000; id++)
        OK(wpt_network_connect(network, id, add_point((vector){10.0 * id, id % 2}, 0), true,
                               &error));
    wpt_layout_query query;
    wpt_layout_query_defaults(&query, sizeof query);
    query.ids = &(wpt_id){1000};
    query.id_count = 1;
    survey_part(&query);
    ck_assert_uint_gt(shapes.count, 0);
    ck_assert_uint_lt(laid->vertices.count, 2 * WPT_LAYOUT_REACH / 10);
}

TEST_SUITE(random)
{
    tcase_add_loop_test(tests, lanes_are_unbroken_and_on_the_road, 0, 40);
    tcase_add_loop_test(tests, shapes_are_finite_and_near_the_links, 0, 40);
    tcase_add_loop_test(tests, a_part_is_laid_out_as_it_is_in_the_whole, 0, 20);
    tcase_add_loop_test(tests, an_edit_changes_nothing_beyond_its_reach, 0, 10);
    tcase_add_test(tests, a_query_reads_only_its_neighbourhood);
}
