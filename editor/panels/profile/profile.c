/* Measures the selected path's heights, and what it passes over and under. */
#include "panels/profile/profile.h"

#include "document/paths.h"
#include "document/point.h"
#include "document/query.h"

/* More than this is a district, not a path. */
#define MOST_SELECTED 5000

/* Metres from surface to surface, by the kind of the lower way: a vehicle's height and a deck. */
static const double headroom[] = {
    [WPT_KIND_ROAD] = 4.5, [WPT_KIND_FOOTPATH] = 3, [WPT_KIND_WATERWAY] = 3};

GArray *profile_choose_path(Document *document)
{
    g_autoptr(GArray) selected = query_selected(document);
    const wpt_id *ids = ids_of(selected);
    if (selected->len == 0 || selected->len > MOST_SELECTED)
        return ids_new();
    bool are_links = !selection_has_waypoint(document_get_selection(document), ids[0]);
    if (selected->len == (are_links ? 2 : 1))
        return path_through(document, ids[0], are_links ? ids[1] : WPT_NO_ID);
    wpt_link_ends *links;
    size_t count;
    wpt_network_find_links(document_get_network(document), ids, selected->len, &links, &count,
                           NULL);
    g_autoptr(GPtrArray) paths = paths_among(document, links, count);
    wpt_free(links);
    GArray *longest = NULL;
    for (guint i = 0; i < paths->len; i++)
        if (!longest || ((GArray *)paths->pdata[i])->len > longest->len)
            longest = paths->pdata[i];
    return longest ? g_array_ref(longest) : ids_new();
}

typedef struct Search {
    Document *document;
    Profile *profile;
    wpt_link link; /* of the path */
    wpt_point start, end;
    double distance; /* of its start */
} Search;

/* A way that crosses at one of its own waypoints, or at one of the path's, is found twice. */
static bool is_listed(const Search *search, const Overpass *found)
{
    const GArray *list = search->profile->overpasses;
    double slack = query_length(search->document, 0.01);
    for (guint i = 0; i < list->len; i++) {
        const Overpass *other = &g_array_index(list, Overpass, i);
        if (fabs(other->distance - found->distance) < slack &&
            fabs(other->height - found->height) < slack)
            return true;
    }
    return false;
}

static bool note_overpass(wpt_id from, wpt_id to, void *data)
{
    Search *search = data;
    Document *document = search->document;
    const wpt_id ends[] = {search->link.from, search->link.to};
    wpt_point start = query_position(document, from), end = query_position(document, to);
    double along[2];
    if (ids_find(ends, 2, from) != WPT_NO_INDEX || ids_find(ends, 2, to) != WPT_NO_INDEX ||
        !plane_intersect(search->start, search->end, start, end, along))
        return true;
    wpt_link other = query_link(document, from, to);
    Overpass found = {search->distance + along[0] * plane_distance(search->start, search->end),
                      point_between(start, end, along[1]).z, .width = other.width, other.kind};
    found.clearance = point_between(search->start, search->end, along[0]).z - found.height;
    wpt_kind lower = found.clearance > 0 ? other.kind : search->link.kind;
    found.is_low = fabs(found.clearance) < query_length(document, headroom[lower]);
    if (!is_listed(search, &found))
        g_array_append_val(search->profile->overpasses, found);
    return true;
}

Profile *profile_measure(Document *document, const GArray *path)
{
    wpt_network *network = document_get_network(document);
    Profile *profile = g_new(Profile, 1);
    *profile = (Profile){g_array_new(FALSE, FALSE, sizeof(Station)),
                         g_array_new(FALSE, FALSE, sizeof(Overpass))};
    Search search = {document, profile};
    const wpt_id *ids = ids_of(path);
    for (guint i = 0; i < path->len && wpt_network_has_waypoint(network, ids[i]); i++) {
        search.start = search.end;
        search.end = query_position(document, ids[i]);
        if (i > 0) {
            if (!wpt_network_get_link(network, ids[i - 1], ids[i], &search.link,
                                      sizeof search.link) &&
                !wpt_network_get_link(network, ids[i], ids[i - 1], &search.link,
                                      sizeof search.link))
                break;
            wpt_network_links_in(network,
                                 rect_joined(point_surroundings(search.start, 0, 0),
                                             point_surroundings(search.end, 0, 0)),
                                 note_overpass, &search);
            search.distance += plane_distance(search.start, search.end);
        }
        g_array_append_vals(profile->stations, &(Station){ids[i], search.distance, search.end.z},
                            1);
    }
    return profile;
}

void profile_free(Profile *profile)
{
    g_array_unref(profile->stations);
    g_array_unref(profile->overpasses);
    g_free(profile);
}

double profile_gradient(const Profile *profile, guint index)
{
    const Station *from = profile_station(profile, index), *to = from + 1;
    double run = to->distance - from->distance;
    return run > 0 ? (to->height - from->height) / run : 0;
}

/* Whether a curve gives it its height. */
static bool is_eased(Document *document, wpt_id id)
{
    wpt_network *network = document_get_network(document);
    const int32_t *shapes;
    wpt_recipe curve;
    if (wpt_network_recipes_at(network, id, &shapes) != 1 ||
        !wpt_network_get_recipe(network, shapes[0], &curve, sizeof curve) ||
        curve.kind != WPT_RECIPE_CURVE)
        return false;
    for (size_t i = 0; i < curve.point_count; i++)
        if (curve.points[i].id == id)
            return curve.points[i].role < WPT_ROLE_LEVEL;
    return false;
}

static wpt_status lift(Document *document, Station *station, double rise, wpt_error *error)
{
    if ((rise == 0 && !station->is_lifted) || !document_can_edit(document, station->id))
        return WPT_OK;
    station->is_lifted = rise != 0;
    wpt_point position = query_position(document, station->id);
    position.z = rise == 0 ? station->height
                           : units_tidy(station->height + rise, query_length(document, 0.001));
    return wpt_network_set_position(document_get_network(document), station->id, position, error);
}

wpt_status profile_lift(Profile *profile, Document *document, guint first, guint last, double rise,
                        double spread, wpt_error *error)
{
    guint count = profile->stations->len;
    double length = profile_station(profile, count - 1)->distance;
    bool is_loop =
        count > 2 && profile_station(profile, 0)->id == profile_station(profile, count - 1)->id;
    double start = profile_station(profile, first)->distance,
           end = profile_station(profile, last)->distance;
    wpt_status status = WPT_OK;
    for (guint i = 0; status == WPT_OK && i < count - is_loop; i++) {
        Station *station = &g_array_index(profile->stations, Station, i);
        double away = fmax(start - station->distance, station->distance - end);
        if (is_loop)
            away = fmin(away, length - (end - start) - away);
        double share = away <= 0 ? 1 : away < spread ? (1 + cos(HALF_TURN * away / spread)) / 2 : 0;
        if (share > 0 && away > 0 && is_eased(document, station->id))
            share = 0;
        status = lift(document, station, share * rise, error);
    }
    return status;
}
