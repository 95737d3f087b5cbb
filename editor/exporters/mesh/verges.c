/*
 * Kerbs and parapets: narrow patches along the outside of the layout's surfaces. Where another way
 * covers one it does not show, so only those along the boundary of the whole remain.
 */
#include "links.h"
#include "plan.h"

static const double KERB_WIDTH = 0.2;     /* metres */
static const double PARAPET_WIDTH = 0.25; /* metres */
static const double SAME_POINT = 0.05;    /* metres of height */

typedef struct Edge Edge;
struct Edge {
    Patch *patch;
    size_t index;          /* of its first corner */
    Edge *sibling;         /* the next that starts at the same place */
    Edge *previous, *next; /* along the boundary, which runs on from patch to patch */
};

typedef struct {
    const wpt_network *network;
    const Bridges *bridges;
    GPtrArray *patches;
} Verges;

static wpt_point edge_start(const Edge *edge)
{
    return patch_point(edge->patch, edge->index);
}

static wpt_point edge_end(const Edge *edge)
{
    return patch_point(edge->patch, edge->index + 1);
}

static bool is_seam(const Edge *edge)
{
    return edge->patch->corners[edge->index].is_seam;
}

/* The first of the edges at the end of `edge`, or with `after` the next, that can follow it. */
static Edge *edge_onwards(GHashTable *starts, const Edge *edge, const Edge *after)
{
    wpt_point end = edge_end(edge);
    Edge *other = after ? after->sibling : g_hash_table_lookup(starts, &end);
    while (other && (other->patch->role != edge->patch->role ||
                     fabs(edge_start(other).z - end.z) > SAME_POINT))
        other = other->sibling;
    return other;
}

static void mark_seam(GHashTable *starts, const Edge *edge)
{
    for (const Edge *other = NULL; (other = edge_onwards(starts, edge, other));)
        if (same_place(edge_end(other), edge_start(edge)))
            edge->patch->corners[edge->index].is_seam = true;
}

static void link_boundary(GHashTable *starts, Edge *edge)
{
    for (Edge *other = NULL; !is_seam(edge) && (other = edge_onwards(starts, edge, other));)
        if (!is_seam(other) && !other->previous) {
            other->previous = edge;
            edge->next = other;
            return;
        }
}

/* A median's kerb lies within it. */
static vector outwards(const Edge *edge)
{
    vector left =
        vector_left(vector_unit(point_in_plane(point_minus(edge_end(edge), edge_start(edge)))));
    return vector_scale(left, edge->patch->role == ROLE_MEDIAN ? 1 : -1);
}

static void add_offset(GArray *corners, wpt_point point, vector direction, double width)
{
    Corner corner = {point_along(point, (wpt_point){direction.x, direction.y, 0}, width)};
    g_array_append_val(corners, corner);
}

/* The verge's outer corner at one end of an edge, where `other`, which may be NULL, joins it. */
static void add_joint(GArray *corners, const Edge *edge, const Edge *other, bool at_end,
                      double width)
{
    wpt_point point = at_end ? edge_end(edge) : edge_start(edge);
    vector ours = outwards(edge);
    vector theirs = other ? outwards(other) : ours;
    double cosine = vector_dot(ours, theirs);
    bool opens =
        other && vector_dot(theirs, point_in_plane(point_minus(
                                        at_end ? edge_start(edge) : edge_end(edge), point))) < 0;
    if (cosine > (opens ? -0.1 : 0.5)) {
        add_offset(corners, point, vector_add(ours, theirs), width / (1 + cosine));
        return;
    }
    /* Too sharp for a mitre. */
    add_offset(corners, point, ours, width);
    if (opens && at_end)
        add_offset(corners, point, theirs, width);
}

static void add_verge(Verges *verges, const Edge *first, const Edge *end, Role role, double width)
{
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(Corner));
    for (const Edge *edge = first; edge < end; edge++) {
        add_joint(corners, edge, edge->previous, false, width);
        add_joint(corners, edge, edge->next, true, width);
    }
    for (const Edge *edge = end; edge-- > first;)
        g_array_append_vals(corners, &(Corner){edge_end(edge), true}, 1);
    g_array_append_vals(corners, &(Corner){edge_start(first)}, 1);
    Patch *verge = patch_new(first->patch, (const Corner *)corners->data, corners->len);
    verge->role = role;
    verge->is_flat = first->patch->is_flat;
    g_ptr_array_add(verges->patches, verge);
}

