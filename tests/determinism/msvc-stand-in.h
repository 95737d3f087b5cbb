/*
 * Lets mingw-w64's headers stand in for Microsoft's, where clang compiles for MSVC's target. They
 * need GCC's macros, which are then taken away, so that our own code takes the branches for MSVC.
 */
#pragma clang system_header

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#undef __GNUC__
#undef __MINGW32__
