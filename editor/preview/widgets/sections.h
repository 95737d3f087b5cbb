/* The Traffic panel's sections, each of which is a file of this folder. */
#pragma once

#include "preview/controls/state.h"

GtkWidget *wp_agent_section_new(WpPreviewUi *ui);
GtkWidget *wp_ways_section_new(WpPreviewUi *ui);
GtkWidget *wp_scene_section_new(WpPreviewUi *ui);
GtkWidget *wp_plot_section_new(WpPreviewUi *ui);
GtkWidget *wp_stress_section_new(WpPreviewUi *ui);
