.org 0x100
top:
    add r1, r2 << 0
    add r17, r2 << 3
    add r1, r2 << 0 {.size=4}
    goto top
    goto . + 1
