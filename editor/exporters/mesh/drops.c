/* Finding where kerbs are dropped, and by how much. */
#include "drops.h"

#include "cells.h"
#include "links.h"

/* Metres. */
static const double LIP = 0.015625; /* the height of a dropped kerb */
static const double LANDING = 0.5;  /* from the kerb's face to where the ramp begins */
static const double RAMP = 1;
static const double LONGEST_DROP = 12;
static const double SEARCH_CELL = 64;

/* A footpath that meets the kerb at a sine below this runs along it. */
static const double SHALLOWEST_CROSSING = 0.35;

typedef struct {
    wpt_layout *layout;
    GPtrArray *drops;
} Search;

static bool is_in_road(const Search *search, const Cell *cell, wpt_point point)
{
    for (guint i = 0; i < cell->patches->len; i++) {
        const Patch *road = cell->patches->pdata[i];
        if (road->role == ROLE_ROAD && patch_covers(road, point_in_plane(point), 0) &&
            fabs(patch_height(road, search->layout, point_in_plane(point)) - point.z) < SAME_LEVEL)
            return true;
    }
    return false;
}

static void add_drop(Search *search, wpt_point centre, wpt_point outwards, double length)
{
    wpt_point along = {-outwards.y, outwards.x, 0};
    Corner corners[4];
    for (size_t i = 0; i < 4; i++) {
        wpt_point side =
            point_along(centre, along, (i == 0 || i == 3 ? 1 : -1) * (length / 2 + RAMP));
        corners[i] = (Corner){point_along(side, outwards, (i < 2 ? -1 : 1) * (LANDING + RAMP))};
    }
    g_ptr_array_add(search->drops, patch_new(&(Patch){ROLE_DROP}, corners, 4));
}

static void cross_kerbs(Search *search, const Cell *cell, const Patch *walk, const Patch *road)
{
    wpt_point from = patch_point(walk, 0);
    wpt_point to = patch_point(walk, 1);
    for (size_t i = 0; i < road->count; i++) {
        wpt_point a = patch_point(road, i);
        wpt_point b = patch_point(road, i + 1);
        double shares[2];
        if (road->corners[i].is_seam || !plane_intersect(a, b, from, to, shares))
            continue;
        wpt_point centre = point_between(a, b, shares[0]);
        vector along = vector_unit(
            point_in_plane(road->role == ROLE_MEDIAN ? point_minus(a, b) : point_minus(b, a)));
        wpt_point outwards = {along.y, -along.x, 0};
        double sine = fabs(vector_cross(along, vector_unit(point_in_plane(point_minus(to, from)))));
        if (box_holds(cell->box, point_in_plane(centre)) && sine > SHALLOWEST_CROSSING &&
            fabs(point_between(from, to, shares[1]).z - centre.z) < SAME_LEVEL &&
            (road->role == ROLE_MEDIAN ||
             !is_in_road(search, cell, point_along(centre, outwards, LANDING / 2))))
            add_drop(search, centre, outwards, fmin(walk->width / sine, LONGEST_DROP));
    }
}

static bool search_cell(const Cell *cell, void *data)
{
    for (guint i = 0; i < cell->patches->len; i++) {
        const Patch *walk = cell->patches->pdata[i];
        for (guint j = 0; walk->role == ROLE_WALK && j < cell->patches->len; j++) {
            const Patch *road = cell->patches->pdata[j];
            if (road->role != ROLE_WALK && boxes_meet(walk->box, road->box))
                cross_kerbs(data, cell, walk, road);
        }
    }
    return true;
}

void drops_add(GPtrArray *patches, const wpt_network *network, wpt_layout *layout)
{
    g_autoptr(GPtrArray) walks = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) links = links_list(network);
    for (guint i = 0; i < links->len; i++) {
        const wpt_link *link = &g_array_index(links, wpt_link, i);
        const Corner ends[] = {{waypoint_metres(network, link->from)},
                               {waypoint_metres(network, link->to)}};
        if (link->kind == WPT_KIND_FOOTPATH)
            g_ptr_array_add(
                walks,
                patch_new(&(Patch){ROLE_WALK, .width = link->width * wpt_network_scale(network)},
                          ends, 2));
    }
    g_autoptr(GPtrArray) searched = g_ptr_array_new();
    g_ptr_array_extend(searched, walks, NULL, NULL);
    for (guint i = 0; walks->len > 0 && i < patches->len; i++)
        if (((const Patch *)patches->pdata[i])->role <= ROLE_MEDIAN)
            g_ptr_array_add(searched, patches->pdata[i]);
    cells_visit(searched, SEARCH_CELL, search_cell, &(Search){layout, patches});
}

static wpt_point step_towards(wpt_point from, wpt_point to)
{
    return point_along((wpt_point){0}, point_minus(to, from), RAMP / plane_distance(from, to));
}

void drop_landing(const Patch *drop, wpt_point corners[4])
{
    for (size_t i = 0; i < 4; i++) {
        wpt_point corner = patch_point(drop, i);
        corners[i] =
            point_along(point_along(corner, step_towards(corner, patch_point(drop, i + 1)), 1),
                        step_towards(corner, patch_point(drop, i + 3)), 1);
    }
}

double drops_kerb_height(const GPtrArray *drops, wpt_point point)
{
    double depth = 0;
    for (guint i = 0; i < drops->len; i++) {
        const Patch *drop = drops->pdata[i];
        if (patch_covers(drop, point_in_plane(point), 0) &&
            fabs(patch_point(drop, 0).z - point.z) < SAME_LEVEL)
            depth = fmax(depth, patch_depth(drop, point_in_plane(point), RAMP));
    }
    /* In steps, so that snapping to the grid leaves the rim and the landing level. */
    return KERB_HEIGHT - (KERB_HEIGHT - LIP) * round(depth / RAMP * 64) / 64;
}
