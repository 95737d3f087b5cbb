/* Placing, adding and dropping the waypoints in the course of a shape. */
#include "edit/path.h"
#include "model/link.h"
#include "shape/live/shaping.h"

enum {
    MOST_CROSSINGS_IN_A_ROW = 8,
    INHERITED = WPT_LINK_WIDTH | WPT_LINK_SPEED | WPT_LINK_RANK,
};

void find_roads(const wpt_network *network, wpt_id id, adjacent *found)
{
    size_t kept = 0;
    find_adjacent(network, id, WPT_KIND_ROAD, found);
    for (size_t i = 0; i < found->count; i++) {
        int32_t back = link_kind(network, found->ids[i], id);
        if (back == WPT_DEFAULT || back == WPT_KIND_ROAD)
            found->ids[kept++] = found->ids[i];
    }
    found->count = kept;
}

wpt_id past_crossings(const wpt_network *network, wpt_id from, wpt_id to)
{
    adjacent roads;
    for (int i = 0; i < MOST_CROSSINGS_IN_A_ROW && is_crossing(network, to); i++) {
        find_roads(network, to, &roads);
        if (roads.count != 2)
            break;
        wpt_id beyond = roads.ids[roads.ids[0] == from];
        from = to;
        to = beyond;
    }
    return to;
}

wpt_status choose_crossings_between(const wpt_network *network, id_array *chosen, wpt_error *error)
{
    size_t count = chosen->count;
    adjacent roads;
    for (size_t i = 0; i < count; i++) {
        wpt_id id = chosen->items[i];
        find_roads(network, id, &roads);
        for (size_t j = 0; j < roads.count; j++)
            if (is_crossing(network, roads.ids[j]) &&
                is_chosen(&(id_array){chosen->items, count},
                          past_crossings(network, id, roads.ids[j])))
                TRY(note_id(chosen, roads.ids[j], error));
    }
    sort_ids(chosen);
    return WPT_OK;
}

bool has_features(const shaping *work, wpt_id id)
{
    return node_has_features(store_find(work->network, id)) || is_chosen(&work->in_orders, id);
}

static bool same_properties(const wpt_network *network, const wpt_link *a, const wpt_link *b)
{
    const node *starts[] = {store_find(network, a->from), store_find(network, b->from)};
    size_t first, second, count = node_link_properties(starts[0], a->to, &first);
    if (count != node_link_properties(starts[1], b->to, &second))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!layout_equal(&property_layout,
                          &node_read_details(starts[0])->link_properties.items[first + i],
                          &node_read_details(starts[1])->link_properties.items[second + i]))
            return false;
    return true;
}

/* Turn marks belong to the last link before a junction, and move to whichever that is. */
static bool carries_on(const wpt_network *network, wpt_id before, wpt_id id, wpt_id after)
{
    const uint32_t ignored = WPT_LINK_TURNS | WPT_LINK_NO_CROSSING;
    wpt_link first, second;
    bool comes = wpt_network_get_link(network, before, id, &first, sizeof first);
    bool goes = wpt_network_get_link(network, id, after, &second, sizeof second);
    if (!comes || !goes)
        return comes == goes;
    for (const field *which = link_layout.fields; which < link_layout.fields + link_layout.count;
         which++)
        if ((which->mask & ~ignored & ~(uint32_t)WPT_LINK_BRANCH) &&
            !field_equal(which, &first, &second))
            return false;
    return first.closed_to == second.closed_to && !second.branch &&
           same_properties(network, &first, &second);
}

bool is_plain(const shaping *work, wpt_id before, wpt_id id, wpt_id after)
{
    const node *waypoint = store_find(work->network, id);
    const node_details *details = node_read_details(waypoint);
    size_t links = id_list_has(&waypoint->out, before) + id_list_has(&waypoint->out, after) +
                   id_list_has(&waypoint->in, before) + id_list_has(&waypoint->in, after);
    return links == waypoint->out.count + waypoint->in.count && details->recipes.count <= 1 &&
           details->paving.role == WPT_PAVING_NONE && !has_features(work, id) &&
           carries_on(work->network, before, id, after) &&
           carries_on(work->network, after, id, before);
}

