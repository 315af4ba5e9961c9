<?xml version="1.0" encoding="UTF-8"?>
<!-- tools/package writes the release's version and the contents. -->
<package version="2.0" xmlns="http://pear.php.net/dtd/package-2.0" xmlns:tasks="http://pear.php.net/dtd/tasks-1.0">
 <name>rq</name>
 <channel>pecl.php.net</channel>
 <summary>Reliable task queues, locks and deques on Redis or a SQLite file</summary>
 <description>Native Queue, Worker, Lock and Deque classes. Tasks are leased in batches, and a native thread renews the lease for as long as the worker lives, so none is lost and a slow one does not run twice.</description>
 <lead>
  <name>The rq authors</name>
  <user>rq</user>
  <email/>
  <active>yes</active>
 </lead>
 <date>2027-01-04</date>
 <version>
  <release>0.1.0</release>
  <api>0.1.0</api>
 </version>
 <stability>
  <release>beta</release>
  <api>beta</api>
 </stability>
 <license uri="https://opensource.org/license/mit" filesource="LICENSE">MIT</license>
 <notes>See CHANGELOG.md.</notes>
 <contents>
  <dir name="/">
   <file name="LICENSE" role="doc"/>
   <file name="Makefile.frag" role="src"/>
   <file name="config.m4" role="src"/>
   <file name="docs/deque.md" role="doc"/>
   <file name="docs/performance.md" role="doc"/>
   <file name="php_rq.h" role="src"/>
   <file name="rq.c" role="src"/>
   <file name="src/base/args.c" role="src"/>
   <file name="src/base/args.h" role="src"/>
   <file name="src/base/backend.h" role="src"/>
   <file name="src/base/buffer.c" role="src"/>
   <file name="src/base/buffer.h" role="src"/>
   <file name="src/base/bytes.c" role="src"/>
   <file name="src/base/bytes.h" role="src"/>
   <file name="src/base/clock.h" role="src"/>
   <file name="src/base/error.c" role="src"/>
   <file name="src/base/error.h" role="src"/>
   <file name="src/base/fork.c" role="src"/>
   <file name="src/base/fork.h" role="src"/>
   <file name="src/base/id.c" role="src"/>
   <file name="src/base/id.h" role="src"/>
   <file name="src/base/memory.c" role="src"/>
   <file name="src/base/memory.h" role="src"/>
   <file name="src/base/reply.c" role="src"/>
   <file name="src/base/reply.h" role="src"/>
   <file name="src/base/sink.h" role="src"/>
   <file name="src/base/url.c" role="src"/>
   <file name="src/base/url.h" role="src"/>
   <file name="src/base/url_option.c" role="src"/>
   <file name="src/base/url_option.h" role="src"/>
   <file name="src/deque/ring.c" role="src"/>
   <file name="src/deque/ring.h" role="src"/>
   <file name="src/php/Client.c" role="src"/>
   <file name="src/php/Client.h" role="src"/>
   <file name="src/php/Client.stub.php" role="src"/>
   <file name="src/php/Client_arginfo.h" role="src"/>
   <file name="src/php/Deque.c" role="src"/>
   <file name="src/php/Deque.h" role="src"/>
   <file name="src/php/Deque.stub.php" role="src"/>
   <file name="src/php/DequeIterator.c" role="src"/>
   <file name="src/php/DequeIterator.stub.php" role="src"/>
   <file name="src/php/DequeIterator_arginfo.h" role="src"/>
   <file name="src/php/Deque_arginfo.h" role="src"/>
   <file name="src/php/Exception.c" role="src"/>
   <file name="src/php/Exception.h" role="src"/>
   <file name="src/php/Exception.stub.php" role="src"/>
   <file name="src/php/Exception_arginfo.h" role="src"/>
   <file name="src/php/deque_offsets.c" role="src"/>
   <file name="src/php/module.h" role="src"/>
   <file name="src/redis/backend.h" role="src"/>
   <file name="src/redis/connection.h" role="src"/>
   <file name="src/redis/reader.h" role="src"/>
   <file name="src/redis/stream.h" role="src"/>
   <file name="src/store/lua/embed.php" role="src"/>
   <file name="src/store/script.c" role="src"/>
   <file name="src/worker/cron.c" role="src"/>
   <file name="src/worker/cron.h" role="src"/>
   <file name="src/worker/timetable.c" role="src"/>
   <file name="src/worker/timetable.h" role="src"/>
   <file name="toolkit/composer.json" role="php" baseinstalldir="rq"/>
   <file name="tools/support/php-rq" role="script" baseinstalldir="/">
    <tasks:replace from="@php_bin@" to="php_bin" type="pear-config"/>
    <tasks:replace from="@php_dir@" to="php_dir" type="pear-config"/>
   </file>
  </dir>
 </contents>
 <dependencies>
  <required>
   <php>
    <min>8.2.0</min>
   </php>
   <pearinstaller>
    <min>1.10.0</min>
   </pearinstaller>
   <os>
    <name>windows</name>
    <conflicts/>
   </os>
  </required>
 </dependencies>
 <providesextension>rq</providesextension>
 <extsrcrelease>
  <filelist>
   <install name="tools/support/php-rq" as="php-rq"/>
  </filelist>
 </extsrcrelease>
</package>
