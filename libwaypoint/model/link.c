/* Reading, making, breaking and overriding links. */
#include "model/link.h"

#include "model/movements.h"
#include "support/sized.h"

void wpt_link_defaults(wpt_link *link, size_t size)
{
    layout_give(&link_layout, link_layout.defaults, link, size);
}

size_t wpt_network_link_count(const wpt_network *network)
{
    return network->link_count;
}

size_t wpt_network_neighbours(const wpt_network *network, wpt_id id, const wpt_id **ids)
{
    const node *waypoint = store_find(network, id);
    return id_list_give(waypoint ? &waypoint->out : NULL, ids);
}

size_t wpt_network_incoming(const wpt_network *network, wpt_id id, const wpt_id **ids)
{
    const node *waypoint = store_find(network, id);
    return id_list_give(waypoint ? &waypoint->in : NULL, ids);
}

size_t wpt_network_missing_neighbours(const wpt_network *network, wpt_id id, const wpt_id **ids)
{
    return id_list_give(&node_read_details(store_find(network, id))->missing, ids);
}

bool wpt_network_has_link(const wpt_network *network, wpt_id from, wpt_id to)
{
    const node *start = store_find(network, from);
    return start && id_list_has(&start->out, to);
}

static void assign(wpt_link *link, const wpt_link *values, uint32_t fields)
{
    for (uint32_t i = 0, left = fields; left && i < link_layout.count; i++) {
        if (link_layout.fields[i].mask & fields)
            field_assign(&link_layout.fields[i], link, values);
        left &= ~link_layout.fields[i].mask;
    }
    if (fields & WPT_LINK_CLOSED)
        link->closed_to = values->closed_to;
    link->own |= fields;
}

wpt_link link_mirrored(const wpt_link *link)
{
    wpt_link mirrored = *link;
    if (link->pavement_sides != WPT_SIDES_BOTH)
        mirrored.pavement_sides =
            link->pavement_sides == WPT_SIDES_LEFT ? WPT_SIDES_RIGHT : WPT_SIDES_LEFT;
    return mirrored;
}

/* Takes those of `fields` that the other direction overrides for both. */
static void assign_shared(wpt_link *link, const wpt_link *back, uint32_t fields)
{
    fields &= back->own & LINK_SHARED_FIELDS;
    if (fields) {
        wpt_link mirrored = link_mirrored(back);
        assign(link, &mirrored, fields);
    }
}

bool link_joins_road_to_water(const node *a, const node *b)
{
    return a->kind != b->kind && a->kind != WPT_KIND_FOOTPATH && b->kind != WPT_KIND_FOOTPATH;
}

static uint32_t disagreements(const wpt_link *a, const wpt_link *b)
{
    uint32_t both = a && b ? a->own & b->own : 0;
    bool widths = ((both & WPT_LINK_WIDTH) && a->width != b->width) ||
                  ((both & WPT_LINK_MEDIAN) && a->median != b->median) ||
                  ((both & WPT_LINK_SHOULDER) && a->shoulder != b->shoulder);
    return ((both & WPT_LINK_KIND) && a->kind != b->kind ? WPT_LINK_KINDS_DISAGREE : 0) |
           (widths ? WPT_LINK_WIDTHS_DISAGREE : 0);
}

static double lower(double a, double b)
{
    return a < b ? a : b;
}

static wpt_kind kind_from_ends(const node *start, const node *end)
{
    return (wpt_kind)(end->kind == WPT_KIND_FOOTPATH ? end->kind : start->kind);
}

int32_t link_kind(const wpt_network *network, wpt_id from, wpt_id to)
{
    const node *start = store_find(network, from);
    if (!start || !id_list_has(&start->out, to))
        return WPT_DEFAULT;
    const wpt_link *own = node_read_link(start, to);
    if (own && (own->own & WPT_LINK_KIND))
        return (int32_t)own->kind;
    const node *end = store_find(network, to);
    const wpt_link *back = node_read_link(end, from);
    return (int32_t)(back && (back->own & WPT_LINK_KIND) ? back->kind : kind_from_ends(start, end));
}

