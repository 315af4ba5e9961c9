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
   <file name="CHANGELOG.md" role="doc"/>
   <file name="LICENSE" role="doc"/>
   <file name="Makefile.frag" role="src"/>
   <file name="README.md" role="doc"/>
   <file name="config.m4" role="src"/>
   <file name="docs/architecture.md" role="doc"/>
   <file name="docs/client.md" role="doc"/>
   <file name="docs/command.md" role="doc"/>
   <file name="docs/dashboard.md" role="doc"/>
   <file name="docs/dashboard.png" role="doc"/>
   <file name="docs/deploying.md" role="doc"/>
   <file name="docs/deque.md" role="doc"/>
   <file name="docs/file-store.md" role="doc"/>
   <file name="docs/format.md" role="doc"/>
   <file name="docs/install.md" role="doc"/>
   <file name="docs/laravel.md" role="doc"/>
   <file name="docs/lock.md" role="doc"/>
   <file name="docs/migrating.md" role="doc"/>
   <file name="docs/monitoring.md" role="doc"/>
   <file name="docs/performance.md" role="doc"/>
   <file name="docs/performance.svg" role="doc"/>
   <file name="docs/promises.md" role="doc"/>
   <file name="docs/queue.md" role="doc"/>
   <file name="docs/shared-deque.md" role="doc"/>
   <file name="docs/ssdb.md" role="doc"/>
   <file name="docs/stores.md" role="doc"/>
   <file name="docs/symfony.md" role="doc"/>
   <file name="docs/task-control.md" role="doc"/>
   <file name="docs/testing.md" role="doc"/>
   <file name="docs/worker.md" role="doc"/>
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
   <file name="src/base/thread.c" role="src"/>
   <file name="src/base/thread.h" role="src"/>
   <file name="src/base/url.c" role="src"/>
   <file name="src/base/url.h" role="src"/>
   <file name="src/base/url_option.c" role="src"/>
   <file name="src/base/url_option.h" role="src"/>
   <file name="src/deque/ring.c" role="src"/>
   <file name="src/deque/ring.h" role="src"/>
   <file name="src/lease/hold.c" role="src"/>
   <file name="src/lease/hold.h" role="src"/>
   <file name="src/lease/keeper.c" role="src"/>
   <file name="src/lease/keeper.h" role="src"/>
   <file name="src/lease/lease.c" role="src"/>
   <file name="src/lease/lease.h" role="src"/>
   <file name="src/lease/settlement.c" role="src"/>
   <file name="src/lease/settlement.h" role="src"/>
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
   <file name="src/php/Lock.c" role="src"/>
   <file name="src/php/Lock.h" role="src"/>
   <file name="src/php/Lock.stub.php" role="src"/>
   <file name="src/php/Lock_arginfo.h" role="src"/>
   <file name="src/php/Message.c" role="src"/>
   <file name="src/php/Message.h" role="src"/>
   <file name="src/php/Message.stub.php" role="src"/>
   <file name="src/php/Message_arginfo.h" role="src"/>
   <file name="src/php/Pool.c" role="src"/>
   <file name="src/php/Pool.h" role="src"/>
   <file name="src/php/Pool.stub.php" role="src"/>
   <file name="src/php/Pool_arginfo.h" role="src"/>
   <file name="src/php/Queue.c" role="src"/>
   <file name="src/php/Queue.h" role="src"/>
   <file name="src/php/Queue.stub.php" role="src"/>
   <file name="src/php/Queue_arginfo.h" role="src"/>
   <file name="src/php/SharedDeque.c" role="src"/>
   <file name="src/php/SharedDeque.h" role="src"/>
   <file name="src/php/SharedDeque.stub.php" role="src"/>
   <file name="src/php/SharedDeque_arginfo.h" role="src"/>
   <file name="src/php/Ssdb.c" role="src"/>
   <file name="src/php/Ssdb.h" role="src"/>
   <file name="src/php/Ssdb.stub.php" role="src"/>
   <file name="src/php/Ssdb_arginfo.h" role="src"/>
   <file name="src/php/State.c" role="src"/>
   <file name="src/php/State.h" role="src"/>
   <file name="src/php/State.stub.php" role="src"/>
   <file name="src/php/State_arginfo.h" role="src"/>
   <file name="src/php/Stats.c" role="src"/>
   <file name="src/php/Stats.h" role="src"/>
   <file name="src/php/Stats.stub.php" role="src"/>
   <file name="src/php/Stats_arginfo.h" role="src"/>
   <file name="src/php/Task.c" role="src"/>
   <file name="src/php/Task.h" role="src"/>
   <file name="src/php/Task.stub.php" role="src"/>
   <file name="src/php/TaskInfo.c" role="src"/>
   <file name="src/php/TaskInfo.h" role="src"/>
   <file name="src/php/TaskInfo.stub.php" role="src"/>
   <file name="src/php/TaskInfo_arginfo.h" role="src"/>
   <file name="src/php/TaskList.c" role="src"/>
   <file name="src/php/TaskList.h" role="src"/>
   <file name="src/php/TaskList.stub.php" role="src"/>
   <file name="src/php/TaskList_arginfo.h" role="src"/>
   <file name="src/php/Task_arginfo.h" role="src"/>
   <file name="src/php/Worker.c" role="src"/>
   <file name="src/php/Worker.h" role="src"/>
   <file name="src/php/Worker.stub.php" role="src"/>
   <file name="src/php/Worker_arginfo.h" role="src"/>
   <file name="src/php/argument.c" role="src"/>
   <file name="src/php/argument.h" role="src"/>
   <file name="src/php/body.c" role="src"/>
   <file name="src/php/body.h" role="src"/>
   <file name="src/php/client/address.c" role="src"/>
   <file name="src/php/client/address.h" role="src"/>
   <file name="src/php/client/arguments.c" role="src"/>
   <file name="src/php/client/batch.c" role="src"/>
   <file name="src/php/client/batch.h" role="src"/>
   <file name="src/php/client/builder.c" role="src"/>
   <file name="src/php/client/builder.h" role="src"/>
   <file name="src/php/client/commands.c" role="src"/>
   <file name="src/php/client/draft.c" role="src"/>
   <file name="src/php/client/draft.h" role="src"/>
   <file name="src/php/client/exchange.c" role="src"/>
   <file name="src/php/client/exchange.h" role="src"/>
   <file name="src/php/client/modifiers.c" role="src"/>
   <file name="src/php/client/object.h" role="src"/>
   <file name="src/php/client/scans.c" role="src"/>
   <file name="src/php/client/session.c" role="src"/>
   <file name="src/php/client/session.h" role="src"/>
   <file name="src/php/client/settings.c" role="src"/>
   <file name="src/php/client/shapes.c" role="src"/>
   <file name="src/php/client/shapes.h" role="src"/>
   <file name="src/php/client/spares.c" role="src"/>
   <file name="src/php/client/spares.h" role="src"/>
   <file name="src/php/client/subscriptions.c" role="src"/>
   <file name="src/php/client/transactions.c" role="src"/>
   <file name="src/php/client/verbs.c" role="src"/>
   <file name="src/php/client/verbs.h" role="src"/>
   <file name="src/php/client/writers.c" role="src"/>
   <file name="src/php/client/writers.h" role="src"/>
   <file name="src/php/context.c" role="src"/>
   <file name="src/php/context.h" role="src"/>
   <file name="src/php/deque_offsets.c" role="src"/>
   <file name="src/php/handling.c" role="src"/>
   <file name="src/php/handling.h" role="src"/>
   <file name="src/php/holder.c" role="src"/>
   <file name="src/php/holder.h" role="src"/>
   <file name="src/php/module.h" role="src"/>
   <file name="src/php/object.h" role="src"/>
   <file name="src/php/observing.c" role="src"/>
   <file name="src/php/observing.h" role="src"/>
   <file name="src/php/queue/adding.c" role="src"/>
   <file name="src/php/queue/control.c" role="src"/>
   <file name="src/php/queue/inspection.c" role="src"/>
   <file name="src/php/queue/schedules.c" role="src"/>
   <file name="src/php/queue/taking.c" role="src"/>
   <file name="src/php/shared_deque_adding.c" role="src"/>
   <file name="src/php/stored.h" role="src"/>
   <file name="src/php/unwinding.c" role="src"/>
   <file name="src/php/unwinding.h" role="src"/>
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
   <file name="src/store/addition.c" role="src"/>
   <file name="src/store/addition.h" role="src"/>
   <file name="src/store/control.c" role="src"/>
   <file name="src/store/control.h" role="src"/>
   <file name="src/store/deque.c" role="src"/>
   <file name="src/store/deque.h" role="src"/>
   <file name="src/store/exchange.c" role="src"/>
   <file name="src/store/exchange.h" role="src"/>
   <file name="src/store/inspection.c" role="src"/>
   <file name="src/store/inspection.h" role="src"/>
   <file name="src/store/lock.c" role="src"/>
   <file name="src/store/lock.h" role="src"/>
   <file name="src/store/lua/add.lua" role="src"/>
   <file name="src/store/lua/append.lua" role="src"/>
   <file name="src/store/lua/clear.lua" role="src"/>
   <file name="src/store/lua/configure.lua" role="src"/>
   <file name="src/store/lua/confirm.lua" role="src"/>
   <file name="src/store/lua/deque_add.lua" role="src"/>
   <file name="src/store/lua/deque_clear.lua" role="src"/>
   <file name="src/store/lua/deque_read.lua" role="src"/>
   <file name="src/store/lua/deque_take.lua" role="src"/>
   <file name="src/store/lua/embed.php" role="src"/>
   <file name="src/store/lua/exchange.lua" role="src"/>
   <file name="src/store/lua/find.lua" role="src"/>
   <file name="src/store/lua/fire.lua" role="src"/>
   <file name="src/store/lua/list.lua" role="src"/>
   <file name="src/store/lua/lock_acquire.lua" role="src"/>
   <file name="src/store/lua/lock_holders.lua" role="src"/>
   <file name="src/store/lua/lock_release.lua" role="src"/>
   <file name="src/store/lua/lock_renew.lua" role="src"/>
   <file name="src/store/lua/push.lua" role="src"/>
   <file name="src/store/lua/remove.lua" role="src"/>
   <file name="src/store/lua/renew.lua" role="src"/>
   <file name="src/store/lua/repair.lua" role="src"/>
   <file name="src/store/lua/retry.lua" role="src"/>
   <file name="src/store/lua/retry_all.lua" role="src"/>
   <file name="src/store/lua/schedule.lua" role="src"/>
   <file name="src/store/lua/schedules.lua" role="src"/>
   <file name="src/store/lua/settle.lua" role="src"/>
   <file name="src/store/lua/shared/acceptance.lua" role="src"/>
   <file name="src/store/lua/shared/admission.lua" role="src"/>
   <file name="src/store/lua/shared/allowance.lua" role="src"/>
   <file name="src/store/lua/shared/backlog.lua" role="src"/>
   <file name="src/store/lua/shared/clock.lua" role="src"/>
   <file name="src/store/lua/shared/commit.lua" role="src"/>
   <file name="src/store/lua/shared/drain.lua" role="src"/>
   <file name="src/store/lua/shared/gathering.lua" role="src"/>
   <file name="src/store/lua/shared/grant.lua" role="src"/>
   <file name="src/store/lua/shared/layout.lua" role="src"/>
   <file name="src/store/lua/shared/lease.lua" role="src"/>
   <file name="src/store/lua/shared/lock_hold.lua" role="src"/>
   <file name="src/store/lua/shared/lock_holder.lua" role="src"/>
   <file name="src/store/lua/shared/lock_line.lua" role="src"/>
   <file name="src/store/lua/shared/lock_sweep.lua" role="src"/>
   <file name="src/store/lua/shared/lookup.lua" role="src"/>
   <file name="src/store/lua/shared/meta.lua" role="src"/>
   <file name="src/store/lua/shared/place.lua" role="src"/>
   <file name="src/store/lua/shared/presence.lua" role="src"/>
   <file name="src/store/lua/shared/reclaim.lua" role="src"/>
   <file name="src/store/lua/shared/record.lua" role="src"/>
   <file name="src/store/lua/shared/revision.lua" role="src"/>
   <file name="src/store/lua/shared/revival.lua" role="src"/>
   <file name="src/store/lua/shared/settlement.lua" role="src"/>
   <file name="src/store/lua/shared/task.lua" role="src"/>
   <file name="src/store/lua/shared/uncommon.lua" role="src"/>
   <file name="src/store/lua/shared/upkeep.lua" role="src"/>
   <file name="src/store/lua/shared/verbs.lua" role="src"/>
   <file name="src/store/lua/shared/withdrawal.lua" role="src"/>
   <file name="src/store/lua/stats.lua" role="src"/>
   <file name="src/store/lua/workers.lua" role="src"/>
   <file name="src/store/queue.c" role="src"/>
   <file name="src/store/queue.h" role="src"/>
   <file name="src/store/schedule.c" role="src"/>
   <file name="src/store/schedule.h" role="src"/>
   <file name="src/store/script.c" role="src"/>
   <file name="src/store/store.c" role="src"/>
   <file name="src/store/store.h" role="src"/>
   <file name="src/store/task.c" role="src"/>
   <file name="src/store/task.h" role="src"/>
   <file name="src/worker/batch.c" role="src"/>
   <file name="src/worker/batch.h" role="src"/>
   <file name="src/worker/consumer.c" role="src"/>
   <file name="src/worker/consumer.h" role="src"/>
   <file name="src/worker/cron.c" role="src"/>
   <file name="src/worker/cron.h" role="src"/>
   <file name="src/worker/ending.c" role="src"/>
   <file name="src/worker/ending.h" role="src"/>
   <file name="src/worker/firing.c" role="src"/>
   <file name="src/worker/firing.h" role="src"/>
   <file name="src/worker/interrupt.c" role="src"/>
   <file name="src/worker/interrupt.h" role="src"/>
   <file name="src/worker/lanes.c" role="src"/>
   <file name="src/worker/lanes.h" role="src"/>
   <file name="src/worker/loop.c" role="src"/>
   <file name="src/worker/loop.h" role="src"/>
   <file name="src/worker/overrun.c" role="src"/>
   <file name="src/worker/overrun.h" role="src"/>
   <file name="src/worker/policy.c" role="src"/>
   <file name="src/worker/policy.h" role="src"/>
   <file name="src/worker/pool.c" role="src"/>
   <file name="src/worker/pool.h" role="src"/>
   <file name="src/worker/pool_child.c" role="src"/>
   <file name="src/worker/pool_child.h" role="src"/>
   <file name="src/worker/pool_signals.c" role="src"/>
   <file name="src/worker/pool_signals.h" role="src"/>
   <file name="src/worker/signals.c" role="src"/>
   <file name="src/worker/signals.h" role="src"/>
   <file name="src/worker/spawners.c" role="src"/>
   <file name="src/worker/spawners.h" role="src"/>
   <file name="src/worker/timeout.c" role="src"/>
   <file name="src/worker/timeout.h" role="src"/>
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
   <file name="toolkit/src/Console/Command/Work.php" role="php" baseinstalldir="rq"/>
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
   <file name="toolkit/src/Input/Interrupted.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Input/Interruption.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Input/Lines.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Input/Loader.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Laravel/CacheLock.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Laravel/CacheStore.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Laravel/QueueConnector.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Laravel/QueueInspection.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Laravel/RedisConnection.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Laravel/RedisConnector.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Laravel/RedisServer.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Laravel/RqJob.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Laravel/RqQueue.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Laravel/RqServiceProvider.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Laravel/Stores.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Laravel/TaggedCache.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Laravel/config/cache.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Laravel/config/queue.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Listing.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/LockName.php" role="php" baseinstalldir="rq"/>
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
   <file name="toolkit/src/Symfony/Dsn.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Symfony/LockStore.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Symfony/ReceivedTaskStamp.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Symfony/RqBundle.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Symfony/Transport.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Symfony/TransportFactory.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Work/AppFile.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Work/Log.php" role="php" baseinstalldir="rq"/>
   <file name="toolkit/src/Work/Singleton.php" role="php" baseinstalldir="rq"/>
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
