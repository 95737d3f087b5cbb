/* Raising a stretch into a bridge, or sinking it into a tunnel, with a ramp at each end. */
#include "shape/toolkit.h"

static const double DEFAULT_HEIGHT = 6; /* metres */
static const double DEFAULT_GRADIENT = 0.08;

/* A waypoint within this share of a ramp's length from its foot serves as the foot. */
static const double FOOT_SLACK = 0.05;

typedef struct bridge {
    wpt_network *network;
    id_array deck;
    id_array feet;
    double height, ramp_length;
} bridge;

/* A walk away from the deck, a link at a time. */
typedef struct ramp_walk {
    wpt_id behind, at;
    double distance; /* to `at` */
} ramp_walk;

static double link_length(const wpt_network *network, wpt_id a, wpt_id b)
{
    return plane_distance(wpt_network_position(network, a), wpt_network_position(network, b));
}

/* A road's pavements follow it, so they need no ramps of their own and end none. */
static void find_ways(const wpt_network *network, wpt_id id, adjacent *found)
{
    size_t kept = 0;
    wpt_link link;
    find_adjacent(network, id, WPT_DEFAULT, found);
    for (size_t i = 0; i < found->count; i++)
        if (get_either_link(network, id, found->ids[i], &link) && !link.is_pavement)
            found->ids[kept++] = found->ids[i];
    found->count = kept;
}

/* False at a junction, a dead end or the deck. */
static bool walk_on(const bridge *work, ramp_walk *walk)
{
    adjacent others;
    find_ways(work->network, walk->at, &others);
    if (others.count != 2 || is_chosen(&work->deck, walk->at))
        return false;
    wpt_id next = others.ids[others.ids[0] == walk->behind];
    *walk =
        (ramp_walk){walk->at, next, walk->distance + link_length(work->network, walk->at, next)};
    return true;
}

static wpt_status lift(wpt_network *network, wpt_id id, double height, wpt_error *error)
{
    wpt_point position = wpt_network_position(network, id);
    position.z = tidy_length(network, position.z + height);
    return wpt_network_set_position(network, id, position, error);
}

/* A way that leads back onto the deck has to hold two ramps. */
static double room_for_ramp(const bridge *work, ramp_walk walk)
{
    while (walk.distance < 2 * work->ramp_length && walk_on(work, &walk))
        continue;
    return fmin(work->ramp_length, walk.distance / (is_chosen(&work->deck, walk.at) ? 2 : 1));
}

static wpt_status lay_ramp(bridge *work, wpt_id top, wpt_id next, wpt_error *error)
{
    wpt_network *network = work->network;
    const ramp_walk start = {top, next, link_length(network, top, next)};
    double length = room_for_ramp(work, start);
    ramp_walk walk = start;
    /* A crossing slides, and so cannot be the foot. */
    while ((walk.distance < length * (1 - FOOT_SLACK) ||
            (walk.distance <= length * (1 + FOOT_SLACK) &&
             wpt_network_paving(network, walk.at) == WPT_PAVING_CROSSING)) &&
           walk_on(work, &walk))
        continue;

    wpt_id foot = walk.at;
    if (walk.distance > length * (1 + FOOT_SLACK)) {
        double last = link_length(network, walk.behind, walk.at);
        if (wpt_network_paving(network, walk.behind) == WPT_PAVING_CROSSING)
            length = fmax(length, walk.distance - last * (1 - FOOT_SLACK));
        double back = (walk.distance - length) / last;
        wpt_point position = point_between(wpt_network_position(network, walk.at),
                                           wpt_network_position(network, walk.behind), back);
        TRY(split_either_link(network, walk.behind, walk.at, tidy_point(network, position), &foot,
                              error));
        TRY(note_id(&work->feet, foot, error));
        if (walk.behind == top)
            return WPT_OK;
    }
    for (walk = start; walk.at != foot && walk_on(work, &walk);) {
        double distance = walk.distance - link_length(network, walk.behind, walk.at);
        TRY(lift(network, walk.behind, work->height * (1 - distance / length), error));
    }
    return WPT_OK;
}

static wpt_status raise_deck(bridge *work, const wpt_id *ids, size_t count, wpt_error *error)
{
    if (!(work->ramp_length > 0 && isfinite(work->ramp_length)))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A bridge needs a height and a gradient above 0"));
    TRY(choose_ids(work->network, ids, count, &work->deck, error));
    adjacent others;
    for (size_t i = 0; i < work->deck.count; i++) {
        find_ways(work->network, work->deck.items[i], &others);
        for (size_t j = 0; j < others.count; j++)
            if (!is_chosen(&work->deck, others.ids[j]))
                TRY(lay_ramp(work, work->deck.items[i], others.ids[j], error));
    }
    for (size_t i = 0; i < work->deck.count; i++)
        TRY(lift(work->network, work->deck.items[i], work->height, error));
    return WPT_OK;
}

wpt_status wpt_network_raise_bridge(wpt_network *network, const wpt_id *ids, size_t count,
                                    double height, double gradient, wpt_ids *created,
                                    wpt_error *error)
{
    bridge work = {.network = network};
    work.height = height != 0 ? height : DEFAULT_HEIGHT / wpt_network_scale(network);
    work.ramp_length = fabs(work.height) / (gradient != 0 ? gradient : DEFAULT_GRADIENT);
    wpt_status status =
        wpt_network_begin(network, height < 0 ? _("Sink a Tunnel") : _("Raise a Bridge"), error);
    if (status == WPT_OK)
        status = wpt_network_end(network, raise_deck(&work, ids, count, error));
    free(work.deck.items);
    return hand_over_ids(status, &work.feet, created);
}
