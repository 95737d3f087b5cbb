/* The level that `waypoint convert` writes as glTF. */
#include "glb.h"

#include "exporters/exporter.h"
#include "exporters/mesh/polygons.h"

#define ROAD(id, place, neighbours, more)                                                          \
    "<waypoint id='" #id "' " place "><neighbours>" neighbours "</neighbours>" more "</waypoint>"
#define PATH(id, place, neighbours, more) ROAD(id, place, neighbours, "<kind>footpath</kind>" more)
#define WATER(id, place, neighbours) ROAD(id, place, neighbours, "<kind>waterway</kind>")

/* A street along y = 0 with a signalled crossing at x = 100, a door north of it, and a stop. */
static const char *write_street(void)
{
    /* clang-format off */
    return test_write_file("street.xml", "<waypoints credit='© \"Us\" &amp; them'>"
        ROAD(1, "x='0' y='0'", "2", "")
        ROAD(2, "x='100' y='0' name='High St'", "1,3,5,6", "<signal/><property key='a\"b' value='é\\'/>")
        ROAD(3, "x='200' y='0'", "2,4", "<stop from='2'/>")
        ROAD(4, "x='300' y='0'", "3", "")
        PATH(5, "x='100' y='30'", "2", "<building/>")
        PATH(6, "x='100' y='-30'", "2", "")
        "</waypoints>");
    /* clang-format on */
}

/* An avenue with a median along y = 0, under a bridge along x = 0 that a canal also passes. */
static const char *write_flyover(void)
{
    /* clang-format off */
    return test_write_file("flyover.xml",
        ROAD(1, "x='-100' y='0'", "2", "<link to='2' width='10' median='3'/>")
        ROAD(2, "x='100' y='0'", "1", "")
        ROAD(3, "x='0' y='-150'", "4", "")
        ROAD(4, "x='0' y='-60' z='6'", "5", "")
        ROAD(5, "x='0' y='60' z='6'", "6", "")
        ROAD(6, "x='0' y='150'", "", "")
        WATER(7, "x='-100' y='30' z='-2'", "8")
        WATER(8, "x='100' y='30' z='-2'", "7"));
    /* clang-format on */
}

/* A one-way road round the origin, of 24 links a turn. If it does not rise, it is a ring. */
static const char *write_coil(double radius, int turns, double rise_per_turn)
{
    g_autoptr(GString) text = g_string_new(NULL);
    int count = 24 * turns;
    for (int i = 0; i < count; i++) {
        wpt_point at = point_along((wpt_point){0, 0, rise_per_turn * i / 24},
                                   plane_direction(i * 15 * DEGREE), radius);
        g_string_append_printf(text, "<waypoint id='%d' x='%lde-3' y='%lde-3' z='%lde-3'>", i,
                               lround(at.x * 1000), lround(at.y * 1000), lround(at.z * 1000));
        if (i + 1 < count || rise_per_turn == 0)
            g_string_append_printf(text, "<neighbours>%d</neighbours>", (i + 1) % count);
        g_string_append(text, "</waypoint>");
    }
    return test_write_file("coil.xml", text->str);
}

START_TEST(a_street_has_kerbs_that_drop_at_its_crossing)
{
    const Level *level = LEVEL(write_street(), NULL);
    assert_no_cracks(level);
    ck_assert_str_eq(level_probe(level, 50, 2), "road 0.00");
    ck_assert_str_eq(level_probe(level, 50, 3.6), "kerb 0.13");
    ck_assert_str_eq(level_probe(level, 50, 3.8), "");
    ck_assert_str_eq(level_probe(level, 100, 3.6), "kerb 0.02");
    ck_assert_str_eq(level_probe(level, 100, -4.5), "pavement 0.07");
    ck_assert_str_eq(level_probe(level, 100, 10), "pavement 0.13");
    int stripes = 0;
    for (int i = -30; i <= 30; i++) {
        bool is_painted = g_str_equal(level_probe(level, 100, i * 0.1), "marking 0.02, road 0.00");
        ck_assert(is_painted || g_str_equal(level_probe(level, 100, i * 0.1), "road 0.00"));
        stripes += is_painted;
    }
    ck_assert(stripes > 20 && stripes < 40);
}
END_TEST

