# A static library shows every name that its files share, and a game may well have an array_sort() of
# its own. Not every toolchain can hide names afterwards, so they get a prefix as they are compiled.

# waypoint_prefix_names(OUTPUT FILE...): writes a header that renames all that the headers among the
# files declare. It relies on the project's formatting: a declaration starts its line.
function(waypoint_prefix_names output)
  set(headers ${ARGN})
  list(FILTER headers INCLUDE REGEX "\\.h$")
  set(names "")
  foreach(header IN LISTS headers)
    waypoint_read_file("${header}" text)
    string(REGEX REPLACE "\\[[^]\n]*\\]" "" text "${text}")
    string(REGEX MATCHALL "\n[a-z][a-zA-Z0-9_ *\r\n]*\\(|\nextern [^;]*" declarations "${text}")
    list(FILTER declarations EXCLUDE REGEX "^\n(static|typedef) ")
    string(REGEX MATCHALL "[a-z][a-z0-9_]*[(,]" found "${declarations}")
    list(FILTER declarations INCLUDE REGEX "^\nextern ")
    list(TRANSFORM declarations REPLACE "^.*[ *]" "")
    list(APPEND names ${found} ${declarations})
  endforeach()
  list(TRANSFORM names REPLACE "[(,]" "")
  list(FILTER names EXCLUDE REGEX "^wpt_")
  list(REMOVE_DUPLICATES names)
  list(TRANSFORM names REPLACE "^(.+)$" "#define \\1 wpt_internal_\\1\n")
  list(JOIN names "" definitions)
  file(CONFIGURE OUTPUT "${output}" CONTENT "${definitions}")
endfunction()
