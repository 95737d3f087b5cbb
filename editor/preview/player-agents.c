/* The player's agents: their poses at the moment on show, and meddling with them. */
#include "preview/player-private.h"

static void read_poses(WpPlayer *self)
{
    const double time = self->now;
    if (time != self->poses_time) {
        GArray *spare = self->earlier_poses;
        self->earlier_poses = self->poses;
        self->poses = spare;
        self->poses_time = time;
    }
    const double blend = self->pace == WP_PACE_PLAYING ? 1 - (time - self->target) / self->step : 1;
    wp_read_poses(self->run.sim, CLAMP(blend, 0, 1), self->poses);
}

const wpt_pose *wp_player_get_poses(WpPlayer *self, size_t *count)
{
    if (!self->run.bake)
        g_array_set_size(self->poses, 0);
    else if (self->run.sim && !self->poses_current)
        read_poses(self);
    self->poses_current = true;
    *count = self->poses->len;
    return (const wpt_pose *)(void *)self->poses->data;
}

const wpt_pose *wp_player_find_pose(WpPlayer *self, wpt_agent_id agent)
{
    size_t count = 0;
    const wpt_pose *poses = wp_player_get_poses(self, &count);
    for (size_t i = 0; i < count && agent != WPT_NO_AGENT; i++)
        if (poses[i].id == agent)
            return &poses[i];
    return NULL;
}

void wp_player_fill_view(WpPlayer *self, WpTrafficView *view)
{
    size_t count = 0;
    wp_player_get_poses(self, &count);
    view->sim = self->run.sim;
    view->light_blocks = self->light_blocks;
    view->types = self->run.bake->types;
    view->poses = self->poses;
    view->earlier_poses = self->earlier_poses;
    view->time = self->target;
}

bool wp_player_send(WpPlayer *self, wpt_agent_id agent, wpt_id destination)
{
    wpt_error error;
    return wp_player_may_meddle(self) &&
           wp_player_finish_meddling(
               self, wpt_sim_set_destination(self->run.sim, agent, destination, &error), &error);
}

bool wp_player_move(WpPlayer *self, wpt_agent_id agent, wpt_point position)
{
    wpt_error error;
    return wp_player_may_meddle(self) &&
           wp_player_finish_meddling(
               self, wpt_sim_move_agent(self->run.sim, agent, position, &error), &error);
}

bool wp_player_remove(WpPlayer *self, wpt_agent_id agent)
{
    wpt_error error;
    const wpt_pose *pose = wp_player_find_pose(self, agent);
    if (!pose || !wp_player_may_meddle(self))
        return false;
    self->run.removed[pose->type]++;
    return wp_player_finish_meddling(self, wpt_sim_remove_agent(self->run.sim, agent, &error),
                                     &error);
}

int32_t wp_player_count_removed(WpPlayer *self)
{
    int32_t count = 0;
    for (size_t type = 0; type < WPT_MAX_AGENT_TYPES; type++)
        count += self->run.removed[type];
    return count;
}
