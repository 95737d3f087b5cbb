/* The commands that select: all, a path, a connected part, whatever matches, or one id. */
#include "commands/command.h"

#include "document/paths.h"
#include "document/query.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

typedef bool (*Test)(const Call *call, wpt_id id);

static size_t select_editable(const Call *call, const wpt_id *ids, size_t count)
{
    g_autoptr(GArray) kept = ids_new();
    for (size_t i = 0; i < count; i++)
        if (document_can_edit(call->document, ids[i]))
            g_array_append_val(kept, ids[i]);
    selection_pick_waypoints(call->selection, ids_of(kept), kept->len, SELECTION_REPLACE);
    return kept->len;
}

static size_t select_where(const Call *call, Test test)
{
    g_autoptr(GArray) found = ids_new();
    for (size_t i = 0; i < wpt_network_waypoint_count(call->network); i++) {
        wpt_id id = wpt_network_id_at(call->network, i);
        if (!test || test(call, id))
            g_array_append_val(found, id);
    }
    return select_editable(call, ids_of(found), found->len);
}

static wpt_status select_all(const Call *call)
{
    g_autoptr(GArray) obstacles = query_obstacles_within(
        call->document, (wpt_rect){-INFINITY, -INFINITY, INFINITY, INFINITY});
    select_where(call, NULL);
    selection_pick_obstacles(call->selection, ids_of(obstacles), obstacles->len, SELECTION_ADD);
    return WPT_OK;
}

static wpt_status select_none(const Call *call)
{
    selection_clear(call->selection);
    return WPT_OK;
}

static bool is_unselected(const Call *call, wpt_id id)
{
    return !selection_has_waypoint(call->selection, id);
}

static wpt_status invert(const Call *call)
{
    select_where(call, is_unselected);
    return WPT_OK;
}

static wpt_status select_group(const Call *call)
{
    g_autoptr(GArray) members = query_members(call->document, document_get_group(call->document));
    select_editable(call, ids_of(members), members->len);
    return WPT_OK;
}

static wpt_status select_found(const Call *call, wpt_status status, wpt_ids *found)
{
    if (status == WPT_OK)
        select_editable(call, found->ids, found->count);
    wpt_free(found->ids);
    return status;
}

static wpt_status select_path(const Call *call)
{
    bool is_one_link = call->count == 2 && !selection_has_waypoint(call->selection, call->ids[0]);
    if (call->count == 1 || is_one_link) {
        g_autoptr(GArray) whole =
            path_through(call->document, call->ids[0], is_one_link ? call->ids[1] : WPT_NO_ID);
        select_editable(call, ids_of(whole), whole->len);
        return WPT_OK;
    }
    wpt_ids path = {0};
    wpt_status status = wpt_network_find_path(call->network, call->ids[0],
                                              call->ids[call->count - 1], &path, call->error);
    return select_found(call, status, &path);
}

static wpt_status select_connected(const Call *call)
{
    wpt_ids part = {0};
    wpt_status status =
        wpt_network_find_connected(call->network, call->ids, call->count, &part, call->error);
    return select_found(call, status, &part);
}

typedef enum Feature {
    FEATURE_ANY,
    FEATURE_JUNCTION,
    FEATURE_END,
    FEATURE_SIGNAL,
    FEATURE_STOP,
    FEATURE_BUILDING,
} Feature;

typedef struct Match {
    const char *text;
    int32_t kind; /* one more than the wpt_kind, or 0 for any */
    Feature feature;
    int32_t rank;
    double speed, width;
} Match;

static bool has_feature(const Call *call, const wpt_waypoint *waypoint, Feature feature)
{
    if (feature == FEATURE_JUNCTION || feature == FEATURE_END) {
        g_autoptr(GArray) arms = query_arms(call->document, waypoint->id);
        return feature == FEATURE_JUNCTION ? arms->len > 2 : arms->len < 2;
    }
    return feature == FEATURE_ANY || (feature == FEATURE_SIGNAL && waypoint->has_signal) ||
           (feature == FEATURE_STOP && waypoint->has_stop) ||
           (feature == FEATURE_BUILDING && waypoint->has_building);
}

static bool has_text(const Call *call, const wpt_waypoint *waypoint, const char *text)
{
    if (!text || !*text || g_str_match_string(text, waypoint->name, TRUE))
        return true;
    for (size_t i = 0; i < wpt_network_property_count(call->network, waypoint->id); i++) {
        const char *key = wpt_network_property_key(call->network, waypoint->id, i);
        g_autofree char *pair =
            g_strconcat(key, "=", wpt_network_property(call->network, waypoint->id, key), NULL);
        if (strstr(pair, text))
            return true;
    }
    return false;
}

