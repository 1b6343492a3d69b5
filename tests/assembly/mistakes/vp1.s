bmula rd s $r22 s $r2 s 0x40
add $r1 $r2 0x5000
bra 0x100000
mov $l1 $c2 0x5
bra 0x10000000000000000
