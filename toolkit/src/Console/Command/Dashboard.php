<?php

declare(strict_types=1);

namespace Rq\Toolkit\Console\Command;

use Rq\Toolkit\Console\Application;
use Rq\Toolkit\Console\Arguments;
use Rq\Toolkit\Console\Command;
use Rq\Toolkit\Console\Terminal;
use Rq\Toolkit\Console\Usage;
use Rq\Toolkit\Console\UsageError;
use Rq\Toolkit\Dashboard\Dashboard as Site;
use Rq\Toolkit\Dashboard\Gate;
use Rq\Toolkit\Dashboard\HttpServer;

final class Dashboard implements Command
{
    private const LEAST_TOKEN_BYTES = 16;

    public function usage(): Usage
    {
        return new Usage('', 'Serve the dashboard', [
            '--listen ADDRESS' => 'PORT or HOST:PORT; 127.0.0.1:7070',
            '--allow-host NAMES' => 'More names that browsers reach it by, with commas between',
            '--read-only' => 'Show everything, and change nothing',
        ], 'Open the link that it prints. The link holds a token, new at each start unless '
            . '$RQ_DASHBOARD_TOKEN sets one, and nothing can be read or done without it.');
    }

    public function run(Arguments $arguments, Terminal $terminal): int
    {
        $listen = $arguments->text('listen') ?? '7070';
        if (!preg_match('/^(?:(\[[\da-f:.]+\]|[\w.-]*):)?(\d{1,5})$/iD', $listen, $address) || $address[2] > 65535) {
            throw new UsageError("--listen must be PORT or HOST:PORT, not \"$listen\"");
        }
        $host = $address[1] ?: '127.0.0.1';
        $everywhere = $host === '0.0.0.0' || $host === '[::]';
        $hosts = preg_split('/[,\s]+/', $arguments->text('allow-host') ?? '', flags: PREG_SPLIT_NO_EMPTY) ?: [];

        $chosen = trim((string) getenv('RQ_DASHBOARD_TOKEN'));
        if ($chosen !== '' && !preg_match('/^[\x21-\x7E]{' . self::LEAST_TOKEN_BYTES . ',}$/D', $chosen)) {
            throw new UsageError('RQ_DASHBOARD_TOKEN needs at least 16 ASCII characters, and no spaces');
        }
        $token = $chosen ?: bin2hex(random_bytes(16));

        // A wrong URL should stop the command, rather than show up later in the browser.
        $arguments->queues()->select();
        $site = new Site($arguments->store(), $arguments->has('read-only'));
        $gate = new Gate($site, $token, $everywhere ? $hosts : [$host, ...$hosts]);
        $server = new HttpServer($host, (int) $address[2]);

        // A chosen token outlives this process, so it stays out of logs.
        $link = 'http://' . ($everywhere ? '127.0.0.1' : $host) . ":{$server->getPort()}/#token=";
        $terminal->line('The dashboard is at ' . $link . ($chosen === '' ? $token : '$RQ_DASHBOARD_TOKEN'));
        $server->serve($gate->handle(...));
    }
}
