/* Makes whole curves of one that edits have broken, shortened or closed into a loop. */
#include "shape/live/spline.h"
#include "shape/pavement/plan.h"

static bool is_guest(const shaping *work, const wpt_recipe_point *point)
{
    return is_crossing(work->network, point->id);
}

/* Makes a knot of one end. A second one half way to the next keeps the rest of the span's bend. */
static void fix_end(const shaping *work, wpt_recipe *piece, wpt_recipe_point *points, bool at_start)
{
    size_t end = at_start ? 0 : piece->point_count - 1;
    if (points[end].role == WPT_ROLE_KNOT)
        return;
    size_t next = spline_next_knot(piece, end, at_start);
    size_t middle = (end + (next == WPT_NO_INDEX ? piece->point_count - 1 - end : next)) / 2;
    if (!is_guest(work, &points[middle]))
        points[middle].role = WPT_ROLE_KNOT;
    points[end].role = WPT_ROLE_KNOT;
    *(at_start ? &piece->smooth_start : &piece->smooth_end) = false;
}

/* Deletes a filler or a crossing that has no way left but the one to `inner`, which may be gone. */
static wpt_status drop_stub(const shaping *work, int32_t curve, const wpt_recipe_point *point,
                            wpt_id inner, bool *dropped)
{
    node *waypoint = store_find(work->network, point->id);
    adjacent all, laid;
    find_adjacent(work->network, point->id, WPT_DEFAULT, &all);
    find_pavement_links(work->network, point->id, &laid);
    *dropped = (point->role == WPT_ROLE_FILLER || is_guest(work, point)) &&
               all.count - laid.count == (inner != WPT_NO_ID) && !has_features(work, point->id) &&
               wpt_network_recipes_at(work->network, point->id, NULL) <= 1 &&
               wpt_network_paving(work->network, point->id) != WPT_PAVING_FIXED_CROSSING;
    if (!*dropped)
        return WPT_OK;
    TRY(shaping_allocated(work, edit_touch(work->network, point->id)));
    if (waypoint->details)
        id_list_remove(&waypoint->details->recipes, curve);
    return wpt_network_delete_waypoint(work->network, point->id, work->error);
}

/* Stores the points from `first` to `last`. The first piece takes the curve's id. */
static wpt_status keep_piece(const shaping *work, int32_t curve, wpt_recipe *piece,
                             wpt_recipe_point *points, size_t first, size_t last)
{
    /* A span that has lost an end goes whole, as a straight link would. */
    bool dropped;
    for (dropped = true; dropped && first < last; first += dropped)
        TRY(drop_stub(work, curve, &points[first], points[first + 1].id, &dropped));
    for (dropped = true; dropped && first < last; last -= dropped)
        TRY(drop_stub(work, curve, &points[last], points[last - 1].id, &dropped));
    if (first == last)
        return drop_stub(work, curve, &points[first], WPT_NO_ID, &dropped);
    while (first < last && is_guest(work, &points[first]))
        first++;
    while (first < last && is_guest(work, &points[last]))
        last--;
    if (first == last)
        return WPT_OK;
    piece->points = points + first;
    piece->point_count = last - first + 1;
    fix_end(work, piece, points + first, true);
    fix_end(work, piece, points + first, false);
    for (size_t i = first; i <= last; i++)
        points[i].along = WPT_DEFAULT;
    TRY(shaping_allocated(work, recipe_put(work->network, piece)));
    piece->id = WPT_NO_ID;
    return WPT_OK;
}

/* Where to part a loop: at a knot near its middle, if it has one. */
static size_t choose_parting(const shaping *work, const wpt_recipe *curve, size_t first,
                             size_t last)
{
    size_t middle = (first + last) / 2;
    size_t ahead = spline_next_knot(curve, middle - 1, true);
    size_t behind = spline_next_knot(curve, middle, false);
    if (ahead < last)
        return ahead;
    if (behind != WPT_NO_INDEX && behind > first)
        return behind;
    return middle + (is_guest(work, &curve->points[middle]) && middle + 1 < last);
}

static wpt_status cut_pieces(const shaping *work, const wpt_recipe *curve, point_array *points,
                             id_map *places, bool *whole)
{
    wpt_recipe_point *all = points->items;
    wpt_recipe piece = *curve;
    size_t first = 0;
    wpt_link link;
    for (size_t i = 0; i < points->count; i++) {
        size_t earlier = id_map_get(places, all[i].id);
        id_map_set(places, all[i].id, i);
        bool broken = i > 0 && !get_either_link(work->network, all[i - 1].id, all[i].id, &link);
        if (!broken && (earlier == WPT_NO_INDEX || earlier < first))
            continue;
        size_t last = broken ? i - 1 : choose_parting(work, curve, earlier, i);
        if (!broken)
            all[last].role = WPT_ROLE_KNOT;
        piece.smooth_end = !broken;
        TRY(keep_piece(work, curve->id, &piece, all, first, last));
        piece.smooth_start = !broken;
        first = broken ? i : last;
        *whole = false;
    }
    size_t last = points->count - 1;
    *whole = *whole && last > 0 && all[0].role == WPT_ROLE_KNOT &&
             all[last].role == WPT_ROLE_KNOT && !is_guest(work, &all[0]) &&
             !is_guest(work, &all[last]);
    if (*whole)
        return WPT_OK;
    piece.smooth_end = curve->smooth_end;
    TRY(keep_piece(work, curve->id, &piece, all, first, last));
    return shaping_allocated(work, piece.id == WPT_NO_ID || recipe_drop(work->network, piece.id));
}

wpt_status curve_cut(shaping *work, int32_t id, bool *whole)
{
    wpt_recipe curve = *recipe_find(work->network, id);
    *whole = curve.point_count > 0;
    if (!*whole)
        return shaping_allocated(work, recipe_drop(work->network, id));
    point_array points = {0};
    id_map places = {0};
    wpt_status status = copy_points(work, &curve, &points);
    curve.points = points.items;
    if (status == WPT_OK)
        status = shaping_allocated(work, id_map_reserve(&places, points.count));
    if (status == WPT_OK)
        status = cut_pieces(work, &curve, &points, &places, whole);
    free(points.items);
    free(places.slots);
    return status;
}
