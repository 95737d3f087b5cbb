/* Create, Insert, Branch and Remove, and the commands that relink, paste and duplicate. */
#include "commands/command.h"

#include "document/paths.h"
#include "document/point.h"
#include "document/query.h"
#include "document/road-types.h"
#include "document/shapes.h"
#include "tools/target.h"

#include <glib/gi18n.h>

enum {
    INSERT_BEFORE,
    INSERT_AFTER,
    BRANCH,
};

enum {
    REVERSE,
    MAKE_ONE_WAY,
    MAKE_TWO_WAY,
};

#define DUPLICATE_OFFSET_METRES 10

/* A link to a new end of a path gets the road type. One that was split has its type already. */
static wpt_status finish_new_waypoint(const Call *call, wpt_id created, bool comes_first)
{
    g_autoptr(GArray) arms = query_arms(call->document, created);
    selection_pick_waypoint(call->selection, created);
    if (arms->len != 1)
        return WPT_OK;
    wpt_id old = ids_of(arms)[0];
    wpt_link_ends link = {comes_first ? created : old, comes_first ? old : created};
    return road_types_draw(call->document, old, link, call->error);
}

static wpt_status create(const Call *call)
{
    const EditOptions *options = document_get_options(call->document);
    int32_t group = document_get_group(call->document);
    wpt_id from = call->count > 0 ? call->ids[call->count - 1] : WPT_NO_ID;
    bool is_first =
        from == WPT_NO_ID && wpt_network_last_in_group(call->network, group) == WPT_NO_ID;
    wpt_id created = WPT_NO_ID;
    wpt_status status =
        from == WPT_NO_ID ? command_check_group(call->document, call->error) : WPT_OK;
    if (status == WPT_OK)
        status =
            wpt_network_create(call->network, from, group, options->two_way, &created, call->error);
    if (status == WPT_OK && is_first) {
        wpt_waypoint first = query_waypoint(call->document, created);
        first.kind = options->kind;
        status =
            wpt_network_set_waypoint(call->network, created, &first, WPT_FIELD_KIND, call->error);
    }
    return status == WPT_OK ? finish_new_waypoint(call, created, false) : status;
}

static wpt_status add_beside(const Call *call)
{
    bool two_way = document_get_options(call->document)->two_way;
    wpt_id id = call->ids[0], created;
    wpt_status status;
    if (call->variant == INSERT_BEFORE)
        status = wpt_network_insert_before(call->network, id, two_way, &created, call->error);
    else if (call->variant == INSERT_AFTER)
        status = wpt_network_insert_after(call->network, id, two_way, &created, call->error);
    else
        status = wpt_network_branch(call->network, id, &created, call->error);
    return status == WPT_OK ? finish_new_waypoint(call, created, call->variant == INSERT_BEFORE)
                            : status;
}

static wpt_status remove_items(const Call *call, bool mend)
{
    wpt_status status =
        wpt_network_remove_each(call->network, call->ids, call->count, mend, call->error);
    for (size_t i = 0; status == WPT_OK && i < call->items->obstacle_count; i++)
        status = wpt_network_remove_obstacle(call->network, call->items->obstacles[i], call->error);
    return status;
}

static wpt_status remove_and_mend(const Call *call)
{
    wpt_id previous = WPT_NO_ID, next = WPT_NO_ID;
    if (call->count == 1)
        wpt_network_own_path(call->network, call->ids[0], &previous, &next);
    if (previous != WPT_NO_ID) { /* what a shape has laid in the link goes with it */
        g_autoptr(GArray) span =
            shapes_span(call->document, previous, call->ids[0], wpt_network_is_laid);
        previous = ids_of(span)[0];
    }
    /* Where nothing is left, there is no gap to mend. */
    wpt_status status = remove_items(call, call->count < wpt_network_waypoint_count(call->network));
    /* So that the designer can go on from where the path now ends. */
    if (status == WPT_OK && next == WPT_NO_ID && document_can_edit(call->document, previous))
        selection_pick_waypoint(call->selection, previous);
    return status;
}

/* Whether only pavements and their crossings are selected, which their roads would lay again. */
static bool is_all_pavement(const Call *call)
{
    size_t count;
    const SelectedLink *links = selection_get_links(call->selection, &count);
    for (size_t i = 0; i < count; i++)
        if (!query_link(call->document, links[i].from, links[i].to).is_pavement)
            return false;
    for (size_t i = 0; count == 0 && i < call->count; i++) {
        wpt_paving paving = wpt_network_paving(call->network, call->ids[i]);
        if (paving != WPT_PAVING_SIDE && paving != WPT_PAVING_CROSSING)
            return false;
    }
    return call->count > 0 && call->items->obstacle_count == 0;
}

