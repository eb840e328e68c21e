# SPDX-License-Identifier: MIT
AC_PREREQ([2.69])
AC_INIT([cuda-primer], m4_esyscmd_s([sed -n 's/^#define PRIMER_VERSION "\(.*\)"/\1/p' common/version.h]))
AC_CONFIG_SRCDIR([common/primer.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([m4])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AC_SUBST([CONFIGURE_DEPENDENCIES], ['$(top_srcdir)/common/version.h'])

# The Makefile needs GNU make. Git does not keep timestamps, so nothing regenerates unasked.
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Wno-portability -Wno-override])
AM_MAINTAINER_MODE([disable])
AM_SILENT_RULES([yes])

# The second form is rpmbuild's empty --program-prefix.
AS_CASE([$program_transform_name], ['s,x,x,' | 's&^&&'], [],
  [AC_MSG_ERROR([the programs find each other by name, so they cannot be renamed; use --prefix])])

AC_PROG_CC
AC_PROG_CXX
AC_PROG_RANLIB
AM_PROG_AR
AC_DEFINE_UNQUOTED([CONFIGURED_AR], ["$AR"], [The command that makes an archive.])
AC_LANG_PUSH([C++])
AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <utility>]], [])], [],
  [AC_MSG_ERROR([the simulator needs a C++ compiler; install g++ or clang, or run build-aux/install-deps])])
AC_LANG_POP([C++])
AC_CHECK_TOOL([OBJCOPY], [objcopy])
AC_CHECK_TOOL([ADDR2LINE], [addr2line])
AS_IF([test -z "$OBJCOPY" || test -z "$ADDR2LINE"],
  [AC_MSG_ERROR([the simulator needs objcopy and addr2line; install binutils])])
AC_DEFINE_UNQUOTED([OBJCOPY], ["$OBJCOPY"], [The objcopy that the compiler driver runs.])
AC_DEFINE_UNQUOTED([ADDR2LINE], ["$ADDR2LINE"], [The addr2line that simulated programs run.])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make warnings errors])])
PRIMER_ADD_CFLAGS([WARNINGS], [-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
  -Wmissing-prototypes -Wundef -Wvla -Wformat-security])
AM_CONDITIONAL([WERROR], [test "x$enable_werror" = xyes])

# The runtime is linked into users' programs by any compiler, and switches stacks. The C++ library
# must see its operator new.
PRIMER_ADD_CFLAGS([RUNTIME_CFLAGS], [-O2 -fPIE -fno-lto -fno-sanitize=all -fcf-protection=none \
  -fno-stack-protector -fno-fast-math -fasynchronous-unwind-tables -fvisibility=default])
AC_ARG_ENABLE([portable-fibers],
  [AS_HELP_STRING([--enable-portable-fibers], [switch stacks with swapcontext even on x86-64])])
AS_IF([test "x$enable_portable_fibers" = xyes],
  [RUNTIME_CFLAGS="$RUNTIME_CFLAGS -DSIM_PORTABLE_FIBERS"])

PRIMER_CUDA
PRIMER_CUDA_LIBRARIES
PRIMER_THRUST

PKG_CHECK_MODULES([CHECK], [check >= 0.13], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test $have_check = yes])
AS_IF([test $have_check = yes], [check_summary=yes],
  [check_summary="no: install Check 0.13 or later (the package check, or check-devel) and pkg-config"])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT

cat <<SUMMARY

$PACKAGE_STRING
  Simulator:     yes: $CXX
  With Thrust:   $thrust_summary
  GPU programs:  $have_cuda: $cuda_summary
  make check:    $check_summary

Next: make tour
SUMMARY
