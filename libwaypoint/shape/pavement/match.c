/* Gives the planned posts the waypoints that the pavements have already, so that ids last. */
#include "shape/pavement/plan.h"

/* How far a waypoint that has lost its place may go to take another. */
static const double PLAIN_REACH = 25, FEATURED_REACH = 6;

/* Of the posts near one spare waypoint. */
enum {
    MOST_TRIED = 64
};

/* A post without a waypoint. They are sorted into columns, to be found by place. */
typedef struct vacancy {
    double column, y;
    size_t post;
} vacancy;

typedef struct pairing {
    double distance;
    size_t post;
    wpt_id id;
    double heading; /* of the post, which tells apart two on one spot */
} pairing;

typedef struct matching {
    plan *job;
    ARRAY(pairing) pairs;
    ARRAY(vacancy) vacancies;
    id_index taken;
} matching;

static int compare_pairings(const void *left, const void *right)
{
    const pairing *a = left;
    const pairing *b = right;
    if (a->distance != b->distance)
        return a->distance < b->distance ? -1 : 1;
    if (a->heading != b->heading)
        return a->heading < b->heading ? -1 : 1;
    return compare_int32(&a->id, &b->id);
}

static bool is_taken(const matching *match, wpt_id id)
{
    return id_map_get(&match->taken.map, id) != WPT_NO_INDEX;
}

/* The nearest pairs go first. */
static bool take_pairs(matching *match)
{
    array_sort(match->pairs.items, match->pairs.count, sizeof(pairing), compare_pairings);
    for (size_t i = 0; i < match->pairs.count; i++) {
        const pairing *pair = &match->pairs.items[i];
        post *place = &match->job->posts.items[pair->post];
        if (place->id != WPT_NO_ID || is_taken(match, pair->id))
            continue;
        place->id = pair->id;
        if (!id_index_put(&match->taken, pair->id, pair->post))
            return false;
    }
    match->pairs.count = 0;
    return true;
}

/* Where a waypoint would be had it gone along with its road's. */
static vector carried_place(const plan *job, wpt_id id)
{
    const shaping *work = job->area.work;
    const paving_mark *mark = paving_of(work->network, id);
    bool went_along = !work->by_hand && is_chosen(job->edited, id);
    if (went_along || (mark->east == 0 && mark->north == 0))
        return point_in_plane(metres_of(work->network, id));
    return vector_add(point_in_plane(metres_of(work->network, mark->road)),
                      (vector){mark->east, mark->north});
}

static bool pair_by_road(matching *match)
{
    const plan *job = match->job;
    for (size_t i = 0; i < job->posts.count; i++) {
        const post *place = &job->posts.items[i];
        const id_list *sides =
            &node_read_details(store_find(job->area.work->network, place->road))->sides;
        for (size_t j = 0; j < sides->count; j++) {
            wpt_id id = id_list_items(sides)[j];
            double distance = vector_distance(carried_place(job, id), point_in_plane(place->at));
            if (!ARRAY_PUSH(match->pairs, (pairing){round(distance / STRAY_DISTANCE), i, id,
                                                    vector_angle(place->direction)}))
                return false;
        }
    }
    return take_pairs(match);
}

static bool list_spares(const matching *match)
{
    plan *job = match->job;
    job->spares.count = 0;
    for (size_t i = 0; i < job->scope.count; i++) {
        wpt_id id = job->scope.items[i];
        if (wpt_network_paving(job->area.work->network, id) == WPT_PAVING_SIDE &&
            !is_taken(match, id) && !ARRAY_PUSH(job->spares, id))
            return false;
    }
    return true;
}

static int compare_cells(const void *left, const void *right)
{
    const vacancy *a = left;
    const vacancy *b = right;
    if (a->column != b->column)
        return a->column < b->column ? -1 : 1;
    return (a->y > b->y) - (a->y < b->y);
}

