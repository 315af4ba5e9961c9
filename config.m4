PHP_ARG_ENABLE([rq], [whether to enable rq], [AS_HELP_STRING([--enable-rq], [Enable the rq queue extension])], [yes])
PHP_ARG_WITH([rq-sqlite], [whether to build rq's file store],
  [AS_HELP_STRING([--without-rq-sqlite], [Leave out the file store, which is built if SQLite and Lua 5.1 are found])],
  [auto], [no])
PHP_ARG_WITH([rq-tls], [whether to build rq with TLS],
  [AS_HELP_STRING([--without-rq-tls], [Leave out TLS, which is built if OpenSSL is found])], [auto], [no])

if test "$PHP_RQ" != "no"; then
  PKG_CHECK_MODULES([HIREDIS], [hiredis >= 0.14], [],
    [AC_MSG_ERROR([rq needs hiredis 0.14 or later: install libhiredis-dev (Debian, Ubuntu) or hiredis-devel (Fedora)])])
  PHP_EVAL_INCLINE([$HIREDIS_CFLAGS])
  PHP_EVAL_LIBLINE([$HIREDIS_LIBS], [RQ_SHARED_LIBADD])
  PHP_ADD_LIBRARY([pthread], [], [RQ_SHARED_LIBADD])

  rq_layers="base deque redis store lease worker php"

  rq_lua=
  if test "$PHP_RQ_SQLITE" != "no"; then
    for rq_name in lua5.1 lua-5.1 lua51; do
      PKG_CHECK_EXISTS([sqlite3 >= 3.22 $rq_name], [rq_lua=$rq_name; break])
    done
  fi
  if test -n "$rq_lua"; then
    PKG_CHECK_MODULES([RQ_SQLITE], [sqlite3 $rq_lua])
    PHP_EVAL_INCLINE([$RQ_SQLITE_CFLAGS])
    PHP_EVAL_LIBLINE([$RQ_SQLITE_LIBS -lm], [RQ_SHARED_LIBADD])
    AC_DEFINE([RQ_HAVE_SQLITE], [1], [Whether the file store is built])
    rq_layers="$rq_layers sqlite"
  elif test "$PHP_RQ_SQLITE" = "yes"; then
    AC_MSG_ERROR([rq's file store needs libsqlite3-dev and liblua5.1-0-dev (Debian, Ubuntu)])
  elif test "$PHP_RQ_SQLITE" != "no"; then
    AC_MSG_WARN([building rq without its file store, which needs libsqlite3-dev and liblua5.1-0-dev (Debian, Ubuntu)])
  fi

  rq_flags=
  if test "$PHP_RQ_TLS" != "no"; then
    PKG_CHECK_EXISTS([openssl >= 1.1.1], [rq_flags=-DRQ_HAVE_OPENSSL])
  fi
  if test -n "$rq_flags"; then
    PKG_CHECK_MODULES([RQ_OPENSSL], [openssl])
    PHP_EVAL_INCLINE([$RQ_OPENSSL_CFLAGS])
    PHP_EVAL_LIBLINE([$RQ_OPENSSL_LIBS], [RQ_SHARED_LIBADD])
  elif test "$PHP_RQ_TLS" = "yes"; then
    AC_MSG_ERROR([rq's TLS needs libssl-dev (Debian, Ubuntu) or openssl-devel (Fedora)])
  elif test "$PHP_RQ_TLS" != "no"; then
    AC_MSG_WARN([building rq without TLS, which needs libssl-dev (Debian, Ubuntu) or openssl-devel (Fedora)])
  fi

  rq_root=PHP_EXT_SRCDIR([rq])
  rq_sources="rq.c"
  for rq_layer in $rq_layers; do
    rq_sources="$rq_sources $(cd "$rq_root" && find src -path "src/$rq_layer/*.c" | sort | tr '\n' ' ')"
  done

  PHP_SUBST([RQ_SHARED_LIBADD])
  PHP_NEW_EXTENSION([rq], [$rq_sources], [$ext_shared], [],
    [-D_GNU_SOURCE -DZEND_ENABLE_STATIC_TSRMLS_CACHE=1 -fvisibility=hidden -pthread $rq_flags])
  for rq_folder in $(cd "$rq_root" && find src -type d ! -name .libs); do
    PHP_ADD_BUILD_DIR([$ext_builddir/$rq_folder])
  done
  PHP_ADD_INCLUDE([$ext_builddir])
  PHP_ADD_EXTENSION_DEP([rq], [json])
  PHP_ADD_EXTENSION_DEP([rq], [spl])
  PHP_ADD_MAKEFILE_FRAGMENT
fi
