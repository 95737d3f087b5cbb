/* The commands that build: roundabouts, grids, pavements, junctions, bridges and terrain. */
#include "commands/command.h"

#include "document/query.h"
#include "document/road-types.h"
#include "tools/target.h"

#include <glib/gi18n.h>

static void suggest_automatic(const Call *call)
{
    *(double *)call->answers = WPT_DEFAULT;
}

static wpt_status make_roundabout(const Call *call)
{
    wpt_ids ring = {0};
    wpt_status status = wpt_network_make_roundabout(
        call->network, call->ids[0], *(const double *)call->answers, &ring, call->error);
    return call_select_result(call, status, &ring);
}

static const Field roundabout_fields[] = {
    {N_("Radius"), FIELD_LENGTH, 0, .if_empty = N_("Automatic")},
    {NULL},
};
static const Questions roundabout_questions = {N_("_Build"), roundabout_fields, sizeof(double),
                                               suggest_automatic};

static wpt_status stamp_grid(const Call *call)
{
    wpt_waypoint like = target_template(call->document, WPT_NO_ID);
    const wpt_street_grid *grid = call->answers;
    if (grid->lanes > 1)
        like.width = query_length(call->document, wpt_kind_default_width(like.kind)) * grid->lanes;
    wpt_ids created = {0};
    wpt_status status = command_check_group(call->document, call->error);
    if (status == WPT_OK)
        status = wpt_network_stamp_grid(call->network, grid, &like, &created, call->error);
    status = call_select_result(call, status, &created);
    /* A one-way type would undo the grid's own directions. */
    wpt_road_type type;
    if (status != WPT_OK || !grid->two_way || grid->lanes > 1 || grid->columns * grid->rows < 2 ||
        !road_types_for_drawing(call->document, WPT_NO_ID, &type) || type.oncoming_lanes == 0)
        return status;
    return road_types_apply(call->document, document_get_options(call->document)->road_type,
                            call->error);
}

static void suggest_grid(const Call *call)
{
    wpt_street_grid *grid = call->answers;
    wpt_street_grid_defaults(grid, sizeof *grid);
    grid->spacing_x = grid->spacing_y = query_length(call->document, grid->spacing_x);
    grid->two_way = document_get_options(call->document)->two_way;
}

#define GRID(member) offsetof(wpt_street_grid, member)

static const Field grid_fields[] = {
    {N_("Columns"), FIELD_INTEGER, GRID(columns), .minimum = 1, .maximum = 500},
    {N_("Rows"), FIELD_INTEGER, GRID(rows), .minimum = 1, .maximum = 500},
    {N_("Between columns"), FIELD_LENGTH, GRID(spacing_x)},
    {N_("Between rows"), FIELD_LENGTH, GRID(spacing_y)},
    {N_("Lanes"), FIELD_INTEGER, GRID(lanes), .minimum = 1, .maximum = WPT_MAX_LANES},
    {N_("Two-way"), FIELD_SWITCH, GRID(two_way)},
    {N_("Signals"), FIELD_SWITCH, GRID(signals), N_("Traffic lights at every crossroads")},
    {NULL},
};
static const Questions grid_questions = {N_("_Build"), grid_fields, sizeof(wpt_street_grid),
                                         suggest_grid};

typedef struct PavementAnswers {
    double width;
    bool crossings;
} PavementAnswers;

static wpt_status add_pavements(const Call *call)
{
    const PavementAnswers *answers = call->answers;
    wpt_status status =
        wpt_network_adopt_pavements(call->network, call->ids, call->count, call->error);
    g_autoptr(GArray) ids = ids_new();
    for (size_t i = 0; i < call->count; i++)
        if (wpt_network_has_waypoint(call->network, call->ids[i]))
            g_array_append_val(ids, call->ids[i]);
    if (status != WPT_OK)
        return status;
    return wpt_network_add_pavements(call->network, ids_of(ids), ids->len, answers->width,
                                     answers->crossings, NULL, call->error);
}

static void suggest_pavements(const Call *call)
{
    *(PavementAnswers *)call->answers = (PavementAnswers){WPT_DEFAULT, true};
}

static const Field pavement_fields[] = {
    {N_("Width"), FIELD_LENGTH, offsetof(PavementAnswers, width), .if_empty = N_("Default")},
    {N_("Crossings"), FIELD_SWITCH, offsetof(PavementAnswers, crossings),
     N_("Across each arm of a junction")},
    {NULL},
};
static const Questions pavement_questions = {N_("_Build"), pavement_fields, sizeof(PavementAnswers),
                                             suggest_pavements};

