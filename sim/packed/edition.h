/* Which packed bakes this build can use. */
#ifndef SIM_PACKED_EDITION_H
#define SIM_PACKED_EDITION_H

/*
 * A packed map with another number is baked again. It is the checksum of the samples' bakes, so
 * tests/packed/format.c fails once their layout or their values have changed. `./dev pin` writes
 * the new number.
 */
#define BAKE_EDITION 0x5fdc30672c73e093U

#endif
