# The add-on's library. "./dev godot" runs this, as can anybody for another platform:
#   cmake -S engines/godot -B build -DGODOT=/path/to/godot && cmake --build build
# The add-on is then in build/addons/waypoint.
cmake_minimum_required(VERSION 3.18)
project(waypoint-godot C)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
  set(CMAKE_C_FLAGS_RELEASE -O2)
endif()

option(WERROR "Treat warnings as errors" OFF)
find_program(GODOT NAMES godot godot4 REQUIRED)
add_custom_command(OUTPUT gdextension_interface.h
  COMMAND "${GODOT}" --headless --quiet --dump-gdextension-interface > godot.log)

add_subdirectory(../cmake runtime EXCLUDE_FROM_ALL)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
add_library(extension MODULE ${sources} gdextension_interface.h)
target_include_directories(extension PRIVATE src)
target_include_directories(extension SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(extension PRIVATE Waypoint::runtime-static)
target_compile_options(extension PRIVATE -Wall -Wextra -Wshadow -Wmissing-prototypes
  -Wno-unused-parameter -Wno-missing-field-initializers -Wno-format-truncation
  $<$<BOOL:${WERROR}>:-Werror>)

# It exports its entry point alone, and needs no library but the system's.
if(WIN32)
  target_link_options(extension PRIVATE -static)
elseif(NOT APPLE)
  target_link_options(extension PRIVATE LINKER:--exclude-libs,ALL,--no-undefined,--gc-sections)
endif()

string(TOLOWER "${CMAKE_SYSTEM_NAME}.${CMAKE_SYSTEM_PROCESSOR}" platform)
string(REPLACE amd64 x86_64 platform "${platform}")
set(addon "${CMAKE_CURRENT_BINARY_DIR}/addons/waypoint")
set_target_properties(extension PROPERTIES C_STANDARD 11 C_VISIBILITY_PRESET hidden PREFIX lib
  OUTPUT_NAME "waypoint-godot.${platform}" LIBRARY_OUTPUT_DIRECTORY "${addon}/bin")

add_custom_target(scripts ALL
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${CMAKE_CURRENT_SOURCE_DIR}/addons/waypoint" "${addon}"
  COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_CURRENT_SOURCE_DIR}/../../LICENSE" "${addon}")