START_TEST(a_bridge_has_sides_and_spans_what_is_below)
{
    const Level *level = LEVEL(write_flyover(), NULL);
    assert_no_cracks(level);
    ck_assert_str_eq(level_probe(level, 2, 3), "road 6.00, road 0.00");
    ck_assert_str_eq(level_probe(level, 2, 0), "road 6.00, island 0.13");
    ck_assert_str_eq(level_probe(level, 20, 1.4), "kerb 0.13");
    ck_assert_str_eq(level_probe(level, 3.8, 30), "bridge 7.00, water -2.00");
    ck_assert_double_eq_tol(level_height(level, "road", 2, -105), 3, 0.05);
    ck_assert_double_eq_tol(level_height(level, "collision", 2, -105), 3, 0.1);
    ck_assert_str_eq(level_probe(level, 0, 152.6), ""); /* no kerb bars a one-way end */
    double underside = 0;
    for (guint i = 0; i < level->triangles->len; i++)
        underside -= fmin(triangle_normal(&g_array_index(level->triangles, Triangle, i)).z, 0) / 2;
    ck_assert_double_gt(underside, 120 * 7);
}
END_TEST

START_TEST(a_spiral_keeps_its_turns_apart)
{
    const Level *level = LEVEL(write_coil(20, 3, 4), "--tile-size", "16");
    assert_no_cracks(level);
    ck_assert_str_eq(level_probe(level, -20, 0), "road 10.00, road 6.00, road 2.00");
    ck_assert_str_eq(level_probe(level, 0, 0), "");
    ck_assert_double_eq_tol(level_area(level, "road"), 71 / 24.0 * 2 * PI * 20 * 7, 80);
}
END_TEST

START_TEST(a_ramp_that_overlaps_a_road_parts_without_a_crack)
{
    /* clang-format off */
    const Level *level = LEVEL(test_write_file("ramp.xml",
        ROAD(1, "x='-100' y='0'", "2", "")
        ROAD(2, "x='200' y='0'", "", "")
        ROAD(3, "x='0' y='-4'", "4", "")
        ROAD(4, "x='100' y='-6' z='6'", "", "")), "--tile-size", "25");
    /* clang-format on */
    assert_no_cracks(level);
    for (int x = -90; x < 190; x += 5)
        ck_assert(!isnan(level_height(level, "road", x, 2.5)));
    ck_assert_ptr_null(strchr(level_probe(level, 10, -2.5), ','));
    ck_assert_double_gt(level_height(level, "road", 95, -3), 5);
    ck_assert(g_str_has_suffix(level_probe(level, 95, -2.5), ", road 0.00"));
}
END_TEST

START_TEST(a_ring_has_an_island_and_a_block_has_none)
{
    ck_assert_str_eq(level_probe(LEVEL(write_coil(25, 1, 0), NULL), 3, 4), "island 0.13");
    ck_assert_str_eq(level_probe(LEVEL(write_grid(), NULL), 50, 50), "");
}
END_TEST

static void assert_shaded(const Triangle *triangle)
{
    wpt_point face = triangle_normal(triangle);
    if (face.z <= 0 && g_str_equal(triangle->material, "road"))
        ck_abort_msg("the road does not face up");
    for (size_t i = 0; i < 3; i++) {
        wpt_point normal = triangle->normals[i];
        wpt_point edge = point_minus(triangle->corners[(i + 1) % 3], triangle->corners[i]);
        double metres = hypot(hypot(edge.x, edge.y), face.z == 0 ? edge.z : 0);
        if (fabs(hypot(hypot(normal.x, normal.y), normal.z) - 1) > 1e-5 ||
            plane_dot(normal, face) + normal.z * face.z <= 0 ||
            fabs(vector_distance(triangle->uvs[i], triangle->uvs[(i + 1) % 3]) - metres) > 1e-3)
            ck_abort_msg("%s at %g, %g", triangle->material, triangle->corners[i].x,
                         triangle->corners[i].y);
    }
}

START_TEST(the_sample_town_is_closed_shaded_and_tiled)
{
    const char *town = test_source_path("data/samples/town.xml");
    const Level *level = LEVEL(town, "--tile-size", _i ? "600" : "50");
    assert_no_cracks(level);
    double size = _i ? 600 : 50;
    guint collision = 0;
    for (guint i = 0; i < level->triangles->len; i++) {
        const Triangle *triangle = &g_array_index(level->triangles, Triangle, i);
        bool collides = g_str_has_suffix(triangle->node, "-colonly");
        collision += collides;
        if (!collides)
            assert_shaded(triangle);
        char *row;
        double column = (double)g_ascii_strtoll(strchr(triangle->node, '_') + 1, &row, 10);
        vector middle = {(column + 0.5) * size,
                         ((double)g_ascii_strtoll(row + 1, NULL, 10) + 0.5) * size};
        vector offset = vector_subtract(point_in_plane(triangle->corners[0]), middle);
        if (fmax(fabs(offset.x), fabs(offset.y)) > size / 2 ||
            collides != g_str_equal(triangle->material, "collision"))
            ck_abort_msg("%s has a stray triangle", triangle->node);
    }
    ck_assert(collision > 0 && collision < level->triangles->len / 3);
    double ground =
        level_area(level, "road") + level_area(level, "pavement") + level_area(level, "island");
    ck_assert_double_eq_tol(level_area(level, "collision") / ground, 1, 0.05);
}
END_TEST