/* Where a crossing is selected, its kerbs count as part of it. */
static wpt_status remove_pavement(const Call *call)
{
    bool has_crossing = false;
    wpt_status status = WPT_OK;
    for (size_t i = 0; status == WPT_OK && i < call->count; i++) {
        if (!wpt_network_has_waypoint(call->network, call->ids[i]) ||
            query_waypoint(call->document, call->ids[i]).kind != WPT_KIND_ROAD)
            continue;
        status = wpt_network_set_crossing(call->network, call->ids[i], false, call->error);
        has_crossing = true;
    }
    return has_crossing
               ? status
               : wpt_network_remove_pavements(call->network, call->ids, call->count, call->error);
}

static wpt_status remove_selected(const Call *call)
{
    wpt_id id;
    if ((id = selection_get_order(call->selection)) != WPT_NO_ID)
        return wpt_network_remove_order(call->network, id, call->error);
    if ((id = selection_get_root(call->selection)) != WPT_NO_ID)
        return wpt_network_remove_group(call->network, id, call->error);
    if (is_all_pavement(call))
        return remove_pavement(call);
    size_t count;
    const SelectedLink *links = selection_get_links(call->selection, &count);
    wpt_status status = count == 0 ? remove_and_mend(call) : WPT_OK;
    for (size_t i = 0; status == WPT_OK && i < count; i++)
        status =
            wpt_network_disconnect(call->network, links[i].from, links[i].to, false, call->error);
    return status;
}

static wpt_status delete_items(const Call *call)
{
    return is_all_pavement(call) ? remove_pavement(call) : remove_items(call, false);
}

static wpt_status join(const Call *call)
{
    bool two_way = document_get_options(call->document)->two_way;
    wpt_status status = WPT_OK;
    for (size_t i = 1; status == WPT_OK && i < call->count; i++)
        status =
            wpt_network_join(call->network, call->ids[i - 1], call->ids[i], two_way, call->error);
    return status;
}

static wpt_status merge(const Call *call)
{
    wpt_point centre = wpt_network_centre(call->network, call->ids, call->count);
    wpt_status status =
        wpt_network_merge(call->network, call->ids, call->count, centre, call->error);
    if (status == WPT_OK)
        selection_pick_waypoint(call->selection, call->ids[0]);
    return status;
}

/* The selected links, or those among the selected waypoints: each pair of waypoints once. */
static wpt_status list_links(const Call *call, GArray *list)
{
    size_t count;
    const SelectedLink *selected = selection_get_links(call->selection, &count);
    g_autoptr(Selection) seen = selection_new();
    for (size_t i = 0; i < count; i++) {
        if (!selection_has_link(seen, selected[i].to, selected[i].from))
            g_array_append_vals(list, &(wpt_link_ends){selected[i].from, selected[i].to}, 1);
        selection_pick_links(seen, &selected[i], 1, SELECTION_ADD);
    }
    if (count > 0)
        return WPT_OK;
    wpt_link_ends *links = NULL;
    wpt_status status =
        wpt_network_find_links(call->network, call->ids, call->count, &links, &count, call->error);
    if (status != WPT_OK)
        return status;
    g_array_append_vals(list, links, (guint)count);
    wpt_free(links);
    if (count == 0)
        return document_refuse(call->error, _("No link joins the selected waypoints."));
    return WPT_OK;
}

static void select_links(const Call *call, const wpt_link_ends *links, size_t count)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(SelectedLink));
    for (size_t i = 0; i < count; i++) {
        SelectedLink ways[] = {{links[i].from, links[i].to}, {links[i].to, links[i].from}};
        for (size_t way = 0; way < G_N_ELEMENTS(ways); way++)
            if (wpt_network_has_link(call->network, ways[way].from, ways[way].to))
                g_array_append_val(list, ways[way]);
    }
    selection_pick_links(call->selection, (SelectedLink *)list->data, list->len, SELECTION_REPLACE);
}

static wpt_status select_links_among(const Call *call)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(wpt_link_ends));
    wpt_status status = list_links(call, list);
    if (status == WPT_OK)
        select_links(call, (wpt_link_ends *)list->data, list->len);
    return status;
}

/* A direction that is selected alone stays, which is also so for a link that is one-way already. */
static void point_along_paths(const Call *call, GArray *list)
{
    g_autoptr(GPtrArray) paths =
        paths_among(call->document, (wpt_link_ends *)list->data, list->len);
    g_array_set_size(list, 0);
    for (guint i = 0; i < paths->len; i++) {
        const GArray *path = paths->pdata[i];
        for (guint j = 1; j < path->len; j++) {
            wpt_id from = ids_of(path)[j - 1], to = ids_of(path)[j];
            bool is_against = !wpt_network_has_link(call->network, from, to) ||
                              (selection_has_link(call->selection, to, from) &&
                               !selection_has_link(call->selection, from, to));
            wpt_link_ends link = {is_against ? to : from, is_against ? from : to};
            g_array_append_val(list, link);
        }
    }
}

