# The whole build. Each folder lists its own files in a local.am, by adding to the variables below.

ACLOCAL_AMFLAGS = -I build-aux/m4
SUBDIRS = . po
AM_MAKEFLAGS = --no-print-directory

## Flags

AM_CPPFLAGS = -include config.h -I$(srcdir)/libwaypoint/include -I$(srcdir)/sim/include \
	-DLOCALEDIR='"$(localedir)"' -DPKGDATADIR='"$(pkgdatadir)"'
AM_LDFLAGS = $(SANITIZER_FLAGS)
common_cflags = -std=c11 $(WARNING_CFLAGS) $(SANITIZER_FLAGS)

# Fused multiply-adds would make results differ between processors.
library_cflags = $(common_cflags) -Wpedantic -fvisibility=hidden -ffp-contract=off -fno-math-errno \
	-ffunction-sections -fdata-sections
library_ldflags = $(AM_LDFLAGS) -no-undefined $(LIBRARY_VERSION)

# GLib's callbacks have fixed signatures, and so parameters that they do not need.
program_cflags = $(common_cflags) -Wno-unused-parameter $(CLI_CFLAGS)
program_libs = libpaint.la libexporters.la libwaypoint-sim.la libwaypoint.la $(CLI_LIBS) $(LTLIBINTL) $(LIBM)
editor_cflags = $(program_cflags) -I$(srcdir)/editor $(GTK_CFLAGS)
editor_libs = libeditor.la $(program_libs) $(GTK_LIBS)

# Targets without flags of their own are tests. They link one of the four sets below.
AM_CFLAGS = $(editor_cflags) -I$(srcdir) -I$(srcdir)/libwaypoint -I$(srcdir)/sim \
	-I$(srcdir)/tests $(XML_CFLAGS) $(GEOS_CFLAGS) $(CHECK_CFLAGS)
test_support = tests/support/libsupport.la $(CHECK_LIBS) $(LIBM)
waypoint_test_libs = $(waypoint_objects) $(test_support)
sim_test_libs = libsim-objects.la libsupport-objects.la libwaypoint.la $(test_support)
program_test_libs = $(program_libs) $(test_support)
editor_test_libs = $(editor_libs) $(test_support)

## What the folders add to

support_sources =
waypoint_sources =
parser_sources =
sim_sources =
paint_sources =
editor_sources =
public_headers = libwaypoint/include/waypoint/base.h
test_programs =
test_scripts =
bench_programs =
bin_PROGRAMS =
dist_man_MANS =
EXTRA_PROGRAMS =
check_PROGRAMS =
check_LTLIBRARIES =
BUILT_SOURCES =
CLEANFILES = $(EXTRA_PROGRAMS)
EXTRA_DIST = dev .ci/run .clang-format .clang-tidy

## The libraries. Each source is compiled once, into one of four sets of objects. The libraries
## are made of those, and so are the tests that reach hidden functions.

lib_LTLIBRARIES = libwaypoint.la libwaypoint-sim.la libwaypoint-runtime.la
noinst_LTLIBRARIES = libsupport-objects.la libwaypoint-objects.la libparser-objects.la libsim-objects.la
pkginclude_HEADERS = $(public_headers)

libsupport_objects_la_SOURCES = $(support_sources)
libsupport_objects_la_CFLAGS = $(library_cflags) -I$(srcdir)/libwaypoint
libsupport_objects_la_LIBADD = $(LTLIBINTL) $(LIBM)

libwaypoint_objects_la_SOURCES = $(waypoint_sources)
libwaypoint_objects_la_CFLAGS = $(library_cflags) -I$(srcdir)/libwaypoint

# All that needs libxml2 or zlib.
libparser_objects_la_SOURCES = $(parser_sources)
libparser_objects_la_CFLAGS = $(library_cflags) -I$(srcdir)/libwaypoint $(XML_CFLAGS)
libparser_objects_la_LIBADD = $(XML_LIBS)

libsim_objects_la_SOURCES = $(sim_sources)
libsim_objects_la_CFLAGS = $(library_cflags) -I$(srcdir)/sim -I$(srcdir)/libwaypoint $(THREAD_FLAGS) \
	$(STEP_CFLAGS)
libsim_objects_la_LIBADD = $(THREAD_FLAGS)

waypoint_objects = libparser-objects.la libwaypoint-objects.la libsupport-objects.la
libwaypoint_la_SOURCES =
libwaypoint_la_LIBADD = $(waypoint_objects)
libwaypoint_la_LDFLAGS = $(library_ldflags)

