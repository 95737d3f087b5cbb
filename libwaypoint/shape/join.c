/* Joining links where they cross: each is cut there, and the waypoints at the cuts are merged. */
#include "geometry/segments.h"
#include "shape/toolkit.h"
#include "support/sets.h"

/* A cut this many metres from a waypoint of its link uses that waypoint. */
static const double SNAP = 1;

/* Cuts 2n and 2n + 1 are those of crossing n. */
typedef struct cut {
    wpt_link_ends link;
    double along;
    size_t number;
    wpt_id waypoint;
} cut;

typedef struct joining {
    wpt_network *network;
    segment_tree links; /* in metres; `item` is the kind */
    ARRAY(cut) cuts;
    id_array cut_ids; /* the cuts' waypoints by number */
    id_array members; /* the same, sorted and each once */
    uint32_t *sets;   /* of the members that are to merge */
    id_array junctions;
} joining;

static wpt_status list_links(joining *join, const id_array *chosen, wpt_error *error)
{
    wpt_link_ends *links;
    size_t count;
    TRY(wpt_network_find_links(join->network, chosen->items, chosen->count, &links, &count, error));
    bool ok = true;
    wpt_link link;
    for (size_t i = 0; ok && i < count; i++)
        if (get_either_link(join->network, links[i].from, links[i].to, &link))
            ok = ARRAY_PUSH(join->links.segments,
                            (segment){.start = metres_of(join->network, link.from),
                                      .end = metres_of(join->network, link.to),
                                      .ends = {(uint32_t)link.from, (uint32_t)link.to},
                                      .item = link.kind});
    free(links);
    return ok && segment_tree_build(&join->links) ? WPT_OK : FAIL_MEMORY(error);
}

static bool note_crossing(const segment *const pair[2], const double along[2], void *data)
{
    joining *join = data;
    if (fabs(crossing_rise(pair, along)) >= LEVEL_CLEARANCE ||
        (pair[0]->item == WPT_KIND_WATERWAY) != (pair[1]->item == WPT_KIND_WATERWAY))
        return true;
    for (size_t i = 0; i < 2; i++) {
        wpt_link_ends link = {(wpt_id)pair[i]->ends[0], (wpt_id)pair[i]->ends[1]};
        if (!ARRAY_PUSH(join->cuts, (cut){link, along[i], join->cuts.count, WPT_NO_ID}))
            return false;
    }
    return join->cuts.count < WPT_MAX_WAYPOINTS;
}

