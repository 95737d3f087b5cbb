/* Turns GTK's pointer events into moves of the camera and into the canvas's "pointer" signal. */
#pragma once

#include "canvas/canvas.h"

/* What it adds lasts as long as the canvas. */
void wp_canvas_attach_input(WpCanvas *canvas);
