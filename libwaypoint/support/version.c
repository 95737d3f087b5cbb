/* The library's version. */
#include <waypoint/base.h>

#define QUOTED(text) #text
#define DOTTED(major, minor, patch) QUOTED(major) "." QUOTED(minor) "." QUOTED(patch)

const char *wpt_version(void)
{
    return DOTTED(WPT_VERSION_MAJOR, WPT_VERSION_MINOR, WPT_VERSION_PATCH);
}

uint32_t wpt_version_number(void)
{
    return WPT_VERSION_NUMBER;
}
