/* Draws the game from above. Everything is a box or a disc, given in metres with y up. */
#include "view.h"

#include <math.h>

enum {
    DISC_CORNERS = 16,
    GRASS = 0x7fa86b,
    PLAYER = 0xffd23c,
    GLASS = 0x1d2733,
    BRAKE_LIGHT = 0xff2a1a,
    INDICATOR = 0xffb000,
    SIREN = 0x2673ff,
    HORN = 0xffffff,
};

typedef struct {
    SDL_Renderer *renderer;
    const Game *game;
    int width, height; /* pixels */
    double metre;      /* in pixels */
    wpt_kind kind;     /* of the ways that are being drawn */
} View;

static SDL_Vertex vertex(const View *view, double x, double y, uint32_t colour)
{
    wpt_point centre = view->game->player.position;
    return (SDL_Vertex){
        .position = {(float)(view->width / 2.0 + (x - centre.x) * view->metre),
                     (float)(view->height / 2.0 - (y - centre.y) * view->metre)},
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
    double reach = fmax(view->width, view->height) / view->metre / wpt_network_scale(network);
    wpt_rect area = {centre.x - reach, centre.y - reach, centre.x + reach, centre.y + reach};
    view->kind = kind;
    wpt_network_links_in(network, area, draw_link, view);
}

static void draw_lamp(const View *view, const wpt_pose *pose, double ahead, double left,
                      uint32_t colour)
{
    double east = cosf(pose->heading), north = sinf(pose->heading);
    draw_disc(view,
              (wpt_point){pose->position.x + ahead * east - left * north,
                          pose->position.y + ahead * north + left * east, 0},
              0.35, colour);
}

static void draw_cues(const View *view, const wpt_pose *pose, const wpt_agent_type *type)
{
    bool blinks_on = fmod(wpt_sim_time(view->game->sim) * 1.5 + pose->variant / 65536.0, 1) < 0.5;
    for (int side = -1; side <= 1; side += 2) {
        if (pose->cues & WPT_CUE_BRAKE_LIGHTS)
            draw_lamp(view, pose, -type->length / 2, side * type->width / 4, BRAKE_LIGHT);
        for (int end = -1; end <= 1 && blinks_on; end += 2)
            if (pose->cues & (side > 0 ? WPT_CUE_LEFT_INDICATOR : WPT_CUE_RIGHT_INDICATOR))
                draw_lamp(view, pose, end * type->length / 2, side * type->width / 2, INDICATOR);
    }
    if (pose->cues & WPT_CUE_SIREN)
        draw_lamp(view, pose, 0, blinks_on ? 0.4 : -0.4, SIREN);
    if (pose->cues & WPT_CUE_HORN)
        draw_lamp(view, pose, type->length / 2 + 0.7, 0, HORN);
}

static void draw_agents(const View *view, wpt_kind kind)
{
    const Game *game = view->game;
    for (size_t i = 0; i < game->pose_count; i++) {
        const wpt_pose *pose = &game->poses[i];
        wpt_agent_type type;
        if (pose->kind != kind ||
            !wpt_network_get_agent_type(game->network, pose->type, &type, sizeof type))
            continue;
        if (kind == WPT_KIND_FOOTPATH)
            draw_disc(view, pose->position, type.width / 2, type.colour);
        else
            draw_vehicle(view, pose->position, pose->heading, type.length, type.width, type.colour);
        draw_cues(view, pose, &type);
    }
}

static void draw_lights(const View *view)
{
    static const uint32_t colours[] = {0xe0382e, 0xffb000, 0x2fd08a}; /* by wpt_colour */
    for (size_t i = 0; i < view->game->light_count; i++) {
        const wpt_light *light = &view->game->lights[i];
        if (light->kind != WPT_KIND_WATERWAY)
            draw_box(view, light->position, light->heading,
                     light->kind == WPT_KIND_ROAD ? 0.5 : 0.25, light->width,
                     colours[light->colour]);
    }
}

void draw_game(SDL_Renderer *renderer, const Game *game)
{
    View view = {.renderer = renderer, .game = game};
    SDL_GetRendererOutputSize(renderer, &view.width, &view.height);
    view.metre = hypot(view.width, view.height) / 2 / SIGHT;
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
