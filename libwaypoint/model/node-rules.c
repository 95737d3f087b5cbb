/* What a stored waypoint says about its links: overrides, bans, stop approaches and phases. */
#include "model/movements.h"

#include <stdlib.h>

static size_t link_place(const node_details *details, wpt_id to)
{
    size_t at = 0;
    while (at < details->links.count && details->links.items[at].to < to)
        at++;
    return at;
}

const wpt_link *node_read_link(const node *waypoint, wpt_id to)
{
    const node_details *details = waypoint->details;
    if (!details)
        return NULL;
    size_t at = link_place(details, to);
    bool found = at < details->links.count && details->links.items[at].to == to;
    return found ? &details->links.items[at] : NULL;
}

wpt_link *node_write_link(node *waypoint, wpt_id to)
{
    node_details *details = node_write_details(waypoint);
    if (!details)
        return NULL;
    size_t at = link_place(details, to);
    wpt_link added = *(const wpt_link *)link_layout.defaults;
    added.to = to;
    if (!node_read_link(waypoint, to) && !ARRAY_INSERT(details->links, at, added))
        return NULL;
    return &details->links.items[at];
}

static size_t ban_place(const node_details *details, wpt_ban ban)
{
    size_t low = 0, high = details->bans.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (foreign_ban_key(details->bans.items[middle]) < foreign_ban_key(ban))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool node_is_banned(const node *waypoint, wpt_ban ban)
{
    const node_details *details = node_read_details(waypoint);
    size_t at = ban_place(details, ban);
    return at < details->bans.count && details->bans.items[at].from == ban.from &&
           details->bans.items[at].to == ban.to;
}

bool node_add_ban(node *waypoint, wpt_ban ban)
{
    node_details *details = node_write_details(waypoint);
    if (!details)
        return false;
    size_t at = ban_place(details, ban);
    return node_is_banned(waypoint, ban) || ARRAY_INSERT(details->bans, at, ban);
}

void node_remove_ban(node *waypoint, wpt_ban ban)
{
    if (!node_is_banned(waypoint, ban))
        return;
    size_t at = ban_place(waypoint->details, ban);
    ARRAY_REMOVE(waypoint->details->bans, at);
    foreign_remove(&waypoint->details->foreign, ELEMENT_BAN, foreign_ban_key(ban));
}

/* Sorts a phase's approaches and drops repeats. */
static void tidy_phase(wpt_phase *phase)
{
    wpt_id *from = (wpt_id *)phase->from;
    array_sort(from, phase->from_count, sizeof *from, compare_int32);
    size_t kept = 0;
    for (size_t i = 0; i < phase->from_count; i++)
        if (kept == 0 || from[i] != from[kept - 1])
            from[kept++] = from[i];
    phase->from_count = kept;
}

bool node_add_phase(node *waypoint, const wpt_phase *phase)
{
    node_details *details = node_write_details(waypoint);
    wpt_phase added = *phase;
    if (!details || !ARRAY_RESERVE(details->phases, details->phases.count + 1) ||
        !layout_own(node_allocator(waypoint), &phase_layout, &added))
        return false;
    tidy_phase(&added);
    phase_sort_turns(&added);
    return ARRAY_PUSH(details->phases, added);
}

void node_clear_phases(node *waypoint)
{
    node_details *details = waypoint->details;
    while (details && details->phases.count > 0)
        layout_release(node_allocator(waypoint), &phase_layout,
                       &details->phases.items[--details->phases.count]);
}

static void forget_bans(node_details *details, wpt_id from, wpt_id to)
{
    size_t kept = 0;
    for (size_t i = 0; i < details->bans.count; i++) {
        wpt_ban ban = details->bans.items[i];
        if (ban.from == from || ban.to == to)
            foreign_remove(&details->foreign, ELEMENT_BAN, foreign_ban_key(ban));
        else
            details->bans.items[kept++] = ban;
    }
    details->bans.count = kept;
}

static void forget_path_if_unlinked(node *waypoint, wpt_id other)
{
    if (id_list_has(&waypoint->out, other) || id_list_has(&waypoint->in, other))
        return;
    if (waypoint->next == other)
        waypoint->next = WPT_NO_ID;
    if (waypoint->previous == other)
        waypoint->previous = WPT_NO_ID;
}

void node_forget_exit(node *waypoint, wpt_id other)
{
    id_list_remove(&waypoint->out, other);
    forget_path_if_unlinked(waypoint, other);
    node_details *details = waypoint->details;
    if (!details)
        return;
    id_list_remove(&details->missing, other);
    if (node_read_link(waypoint, other)) {
        size_t at = link_place(details, other);
        ARRAY_REMOVE(details->links, at);
    }
    foreign_remove(&details->foreign, ELEMENT_LINK, (uint64_t)other);
    node_forget_link_properties(waypoint, other);
    forget_bans(details, WPT_NO_ID, other);
}

void node_forget_approach(node *waypoint, wpt_id other)
{
    id_list_remove(&waypoint->in, other);
    forget_path_if_unlinked(waypoint, other);
    node_details *details = waypoint->details;
    if (!details)
        return;
    forget_bans(details, other, WPT_NO_ID);
    for (size_t i = 0; i < details->phases.count; i++) {
        wpt_phase *phase = &details->phases.items[i];
        phase->from_count = ids_remove((wpt_id *)phase->from, phase->from_count, other);
    }
    if (id_list_remove(&details->give_way, other) && details->give_way.count == 0)
        foreign_remove(&details->foreign, ELEMENT_GIVE_WAY, 0);
    /* An empty list would stop every approach. */
    if (id_list_remove(&details->stop_from, other) && details->stop_from.count == 0)
        node_forget_stop(waypoint);
}

bool node_copy_exit_rules(node *waypoint, wpt_id other, wpt_id like)
{
    for (size_t i = 0; i < waypoint->in.count; i++) {
        wpt_id from = id_list_items(&waypoint->in)[i];
        if (node_is_banned(waypoint, (wpt_ban){from, like}) &&
            !node_add_ban(waypoint, (wpt_ban){from, other}))
            return false;
    }
    return true;
}

static bool widen_phase(wpt_phase *phase, wpt_id other, wpt_id like)
{
    if (phase->from_count == 0 ||
        !bsearch(&like, phase->from, phase->from_count, sizeof like, compare_int32))
        return true;
    wpt_id *from = realloc((void *)phase->from, (phase->from_count + 1) * sizeof *from);
    if (!from)
        return false;
    from[phase->from_count++] = other;
    phase->from = from;
    tidy_phase(phase);
    return true;
}

bool node_copy_approach_rules(node *waypoint, wpt_id other, wpt_id like)
{
    node_details *details = waypoint->details;
    if (!details)
        return true;
    for (size_t i = 0; i < waypoint->out.count; i++) {
        wpt_id to = id_list_items(&waypoint->out)[i];
        if (node_is_banned(waypoint, (wpt_ban){like, to}) &&
            !node_add_ban(waypoint, (wpt_ban){other, to}))
            return false;
    }
    for (size_t i = 0; i < details->phases.count; i++)
        if (!widen_phase(&details->phases.items[i], other, like))
            return false;
    if (id_list_has(&details->give_way, like) && !id_list_add_sorted(&details->give_way, other))
        return false;
    return !id_list_has(&details->stop_from, like) ||
           id_list_add_sorted(&details->stop_from, other);
}

bool node_copy_overrides(node *waypoint, wpt_id to, const node *source, wpt_id like)
{
    const wpt_link *found = node_read_link(source, like);
    if (!found)
        return true;
    wpt_link overrides = *found;
    wpt_link *link = node_write_link(waypoint, to);
    if (!link)
        return false;
    *link = overrides;
    link->to = to;
    if (!node_copy_link_properties(waypoint, to, source, like))
        return false;
    const foreign *unknown = foreign_find(&source->details->foreign, ELEMENT_LINK, (uint64_t)like);
    if (!unknown)
        return true;
    foreign moved = *unknown;
    moved.key = (uint64_t)to;
    return foreign_put(&waypoint->details->foreign, &moved);
}