wpt_status place_waypoint(const shaping *work, wpt_id id, wpt_point place)
{
    wpt_point now = wpt_network_position(work->network, id);
    double tolerance = SHAPE_TOLERANCE * work->metre;
    if (plane_distance(now, place) <= tolerance && fabs(now.z - place.z) <= tolerance)
        return WPT_OK;
    return wpt_network_set_position(work->network, id, tidy_point(work->network, place),
                                    work->error);
}

wpt_status settle_link(wpt_network *network, const wpt_link *wanted, uint32_t fields,
                       wpt_error *error)
{
    const node *start = store_find(network, wanted->from), *end = store_find(network, wanted->to);
    uint32_t given =
        (wanted->width == fmin(store_width(network, start), store_width(network, end))
             ? WPT_LINK_WIDTH
             : 0) |
        (wanted->speed == fmin(store_speed(network, start), store_speed(network, end))
             ? WPT_LINK_SPEED
             : 0) |
        (wanted->rank == (start->rank < end->rank ? start->rank : end->rank) ? WPT_LINK_RANK : 0);
    TRY(wpt_network_reset_link(network, wanted->from, wanted->to, fields & given, error));
    return wpt_network_set_link(network, wanted->from, wanted->to, wanted, fields & ~given, error);
}

static wpt_status bypass(const shaping *work, wpt_id from, wpt_id id, wpt_id to)
{
    wpt_link link;
    if (!wpt_network_get_link(work->network, from, id, &link, sizeof link) ||
        !wpt_network_has_link(work->network, id, to))
        return WPT_OK;
    TRY(path_bridge(work->network, from, id, to, work->error));
    link.to = to;
    return settle_link(work->network, &link, INHERITED, work->error);
}

wpt_status unthread(const shaping *work, wpt_id before, wpt_id id, wpt_id after)
{
    wpt_network *network = work->network;
    wpt_id previous = store_find(network, id)->previous, next = store_find(network, id)->next;
    TRY(bypass(work, before, id, after));
    TRY(bypass(work, after, id, before));
    TRY(wpt_network_disconnect(network, before, id, true, work->error));
    TRY(wpt_network_disconnect(network, id, after, true, work->error));
    wpt_link link;
    bool on_path = (previous == before && next == after) || (previous == after && next == before);
    if (!on_path || !get_either_link(network, before, after, &link))
        return WPT_OK;
    return wpt_network_set_next(network, previous, next, work->error);
}

size_t count_fillers(const shaping *work, const point_array *points, size_t first, size_t last)
{
    size_t count = 0;
    for (size_t i = first + 1; i < last; i++)
        count += !is_crossing(work->network, points->items[i].id);
    return count;
}

static wpt_status add_filler(const shaping *work, point_array *points, size_t place)
{
    wpt_id before = points->items[place - 1].id, after = points->items[place].id, added;
    wpt_link link;
    TRY(need_either_link(work->network, before, after, &link, work->error));
    wpt_point middle = point_between(wpt_network_position(work->network, before),
                                     wpt_network_position(work->network, after), 0.5);
    wpt_waypoint values = path_values_for_link(work->network, &link);
    values.position = tidy_point(work->network, middle);
    TRY(wpt_network_add_waypoint(work->network, &values, &added, work->error));
    TRY(path_thread(work->network, before, after, added, work->error));
    return shaping_allocated(
        work, ARRAY_INSERT(*points, place, (wpt_recipe_point){added, .along = WPT_DEFAULT}));
}

