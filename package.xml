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
   <file name="docs/install.md" role="doc"/>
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
   <file name="src/redis/address.c" role="src"/>
   <file name="src/redis/address.h" role="src"/>
   <file name="src/redis/backend.c" role="src"/>
   <file name="src/redis/backend.h" role="src"/>
   <file name="src/redis/command.c" role="src"/>
   <file name="src/redis/command.h" role="src"/>
   <file name="src/redis/connection.c" role="src"/>
   <file name="src/redis/connection.h" role="src"/>
   <file name="src/redis/fitness.c" role="src"/>
   <file name="src/redis/fitness.h" role="src"/>
   <file name="src/redis/guide.c" role="src"/>
   <file name="src/redis/guide.h" role="src"/>
   <file name="src/redis/login.c" role="src"/>
   <file name="src/redis/login.h" role="src"/>
   <file name="src/redis/node.c" role="src"/>
   <file name="src/redis/node.h" role="src"/>
   <file name="src/redis/open.c" role="src"/>
   <file name="src/redis/reader.c" role="src"/>
   <file name="src/redis/reader.h" role="src"/>
   <file name="src/redis/refusal.c" role="src"/>
   <file name="src/redis/refusal.h" role="src"/>
   <file name="src/redis/request.c" role="src"/>
   <file name="src/redis/request.h" role="src"/>
   <file name="src/redis/router.c" role="src"/>
   <file name="src/redis/router.h" role="src"/>
   <file name="src/redis/slots.c" role="src"/>
   <file name="src/redis/slots.h" role="src"/>
   <file name="src/redis/socket.c" role="src"/>
   <file name="src/redis/socket.h" role="src"/>
   <file name="src/redis/stream.c" role="src"/>
   <file name="src/redis/stream.h" role="src"/>
   <file name="src/redis/tls.c" role="src"/>
   <file name="src/redis/tls.h" role="src"/>
   <file name="src/redis/wait.c" role="src"/>
   <file name="src/redis/wait.h" role="src"/>
   <file name="src/redis/waiter.c" role="src"/>
   <file name="src/redis/waiter.h" role="src"/>
   <file name="src/sqlite/access.c" role="src"/>
   <file name="src/sqlite/access.h" role="src"/>
   <file name="src/sqlite/backend.c" role="src"/>
   <file name="src/sqlite/backend.h" role="src"/>
   <file name="src/sqlite/command.c" role="src"/>
   <file name="src/sqlite/command.h" role="src"/>
   <file name="src/sqlite/database.c" role="src"/>
   <file name="src/sqlite/database.h" role="src"/>
   <file name="src/sqlite/file.c" role="src"/>
   <file name="src/sqlite/file.h" role="src"/>
   <file name="src/sqlite/hash.c" role="src"/>
   <file name="src/sqlite/interpreter.c" role="src"/>
   <file name="src/sqlite/interpreter.h" role="src"/>
   <file name="src/sqlite/key.c" role="src"/>
   <file name="src/sqlite/key.h" role="src"/>
   <file name="src/sqlite/keyspace.c" role="src"/>
   <file name="src/sqlite/keyspace.h" role="src"/>
   <file name="src/sqlite/list.c" role="src"/>
   <file name="src/sqlite/lobby.c" role="src"/>
   <file name="src/sqlite/lobby.h" role="src"/>
   <file name="src/sqlite/schema.c" role="src"/>
   <file name="src/sqlite/schema.h" role="src"/>
   <file name="src/sqlite/zset.c" role="src"/>
   <file name="src/store/lua/embed.php" role="src"/>
   <file name="src/store/script.c" role="src"/>
   <file name="src/worker/cron.c" role="src"/>
   <file name="src/worker/cron.h" role="src"/>
   <file name="src/worker/timetable.c" role="src"/>
   <file name="src/worker/timetable.h" role="src"/>
   <file name="toolkit/bin/php-rq" role="php" baseinstalldir="rq"/>
   <file name="toolkit/composer.json" role="php" baseinstalldir="rq"/>
   <file name="toolkit/extension.neon" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Console/Application.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Console/Arguments.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Console/Command.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Console/Command/Add.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Console/Command/Clear.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Console/Command/Control.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Console/Command/Dashboard.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Console/Command/Doctor.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Console/Command/Import.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Console/Command/ListTasks.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Console/Command/Metrics.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Console/Command/Remove.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Console/Command/Retry.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Console/Command/Show.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Console/Command/Stats.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Console/Terminal.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Console/Usage.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Console/UsageError.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Dashboard/Dashboard.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Dashboard/Gate.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Dashboard/HttpServer.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Dashboard/Page.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Dashboard/Request.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Dashboard/Response.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Dashboard/Views.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Dashboard/assets/app.js" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Dashboard/assets/chart.js" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Dashboard/assets/dom.js" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Dashboard/assets/format.js" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Dashboard/assets/page.html" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Dashboard/assets/queues.js" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Dashboard/assets/style.css" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Dashboard/assets/tasks.js" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Dashboard/assets/workers.js" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Input/BadItem.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Input/Lines.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Input/Loader.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Report/Diagnosis.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Report/Json.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Report/Metrics.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Report/Text.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Store/FileCheckup.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Store/Finding.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Store/NotFound.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Store/PlainList.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Store/Queues.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Store/RedisCheckup.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Store/Server.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/autoload.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/stubs/rq.php" role="php" baseinstalldir="rq"/>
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