static wpt_status redirect(const Call *call)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(wpt_link_ends));
    wpt_status status = list_links(call, list);
    if (call->variant == MAKE_ONE_WAY)
        point_along_paths(call, list);
    const wpt_link_ends *links = (wpt_link_ends *)list->data;
    if (status == WPT_OK && call->variant == REVERSE)
        status = wpt_network_reverse_links(call->network, links, list->len, call->error);
    else if (status == WPT_OK)
        status = wpt_network_set_two_way(call->network, links, list->len,
                                         call->variant == MAKE_TWO_WAY, call->error);
    if (status == WPT_OK && !selection_has_waypoint(call->selection, call->ids[0]))
        select_links(call, links, list->len);
    return status;
}

/* Selects what the library has made, if it succeeded, and frees the lists. */
static wpt_status select_made(const Call *call, wpt_status status, wpt_items *made)
{
    if (status == WPT_OK)
        items_select(call->document, made, SELECTION_REPLACE);
    wpt_free(made->waypoints);
    wpt_free(made->obstacles);
    return status;
}

static wpt_status paste(const Call *call)
{
    const PasteAnswers *answers = call->answers;
    Document *document = call->document;
    wpt_items made = {0};
    wpt_status status = command_check_group(document, call->error);
    if (status == WPT_OK)
        status = wpt_network_paste_items(call->network, answers->text, document_get_group(document),
                                         (wpt_point){0}, &made, call->error);
    if (status == WPT_OK && answers->has_place)
        status =
            items_shift(document, &made,
                        point_offset(items_centre(document, &made), answers->place), call->error);
    return select_made(call, status, &made);
}

static wpt_status duplicate(const Call *call)
{
    double offset = query_length(call->document, DUPLICATE_OFFSET_METRES);
    wpt_items made = {0};
    wpt_status status = command_check_group(call->document, call->error);
    if (status == WPT_OK)
        status =
            wpt_network_duplicate(call->network, call->items, document_get_group(call->document),
                                  (wpt_point){offset, offset, 0}, &made, call->error);
    return select_made(call, status, &made);
}

static wpt_status add_at(const Call *call)
{
    Target target = {.id = WPT_NO_ID, .point = *(const wpt_point *)call->answers};
    wpt_id anchor = target_anchor(call->document);
    wpt_status status = target_extend(call->document, anchor, &target, call->error);
    if (status == WPT_OK)
        selection_pick_waypoint(call->selection, target.id);
    return status;
}

static void suggest_place(const Call *call)
{
    if (call->count > 0)
        *(wpt_point *)call->answers = query_position(call->document, call->ids[0]);
}

static const Questions add_at_questions = {N_("_Add"), command_point_fields, sizeof(wpt_point),
                                           suggest_place};

const Command path_commands[] = {
    {"create", N_("Create"), NEEDS_NOTHING, create, .reveal = REVEAL_IN_VIEW},
    {"insert-before", N_("Insert Before"), NEEDS_ONE, add_beside, INSERT_BEFORE,
     .reveal = REVEAL_IN_VIEW},
    {"insert-after", N_("Insert After"), NEEDS_ONE, add_beside, INSERT_AFTER,
     .reveal = REVEAL_IN_VIEW},
    {"branch", N_("Branch"), NEEDS_ONE, add_beside, BRANCH, .reveal = REVEAL_IN_VIEW},
    {"remove", N_("Remove"), NEEDS_ANYTHING, remove_selected},
    {"delete", N_("Delete"), NEEDS_ITEM, delete_items},
    {"add-at", N_("Add at Coordinates"), NEEDS_NOTHING, add_at, .questions = &add_at_questions,
     .reveal = REVEAL_IN_VIEW},
    {"join", N_("Join"), NEEDS_SEVERAL, join},
    {"merge", N_("Merge"), NEEDS_SEVERAL, merge},
    {"select-links", N_("Select Links"), NEEDS_SEVERAL, select_links_among},
    {"reverse", N_("Reverse"), NEEDS_SEVERAL, redirect, REVERSE},
    {"one-way", N_("Make One-Way"), NEEDS_SEVERAL, redirect, MAKE_ONE_WAY},
    {"two-way", N_("Make Two-Way"), NEEDS_SEVERAL, redirect, MAKE_TWO_WAY},
    {"paste", N_("Paste"), NEEDS_NOTHING, paste, .reveal = REVEAL_IN_VIEW, .internal = true},
    {"duplicate", N_("Duplicate"), NEEDS_ITEM, duplicate, .reveal = REVEAL_IN_VIEW},
    {NULL},
};
