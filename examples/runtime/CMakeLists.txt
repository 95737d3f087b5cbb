# cmake -S . -B build && cmake --build build && build/traffic town.wpmap
cmake_minimum_required(VERSION 3.18)
project(traffic C)

set(WAYPOINT_SOURCE "" CACHE PATH "A copy of Waypoint's source, to use in place of an installed one")
if(WAYPOINT_SOURCE)
  add_subdirectory("${WAYPOINT_SOURCE}/engines/cmake" waypoint)
else()
  find_package(Waypoint 0.1 REQUIRED)
endif()

add_executable(traffic traffic.c)
target_link_libraries(traffic PRIVATE Waypoint::runtime-static)

add_executable(traffic-shared traffic.c)
target_link_libraries(traffic-shared PRIVATE Waypoint::runtime)