static size_t first_vacancy_from(const matching *match, vacancy key)
{
    size_t low = 0, high = match->vacancies.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (compare_cells(&match->vacancies.items[middle], &key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool pair_spare(matching *match, wpt_id id)
{
    const shaping *work = match->job->area.work;
    wpt_point at = metres_of(work->network, id);
    double reach = only_serves_pavement(work, id) ? PLAIN_REACH : FEATURED_REACH;
    for (int column = -1; column <= 1; column++) {
        vacancy low = {floor(at.x / PLAIN_REACH) + column, at.y - reach};
        size_t first = first_vacancy_from(match, low);
        size_t end = first_vacancy_from(match, (vacancy){low.column, at.y + reach});
        for (size_t i = first; i < end && i < first + MOST_TRIED; i++) {
            size_t index = match->vacancies.items[i].post;
            double distance = plane_distance(at, match->job->posts.items[index].at);
            if (distance <= reach && !ARRAY_PUSH(match->pairs, (pairing){distance, index, id}))
                return false;
        }
    }
    return true;
}

static bool pair_spares(matching *match)
{
    const plan *job = match->job;
    for (size_t i = 0; job->spares.count > 0 && i < job->posts.count; i++) {
        const post *place = &job->posts.items[i];
        if (place->is_used && place->id == WPT_NO_ID &&
            !ARRAY_PUSH(match->vacancies,
                        (vacancy){floor(place->at.x / PLAIN_REACH), place->at.y, i}))
            return false;
    }
    array_sort(match->vacancies.items, match->vacancies.count, sizeof(vacancy), compare_cells);
    for (size_t i = 0; match->vacancies.count > 0 && i < job->spares.count; i++)
        if (!pair_spare(match, job->spares.items[i]))
            return false;
    return take_pairs(match) && list_spares(match);
}

/* A post, with what tells it from another on the same spot. */
typedef struct likeness {
    post *place;
    double heading;
    int64_t neighbours; /* the sum of the ids of the roads' waypoints that its steps lead by */
} likeness;

static int compare_likenesses(const void *left, const void *right)
{
    const likeness *a = left;
    const likeness *b = right;
    if (a->place->road != b->place->road)
        return compare_int32(&a->place->road, &b->place->road);
    if (a->heading != b->heading)
        return a->heading < b->heading ? -1 : 1;
    return (a->neighbours > b->neighbours) - (a->neighbours < b->neighbours);
}

static bool order_pair(const plan *job, const likeness *a, const likeness *b)
{
    shaping *work = job->area.work;
    post *first = a->place, *second = b->place;
    /* The plan has only some of the steps at a far joint, so the next round must take it in. */
    if (id_map_get(&job->in_scope.map, first->road) == WPT_NO_INDEX) {
        work->is_unsettled = true;
        return job->absorbing || edit_touch(work->network, first->road);
    }
    wpt_id id = first->id;
    if (!first->is_used || !second->is_used || compare_likenesses(a, b) == 0)
        return true;
    if (id == WPT_NO_ID || second->id == WPT_NO_ID) {
        work->is_unsettled = true;
    } else if (id > second->id) {
        first->id = second->id;
        second->id = id;
    }
    return true;
}

/*
 * Where a road's posts fall on one spot, their places cannot tell which waypoint is whose. The ids
 * then go in a fixed order, however the posts came to be there.
 */
static bool order_twins(const plan *job)
{
    post *posts = job->posts.items;
    likeness *all = calloc(job->posts.count + 1, sizeof *all);
    if (!all)
        return false;
    for (const step *one = job->steps.items; one < job->steps.items + job->steps.count; one++)
        for (size_t end = 0; end < 2; end++) {
            const post *other = &posts[one->posts[!end]];
            all[one->posts[end]].neighbours += other->road == WPT_NO_ID ? other->id : other->road;
        }
    size_t count = 0;
    for (size_t i = 0; i < job->posts.count; i++)
        if (posts[i].road != WPT_NO_ID)
            all[count++] =
                (likeness){&posts[i], vector_angle(posts[i].direction), all[i].neighbours};
    array_sort(all, count, sizeof *all, compare_likenesses);
    bool done = true;
    for (const likeness *a = all; a < all + count; a++)
        for (const likeness *b = a + 1; b < all + count && b->place->road == a->place->road; b++)
            if (plane_distance(a->place->at, b->place->at) <= STRAY_DISTANCE)
                done = done && order_pair(job, a, b);
    free(all);
    return done;
}

bool match_posts(plan *job)
{
    matching match = {job};
    bool done = pair_by_road(&match) && list_spares(&match) &&
                (job->absorbing || job->area.work->detaching || pair_spares(&match)) &&
                order_twins(job);
    free(match.pairs.items);
    free(match.vacancies.items);
    free(match.taken.map.slots);
    return done;
}
