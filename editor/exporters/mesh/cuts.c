/*
 * The patches' edges, the cell's border, and a lattice on slopes. A line is never shortened to fit
 * the cell, so two cells find the same points on the border between them.
 */
#include "cuts.h"

#include "drops.h"

/* Metres between the lines that give a curved surface points within it. */
static const double LATTICES[DETAIL_COUNT] = {[DETAIL_VISIBLE] = 2, [DETAIL_COLLISION] = 4};
/* Metres by which they overshoot, to cut the patch's verges too. */
static const double OVERSHOOT = 0.625;

/* Of lines that lie at random, as many cross as the square of their length over pi times the area.
 */
static const double MOST_CROSSINGS = 1e6;

/* One direction of a segment. The two directions follow each other in a Cutter's list. */
typedef struct {
    wpt_point start;
    size_t sibling; /* the next that starts there, or WPT_NO_INDEX */
    bool is_drawn;
} Step;

typedef struct {
    wpt_rect area;
    GArray *steps;
    double length; /* roughly, of all within the area */
} Cutter;

static void cut(Cutter *cutter, wpt_point a, wpt_point b)
{
    if (!boxes_meet(box_between(a, b), cutter->area))
        return;
    g_array_append_vals(cutter->steps, (Step[]){{a}, {b}}, 2);
    cutter->length += fmin(plane_distance(a, b), cutter->area.max_x - cutter->area.min_x);
}

/* The cell's borders run on through the apron, as those of its neighbours do. */
static void cut_borders(Cutter *cutter, wpt_rect cell)
{
    wpt_rect apron = box_grow(cell, CELL_APRON);
    const double xs[] = {apron.min_x, cell.min_x, cell.max_x, apron.max_x};
    const double ys[] = {apron.min_y, cell.min_y, cell.max_y, apron.max_y};
    for (size_t i = 0; i < 4; i++)
        for (size_t j = 0; j < 3; j++) {
            cut(cutter, (wpt_point){xs[i], ys[j]}, (wpt_point){xs[i], ys[j + 1]});
            cut(cutter, (wpt_point){xs[j], ys[i]}, (wpt_point){xs[j + 1], ys[i]});
        }
}

/* A seam is cut by the patch in which it runs eastwards or due north, or by the one that a verge
 * lines. */
static void cut_outline(Cutter *cutter, const Patch *patch)
{
    bool is_verge = patch->role == ROLE_KERB || patch->role == ROLE_PARAPET;
    for (size_t i = 0; i < patch->count; i++) {
        wpt_point a = patch_point(patch, i);
        wpt_point b = patch_point(patch, i + 1);
        if (!patch->corners[i].is_seam || (!is_verge && (a.x < b.x || (a.x == b.x && a.y < b.y))))
            cut(cutter, a, b);
    }
}

static wpt_point turn_if(bool turned, wpt_point point)
{
    return turned ? (wpt_point){point.y, point.x, point.z} : point;
}

static int compare_numbers(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Cuts the patch at one x, or with `turned` at one y. */
static void cut_across(Cutter *cutter, const Patch *patch, double x, bool turned)
{
    g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(double));
    for (size_t i = 0; i < patch->count; i++) {
        wpt_point a = turn_if(turned, patch_point(patch, i));
        wpt_point b = turn_if(turned, patch_point(patch, i + 1));
        if ((a.x <= x) != (b.x <= x))
            g_array_append_vals(crossings,
                                &(double){point_between(a, b, (x - a.x) / (b.x - a.x)).y}, 1);
    }
    g_array_sort(crossings, compare_numbers);
    const double *y = (const double *)crossings->data;
    for (guint i = 0; i + 1 < crossings->len; i += 2)
        cut(cutter, turn_if(turned, (wpt_point){x, snap(y[i] - OVERSHOOT)}),
            turn_if(turned, (wpt_point){x, snap(y[i + 1] + OVERSHOOT)}));
}

static void cut_lattice(Cutter *cutter, const Patch *patch, double step)
{

    const wpt_rect area = cutter->area;
    for (int64_t i = (int64_t)ceil(fmax(patch->box.min_x, area.min_x) / step);
         (double)i * step <= fmin(patch->box.max_x, area.max_x); i++)
        cut_across(cutter, patch, (double)i * step, false);
    for (int64_t i = (int64_t)ceil(fmax(patch->box.min_y, area.min_y) / step);
         (double)i * step <= fmin(patch->box.max_y, area.max_y); i++)
        cut_across(cutter, patch, (double)i * step, true);
}

/* The rim and the landing are open towards the road, where their loose ends cut nothing. */
static void cut_drop(Cutter *cutter, const Patch *drop)
{
    wpt_point landing[4];
    drop_landing(drop, landing);
    for (size_t i = 1; i < 4; i++)
        cut(cutter, patch_point(drop, i), patch_point(drop, i + 1));
    for (size_t i = 1; i < 4; i++)
        cut(cutter, landing[i], landing[(i + 1) % 4]);
    for (size_t i = 2; i < 4; i++)
        cut(cutter, landing[i], patch_point(drop, i));
}

/* GEOS spends far more on a line than on a point, so this joins the segments end to end. */
static void draw_lines(GArray *list, Polygons *polygons)
{
    Step *steps = (Step *)list->data;
    g_autoptr(GHashTable) starts = g_hash_table_new(hash_place, places_equal);
    for (size_t i = list->len; i-- > 0;) {
        const Step *sibling = g_hash_table_lookup(starts, &steps[i].start);
        steps[i].sibling = sibling ? (size_t)(sibling - steps) : WPT_NO_INDEX;
        g_hash_table_insert(starts, &steps[i].start, &steps[i]);
    }
    g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(vector));
    for (size_t first = 0; first < list->len; first += 2) {
        if (steps[first].is_drawn)
            continue;
        g_array_append_vals(g_array_set_size(line, 0),
                            (vector[]){point_in_plane(steps[first].start)}, 1);
        for (size_t i = first; i != WPT_NO_INDEX;) {
            const wpt_point *end = &steps[i ^ 1].start;
            steps[i].is_drawn = steps[i ^ 1].is_drawn = true;
            g_array_append_vals(line, (vector[]){point_in_plane(*end)}, 1);
            i = (size_t)((const Step *)g_hash_table_lookup(starts, end) - steps);
            while (i != WPT_NO_INDEX && steps[i].is_drawn)
                i = steps[i].sibling;
        }
        polygons_add_line(polygons, (const vector *)line->data, line->len);
    }
}

bool cuts_add(const Cell *cell, Detail detail, Polygons *polygons)
{
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Step));
    Cutter cutter = {box_grow(cell->box, CELL_MARGIN), steps};
    cut_borders(&cutter, cell->box);
    for (guint i = 0; i < cell->patches->len; i++) {
        const Patch *patch = cell->patches->pdata[i];
        if (patch->role == ROLE_DROP)
            cut_drop(&cutter, patch);
        if (patch->role > ROLE_WATER)
            continue;
        if (patch->role != ROLE_ISLAND)
            cut_outline(&cutter, patch);
        if (patch->has_lattice)
            cut_lattice(&cutter, patch, LATTICES[detail]);
    }
    draw_lines(steps, polygons);
    return pow(cutter.length / (cutter.area.max_x - cutter.area.min_x), 2) / PI < MOST_CROSSINGS;
}
