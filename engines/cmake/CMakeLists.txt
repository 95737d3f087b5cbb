# libwaypoint-runtime, for games that build with CMake. See docs/runtime.md.
#   add_subdirectory(waypoint/engines/cmake)    or, once it is installed,    find_package(Waypoint)
#   target_link_libraries(game PRIVATE Waypoint::runtime)    or Waypoint::runtime-static
cmake_minimum_required(VERSION 3.18)

get_filename_component(waypoint_root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
include("${CMAKE_CURRENT_LIST_DIR}/ReadAutotools.cmake")
waypoint_read_version(version abi_version)
project(Waypoint VERSION ${version} LANGUAGES C)

include(GNUInstallDirs)
include("${CMAKE_CURRENT_LIST_DIR}/PrefixNames.cmake")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
if(is_top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()
get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
option(WAYPOINT_INSTALL "Install the runtime, its headers and its packages" ${is_top_level})

waypoint_read_lists(files support_sources waypoint_sources sim_sources)
waypoint_read_lists(public_headers public_headers)
waypoint_prefix_names("${PROJECT_BINARY_DIR}/internal-names.h" ${files})

set(system_libraries "")
if(UNIX AND NOT EMSCRIPTEN AND NOT ANDROID)
  list(APPEND system_libraries -pthread)
endif()
if(UNIX AND NOT EMSCRIPTEN)
  list(APPEND system_libraries -lm)
endif()

function(waypoint_add_objects name)
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${files})
  set_target_properties(${name} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS ON
    C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ${can_share} UNITY_BUILD OFF)
  target_include_directories(${name} BEFORE PRIVATE "${waypoint_root}/sim" "${waypoint_root}/libwaypoint"
    "${waypoint_root}/sim/include" "${waypoint_root}/libwaypoint/include")
  # Whatever the game's own flags, arithmetic stays exact and unfused: results are the same everywhere.
  if(MSVC)
    target_compile_definitions(${name} PRIVATE _CRT_SECURE_NO_WARNINGS)
    target_compile_options(${name} PRIVATE /utf-8 /fp:precise "/FI${PROJECT_BINARY_DIR}/internal-names.h"
      $<IF:$<C_COMPILER_ID:Clang>,/clang:-ffp-contract=off,/experimental:c11atomics>)
  else()
    target_compile_options(${name} PRIVATE -fno-fast-math -ffp-contract=off -fno-math-errno
      -ffunction-sections -fdata-sections "-include${PROJECT_BINARY_DIR}/internal-names.h")
  endif()
endfunction()

function(waypoint_add_library name type objects)
  add_library(waypoint-${name} ${type} $<TARGET_OBJECTS:${objects}>)
  add_library(Waypoint::${name} ALIAS waypoint-${name})
  set_target_properties(waypoint-${name} PROPERTIES EXPORT_NAME ${name} OUTPUT_NAME waypoint-runtime
    PREFIX lib LINKER_LANGUAGE C)
  if(NOT WAYPOINT_INSTALL)
    set_target_properties(waypoint-${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  target_include_directories(waypoint-${name} SYSTEM INTERFACE
    "$<BUILD_INTERFACE:${waypoint_root}/libwaypoint/include>"
    "$<BUILD_INTERFACE:${waypoint_root}/sim/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  target_link_libraries(waypoint-${name} PRIVATE ${system_libraries})
  if(WAYPOINT_INSTALL)
    install(TARGETS waypoint-${name} EXPORT Waypoint)
  endif()
endfunction()

waypoint_add_objects(waypoint-objects)
waypoint_add_library(runtime-static STATIC waypoint-objects)
if(MSVC)
  set_target_properties(waypoint-runtime-static PROPERTIES OUTPUT_NAME waypoint-runtime-static)
endif()

if(WIN32)
  # Only a DLL's objects may mark their functions for export.
  waypoint_add_objects(waypoint-dll-objects)
  target_compile_definitions(waypoint-dll-objects PRIVATE DLL_EXPORT)
  waypoint_add_library(runtime SHARED waypoint-dll-objects)
  target_link_options(waypoint-runtime PRIVATE $<$<BOOL:${MINGW}>:-static>)
elseif(can_share)
  waypoint_add_library(runtime SHARED waypoint-objects)
  set_target_properties(waypoint-runtime PROPERTIES SOVERSION ${abi_version})
else()
  add_library(Waypoint::runtime ALIAS waypoint-runtime-static)
endif()

if(WAYPOINT_INSTALL)
  set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Waypoint")
  install(FILES ${public_headers} DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/waypoint")
  install(EXPORT Waypoint NAMESPACE Waypoint:: FILE WaypointConfig.cmake DESTINATION "${package_folder}")

  # These two templates are Autotools' too, so they get its variables.
  set(PACKAGE_VERSION ${PROJECT_VERSION})
  set(prefix "${CMAKE_INSTALL_PREFIX}")
  set(exec_prefix "${CMAKE_INSTALL_PREFIX}")
  set(libdir "${CMAKE_INSTALL_FULL_LIBDIR}")
  set(includedir "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  list(JOIN system_libraries " " LIBM)
  configure_file(WaypointConfigVersion.cmake.in WaypointConfigVersion.cmake @ONLY)
  configure_file("${waypoint_root}/data/waypoint-runtime.pc.in" waypoint-runtime.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/WaypointConfigVersion.cmake" DESTINATION "${package_folder}")
  install(FILES "${PROJECT_BINARY_DIR}/waypoint-runtime.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endif()
