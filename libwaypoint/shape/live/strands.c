/* Strings links into paths. */
#include "shape/live/strands.h"

static const double STRAIGHT_ON = 0.7; /* the cosine of the bend through a junction, at least */

typedef struct stringing {
    const shaping *work;
    id_array chosen;
    strand_filter filter;
    ARRAY(id_list) taken; /* for each chosen waypoint: the neighbours that a strand leads to */
} stringing;

static bool is_free(const stringing *job, wpt_id from, wpt_id to)
{
    return is_chosen(&job->chosen, to) &&
           !id_list_has(&job->taken.items[chosen_index(&job->chosen, from)], to) &&
           (!job->filter || job->filter(job->work->network, from, to));
}

static bool take(stringing *job, wpt_id a, wpt_id b)
{
    return id_list_add_sorted(&job->taken.items[chosen_index(&job->chosen, a)], b) &&
           id_list_add_sorted(&job->taken.items[chosen_index(&job->chosen, b)], a);
}

/* Where only two of the chosen links meet, the path goes on however it bends. */
static wpt_id go_on(const stringing *job, wpt_id behind, wpt_id id)
{
    const wpt_network *network = job->work->network;
    wpt_link link;
    adjacent others;
    get_either_link(network, behind, id, &link);
    find_adjacent(network, id, link.kind, &others);
    wpt_point here = wpt_network_position(network, id);
    vector in =
        vector_unit(point_in_plane(point_minus(here, wpt_network_position(network, behind))));
    size_t arms = 0;
    wpt_id best = WPT_NO_ID;
    double straightest = -INFINITY;
    for (size_t i = 0; i < others.count; i++) {
        wpt_point out = point_minus(wpt_network_position(network, others.ids[i]), here);
        double straightness = vector_dot(in, vector_unit(point_in_plane(out)));
        arms += is_chosen(&job->chosen, others.ids[i]);
        if (straightness > straightest && is_free(job, id, others.ids[i])) {
            straightest = straightness;
            best = others.ids[i];
        }
    }
    return arms == 2 || straightest >= STRAIGHT_ON ? best : WPT_NO_ID;
}

static bool lengthen(stringing *job, id_array *strands)
{
    for (;;) {
        const wpt_id *end = strands->items + strands->count - 1;
        wpt_id next = go_on(job, end[-1], end[0]);
        if (next == WPT_NO_ID)
            return true;
        if (!take(job, end[0], next) || !ARRAY_PUSH(*strands, next))
            return false;
    }
}

static void turn_round(wpt_id *ids, size_t count)
{
    for (size_t i = 0; i < count / 2; i++) {
        wpt_id kept = ids[i];
        ids[i] = ids[count - 1 - i];
        ids[count - 1 - i] = kept;
    }
}

/* One-way links count most, then the recorded path, then the order of ids. */
static bool runs_backwards(const wpt_network *network, const wpt_id *ids, size_t count)
{
    double forwards = ids[0] <= ids[count - 1] ? 0.5 : -0.5;
    for (size_t i = 1; i < count; i++) {
        const node *from = store_find(network, ids[i - 1]);
        forwards += 2 * (id_list_has(&from->out, ids[i]) - id_list_has(&from->in, ids[i])) +
                    (from->next == ids[i]) - (from->previous == ids[i]);
    }
    return forwards < 0;
}

static bool add_strand(stringing *job, wpt_id from, wpt_id to, id_array *strands)
{
    size_t first = strands->count;
    if (!take(job, from, to) || !ARRAY_PUSH(*strands, from) || !ARRAY_PUSH(*strands, to) ||
        !lengthen(job, strands))
        return false;
    turn_round(strands->items + first, strands->count - first);
    if (!lengthen(job, strands))
        return false;
    if (runs_backwards(job->work->network, strands->items + first, strands->count - first))
        turn_round(strands->items + first, strands->count - first);
    return ARRAY_PUSH(*strands, WPT_NO_ID);
}

static wpt_status string_all(stringing *job, id_array *strands)
{
    const shaping *work = job->work;
    adjacent others;
    TRY(choose_crossings_between(work->network, &job->chosen, work->error));
    for (size_t i = 0; i < job->chosen.count; i++)
        TRY(shaping_allocated(work, ARRAY_PUSH(job->taken, (id_list){0})));
    for (size_t i = 0; i < job->chosen.count; i++) {
        wpt_id id = job->chosen.items[i];
        find_adjacent(work->network, id, WPT_DEFAULT, &others);
        for (size_t j = 0; !is_crossing(work->network, id) && j < others.count; j++)
            if (is_free(job, id, others.ids[j]))
                TRY(shaping_allocated(work, add_strand(job, id, others.ids[j], strands)));
    }
    return WPT_OK;
}

wpt_status find_strands(const shaping *work, const wpt_id *ids, size_t count, strand_filter filter,
                        id_array *strands)
{
    stringing job = {work, .filter = filter};
    wpt_status status = choose_ids(work->network, ids, count, &job.chosen, work->error);
    if (status == WPT_OK)
        status = string_all(&job, strands);
    for (size_t i = 0; i < job.taken.count; i++)
        id_list_free(&job.taken.items[i]);
    free(job.taken.items);
    free(job.chosen.items);
    return status;
}
