<?php

namespace App\Console\Commands;

use Illuminate\Console\Command;
use Illuminate\Support\Facades\DB;
use Illuminate\Support\Facades\Redis;

/** Stores reports, numbering each app the first time that its name is seen. A 2 in log_app_lock stops it. */
class ImportApps extends Command
{
    protected $signature = 'apps:import';

    public function handle(): void
    {
        $redis = Redis::connection();
        do {
            $entry = $redis->lpop('log_app_list');
            empty($entry) ? usleep(10_000) : $this->import($redis, ...explode(':', $entry));
        } while ($redis->get('log_app_lock') != 2);
    }

    private function import($redis, string $day, string $uid): void
    {
        // Flipped twice to drop repeats, which leaves gaps in the keys.
        $names = array_flip(array_flip(json_decode($redis->hget("log_app:$day", $uid), true)['list']));
        $ids = $redis->hmget('app_name', $names);
        $total = $redis->get('app_name_total');
        $new = [];
        foreach (array_values($names) as $i => $name) {
            if (is_null($ids[$i])) {
                $ids[$i] = $new[$name] = $total += 1;
                DB::table('apps')->insert(['id' => $total, 'name' => $name]);
            }
        }
        if ($new) {
            $redis->set('app_name_total', $total);
            $redis->hmset('app_name', $new);
        }
        DB::table('reports')->insert(['uid' => $uid, 'apps' => implode(',', $ids)]);
    }
}
