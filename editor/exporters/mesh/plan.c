/* From the layout's shapes to patches. */
#include "plan.h"

#include "../failure.h"
#include "drops.h"

/* Metres that a chord may stray from its curve. */
static const double TOLERANCES[DETAIL_COUNT] = {[DETAIL_VISIBLE] = 0.04, [DETAIL_COLLISION] = 0.2};

typedef struct {
    wpt_layout *layout;
    const Bridges *bridges;
    GPtrArray *patches;
    GArray *corners;
} Gatherer;

static Role role_of(const wpt_layout_shape *shape)
{
    static const Role surfaces[] = {[WPT_KIND_ROAD] = ROLE_ROAD,
                                    [WPT_KIND_FOOTPATH] = ROLE_PAVEMENT,
                                    [WPT_KIND_WATERWAY] = ROLE_WATER};
    if (shape->part & WPT_PARTS_SURFACE)
        return surfaces[shape->kind];
    return shape->part == WPT_PART_MEDIAN ? ROLE_MEDIAN : ROLE_PAINT;
}

static vector heading(wpt_point from, wpt_point to)
{
    return vector_unit(point_in_plane(point_minus(to, from)));
}

/* The outline of a painted line: out along its right side, and back along its left. */
static void outline_line(const wpt_layout_shape *shape, GArray *corners)
{
    const wpt_point *points = shape->points;
    size_t last = shape->point_count - 1;
    g_array_set_size(corners, 2 * (guint)shape->point_count);
    for (size_t i = 0; i <= last; i++) {
        vector along = heading(points[i > 0 ? i - 1 : 0], points[MIN(i + 1, last)]);
        wpt_point left = {-along.y, along.x, 0};
        g_array_index(corners, Corner, i) =
            (Corner){point_along(points[i], left, -shape->width / 2)};
        g_array_index(corners, Corner, 2 * last + 1 - i) =
            (Corner){point_along(points[i], left, shape->width / 2)};
    }
}

static bool is_deck(const Bridges *bridges, const Patch *patch)
{
    for (size_t i = 0; i < patch->count; i++)
        if (bridges_carry(bridges, patch, patch_point(patch, i).z))
            return true;
    return false;
}

/* A junction may rise or dip between level edges. */
static bool has_level_middle(const Patch *patch, wpt_layout *layout)
{
    vector place = box_middle(patch->box);
    double middle =
        wpt_layout_height(layout, patch->kind, patch->from, patch->to, place.x, place.y);
    return fabs(middle - patch_point(patch, 0).z) < GRID;
}

static bool add_shape(const wpt_layout_shape *shape, void *data)
{
    Gatherer *gatherer = data;
    GArray *corners = gatherer->corners;
    if (shape->point_count < 2)
        return true;
    if (shape->width > 0) {
        outline_line(shape, corners);
    } else {
        g_array_set_size(corners, (guint)shape->point_count);
        for (size_t i = 0; i < shape->point_count; i++)
            g_array_index(corners, Corner, i) = (Corner){shape->points[i]};
    }
    const Patch model = {role_of(shape), shape->kind, shape->from, shape->to,
                         .is_junction = shape->part == WPT_PART_JUNCTION};
    g_autofree Patch *patch = patch_new(&model, (const Corner *)corners->data, corners->len);
    if (patch->count < 3)
        return true;
    if (patch->is_flat && patch->is_junction)
        patch->is_flat = has_level_middle(patch, gatherer->layout);
    patch->is_deck = patch->role < ROLE_WATER && is_deck(gatherer->bridges, patch);
    g_ptr_array_add(gatherer->patches, g_steal_pointer(&patch));
    return true;
}

wpt_status plan_gather(wpt_network *network, wpt_layout *layout, Detail detail, GPtrArray *patches,
                       wpt_error *error)
{
    wpt_layout_query query;
    wpt_layout_query_defaults(&query, sizeof query);
    query.tolerance = TOLERANCES[detail];
    query.parts =
        WPT_PARTS_SURFACE | WPT_PART_MEDIAN | (detail == DETAIL_VISIBLE ? WPT_PARTS_PAINT : 0);
    g_autoptr(Bridges) bridges = bridges_find(network);
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(Corner));
    TRY(wpt_layout_shapes(layout, &query, add_shape, &(Gatherer){layout, bridges, patches, corners},
                          error));
    plan_mark_seams(patches);
    for (guint i = 0; i < patches->len; i++)
        if (((const Patch *)patches->pdata[i])->role != ROLE_PAINT)
            patch_simplify(patches->pdata[i], TOLERANCES[detail] / 2);
    plan_add_verges(patches, network, bridges, detail);
    plan_add_islands(patches, network, bridges);
    plan_mark_lattices(patches, layout);
    drops_add(patches, network, layout);
    return WPT_OK;
}
