// Made from isa.pest by `SNAPSHOTS=overwrite cargo test -p isa-dsl --test grammar`. Do not edit.
pub fn run(rule: Rule, m: &mut Matcher) -> bool {
    match rule {
        Rule::r#WHITESPACE => r#WHITESPACE::<SPACED>(m),
        Rule::r#COMMENT => r#COMMENT::<SPACED>(m),
        Rule::r#letter => r#letter::<SPACED>(m),
        Rule::r#digits => r#digits::<SPACED>(m),
        Rule::r#number => r#number::<SPACED>(m),
        Rule::r#name => r#name::<SPACED>(m),
        Rule::r#string => r#string::<SPACED>(m),
        Rule::r#kw_also => r#kw_also::<SPACED>(m),
        Rule::r#kw_at => r#kw_at::<SPACED>(m),
        Rule::r#kw_bytes => r#kw_bytes::<SPACED>(m),
        Rule::r#kw_default => r#kw_default::<SPACED>(m),
        Rule::r#kw_else => r#kw_else::<SPACED>(m),
        Rule::r#kw_extends => r#kw_extends::<SPACED>(m),
        Rule::r#kw_for => r#kw_for::<SPACED>(m),
        Rule::r#kw_if => r#kw_if::<SPACED>(m),
        Rule::r#kw_in => r#kw_in::<SPACED>(m),
        Rule::r#kw_piece => r#kw_piece::<SPACED>(m),
        Rule::r#kw_rest => r#kw_rest::<SPACED>(m),
        Rule::r#kw_shared => r#kw_shared::<SPACED>(m),
        Rule::r#kw_signed => r#kw_signed::<SPACED>(m),
        Rule::r#kw_tail => r#kw_tail::<SPACED>(m),
        Rule::r#kw_text => r#kw_text::<SPACED>(m),
        Rule::r#kw_then => r#kw_then::<SPACED>(m),
        Rule::r#kw_warn => r#kw_warn::<SPACED>(m),
        Rule::r#kw_where => r#kw_where::<SPACED>(m),
        Rule::r#kw_with => r#kw_with::<SPACED>(m),
        Rule::r#filler => r#filler::<SPACED>(m),
        Rule::r#role => r#role::<SPACED>(m),
        Rule::r#revisions => r#revisions::<SPACED>(m),
        Rule::r#range => r#range::<SPACED>(m),
        Rule::r#ranges => r#ranges::<SPACED>(m),
        Rule::r#following => r#following::<SPACED>(m),
        Rule::r#position => r#position::<SPACED>(m),
        Rule::r#expression => r#expression::<SPACED>(m),
        Rule::r#choice => r#choice::<SPACED>(m),
        Rule::r#operand => r#operand::<SPACED>(m),
        Rule::r#prefix => r#prefix::<SPACED>(m),
        Rule::r#infix => r#infix::<SPACED>(m),
        Rule::r#call => r#call::<SPACED>(m),
        Rule::r#arguments => r#arguments::<SPACED>(m),
        Rule::r#argument => r#argument::<SPACED>(m),
        Rule::r#group => r#group::<SPACED>(m),
        Rule::r#member => r#member::<SPACED>(m),
        Rule::r#subscript => r#subscript::<SPACED>(m),
        Rule::r#type_name => r#type_name::<SPACED>(m),
        Rule::r#template => r#template::<SPACED>(m),
        Rule::r#plain => r#plain::<SPACED>(m),
        Rule::r#escape => r#escape::<SPACED>(m),
        Rule::r#hole => r#hole::<SPACED>(m),
        Rule::r#style => r#style::<SPACED>(m),
        Rule::r#count => r#count::<SPACED>(m),
        Rule::r#width => r#width::<SPACED>(m),
        Rule::r#parameter => r#parameter::<SPACED>(m),
        Rule::r#parameters => r#parameters::<SPACED>(m),
        Rule::r#base => r#base::<SPACED>(m),
        Rule::r#use_item => r#use_item::<SPACED>(m),
        Rule::r#word_item => r#word_item::<SPACED>(m),
        Rule::r#length_item => r#length_item::<SPACED>(m),
        Rule::r#names_item => r#names_item::<SPACED>(m),
        Rule::r#elf_item => r#elf_item::<SPACED>(m),
        Rule::r#unit_item => r#unit_item::<SPACED>(m),
        Rule::r#store_line => r#store_line::<SPACED>(m),
        Rule::r#alias_item => r#alias_item::<SPACED>(m),
        Rule::r#numbers_item => r#numbers_item::<SPACED>(m),
        Rule::r#numbers_for => r#numbers_for::<SPACED>(m),
        Rule::r#numbers_in => r#numbers_in::<SPACED>(m),
        Rule::r#test_item => r#test_item::<SPACED>(m),
        Rule::r#test_bytes => r#test_bytes::<SPACED>(m),
        Rule::r#test_at => r#test_at::<SPACED>(m),
        Rule::r#test_pool => r#test_pool::<SPACED>(m),
        Rule::r#direction => r#direction::<SPACED>(m),
        Rule::r#expected => r#expected::<SPACED>(m),
        Rule::r#strings => r#strings::<SPACED>(m),
        Rule::r#test_value => r#test_value::<SPACED>(m),
        Rule::r#member_line => r#member_line::<SPACED>(m),
        Rule::r#field_line => r#field_line::<SPACED>(m),
        Rule::r#fixed => r#fixed::<SPACED>(m),
        Rule::r#named => r#named::<SPACED>(m),
        Rule::r#scale => r#scale::<SPACED>(m),
        Rule::r#offset => r#offset::<SPACED>(m),
        Rule::r#sign => r#sign::<SPACED>(m),
        Rule::r#rest_line => r#rest_line::<SPACED>(m),
        Rule::r#text_line => r#text_line::<SPACED>(m),
        Rule::r#default_line => r#default_line::<SPACED>(m),
        Rule::r#default_target => r#default_target::<SPACED>(m),
        Rule::r#where_line => r#where_line::<SPACED>(m),
        Rule::r#warn_line => r#warn_line::<SPACED>(m),
        Rule::r#tail_line => r#tail_line::<SPACED>(m),
        Rule::r#value_line => r#value_line::<SPACED>(m),
        Rule::r#branch_line => r#branch_line::<SPACED>(m),
        Rule::r#piece_head => r#piece_head::<SPACED>(m),
        Rule::r#piece_line => r#piece_line::<SPACED>(m),
        Rule::r#layout_line => r#layout_line::<SPACED>(m),
        Rule::r#elements => r#elements::<SPACED>(m),
        Rule::r#element => r#element::<SPACED>(m),
        Rule::r#options => r#options::<SPACED>(m),
        Rule::r#optional => r#optional::<SPACED>(m),
        Rule::r#kw_and => r#kw_and::<SPACED>(m),
        Rule::r#kw_as => r#kw_as::<SPACED>(m),
        Rule::r#kw_count => r#kw_count::<SPACED>(m),
        Rule::r#kw_flow => r#kw_flow::<SPACED>(m),
        Rule::r#kw_implicit => r#kw_implicit::<SPACED>(m),
        Rule::r#kw_lanes => r#kw_lanes::<SPACED>(m),
        Rule::r#kw_means => r#kw_means::<SPACED>(m),
        Rule::r#verb => r#verb::<SPACED>(m),
        Rule::r#registers_item => r#registers_item::<SPACED>(m),
        Rule::r#effect_line => r#effect_line::<SPACED>(m),
        Rule::r#effect => r#effect::<SPACED>(m),
        Rule::r#meant => r#meant::<SPACED>(m),
        Rule::r#extent => r#extent::<SPACED>(m),
        Rule::r#subjects => r#subjects::<SPACED>(m),
        Rule::r#subject => r#subject::<SPACED>(m),
        Rule::r#path => r#path::<SPACED>(m),
        Rule::r#row => r#row::<SPACED>(m),
        Rule::r#cells => r#cells::<SPACED>(m),
        Rule::r#cell => r#cell::<SPACED>(m),
        Rule::r#within => r#within::<SPACED>(m),
        Rule::r#tested_cell => r#tested_cell::<SPACED>(m),
        Rule::r#given_cell => r#given_cell::<SPACED>(m),
        Rule::r#expression_cell => r#expression_cell::<SPACED>(m),
        Rule::r#name_cell => r#name_cell::<SPACED>(m),
        Rule::r#pattern_cell => r#pattern_cell::<SPACED>(m),
        Rule::r#pattern => r#pattern::<SPACED>(m),
        Rule::r#interval => r#interval::<SPACED>(m),
        Rule::r#integer => r#integer::<SPACED>(m),
        Rule::r#wildcard => r#wildcard::<SPACED>(m),
        Rule::r#row_name => r#row_name::<SPACED>(m),
        _ => false,
    }
}
#[inline(always)]
fn skip<const MODE: u8>(m: &mut Matcher) -> bool {
    MODE != SPACED || m.repeat(|m| WHITESPACE::<ATOMIC>(m) || COMMENT::<ATOMIC>(m))
}
#[inline(always)]
fn r#WHITESPACE<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#WHITESPACE,
            false,
            |m| {
                (m.text(" ")
                    || (m.text("\t")
                        || (m.text("\r") || (m.text("\n") || m.text("\u{a0}")))))
            },
        )
    }
    m.is_at([0x100002600, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#COMMENT<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#COMMENT,
            false,
            |m| {
                m
                    .sequence(|m| {
                        m.text("//") && skip::<ATOMIC>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<ATOMIC>(m))
                                                && m
                                                    .sequence(|m| {
                                                        !m.peek(|m| m.text("\n")) && skip::<ATOMIC>(m) && m.any()
                                                    })
                                        })
                                })
                            }
                    })
            },
        )
    }
    m.is_at([0x800000000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#letter<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#letter,
            false,
            |m| {
                (m.range(b'a', b'z')
                    || (m.range(b'0', b'9') || (m.text("_") || m.range(b'A', b'Z'))))
            },
        )
    }
    m.is_at([0x3ff000000000000, 0x7fffffe87fffffe]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#digits<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#digits,
            false,
            |m| {
                (m
                    .sequence(|m| {
                        m.text_in_any_case("0x") && skip::<OUTER>(m)
                            && ((m.range(b'0', b'9') || m.range(b'a', b'f')
                                || m.range(b'A', b'F')) || m.text("_")) && skip::<OUTER>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<OUTER>(m))
                                                && ((m.range(b'0', b'9') || m.range(b'a', b'f')
                                                    || m.range(b'A', b'F')) || m.text("_"))
                                        })
                                })
                            }
                    })
                    || (m
                        .sequence(|m| {
                            m.text_in_any_case("0b") && skip::<OUTER>(m)
                                && (m.text("0") || (m.text("1") || m.text("_")))
                                && skip::<OUTER>(m)
                                && {
                                    let start = m.at;
                                    m.repeat(|m| {
                                        m
                                            .sequence(|m| {
                                                (m.at == start || skip::<OUTER>(m))
                                                    && (m.text("0") || (m.text("1") || m.text("_")))
                                            })
                                    })
                                }
                        })
                        || m
                            .sequence(|m| {
                                m.range(b'0', b'9') && skip::<OUTER>(m)
                                    && {
                                        let start = m.at;
                                        m.repeat(|m| {
                                            m
                                                .sequence(|m| {
                                                    (m.at == start || skip::<OUTER>(m))
                                                        && (m.range(b'0', b'9') || m.text("_"))
                                                })
                                        })
                                    }
                            })))
            },
        )
    }
    m.is_at([0x3ff000000000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#number<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#number,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#digits::<ATOMIC>(m) && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x3ff000000000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#name<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#name,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        !m
                            .peek(|m| {
                                m
                                    .sequence(|m| {
                                        r#digits::<ATOMIC>(m) && skip::<ATOMIC>(m)
                                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                                    })
                            }) && skip::<ATOMIC>(m) && r#letter::<ATOMIC>(m)
                            && skip::<ATOMIC>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<ATOMIC>(m))
                                                && r#letter::<ATOMIC>(m)
                                        })
                                })
                            }
                    })
            },
        )
    }
    m.is_at([0x3ff800100002600, 0x7fffffe87fffffe]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#string<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#string,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("\"") && skip::<ATOMIC>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<ATOMIC>(m))
                                                && (m
                                                    .sequence(|m| m.text("\\") && skip::<ATOMIC>(m) && m.any())
                                                    || m
                                                        .sequence(|m| {
                                                            !m.peek(|m| m.text("\"")) && skip::<ATOMIC>(m) && m.any()
                                                        }))
                                        })
                                })
                            } && skip::<ATOMIC>(m) && m.text("\"")
                    })
            },
        )
    }
    m.is_at([0x400000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_also<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_also,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("also") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x200000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_at<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_at,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("at") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x200000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_bytes<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_bytes,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("bytes") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x400000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_default<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_default,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("default") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x1000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_else<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_else,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("else") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x2000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_extends<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_extends,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("extends") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x2000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_for<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_for,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("for") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x4000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_if<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_if,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("if") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x20000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_in<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_in,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("in") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x20000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_piece<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_piece,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("piece") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x1000000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_rest<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_rest,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("rest") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x4000000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_shared<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_shared,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("shared") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x8000000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_signed<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_signed,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("signed") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x8000000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_tail<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_tail,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("tail") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x10000000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_text<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_text,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("text") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x10000000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_then<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_then,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("then") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x10000000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_warn<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_warn,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("warn") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x80000000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_where<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_where,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("where") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x80000000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_with<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_with,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("with") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x80000000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#filler<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#filler,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        (m.text("unknown") || m.text("unused")) && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x20000000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#role<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#role,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        (m.text("op") || (m.text("slot") || m.text("pool")))
                            && skip::<ATOMIC>(m) && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x9800000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#revisions<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#revisions,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("@") && skip::<OUTER>(m) && r#name::<OUTER>(m)
                            && skip::<OUTER>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<OUTER>(m))
                                                && m
                                                    .sequence(|m| {
                                                        m.text(",") && skip::<OUTER>(m) && r#name::<OUTER>(m)
                                                    })
                                        })
                                })
                            }
                    })
            },
        )
    }
    m.is_at([0x0, 0x1]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#range<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#range,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#number::<OUTER>(m) && skip::<OUTER>(m)
                            && (m
                                .sequence(|m| {
                                    m.text("-") && skip::<OUTER>(m) && r#number::<OUTER>(m)
                                }) || true)
                    })
            },
        )
    }
    m.is_at([0x3ff000000000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#ranges<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#ranges,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#range::<OUTER>(m) && skip::<OUTER>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<OUTER>(m))
                                                && m
                                                    .sequence(|m| {
                                                        m.text(",") && skip::<OUTER>(m) && r#range::<OUTER>(m)
                                                    })
                                        })
                                })
                            }
                    })
            },
        )
    }
    m.is_at([0x3ff000000000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#following<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#following,
            OUTER != ATOMIC,
            |m| m.sequence(|m| m.text("+") && skip::<OUTER>(m) && r#number::<OUTER>(m)),
        )
    }
    m.is_at([0x80000000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#position<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#position,
            false,
            |m| (r#ranges::<OUTER>(m) || r#following::<OUTER>(m)),
        )
    }
    m.is_at([0x3ff080000000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#expression<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#expression,
            OUTER != ATOMIC,
            |m| {
                (r#choice::<OUTER>(m)
                    || m
                        .sequence(|m| {
                            r#operand::<OUTER>(m) && skip::<OUTER>(m)
                                && {
                                    let start = m.at;
                                    m.repeat(|m| {
                                        m
                                            .sequence(|m| {
                                                (m.at == start || skip::<OUTER>(m))
                                                    && m
                                                        .sequence(|m| {
                                                            r#infix::<OUTER>(m) && skip::<OUTER>(m)
                                                                && r#operand::<OUTER>(m)
                                                        })
                                            })
                                    })
                                }
                        }))
            },
        )
    }
    m.is_at([0x3ffa10700002600, 0x47fffffe87fffffe]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#choice<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#choice,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#kw_if::<OUTER>(m) && skip::<OUTER>(m)
                            && r#expression::<OUTER>(m) && skip::<OUTER>(m)
                            && r#kw_then::<OUTER>(m) && skip::<OUTER>(m)
                            && r#expression::<OUTER>(m) && skip::<OUTER>(m)
                            && r#kw_else::<OUTER>(m) && skip::<OUTER>(m)
                            && r#expression::<OUTER>(m)
                    })
            },
        )
    }
    m.is_at([0x0, 0x20000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#operand<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#operand,
            false,
            |m| {
                m
                    .sequence(|m| (
                        {
                            let start = m.at;
                            m.repeat(|m| {
                                m
                                    .sequence(|m| {
                                        (m.at == start || skip::<OUTER>(m)) && r#prefix::<OUTER>(m)
                                    })
                            })
                        } && skip::<OUTER>(m)
                            && (r#number::<OUTER>(m)
                                || (r#string::<OUTER>(m)
                                    || (r#call::<OUTER>(m)
                                        || (r#name::<OUTER>(m) || r#group::<OUTER>(m)))))
                            && skip::<OUTER>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<OUTER>(m))
                                                && (r#member::<OUTER>(m) || r#subscript::<OUTER>(m))
                                        })
                                })
                            }
                    ))
            },
        )
    }
    m.is_at([0x3ffa10700002600, 0x47fffffe87fffffe]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#prefix<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#prefix,
            OUTER != ATOMIC,
            |m| (m.text("-") || (m.text("!") || m.text("~"))),
        )
    }
    m.is_at([0x200200000000, 0x4000000000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#infix<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#infix,
            OUTER != ATOMIC,
            |m| {
                (m.text("||")
                    || (m.text("&&")
                        || (m.text("==")
                            || (m.text("!=")
                                || (m.text("<<")
                                    || (m.text(">>")
                                        || (m.text("<=")
                                            || (m.text(">=")
                                                || (m.text("<")
                                                    || (m.text(">")
                                                        || (m.text("+")
                                                            || (m.text("-")
                                                                || (m.text("*")
                                                                    || (m.text("/")
                                                                        || (m.text("%")
                                                                            || (m.text("&")
                                                                                || (m.text("^")
                                                                                    || (m.text("|")
                                                                                        || m
                                                                                            .sequence(|m| {
                                                                                                m.text("or") && skip::<ATOMIC>(m)
                                                                                                    && !m.peek(|m| r#letter::<ATOMIC>(m))
                                                                                            })))))))))))))))))))
            },
        )
    }
    m.is_at([0x7000ac6200000000, 0x1000800040000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#call<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#call,
            true,
            |m| {
                m
                    .sequence(|m| {
                        r#name::<COMPOUND>(m) && skip::<COMPOUND>(m)
                            && r#arguments::<COMPOUND>(m)
                    })
            },
        )
    }
    m.is_at([0x3ff800100002600, 0x7fffffe87fffffe]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#arguments<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#arguments,
            true,
            |m| {
                m
                    .sequence(|m| {
                        m.text("(") && skip::<SPACED>(m)
                            && (m
                                .sequence(|m| {
                                    r#argument::<SPACED>(m) && skip::<SPACED>(m)
                                        && {
                                            let start = m.at;
                                            m.repeat(|m| {
                                                m
                                                    .sequence(|m| {
                                                        (m.at == start || skip::<SPACED>(m))
                                                            && m
                                                                .sequence(|m| {
                                                                    m.text(",") && skip::<SPACED>(m) && r#argument::<SPACED>(m)
                                                                })
                                                    })
                                            })
                                        } && skip::<SPACED>(m) && (m.text(",") || true)
                                }) || true) && skip::<SPACED>(m) && m.text(")")
                    })
            },
        )
    }
    m.is_at([0x10000000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#argument<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#argument,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        (m
                            .sequence(|m| {
                                r#name::<OUTER>(m) && skip::<OUTER>(m) && m.text("=")
                                    && skip::<OUTER>(m) && !m.peek(|m| m.text("="))
                            }) || true) && skip::<OUTER>(m) && r#expression::<OUTER>(m)
                    })
            },
        )
    }
    m.is_at([0x3ffa10700002600, 0x47fffffe87fffffe]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#group<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#group,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("(") && skip::<OUTER>(m) && r#expression::<OUTER>(m)
                            && skip::<OUTER>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<OUTER>(m))
                                                && m
                                                    .sequence(|m| {
                                                        m.text(",") && skip::<OUTER>(m) && r#expression::<OUTER>(m)
                                                    })
                                        })
                                })
                            } && skip::<OUTER>(m) && m.text(")")
                    })
            },
        )
    }
    m.is_at([0x10000000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#member<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#member,
            OUTER != ATOMIC,
            |m| m.sequence(|m| m.text(".") && skip::<OUTER>(m) && r#name::<OUTER>(m)),
        )
    }
    m.is_at([0x400000000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#subscript<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#subscript,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("[") && skip::<OUTER>(m)
                            && (m
                                .sequence(|m| {
                                    r#ranges::<OUTER>(m) && skip::<OUTER>(m) && m.text("]")
                                })
                                || m
                                    .sequence(|m| {
                                        r#expression::<OUTER>(m) && skip::<OUTER>(m) && m.text("]")
                                    }))
                    })
            },
        )
    }
    m.is_at([0x0, 0x8000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#type_name<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#type_name,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#name::<OUTER>(m) && skip::<OUTER>(m)
                            && (r#arguments::<OUTER>(m) || true)
                    })
            },
        )
    }
    m.is_at([0x3ff800100002600, 0x7fffffe87fffffe]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#template<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#template,
            true,
            |m| {
                m
                    .sequence(|m| (
                        {
                            let start = m.at;
                            m.repeat(|m| {
                                m
                                    .sequence(|m| {
                                        (m.at == start || skip::<COMPOUND>(m))
                                            && (r#plain::<COMPOUND>(m)
                                                || (r#escape::<COMPOUND>(m) || r#hole::<COMPOUND>(m)))
                                    })
                            })
                        } && skip::<COMPOUND>(m) && m.at == m.bytes.len()
                    ))
            },
        )
    }
    body::<OUTER>(m)
}
#[inline(always)]
fn r#plain<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#plain,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m
                            .sequence(|m| {
                                !m.peek(|m| (m.text("{") || (m.text("}") || m.text("\\"))))
                                    && skip::<ATOMIC>(m) && m.any()
                            }) && skip::<ATOMIC>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<ATOMIC>(m))
                                                && m
                                                    .sequence(|m| {
                                                        !m.peek(|m| (m.text("{") || (m.text("}") || m.text("\\"))))
                                                            && skip::<ATOMIC>(m) && m.any()
                                                    })
                                        })
                                })
                            }
                    })
            },
        )
    }
    body::<OUTER>(m)
}
#[inline(always)]
fn r#escape<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#escape,
            OUTER != ATOMIC,
            |m| (m.text("{{") || (m.text("}}") || (m.text("\\\"") || m.text("\\\\")))),
        )
    }
    m.is_at([0x0, 0x2800000010000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#hole<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#hole,
            true,
            |m| {
                m
                    .sequence(|m| {
                        m.text("{") && skip::<SPACED>(m)
                            && (r#expression::<SPACED>(m) || true) && skip::<SPACED>(m)
                            && (m
                                .sequence(|m| {
                                    m.text(":") && skip::<SPACED>(m) && r#style::<SPACED>(m)
                                }) || true) && skip::<SPACED>(m) && m.text("}")
                    })
            },
        )
    }
    m.is_at([0x0, 0x800000000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#style<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#style,
            OUTER != ATOMIC,
            |m| m.repeat(|m| !m.peek(|m| m.text("}")) && m.any()),
        )
    }
    body::<OUTER>(m)
}
#[inline(always)]
fn r#count<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#count,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("[") && skip::<OUTER>(m) && r#number::<OUTER>(m)
                            && skip::<OUTER>(m) && m.text("]")
                    })
            },
        )
    }
    m.is_at([0x0, 0x8000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#width<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#width,
            OUTER != ATOMIC,
            |m| m.sequence(|m| m.text(":") && skip::<OUTER>(m) && r#number::<OUTER>(m)),
        )
    }
    m.is_at([0x400000000000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#parameter<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#parameter,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#name::<OUTER>(m) && skip::<OUTER>(m)
                            && ((r#width::<OUTER>(m) || r#name::<OUTER>(m)) || true)
                    })
            },
        )
    }
    m.is_at([0x3ff800100002600, 0x7fffffe87fffffe]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#parameters<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#parameters,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("(") && skip::<OUTER>(m)
                            && (m
                                .sequence(|m| {
                                    r#parameter::<OUTER>(m) && skip::<OUTER>(m)
                                        && {
                                            let start = m.at;
                                            m.repeat(|m| {
                                                m
                                                    .sequence(|m| {
                                                        (m.at == start || skip::<OUTER>(m))
                                                            && m
                                                                .sequence(|m| {
                                                                    m.text(",") && skip::<OUTER>(m) && r#parameter::<OUTER>(m)
                                                                })
                                                    })
                                            })
                                        } && skip::<OUTER>(m) && (m.text(",") || true)
                                }) || true) && skip::<OUTER>(m) && m.text(")")
                    })
            },
        )
    }
    m.is_at([0x10000000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#base<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#base,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#kw_extends::<OUTER>(m) && skip::<OUTER>(m)
                            && r#name::<OUTER>(m)
                    })
            },
        )
    }
    m.is_at([0x0, 0x2000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#use_item<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#use_item,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m) && m.text("use")
                            && skip::<OUTER>(m) && r#string::<OUTER>(m)
                            && skip::<OUTER>(m) && m.at == m.bytes.len()
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#word_item<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#word_item,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m) && r#name::<OUTER>(m)
                            && skip::<OUTER>(m) && r#name::<OUTER>(m) && skip::<OUTER>(m)
                            && (r#parameters::<OUTER>(m) || true) && skip::<OUTER>(m)
                            && (r#width::<OUTER>(m) || true) && skip::<OUTER>(m)
                            && (r#base::<OUTER>(m) || true) && skip::<OUTER>(m)
                            && m.at == m.bytes.len()
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#length_item<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#length_item,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m) && r#name::<OUTER>(m)
                            && skip::<OUTER>(m) && r#width::<OUTER>(m)
                            && skip::<OUTER>(m) && m.at == m.bytes.len()
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#names_item<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#names_item,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m) && r#name::<OUTER>(m)
                            && skip::<OUTER>(m) && r#name::<OUTER>(m) && skip::<OUTER>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<OUTER>(m))
                                                && m
                                                    .sequence(|m| {
                                                        m.text(",") && skip::<OUTER>(m) && r#name::<OUTER>(m)
                                                    })
                                        })
                                })
                            } && skip::<OUTER>(m) && m.at == m.bytes.len()
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#elf_item<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#elf_item,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m) && m.text("elf")
                            && skip::<OUTER>(m) && m.text("machine") && skip::<OUTER>(m)
                            && r#number::<OUTER>(m) && skip::<OUTER>(m)
                            && (m
                                .sequence(|m| {
                                    m.text(",") && skip::<OUTER>(m) && m.text("class")
                                        && skip::<OUTER>(m) && r#number::<OUTER>(m)
                                }) || true) && skip::<OUTER>(m) && m.at == m.bytes.len()
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#unit_item<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#unit_item,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m) && m.text("address_unit")
                            && skip::<OUTER>(m) && r#number::<OUTER>(m)
                            && skip::<OUTER>(m) && m.at == m.bytes.len()
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#store_line<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#store_line,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m) && r#role::<OUTER>(m)
                            && skip::<OUTER>(m) && r#name::<OUTER>(m) && skip::<OUTER>(m)
                            && (r#count::<OUTER>(m) || true) && skip::<OUTER>(m)
                            && (r#width::<OUTER>(m) || r#type_name::<OUTER>(m))
                            && skip::<OUTER>(m) && (r#string::<OUTER>(m) || true)
                            && skip::<OUTER>(m) && m.at == m.bytes.len()
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#alias_item<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#alias_item,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m) && m.text("alias")
                            && skip::<OUTER>(m) && r#string::<OUTER>(m)
                            && skip::<OUTER>(m) && m.text("=") && skip::<OUTER>(m)
                            && r#string::<OUTER>(m) && skip::<OUTER>(m)
                            && m.at == m.bytes.len()
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#numbers_item<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#numbers_item,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m) && m.text("numbers")
                            && skip::<OUTER>(m) && r#row_name::<OUTER>(m)
                            && skip::<OUTER>(m) && (r#numbers_for::<OUTER>(m) || true)
                            && skip::<OUTER>(m) && (r#numbers_in::<OUTER>(m) || true)
                            && skip::<OUTER>(m) && m.at == m.bytes.len()
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#numbers_for<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#numbers_for,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#kw_for::<OUTER>(m) && skip::<OUTER>(m) && r#name::<OUTER>(m)
                            && skip::<OUTER>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<OUTER>(m))
                                                && m
                                                    .sequence(|m| {
                                                        m.text(",") && skip::<OUTER>(m) && r#name::<OUTER>(m)
                                                    })
                                        })
                                })
                            }
                    })
            },
        )
    }
    m.is_at([0x0, 0x4000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#numbers_in<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#numbers_in,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#kw_in::<OUTER>(m) && skip::<OUTER>(m) && m.text("(")
                            && skip::<OUTER>(m) && r#row_name::<OUTER>(m)
                            && skip::<OUTER>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<OUTER>(m))
                                                && m
                                                    .sequence(|m| {
                                                        m.text(",") && skip::<OUTER>(m) && r#row_name::<OUTER>(m)
                                                    })
                                        })
                                })
                            } && skip::<OUTER>(m) && (m.text(",") || true)
                            && skip::<OUTER>(m) && m.text(")")
                    })
            },
        )
    }
    m.is_at([0x0, 0x20000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#test_item<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#test_item,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m) && m.text("test")
                            && skip::<OUTER>(m)
                            && (r#test_bytes::<OUTER>(m)
                                || m
                                    .sequence(|m| {
                                        (r#type_name::<OUTER>(m) || true) && skip::<OUTER>(m)
                                            && r#number::<OUTER>(m)
                                    })) && skip::<OUTER>(m) && (r#test_at::<OUTER>(m) || true)
                            && skip::<OUTER>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<OUTER>(m))
                                                && r#test_pool::<OUTER>(m)
                                        })
                                })
                            } && skip::<OUTER>(m) && r#direction::<OUTER>(m)
                            && skip::<OUTER>(m) && r#expected::<OUTER>(m)
                            && skip::<OUTER>(m) && m.at == m.bytes.len()
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#test_bytes<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#test_bytes,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#kw_bytes::<OUTER>(m) && skip::<OUTER>(m)
                            && r#string::<OUTER>(m)
                    })
            },
        )
    }
    m.is_at([0x0, 0x400000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#test_at<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#test_at,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#kw_at::<OUTER>(m) && skip::<OUTER>(m) && r#number::<OUTER>(m)
                    })
            },
        )
    }
    m.is_at([0x0, 0x200000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#test_pool<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#test_pool,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#kw_with::<OUTER>(m) && skip::<OUTER>(m) && r#name::<OUTER>(m)
                            && skip::<OUTER>(m) && m.text("[") && skip::<OUTER>(m)
                            && (m
                                .sequence(|m| {
                                    r#number::<OUTER>(m) && skip::<OUTER>(m)
                                        && {
                                            let start = m.at;
                                            m.repeat(|m| {
                                                m
                                                    .sequence(|m| {
                                                        (m.at == start || skip::<OUTER>(m))
                                                            && m
                                                                .sequence(|m| {
                                                                    m.text(",") && skip::<OUTER>(m) && r#number::<OUTER>(m)
                                                                })
                                                    })
                                            })
                                        } && skip::<OUTER>(m) && (m.text(",") || true)
                                }) || true) && skip::<OUTER>(m) && m.text("]")
                    })
            },
        )
    }
    m.is_at([0x0, 0x80000000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#direction<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#direction,
            OUTER != ATOMIC,
            |m| (m.text("=>") || (m.text("<=") || m.text("="))),
        )
    }
    m.is_at([0x3000000000000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#expected<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#expected,
            false,
            |m| {
                (r#strings::<OUTER>(m)
                    || m
                        .sequence(|m| {
                            m.text("(") && skip::<OUTER>(m)
                                && (r#strings::<OUTER>(m)
                                    || m
                                        .sequence(|m| {
                                            r#test_value::<OUTER>(m) && skip::<OUTER>(m)
                                                && {
                                                    let start = m.at;
                                                    m.repeat(|m| {
                                                        m
                                                            .sequence(|m| {
                                                                (m.at == start || skip::<OUTER>(m))
                                                                    && m
                                                                        .sequence(|m| {
                                                                            m.text(",") && skip::<OUTER>(m) && r#test_value::<OUTER>(m)
                                                                        })
                                                            })
                                                    })
                                                }
                                        })) && skip::<OUTER>(m) && (m.text(",") || true)
                                && skip::<OUTER>(m) && m.text(")")
                        }))
            },
        )
    }
    m.is_at([0x10400000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#strings<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#strings,
            false,
            |m| {
                m
                    .sequence(|m| {
                        r#string::<OUTER>(m) && skip::<OUTER>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<OUTER>(m))
                                                && m
                                                    .sequence(|m| {
                                                        m.text(",") && skip::<OUTER>(m) && r#string::<OUTER>(m)
                                                    })
                                        })
                                })
                            }
                    })
            },
        )
    }
    m.is_at([0x400000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#test_value<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#test_value,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#name::<OUTER>(m) && skip::<OUTER>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<OUTER>(m)) && r#member::<OUTER>(m)
                                        })
                                })
                            } && skip::<OUTER>(m) && m.text("=") && skip::<OUTER>(m)
                            && r#expression::<OUTER>(m)
                    })
            },
        )
    }
    m.is_at([0x3ff800100002600, 0x7fffffe87fffffe]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#member_line<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#member_line,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m)
                            && (m
                                .sequence(|m| {
                                    (r#field_line::<OUTER>(m)
                                        || (r#text_line::<OUTER>(m)
                                            || (r#default_line::<OUTER>(m)
                                                || (r#rest_line::<OUTER>(m)
                                                    || (r#where_line::<OUTER>(m)
                                                        || (r#warn_line::<OUTER>(m) || r#tail_line::<OUTER>(m)))))))
                                        && skip::<OUTER>(m) && m.at == m.bytes.len()
                                })
                                || m
                                    .sequence(|m| {
                                        r#value_line::<OUTER>(m) && skip::<OUTER>(m)
                                            && m.at == m.bytes.len()
                                    }))
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#field_line<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#field_line,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        (r#role::<OUTER>(m) || true) && skip::<OUTER>(m)
                            && (r#kw_shared::<OUTER>(m) || true) && skip::<OUTER>(m)
                            && r#position::<OUTER>(m) && skip::<OUTER>(m)
                            && (r#fixed::<OUTER>(m)
                                || (r#filler::<OUTER>(m) || r#named::<OUTER>(m)))
                    })
            },
        )
    }
    m.is_at([0x3ff880100002600, 0x9800000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#fixed<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#fixed,
            OUTER != ATOMIC,
            |m| m.sequence(|m| m.text("=") && skip::<OUTER>(m) && r#number::<OUTER>(m)),
        )
    }
    m.is_at([0x2000000000000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#named<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#named,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#name::<OUTER>(m) && skip::<OUTER>(m)
                            && (r#kw_signed::<OUTER>(m) || true) && skip::<OUTER>(m)
                            && (r#type_name::<OUTER>(m) || true) && skip::<OUTER>(m)
                            && (r#scale::<OUTER>(m) || true) && skip::<OUTER>(m)
                            && (r#offset::<OUTER>(m) || true)
                    })
            },
        )
    }
    m.is_at([0x3ff800100002600, 0x7fffffe87fffffe]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#scale<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#scale,
            OUTER != ATOMIC,
            |m| m.sequence(|m| m.text("*") && skip::<OUTER>(m) && r#number::<OUTER>(m)),
        )
    }
    m.is_at([0x40000000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#offset<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#offset,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#sign::<OUTER>(m) && skip::<OUTER>(m) && r#number::<OUTER>(m)
                    })
            },
        )
    }
    m.is_at([0x280000000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#sign<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(Rule::r#sign, OUTER != ATOMIC, |m| (m.text("+") || m.text("-")))
    }
    m.is_at([0x280000000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#rest_line<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#rest_line,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#kw_rest::<OUTER>(m) && skip::<OUTER>(m) && r#filler::<OUTER>(m)
                    })
            },
        )
    }
    m.is_at([0x0, 0x4000000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#text_line<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#text_line,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        ((r#kw_else::<OUTER>(m) || r#kw_also::<OUTER>(m)) || true)
                            && skip::<OUTER>(m) && r#kw_text::<OUTER>(m)
                            && skip::<OUTER>(m) && r#expression::<OUTER>(m)
                    })
            },
        )
    }
    m.is_at([0x800100002600, 0x10002200000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#default_line<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#default_line,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#kw_default::<OUTER>(m) && skip::<OUTER>(m)
                            && r#default_target::<OUTER>(m) && skip::<OUTER>(m)
                            && m.text("=") && skip::<OUTER>(m)
                            && r#expression::<OUTER>(m)
                    })
            },
        )
    }
    m.is_at([0x0, 0x1000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#default_target<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#default_target,
            OUTER != ATOMIC,
            |m| {
                (m
                    .sequence(|m| {
                        (r#name::<OUTER>(m) || r#group::<OUTER>(m)) && skip::<OUTER>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<OUTER>(m))
                                                && (r#member::<OUTER>(m) || r#subscript::<OUTER>(m))
                                        })
                                })
                            }
                    }) || r#ranges::<OUTER>(m))
            },
        )
    }
    m.is_at([0x3ff810100002600, 0x7fffffe87fffffe]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#where_line<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#where_line,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#kw_where::<OUTER>(m) && skip::<OUTER>(m)
                            && r#expression::<OUTER>(m) && skip::<OUTER>(m)
                            && (r#string::<OUTER>(m) || true)
                    })
            },
        )
    }
    m.is_at([0x0, 0x80000000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#warn_line<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#warn_line,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#kw_warn::<OUTER>(m) && skip::<OUTER>(m) && r#string::<OUTER>(m)
                            && skip::<OUTER>(m) && r#kw_if::<OUTER>(m)
                            && skip::<OUTER>(m) && r#expression::<OUTER>(m)
                    })
            },
        )
    }
    m.is_at([0x0, 0x80000000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#tail_line<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#tail_line,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#kw_tail::<OUTER>(m) && skip::<OUTER>(m) && r#ranges::<OUTER>(m)
                            && skip::<OUTER>(m) && r#kw_if::<OUTER>(m)
                            && skip::<OUTER>(m) && r#expression::<OUTER>(m)
                    })
            },
        )
    }
    m.is_at([0x0, 0x10000000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#value_line<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#value_line,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#name::<OUTER>(m) && skip::<OUTER>(m)
                            && (r#type_name::<OUTER>(m) || true) && skip::<OUTER>(m)
                            && m.text("=") && skip::<OUTER>(m)
                            && r#expression::<OUTER>(m)
                    })
            },
        )
    }
    m.is_at([0x3ff800100002600, 0x7fffffe87fffffe]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#branch_line<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#branch_line,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m)
                            && (r#kw_else::<OUTER>(m) || true) && skip::<OUTER>(m)
                            && (m
                                .sequence(|m| {
                                    r#kw_if::<OUTER>(m) && skip::<OUTER>(m)
                                        && r#expression::<OUTER>(m)
                                }) || true) && skip::<OUTER>(m) && m.at == m.bytes.len()
                    })
            },
        )
    }
    body::<OUTER>(m)
}
#[inline(always)]
fn r#piece_head<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#piece_head,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m) && r#kw_piece::<OUTER>(m)
                            && skip::<OUTER>(m) && r#name::<OUTER>(m) && skip::<OUTER>(m)
                            && (r#parameters::<OUTER>(m) || true) && skip::<OUTER>(m)
                            && r#width::<OUTER>(m) && skip::<OUTER>(m)
                            && m.at == m.bytes.len()
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#piece_line<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#piece_line,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m)
                            && (r#rest_line::<OUTER>(m)
                                || m
                                    .sequence(|m| {
                                        r#position::<OUTER>(m) && skip::<OUTER>(m)
                                            && (r#filler::<OUTER>(m)
                                                || m
                                                    .sequence(|m| {
                                                        m.text("=") && skip::<OUTER>(m) && r#expression::<OUTER>(m)
                                                    }))
                                    })) && skip::<OUTER>(m) && m.at == m.bytes.len()
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#layout_line<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#layout_line,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m)
                            && (r#kw_else::<OUTER>(m) || true) && skip::<OUTER>(m)
                            && r#elements::<OUTER>(m) && skip::<OUTER>(m)
                            && m.at == m.bytes.len()
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#elements<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#elements,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#element::<OUTER>(m) && skip::<OUTER>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<OUTER>(m)) && r#element::<OUTER>(m)
                                        })
                                })
                            }
                    })
            },
        )
    }
    m.is_at([0x3ff810100002600, 0x7fffffe87fffffe]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#element<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#element,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        !m.peek(|m| r#kw_else::<OUTER>(m)) && skip::<OUTER>(m)
                            && (r#call::<OUTER>(m)
                                || (m
                                    .sequence(|m| {
                                        r#name::<OUTER>(m) && skip::<OUTER>(m)
                                            && {
                                                let start = m.at;
                                                m.repeat(|m| {
                                                    m
                                                        .sequence(|m| {
                                                            (m.at == start || skip::<OUTER>(m))
                                                                && r#subscript::<OUTER>(m)
                                                        })
                                                })
                                            }
                                    }) || r#options::<OUTER>(m))) && skip::<OUTER>(m)
                            && (r#optional::<OUTER>(m) || true)
                    })
            },
        )
    }
    m.is_at([0x3ff810100002600, 0x7fffffe87fffffe]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#options<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#options,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("(") && skip::<OUTER>(m) && r#elements::<OUTER>(m)
                            && skip::<OUTER>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<OUTER>(m))
                                                && m
                                                    .sequence(|m| {
                                                        (m.text("|") || r#kw_else::<OUTER>(m)) && skip::<OUTER>(m)
                                                            && r#elements::<OUTER>(m)
                                                    })
                                        })
                                })
                            } && skip::<OUTER>(m) && m.text(")")
                    })
            },
        )
    }
    m.is_at([0x10000000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#optional<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(Rule::r#optional, OUTER != ATOMIC, |m| m.text("?"))
    }
    m.is_at([0x8000000000000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_and<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_and,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("and") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x200000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_as<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_as,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("as") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x200000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_count<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_count,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("count") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x800000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_flow<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_flow,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("flow") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x4000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_implicit<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_implicit,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("implicit") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x20000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_lanes<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_lanes,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("lanes") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x100000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#kw_means<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#kw_means,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.text("means") && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x200000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#verb<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#verb,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        (m.text("read")
                            || (m.text("write")
                                || (m.text("modify") || m.text("immediate"))))
                            && skip::<ATOMIC>(m) && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x0, 0x84220000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#registers_item<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#registers_item,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m) && r#name::<OUTER>(m)
                            && skip::<OUTER>(m) && r#name::<OUTER>(m) && skip::<OUTER>(m)
                            && (r#count::<OUTER>(m) || true) && skip::<OUTER>(m)
                            && (r#string::<OUTER>(m) || r#name::<OUTER>(m))
                            && skip::<OUTER>(m)
                            && (m
                                .sequence(|m| {
                                    r#kw_lanes::<OUTER>(m) && skip::<OUTER>(m)
                                        && r#number::<OUTER>(m)
                                }) || true) && skip::<OUTER>(m) && m.at == m.bytes.len()
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#effect_line<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#effect_line,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m) && r#effect::<OUTER>(m)
                            && skip::<OUTER>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<OUTER>(m))
                                                && m
                                                    .sequence(|m| {
                                                        r#kw_and::<OUTER>(m) && skip::<OUTER>(m)
                                                            && r#effect::<OUTER>(m)
                                                    })
                                        })
                                })
                            } && skip::<OUTER>(m) && m.at == m.bytes.len()
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#effect<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#effect,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        (m
                            .sequence(|m| {
                                r#kw_flow::<OUTER>(m) && skip::<OUTER>(m)
                                    && r#name::<OUTER>(m) && skip::<OUTER>(m)
                                    && (m
                                        .sequence(|m| {
                                            !m.peek(|m| (r#kw_if::<OUTER>(m) || r#kw_and::<OUTER>(m)))
                                                && skip::<OUTER>(m) && r#subjects::<OUTER>(m)
                                        }) || true)
                            })
                            || m
                                .sequence(|m| {
                                    (m
                                        .sequence(|m| {
                                            r#verb::<OUTER>(m) && skip::<OUTER>(m)
                                                && (m
                                                    .sequence(|m| {
                                                        r#kw_implicit::<OUTER>(m) && skip::<OUTER>(m)
                                                            && m.peek(|m| r#name::<OUTER>(m))
                                                    }) || true) && skip::<OUTER>(m) && r#subjects::<OUTER>(m)
                                        }) || r#meant::<OUTER>(m)) && skip::<OUTER>(m)
                                        && r#extent::<OUTER>(m)
                                })) && skip::<OUTER>(m)
                            && (m
                                .sequence(|m| {
                                    r#kw_if::<OUTER>(m) && skip::<OUTER>(m)
                                        && r#expression::<OUTER>(m)
                                }) || true)
                    })
            },
        )
    }
    m.is_at([0x0, 0x84224000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#meant<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#meant,
            false,
            |m| {
                m
                    .sequence(|m| {
                        r#kw_means::<OUTER>(m) && skip::<OUTER>(m)
                            && r#expression::<OUTER>(m) && skip::<OUTER>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<OUTER>(m))
                                                && m
                                                    .sequence(|m| {
                                                        m.text(",") && skip::<OUTER>(m) && r#expression::<OUTER>(m)
                                                    })
                                        })
                                })
                            }
                    })
            },
        )
    }
    m.is_at([0x0, 0x200000000000]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#extent<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#extent,
            false,
            |m| {
                m
                    .sequence(|m| {
                        (m
                            .sequence(|m| {
                                r#kw_count::<OUTER>(m) && skip::<OUTER>(m)
                                    && r#expression::<OUTER>(m)
                            }) || true) && skip::<OUTER>(m)
                            && (m
                                .sequence(|m| {
                                    r#kw_lanes::<OUTER>(m) && skip::<OUTER>(m)
                                        && r#expression::<OUTER>(m)
                                }) || true)
                    })
            },
        )
    }
    body::<OUTER>(m)
}
#[inline(always)]
fn r#subjects<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#subjects,
            false,
            |m| {
                m
                    .sequence(|m| {
                        r#subject::<OUTER>(m) && skip::<OUTER>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<OUTER>(m))
                                                && m
                                                    .sequence(|m| {
                                                        m.text(",") && skip::<OUTER>(m) && r#subject::<OUTER>(m)
                                                    })
                                        })
                                })
                            }
                    })
            },
        )
    }
    m.is_at([0x3ff800100002600, 0x7fffffe87fffffe]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#subject<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#subject,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#path::<OUTER>(m) && skip::<OUTER>(m)
                            && (m
                                .sequence(|m| {
                                    r#kw_as::<OUTER>(m) && skip::<OUTER>(m)
                                        && r#expression::<OUTER>(m)
                                }) || true)
                    })
            },
        )
    }
    m.is_at([0x3ff800100002600, 0x7fffffe87fffffe]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#path<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#path,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#name::<OUTER>(m) && skip::<OUTER>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<OUTER>(m)) && r#member::<OUTER>(m)
                                        })
                                })
                            }
                    })
            },
        )
    }
    m.is_at([0x3ff800100002600, 0x7fffffe87fffffe]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#row<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#row,
            true,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<COMPOUND>(m)
                            && (m
                                .sequence(|m| {
                                    (r#kw_else::<COMPOUND>(m) || r#kw_also::<COMPOUND>(m))
                                        && skip::<COMPOUND>(m)
                                        && {
                                            let start = m.at;
                                            m.repeat(|m| {
                                                m
                                                    .sequence(|m| {
                                                        (m.at == start || skip::<COMPOUND>(m))
                                                            && r#WHITESPACE::<COMPOUND>(m)
                                                    })
                                            })
                                        }
                                }) || true) && skip::<COMPOUND>(m) && r#cells::<COMPOUND>(m)
                            && skip::<COMPOUND>(m) && m.text("=>") && skip::<COMPOUND>(m)
                            && r#cells::<COMPOUND>(m) && skip::<COMPOUND>(m)
                            && m.at == m.bytes.len()
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#cells<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#cells,
            true,
            |m| {
                m
                    .sequence(|m| {
                        r#cell::<COMPOUND>(m) && skip::<COMPOUND>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<COMPOUND>(m))
                                                && m
                                                    .sequence(|m| {
                                                        m.text("|") && skip::<COMPOUND>(m) && r#cell::<COMPOUND>(m)
                                                    })
                                        })
                                })
                            }
                    })
            },
        )
    }
    body::<OUTER>(m)
}
#[inline(always)]
fn r#cell<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#cell,
            OUTER != ATOMIC,
            |m| {
                let start = m.at;
                m.repeat(|m| {
                    m
                        .sequence(|m| {
                            (m.at == start || skip::<ATOMIC>(m))
                                && (r#letter::<ATOMIC>(m)
                                    || (m.text(" ")
                                        || (r#string::<ATOMIC>(m)
                                            || (m.text("||")
                                                || (r#within::<ATOMIC>(m)
                                                    || m
                                                        .sequence(|m| {
                                                            !m.peek(|m| (m.text("|") || m.text("=>")))
                                                                && skip::<ATOMIC>(m) && m.any()
                                                        }))))))
                        })
                })
            },
        )
    }
    body::<OUTER>(m)
}
#[inline(always)]
fn r#within<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#within,
            false,
            |m| {
                m
                    .sequence(|m| {
                        m.text("(") && skip::<OUTER>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<OUTER>(m))
                                                && (r#string::<OUTER>(m)
                                                    || (r#within::<OUTER>(m)
                                                        || m
                                                            .sequence(|m| {
                                                                !m.peek(|m| (m.text("(") || (m.text(")") || m.text("=>"))))
                                                                    && skip::<OUTER>(m) && m.any()
                                                            })))
                                        })
                                })
                            } && skip::<OUTER>(m) && m.text(")")
                    })
            },
        )
    }
    m.is_at([0x10000000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#tested_cell<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#tested_cell,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m)
                            && (m
                                .sequence(|m| {
                                    r#ranges::<OUTER>(m) && skip::<OUTER>(m)
                                        && m.at == m.bytes.len()
                                })
                                || m
                                    .sequence(|m| {
                                        r#expression::<OUTER>(m) && skip::<OUTER>(m)
                                            && m.at == m.bytes.len()
                                    }))
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#given_cell<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#given_cell,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m) && r#name::<OUTER>(m)
                            && skip::<OUTER>(m) && (r#type_name::<OUTER>(m) || true)
                            && skip::<OUTER>(m) && m.at == m.bytes.len()
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#expression_cell<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#expression_cell,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m) && r#expression::<OUTER>(m)
                            && skip::<OUTER>(m) && m.at == m.bytes.len()
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#name_cell<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#name_cell,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m)
                            && (r#row_name::<OUTER>(m) || r#string::<OUTER>(m))
                            && skip::<OUTER>(m) && m.at == m.bytes.len()
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#pattern_cell<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#pattern_cell,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        m.at == m.start && skip::<OUTER>(m) && r#pattern::<OUTER>(m)
                            && skip::<OUTER>(m)
                            && {
                                let start = m.at;
                                m.repeat(|m| {
                                    m
                                        .sequence(|m| {
                                            (m.at == start || skip::<OUTER>(m))
                                                && m
                                                    .sequence(|m| {
                                                        m.text(",") && skip::<OUTER>(m) && r#pattern::<OUTER>(m)
                                                    })
                                        })
                                })
                            } && skip::<OUTER>(m) && m.at == m.bytes.len()
                    })
            },
        )
    }
    m.is_at([0xffffffffffffffff, 0xffffffffffffffff]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#pattern<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#pattern,
            false,
            |m| {
                (r#interval::<OUTER>(m)
                    || (r#wildcard::<OUTER>(m) || r#row_name::<OUTER>(m)))
            },
        )
    }
    m.is_at([0x83ffe00100002600, 0x7fffffe87fffffe]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#interval<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#interval,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        r#integer::<OUTER>(m) && skip::<OUTER>(m)
                            && (m
                                .sequence(|m| {
                                    m.text("-") && skip::<OUTER>(m) && r#integer::<OUTER>(m)
                                }) || true)
                    })
            },
        )
    }
    m.is_at([0x3ffa00100002600, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#integer<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#integer,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        (m.text("-") || true) && skip::<ATOMIC>(m)
                            && r#digits::<ATOMIC>(m) && skip::<ATOMIC>(m)
                            && !m.peek(|m| (r#letter::<ATOMIC>(m) || m.text(".")))
                    })
            },
        )
    }
    m.is_at([0x3ffa00100002600, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#wildcard<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#wildcard,
            OUTER != ATOMIC,
            |m| {
                m
                    .sequence(|m| {
                        (m
                            .sequence(|m| {
                                m.text_in_any_case("0b") && skip::<ATOMIC>(m)
                                    && (m.text("0")
                                        || (m.text("1")
                                            || (m.text_in_any_case("x") || m.text("_"))))
                                    && skip::<ATOMIC>(m)
                                    && {
                                        let start = m.at;
                                        m.repeat(|m| {
                                            m
                                                .sequence(|m| {
                                                    (m.at == start || skip::<ATOMIC>(m))
                                                        && (m.text("0")
                                                            || (m.text("1")
                                                                || (m.text_in_any_case("x") || m.text("_"))))
                                                })
                                        })
                                    }
                            })
                            || m
                                .sequence(|m| {
                                    m.text_in_any_case("0x") && skip::<ATOMIC>(m)
                                        && ((m.range(b'0', b'9') || m.range(b'a', b'f')
                                            || m.range(b'A', b'F'))
                                            || (m.text_in_any_case("x") || m.text("_")))
                                        && skip::<ATOMIC>(m)
                                        && {
                                            let start = m.at;
                                            m.repeat(|m| {
                                                m
                                                    .sequence(|m| {
                                                        (m.at == start || skip::<ATOMIC>(m))
                                                            && ((m.range(b'0', b'9') || m.range(b'a', b'f')
                                                                || m.range(b'A', b'F'))
                                                                || (m.text_in_any_case("x") || m.text("_")))
                                                    })
                                            })
                                        }
                                })) && skip::<ATOMIC>(m)
                            && !m.peek(|m| r#letter::<ATOMIC>(m))
                    })
            },
        )
    }
    m.is_at([0x1000000000000, 0x0]) && body::<OUTER>(m)
}
#[inline(always)]
fn r#row_name<const OUTER: u8>(m: &mut Matcher) -> bool {
    fn body<const OUTER: u8>(m: &mut Matcher) -> bool {
        m.rule(
            Rule::r#row_name,
            OUTER != ATOMIC,
            |m| {
                (m.text("?")
                    || m
                        .sequence(|m| {
                            m
                                .sequence(|m| {
                                    (r#letter::<ATOMIC>(m) || m.text(".")) && skip::<ATOMIC>(m)
                                        && {
                                            let start = m.at;
                                            m.repeat(|m| {
                                                m
                                                    .sequence(|m| {
                                                        (m.at == start || skip::<ATOMIC>(m))
                                                            && (r#letter::<ATOMIC>(m) || m.text("."))
                                                    })
                                            })
                                        }
                                }) && skip::<ATOMIC>(m)
                                && (m
                                    .sequence(|m| {
                                        m.text("/") && skip::<ATOMIC>(m)
                                            && (r#letter::<ATOMIC>(m) || m.text("."))
                                            && skip::<ATOMIC>(m)
                                            && {
                                                let start = m.at;
                                                m.repeat(|m| {
                                                    m
                                                        .sequence(|m| {
                                                            (m.at == start || skip::<ATOMIC>(m))
                                                                && (r#letter::<ATOMIC>(m) || m.text("."))
                                                        })
                                                })
                                            }
                                    }) || true)
                        }))
            },
        )
    }
    m.is_at([0x83ff400000000000, 0x7fffffe87fffffe]) && body::<OUTER>(m)
}
