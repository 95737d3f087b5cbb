/* Lays a way beside another, at a constant distance. */
#include "model/link.h"
#include "shape/live/ring.h"
#include "shape/live/strands.h"

static const double LONGEST_MITRE = 3;           /* times the distance */
static const double BEND_PER_KNOT = 25 * DEGREE; /* about, so that a curve keeps its distance */

/* A waypoint of the original, with the link that leads on from it. */
typedef struct model {
    wpt_id id, towards; /* `towards` is its neighbour, which may be a crossing */
    wpt_point at;       /* metres */
    bool is_curved;     /* the link is part of a curve */
} model;

typedef struct copying {
    shaping *work;
    double distance; /* metres */
    bool reversed;
    id_array strands, created;
    ARRAY(model) models;
    ARRAY(bool) knots;
    bool is_loop;
} copying;

static bool is_way(const wpt_network *network, wpt_id a, wpt_id b)
{
    wpt_link link;
    return get_either_link(network, a, b, &link) && !link.is_pavement &&
           !is_ring_link(network, a, b);
}

/* Of the link that leaves a model, or arrives at it; at an end, of the only one. */
static vector direction_at(const copying *job, size_t index, bool leaving)
{
    size_t links = job->models.count - 1;
    size_t link = leaving ? (index < links  ? index
                             : job->is_loop ? 0
                                            : links - 1)
                          : (index > 0      ? index - 1
                             : job->is_loop ? links - 1
                                            : 0);
    const model *from = &job->models.items[link];
    return vector_unit(point_in_plane(point_minus(from[1].at, from->at)));
}

static wpt_status add_beside(copying *job, size_t index)
{
    wpt_network *network = job->work->network;
    const model *original = &job->models.items[index];
    vector in = direction_at(job, index, false);
    vector across = vector_left(vector_unit(vector_add(in, direction_at(job, index, true))));
    double mitre = 1 / fmax(vector_dot(across, vector_left(in)), 1 / LONGEST_MITRE);
    wpt_waypoint waypoint;
    TRY(need_waypoint(network, original->id, &waypoint, job->work->error));
    waypoint = plain_waypoint_like(&waypoint);
    waypoint.position =
        tidy_from_metres(network, point_along(original->at, (wpt_point){across.x, across.y, 0},
                                              job->distance * mitre));
    TRY(wpt_network_add_waypoint(network, &waypoint, &waypoint.id, job->work->error));
    return note_id(&job->created, waypoint.id, job->work->error);
}

/* One direction. Turn marks and branches suit only the junctions that they were for. */
static wpt_status copy_link(const copying *job, wpt_link_ends like, wpt_link_ends ends)
{
    wpt_link link;
    if (!wpt_network_get_link(job->work->network, like.from, like.to, &link, sizeof link))
        return WPT_OK;
    link.from = job->reversed ? ends.to : ends.from;
    link.to = job->reversed ? ends.from : ends.to;
    TRY(wpt_network_connect(job->work->network, link.from, link.to, false, job->work->error));
    uint32_t fields = link.own | WPT_LINK_WIDTH | WPT_LINK_SPEED | WPT_LINK_RANK;
    return settle_link(job->work->network, &link,
                       fields & ~(uint32_t)(WPT_LINK_TURNS | WPT_LINK_BRANCH), job->work->error);
}

static wpt_status make_curves(copying *job, const wpt_id *copies)
{
    const model *models = job->models.items;
    size_t count = job->models.count, first = 0;
    double bend = 0;
    TRY(shaping_allocated(job->work, ARRAY_RESERVE(job->knots, count)));
    for (size_t i = 0; i < count; i++) {
        bool ends = i + 1 == count || !models[i].is_curved;
        bend += fabs(vector_turn(direction_at(job, i, false), direction_at(job, i, true)));
        job->knots.items[i] = i == first || ends || bend >= BEND_PER_KNOT ||
                              !wpt_network_is_laid(job->work->network, models[i].id) ||
                              models[i].at.z != models[i + 1].at.z;
        bend = job->knots.items[i] ? 0 : bend;
        if (ends && i > first)
            TRY(curve_through(job->work, copies + first, i - first + 1, job->knots.items + first));
        first = ends ? i + 1 : first;
    }
    return WPT_OK;
}

static wpt_status copy_strand(copying *job, const wpt_id *ids, size_t length)
{
    wpt_network *network = job->work->network;
    job->models.count = 0;
    for (size_t i = 0; i < length; i++)
        if (!is_crossing(network, ids[i]) &&
            !ARRAY_PUSH(job->models, (model){ids[i], ids[i + 1], metres_of(network, ids[i]),
                                             recipe_along(network, ids[i], ids[i + 1]) != NULL}))
            return FAIL_MEMORY(job->work->error);
    size_t count = job->models.count, first = job->created.count;
    job->is_loop = ids[0] == ids[length - 1];
    if (count < (job->is_loop ? 4 : 2))
        return WPT_OK;
    for (size_t i = 0; i < count - job->is_loop; i++)
        TRY(add_beside(job, i));
    if (job->is_loop)
        TRY(note_id(&job->created, job->created.items[first], job->work->error));
    const wpt_id *copies = job->created.items + first;
    for (size_t i = 0; i + 1 < count; i++) {
        const model *from = &job->models.items[i];
        TRY(copy_link(job, (wpt_link_ends){from->id, from->towards},
                      (wpt_link_ends){copies[i], copies[i + 1]}));
        TRY(copy_link(job, (wpt_link_ends){from->towards, from->id},
                      (wpt_link_ends){copies[i + 1], copies[i]}));
        TRY(wpt_network_set_next(network, copies[i + job->reversed], copies[i + !job->reversed],
                                 job->work->error));
    }
    return make_curves(job, copies);
}

static wpt_status copy_strands(copying *job, const wpt_id *ids, size_t count)
{
    if (!(fabs(job->distance) > 0 && isfinite(job->distance)))
        return FAIL(job->work->error, WPT_ERROR_ARGUMENT, _("A parallel way needs a distance"));
    TRY(find_strands(job->work, ids, count, is_way, &job->strands));
    for (size_t at = 0, length; at < job->strands.count; at += length + 1) {
        length = strand_length(job->strands.items + at);
        TRY(copy_strand(job, job->strands.items + at, length));
    }
    if (job->created.count > 0)
        return WPT_OK;
    return FAIL(job->work->error, WPT_ERROR_ARGUMENT, _("No way runs between these waypoints"));
}

wpt_status wpt_network_lay_parallel(wpt_network *network, const wpt_id *ids, size_t count,
                                    double distance, bool reversed, wpt_ids *created,
                                    wpt_error *error)
{
    shaping work;
    copying job = {&work, distance * wpt_network_scale(network), reversed};
    int64_t first_id = network->next_id;
    wpt_status status = shaping_begin(&work, network, N_("Lay Parallel"), error);
    if (status == WPT_OK) {
        status = copy_strands(&job, ids, count);
        if (status == WPT_OK)
            status = shaping_lay(&work);
        job.created.count = 0;
        if (status == WPT_OK)
            status = list_added_since(network, first_id, &job.created, error);
        status = shaping_end(&work, status);
    }
    free(job.strands.items);
    free(job.models.items);
    free(job.knots.items);
    return hand_over_ids(status, &job.created, created);
}
