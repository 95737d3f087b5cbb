/* Joins a dragged waypoint to what it is dropped on. */
#include "tools/drop.h"

#include "document/point.h"
#include "document/query.h"
#include "tools/pick.h"

typedef struct Search {
    Document *document;
    wpt_waypoint dragged;
    const GArray *arms;
} Search;

/* Whether a curve of the dragged waypoint's lays this one, so that it moves too. */
static bool follows_dragged(const Search *search, wpt_id id)
{
    const wpt_network *network = document_get_network(search->document);
    const int32_t *dragged, *others;
    size_t count = wpt_network_recipes_at(network, id, &others);
    for (size_t i = wpt_network_recipes_at(network, search->dragged.id, &dragged); i-- > 0;)
        if (ids_find(others, count, dragged[i]) != WPT_NO_INDEX)
            return wpt_network_is_laid(network, id);
    return false;
}

/* A new waypoint starts on top of its neighbour, and a short drag must not merge the two again. */
static bool is_stranger(const Search *search, wpt_id id)
{
    return id != search->dragged.id && !follows_dragged(search, id) &&
           ids_find(ids_of(search->arms), search->arms->len, id) == WPT_NO_INDEX &&
           document_can_edit(search->document, id);
}

/* A footpath may end on a road, which makes a crossing. */
static bool suits(const Search *search, wpt_kind kind)
{
    return kind == search->dragged.kind ||
           (kind == WPT_KIND_ROAD && search->dragged.kind == WPT_KIND_FOOTPATH);
}

static bool may_join_waypoint(wpt_id id, void *data)
{
    const Search *search = data;
    return is_stranger(search, id) && suits(search, query_waypoint(search->document, id).kind);
}

static bool may_join_link(wpt_id from, wpt_id to, void *data)
{
    const Search *search = data;
    return is_stranger(search, from) && is_stranger(search, to) &&
           query_link(search->document, from, to).kind == search->dragged.kind;
}

static bool is_level(const Search *search, wpt_point other)
{
    return fabs(other.z - search->dragged.position.z) <
           query_length(search->document, LEVEL_CLEARANCE);
}

bool drop_find(Document *document, wpt_id dragged, const Pointer *pointer, Target *target)
{
    wpt_network *network = document_get_network(document);
    g_autoptr(GArray) arms = query_arms(document, dragged);
    Search search = {document, query_waypoint(document, dragged), arms};
    if (pointer->control || arms->len == 0)
        return false;
    /* An end joins whatever it touches. Any other waypoint has to be put right on top. */
    bool is_end = arms->len == 1;
    double near = PICK_PIXELS * pointer->pixel, radius = search.dragged.width / 2;
    double reach = is_end ? fmax(near, radius) : fmin(near, radius);
    wpt_point at = pointer->at;
    *target = (Target){
        wpt_network_nearest_waypoint(network, at.x, at.y, reach, may_join_waypoint, &search)};
    if (target->id != WPT_NO_ID) {
        target->point = query_position(document, target->id);
        return is_level(&search, target->point) || (is_end && pick_is_near(pointer, target->point));
    }
    target->on_link = is_end && wpt_network_nearest_link(network, at.x, at.y, radius, may_join_link,
                                                         &search, &target->link);
    wpt_point place = target->link.position;
    double precision = query_length(document, 0.001);
    target->point = (wpt_point){units_tidy(place.x, precision), units_tidy(place.y, precision),
                                units_tidy(place.z, precision)};
    return target->on_link && is_level(&search, place);
}

wpt_status drop_join(Document *document, wpt_id dragged, Target *target, wpt_error *error)
{
    wpt_network *network = document_get_network(document);
    wpt_waypoint end = query_waypoint(document, dragged);
    wpt_status status = target_realise(document, WPT_NO_ID, target, error);
    wpt_waypoint keeper = query_waypoint(document, target->id);
    if (status == WPT_OK)
        status =
            wpt_network_merge(network, (wpt_id[]){keeper.id, dragged}, 2, keeper.position, error);
    /* Where two ends meet, they are one path from now on. */
    bool same_kind = end.kind == keeper.kind;
    if (status == WPT_OK && same_kind && end.previous != WPT_NO_ID && keeper.previous == WPT_NO_ID)
        status = wpt_network_set_next(network, end.previous, keeper.id, error);
    if (status == WPT_OK && same_kind && end.next != WPT_NO_ID && keeper.next == WPT_NO_ID)
        status = wpt_network_set_next(network, keeper.id, end.next, error);
    if (status == WPT_OK)
        selection_pick_waypoint(document_get_selection(document), keeper.id);
    return status;
}
