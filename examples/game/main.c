/*
 * A small game: drive with the arrow keys among traffic that lives round you.
 *
 *     cc *.c $(pkg-config --cflags --libs waypoint-sim sdl2) -lm -o drive && ./drive town.xml
 *
 * With a number of seconds after the file, it plays itself and reports. A third argument is the
 * throttle that it holds, from -1 to 1; without it the player stays parked.
 */
#include "view.h"

#include <stdio.h>
#include <stdlib.h>

static bool wants_to_quit(void)
{
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_QUIT ||
            (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE))
            return true;
    }
    return false;
}

static void play(Game *game, SDL_Window *window, SDL_Renderer *renderer)
{
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    Uint64 last = SDL_GetTicks64();
    size_t shown = SIZE_MAX;
    while (!wants_to_quit()) {
        Uint64 now = SDL_GetTicks64();
        Controls controls = {
            .throttle = keys[SDL_SCANCODE_UP] - keys[SDL_SCANCODE_DOWN],
            .steering = keys[SDL_SCANCODE_LEFT] - keys[SDL_SCANCODE_RIGHT],
        };
        game_update(game, controls, (double)(now - last) / 1000);
        last = now;
        draw_game(renderer, game);

        size_t held_up = game_count_held_up(game);
        if (held_up != shown) {
            char title[80];
            snprintf(title, sizeof title, "Drive with the arrow keys. Waiting for you: %zu",
                     held_up);
            SDL_SetWindowTitle(window, title);
            shown = held_up;
        }
        SDL_Delay(1); /* for a display without vertical sync */
    }
}

static void play_alone(Game *game, SDL_Renderer *renderer, double seconds, double throttle)
{
    while (wpt_sim_time(game->sim) < seconds)
        game_update(game, (Controls){.throttle = throttle}, LONGEST_FRAME);
    draw_game(renderer, game);
    printf("Waiting for you: %zu\nCrashes: %zu\n", game_count_held_up(game), game->crashes);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("Usage: drive NETWORK [SECONDS [THROTTLE]]\n", stderr);
        return EXIT_FAILURE;
    }
    static Game game;
    wpt_error error;
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    int status = EXIT_FAILURE;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (!game_start(&game, argv[1], &error)) {
        fprintf(stderr, "%s\n", error.message);
    } else if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
               SDL_CreateWindowAndRenderer(1280, 720, SDL_WINDOW_RESIZABLE, &window, &renderer)) {
        fprintf(stderr, "%s\n", SDL_GetError());
    } else {
        if (argc > 2)
            play_alone(&game, renderer, strtod(argv[2], NULL),
                       argc > 3 ? strtod(argv[3], NULL) : 0);
        else
            play(&game, window, renderer);
        SDL_DestroyRenderer(renderer);
        SDL_DestroyWindow(window);
        status = EXIT_SUCCESS;
    }
    SDL_Quit();
    game_end(&game);
    return status;
}
