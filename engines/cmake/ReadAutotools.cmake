# Reads the version and the lists of files from the project's own build, so that they stand only there.

# Runs CMake again when a file changes.
macro(waypoint_read_file path variable)
  file(READ "${path}" ${variable})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
endmacro()

# The second result is the number in the shared library's name: libtool's current less its age.
function(waypoint_read_version version abi_version)
  waypoint_read_file("${waypoint_root}/configure.ac" text)
  string(REGEX MATCH "AC_INIT\\(.Waypoint., .([0-9.]+)" unused "${text}")
  set(${version} "${CMAKE_MATCH_1}" PARENT_SCOPE)
  string(REGEX MATCH "-version-info ([0-9]+):[0-9]+:([0-9]+)" unused "${text}")
  math(EXPR oldest "${CMAKE_MATCH_1} - ${CMAKE_MATCH_2}")
  set(${abi_version} ${oldest} PARENT_SCOPE)
endfunction()

# waypoint_read_lists(RESULT VARIABLE...): the full paths of the files in these Automake variables.
function(waypoint_read_lists result)
  waypoint_read_file("${waypoint_root}/Makefile.am" text)
  string(REGEX MATCHALL "include (libwaypoint|sim)/[^\r\n]*" includes "${text}")
  list(TRANSFORM includes REPLACE "^include " "${waypoint_root}/")
  foreach(path IN LISTS includes)
    waypoint_read_file("${path}" more)
    string(APPEND text "\n${more}")
  endforeach()
  string(REGEX REPLACE "\\\\\r?\n" " " text "${text}")
  list(JOIN ARGN "|" names)
  string(REGEX MATCHALL "\n(${names}) \\+?=[^\n]*" lines "${text}")
  string(REGEX MATCHALL "(libwaypoint|sim)/[^ \t\r\n;]+" paths "${lines}")
  list(TRANSFORM paths PREPEND "${waypoint_root}/")
  set(${result} ${paths} PARENT_SCOPE)
endfunction()
