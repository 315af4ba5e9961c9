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