bool wpt_network_get_link(const wpt_network *network, wpt_id from, wpt_id to, wpt_link *link,
                          size_t size)
{
    const node *start = store_find(network, from);
    if (!start || !id_list_has(&start->out, to))
        return false;
    const node *end = store_find(network, to);
    const wpt_link *own = node_read_link(start, to), *back = node_read_link(end, from);
    wpt_link spare, *values = sized_place(link, size, &spare, sizeof spare);
    *values = (wpt_link){
        .size = sizeof spare,
        .speed = lower(store_speed(network, start), store_speed(network, end)),
        .width = lower(store_width(network, start), store_width(network, end)),
        .kind = kind_from_ends(start, end),
        .lanes = 1,
        .rank = start->rank < end->rank ? start->rank : end->rank,
        .two_way = id_list_has(&start->in, to),
        .from = from,
        .to = to,
        .faults = disagreements(own, back) |
                  (link_joins_road_to_water(start, end) ? WPT_LINK_ROAD_TO_WATER : 0),
    };
    if (back)
        assign_shared(values, back, own ? ~own->own : WPT_LINK_ALL);
    if (own)
        assign(values, own, own->own);
    sized_finish(link, size, values, sizeof spare);
    return true;
}

/* Adds one direction, which does not exist yet, at `place` in its start's list. */
static wpt_status add_link(wpt_network *network, node *start, node *end, size_t place,
                           wpt_error *error)
{
    if (start->out.count + node_read_details(start)->missing.count >= WPT_MAX_NEIGHBOURS)
        return store_fail_neighbours(start->id, error);
    if (end->in.count >= WPT_MAX_NEIGHBOURS)
        return store_fail_neighbours(end->id, error);
    if (!edit_touch(network, start->id) || !edit_touch(network, end->id) ||
        !id_list_insert(&start->out, place, end->id))
        return FAIL_MEMORY(error);
    network->link_count++;
    return id_list_add_sorted(&end->in, start->id) ? WPT_OK : FAIL_MEMORY(error);
}

static wpt_status check_ends(const wpt_network *network, wpt_id from, wpt_id to, wpt_error *error)
{
    if (!store_find(network, from))
        return store_fail_no_waypoint(from, error);
    if (!store_find(network, to))
        return store_fail_no_waypoint(to, error);
    if (from == to)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("Waypoint %d cannot be linked to itself"),
                    (int)to);
    return WPT_OK;
}

static wpt_status add_if_absent(wpt_network *network, node *start, node *end, wpt_error *error)
{
    if (id_list_has(&start->out, end->id))
        return WPT_OK;
    return add_link(network, start, end, start->out.count, error);
}

wpt_status wpt_network_connect(wpt_network *network, wpt_id from, wpt_id to, bool two_way,
                               wpt_error *error)
{
    TRY(check_ends(network, from, to, error));
    node *start = store_find(network, from), *end = store_find(network, to);
    if (link_joins_road_to_water(start, end))
        return FAIL(error, WPT_ERROR_ARGUMENT, _("A road cannot be linked to a waterway"));
    TRY(edit_begin(network, N_("Link"), error));
    wpt_status status = add_if_absent(network, start, end, error);
    if (status == WPT_OK && two_way)
        status = add_if_absent(network, end, start, error);
    return edit_end(network, status);
}

/* The direction that stays keeps the fields that the two shared. */
static bool leave_shared_fields(const node *start, node *end)
{
    const wpt_link *going = node_read_link(start, end->id);
    if (!going || !(going->own & LINK_SHARED_FIELDS) || !id_list_has(&end->out, start->id))
        return true;
    wpt_link *staying = node_write_link(end, start->id);
    if (staying)
        assign_shared(staying, going, ~staying->own);
    return staying != NULL;
}

static bool lists(const node *start, wpt_id to)
{
    return start &&
           (id_list_has(&start->out, to) || id_list_has(&node_read_details(start)->missing, to));
}

