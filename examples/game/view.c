/* Draws the game from above. Everything is a box or a disc, given in metres with y up. */
#include "view.h"

#include <math.h>

#define PIXELS_PER_METRE 8.0

enum {
    DISC_CORNERS = 16,
    GRASS = 0x7fa86b,
    PLAYER = 0xffd23c,
    GLASS = 0x1d2733,
};

typedef struct {
    SDL_Renderer *renderer;
    const Game *game;
    int width, height; /* pixels */
    wpt_kind kind;     /* of the ways that are being drawn */
} View;

static SDL_Vertex vertex(const View *view, double x, double y, uint32_t colour)
{
    wpt_point centre = view->game->player.position;
    return (SDL_Vertex){
        .position = {(float)(view->width / 2.0 + (x - centre.x) * PIXELS_PER_METRE),
                     (float)(view->height / 2.0 - (y - centre.y) * PIXELS_PER_METRE)},
        .color = {(Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour, SDL_ALPHA_OPAQUE},
    };
}

static void fill_convex(const View *view, const SDL_Vertex *corners, int count)
{
    for (int i = 2; i < count; i++) {
        const int triangle[] = {0, i - 1, i};
        SDL_RenderGeometry(view->renderer, NULL, corners, count, triangle, 3);
    }
}

static void draw_box(const View *view, wpt_point centre, double heading, double length,
                     double width, uint32_t colour)
{
    SDL_Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        double ahead = i < 2 ? length / 2 : -length / 2;
        double left = i == 1 || i == 2 ? width / 2 : -width / 2;
        corners[i] = vertex(view, centre.x + ahead * cos(heading) - left * sin(heading),
                            centre.y + ahead * sin(heading) + left * cos(heading), colour);
    }
    fill_convex(view, corners, 4);
}

static void draw_disc(const View *view, wpt_point centre, double radius, uint32_t colour)
{
    SDL_Vertex corners[DISC_CORNERS];
    for (int i = 0; i < DISC_CORNERS; i++) {
        double angle = 2 * M_PI * i / DISC_CORNERS;
        corners[i] =
            vertex(view, centre.x + radius * cos(angle), centre.y + radius * sin(angle), colour);
    }
    fill_convex(view, corners, DISC_CORNERS);
}

static void draw_vehicle(const View *view, wpt_point centre, double heading, double length,
                         double width, uint32_t colour)
{
    draw_box(view, centre, heading, length, width, colour);
    centre.x += cos(heading) * length / 4;
    centre.y += sin(heading) * length / 4;
    draw_box(view, centre, heading, 0.7, width * 0.8, GLASS);
}

static bool draw_link(wpt_id from, wpt_id to, void *data)
{
    static const uint32_t colours[] = {0x4a4f57, 0xcfc6b4, 0x5b9bd0}; /* by kind */
    const View *view = data;
    const wpt_network *network = view->game->network;
    wpt_link link;
    if (!wpt_network_get_link(network, from, to, &link, sizeof link) || link.kind != view->kind)
        return true;
    wpt_point a = wpt_network_to_metres(network, wpt_network_position(network, from));
    wpt_point b = wpt_network_to_metres(network, wpt_network_position(network, to));
    double width = link.width * wpt_network_scale(network);
    draw_box(view, (wpt_point){(a.x + b.x) / 2, (a.y + b.y) / 2, 0}, atan2(b.y - a.y, b.x - a.x),
             hypot(b.x - a.x, b.y - a.y), width, colours[link.kind]);
    draw_disc(view, a, width / 2, colours[link.kind]);
    draw_disc(view, b, width / 2, colours[link.kind]);
    return true;
}

static void draw_ways(View *view, wpt_kind kind)
{
    wpt_network *network = view->game->network;
    wpt_point centre = wpt_network_from_metres(network, view->game->player.position);
    double reach = fmax(view->width, view->height) / PIXELS_PER_METRE / wpt_network_scale(network);
    wpt_rect area = {centre.x - reach, centre.y - reach, centre.x + reach, centre.y + reach};
    view->kind = kind;
    wpt_network_links_in(network, area, draw_link, view);
}

static void draw_agents(const View *view, wpt_kind kind)
{
    const Game *game = view->game;
    for (size_t i = 0; i < game->pose_count; i++) {
        const wpt_pose *pose = &game->poses[i];
        wpt_agent_type type;
        if (pose->kind != kind || pose->state == WPT_STATE_INSIDE ||
            pose->state == WPT_STATE_AWAY ||
            !wpt_network_get_agent_type(game->network, pose->type, &type, sizeof type))
            continue;
        if (kind == WPT_KIND_FOOTPATH)
            draw_disc(view, pose->position, type.width / 2, type.colour);
        else
            draw_vehicle(view, pose->position, pose->heading, type.length, type.width, type.colour);
    }
}

static void draw_lights(const View *view)
{
    static const uint32_t colours[] = {0xe0382e, 0xffb000, 0x2fd08a}; /* by wpt_colour */
    for (size_t i = 0; i < view->game->light_count; i++) {
        const wpt_light *light = &view->game->lights[i];
        if (light->kind == WPT_KIND_ROAD)
            draw_box(view, light->position, light->heading, 0.5, light->width,
                     colours[light->colour]);
    }
}

void draw_game(SDL_Renderer *renderer, const Game *game)
{
    View view = {.renderer = renderer, .game = game};
    SDL_GetRendererOutputSize(renderer, &view.width, &view.height);
    SDL_SetRenderDrawColor(renderer, GRASS >> 16, GRASS >> 8 & 0xff, GRASS & 0xff,
                           SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer);

    draw_ways(&view, WPT_KIND_WATERWAY);
    draw_agents(&view, WPT_KIND_WATERWAY); /* boats pass under bridges */
    draw_ways(&view, WPT_KIND_FOOTPATH);
    draw_ways(&view, WPT_KIND_ROAD);
    draw_lights(&view);
    draw_agents(&view, WPT_KIND_ROAD);
    draw_agents(&view, WPT_KIND_FOOTPATH);
    draw_vehicle(&view, game->player.position, game->player.heading, PLAYER_LENGTH, PLAYER_WIDTH,
                 PLAYER);
    SDL_RenderPresent(renderer);
}
