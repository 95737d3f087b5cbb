/* Tells which agents are out of sight. A pose names no link, so the nearest one stands in. */
#include "paint/traffic/veil.h"

#include <glib.h>
#include <math.h>

/* Metres: how far an agent may be from its link's centre line, and above or below its ends. */
static const double reach = 30;
static const double height_slack = 1;
/* An answer holds until the agent has moved this many metres, and this many pixels. */
static const double stale_metres = 1;
static const double stale_pixels = 2;

typedef struct {
    wpt_point position;
    bool known, hidden;
} Answer;

struct WpVeil {
    wpt_network *network;
    const WpPaintOptions *options;
    const void *epoch;
    uint64_t hidden_groups; /* a hash of their ids; 0 if there are none */
    double stale_distance;
    GArray *answers; /* by the index of the pose */
};

typedef struct {
    const wpt_network *network;
    wpt_kind kind;
    double z, slack; /* the file's units */
} Search;

static bool could_carry(wpt_id from, wpt_id to, void *data)
{
    const Search *search = data;
    const double start = wpt_network_position(search->network, from).z;
    const double end = wpt_network_position(search->network, to).z;
    wpt_link link;
    return search->z >= fmin(start, end) - search->slack &&
           search->z <= fmax(start, end) + search->slack &&
           wpt_network_get_link(search->network, from, to, &link, sizeof link) &&
           link.kind == search->kind;
}

static bool is_in_hidden_group(const wpt_network *network, wpt_id id)
{
    wpt_waypoint waypoint;
    wpt_group group;
    return wpt_network_get_waypoint(network, id, &waypoint, sizeof waypoint) &&
           wpt_network_get_group(network, waypoint.group, &group, sizeof group) && group.hidden;
}

static bool is_on_hidden_way(wpt_network *network, const wpt_pose *pose)
{
    const double scale = wpt_network_scale(network);
    const wpt_point at = wpt_network_from_metres(network, pose->position);
    Search search = {network, (wpt_kind)pose->kind, at.z, height_slack / scale};
    wpt_link_place place;
    return wpt_network_nearest_link(network, at.x, at.y, reach / scale, could_carry, &search,
                                    &place) &&
           (is_in_hidden_group(network, place.from) || is_in_hidden_group(network, place.to));
}

static bool is_at_hidden_height(const wpt_network *network, const WpPaintOptions *options,
                                wpt_point metres)
{
    return options->hide_from <= options->hide_to &&
           wp_paint_hides_height(options, metres.z / wpt_network_scale(network));
}

bool wp_paint_hides_agent(wpt_network *network, const WpPaintOptions *options, const wpt_pose *pose)
{
    return is_at_hidden_height(network, options, pose->position) || is_on_hidden_way(network, pose);
}

WpVeil *wp_veil_new(void)
{
    WpVeil *veil = g_new0(WpVeil, 1);
    veil->answers = g_array_new(FALSE, TRUE, sizeof(Answer));
    return veil;
}

void wp_veil_free(WpVeil *veil)
{
    g_array_unref(veil->answers);
    g_free(veil);
}

static uint64_t hash_hidden_groups(const wpt_network *network)
{
    uint64_t hash = 0;
    wpt_group group;
    for (size_t i = 0;
         wpt_network_get_group(network, wpt_network_group_id_at(network, i), &group, sizeof group);
         i++)
        if (group.hidden)
            hash = (hash * UINT64_C(0x9E3779B97F4A7C15) + 2 * (uint64_t)group.id) | 1;
    return hash;
}

void wp_veil_begin(WpVeil *veil, wpt_network *network, const WpPaintOptions *options,
                   const WpCamera *camera, const void *epoch, size_t agents)
{
    const uint64_t hidden_groups = hash_hidden_groups(network);
    if (hidden_groups != veil->hidden_groups || epoch != veil->epoch)
        g_array_set_size(veil->answers, 0);
    *veil = (WpVeil){network,
                     options,
                     epoch,
                     hidden_groups,
                     fmax(stale_metres, stale_pixels / wp_camera_pixels_per_metre(camera)),
                     veil->answers};
    g_array_set_size(veil->answers, hidden_groups ? (guint)agents : 0);
}

bool wp_veil_hides_agent(WpVeil *veil, size_t index, const wpt_pose *pose)
{
    if (is_at_hidden_height(veil->network, veil->options, pose->position))
        return true;
    if (!veil->hidden_groups)
        return false;
    Answer *answer = &g_array_index(veil->answers, Answer, index);
    const double moved =
        fabs(pose->position.x - answer->position.x) + fabs(pose->position.y - answer->position.y);
    if (!answer->known || moved > veil->stale_distance)
        *answer = (Answer){pose->position, true, is_on_hidden_way(veil->network, pose)};
    return answer->hidden;
}

bool wp_veil_hides_light(const WpVeil *veil, const wpt_light *light)
{
    return is_at_hidden_height(veil->network, veil->options, light->position) ||
           (veil->hidden_groups && is_in_hidden_group(veil->network, light->waypoint));
}
