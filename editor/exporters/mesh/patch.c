/* Making patches, and asking where they are. */
#include "patch.h"

#include <string.h>

static const double FLATNESS = 0.005; /* metres */

enum {
    LONGEST_RUN = 32 /* corners that one chord may replace, which keeps the cost linear */
};

guint hash_numbers(const double *numbers, size_t count)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t bits;
        memcpy(&bits, &(double){numbers[i] + 0.0}, sizeof bits); /* -0 is equal to 0 */
        hash = (hash ^ bits ^ bits >> 32) * UINT64_C(0x9E3779B97F4A7C15);
    }
    return (guint)(hash >> 32);
}

guint hash_place(gconstpointer key)
{
    return hash_numbers(key, 2);
}

gboolean places_equal(gconstpointer a, gconstpointer b)
{
    const double *first = a;
    const double *second = b;
    return first[0] == second[0] && first[1] == second[1];
}

Patch *patch_new(const Patch *model, const Corner *corners, size_t count)
{
    Patch *patch = g_malloc(sizeof *patch + count * sizeof *corners);
    *patch = *model;
    patch->count = 0;
    patch->is_flat = true;
    patch->box = (wpt_rect){INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (size_t i = 0; i < count; i++) {
        wpt_point point = {snap(corners[i].point.x), snap(corners[i].point.y), corners[i].point.z};
        if (patch->count > 0 && same_place(point, patch->corners[patch->count - 1].point))
            patch->count--;
        patch->corners[patch->count++] = (Corner){point, corners[i].is_seam};
        patch->is_flat = patch->is_flat && fabs(point.z - corners[0].point.z) < 1e-6;
        patch->box = box_with(patch->box, point);
    }
    if (patch->count > 1 && same_place(patch_point(patch, 0), patch_point(patch, patch->count - 1)))
        patch->count--;
    return patch;
}

static double edge_distance(wpt_point a, wpt_point b, vector point)
{
    wpt_point place = {point.x, point.y, 0};
    return plane_distance(place, point_between(a, b, plane_nearest(a, b, place)));
}

/* Whether the corners between these two lie close to the chord, in height too. */
static bool is_straight(const Patch *patch, size_t first, size_t last, double tolerance)
{
    wpt_point a = patch_point(patch, first);
    wpt_point b = patch_point(patch, last);
    for (size_t i = first + 1; i < last; i++) {
        wpt_point point = patch_point(patch, i);
        wpt_point foot = point_between(a, b, plane_nearest(a, b, point));
        if (plane_distance(point, foot) > tolerance || fabs(point.z - foot.z) > FLATNESS)
            return false;
    }
    return true;
}

void patch_simplify(Patch *patch, double tolerance)
{
    size_t kept = 1;
    for (size_t i = 1, anchor = 0; i < patch->count; i++) {
        bool is_needed = patch->corners[i - 1].is_seam || patch->corners[i].is_seam ||
                         i - anchor > LONGEST_RUN || !is_straight(patch, anchor, i + 1, tolerance);
        if (!is_needed)
            continue;
        patch->corners[kept++] = patch->corners[i];
        anchor = i;
    }
    patch->count = kept;
}

bool patch_covers(const Patch *patch, vector point, double reach)
{
    if (!box_holds(box_grow(patch->box, reach), point))
        return false;
    int winding = 0;
    for (size_t i = 0; i < patch->count; i++) {
        wpt_point a = patch_point(patch, i);
        wpt_point b = patch_point(patch, i + 1);
        if (box_holds(box_grow(box_between(a, b), reach), point) &&
            edge_distance(a, b, point) <= reach)
            return true;
        if ((a.y <= point.y) != (b.y <= point.y) &&
            a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x) > point.x)
            winding += b.y > a.y ? 1 : -1;
    }
    return winding != 0;
}

bool patch_meets(const Patch *patch, wpt_rect box)
{
    if (!boxes_meet(patch->box, box))
        return false;
    vector centre = box_middle(box);
    return patch_covers(patch, centre, vector_distance(centre, (vector){box.min_x, box.min_y}));
}

double patch_depth(const Patch *patch, vector point, double most)
{
    for (size_t i = 0; i < patch->count; i++)
        if (!patch->corners[i].is_seam)
            most =
                fmin(most, edge_distance(patch_point(patch, i), patch_point(patch, i + 1), point));
    return most;
}

/* The mean of the corners' heights, with the nearer ones counting for far more. */
static double height_between_corners(const Patch *patch, vector point)
{
    double sum = 0;
    double weights = 0;
    for (size_t i = 0; i < patch->count; i++) {
        wpt_point a = patch_point(patch, i);
        wpt_point b = patch_point(patch, i + 1);
        wpt_point foot = point_between(a, b, plane_nearest(a, b, (wpt_point){point.x, point.y, 0}));
        double weight = pow(vector_distance(point, point_in_plane(foot)) + GRID, -3);
        sum += weight * foot.z;
        weights += weight;
    }
    return sum / weights;
}

double patch_height(const Patch *patch, wpt_layout *layout, vector point)
{
    if (patch->is_flat)
        return patch->corners[0].point.z;
    if (patch->role == ROLE_ISLAND)
        return height_between_corners(patch, point);
    return wpt_layout_height(layout, patch->kind, patch->from, patch->to, point.x, point.y);
}
