/*
 * Draping that keeps bridges and tunnels. A file does not say where its ground was, so that is
 * inferred: it was level, or it was this same ground at another scale or height. Where neither
 * fits, all goes onto the ground, and only ways that cross are parted again.
 */
#include "geometry/segments.h"
#include "shape/toolkit.h"

/* In metres. */
static const double ON_GROUND = 0.05;
static const double AMPLE_CLEARANCE = 6;
static const double HUMP_REACH = 60; /* along a way, to tell a bridge from a tunnel */

static const double RAMP_GRADIENT = 0.08;
static const double LEAST_AGREEMENT = 1.0 / 3; /* the share of waypoints that a ground must fit */

enum {
    TRIAL_GROUNDS = 32,
    MOST_SWEEPS = 500,
    PARTING_ROUNDS = 4, /* parting two ways can bring one of them too close to a third */
};

/* A waypoint, by its index in the network. All are in the file's units. */
typedef struct post {
    wpt_point old;
    double ground; /* NAN where it is not known */
    double offset; /* from the old ground */
    double chord;  /* the height of the straight line between the ends of its bridge or tunnel */
    double height;
    bool moves;
} post;

typedef struct draping {
    const wpt_network *network;
    post *posts;
    size_t count;
    double metre;
    ARRAY(uint32_t) pending; /* posts whose neighbours have to be ramped */
    bool parted;
} draping;

/* The old ground as a function of the new. */
typedef struct old_ground {
    double base, factor;
} old_ground;

static double offset_from(const draping *work, const post *at, old_ground guess)
{
    double offset = at->old.z - guess.base - guess.factor * at->ground;
    return fabs(offset) <= ON_GROUND * work->metre ? 0 : offset;
}

static size_t count_on(const draping *work, old_ground guess)
{
    size_t count = 0;
    for (size_t i = 0; i < work->count; i++)
        count += offset_from(work, &work->posts[i], guess) == 0;
    return count;
}

/* Sample consensus: each trial passes through one waypoint, or two. */
static old_ground trial_ground(const draping *work, size_t trial)
{
    if (trial < 2)
        return (old_ground){0, (double)trial};
    const post *a = &work->posts[trial * 7919 % work->count];
    const post *b = &work->posts[(trial * 104729 + trial / 4 + 1) % work->count];
    double factor =
        trial % 4 < 2 ? (double)(trial % 4) : (a->old.z - b->old.z) / (a->ground - b->ground);
    return (old_ground){a->old.z - factor * a->ground, factor};
}

static void find_offsets(draping *work)
{
    size_t known = 0, most = 0;
    for (size_t i = 0; i < work->count; i++)
        known += !isnan(work->posts[i].ground);
    old_ground best = {0, 0};
    for (size_t trial = 0; trial < TRIAL_GROUNDS; trial++) {
        old_ground guess = trial_ground(work, trial);
        size_t count = count_on(work, guess);
        /* Any two waypoints fit some ground, so the plain ones win unless they are far worse. */
        if (trial < 2 ? count > most : count > 2 && count > 2 * most) {
            best = guess;
            most = count;
        }
    }
    bool is_found = (double)most >= LEAST_AGREEMENT * (double)known;
    for (size_t i = 0; i < work->count; i++) {
        post *at = &work->posts[i];
        /* What was drawn after an earlier drape still lies at 0. */
        bool is_new = best.factor != 0 && at->old.z == 0;
        if (at->moves && is_found && !is_new && offset_from(work, at, (old_ground){0, 1}) != 0)
            at->offset = offset_from(work, at, best);
        at->chord = at->height = at->moves ? at->ground : at->old.z;
    }
}

static post *post_of(const draping *work, wpt_id id)
{
    return &work->posts[wpt_network_index_of(work->network, id)];
}

static void find_neighbours(const draping *work, const post *at, adjacent *found)
{
    find_adjacent(work->network, wpt_network_id_at(work->network, (size_t)(at - work->posts)),
                  WPT_DEFAULT, found);
}

/* Makes each chord the mean of its neighbours', weighted by nearness. Returns the largest change.
 */
static double sweep_chords(const draping *work)
{
    const double over_relaxation = 1.7;
    double largest = 0;
    adjacent others;
    for (post *at = work->posts; at < work->posts + work->count; at++) {
        if (at->offset == 0)
            continue;
        find_neighbours(work, at, &others);
        double sum = 0, weights = 0;
        for (size_t i = 0; i < others.count; i++) {
            const post *other = post_of(work, others.ids[i]);
            double weight = 1 / fmax(plane_distance(at->old, other->old), work->metre);
            sum += weight * other->chord;
            weights += weight;
        }
        double change = weights > 0 ? sum / weights - at->chord : 0;
        at->chord += over_relaxation * change;
        largest = fmax(largest, fabs(change));
    }
    return largest;
}

static void lay_spans(const draping *work)
{
    for (int sweep = 0; sweep < MOST_SWEEPS && sweep_chords(work) > 1e-5 * work->metre; sweep++)
        continue;
    for (post *at = work->posts; at < work->posts + work->count; at++)
        if (at->offset != 0)
            at->height = (at->offset > 0 ? fmax : fmin)(at->ground + at->offset, at->chord);
}

/* The old height some way on from a link, leaving it by the end `at`. */
static double height_beyond(const draping *work, const post *behind, const post *at)
{
    adjacent others;
    for (double gone = 0; gone < HUMP_REACH * work->metre;) {
        find_neighbours(work, at, &others);
        if (others.count != 2)
            break;
        const post *next = post_of(work, others.ids[post_of(work, others.ids[0]) == behind]);
        gone += fmax(plane_distance(at->old, next->old), work->metre);
        behind = at;
        at = next;
    }
    return at->old.z;
}

