/*
 * The floors are about 80% of a good result. With one bus, the floor is at least 70% of what the
 * same scene does without. `./dev soak NAME` measures a scene, to pin it again.
 */
#include "scenes/table.h"

/* clang-format off */
const jam_scene jam_scenes[] = {
/*   name, use, {layout, size, lanes}, {cars, buses, people, boats}, {vehicle trips, walks, wait} */
    {"short-blocks",           ALWAYS,   {lay_blocks, 35, 1},            {300,  0,   0,  0}, {4100,     0, 120}},
    {"short-blocks-light",     SOAK,     {lay_blocks, 45, 1},            {126,  0,   0,  0}, {9300,     0, 120}},
    {"short-blocks-buses",     ALWAYS,   {lay_blocks, 45, 1},            {120,  6,   0,  0}, {8800,     0, 180}},
    {"bottleneck",             SOAK,     {lay_bottleneck, 80, 1},        {300,  0,   0,  0}, {1450,     0, 180}},
    {"bottleneck-buses",       SOAK,     {lay_bottleneck, 80, 1},        {280, 14,   0,  0}, {1750,     0, 240}},
    {"ring-1x13",              ALWAYS,   {lay_roundabout, 13, 1},        { 30,  0,   0,  0}, {2270,     0, 120}},
    {"ring-1x16",              SOAK,     {lay_roundabout, 16, 1},        { 30,  0,   0,  0}, {2600,     0, 120}},
    {"ring-1x16-bus",          SOAK,     {lay_roundabout, 16, 1},        { 30,  1,   0,  0}, {2300,     0, 120}},
    {"ring-1x20",              SOAK,     {lay_roundabout, 20, 1},        { 30,  0,   0,  0}, {2470,     0, 120}},
    {"ring-1x20-bus",          SOAK,     {lay_roundabout, 20, 1},        { 30,  1,   0,  0}, {2190,     0, 120}},
    {"ring-1x35",              SOAK,     {lay_roundabout, 35, 1},        { 40,  0,   0,  0}, {2900,     0, 120}},
    {"ring-1x35-bus",          ALWAYS,   {lay_roundabout, 35, 1},        { 40,  1,   0,  0}, {2800,     0, 120}},
    {"ring-2x20",              SOAK,     {lay_roundabout, 20, 2},        { 40,  0,   0,  0}, {2700,     0, 120}},
    {"ring-2x28",              ALWAYS,   {lay_roundabout, 28, 2},        { 40,  0,   0,  0}, {4500,     0, 120}},
    {"ring-2x28-bus",          ALWAYS,   {lay_roundabout, 28, 2},        { 40,  1,   0,  0}, {3760,     0, 120}},
    {"ring-2x45",              SOAK,     {lay_roundabout, 45, 2},        { 60,  0,   0,  0}, {4700,     0, 120}},
    {"ring-2x45-bus",          SOAK,     {lay_roundabout, 45, 2},        { 60,  1,   0,  0}, {4650,     0, 120}},
    {"arms-1x20",              SOAK,     {lay_bus_roundabout, 20, 1},    { 60,  0,   0,  0}, {2280,     0, 120}},
    {"arms-1x20-bus",          SOAK,     {lay_bus_roundabout, 20, 1},    { 60,  1,   0,  0}, {2150,     0, 120}},
    {"arms-2x20",              SOAK,     {lay_bus_roundabout, 20, 2},    { 80,  0,   0,  0}, {2850,     0, 120}},
    {"arms-2x20-bus",          SOAK,     {lay_bus_roundabout, 20, 2},    { 80,  1,   0,  0}, {2560,     0, 120}},
    {"arms-2x28",              SOAK,     {lay_bus_roundabout, 28, 2},    { 80,  0,   0,  0}, {4200,     0, 120}},
    {"arms-2x28-bus",          ALWAYS,   {lay_bus_roundabout, 28, 2},    { 80,  1,   0,  0}, {3550,     0, 120}},
    {"arms-2x28-buses",        SOAK,     {lay_bus_roundabout, 28, 2},    { 80,  6,   0,  0}, {3200,     0, 180}},
    {"full-loop",              SOAK,     {lay_small_loop, 80, 1},        { 58,  0,   0,  0}, { 520,     0, 120}},
    {"full-loop-mixed",        SOAK,     {lay_small_loop, 80, 1},        { 24,  5,   0,  0}, {2200,     0, 180}},
    {"full-loop-two-buses",    SOAK,     {lay_small_loop, 80, 1},        { 40,  2,   0,  0}, {1300,     0, 120}},
    {"small-loop-mixed",       ALWAYS,   {lay_small_loop, 60, 1},        { 14,  4,   0,  0}, {2000,     0, 180}},
    {"lane-loop-2",            ALWAYS,   {lay_lane_loop, 22, 2},         {170,  0,   0,  0}, {1900,     0, 180}},
    {"lane-loop-2-tight",      SOAK,     {lay_lane_loop, 18, 2},         {120,  0,   0,  0}, {1350,     0, 180}},
    {"lane-loop-3",            SOAK,     {lay_lane_loop, 28, 3},         {190,  0,   0,  0}, {2800,     0, 180}},
    {"lane-loop-buses",        SOAK,     {lay_lane_loop, 45, 2},         {120,  3,   0,  0}, {2350,     0, 180}},
    {"wide-blocks-2",          SOAK,     {lay_blocks, 40, 2},            {450,  0,   0,  0}, {5400,     0, 180}},
    {"wide-blocks-3",          SOAK,     {lay_blocks, 40, 3},            {400,  0,   0,  0}, {8600,     0, 180}},
    {"cul-de-sac",             SOAK,     {lay_cul_de_sac, 35, 1},        { 40,  0,   0,  0}, {3000,     0,  60}},
    {"cul-de-sac-bus",         SOAK,     {lay_cul_de_sac, 35, 1},        { 40,  1,   0,  0}, {2820,     0,  60}},
    {"cul-de-sac-buses",       ALWAYS,   {lay_cul_de_sac, 35, 1},        { 60,  4,   0,  0}, {2100,     0, 180}},
    {"lane-drops",             SOAK,     {lay_lane_drops, 150, 3},       {250,  0,   0,  0}, {2470,     0,  60}},
    {"lane-drops-buses",       ALWAYS,   {lay_lane_drops, 150, 3},       {220, 10,   0,  0}, {2240,     0, 120}},
    {"crossroads-stroll",      SOAK,     {lay_paved_crossroads, 70, 1},  { 10,  0,  60,  0}, { 750,  2020, 120}},
    {"crossroads-crowd",       ALWAYS,   {lay_paved_crossroads, 70, 1},  { 10,  0, 200,  0}, { 570,  6350, 180}},
    {"crossroads-overfull",    SOAK,     {lay_paved_crossroads, 70, 1},  { 10,  0, 600,  0}, { 500,  9700, 300}},
    {"signal-stroll",          SOAK,     {lay_paved_signal, 70, 1},      { 10,  0,  60,  0}, { 640,  1820, 120}},
    {"signal-crowd",           ALWAYS,   {lay_paved_signal, 70, 1},      { 10,  0, 250,  0}, { 480,  6350, 300}},
    {"paved-blocks",           ALWAYS,   {lay_paved_blocks, 70, 1},      { 60,  4, 600,  0}, {1880,  9600, 300}},
    {"counterflow",            SOAK,     {lay_passage, 2, 1},            {  0,  0,  80,  0}, {   0,  3570,  60}},
    {"counterflow-dense",      ALWAYS,   {lay_passage, 2, 1},            {  0,  0, 300,  0}, {   0,  8500, 240}},
    {"footpaths-full",         SOAK,     {lay_footpath_cross, 40, 1},    {  0,  0, 120,  0}, {   0,  6290,  60}},
    {"footpaths-overfull",     ALWAYS,   {lay_footpath_cross, 40, 1},    {  0,  0, 400,  0}, {   0,  8800, 240}},
    {"canals",                 ALWAYS,   {lay_canals, 150, 1},           {  0,  0,   0, 40}, {1080,     0,  90}},
};
/* clang-format on */

const size_t jam_scene_count = sizeof jam_scenes / sizeof *jam_scenes;
