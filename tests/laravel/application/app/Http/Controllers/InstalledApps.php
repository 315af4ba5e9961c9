<?php

namespace App\Http\Controllers;

use Illuminate\Http\Request;
use Illuminate\Support\Facades\Redis;

/** Takes each user's first report of the day of the apps on their phone, for apps:import to store. */
class InstalledApps
{
    public function __invoke(Request $request): array
    {
        $report = json_decode($request->input('res'), true);
        if (!is_array($report)) {
            return ['result' => 'ERROR'];
        }

        $redis = Redis::connection();
        $day = date('Y-m-d');
        if (empty($redis->exists("log_app:$day"))) {
            $redis->hset("log_app:$day", 1, 'start');
            $redis->expireat("log_app:$day", strtotime("$day +2 day"));
        }
        if (!$redis->hexists("log_app:$day", $report['uid'])) {
            $redis->hset("log_app:$day", $report['uid'], $request->input('res'));
            $redis->rpush('log_app_list', "$day:{$report['uid']}");
        }

        return ['result' => 'SUCCESS'];
    }
}