/* How far a place on a link stood above the same way on either side. */
static double hump(const draping *work, const segment *link, double along)
{
    const post *from = &work->posts[link->ends[0]], *to = &work->posts[link->ends[1]];
    return point_between(from->old, to->old, along).z -
           (height_beyond(work, from, to) + height_beyond(work, to, from)) / 2;
}

/* Raises a link, or sinks it, and then as much of the ways beyond as a ramp takes. */
static bool shift_link(draping *work, const segment *link, double rise)
{
    double up = rise > 0 ? 1 : -1;
    work->pending.count = 0;
    for (size_t i = 0; i < 2; i++) {
        work->posts[link->ends[i]].height += rise;
        if (!ARRAY_PUSH(work->pending, link->ends[i]))
            return false;
    }
    adjacent others;
    for (size_t next = 0; next < work->pending.count; next++) {
        const post *at = &work->posts[work->pending.items[next]];
        find_neighbours(work, at, &others);
        for (size_t i = 0; i < others.count; i++) {
            post *other = post_of(work, others.ids[i]);
            double left = up * (at->height - at->ground) -
                          RAMP_GRADIENT * plane_distance(at->old, other->old);
            if (!other->moves ||
                left <= fmax(up * (other->height - other->ground), 0) + ON_GROUND * work->metre)
                continue;
            other->height = other->ground + up * left;
            if (!ARRAY_PUSH(work->pending, (uint32_t)(other - work->posts)))
                return false;
        }
    }
    return true;
}

static double new_height(const draping *work, const segment *link, double along)
{
    return work->posts[link->ends[0]].height * (1 - along) +
           work->posts[link->ends[1]].height * along;
}

static bool may_move(const draping *work, const segment *link)
{
    return work->posts[link->ends[0]].moves && work->posts[link->ends[1]].moves;
}

static bool part_ways(const segment *const pair[2], const double along[2], void *data)
{
    draping *work = data;
    double rise = crossing_rise(pair, along);
    size_t upper = rise < 0, lower = !upper;
    double lack =
        fmin(fabs(rise), AMPLE_CLEARANCE * work->metre) -
        (new_height(work, pair[upper], along[upper]) - new_height(work, pair[lower], along[lower]));
    bool may_rise = may_move(work, pair[upper]), may_sink = may_move(work, pair[lower]);
    if (fabs(rise) < LEVEL_CLEARANCE * work->metre || lack <= ON_GROUND * work->metre ||
        (!may_rise && !may_sink))
        return true;
    work->parted = true;
    bool is_tunnel = hump(work, pair[upper], along[upper]) < -hump(work, pair[lower], along[lower]);
    return may_sink && (is_tunnel || !may_rise) ? shift_link(work, pair[lower], -lack)
                                                : shift_link(work, pair[upper], lack);
}

static bool restore_clearances(draping *work)
{
    segment_tree tree = {0};
    adjacent others;
    bool ok = true;
    for (uint32_t from = 0; ok && from < work->count; from++) {
        find_neighbours(work, &work->posts[from], &others);
        for (size_t i = 0; ok && i < others.count; i++) {
            uint32_t to = (uint32_t)wpt_network_index_of(work->network, others.ids[i]);
            if (from < to)
                ok = ARRAY_PUSH(tree.segments,
                                (segment){work->posts[from].old, work->posts[to].old, {from, to}});
        }
    }
    ok = ok && segment_tree_build(&tree);
    work->parted = true;
    for (int round = 0; ok && work->parted && round < PARTING_ROUNDS; round++) {
        work->parted = false;
        ok = segment_tree_crossings(&tree, part_ways, work);
    }
    segment_tree_free(&tree);
    return ok;
}

static wpt_status store_heights(wpt_network *network, const draping *work, const id_array *chosen,
                                wpt_error *error)
{
    wpt_point *positions = calloc(chosen->count, sizeof *positions);
    if (!positions)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < chosen->count; i++) {
        const post *at = post_of(work, chosen->items[i]);
        positions[i] = at->old;
        if (at->moves)
            positions[i].z = tidy_length(network, at->height);
    }
    wpt_status status =
        wpt_network_set_positions(network, chosen->items, positions, chosen->count, error);
    free(positions);
    return status;
}

static wpt_status drape_chosen(wpt_network *network, const id_array *chosen,
                               wpt_height_callback ground, void *data, wpt_error *error)
{
    size_t count = wpt_network_waypoint_count(network);
    draping work = {network, calloc(count, sizeof(post)), count, 1 / wpt_network_scale(network)};
    if (!work.posts)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < count; i++) {
        wpt_id id = wpt_network_id_at(network, i);
        post *at = &work.posts[i];
        at->old = wpt_network_position(network, id);
        at->ground = ground(at->old.x, at->old.y, data);
        at->moves = is_chosen(chosen, id) && !isnan(at->ground);
    }
    find_offsets(&work);
    lay_spans(&work);
    wpt_status status = restore_clearances(&work) ? store_heights(network, &work, chosen, error)
                                                  : FAIL_MEMORY(error);
    free(work.posts);
    free(work.pending.items);
    return status;
}

wpt_status wpt_network_drape_in_levels(wpt_network *network, const wpt_id *ids, size_t count,
                                       wpt_height_callback ground, void *data, wpt_error *error)
{
    if (!ground)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("There is no ground to drape over"));
    TRY(wpt_network_begin(network, _("Drape"), error));
    id_array chosen = {0};
    wpt_status status = choose_ids(network, ids, count, &chosen, error);
    if (status == WPT_OK && chosen.count > 0)
        status = drape_chosen(network, &chosen, ground, data, error);
    free(chosen.items);
    return wpt_network_end(network, status);
}
