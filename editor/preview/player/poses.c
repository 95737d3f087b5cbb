/* The poses of the player's agents at the moment on show. */
#include "preview/player/private.h"

static void read_poses(WpPlayer *self)
{
    const double blend =
        self->pace == WP_PACE_PLAYING ? 1 - (self->now - self->target) / self->step : 1;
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
    view->time = self->target;
}
