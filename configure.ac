AC_PREREQ([2.69])
AC_INIT([Waypoint], [0.1.0], [], [waypoint])
AC_CONFIG_SRCDIR([libwaypoint/include/waypoint/base.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux/m4])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects tar-ustar dist-xz no-dist-gzip -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
: "${AR_FLAGS=cr}" "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])
AM_PROG_AR
# Apple has no objcopy, and needs none: its linker makes hidden names local by itself.
AC_CHECK_TOOL([OBJCOPY], [objcopy], [true])
AC_CANONICAL_HOST
# Libtool does not recognise import libraries that MSVC made, though the linker takes them.
AS_CASE([$host_os], [mingw*], [lt_cv_deplibs_check_method=pass_all])
LT_INIT([disable-static win32-dll])
PKG_PROG_PKG_CONFIG

# Libtool's current:revision:age. The interface only grows, so current and age rise together.
# Game engines load a DLL by its bare name.
AS_CASE([$host_os], [mingw*], [LIBRARY_VERSION=-avoid-version], [LIBRARY_VERSION="-version-info 0:0:0"])
AC_SUBST([LIBRARY_VERSION])

AM_GNU_GETTEXT([external])
AM_GNU_GETTEXT_VERSION([0.19.8])
AC_DEFINE([GETTEXT_PACKAGE], ["waypoint"], [The text domain of the libraries and programs.])

## Options

AC_ARG_ENABLE([programs],
  [AS_HELP_STRING([--disable-programs], [build the libraries alone (needs no GLib or cairo)])],
  [], [enable_programs=yes])
AC_ARG_ENABLE([editor],
  [AS_HELP_STRING([--disable-editor], [leave out waypoint-editor (needs no GTK)])],
  [], [enable_editor=$enable_programs])
AC_ARG_ENABLE([tests],
  [AS_HELP_STRING([--enable-tests], [require Check (default: use it if it is there)])],
  [], [enable_tests=auto])
AC_ARG_ENABLE([werror],
  [AS_HELP_STRING([--enable-werror], [treat warnings as errors])],
  [], [enable_werror=no])
AC_ARG_ENABLE([sanitizers],
  [AS_HELP_STRING([--enable-sanitizers@<:@=LIST@:>@], [build with -fsanitize=LIST (address,undefined)])],
  [], [enable_sanitizers=no])
AC_ARG_ENABLE([simd],
  [AS_HELP_STRING([--disable-simd], [use no vector instructions that are chosen at run time])],
  [], [enable_simd=yes])

AS_IF([test "$enable_programs" = no && test "$enable_editor" = yes],
  [AC_MSG_ERROR([--enable-editor contradicts --disable-programs])])
AS_IF([test "$enable_simd" = no],
  [AC_DEFINE([WAYPOINT_NO_SIMD], [1], [Define to use only the plain code paths.])])

## Dependencies

# WAYPOINT_REQUIRE(PREFIX, MODULES, HINT): find modules, and keep their headers' warnings out.
AC_DEFUN([WAYPOINT_REQUIRE], [
  PKG_CHECK_MODULES([$1], [$2], [], [AC_MSG_ERROR([missing development files for: $2. $3])])
  $1_CFLAGS=`echo " $$1_CFLAGS" | sed 's/ -I/ -isystem /g'`])

LT_LIB_M
WAYPOINT_REQUIRE([XML], [libxml-2.0 >= 2.9 zlib], [])
AS_CASE([$host_os], [mingw*], [THREAD_FLAGS=], [THREAD_FLAGS=-pthread])
AC_SUBST([THREAD_FLAGS])

AS_IF([test "$enable_programs" = yes], [
  WAYPOINT_REQUIRE([CLI], [gio-2.0 >= 2.74 json-glib-1.0 cairo cairo-svg pangocairo],
    [--disable-programs builds the libraries without them.])
  WAYPOINT_REQUIRE([GEOS], [geos >= 3.11], [--disable-programs builds the libraries without it.])
  WAYPOINT_REQUIRE([PBF], [libprotobuf-c zlib], [--disable-programs builds the libraries without it.])
  AC_PATH_PROG([PROTOC_C], [protoc-c])
  AS_IF([test -z "$PROTOC_C"], [AC_MSG_ERROR([missing protoc-c, the compiler of protobuf-c])])
  AC_DEFINE([GLIB_VERSION_MIN_REQUIRED], [GLIB_VERSION_2_74], [The GLib of Debian 12.])
  AC_DEFINE([GLIB_VERSION_MAX_ALLOWED], [GLIB_VERSION_2_74], [The GLib of Debian 12.])])