/* Within a hundredth, since what was typed is a rounded number, often in other units. */
static bool is_about(double value, double wanted)
{
    return wanted == WPT_DEFAULT || fabs(value - wanted) <= wanted / 100;
}

static bool matches(const Call *call, wpt_id id)
{
    const Match *match = call->answers;
    wpt_waypoint waypoint = query_waypoint(call->document, id);
    return (match->kind == 0 || match->kind == (int32_t)waypoint.kind + 1) &&
           (match->rank == WPT_DEFAULT || match->rank == waypoint.rank) &&
           is_about(waypoint.speed, match->speed) && is_about(waypoint.width, match->width) &&
           has_feature(call, &waypoint, match->feature) && has_text(call, &waypoint, match->text);
}

static wpt_status select_matching(const Call *call)
{
    if (select_where(call, matches) == 0)
        return document_refuse(call->error, _("No waypoint matches."));
    return WPT_OK;
}

static void suggest_match(const Call *call)
{
    *(Match *)call->answers =
        (Match){.rank = WPT_DEFAULT, .speed = WPT_DEFAULT, .width = WPT_DEFAULT};
}

static const char *const kinds[] = {N_("Any"), N_("Road"), N_("Footpath"), N_("Waterway"), NULL};
static const char *const features[] = {
    N_("Any"), N_("Junction"), N_("Dead end"), N_("Signal"), N_("Stop"), N_("Building"), NULL};

static const Field match_fields[] = {
    {N_("Name or property"), FIELD_TEXT, offsetof(Match, text),
     N_("Words of the name, or part of key=value")},
    {N_("Kind"), FIELD_CHOICE, offsetof(Match, kind), .choices = kinds},
    {N_("Feature"), FIELD_CHOICE, offsetof(Match, feature), .choices = features},
    {N_("Rank"), FIELD_INTEGER, offsetof(Match, rank), .if_empty = N_("Any")},
    {N_("Speed limit"), FIELD_SPEED, offsetof(Match, speed), .if_empty = N_("Any")},
    {N_("Width"), FIELD_LENGTH, offsetof(Match, width), .if_empty = N_("Any")},
    {NULL},
};

static const Questions match_questions = {N_("_Select"), match_fields, sizeof(Match),
                                          suggest_match};

static wpt_status go_to(const Call *call)
{
    const char *typed = *(const char *const *)call->answers;
    g_autofree char *text = g_strstrip(g_strdup(typed ? typed : ""));
    guint64 number;
    wpt_id id = WPT_NO_ID;
    if (g_ascii_string_to_unsigned(text, 10, 0, INT32_MAX, &number, NULL))
        id = (wpt_id)number;
    if (*text && !wpt_network_has_waypoint(call->network, id))
        id = wpt_network_find_named(call->network, text);
    if (id == WPT_NO_ID)
        return document_refuse(call->error, _("No waypoint has that id or name."));
    if (!document_can_edit(call->document, id))
        return document_refuse(call->error, _("Waypoint %d is hidden or locked."), id);
    selection_pick_waypoint(call->selection, id);
    return WPT_OK;
}

static const Field go_to_fields[] = {{N_("Id or name"), FIELD_TEXT, 0}, {NULL}};
static const Questions go_to_questions = {N_("_Go"), go_to_fields, sizeof(const char *)};

const Command select_commands[] = {
    {"select-all", N_("Select All"), NEEDS_NOTHING, select_all},
    {"select-none", N_("Select None"), NEEDS_ANYTHING, select_none},
    {"select-inverse", N_("Invert Selection"), NEEDS_NOTHING, invert},
    {"select-group", N_("Select Group"), NEEDS_NOTHING, select_group},
    {"select-path", N_("Select Path"), NEEDS_SOME, select_path},
    {"select-connected", N_("Select Connected"), NEEDS_SOME, select_connected},
    {"select-matching", N_("Select Matching"), NEEDS_NOTHING, select_matching,
     .questions = &match_questions},
    {"go-to", N_("Go to Waypoint"), NEEDS_NOTHING, go_to, .questions = &go_to_questions,
     .reveal = REVEAL_CLOSE_UP},
    {NULL},
};
