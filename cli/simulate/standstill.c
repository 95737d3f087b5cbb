/* Finds the longest standstill from the poses alone, so that it checks the simulation's own word.
 */
#include "standstill.h"

#include <glib.h>

bool standstill_start(Standstill *standstill, const wpt_pose *poses, size_t count)
{
    *standstill = (Standstill){
        .anchors = g_try_new(Anchor, count + 1),
        .count = count,
        .agent = WPT_NO_AGENT,
    };
    if (!standstill->anchors)
        return false;
    for (size_t i = 0; i < count; i++)
        standstill->anchors[i] = (Anchor){poses[i].position.x, poses[i].position.y, 0};
    return true;
}

static void note_end(Standstill *standstill, const Anchor *anchor, wpt_agent_id agent)
{
    if (standstill->time - anchor->since > standstill->seconds) {
        standstill->seconds = standstill->time - anchor->since;
        standstill->agent = agent;
        standstill->place = *anchor;
    }
}

void standstill_update(Standstill *standstill, double time, const wpt_pose *poses)
{
    for (size_t i = 0; i < standstill->count; i++) {
        const wpt_pose *pose = &poses[i];
        Anchor *anchor = &standstill->anchors[i];
        double dx = pose->position.x - anchor->x;
        double dy = pose->position.y - anchor->y;
        bool unseen = pose->state == WPT_STATE_INSIDE || pose->state == WPT_STATE_AWAY;
        if (dx * dx + dy * dy > 1 || unseen) {
            note_end(standstill, anchor, pose->id);
            *anchor = (Anchor){pose->position.x, pose->position.y, time};
        }
    }
    standstill->time = time;
}

void standstill_finish(Standstill *standstill, const wpt_pose *poses)
{
    for (size_t i = 0; i < standstill->count; i++)
        note_end(standstill, &standstill->anchors[i], poses[i].id);
}

void standstill_clear(Standstill *standstill)
{
    g_clear_pointer(&standstill->anchors, g_free);
}
