<?php

use App\Http\Controllers\InstalledApps;
use Illuminate\Support\Facades\Route;

Route::get('/apps', InstalledApps::class);
