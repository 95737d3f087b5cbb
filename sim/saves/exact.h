/* Which exact states this build can use. */
#ifndef SIM_SAVES_EXACT_H
#define SIM_SAVES_EXACT_H

/*
 * An exact state is used only by a build that has the same number here. It is the checksum of the
 * exact states of some test scenes, so tests/saves/format.c fails once their layout or their
 * meaning has changed. `./dev pin` writes the new number.
 */
#define EXACT_STATE_EDITION 0x175c3dc4a230005cU

#endif