static int compare_cuts(const void *left, const void *right)
{
    const cut *a = left;
    const cut *b = right;
    if (a->link.from != b->link.from)
        return a->link.from < b->link.from ? -1 : 1;
    if (a->link.to != b->link.to)
        return a->link.to < b->link.to ? -1 : 1;
    if (a->along != b->along)
        return a->along < b->along ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

/* What is left of the link runs from `start`. */
static wpt_status make_cut(wpt_network *network, cut *place, wpt_id start, wpt_error *error)
{
    wpt_point end = metres_of(network, place->link.to);
    wpt_point at = point_between(metres_of(network, place->link.from), end, place->along);
    double behind = plane_distance(at, metres_of(network, start));
    double ahead = plane_distance(at, end);
    if (fmin(behind, ahead) <= SNAP) {
        place->waypoint = behind <= ahead ? start : place->link.to;
        return WPT_OK;
    }
    return wpt_network_split_link(network, start, place->link.to, tidy_from_metres(network, at),
                                  &place->waypoint, error);
}

static wpt_status make_cuts(joining *join, wpt_error *error)
{
    cut *cuts = join->cuts.items;
    if (!ARRAY_RESERVE(join->cut_ids, join->cuts.count))
        return FAIL_MEMORY(error);
    join->cut_ids.count = join->cuts.count;
    array_sort(cuts, join->cuts.count, sizeof *cuts, compare_cuts);
    for (size_t i = 0; i < join->cuts.count; i++) {
        bool same_link = i > 0 && cuts[i - 1].link.from == cuts[i].link.from &&
                         cuts[i - 1].link.to == cuts[i].link.to;
        TRY(make_cut(join->network, &cuts[i], same_link ? cuts[i - 1].waypoint : cuts[i].link.from,
                     error));
        join->cut_ids.items[cuts[i].number] = cuts[i].waypoint;
    }
    return WPT_OK;
}

/* A road's waypoint outlives a footpath's, and grows so as to narrow and slow neither way. */
static wpt_status merge_pair(wpt_network *network, wpt_id *keeper, wpt_id other, wpt_error *error)
{
    wpt_waypoint pair[2];
    TRY(need_waypoint(network, *keeper, &pair[0], error));
    TRY(need_waypoint(network, other, &pair[1], error));
    size_t kept = pair[1].kind == WPT_KIND_ROAD && pair[0].kind != WPT_KIND_ROAD;
    wpt_waypoint *own = &pair[kept];
    const wpt_waypoint *theirs = &pair[1 - kept];
    uint32_t greater = (theirs->width > own->width ? WPT_FIELD_WIDTH : 0) |
                       (theirs->speed > own->speed ? WPT_FIELD_SPEED : 0) |
                       (theirs->rank > own->rank ? WPT_FIELD_RANK : 0);
    if (greater && own->kind == theirs->kind)
        TRY(wpt_network_set_waypoint(network, own->id, theirs, greater, error));
    *keeper = own->id;
    return wpt_network_merge(network, (wpt_id[]){own->id, theirs->id}, 2, own->position, error);
}

static wpt_status merge_cuts(joining *join, wpt_error *error)
{
    const wpt_id *ids = join->cut_ids.items;
    id_array *members = &join->members;
    TRY(choose_ids(join->network, ids, join->cut_ids.count, members, error));
    join->sets = sets_new(NULL, members->count);
    if (!join->sets)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i + 1 < join->cut_ids.count; i += 2)
        sets_join(join->sets, (uint32_t)chosen_index(members, ids[i]),
                  (uint32_t)chosen_index(members, ids[i + 1]));
    for (uint32_t i = 0; i < members->count; i++) {
        uint32_t first = sets_find(join->sets, i);
        if (first != i)
            TRY(merge_pair(join->network, &members->items[first], members->items[i], error));
    }
    for (uint32_t i = 0; i < members->count; i++)
        if (join->sets[i] == i)
            TRY(note_id(&join->junctions, members->items[i], error));
    return WPT_OK;
}

static wpt_status join_among(joining *join, const wpt_id *ids, size_t count, id_array *chosen,
                             wpt_error *error)
{
    if (ids)
        TRY(choose_ids(join->network, ids, count, chosen, error));
    for (size_t i = 0; !ids && i < wpt_network_waypoint_count(join->network); i++)
        TRY(note_id(chosen, wpt_network_id_at(join->network, i), error));
    TRY(list_links(join, chosen, error));
    bool complete = segment_tree_crossings(&join->links, note_crossing, join);
    if (join->links.exhausted || join->cuts.count >= WPT_MAX_WAYPOINTS)
        return FAIL(error, WPT_ERROR_LIMIT, _("Too many links cross here to join them all"));
    if (!complete)
        return FAIL_MEMORY(error);
    TRY(make_cuts(join, error));
    return merge_cuts(join, error);
}

wpt_status wpt_network_join_crossings(wpt_network *network, const wpt_id *ids, size_t count,
                                      wpt_ids *junctions, wpt_error *error)
{
    joining join = {.network = network};
    id_array chosen = {0};
    wpt_status status = wpt_network_begin(network, _("Join Where They Cross"), error);
    if (status == WPT_OK)
        status = wpt_network_end(network, join_among(&join, ids, count, &chosen, error));
    free(chosen.items);
    segment_tree_free(&join.links);
    free(join.cuts.items);
    free(join.cut_ids.items);
    free(join.members.items);
    free(join.sets);
    return hand_over_ids(status, &join.junctions, junctions);
}
