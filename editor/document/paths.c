/* Strings links together into paths. */
#include "document/paths.h"

#include "document/point.h"
#include "document/query.h"

/* The sharpest turn at a junction that still counts as going straight on. */
#define STRAIGHT_ON (45 * DEGREE)

typedef struct Walk {
    Document *document;
    Selection *allowed; /* both directions of the links that it may take, or NULL for all */
    Selection *taken;   /* both directions of those that it has */
} Walk;

static void add_both_ways(Selection *set, wpt_id a, wpt_id b)
{
    selection_pick_links(set, (SelectedLink[]){{a, b}, {b, a}}, 2, SELECTION_ADD);
}

static wpt_kind kind_between(Document *document, wpt_id a, wpt_id b)
{
    return wpt_network_has_link(document_get_network(document), a, b)
               ? query_link(document, a, b).kind
               : query_link(document, b, a).kind;
}

/* Where the path goes that comes to `at` from `from`, or WPT_NO_ID if it ends there. */
static wpt_id onward(const Walk *walk, wpt_id from, wpt_id at)
{
    Document *document = walk->document;
    wpt_id previous, next, straightest = WPT_NO_ID, last = WPT_NO_ID;
    wpt_network_own_path(document_get_network(document), at, &previous, &next);
    wpt_id partner = previous == from ? next : next == from ? previous : WPT_NO_ID;
    wpt_kind kind = kind_between(document, from, at);
    wpt_point here = query_position(document, at);
    double heading = plane_heading(query_position(document, from), here), least = STRAIGHT_ON;
    size_t choices = 0;
    g_autoptr(GArray) arms = query_arms(document, at);
    for (guint i = 0; i < arms->len; i++) {
        wpt_id arm = ids_of(arms)[i];
        if (arm == from || (walk->allowed && !selection_has_link(walk->allowed, at, arm)) ||
            kind_between(document, at, arm) != kind)
            continue;
        if (arm == partner)
            return arm;
        choices++;
        last = arm;
        double turn = fabs(plane_turn(heading, plane_heading(here, query_position(document, arm))));
        bool is_on_other_path =
            previous != WPT_NO_ID && next != WPT_NO_ID && (arm == previous || arm == next);
        if (turn < least && !is_on_other_path) {
            least = turn;
            straightest = arm;
        }
    }
    return choices == 1 ? last : straightest;
}

static void extend(const Walk *walk, GArray *path)
{
    for (;;) {
        wpt_id at = ids_of(path)[path->len - 1];
        wpt_id next = onward(walk, ids_of(path)[path->len - 2], at);
        if (next == WPT_NO_ID || selection_has_link(walk->taken, at, next))
            return;
        add_both_ways(walk->taken, at, next);
        g_array_append_val(path, next);
    }
}

static void turn_round(GArray *path)
{
    wpt_id *ids = ids_of(path);
    for (guint i = 0, j = path->len - 1; i < j; i++, j--) {
        wpt_id first = ids[i];
        ids[i] = ids[j];
        ids[j] = first;
    }
}

/* One-way links have the first say, then the recorded order, and last the ids at the ends. */
static bool runs_backwards(Document *document, const GArray *path)
{
    wpt_network *network = document_get_network(document);
    const wpt_id *ids = ids_of(path);
    int by_links = 0, by_record = 0;
    for (guint i = 1; i < path->len; i++) {
        by_links += wpt_network_has_link(network, ids[i - 1], ids[i]) -
                    wpt_network_has_link(network, ids[i], ids[i - 1]);
        by_record += (query_waypoint(document, ids[i - 1]).next == ids[i]) -
                     (query_waypoint(document, ids[i]).next == ids[i - 1]);
    }
    if (by_links != 0 || by_record != 0)
        return by_links != 0 ? by_links < 0 : by_record < 0;
    guint inset = ids[0] == ids[path->len - 1]; /* a loop */
    return ids[inset] > ids[path->len - 1 - inset];
}

static GArray *trace(const Walk *walk, wpt_id from, wpt_id to)
{
    GArray *path = g_array_append_vals(ids_new(), (wpt_id[]){from, to}, 2);
    add_both_ways(walk->taken, from, to);
    extend(walk, path);
    turn_round(path);
    extend(walk, path);
    if (runs_backwards(walk->document, path))
        turn_round(path);
    return path;
}

GArray *path_through(Document *document, wpt_id from, wpt_id to)
{
    wpt_id previous = WPT_NO_ID;
    if (to == WPT_NO_ID)
        wpt_network_own_path(document_get_network(document), from, &previous, &to);
    if (to == WPT_NO_ID && previous == WPT_NO_ID)
        return g_array_append_vals(ids_new(), &from, 1);
    g_autoptr(Selection) taken = selection_new();
    return trace(&(Walk){document, NULL, taken}, from, to == WPT_NO_ID ? previous : to);
}

GPtrArray *paths_among(Document *document, const wpt_link_ends *links, size_t count)
{
    g_autoptr(Selection) allowed = selection_new();
    g_autoptr(Selection) taken = selection_new();
    for (size_t i = 0; i < count; i++)
        add_both_ways(allowed, links[i].from, links[i].to);
    GPtrArray *paths = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (size_t i = 0; i < count; i++)
        if (!selection_has_link(taken, links[i].from, links[i].to))
            g_ptr_array_add(paths,
                            trace(&(Walk){document, allowed, taken}, links[i].from, links[i].to));
    return paths;
}
