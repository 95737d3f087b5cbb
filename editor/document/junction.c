/* Reading the selected junction, and the edits of its plan that tool and panels share. */
#include "document/junction.h"

#include "document/query.h"

#include <glib/gi18n.h>
#include <math.h>

wpt_intersection *junction_at(Document *document, wpt_id id)
{
    wpt_intersection *junction = NULL;
    if (id != WPT_NO_ID)
        wpt_network_get_intersection(document_get_network(document), id, &junction, NULL);
    return junction;
}

wpt_intersection *junction_selected(Document *document)
{
    return junction_at(document, selection_get_single(document_get_selection(document)));
}

wpt_id junction_ruling_signal(Document *document, wpt_id id)
{
    g_autoptr(wpt_intersection) junction = junction_at(document, id);
    return junction && junction->signal_count > 0 ? junction->signal_ids[0] : id;
}

size_t junction_shown_phase(Document *document, const wpt_intersection *junction)
{
    size_t number = document_get_options(document)->phase_number;
    return number > 0 && number <= junction->phase_count ? number - 1 : WPT_NO_INDEX;
}

void junction_drop_stand_ins(wpt_intersection *junction, size_t count)
{
    while (junction->own_phase_count > 0 &&
           junction->phase_count > MAX(junction->own_phase_count, count))
        wpt_intersection_remove_phase(junction, junction->phase_count - 1);
}

wpt_status junction_toggle_green(Document *document, wpt_intersection *junction, size_t turn,
                                 size_t phase, wpt_error *error)
{
    junction_drop_stand_ins(junction, phase + 1);
    junction->turns[turn].phases ^= UINT64_C(1) << phase;
    return wpt_network_set_plan(document_get_network(document), junction, error);
}

wpt_turn junction_far_side(Document *document)
{
    return query_settings(document).drive == WPT_DRIVE_LEFT ? WPT_TURN_RIGHT : WPT_TURN_LEFT;
}

GreenKind junction_green(Document *document, const wpt_intersection *junction, size_t turn,
                         size_t phase)
{
    if (!(junction->turns[turn].phases >> phase & 1))
        return GREEN_NONE;
    wpt_clash clash = wpt_intersection_phase_clash(junction, turn, phase);
    if (clash == WPT_CLASH_CROSSING)
        return GREEN_CONFLICTING;
    return clash == WPT_CLASH_ONCOMING &&
                   junction->turns[turn].direction == junction_far_side(document)
               ? GREEN_PERMITTED
               : GREEN_PROTECTED;
}

const char *compass_point(double x, double y)
{
    static const char *const names[] = {
        NC_("compass", "E"), NC_("compass", "NE"), NC_("compass", "N"), NC_("compass", "NW"),
        NC_("compass", "W"), NC_("compass", "SW"), NC_("compass", "S"), NC_("compass", "SE")};
    return g_dpgettext2(NULL, "compass", names[(lround(atan2(y, x) / (G_PI / 4)) + 8) % 8]);
}

const char *junction_bearing(const wpt_leg *approach)
{
    return compass_point(-approach->direction_x, -approach->direction_y);
}
