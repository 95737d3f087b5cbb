/* Creating, inserting, branching, removing, joining and splitting. */
#include "edit/path.h"

#include "model/link.h"
#include "model/recipe.h"
#include "model/scene.h"

/* A new waypoint with another's position, width, speed, rank, kind and group. */
static wpt_status add_like(wpt_network *network, wpt_id model, wpt_id *added, wpt_error *error)
{
    const node *source = store_find(network, model);
    if (!source)
        return store_fail_no_waypoint(model, error);
    wpt_waypoint values;
    wpt_waypoint_defaults(&values, sizeof values);
    values.position = source->position;
    values.width = source->width;
    values.speed = source->speed;
    values.rank = source->rank;
    values.kind = (wpt_kind)source->kind;
    values.group = source->group;
    return wpt_network_add_waypoint(network, &values, added, error);
}

/* Records a step of a path, unless that would take either waypoint out of another. */
static wpt_status offer_next(wpt_network *network, wpt_id id, wpt_id next, wpt_error *error)
{
    const node *before = store_find(network, id), *after = store_find(network, next);
    bool is_free = before->next == WPT_NO_ID && after->previous == WPT_NO_ID && after->next != id;
    return is_free ? wpt_network_set_next(network, id, next, error) : WPT_OK;
}

static wpt_status join(wpt_network *network, wpt_id from, wpt_id to, bool two_way, wpt_error *error)
{
    TRY(wpt_network_connect(network, from, to, two_way, error));
    return offer_next(network, from, to, error);
}

/* Ends the edit that `status` comes from, and reports the waypoint that it made. */
static wpt_status finish(wpt_network *network, wpt_status status, const wpt_id *added,
                         wpt_id *created)
{
    if (status == WPT_OK && created)
        *created = *added;
    return edit_end(network, status);
}

static wpt_status create(wpt_network *network, wpt_id from, int32_t group, bool two_way,
                         wpt_id *added, wpt_error *error)
{
    if (from == WPT_NO_ID) {
        TRY(scene_resolve_group(network, &group, error));
        from = wpt_network_last_in_group(network, group);
    }
    if (from != WPT_NO_ID) {
        TRY(add_like(network, from, added, error));
        return join(network, from, *added, two_way, error);
    }
    wpt_waypoint values;
    wpt_waypoint_defaults(&values, sizeof values);
    values.group = group;
    values.position = record_find(&network->tables[WPT_SUBJECT_GROUP], group)->as.group.root;
    return wpt_network_add_waypoint(network, &values, added, error);
}

wpt_status wpt_network_create(wpt_network *network, wpt_id from, int32_t group, bool two_way,
                              wpt_id *created, wpt_error *error)
{
    wpt_id added = WPT_NO_ID;
    TRY(edit_begin(network, N_("Create"), error));
    return finish(network, create(network, from, group, two_way, &added, error), &added, created);
}

static bool is_branch(const wpt_network *network, wpt_id from, wpt_id to)
{
    const wpt_link *link = node_read_link(store_find(network, from), to);
    return link && link->branch;
}

static wpt_status set_branch(wpt_network *network, wpt_id from, wpt_id to, wpt_error *error)
{
    wpt_link link;
    wpt_link_defaults(&link, sizeof link);
    link.branch = true;
    return wpt_network_set_link(network, from, to, &link, WPT_LINK_BRANCH, error);
}

/* A branch is chosen where the link starts, and turn lanes matter where it ends. */
static wpt_status route_through(wpt_network *network, wpt_id from, wpt_id to, wpt_id middle,
                                wpt_error *error)
{
    if (!wpt_network_has_link(network, from, to))
        return WPT_OK;
    TRY(link_add_like(network, from, middle, from, to, error));
    TRY(link_add_like(network, middle, to, from, to, error));
    TRY(wpt_network_reset_link(network, from, middle, WPT_LINK_TURNS, error));
    return wpt_network_reset_link(network, middle, to, WPT_LINK_BRANCH, error);
}

wpt_status path_thread(wpt_network *network, wpt_id before, wpt_id after, wpt_id middle,
                       wpt_error *error)
{
    bool backwards = store_find(network, after)->next == before;
    wpt_id first = backwards ? after : before, last = backwards ? before : after;
    TRY(route_through(network, before, after, middle, error));
    TRY(route_through(network, after, before, middle, error));
    TRY(wpt_network_disconnect(network, before, after, true, error));
    if (!is_branch(network, first, middle))
        TRY(offer_next(network, first, middle, error));
    return offer_next(network, middle, last, error);
}

wpt_status path_put_between(wpt_network *network, wpt_id before, wpt_id after, wpt_id middle,
                            wpt_error *error)
{
    TRY(path_thread(network, before, after, middle, error));
    return recipes_note_split(network, before, after, middle) ? WPT_OK : FAIL_MEMORY(error);
}

static wpt_status insert(wpt_network *network, wpt_id id, bool after, bool two_way, wpt_id *added,
                         wpt_error *error)
{
    wpt_id previous, next;
    wpt_network_own_path(network, id, &previous, &next);
    TRY(add_like(network, id, added, error));
    if (after)
        return next == WPT_NO_ID ? join(network, id, *added, two_way, error)
                                 : path_put_between(network, id, next, *added, error);
    return previous == WPT_NO_ID ? join(network, *added, id, two_way, error)
                                 : path_put_between(network, previous, id, *added, error);
}

wpt_status wpt_network_insert_before(wpt_network *network, wpt_id id, bool two_way, wpt_id *created,
                                     wpt_error *error)
{
    wpt_id added = WPT_NO_ID;
    TRY(edit_begin(network, N_("Insert Before"), error));
    return finish(network, insert(network, id, false, two_way, &added, error), &added, created);
}

