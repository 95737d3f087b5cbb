/* The summary of an import. */
#include "import/tally.h"

#include "support/error.h"
#include "support/number.h"
#include "support/text.h"

#include <stdlib.h>

static const char *const labels[TALLY_COUNT] = {
    [TALLY_SIGNALS] = N_("Signals"),
    [TALLY_STOPS] = N_("Stop signs"),
    [TALLY_GIVE_WAYS] = N_("Give-way signs"),
    [TALLY_MINI_ROUNDABOUTS] = N_("Mini-roundabouts"),
    [TALLY_BARRIERS] = N_("Barriers that close a way"),
    [TALLY_CROSSINGS] = N_("Places where a footpath meets a road"),
    [TALLY_ENTRANCES] = N_("Entrances"),
    [TALLY_RESTRICTIONS] = N_("Turn restrictions"),
    [TALLY_STRUCTURES] = N_("Bridges and tunnels"),
    [TALLY_BUILDINGS] = N_("Buildings"),
    [CHANGED_TRAPS] = N_("Streets made two-way or turns allowed, so that cars can get out"),
    [CHANGED_CROSSINGS] = N_("Crossings added where a footpath runs over a road"),
    [CHANGED_ODD_VALUES] = N_("Tag values that were not understood, and gave way to defaults"),
    [LEFT_SERVER_ERRORS] = N_("Errors from the map's server, after which parts may be missing"),
    [LEFT_DELETED] = N_("Deleted objects"),
    [LEFT_REPEATED] = N_("Repeats of a way"),
    [LEFT_MISSING_NODES] = N_("Nodes that a way lists but the file does not have"),
    [LEFT_EMPTY] = N_("Ways without two nodes in a row"),
    [LEFT_NOT_BUILT] = N_("Ways that are planned, being built or abandoned"),
    [LEFT_CLOSED] = N_("Ways that are private or closed"),
    [LEFT_PARKING] = N_("Driveways and parking aisles"),
    [LEFT_REVERSIBLE] = N_("Roads whose direction changes during the day"),
    [LEFT_OTHER_LANES] = N_("Bus and bicycle lanes, counted by way"),
    [LEFT_OTHER_TRAFFIC] = N_("Tracks, cycleways and other ways not meant for cars or walkers"),
    [LEFT_NOT_NAVIGABLE] = N_("Waterways that are not navigable"),
    [LEFT_NOT_WANTED] = N_("Footpaths and waterways that were not asked for"),
    [LEFT_OVERLAPS] = N_("Stretches that lie on another way"),
    [LEFT_ISLANDS] = N_("Scraps of road that join nothing else"),
    [LEFT_TRAPS] = N_("Scraps of road that cars could enter but not leave"),
    [LEFT_RESTRICTIONS] = N_("Turn restrictions that are not for cars or do not fit the roads"),
    [LEFT_ENTRANCES] = N_("Entrances that no footpath leads to"),
    [LEFT_SHAPE_POINTS] = N_("Points that add nothing to a way's shape"),
};

const char *tally_label(tally_item item)
{
    return _(labels[item]);
}

static void add_line(text_buffer *text, const char *label, double amount, const char *unit)
{
    if (amount == 0)
        return;
    text_add(text, "  ");
    text_add(text, label);
    text_add(text, ": ");
    text_add_number(text, amount);
    text_add(text, unit);
    text_add(text, "\n");
}

/* A heading with no lines under it is left out. */
static void add_section(text_buffer *text, const tally *counted, const char *heading,
                        tally_item first, tally_item end)
{
    for (tally_item item = first; item < end; item++) {
        if (counted->counts[item] && heading) {
            text_add(text, heading);
            text_add(text, "\n");
            heading = NULL;
        }
        add_line(text, tally_label(item), (double)counted->counts[item], "");
    }
}

char *tally_summary(const tally *counted)
{
    const char *const kinds[] = {_("Roads"), _("Footpaths"), _("Waterways")};
    text_buffer text = {0};
    text_add(&text, _("Imported"));
    text_add(&text, "\n");
    add_line(&text, _("Waypoints"), (double)counted->waypoints, "");
    for (wpt_kind kind = WPT_KIND_ROAD; kind <= WPT_KIND_WATERWAY; kind++)
        add_line(&text, kinds[kind], number_round(counted->metres[kind] / 1000, 2), " km");
    add_section(&text, counted, NULL, TALLY_SIGNALS, CHANGED_TRAPS);
    add_section(&text, counted, _("Changed"), CHANGED_TRAPS, LEFT_SERVER_ERRORS);
    add_section(&text, counted, _("Left out"), LEFT_SERVER_ERRORS, TALLY_COUNT);
    if (*counted->server_remark) {
        text_add(&text, _("The map's server said"));
        text_add(&text, "\n  ");
        text_add(&text, counted->server_remark);
        text_add(&text, "\n");
    }
    if (!text.failed)
        return text.text;
    free(text.text);
    return NULL;
}
