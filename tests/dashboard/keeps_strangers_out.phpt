--TEST--
Other users, other sites and forged Host headers can neither read nor act
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/http.inc';

$url = store();
$queue = new Rq\Queue($url, 'payroll');
$queue->addMessage('salary');
[$port, $token] = dashboard($url, '--allow-host', 'queues.example');
$own = own_headers($token);
$read = 'GET /?view=tasks&queue=payroll&state=ready';
$act = 'POST /?action=clear&queue=payroll&state=ready';

$strangers = [
    'another user' => [401, ['Authorization' => null]],
    'an empty token' => [401, ['Authorization' => 'Bearer ']],
    'the token of another start' => [401, own_headers(dashboard($url)[1])],
    'a form or a link' => [403, ['X-Rq-Dashboard' => null]],
    'another site' => [403, ['Origin' => 'https://other.example']],
    'another port' => [403, ['Origin' => 'http://127.0.0.1:1']],
    'a sandboxed frame' => [403, ['Origin' => 'null']],
    'a sibling site' => [403, ['Sec-Fetch-Site' => 'same-site']],
    'a rebound name' => [403, ['Host' => "other.example:$port", 'Sec-Fetch-Site' => 'same-origin']],
    'a look-alike name' => [403, ['Host' => 'localhost.other.example']],
    'two names' => [403, ['Host' => 'localhost', 'host' => 'other.example']],
    'no name' => [403, ['Host' => null]],
];
foreach ($strangers as $who => [$status, $headers]) {
    foreach ([$read, $act] as $request) {
        $answer = http($port, $request, $headers + $own);
        same($status, $answer[0], $who);
        lacks('salary', $answer[1]);
    }
}
same(401, http($port, 'GET /metrics')[0]);
lacks('access-control', strtolower(http($port, 'OPTIONS /?view=queues', ['Origin' => 'https://other.example'])[2]));

[$status, $page, $head] = http($port, 'GET /?action=clear&queue=payroll&state=ready', $own);
same(200, $status);
lacks('payroll', $page);
lacks($token, $page);
contains("frame-ancestors 'none'", $head);
same(1, count($queue));

$listening = preg_grep(sprintf('/:%04X 0+:0000 0A/', $port), file('/proc/net/tcp'));
contains(' 0100007F:', implode($listening));

contains('salary', http($port, $read, ['Host' => 'Queues.example:443'] + $own)[1]);
contains('rq_tasks{queue="payroll",state="ready"} 1', http($port, 'GET /metrics', $own)[1]);

[$otherPort, $otherToken] = dashboard($url, '--read-only');
same(200, http($otherPort, $read, own_headers($otherToken))[0]);
same(403, http($otherPort, $act, own_headers($otherToken))[0]);
same('{"count":1}', http($port, $act, ['Origin' => "http://127.0.0.1:$port"] + $own)[1]);
same(0, count($queue));

putenv('RQ_DASHBOARD_TOKEN=admin');
contains('at least 16', rq(2, $url, 'dashboard', '--listen=0'));
echo "ok\n";
?>
--EXPECT--
ok
