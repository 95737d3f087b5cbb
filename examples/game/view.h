/* Draws the game from above, with the player in the middle. */
#pragma once

#include "game.h"

#include <SDL.h>

void draw_game(SDL_Renderer *renderer, const Game *game);
