/* The commands on shapes that stay editable, and on road types. */
#include "commands/command.h"

#include "document/query.h"
#include "document/road-types.h"
#include "document/shapes.h"

#include <glib/gi18n.h>

#define PARALLEL_GAP_METRES 4

static wpt_status smooth(const Call *call)
{
    return wpt_network_smooth(call->network, call->ids, call->count, call->error);
}

static wpt_status detach(const Call *call)
{
    return wpt_network_detach(call->network, call->ids, call->count, call->error);
}

static wpt_status remove_pavements(const Call *call)
{
    return wpt_network_remove_pavements(call->network, call->ids, call->count, call->error);
}

static wpt_status apply_road_type(const Call *call)
{
    const char *name = document_get_options(call->document)->road_type;
    if (!name)
        return document_refuse(call->error, _("Choose a road type first."));
    return road_types_apply(call->document, name, call->error);
}

typedef struct ParallelAnswers {
    double distance;
    int32_t side; /* 0 for the left */
    bool reversed;
} ParallelAnswers;

static wpt_status lay_parallel(const Call *call)
{
    const ParallelAnswers *answers = call->answers;
    wpt_ids created = {0};
    wpt_status status =
        wpt_network_lay_parallel(call->network, call->ids, call->count,
                                 answers->side ? -answers->distance : answers->distance,
                                 answers->reversed, &created, call->error);
    return call_select_result(call, status, &created);
}

/* A one-way road gets the other half of a dual carriageway. */
static void suggest_parallel(const Call *call)
{
    ParallelAnswers *answers = call->answers;
    g_autoptr(GArray) roads = shapes_some_selected_roads(call->document, 1);
    double width = query_waypoint(call->document, call->ids[0]).width;
    if (roads->len > 0) {
        wpt_link_ends ends = g_array_index(roads, wpt_link_ends, 0);
        wpt_link road = query_link(call->document, ends.from, ends.to);
        width = road.width + 2 * road.pavement;
        answers->reversed = !road.two_way;
    }
    answers->distance = width + query_length(call->document, PARALLEL_GAP_METRES);
    answers->side = query_settings(call->document).drive == WPT_DRIVE_LEFT;
}

static const char *const sides[] = {N_("To the left"), N_("To the right"), NULL};

static const Field parallel_fields[] = {
    {N_("Distance"), FIELD_LENGTH, offsetof(ParallelAnswers, distance),
     N_("From one centre line to the other")},
    {N_("Side"), FIELD_CHOICE, offsetof(ParallelAnswers, side),
     N_("Looking the way that the path was drawn"), .choices = sides},
    {N_("Opposite direction"), FIELD_SWITCH, offsetof(ParallelAnswers, reversed)},
    {NULL},
};
static const Questions parallel_questions = {N_("_Build"), parallel_fields, sizeof(ParallelAnswers),
                                             suggest_parallel};

const Command shape_commands[] = {
    {"smooth", N_("Make Smooth"), NEEDS_SOME, smooth},
    {"parallel", N_("Lay Parallel"), NEEDS_SEVERAL, lay_parallel, .questions = &parallel_questions},
    {"detach", N_("Detach"), NEEDS_SOME, detach},
    {"remove-pavements", N_("Remove Pavements"), NEEDS_SOME, remove_pavements},
    {"apply-road-type", N_("Apply Road Type"), NEEDS_SEVERAL, apply_road_type},
    {NULL},
};