START_TEST(tiles_change_no_area_and_runs_no_byte)
{
    const char *grid = write_grid();
    const Level *level = LEVEL(grid, "--tile-size", "33.3");
    assert_no_cracks(level);
    double road = level_area(level, "road");
    double paint = level_area(level, "marking");
    ck_assert(road < 12 * 100 * 7 &&
              road > 12 * 100 * 7 - 9 * 7 * 7); /* the junctions count once */
    size_t lengths[2];
    const char *first = test_read_file(test_scratch_path("level.glb"), &lengths[0]);
    LEVEL(grid, "--tile-size", "33.3");
    const char *second = test_read_file(test_scratch_path("level.glb"), &lengths[1]);
    ck_assert(lengths[0] == lengths[1] && memcmp(first, second, lengths[0]) == 0);
    level = LEVEL(grid, "--tile-size", "10000");
    ck_assert_double_eq_tol(level_area(level, "road"), road, 0.1);
    ck_assert_double_eq_tol(level_area(level, "marking"), paint, 0.1);
}
END_TEST

/* Where a model's front, +Z, points in our plane. */
static vector facing(JsonObject *node)
{
    JsonArray *rotation = json_object_get_array_member(node, "rotation");
    double yaw = 2 * atan2(json_array_get_double_element(rotation, 1),
                           json_array_get_double_element(rotation, 3));
    return (vector){sin(yaw), -cos(yaw)};
}

START_TEST(markers_stand_at_the_kerb_and_face_those_who_come)
{
    const Level *level = LEVEL(write_street(), "--drive", _i ? "left" : "right");
    double side = _i ? 1 : -1;
    JsonObject *signal = level_node(level, "signal_2_from_1");
    ck_assert(signal && !json_object_has_member(signal, "mesh"));
    wpt_point post = node_translation(signal);
    ck_assert(post.x > 90 && post.x < 98.5 && post.y * side > 3.5 && post.y * side < 4.5);
    ck_assert_double_eq_tol(facing(signal).x, -1, 1e-6);
    ck_assert_double_eq_tol(facing(level_node(level, "signal_2_from_3")).x, 1, 1e-6);
    JsonObject *extras = json_object_get_object_member(signal, "extras");
    ck_assert_int_eq(json_object_get_int_member(extras, "waypoint"), 2);
    ck_assert_str_eq(json_object_get_string_member(extras, "name"), "High St");
    ck_assert_str_eq(
        json_object_get_string_member(json_object_get_object_member(extras, "properties"), "a\"b"),
        "é\\");
    ck_assert(level_node(level, "stop_3_from_2") && !level_node(level, "stop_3_from_4"));
    JsonObject *door = level_node(level, "door_5");
    ck_assert(node_translation(door).y == 30 && facing(door).y < -0.99);
    ck_assert_str_eq(json_object_get_string_member(
                         json_object_get_object_member(level->json, "asset"), "copyright"),
                     "© \"Us\" & them");
}
END_TEST

START_TEST(the_origin_the_kind_and_the_files_units_apply)
{
    const char *street = write_street();
    ck_assert_str_eq(level_probe(LEVEL(street, "--origin", "1000,500,7"), 1050, 502), "road 7.00");
    ck_assert_str_eq(
        level_probe(LEVEL(street, "--axes", "godot", "--origin", "1000,7,-500"), 1050, 502),
        "road 7.00");
    const Level *level = LEVEL(street, "--kind", "footpath");
    ck_assert_str_eq(level_probe(level, 100, 2), "pavement 0.13");
    ck_assert_double_eq(level_area(level, "road"), 0);
    ck_assert_uint_eq(LEVEL(street, "--kind", "waterway")->triangles->len, 0);
    const char *pixels = test_write_file(
        "pixels.xml", "<waypoints scale='0.1' y-axis='down'>" ROAD(1, "x='0' y='200'", "2", "")
                          ROAD(2, "x='900' y='200'", "1", "") "</waypoints>");
    ck_assert_str_eq(level_probe(LEVEL(pixels, NULL), 50, -23.6), "kerb 0.13");
}
END_TEST

