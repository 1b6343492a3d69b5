/* A number of more than 64 bits. A negative one is in two's complement. */
struct $_u128 {
   uint64_t lo, hi;
};

static inline struct $_u128
$_u128_of(uint64_t lo, uint64_t hi)
{
   struct $_u128 value = {lo, hi};
   return value;
}

/* What is asked of a value when a word is built. One that is all zeros asks nothing. */
enum $_want_kind {
   $$_WANT_FREE,
   $$_WANT_NONE,
   $$_WANT_SOME,
   $$_WANT_VALUE
};

struct $_want {
   enum $_want_kind kind;
   struct $_u128 value;
};

static inline struct $_want
$_want_value(int64_t value)
{
   struct $_want want = {$$_WANT_VALUE, {(uint64_t)value, value < 0 ? UINT64_MAX : 0}};
   return want;
}

static inline struct $_want
$_want_none(void)
{
   struct $_want want = {$$_WANT_NONE, {0, 0}};
   return want;
}