static wpt_status join_crossings(const Call *call)
{
    wpt_ids junctions = {0};
    wpt_status status =
        wpt_network_join_crossings(call->network, call->count > 1 ? call->ids : NULL,
                                   call->count > 1 ? call->count : 0, &junctions, call->error);
    if (status == WPT_OK && junctions.count == 0)
        status = document_refuse(call->error, _("No ways cross on one level without a junction."));
    return call_select_result(call, status, &junctions);
}

typedef struct BridgeAnswers {
    double height, gradient;
} BridgeAnswers;

static wpt_status raise_bridge(const Call *call)
{
    const BridgeAnswers *answers = call->answers;
    if (answers->height == 0)
        return document_refuse(call->error, _("A bridge needs a height."));
    return wpt_network_raise_bridge(call->network, call->ids, call->count, answers->height,
                                    answers->gradient, NULL, call->error);
}

static void suggest_bridge(const Call *call)
{
    *(BridgeAnswers *)call->answers = (BridgeAnswers){query_length(call->document, 6), 0.08};
}

static const Field bridge_fields[] = {
    {N_("Raise by"), FIELD_LENGTH, offsetof(BridgeAnswers, height),
     N_("Below zero makes a tunnel")},
    {N_("Slope of the ramps"), FIELD_PERCENT, offsetof(BridgeAnswers, gradient), .minimum = 0.1,
     .maximum = 100},
    {NULL},
};
static const Questions bridge_questions = {N_("_Build"), bridge_fields, sizeof(BridgeAnswers),
                                           suggest_bridge};

static double ground_height(double x, double y, void *data)
{
    DrapeAnswers *answers = data;
    double shade = wpt_heightmap_height(x, y, &answers->map);
    return answers->black + shade * (answers->white - answers->black);
}

static wpt_status drape(const Call *call)
{
    const DrapeAnswers *answers = call->answers;
    if (answers->mode == DRAPE_KEEP_LEVELS)
        return wpt_network_drape_in_levels(call->network, call->ids, call->count, ground_height,
                                           call->answers, call->error);
    return wpt_network_drape(call->network, call->ids, call->count, ground_height, call->answers,
                             answers->mode == DRAPE_ADD, call->error);
}

static void suggest_drape(const Call *call)
{
    wpt_rect bounds = wpt_network_bounds(call->network);
    bool y_down = query_settings(call->document).y_down;
    *(DrapeAnswers *)call->answers = (DrapeAnswers){
        .map = {.first_x = bounds.min_x,
                .first_y = y_down ? bounds.min_y : bounds.max_y,
                .last_x = bounds.max_x,
                .last_y = y_down ? bounds.max_y : bounds.min_y},
        .white = query_length(call->document, 20),
    };
}

#define DRAPE(member) offsetof(DrapeAnswers, member)

static const char *const drape_modes[] = {N_("Keep bridges and tunnels"),
                                          N_("Put all on the ground"), N_("Add the ground to them"),
                                          NULL};

static const Field drape_fields[] = {
    {N_("Height of black"), FIELD_LENGTH, DRAPE(black)},
    {N_("Height of white"), FIELD_LENGTH, DRAPE(white)},
    {N_("Left edge"), FIELD_LENGTH, DRAPE(map.first_x)},
    {N_("Right edge"), FIELD_LENGTH, DRAPE(map.last_x)},
    {N_("Top edge"), FIELD_LENGTH, DRAPE(map.first_y)},
    {N_("Bottom edge"), FIELD_LENGTH, DRAPE(map.last_y)},
    {N_("Present heights"), FIELD_CHOICE, DRAPE(mode), .choices = drape_modes},
    {NULL},
};
static const Questions drape_questions = {N_("_Drape"), drape_fields, sizeof(DrapeAnswers),
                                          suggest_drape};

const Command build_commands[] = {
    {"roundabout", N_("Make Roundabout"), NEEDS_ONE, make_roundabout,
     .questions = &roundabout_questions},
    {"stamp-grid", N_("Grid of Streets"), NEEDS_NOTHING, stamp_grid, .questions = &grid_questions,
     .internal = true},
    {"pavements", N_("Add Pavements"), NEEDS_SEVERAL, add_pavements,
     .questions = &pavement_questions},
    {"join-crossings", N_("Join Where Ways Cross"), NEEDS_NOTHING, join_crossings},
    {"bridge", N_("Raise into Bridge"), NEEDS_SOME, raise_bridge, .questions = &bridge_questions},
    {"drape", N_("Drape over Heightmap"), NEEDS_SOME, drape, .questions = &drape_questions,
     .internal = true},
    {NULL},
};