AS_IF([test "$enable_editor" = yes], [
  WAYPOINT_REQUIRE([GTK], [gtk4 >= 4.8], [--disable-editor builds the rest without GTK.])
  AC_DEFINE([GDK_VERSION_MIN_REQUIRED], [GDK_VERSION_4_8], [The GTK of Debian 12.])
  AC_DEFINE([GDK_VERSION_MAX_ALLOWED], [GDK_VERSION_4_8], [The GTK of Debian 12.])
  AC_PATH_PROG([GLIB_COMPILE_RESOURCES], [glib-compile-resources])
  AS_IF([test -z "$GLIB_COMPILE_RESOURCES"], [AC_MSG_ERROR([missing glib-compile-resources])])])

AS_IF([test "$enable_tests" = auto],
  [PKG_CHECK_EXISTS([check >= 0.15], [enable_tests=yes], [enable_tests=no])])
AS_IF([test "$enable_tests" = yes], [WAYPOINT_REQUIRE([CHECK], [check >= 0.15], [])])

## Compiler flags

# WAYPOINT_ADD_FLAGS(VARIABLE, FLAGS): append those that the compiler knows.
AC_DEFUN([WAYPOINT_ADD_FLAGS], [
  saved_CFLAGS=$CFLAGS
  for flag in $2; do
    AC_MSG_CHECKING([whether $CC accepts $flag])
    CFLAGS="$saved_CFLAGS -Werror `echo $flag | sed 's/^-Wno-/-W/'`"
    AC_COMPILE_IFELSE([AC_LANG_SOURCE([[extern int unused;]])],
      [$1="$$1 $flag"; AC_MSG_RESULT([yes])], [AC_MSG_RESULT([no])])
  done
  CFLAGS=$saved_CFLAGS])

WARNING_CFLAGS="-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla"
WAYPOINT_ADD_FLAGS([WARNING_CFLAGS], [-Wundef -Wpointer-arith -Wwrite-strings \
  -Wimplicit-fallthrough -Wno-missing-field-initializers -Wno-format-truncation])
# Mingw-w64's own isfinite() trips this one.
AS_CASE([$host_os], [mingw*], [], [WARNING_CFLAGS="$WARNING_CFLAGS -Wfloat-conversion"])
AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_SUBST([WARNING_CFLAGS])

# A step is made of many small functions and short loops. These parts of gcc's -O3 save it a
# twentieth of its time, and unlike -O3 itself they hold when the user's CFLAGS name a level.
AS_IF([test "$enable_sanitizers" = no], [WAYPOINT_ADD_FLAGS([STEP_CFLAGS], [-fpeel-loops \
  -funswitch-loops -fsplit-paths -ftree-partial-pre -fipa-cp-clone -fvect-cost-model=dynamic \
  --param=max-inline-insns-auto=30 --param=max-inline-insns-single=200 \
  --param=early-inlining-insns=14 --param=inline-heuristics-hint-percent=600])])
AC_SUBST([STEP_CFLAGS])

AS_IF([test "$enable_sanitizers" = yes], [enable_sanitizers=address,undefined])
AS_IF([test "$enable_sanitizers" != no],
  [SANITIZER_FLAGS="-fsanitize=$enable_sanitizers -fno-sanitize-recover=all -fno-omit-frame-pointer"])
AC_SUBST([SANITIZER_FLAGS])

AM_CONDITIONAL([BUILD_PROGRAMS], [test "$enable_programs" = yes])
AM_CONDITIONAL([BUILD_EDITOR], [test "$enable_editor" = yes])
AM_CONDITIONAL([SANITIZED], [test "$enable_sanitizers" != no])
AM_CONDITIONAL([BUILD_TESTS], [test "$enable_tests" = yes])

AC_CONFIG_FILES([Makefile po/Makefile.in data/waypoint.pc data/waypoint-sim.pc
  data/waypoint-runtime.pc])
AC_OUTPUT

AC_MSG_NOTICE([waypoint: $enable_programs, waypoint-editor: $enable_editor, tests: $enable_tests])