typedef struct {
    Polygons *polygons;
    GArray *corners;
} Triangulation;

static void triangulate(const Polygon *face, vector inside, void *data)
{
    const Triangulation *all = data;
    polygons_triangulate(all->polygons, face, all->corners);
}

/* GEOS 3.11 fails on this face as it lies. */
START_TEST(a_face_whose_hole_touches_its_shell_is_triangulated)
{
    g_autoptr(Polygons) polygons = polygons_new();
    polygons_add_line(polygons, (const vector[]){{0, 0}, {12, 0}, {12, 12}, {0, 12}, {0, 0}}, 5);
    polygons_add_line(polygons, (const vector[]){{6, 3}, {9, 4}, {8, 5}, {6, 3}}, 4);
    polygons_add_line(polygons, (const vector[]){{6, 9}, {9, 10}, {6, 12}, {6, 9}}, 4);
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(vector));
    polygons_visit_faces(polygons, triangulate, &(Triangulation){polygons, corners});
    ck_assert_pstr_eq(polygons_failure(polygons), NULL);
    double area = 0;
    for (guint i = 0; i < corners->len; i += 3) {
        const vector *p = &g_array_index(corners, vector, i);
        area += vector_cross(vector_subtract(p[1], p[0]), vector_subtract(p[2], p[0])) / 2;
        ck_assert(box_holds((wpt_rect){0, 0, 12, 12}, p[0]));
    }
    ck_assert_double_eq(area, 144);
}
END_TEST

static bool cancel_halfway(double fraction, void *data)
{
    double *last = data;
    ck_assert(fraction >= *last && fraction <= 1);
    *last = fraction;
    return fraction < 0.5;
}

START_TEST(a_refused_or_cancelled_export_leaves_the_old_file)
{
    const char *out = test_write_file("old.glb", "old");
    const char *far = test_write_file("far.xml", ROAD(1, "x='0' y='0'", "2", "")
                                                     ROAD(2, "x='1e9' y='0'", "", ""));
    assert_refused(WAYPOINT("convert", far, out), "Waypoint 2 is too far");
    assert_refused(WAYPOINT("convert", write_coil(5, 200, 3), out), "Too many ways");
    assert_refused(WAYPOINT("convert", write_grid(), out, "--core-only"), "--core-only");
    assert_refused(WAYPOINT("convert", write_grid(), out, "--tile-size", "1"), "--tile-size");
    assert_refused(
        WAYPOINT("convert", write_grid(), test_scratch_path("a.xml"), "--tile-size", "50"), ".glb");

    wpt_network *network;
    wpt_error error;
    ASSERT_OK(wpt_network_load(write_grid(), &network, &error), error);
    double fraction = 0;
    ExportRequest request = {network, .path = out, cancel_halfway, &fraction};
    wpt_export_settings_defaults(&request.settings, sizeof request.settings);
    request.settings.tile_size = 20;
    ck_assert_int_eq(exporter_get(WPT_EXPORT_MESH)->write(&request, &error), WPT_ERROR_CANCELLED);
    wpt_network_free(network);
    ck_assert_double_lt(fraction, 0.6);
    ck_assert_str_eq(test_read_file(out, NULL), "old");
}
END_TEST

TEST_SUITE(mesh)
{
    tcase_add_test(tests, a_street_has_kerbs_that_drop_at_its_crossing);
    tcase_add_test(tests, a_bridge_has_sides_and_spans_what_is_below);
    tcase_add_test(tests, a_spiral_keeps_its_turns_apart);
    tcase_add_test(tests, a_ramp_that_overlaps_a_road_parts_without_a_crack);
    tcase_add_test(tests, a_ring_has_an_island_and_a_block_has_none);
    tcase_add_loop_test(tests, the_sample_town_is_closed_shaded_and_tiled, 0, 2);
    tcase_add_test(tests, tiles_change_no_area_and_runs_no_byte);
    tcase_add_loop_test(tests, markers_stand_at_the_kerb_and_face_those_who_come, 0, 2);
    tcase_add_test(tests, the_origin_the_kind_and_the_files_units_apply);
    tcase_add_test(tests, a_face_whose_hole_touches_its_shell_is_triangulated);
    tcase_add_test(tests, a_refused_or_cancelled_export_leaves_the_old_file);
}