static bool remove_link(wpt_network *network, wpt_id from, wpt_id to)
{
    node *start = store_find(network, from), *end = store_find(network, to);
    if (!lists(start, to))
        return true;
    if (!edit_touch(network, from) ||
        (end && (!edit_touch(network, to) || !leave_shared_fields(start, end))))
        return false;
    node_forget_exit(start, to);
    if (end) {
        node_forget_approach(end, from);
        network->link_count--;
    }
    return movements_forget_link(network, from, to);
}

wpt_status wpt_network_disconnect(wpt_network *network, wpt_id from, wpt_id to, bool both_ways,
                                  wpt_error *error)
{
    if (!lists(store_find(network, from), to) &&
        !(both_ways && lists(store_find(network, to), from)))
        return store_fail_no_link(from, to, error);
    TRY(edit_begin(network, N_("Unlink"), error));
    bool done = remove_link(network, from, to) && (!both_ways || remove_link(network, to, from));
    return edit_end_allocating(network, done, error);
}

void link_tidy(wpt_link *overrides)
{
    for (const field *which = link_layout.fields; which < link_layout.fields + link_layout.count;
         which++)
        if ((which->mask &
             (WPT_LINK_LANES | WPT_LINK_BRANCH | WPT_LINK_TURNS | LINK_RECIPE_FIELDS)) &&
            field_equal(which, overrides, link_layout.defaults))
            overrides->own &= ~which->mask;
    if (overrides->closed_to == 0)
        overrides->own &= ~(uint32_t)WPT_LINK_CLOSED;
}

/* Overrides `fields` of one direction, or with NULL values resets them. */
static bool override(wpt_network *network, wpt_id from, wpt_id to, const wpt_link *values,
                     uint32_t fields)
{
    node *start = store_find(network, from);
    if (!id_list_has(&start->out, to))
        return true;
    const wpt_link *stored = node_read_link(start, to);
    wpt_link old = stored ? *stored : *(const wpt_link *)link_layout.defaults;
    old.to = to;
    wpt_link changed = old;
    assign(&changed, values ? values : link_layout.defaults, fields);
    if (!values)
        changed.own &= ~fields;
    link_tidy(&changed);
    /* The other direction is set too, so a zero cannot disagree with it, and says nothing. */
    changed.own &= ~(fields & ((changed.median == 0 ? WPT_LINK_MEDIAN : 0) |
                               (changed.shoulder == 0 ? WPT_LINK_SHOULDER : 0)));
    if (changed.own == old.own && changed.closed_to == old.closed_to &&
        layout_equal(&link_layout, &changed, &old))
        return true;
    wpt_link *link = edit_touch(network, from) ? node_write_link(start, to) : NULL;
    if (link)
        *link = changed;
    network->may_have_pavements |= changed.pavement > 0;
    return link != NULL;
}

static wpt_status change_link(wpt_network *network, wpt_id from, wpt_id to, const wpt_link *values,
                              uint32_t fields, wpt_error *error)
{
    if (!wpt_network_has_link(network, from, to))
        return store_fail_no_link(from, to, error);
    TRY(edit_begin(network, N_("Change Link"), error));
    wpt_link back = link_mirrored(values ? values : link_layout.defaults);
    bool done = override(network, from, to, values, fields & WPT_LINK_ALL) &&
                override(network, to, from, values ? &back : NULL, fields & LINK_SHARED_FIELDS);
    return edit_end_allocating(network, done, error);
}

wpt_status wpt_network_set_link(wpt_network *network, wpt_id from, wpt_id to, const wpt_link *link,
                                uint32_t fields, wpt_error *error)
{
    wpt_link values;
    TRY(layout_take(&link_layout, &values, link, error));
    /* A caller with an older struct may hand `own` back, with bits for fields that it lacks. */
    if (link->size <= offsetof(wpt_link, median))
        fields &= ~(uint32_t)(WPT_LINK_MEDIAN | WPT_LINK_SHOULDER | LINK_RECIPE_FIELDS);
    TRY(layout_check(&link_layout, &values, fields & WPT_LINK_ALL, error));
    size_t types = wpt_network_agent_type_count(network);
    if (types < WPT_MAX_AGENT_TYPES)
        values.closed_to &= (UINT64_C(1) << types) - 1;
    return change_link(network, from, to, &values, fields, error);
}