/* The filler nearest the middle of a run whose neighbours are not linked already, or 0. */
static size_t choose_spare_filler(const shaping *work, const point_array *points, size_t first,
                                  size_t last)
{
    size_t middle = (first + last) / 2;
    wpt_link link;
    for (size_t step = 0; step < 2 * (last - first); step++) {
        size_t i = step % 2 ? middle + (step + 1) / 2 : middle - step / 2;
        if (i > first && i < last && !is_crossing(work->network, points->items[i].id) &&
            !get_either_link(work->network, points->items[i - 1].id, points->items[i + 1].id,
                             &link))
            return i;
    }
    return 0;
}

static wpt_status drop_filler(const shaping *work, int32_t recipe, point_array *points,
                              size_t place)
{
    wpt_id id = points->items[place].id;
    TRY(unthread(work, points->items[place - 1].id, id, points->items[place + 1].id));
    /* The stored recipe is about to be replaced, and need not be mended for each filler. */
    node *filler = store_find(work->network, id);
    if (filler->details)
        id_list_remove(&filler->details->recipes, recipe);
    ARRAY_REMOVE(*points, place);
    return wpt_network_delete_waypoint(work->network, id, work->error);
}

wpt_status resize_run(const shaping *work, int32_t recipe, point_array *points, size_t first,
                      size_t *last, size_t fillers)
{
    size_t count = count_fillers(work, points, first, *last);
    for (; count < fillers; count++, ++*last)
        TRY(add_filler(work, points, (first + *last + 1) / 2));
    for (size_t spare; count > fillers && (spare = choose_spare_filler(work, points, first, *last));
         count--, --*last)
        TRY(drop_filler(work, recipe, points, spare));
    return WPT_OK;
}

vector similarity_turn(const similarity *map, vector direction)
{
    return vector_rotate((vector){direction.x, map->mirrors ? -direction.y : direction.y},
                         map->turn);
}

static vector place_now(const shaping *work, const wpt_recipe_point *point)
{
    return point_in_plane(wpt_network_position(work->network, point->id));
}

static bool fits(const shaping *work, const point_array *points, const similarity *map)
{
    double tolerance = STRAY_DISTANCE * work->metre * fmax(1, vector_length(map->turn)) / 4;
    for (const wpt_recipe_point *point = points->items; point < points->items + points->count;
         point++) {
        vector arm = similarity_turn(map, vector_subtract(point_in_plane(point->laid), map->from));
        if (!is_crossing(work->network, point->id) &&
            vector_distance(vector_add(map->to, arm), place_now(work, point)) > tolerance)
            return false;
    }
    return true;
}

bool find_similarity(const shaping *work, const point_array *points, similarity *map)
{
    const wpt_recipe_point *first = points->items, *farthest = first;
    size_t count = 0;
    for (const wpt_recipe_point *point = first; point < first + points->count; point++) {
        if (is_crossing(work->network, point->id))
            continue;
        count++;
        if (plane_distance(point->laid, first->laid) > plane_distance(farthest->laid, first->laid))
            farthest = point;
    }
    if (count < 3 || farthest == first)
        return false;
    vector was = point_in_plane(point_minus(farthest->laid, first->laid));
    vector is = vector_subtract(place_now(work, farthest), place_now(work, first));
    for (int mirrors = 0; mirrors < 2; mirrors++) {
        vector turn = {vector_dot(was, is), vector_cross(was, is)};
        *map = (similarity){point_in_plane(first->laid), place_now(work, first),
                            vector_scale(turn, 1 / vector_dot(was, was)), mirrors};
        if (fits(work, points, map))
            return true;
        was.y = -was.y;
    }
    return false;
}

wpt_status copy_points(const shaping *work, const wpt_recipe *recipe, point_array *points)
{
    TRY(shaping_allocated(work, ARRAY_RESERVE(*points, recipe->point_count + 1)));
    for (size_t i = 0; i < recipe->point_count; i++)
        points->items[i] = recipe->points[i];
    points->count = recipe->point_count;
    return WPT_OK;
}

wpt_status put_points(const shaping *work, wpt_recipe *recipe, const point_array *points)
{
    recipe->points = points->items;
    recipe->point_count = points->count;
    return shaping_allocated(work, recipe_put(work->network, recipe));
}
