/* The designer meddles with the player's agents: sends, moves, removes and drives. */
#include "preview/player/private.h"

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

bool wp_player_set_siren(WpPlayer *self, wpt_agent_id agent, bool is_on)
{
    wpt_error error;
    return wp_player_may_meddle(self) &&
           wp_player_finish_meddling(self, wpt_sim_set_siren(self->run.sim, agent, is_on, &error),
                                     &error);
}

const char *wp_player_get_order_fault(WpPlayer *self)
{
    return self->run.order_fault.status != WPT_OK ? self->run.order_fault.message : NULL;
}

int32_t wp_player_count_removed(WpPlayer *self)
{
    int32_t count = 0;
    for (size_t type = 0; type < WPT_MAX_AGENT_TYPES; type++)
        count += self->run.removed[type];
    return count;
}

void wp_player_steer(WpPlayer *self, WpControls controls)
{
    self->drive.controls = controls;
    self->drive.has_been_steered |= controls.throttle != 0 || controls.steering != 0;
}

bool wp_player_is_driving(WpPlayer *self)
{
    return self->driving != WP_DRIVING_NOT;
}

const WpDrive *wp_player_get_drive(WpPlayer *self)
{
    return self->driving == WP_DRIVING_NOW ? &self->drive : NULL;
}
