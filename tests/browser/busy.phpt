--TEST--
With a thousand queues, those that are held up come first and say why
--FILE--
<?php

require __DIR__ . '/../support/bootstrap.php';
require __DIR__ . '/browser.inc';

$url = store();
$exports = new Rq\Queue($url, 'exports');
foreach ([4411, 4412, 4419] as $uid) {
    $error = "PDOException: Lock wait timeout exceeded\n#0 /srv/app/src/Exporter.php(88): PDO->query()\n#1 {main}";
    bury($exports, ['uid' => $uid, 'type' => 'order_export', 'columns' => ['id', 'total']], $error);
}
$exports->addMessages(array_map(fn ($uid) => ['uid' => $uid, 'type' => 'order_export'], range(1, 1284)));
$exports->schedule('nightly-report', '0 3 * * *', ['type' => 'report'], 'Europe/Berlin');

$invoices = new Rq\Queue($url, 'invoices');
$invoices->addMessages([...range(1, 312), ...array_fill(0, 45, new Rq\Message('reminder', delay: 3600))]);
$invoices->pause();
$invoices->schedule('month-end', '0 0 1 * *', 'close the books');

$webhooks = new Rq\Queue($url, 'webhooks');
$webhooks->limit(rate: 40);
$webhooks->addMessages(range(1, 2600));
(new Rq\Queue($url, 'mail'))->addMessage('hello');
(new Rq\Queue($url, 'media:thumbnails'))->addMessage('cat.jpg');
foreach (range(0, 994) as $tenant) {
    (new Rq\Queue($url, "tenant-$tenant"))->addMessage(new Rq\Message('renew', delay: 86400));
}

foreach (['mail', 'mail', 'media:thumbnails', 'webhooks'] as $name) {
    spawn(function () use ($url, $name) {
        (new Rq\Worker(onError: fn () => null))->handle(new Rq\Queue($url, $name), function () {
            usleep(4000);
            mt_rand(0, 40) || throw new RuntimeException('Timed out');
        })->run();
    });
}
spawn(function () use ($url) {
    for ($tick = 0; true; $tick++, usleep(100_000)) {
        (new Rq\Queue($url, 'mail'))->addMessages(array_fill(0, (int) (34 + 22 * sin($tick / 12)), ['to' => $tick]));
        (new Rq\Queue($url, 'media:thumbnails'))->addMessages(array_fill(0, 14, "photo-$tick.jpg"));
    }
});

browse($url, 'busy');
echo "ok\n";
?>
--EXPECT--
ok
