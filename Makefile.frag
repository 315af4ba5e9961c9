# The arginfo is committed. PHP's own rule would make it again, and download a parser to do so.
%_arginfo.h: %.stub.php

RQ_LUA = $(wildcard $(srcdir)/src/store/lua/*.lua $(srcdir)/src/store/lua/*/*.lua)

$(builddir)/src/store/script_table.h: $(srcdir)/src/store/lua/embed.php $(RQ_LUA)
	$(PHP_EXECUTABLE) $(srcdir)/src/store/lua/embed.php > $@.new
	mv $@.new $@

src/store/script.lo: $(builddir)/src/store/script_table.h