wpt_status wpt_network_reset_link(wpt_network *network, wpt_id from, wpt_id to, uint32_t fields,
                                  wpt_error *error)
{
    return change_link(network, from, to, NULL, fields, error);
}

/* A new direction takes the shared fields that its reverse has, or else those of its model. */
static bool share_fields(wpt_network *network, wpt_id from, wpt_id to, const wpt_link *model)
{
    const wpt_link *back = node_read_link(store_find(network, to), from);
    wpt_link values = *model;
    if (back)
        assign_shared(&values, back, WPT_LINK_ALL);
    return override(network, from, to, &values, values.own & LINK_SHARED_FIELDS);
}

bool link_copy_approach(wpt_network *network, wpt_id from, wpt_id to, wpt_id like_from)
{
    return node_copy_approach_rules(store_find(network, to), from, like_from) &&
           movements_copy_approach(network, to, from, like_from);
}

wpt_status link_add_like(wpt_network *network, wpt_id from, wpt_id to, wpt_id like_from,
                         wpt_id like_to, wpt_error *error)
{
    wpt_link model;
    if (!wpt_network_get_link(network, like_from, like_to, &model, sizeof model))
        return store_fail_no_link(like_from, like_to, error);
    TRY(check_ends(network, from, to, error));
    node *start = store_find(network, from), *end = store_find(network, to);
    if (id_list_has(&start->out, to))
        return WPT_OK;
    size_t place = from == like_from ? id_list_find(&start->out, like_to) : start->out.count;
    TRY(add_link(network, start, end, place, error));
    bool done = node_copy_overrides(start, to, store_find(network, like_from), like_to) &&
                share_fields(network, from, to, &model) &&
                (from != like_from || (node_copy_exit_rules(start, to, like_to) &&
                                       movements_copy_exit(network, from, to, like_to))) &&
                (to != like_to || link_copy_approach(network, from, to, like_from));
    return done ? WPT_OK : FAIL_MEMORY(error);
}

wpt_status wpt_network_move_link(wpt_network *network, wpt_id from, wpt_id to, wpt_id new_from,
                                 wpt_id new_to, wpt_error *error)
{
    TRY(edit_begin(network, N_("Move Link"), error));
    wpt_status status = link_add_like(network, new_from, new_to, from, to, error);
    if (status == WPT_OK && (from != new_from || to != new_to) && !remove_link(network, from, to))
        status = FAIL_MEMORY(error);
    return edit_end(network, status);
}

/* Ends the path after `id`, which may be WPT_NO_ID. */
static bool cut_path(wpt_network *network, wpt_id id)
{
    node *before = store_find(network, id);
    node *after = before ? store_find(network, before->next) : NULL;
    if (!after)
        return true;
    if (!edit_touch(network, before->id) || !edit_touch(network, after->id))
        return false;
    before->next = after->previous = WPT_NO_ID;
    return true;
}

static bool set_next(wpt_network *network, node *before, node *after)
{
    if (!cut_path(network, before->id))
        return false;
    if (!after)
        return true;
    if (!cut_path(network, after->previous) ||
        (after->next == before->id && !cut_path(network, after->id)) ||
        !edit_touch(network, before->id) || !edit_touch(network, after->id))
        return false;
    before->next = after->id;
    after->previous = before->id;
    return true;
}

wpt_status wpt_network_set_next(wpt_network *network, wpt_id id, wpt_id next, wpt_error *error)
{
    node *before = store_find(network, id);
    if (!before)
        return store_fail_no_waypoint(id, error);
    if (before->next == next)
        return WPT_OK;
    if (next != WPT_NO_ID && !id_list_has(&before->out, next) && !id_list_has(&before->in, next))
        return store_fail_no_link(id, next, error);
    TRY(edit_begin(network, N_("Change Path"), error));
    return edit_end_allocating(network, set_next(network, before, store_find(network, next)),
                               error);
}