libwaypoint_sim_la_SOURCES =
libwaypoint_sim_la_LIBADD = libsim-objects.la libsupport-objects.la libwaypoint.la
libwaypoint_sim_la_LDFLAGS = $(library_ldflags)

runtime_objects = libsim-objects.la libwaypoint-objects.la libsupport-objects.la
libwaypoint_runtime_la_SOURCES =
libwaypoint_runtime_la_LIBADD = $(runtime_objects)
libwaypoint_runtime_la_LDFLAGS = $(library_ldflags)
libwaypoint_runtime_la_LIBTOOLFLAGS = --tag=disable-static

# The static runtime is a single object in which only the wpt_ names are global, so that none of
# ours can clash with a game's.
lib_LIBRARIES = libwaypoint-runtime.a
libwaypoint_runtime_a_SOURCES =
libwaypoint_runtime_a_LIBADD = waypoint-runtime.$(OBJEXT)
CLEANFILES += waypoint-runtime.$(OBJEXT)
waypoint-runtime.$(OBJEXT): $(runtime_objects)
	$(AM_V_GEN)$(LIBTOOL) --silent --tag=CC --mode=link $(CC) -o $@ $(runtime_objects) 2>$@.log \
		&& $(OBJCOPY) --wildcard --keep-global-symbol='wpt_*' $@ \
		|| { cat $@.log; rm -f $@; exit 1; }; rm -f $@.log

include libwaypoint/local.am
include libwaypoint/geometry/local.am
include libwaypoint/layout/local.am
include libwaypoint/junction/local.am
include libwaypoint/check/local.am
include libwaypoint/shape/local.am
include libwaypoint/import/local.am
include libwaypoint/export/local.am
include libwaypoint/packed/local.am
include sim/local.am
include sim/crowd/local.am
include sim/export/local.am
include sim/packed/local.am

## The programs. Both have the painter, which needs no display, and the exporters.

if BUILD_PROGRAMS
noinst_LTLIBRARIES += libpaint.la
libpaint_la_SOURCES = $(paint_sources)
libpaint_la_CFLAGS = $(program_cflags) -I$(srcdir)/editor
include editor/paint/local.am
include editor/exporters/local.am
include cli/local.am
include tests/bench/local.am
endif

if BUILD_EDITOR
noinst_LTLIBRARIES += libeditor.la
libeditor_la_SOURCES = $(editor_sources)
libeditor_la_CFLAGS = $(editor_cflags)
include editor/local.am
include editor/canvas/local.am
include editor/preview/local.am
endif

include data/local.am
include data/samples/local.am
include engines/cmake/local.am
include engines/unity/local.am
include examples/local.am
include engines/godot/local.am
include docs/local.am
include tests/determinism/local.am

## Tests

if BUILD_TESTS
check_PROGRAMS += $(test_programs)
TESTS = $(test_programs) $(test_scripts)
test_scripts += tests/layers
include tests/support/local.am
include tests/libwaypoint/local.am
include tests/libwaypoint/check/local.am
include tests/libwaypoint/layout/local.am
include tests/libwaypoint/shape/local.am
include tests/libwaypoint/import/local.am
include tests/libwaypoint/export/local.am
include tests/fuzz/local.am
include tests/sim/local.am
include tests/sim/property/local.am
include tests/scenes/local.am
include tests/crowd/local.am
include tests/saves/local.am
include tests/packed/local.am
include tests/install/local.am
if BUILD_PROGRAMS
include tests/paint/local.am
include tests/cli/local.am
endif
if BUILD_EDITOR
include tests/editor/local.am
include tests/canvas/local.am
include tests/preview/local.am
endif
endif
EXTRA_DIST += $(test_scripts)

# Parts that are switched off would leave their data out of the tarball.
dist-hook:
	@test -n "$(GTK_LIBS)" && test -n "$(CHECK_LIBS)" || \
		{ echo "make dist needs a build with the editor and the tests" >&2; exit 1; }
	ln -s ../engines/unity/Runtime $(distdir)/examples/csharp

# For "./dev lint": flags under which every file of the tree compiles.
print-lint-flags: editor/exporters/maps/osm.pb-c.h
	@echo -isystem $(abs_builddir) $(AM_CPPFLAGS) $(AM_CFLAGS) $(test_folders)

.PHONY: bench print-lint-flags
