/* Small networks from a line of text, and ways to look at them. */
#include "libwaypoint/shape/sketch.h"

#include <stdio.h>
#include <stdlib.h>

wpt_network *network;
wpt_error error;

static char *remembered;

void use_network(wpt_network *replacement)
{
    wpt_network_free(network);
    network = replacement;
}

static const char *add_point(const char *text)
{
    wpt_waypoint point;
    char *rest;
    wpt_waypoint_defaults(&point, sizeof point);
    if (*text == 'f' || *text == 'w')
        point.kind = *text++ == 'f' ? WPT_KIND_FOOTPATH : WPT_KIND_WATERWAY;
    point.position.x = strtod(text, &rest);
    point.position.y = strtod(rest + 1, &rest);
    if (*rest == ',')
        point.position.z = strtod(rest + 1, &rest);
    OK(wpt_network_add_waypoint(network, &point, &point.id, &error));
    return rest + strspn(rest, " ");
}

void sketch(const char *points, const char *links)
{
    wpt_network *fresh;
    OK(wpt_network_new(&fresh, &error));
    use_network(fresh);
    while (*points)
        points = add_point(points);
    wpt_id last = WPT_NO_ID;
    for (char joint = ' '; *links;) {
        char *rest;
        wpt_id id = (wpt_id)strtol(links, &rest, 10);
        if (joint != ' ')
            OK(wpt_network_connect(network, last, id, joint == '-', &error));
        last = id;
        joint = *rest;
        links = rest + (joint != '\0');
    }
    wpt_network_keep_history(network, true);
}

void load_text(const char *text)
{
    wpt_network *loaded;
    OK(wpt_network_load_memory(text, strlen(text), NULL, &loaded, &error));
    use_network(loaded);
}

void set_convention(wpt_drive drive, double scale, bool y_down)
{
    wpt_settings settings = {sizeof settings, drive, scale, y_down, ""};
    OK(wpt_network_set_settings(network, &settings, &error));
}

wpt_waypoint waypoint(wpt_id id)
{
    wpt_waypoint found;
    ck_assert_msg(wpt_network_get_waypoint(network, id, &found, sizeof found), "no %d", id);
    return found;
}

wpt_link link_from(wpt_id from, wpt_id to)
{
    wpt_link found;
    ck_assert_msg(wpt_network_get_link(network, from, to, &found, sizeof found), "no %d>%d", from,
                  to);
    return found;
}

wpt_id waypoint_near(double x, double y)
{
    wpt_id id = wpt_network_nearest_waypoint(network, x, y, 1, NULL, NULL);
    ck_assert_msg(id != WPT_NO_ID, "no waypoint near %g, %g", x, y);
    return id;
}

const char *problem_codes(void)
{
    static char codes[1024];
    wpt_problems *problems;
    wpt_problem problem;
    OK(wpt_network_check(network, &problems, &error));
    codes[0] = '\0';
    for (size_t i = 0; wpt_problems_get(problems, i, &problem, sizeof problem); i++) {
        size_t used = strlen(codes);
        snprintf(codes + used, sizeof codes - used, "%s%s", i ? " " : "", problem.code);
    }
    wpt_problems_free(problems);
    return codes;
}

/* The saved text from the first waypoint on, since an undo need not restore the next id. */
static const char *body_of(const char *text)
{
    const char *root = strstr(text, "<waypoints");
    return strchr(root, '>');
}

void remember_state(void)
{
    wpt_free(remembered);
    OK(wpt_network_save_memory(network, &remembered, NULL, &error));
}

static bool state_is_remembered(void)
{
    char *now;
    OK(wpt_network_save_memory(network, &now, NULL, &error));
    bool same = strcmp(body_of(now), body_of(remembered)) == 0;
    wpt_free(now);
    return same;
}

void assert_one_step(void)
{
    ck_assert(!state_is_remembered());
    ck_assert(wpt_network_undo(network));
    assert_unchanged();
    ck_assert(wpt_network_redo(network));
}

void assert_unchanged(void)
{
    ck_assert(state_is_remembered());
}
