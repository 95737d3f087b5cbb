/* Finding an agent, and saying what it is doing. */
#include "preview/analysis/inspect.h"

#include "paint/traffic/veil.h"

#include <glib/gi18n.h>

static const double pick_pixels = 6;

/* Metres from the agent's footprint; below 0 within it. */
static double distance_to_body(const wpt_pose *pose, const wpt_agent_type *type, vector point)
{
    const vector offset = {point.x - pose->position.x, point.y - pose->position.y};
    const vector forward = {cosf(pose->heading), sinf(pose->heading)};
    return fmax(fabs(vector_dot(forward, offset)) - type->length / 2,
                fabs(vector_cross(forward, offset)) - type->width / 2);
}

wpt_agent_id wp_pick_agent(WpPlayer *player, wpt_network *network, const WpCamera *camera,
                           const WpPaintOptions *options, vector at)
{
    const WpCamera metric = wp_metric_camera(camera);
    const vector point = wp_camera_to_world(&metric, at);
    size_t count = 0;
    const wpt_pose *poses = wp_player_get_poses(player, &count);
    wpt_agent_id best = WPT_NO_AGENT;
    double nearest = pick_pixels / metric.zoom;
    for (size_t i = 0; i < count; i++) {
        const double distance =
            distance_to_body(&poses[i], &wp_player_get_bake(player)->types[poses[i].type], point);
        if (distance < nearest && wp_pose_is_seen(&poses[i]) &&
            !wp_paint_hides_agent(network, options, &poses[i])) {
            nearest = distance;
            best = poses[i].id;
        }
    }
    return best;
}

size_t wp_wait_chain(const wpt_sim *sim, wpt_agent_id agent, wpt_agent_id *chain, size_t capacity)
{
    size_t count = 0;
    wpt_agent details;
    while (sim && count < capacity && wpt_sim_get_agent(sim, agent, &details, sizeof details)) {
        chain[count++] = agent;
        for (size_t i = 0; i + 1 < count; i++)
            if (chain[i] == agent)
                return count;
        agent = details.waits_for;
    }
    return count;
}

const char *wp_describe_type(const wpt_agent_type *type, size_t index)
{
    static const char *const built_in[WPT_BUILT_IN_TYPES] = {
        [WPT_TYPE_CAR] = N_("Car"),
        [WPT_TYPE_BUS] = N_("Bus"),
        [WPT_TYPE_PEDESTRIAN] = N_("Pedestrian"),
        [WPT_TYPE_BOAT] = N_("Boat"),
    };
    return index < WPT_BUILT_IN_TYPES ? _(built_in[index]) : type->name;
}

const char *wp_describe_state(wpt_state state)
{
    static const char *const texts[] = {
        [WPT_STATE_MOVING] = N_("Moving"),
        [WPT_STATE_WAITING] = N_("Waiting"),
        [WPT_STATE_STOPPED] = N_("At a stop"),
        [WPT_STATE_INSIDE] = N_("In a building"),
        [WPT_STATE_AWAY] = N_("Away, until there is room at a start"),
        [WPT_STATE_HANDED_OVER] = N_("Out of the driver's control"),
    };
    return (size_t)state < G_N_ELEMENTS(texts) ? _(texts[state]) : "";
}

const char *wp_describe_wait(wpt_wait wait)
{
    static const char *const texts[] = {
        [WPT_WAIT_QUEUE] = N_("It is behind the one ahead"),
        [WPT_WAIT_CROSSING] = N_("Another vehicle is in its path"),
        [WPT_WAIT_PRIORITY] = N_("Another has right of way, or came first"),
        [WPT_WAIT_ROOM] = N_("There is no room on the other side"),
        [WPT_WAIT_SIGNAL] = N_("The light is not green"),
        [WPT_WAIT_STOP] = N_("It halts at a stop"),
        [WPT_WAIT_BUILDING] = N_("It spends time in a building"),
        [WPT_WAIT_PEDESTRIANS] = N_("People are crossing"),
        [WPT_WAIT_TRAFFIC] = N_("Vehicles have yet to give way"),
        [WPT_WAIT_BODY] = N_("Something is in its way"),
        [WPT_WAIT_CLOSED] = N_("Every way on is closed"),
    };
    return wait != WPT_WAIT_NONE && (size_t)wait < G_N_ELEMENTS(texts) ? _(texts[wait]) : NULL;
}

char *wp_describe_agent(WpPlayer *player, wpt_agent_id agent)
{
    const wpt_pose *pose = wp_player_find_pose(player, agent);
    if (!pose)
        return g_strdup("");
    return g_strdup_printf(
        "%s %u", wp_describe_type(&wp_player_get_bake(player)->types[pose->type], pose->type),
        agent);
}

char *wp_describe_waypoint(const wpt_network *network, wpt_id id)
{
    wpt_waypoint waypoint;
    if (wpt_network_get_waypoint(network, id, &waypoint, sizeof waypoint) && *waypoint.name)
        return g_strdup_printf("%s (%d)", waypoint.name, id);
    return g_strdup_printf(_("Waypoint %d"), id);
}

char *wp_describe_clock(double seconds)
{
    const long whole = (long)(seconds + 1e-6);
    return g_strdup_printf("%ld:%02ld:%02ld", whole / 3600, whole / 60 % 60, whole % 60);
}

char *wp_describe_duration(double seconds)
{
    const long whole = lround(seconds);
    if (whole >= 3600)
        return g_strdup_printf(_("%ld h %ld min"), whole / 3600, whole / 60 % 60);
    if (whole >= 60)
        return g_strdup_printf(_("%ld min %ld s"), whole / 60, whole % 60);
    return g_strdup_printf(_("%ld s"), whole);
}

char *wp_describe_distance(double metres)
{
    return metres >= 1000 ? g_strdup_printf(_("%.2f km"), metres / 1000)
                          : g_strdup_printf(_("%.0f m"), metres);
}

char *wp_describe_share(double share)
{
    return g_strdup_printf(_("%.0f%%"), 100 * share);
}

char *wp_describe_population(WpPlayer *player)
{
    const WpBake *bake = wp_player_get_bake(player);
    if (!bake || wp_player_is_driving(player))
        return NULL;
    if (wp_player_get_order_fault(player))
        return g_strdup(wp_player_get_order_fault(player));
    size_t count = 0;
    wp_player_get_poses(player, &count);
    const unsigned long present = count;
    if (bake->counts_chosen && present == 0)
        return g_strdup(_("There is nowhere for an agent to go yet. Draw a longer path."));
    if (bake->counts_chosen)
        return g_strdup_printf(
            ngettext("No numbers are set, so the preview shows %lu agent of its own.",
                     "No numbers are set, so the preview shows %lu agents of its own.", present),
            present);
    long asked = 0;
    for (size_t type = 0; type < bake->type_count; type++)
        asked += bake->types[type].count;
    if ((long)present + wp_player_count_removed(player) >= asked)
        return NULL;
    return g_strdup_printf(_("There is room for only %lu of the %ld agents."), present, asked);
}
