--TEST--
A batch handler acknowledges its messages together, in any order
--FILE--
<?php

use App\Row;

require __DIR__ . '/symfony.inc';

foreach (range(1, 95) as $number) {
    app('bus')->dispatch(new Row($number));
}

consume('--limit=95')->finish();
same(implode(',', range(1, 95)), implode(',', notes()));
same(['1,2,3,4,5,6,7,8,9,10', [0, 0, 0, 0]], [notes()[0], counts()]);
echo "ok\n";
?>
--EXPECT--
ok
