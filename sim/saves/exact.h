/* Which exact states this build can use. */
#ifndef SIM_SAVES_EXACT_H
#define SIM_SAVES_EXACT_H

/*
 * An exact state is used only by a build that has the same number here. It is the checksum of the
 * exact states of some test scenes, so tests/saves/format.c fails, and gives the new number, once
 * their layout or their meaning has changed.
 */
#define EXACT_STATE_EDITION 0x1U

#endif