/* Whether the edge runs across a road that traffic enters or leaves there. */
static bool is_open_end(const Verges *verges, const Edge *edge, wpt_id id)
{
    wpt_id others[MOST_ADJACENT];
    wpt_link link;
    if (links_adjacent(verges->network, id, KINDS_ROAD, others) != 1 ||
        !link_between(verges->network, id, others[0], &link) || link.two_way)
        return false;
    wpt_point end = waypoint_metres(verges->network, id);
    vector onwards =
        vector_unit(point_in_plane(point_minus(end, waypoint_metres(verges->network, others[0]))));
    return vector_dot(outwards(edge), onwards) > 0.9 &&
           vector_dot(point_in_plane(point_minus(edge_start(edge), end)), onwards) > -1;
}

static bool needs_verge(const Verges *verges, const Edge *edge, Role role)
{
    const Patch *patch = edge->patch;
    if (is_seam(edge) || patch->role == (role == ROLE_KERB ? ROLE_PAVEMENT : ROLE_MEDIAN))
        return false;
    if (role == ROLE_PARAPET &&
        !(patch->is_deck &&
          bridges_carry(verges->bridges, patch, fmax(edge_start(edge).z, edge_end(edge).z))))
        return false;
    return patch->role != ROLE_ROAD ||
           !(is_open_end(verges, edge, patch->from) || is_open_end(verges, edge, patch->to));
}

/* One verge for each unbroken run among a patch's edges. */
static void add_verges(Verges *verges, const Edge *edges, Role role, double width)
{
    const Edge *end = edges + edges->patch->count;
    for (const Edge *first = edges; first < end; first++) {
        const Edge *last = first;
        while (last < end && needs_verge(verges, last, role))
            last++;
        if (last > first)
            add_verge(verges, first, last, role, width);
        if (last == end)
            return;
        first = last;
    }
}

/* Lists the edges of the layout's surfaces, each patch's together, and fills `starts` with them. */
static GArray *list_edges(const GPtrArray *patches, GHashTable *starts)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(Edge));
    for (guint i = 0; i < patches->len; i++) {
        Patch *patch = patches->pdata[i];
        for (size_t j = 0; patch->role <= ROLE_WATER && j < patch->count; j++)
            g_array_append_vals(list, &(Edge){patch, j}, 1);
    }
    for (guint i = 0; i < list->len; i++) {
        Edge *edge = &g_array_index(list, Edge, i);
        wpt_point *start = &edge->patch->corners[edge->index].point;
        edge->sibling = g_hash_table_lookup(starts, start);
        g_hash_table_insert(starts, start, edge);
    }
    return list;
}

void plan_mark_seams(GPtrArray *patches)
{
    g_autoptr(GHashTable) starts = g_hash_table_new(hash_place, places_equal);
    g_autoptr(GArray) edges = list_edges(patches, starts);
    for (guint i = 0; i < edges->len; i++)
        mark_seam(starts, &g_array_index(edges, Edge, i));
}

void plan_add_verges(GPtrArray *patches, const wpt_network *network, const Bridges *bridges,
                     Detail detail)
{
    g_autoptr(GHashTable) starts = g_hash_table_new(hash_place, places_equal);
    g_autoptr(GArray) list = list_edges(patches, starts);
    Edge *edges = (Edge *)list->data;
    for (guint i = 0; i < list->len; i++)
        link_boundary(starts, &edges[i]);
    Verges verges = {network, bridges, patches};
    for (size_t i = 0; i < list->len; i += edges[i].patch->count) {
        Role role = edges[i].patch->role;
        if (role == ROLE_WATER)
            continue;
        if (detail == DETAIL_VISIBLE)
            add_verges(&verges, &edges[i], ROLE_KERB, KERB_WIDTH);
        add_verges(&verges, &edges[i], ROLE_PARAPET,
                   PARAPET_WIDTH + (role == ROLE_ROAD ? KERB_WIDTH : 0));
    }
}
