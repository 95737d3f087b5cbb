/* Finds the longest standstill from the poses alone, so that it checks the simulation's own word.
 */
#include "standstill.h"

#include <glib.h>

/* The parts of a metre in which an anchor lies. They wrap round 128 m away, beyond any step. */
#define PARTS 256

static uint16_t in_parts(double metres)
{
    return (uint16_t)(int64_t)(metres * PARTS);
}

static int32_t parts_from(uint16_t anchor, double metres)
{
    return (int16_t)(in_parts(metres) - anchor);
}

static uint32_t hundredths(double seconds)
{
    return (uint32_t)(uint64_t)(seconds * 100 + 0.5);
}

bool standstill_init(Standstill *standstill, size_t agents)
{
    *standstill = (Standstill){.anchors = g_try_new(Anchor, agents + 1), .agent = WPT_NO_AGENT};
    return standstill->anchors != NULL;
}

void standstill_start(Standstill *standstill, const PoseBatch *batch)
{
    for (size_t i = 0; i < batch->count; i++) {
        wpt_point at = batch->poses[i].position;
        standstill->anchors[batch->first + i] = (Anchor){in_parts(at.x), in_parts(at.y), 0};
    }
}

static void note_end(Standstill *standstill, const Anchor *anchor, double time,
                     const wpt_pose *pose)
{
    double seconds = (hundredths(time) - anchor->since) / 100.0;
    if (seconds > standstill->seconds) {
        standstill->seconds = seconds;
        standstill->agent = pose->id;
        standstill->place.x =
            pose->position.x - (double)parts_from(anchor->x, pose->position.x) / PARTS;
        standstill->place.y =
            pose->position.y - (double)parts_from(anchor->y, pose->position.y) / PARTS;
        standstill->place.since = anchor->since / 100.0;
    }
}

void standstill_update(Standstill *standstill, double before, double time, const PoseBatch *batch)
{
    const wpt_pose *poses = batch->poses;
    uint32_t now = hundredths(time);
    uint32_t notable = hundredths(standstill->seconds);
    for (size_t i = 0; i < batch->count; i++) {
        Anchor *anchor = &standstill->anchors[batch->first + i];
        int64_t dx = parts_from(anchor->x, poses[i].position.x);
        int64_t dy = parts_from(anchor->y, poses[i].position.y);
        bool unseen = (poses[i].state == WPT_STATE_INSIDE) | (poses[i].state == WPT_STATE_AWAY);
        bool moved = (dx * dx + dy * dy > (int64_t)PARTS * PARTS) | unseen;
        if ((now - anchor->since > notable) & moved)
            note_end(standstill, anchor, before, &poses[i]);
        /* Who moves cannot be foreseen, so none of this is a branch. */
        anchor->x = (uint16_t)(anchor->x + moved * dx);
        anchor->y = (uint16_t)(anchor->y + moved * dy);
        anchor->since += moved * (now - anchor->since);
    }
}

void standstill_finish(Standstill *standstill, double time, const PoseBatch *batch)
{
    for (size_t i = 0; i < batch->count; i++)
        note_end(standstill, &standstill->anchors[batch->first + i], time, &batch->poses[i]);
}

void standstill_clear(Standstill *standstill)
{
    g_clear_pointer(&standstill->anchors, g_free);
}
