PHP_ARG_ENABLE([rq], [whether to enable rq], [AS_HELP_STRING([--enable-rq], [Enable the rq queue extension])], [yes])

if test "$PHP_RQ" != "no"; then
  PKG_CHECK_MODULES([HIREDIS], [hiredis >= 0.14], [],
    [AC_MSG_ERROR([rq needs hiredis 0.14 or later: install libhiredis-dev (Debian, Ubuntu) or hiredis-devel (Fedora)])])
  PHP_EVAL_INCLINE([$HIREDIS_CFLAGS])
  PHP_EVAL_LIBLINE([$HIREDIS_LIBS], [RQ_SHARED_LIBADD])
  PHP_ADD_LIBRARY([pthread], [], [RQ_SHARED_LIBADD])

  rq_layers="base deque redis store lease worker php"

  rq_root=PHP_EXT_SRCDIR([rq])
  rq_sources="rq.c"
  for rq_layer in $rq_layers; do
    rq_sources="$rq_sources $(cd "$rq_root" && find src -path "src/$rq_layer/*.c" | sort | tr '\n' ' ')"
  done

  PHP_SUBST([RQ_SHARED_LIBADD])
  PHP_NEW_EXTENSION([rq], [$rq_sources], [$ext_shared], [],
    [-D_GNU_SOURCE -DZEND_ENABLE_STATIC_TSRMLS_CACHE=1 -fvisibility=hidden -pthread])
  for rq_folder in $(cd "$rq_root" && find src -type d ! -name .libs); do
    PHP_ADD_BUILD_DIR([$ext_builddir/$rq_folder])
  done
  PHP_ADD_INCLUDE([$ext_builddir])
  PHP_ADD_EXTENSION_DEP([rq], [json])
  PHP_ADD_EXTENSION_DEP([rq], [spl])
  PHP_ADD_MAKEFILE_FRAGMENT
fi
