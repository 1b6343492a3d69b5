; Positions in a pin count as the description's do.
    short 5 {1-7=5}
    long 256
    pop 7
    .raw24 0xe00102, 0xe00304