wpt_status wpt_network_insert_after(wpt_network *network, wpt_id id, bool two_way, wpt_id *created,
                                    wpt_error *error)
{
    wpt_id added = WPT_NO_ID;
    TRY(edit_begin(network, N_("Insert After"), error));
    return finish(network, insert(network, id, true, two_way, &added, error), &added, created);
}

static wpt_status branch(wpt_network *network, wpt_id id, wpt_id *added, wpt_error *error)
{
    const wpt_waypoint always = {sizeof always, .branch_ratio = 1};
    TRY(add_like(network, id, added, error));
    TRY(wpt_network_connect(network, id, *added, true, error));
    TRY(set_branch(network, id, *added, error));
    TRY(set_branch(network, *added, id, error));
    return wpt_network_set_waypoint(network, *added, &always, WPT_FIELD_BRANCH_RATIO, error);
}

wpt_status wpt_network_branch(wpt_network *network, wpt_id id, wpt_id *created, wpt_error *error)
{
    wpt_id added = WPT_NO_ID;
    TRY(edit_begin(network, N_("Branch"), error));
    return finish(network, branch(network, id, &added, error), &added, created);
}

wpt_status path_bridge(wpt_network *network, wpt_id from, wpt_id middle, wpt_id to,
                       wpt_error *error)
{
    wpt_link second;
    if (!wpt_network_has_link(network, from, middle) || wpt_network_has_link(network, from, to) ||
        !wpt_network_get_link(network, middle, to, &second, sizeof second))
        return WPT_OK;
    TRY(link_add_like(network, from, to, from, middle, error));
    if (!link_copy_approach(network, from, to, middle))
        return FAIL_MEMORY(error);
    TRY(wpt_network_set_link(network, from, to, &second, WPT_LINK_TURNS, error));
    if (!second.branch)
        return WPT_OK;
    /* If the middle was a branch's exit, the start now is. */
    wpt_waypoint ratio;
    node_values(store_find(network, middle), &ratio);
    TRY(set_branch(network, from, to, error));
    return wpt_network_set_waypoint(network, from, &ratio, WPT_FIELD_BRANCH_RATIO, error);
}

static wpt_status remove_from_path(wpt_network *network, wpt_id id, wpt_error *error)
{
    wpt_id previous, next;
    wpt_network_own_path(network, id, &previous, &next);
    if (previous == WPT_NO_ID || next == WPT_NO_ID ||
        link_joins_road_to_water(store_find(network, previous), store_find(network, next)))
        return wpt_network_delete_waypoint(network, id, error);
    TRY(path_bridge(network, previous, id, next, error));
    TRY(path_bridge(network, next, id, previous, error));
    TRY(wpt_network_delete_waypoint(network, id, error));
    bool linked = wpt_network_has_link(network, previous, next) ||
                  wpt_network_has_link(network, next, previous);
    if (!linked || is_branch(network, previous, next))
        return WPT_OK;
    return offer_next(network, previous, next, error);
}

wpt_status wpt_network_remove(wpt_network *network, wpt_id id, wpt_error *error)
{
    TRY(edit_begin(network, N_("Remove"), error));
    return edit_end(network, remove_from_path(network, id, error));
}

wpt_status wpt_network_remove_each(wpt_network *network, const wpt_id *ids, size_t count, bool mend,
                                   wpt_error *error)
{
    TRY(edit_begin(network, mend ? N_("Remove") : N_("Delete"), error));
    wpt_status status = WPT_OK;
    for (size_t i = 0; status == WPT_OK && i < count; i++)
        status = mend ? remove_from_path(network, ids[i], error)
                      : wpt_network_delete_waypoint(network, ids[i], error);
    return edit_end(network, status);
}

wpt_status wpt_network_join(wpt_network *network, wpt_id from, wpt_id to, bool two_way,
                            wpt_error *error)
{
    TRY(edit_begin(network, N_("Join"), error));
    return edit_end(network, join(network, from, to, two_way, error));
}

wpt_waypoint path_values_for_link(const wpt_network *network, const wpt_link *link)
{
    const node *start = store_find(network, link->from), *end = store_find(network, link->to);
    const node *narrower = store_width(network, end) < store_width(network, start) ? end : start;
    const node *slower = store_speed(network, end) < store_speed(network, start) ? end : start;
    wpt_waypoint values;
    wpt_waypoint_defaults(&values, sizeof values);
    values.kind = link->own & WPT_LINK_KIND && link->kind != WPT_KIND_FOOTPATH
                      ? (wpt_kind)start->kind
                      : link->kind;
    values.width = narrower->kind == values.kind ? narrower->width : store_width(network, narrower);
    values.speed = slower->kind == values.kind ? slower->speed : store_speed(network, slower);
    values.rank = start->rank < end->rank ? start->rank : end->rank;
    values.group = start->group;
    return values;
}

wpt_status wpt_network_split_link(wpt_network *network, wpt_id from, wpt_id to, wpt_point position,
                                  wpt_id *created, wpt_error *error)
{
    wpt_link link;
    wpt_id added = WPT_NO_ID;
    if (!wpt_network_get_link(network, from, to, &link, sizeof link) &&
        !wpt_network_get_link(network, to, from, &link, sizeof link))
        return store_fail_no_link(from, to, error);
    TRY(edit_begin(network, N_("Split Link"), error));
    wpt_waypoint values = path_values_for_link(network, &link);
    values.position = position;
    wpt_status status = wpt_network_add_waypoint(network, &values, &added, error);
    if (status == WPT_OK)
        status = path_put_between(network, link.from, link.to, added, error);
    return finish(network, status, &added, created);
}
