/*
 * Which patches need points within them. A way is level across, so its edges give its shape. But a
 * junction on a slope is curved, and where two surfaces part in height, the faces must be small for
 * each to be wholly one level or wholly two.
 */
#include "cells.h"
#include "plan.h"

/* Metres. */
static const double FLAT_ENOUGH = 0.03;
static const double LEAST_STEP = 0.1; /* between surfaces that part */
static const double VERGES = 0.9;     /* that two may have between them */
static const double SAMPLE_SPACING = 2;
static const double SEARCH_CELL = 64;

/* Whether it strays from the plane that touches it at the middle of its box. */
static bool is_curved(const Patch *patch, wpt_layout *layout)
{
    vector middle = box_middle(patch->box);
    double height = patch_height(patch, layout, middle);
    vector slope = {patch_height(patch, layout, vector_add(middle, (vector){1, 0})) - height,
                    patch_height(patch, layout, vector_add(middle, (vector){0, 1})) - height};
    for (size_t i = 0; i < patch->count; i++) {
        wpt_point corner = patch_point(patch, i);
        if (fabs(height + vector_dot(slope, vector_subtract(point_in_plane(corner), middle)) -
                 corner.z) > FLAT_ENOUGH)
            return true;
    }
    return false;
}

static bool parts_from(const Patch *patch, const Patch *other, wpt_rect area, wpt_layout *layout)
{
    for (size_t i = 0; i < patch->count; i++) {
        wpt_point a = patch_point(patch, i);
        wpt_point b = patch_point(patch, i + 1);
        if (patch->corners[i].is_seam ||
            !boxes_meet(box_between(a, b), box_grow(other->box, VERGES)))
            continue;
        int samples = (int)ceil(plane_distance(a, b) / SAMPLE_SPACING);
        for (int j = 0; j < samples; j++) {
            wpt_point sample = point_between(a, b, (j + 0.5) / samples);
            vector place = point_in_plane(sample);
            if (!box_holds(area, place) || !patch_covers(other, place, VERGES))
                continue;
            double step = fabs(patch_height(other, layout, place) - sample.z);
            if (step > LEAST_STEP && step < LEVEL_CLEARANCE)
                return true;
        }
    }
    return false;
}

static bool search_cell(const Cell *cell, void *layout)
{
    for (guint i = 0; i < cell->patches->len; i++) {
        Patch *patch = cell->patches->pdata[i];
        for (guint j = 0; j < cell->patches->len; j++) {
            Patch *other = cell->patches->pdata[j];
            if (i == j || (patch->is_flat && other->is_flat) ||
                !boxes_meet(box_grow(patch->box, VERGES), other->box) ||
                !parts_from(patch, other, cell->box, layout))
                continue;
            patch->has_lattice |= !patch->is_flat;
            other->has_lattice |= !other->is_flat;
        }
    }
    return true;
}

void plan_mark_lattices(GPtrArray *patches, wpt_layout *layout)
{
    g_autoptr(GPtrArray) surfaces = g_ptr_array_new();
    for (guint i = 0; i < patches->len; i++) {
        Patch *patch = patches->pdata[i];
        if (patch->role != ROLE_ROAD && patch->role != ROLE_PAVEMENT)
            continue;
        patch->has_lattice = patch->is_junction && !patch->is_flat && is_curved(patch, layout);
        g_ptr_array_add(surfaces, patch);
    }
    cells_visit(surfaces, SEARCH_CELL, search_cell, layout);
}
