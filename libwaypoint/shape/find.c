/* Queries that select: a path, a connected part, and the links among some waypoints. */
#include "shape/toolkit.h"
#include "support/heap.h"

typedef struct path_step {
    double distance;
    wpt_id towards_goal;
    bool reached;
} path_step;

/* Searches from the goal, so that the steps then lead to it in order. False without memory. */
static bool spread_from_goal(const wpt_network *network, wpt_id start, wpt_id goal,
                             path_step *steps)
{
    heap open = {0};
    adjacent others;
    steps[wpt_network_index_of(network, goal)] = (path_step){0, WPT_NO_ID, true};
    bool ok = heap_add(&open, heap_key(0, (uint32_t)goal));
    while (ok && open.count > 0) {
        uint64_t key = heap_pop(&open);
        wpt_id id = (wpt_id)(uint32_t)key;
        double so_far = steps[wpt_network_index_of(network, id)].distance;
        if (id == start)
            break;
        if (key > heap_key((float)so_far, (uint32_t)id))
            continue;
        find_adjacent(network, id, WPT_DEFAULT, &others);
        for (size_t i = 0; ok && i < others.count; i++) {
            path_step *step = &steps[wpt_network_index_of(network, others.ids[i])];
            double distance = so_far + plane_distance(wpt_network_position(network, id),
                                                      wpt_network_position(network, others.ids[i]));
            if (step->reached && step->distance <= distance)
                continue;
            *step = (path_step){distance, id, true};
            ok = heap_add(&open, heap_key((float)distance, (uint32_t)others.ids[i]));
        }
    }
    free(open.keys);
    return ok;
}

static wpt_status trace_path(const wpt_network *network, wpt_id from, wpt_id to, path_step *steps,
                             id_array *path, wpt_error *error)
{
    wpt_waypoint end;
    TRY(need_waypoint(network, from, &end, error));
    TRY(need_waypoint(network, to, &end, error));
    if (!steps || !spread_from_goal(network, from, to, steps))
        return FAIL_MEMORY(error);
    if (!steps[wpt_network_index_of(network, from)].reached)
        return FAIL(error, WPT_ERROR_NOT_FOUND, _("No path joins waypoints %d and %d"), from, to);
    for (wpt_id id = from; id != WPT_NO_ID;
         id = steps[wpt_network_index_of(network, id)].towards_goal)
        TRY(note_id(path, id, error));
    return WPT_OK;
}

wpt_status wpt_network_find_path(const wpt_network *network, wpt_id from, wpt_id to, wpt_ids *path,
                                 wpt_error *error)
{
    id_array found = {0};
    path_step *steps = calloc(wpt_network_waypoint_count(network) + 1, sizeof *steps);
    wpt_status status = trace_path(network, from, to, steps, &found, error);
    free(steps);
    return hand_over_ids(status, &found, path);
}

static wpt_status flood(const wpt_network *network, id_array *part, bool *seen, wpt_error *error)
{
    adjacent others;
    for (size_t i = 0; i < part->count; i++)
        seen[wpt_network_index_of(network, part->items[i])] = true;
    for (size_t i = 0; i < part->count; i++) {
        find_adjacent(network, part->items[i], WPT_DEFAULT, &others);
        for (size_t j = 0; j < others.count; j++) {
            size_t index = wpt_network_index_of(network, others.ids[j]);
            if (!seen[index])
                TRY(note_id(part, others.ids[j], error));
            seen[index] = true;
        }
    }
    return WPT_OK;
}

wpt_status wpt_network_find_connected(const wpt_network *network, const wpt_id *ids, size_t count,
                                      wpt_ids *part, wpt_error *error)
{
    id_array found = {0};
    bool *seen = calloc(wpt_network_waypoint_count(network) + 1, sizeof *seen);
    wpt_status status = choose_ids(network, ids, count, &found, error);
    if (status == WPT_OK)
        status = seen ? flood(network, &found, seen, error) : FAIL_MEMORY(error);
    free(seen);
    return hand_over_ids(status, &found, part);
}

wpt_status wpt_network_find_links(const wpt_network *network, const wpt_id *ids, size_t count,
                                  wpt_link_ends **links, size_t *link_count, wpt_error *error)
{
    id_array chosen = {0};
    ARRAY(wpt_link_ends) found = {0};
    wpt_status status = choose_ids(network, ids, count, &chosen, error);
    for (size_t i = 0; status == WPT_OK && i < chosen.count; i++) {
        wpt_id from = chosen.items[i];
        const wpt_id *to;
        size_t out = wpt_network_neighbours(network, from, &to);
        for (size_t j = 0; status == WPT_OK && j < out; j++)
            if (is_chosen(&chosen, to[j]) &&
                (from < to[j] || !wpt_network_has_link(network, to[j], from)) &&
                !ARRAY_PUSH(found, (wpt_link_ends){from, to[j]}))
                status = FAIL_MEMORY(error);
    }
    free(chosen.items);
    if (status != WPT_OK)
        free(found.items);
    *links = status == WPT_OK ? found.items : NULL;
    *link_count = status == WPT_OK ? found.count : 0;
    return status;
}
