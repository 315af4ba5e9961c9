<?php

declare(strict_types=1);

namespace Rq\Toolkit\Console\Command;

use Rq\Toolkit\Console\Application;
use Rq\Toolkit\Console\Arguments;
use Rq\Toolkit\Console\Command;
use Rq\Toolkit\Console\Terminal;
use Rq\Toolkit\Console\Usage;
use Rq\Toolkit\Store\FileCheckup;
use Rq\Toolkit\Store\Finding;
use Rq\Toolkit\Store\RedisCheckup;
use Rq\Toolkit\Store\Server;

final class Doctor implements Command
{
    public function usage(): Usage
    {
        $details = 'It changes nothing. It exits with 1 if it finds a danger, and with 0 for warnings alone.';

        return new Usage('', 'Check the store for what would lose tasks', Usage::JSON, $details);
    }

    public function run(Arguments $arguments, Terminal $terminal): int
    {
        $records = [];
        $lines = [];
        foreach ($this->examine($arguments->store()) as $node => $findings) {
            if ($node !== '') {
                $lines[] = $node;
            }
            foreach ($findings as $finding) {
                $records[] = ['node' => $node ?: null] + get_object_vars($finding);
                $lines[] = sprintf('%-8s %-12s %s', $finding->level, $finding->check, $finding->message);
                if ($finding->advice !== null) {
                    $lines[] = str_repeat(' ', 22) . $finding->advice;
                }
            }
        }
        $arguments->has('json') ? $terminal->json($records) : array_map($terminal->line(...), $lines);

        return in_array('danger', array_column($records, 'level'), true) ? Application::FAILED : Application::OK;
    }

    /** @return \Generator<string, list<Finding>> By node of a cluster. */
    private function examine(#[\SensitiveParameter] string $url): \Generator
    {
        if (FileCheckup::pathOf($url) !== null) {
            yield '' => FileCheckup::run($url);
            return;
        }
        $replicas = preg_match('/[?&]replicas=(\d+)/', $url, $match) ? (int) $match[1] : 0;
        foreach (Server::primaries($url) as $server) {
            yield $server->name => (new RedisCheckup($server, $replicas))->run();
        }
    }
}
